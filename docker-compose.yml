# deploy/make-secrets > .env && docker compose up --build --wait
name: parlour

x-token: &token
  PARLOUR_GRPC_TOKEN: ${PARLOUR_GRPC_TOKEN:?run deploy/make-secrets > .env}

# Off until .env has OTEL_EXPORTER_OTLP_ENDPOINT, such as http://collector:4318.
x-traces: &traces
  OTEL_EXPORTER_OTLP_ENDPOINT: ${OTEL_EXPORTER_OTLP_ENDPOINT:-}
  OTEL_EXPORTER_OTLP_PROTOCOL: ${OTEL_EXPORTER_OTLP_PROTOCOL:-http/protobuf}
  OTEL_EXPORTER_OTLP_HEADERS: ${OTEL_EXPORTER_OTLP_HEADERS:-}
  OTEL_TRACES_SAMPLER: ${OTEL_TRACES_SAMPLER:-parentbased_traceidratio}
  OTEL_TRACES_SAMPLER_ARG: ${OTEL_TRACES_SAMPLER_ARG:-0.1}

x-settings: &settings
  <<: [*token, *traces]
  PARLOUR_DATABASE_URL: ${PARLOUR_DATABASE_URL:?run deploy/make-secrets > .env}
  PARLOUR_BROKER_URL: ${PARLOUR_BROKER_URL:?run deploy/make-secrets > .env}
  PARLOUR_REDIS_URL: ${PARLOUR_REDIS_URL:?run deploy/make-secrets > .env}
  PARLOUR_RULES_ADDRESS: dns:///rules:50051
  PARLOUR_MATCHMAKING_ADDRESS: dns:///matchmaking:50052
  PARLOUR_SCORING_ADDRESS: dns:///scoring:50053

x-container: &container
  image: parlour:0.2.0
  pull_policy: never
  environment: *settings
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-service: &service
  <<: *container
  restart: unless-stopped
  stop_grace_period: 30s
  depends_on:
    migrate: {condition: service_completed_successfully}
    rabbitmq: {condition: service_healthy}
    redis: {condition: service_healthy}
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - from urllib.request import urlopen; urlopen("http://127.0.0.1:9100/readyz", timeout=4)
    interval: 10s
    timeout: 5s
    start_period: 30s

services:
  migrate:
    <<: *container
    build: .
    pull_policy: build
    command: [migrate]
    depends_on:
      postgres: {condition: service_healthy}

  gateway:
    <<: *service
    command: [run, gateway, --host, 0.0.0.0, --metrics-port, "9100", --grpc-port, "50054"]
    # Like the other gRPC ports, MatchService's is only for this network.
    expose: ["50054"]
    ports: ["${LISTEN:-127.0.0.1:8000}:8000"]

  gateway-worker:
    <<: *service
    command: [run, gateway-worker, --host, 0.0.0.0, --metrics-port, "9100"]

  rules:
    <<: *service
    command: [run, rules, --host, 0.0.0.0, --metrics-port, "9100"]
    environment:
      <<: [*token, *traces]

  matchmaking:
    <<: *service
    command: [run, matchmaking, --host, 0.0.0.0, --metrics-port, "9100"]

  scoring:
    <<: *service
    command: [run, scoring, --host, 0.0.0.0, --metrics-port, "9100"]

  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: parlour
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run deploy/make-secrets > .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since a first start briefly runs a server on the socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, parlour]
      interval: 5s
      start_period: 30s

  # Neither the broker nor Redis holds anything that must last, so they have no volumes.
  rabbitmq:
    image: rabbitmq:3.13
    restart: unless-stopped
    user: rabbitmq
    environment:
      RABBITMQ_DEFAULT_USER: parlour
      RABBITMQ_DEFAULT_PASS: ${RABBITMQ_PASSWORD:?run deploy/make-secrets > .env}
    healthcheck:
      test: [CMD, bash, -c, "</dev/tcp/127.0.0.1/5672"]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:7.2
    restart: unless-stopped
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?run deploy/make-secrets > .env}
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s

  prometheus:
    image: prom/prometheus:v2.53.0
    restart: unless-stopped
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./deploy/monitoring:/etc/prometheus:ro
      - prometheus:/prometheus
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:9090/-/ready"]
      interval: 10s

  grafana:
    image: grafana/grafana:11.1.0
    restart: unless-stopped
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run deploy/make-secrets > .env}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/parlour.json
    volumes:
      - ./deploy/monitoring/grafana/datasource.yml:/etc/grafana/provisioning/datasources/parlour.yml:ro
      - ./deploy/monitoring/grafana/provider.yml:/etc/grafana/provisioning/dashboards/parlour.yml:ro
      - ./deploy/monitoring/grafana/dashboard.json:/etc/grafana/dashboards/parlour.json:ro
      - grafana:/var/lib/grafana
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:3000/api/health"]
      interval: 10s

volumes:
  postgres:
  prometheus:
  grafana:
