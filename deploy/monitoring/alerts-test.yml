# promtool test rules alerts-test.yml. Each alert fires on a sick platform, and not on a well one.
rule_files: [alerts.yml]

tests:
  - interval: 1m
    input_series:
      - {series: 'up{job="parlour",component="gateway"}', values: 1x30}
      - {series: 'up{job="parlour",component="gateway-worker"}', values: 1x30}
      - {series: 'up{job="parlour",component="rules"}', values: 0x30}
      - {series: 'up{job="parlour",component="matchmaking"}', values: 1x30}
      - {series: 'up{job="parlour",component="scoring"}', values: 1x30}
    alert_rule_test:
      - alertname: ParlourServiceDown
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: page, job: parlour, component: rules}
            exp_annotations:
              summary: A service has no replica that answers.
              runbook: docs/runbook.md#parlourservicedown
  - interval: 1m
    input_series:
      - {series: 'up{job="parlour",component="gateway"}', values: 1x30}
      - {series: 'up{job="parlour",component="gateway-worker"}', values: 1x30}
      - {series: 'up{job="parlour",component="matchmaking"}', values: 1x30}
      - {series: 'up{job="parlour",component="scoring"}', values: 1x30}
    alert_rule_test:
      - alertname: ParlourServiceDown
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: page, job: parlour, component: rules}
            exp_annotations:
              summary: A service has no replica that answers.
              runbook: docs/runbook.md#parlourservicedown
  - interval: 1m
    input_series:
      - {series: 'up{job="parlour",component="gateway"}', values: 1x30}
      - {series: 'up{job="parlour",component="gateway-worker"}', values: 1x30}
      - {series: 'up{job="parlour",component="rules"}', values: 1x30}
      - {series: 'up{job="parlour",component="matchmaking"}', values: 1x30}
      - {series: 'up{job="parlour",component="scoring"}', values: 1x30}
    alert_rule_test:
      - {alertname: ParlourServiceDown, eval_time: 25m, exp_alerts: []}

  - interval: 1m
    input_series:
      - {series: 'parlour_http_requests_total{status="503"}', values: 0+5x30}
      - {series: 'parlour_http_requests_total{status="200"}', values: 0+95x30}
    alert_rule_test:
      - alertname: ParlourHttpErrors
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations:
              summary: Over 2% of requests fail.
              runbook: docs/runbook.md#parlourhttperrors
  - interval: 1m
    input_series:
      - {series: 'parlour_http_requests_total{status="503"}', values: 0+1x30}
      - {series: 'parlour_http_requests_total{status="409"}', values: 0+99x30}
    alert_rule_test:
      - {alertname: ParlourHttpErrors, eval_time: 25m, exp_alerts: []}
  - interval: 1m
    input_series:
      - {series: 'parlour_http_requests_total{status="200"}', values: 0+50x30}
      - {series: 'parlour_socket_requests_total{type="move",status="503",process="gateway-2"}', values: 0+5x30}
      - {series: 'parlour_socket_requests_total{type="move",status="200",process="gateway"}', values: 0+45x30}
    alert_rule_test:
      - alertname: ParlourHttpErrors
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations:
              summary: Over 2% of requests fail.
              runbook: docs/runbook.md#parlourhttperrors
  - interval: 1m
    input_series:
      - {series: 'parlour_http_requests_total{status="503"}', values: 0+1x30}
      - {series: 'parlour_socket_requests_total{type="move",status="200",process="gateway"}', values: 0+99x30}
    alert_rule_test:
      - {alertname: ParlourHttpErrors, eval_time: 25m, exp_alerts: []}

  - interval: 1m
    input_series:
      - {series: 'parlour_http_request_seconds_bucket{route="/v1/matches/{id}/moves",le="0.5"}', values: 0+0x30}
      - {series: 'parlour_http_request_seconds_bucket{route="/v1/matches/{id}/moves",le="1.0"}', values: 0+600x30}
      - {series: 'parlour_http_request_seconds_bucket{route="/v1/matches/{id}/moves",le="+Inf"}', values: 0+600x30}
    alert_rule_test:
      - alertname: ParlourSlowMoves
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: One move in a hundred takes over half a second.
              runbook: docs/runbook.md#parlourslowmoves
  - interval: 1m
    input_series:
      - {series: 'parlour_http_request_seconds_bucket{route="/v1/matches/{id}/moves",le="0.5"}', values: 0+600x30}
      - {series: 'parlour_http_request_seconds_bucket{route="/v1/matches/{id}/moves",le="1.0"}', values: 0+600x30}
      - {series: 'parlour_http_request_seconds_bucket{route="/v1/matches/{id}/moves",le="+Inf"}', values: 0+600x30}
    alert_rule_test:
      - {alertname: ParlourSlowMoves, eval_time: 25m, exp_alerts: []}
  - interval: 1m
    input_series:
      - {series: 'parlour_socket_request_seconds_bucket{type="move",le="0.5"}', values: 0+0x30}
      - {series: 'parlour_socket_request_seconds_bucket{type="move",le="1.0"}', values: 0+600x30}
      - {series: 'parlour_socket_request_seconds_bucket{type="move",le="+Inf"}', values: 0+600x30}
    alert_rule_test:
      - alertname: ParlourSlowMoves
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: One move in a hundred takes over half a second.
              runbook: docs/runbook.md#parlourslowmoves
  - interval: 1m
    input_series:
      - {series: 'parlour_grpc_request_seconds_bucket{service="gateway",method="Move",le="0.5"}', values: 0+0x30}
      - {series: 'parlour_grpc_request_seconds_bucket{service="gateway",method="Move",le="1.0"}', values: 0+600x30}
      - {series: 'parlour_grpc_request_seconds_bucket{service="gateway",method="Move",le="+Inf"}', values: 0+600x30}
    alert_rule_test:
      - alertname: ParlourSlowMoves
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: One move in a hundred takes over half a second.
              runbook: docs/runbook.md#parlourslowmoves

  - interval: 1m
    input_series:
      - {series: 'parlour_grpc_requests_total{service="rules",code="INTERNAL"}', values: 0+5x30}
      - {series: 'parlour_grpc_requests_total{service="rules",code="OK"}', values: 0+95x30}
    alert_rule_test:
      - alertname: ParlourGrpcErrors
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: page, service: rules}
            exp_annotations:
              summary: Over 2% of a service's gRPC calls fail.
              runbook: docs/runbook.md#parlourgrpcerrors
  - interval: 1m
    input_series:
      - {series: 'parlour_grpc_requests_total{service="rules",code="INTERNAL"}', values: 0+1x30}
      - {series: 'parlour_grpc_requests_total{service="rules",code="NOT_FOUND"}', values: 0+99x30}
    alert_rule_test:
      - {alertname: ParlourGrpcErrors, eval_time: 25m, exp_alerts: []}
  - interval: 1m
    input_series:
      - {series: 'parlour_grpc_requests_total{service="gateway",method="Move",code="UNAVAILABLE"}', values: 0+5x30}
      - {series: 'parlour_grpc_requests_total{service="gateway",method="Move",code="OK"}', values: 0+95x30}
    alert_rule_test:
      - alertname: ParlourGrpcErrors
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: page, service: gateway}
            exp_annotations:
              summary: Over 2% of a service's gRPC calls fail.
              runbook: docs/runbook.md#parlourgrpcerrors
  - interval: 1m
    input_series:
      - {series: 'parlour_grpc_requests_total{service="gateway",method="WatchMatch",code="UNAVAILABLE"}', values: 0+5x30}
      - {series: 'parlour_grpc_requests_total{service="gateway",method="Move",code="OK"}', values: 0+95x30}
    alert_rule_test:
      - {alertname: ParlourGrpcErrors, eval_time: 25m, exp_alerts: []}

  - interval: 1m
    input_series:
      - {series: 'parlour_outbox_age_seconds{service="gateway",receiver="scoring"}', values: 0+60x30}
      - {series: 'parlour_outbox_messages{service="gateway",receiver="scoring"}', values: 9x30}
      - {series: 'parlour_outbox_parked{service="gateway",receiver="scoring"}', values: 0x30}
    alert_rule_test:
      - alertname: ParlourOutboxStuck
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: page, service: gateway, receiver: scoring}
            exp_annotations:
              summary: Messages between services are over a minute old.
              runbook: docs/runbook.md#parlouroutboxstuck
  - interval: 1m
    input_series:
      - {series: 'parlour_outbox_age_seconds{service="gateway",receiver="scoring"}', values: 0+60x30}
      - {series: 'parlour_outbox_messages{service="gateway",receiver="scoring"}', values: 1x30}
      - {series: 'parlour_outbox_parked{service="gateway",receiver="scoring"}', values: 1x30}
    alert_rule_test:
      - {alertname: ParlourOutboxStuck, eval_time: 25m, exp_alerts: []}

  - interval: 1m
    input_series:
      - {series: 'parlour_outbox_parked{service="gateway",receiver="scoring"}', values: 1x30}
    alert_rule_test:
      - alertname: ParlourMessagesParked
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: ticket, service: gateway, receiver: scoring}
            exp_annotations:
              summary: A message kept failing, and was set aside.
              runbook: docs/runbook.md#parlourmessagesparked
  - interval: 1m
    input_series:
      - {series: 'parlour_outbox_parked{service="gateway",receiver="scoring"}', values: 0x30}
    alert_rule_test:
      - {alertname: ParlourMessagesParked, eval_time: 25m, exp_alerts: []}

  - interval: 1m
    input_series:
      - {series: 'parlour_timer_overdue_seconds', values: 20x30}
    alert_rule_test:
      - alertname: ParlourTimersLate
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations:
              summary: Timeouts or bots' turns are late.
              runbook: docs/runbook.md#parlourtimerslate
  - interval: 1m
    input_series:
      - {series: 'parlour_timer_lag_seconds_bucket{le="2.5"}', values: 0+0x30}
      - {series: 'parlour_timer_lag_seconds_bucket{le="10.0"}', values: 0+600x30}
      - {series: 'parlour_timer_lag_seconds_bucket{le="+Inf"}', values: 0+600x30}
    alert_rule_test:
      - alertname: ParlourTimersLate
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations:
              summary: Timeouts or bots' turns are late.
              runbook: docs/runbook.md#parlourtimerslate
  - interval: 1m
    input_series:
      - {series: 'parlour_timer_overdue_seconds', values: 0.1x30}
    alert_rule_test:
      - {alertname: ParlourTimersLate, eval_time: 25m, exp_alerts: []}

  - interval: 1m
    input_series:
      - {series: 'parlour_time_to_match_seconds_bucket{le="60.0"}', values: 0+0x30}
      - {series: 'parlour_time_to_match_seconds_bucket{le="120.0"}', values: 0+600x30}
      - {series: 'parlour_time_to_match_seconds_bucket{le="+Inf"}', values: 0+600x30}
    alert_rule_test:
      - alertname: ParlourSlowPairing
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: Half of the players who are paired wait over a minute.
              runbook: docs/runbook.md#parlourslowpairing
  - interval: 1m
    input_series:
      - {series: 'parlour_time_to_match_seconds_bucket{le="60.0"}', values: 0+600x30}
      - {series: 'parlour_time_to_match_seconds_bucket{le="120.0"}', values: 0+600x30}
      - {series: 'parlour_time_to_match_seconds_bucket{le="+Inf"}', values: 0+600x30}
    alert_rule_test:
      - {alertname: ParlourSlowPairing, eval_time: 25m, exp_alerts: []}

  - interval: 1m
    input_series:
      - {series: 'parlour_webhook_attempts_total{outcome="retrying"}', values: 0+8x30}
      - {series: 'parlour_webhook_attempts_total{outcome="delivered"}', values: 0+2x30}
    alert_rule_test:
      - alertname: ParlourWebhooksFailing
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: Most webhook requests fail.
              runbook: docs/runbook.md#parlourwebhooksfailing
  - interval: 1m
    input_series:
      - {series: 'parlour_webhook_attempts_total{outcome="retrying"}', values: 0+2x30}
      - {series: 'parlour_webhook_attempts_total{outcome="delivered"}', values: 0+8x30}
    alert_rule_test:
      - {alertname: ParlourWebhooksFailing, eval_time: 25m, exp_alerts: []}

  - interval: 1m
    input_series:
      - {series: 'parlour_event_loop_lag_seconds_bucket{component="gateway",le="0.1"}', values: 0+0x30}
      - {series: 'parlour_event_loop_lag_seconds_bucket{component="gateway",le="0.25"}', values: 0+600x30}
      - {series: 'parlour_event_loop_lag_seconds_bucket{component="gateway",le="+Inf"}', values: 0+600x30}
    alert_rule_test:
      - alertname: ParlourEventLoopLag
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: ticket, component: gateway}
            exp_annotations:
              summary: A service's event loop is over 100 ms behind.
              runbook: docs/runbook.md#parloureventlooplag
  - interval: 1m
    input_series:
      - {series: 'parlour_event_loop_lag_seconds_bucket{component="gateway",le="0.1"}', values: 0+600x30}
      - {series: 'parlour_event_loop_lag_seconds_bucket{component="gateway",le="0.25"}', values: 0+600x30}
      - {series: 'parlour_event_loop_lag_seconds_bucket{component="gateway",le="+Inf"}', values: 0+600x30}
    alert_rule_test:
      - {alertname: ParlourEventLoopLag, eval_time: 25m, exp_alerts: []}

  - interval: 1m
    input_series:
      - {series: 'parlour_background_failures_total{work="news in"}', values: 0+30x30}
    alert_rule_test:
      - alertname: ParlourBackgroundFailing
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: ticket, work: news in}
            exp_annotations:
              summary: A background job keeps failing.
              runbook: docs/runbook.md#parlourbackgroundfailing
  - interval: 1m
    input_series:
      - {series: 'parlour_background_failures_total{work="news in"}', values: 30x30}
    alert_rule_test:
      - {alertname: ParlourBackgroundFailing, eval_time: 25m, exp_alerts: []}

  - interval: 1m
    input_series:
      - {series: 'parlour_bot_moves_total{effort="cheap"}', values: 0+5x30}
      - {series: 'parlour_bot_moves_total{effort="full"}', values: 0+5x30}
    alert_rule_test:
      - alertname: ParlourBotsOverloaded
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: Bots often play a cheap move for want of time.
              runbook: docs/runbook.md#parlourbotsoverloaded
  - interval: 1m
    input_series:
      - {series: 'parlour_bot_moves_total{effort="cheap"}', values: 0+1x30}
      - {series: 'parlour_bot_moves_total{effort="full"}', values: 0+9x30}
    alert_rule_test:
      - {alertname: ParlourBotsOverloaded, eval_time: 25m, exp_alerts: []}

  - interval: 1m
    input_series:
      - {series: 'parlour_tournament_overdue_seconds', values: 0+60x30}
    alert_rule_test:
      - alertname: ParlourTournamentStalled
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations:
              summary: A tournament is not moving on.
              runbook: docs/runbook.md#parlourtournamentstalled
  - interval: 1m
    input_series:
      - {series: 'parlour_tournament_overdue_seconds', values: 1x30}
    alert_rule_test:
      - {alertname: ParlourTournamentStalled, eval_time: 25m, exp_alerts: []}

  - interval: 1m
    input_series:
      - {series: 'parlour_staff_sign_ins_total{outcome="wrong"}', values: 0+10x30}
    alert_rule_test:
      - alertname: ParlourStaffPasswordGuessing
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: Staff passwords are being guessed at.
              runbook: docs/runbook.md#parlourstaffpasswordguessing
  - interval: 1m
    input_series:
      - {series: 'parlour_staff_sign_ins_total{outcome="wrong"}', values: 0+1x30}
    alert_rule_test:
      - {alertname: ParlourStaffPasswordGuessing, eval_time: 25m, exp_alerts: []}

  - interval: 1m
    input_series:
      - {series: 'parlour_compactions_total{outcome="failed"}', values: 0x5 1x25}
    alert_rule_test:
      - alertname: ParlourCompactionFailing
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: A match could not be compacted.
              runbook: docs/runbook.md#parlourcompactionfailing
  - interval: 1m
    input_series:
      - {series: 'parlour_compactions_total{outcome="failed"}', values: 0x30}
    alert_rule_test:
      - {alertname: ParlourCompactionFailing, eval_time: 25m, exp_alerts: []}
