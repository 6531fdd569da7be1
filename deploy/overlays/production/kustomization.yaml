# For servers that are run elsewhere. Set the image and the host name, and create the Secrets.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: parlour

resources:
  - ../../base

components:
  - ../../components/grpc-tls
  # - ../../components/traces

images:
  - {name: parlour, newName: registry.example.com/parlour, newTag: 0.2.0}

patches:
  - target: {kind: Ingress}
    patch: |
      - {op: add, path: /spec/rules/0/host, value: parlour.example.com}
      - {op: add, path: /spec/tls, value: [{hosts: [parlour.example.com], secretName: ingress-tls}]}
