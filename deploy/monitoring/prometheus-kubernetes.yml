# Add this job and these rules to a cluster's Prometheus. The alerts rely on `job` and `component`.
rule_files: [alerts.yml]

scrape_configs:
  - job_name: parlour
    scrape_interval: 15s
    kubernetes_sd_configs:
      - role: pod
        namespaces: {names: [parlour]}
    relabel_configs:
      - {source_labels: [__meta_kubernetes_pod_container_port_name], regex: metrics, action: keep}
      - source_labels: [__meta_kubernetes_pod_label_app_kubernetes_io_component]
        target_label: component
      - {source_labels: [__meta_kubernetes_pod_name], target_label: instance}
