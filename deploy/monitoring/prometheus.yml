# For Compose, where a service's name gives the address of each replica.
global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: parlour
    dns_sd_configs:
      - names: [gateway, gateway-worker, rules, matchmaking, scoring]
        type: A
        port: 9100
    relabel_configs:
      - {source_labels: [__meta_dns_name], target_label: component}
