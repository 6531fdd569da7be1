apiVersion: 1
providers:
  - name: Parlour
    options: {path: /etc/grafana/dashboards}
