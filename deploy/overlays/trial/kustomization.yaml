# One of everything, with servers of its own. Nothing here is replicated or backed up.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: parlour

resources:
  - ../../base
  - postgres.yaml
  - rabbitmq.yaml
  - redis.yaml
  - network-policy.yaml

patches:
  - target: {kind: HorizontalPodAutoscaler}
    patch: |
      - {op: replace, path: /spec/minReplicas, value: 1}
      - {op: replace, path: /spec/maxReplicas, value: 2}
