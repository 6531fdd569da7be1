groups:
  - name: parlour
    rules:
      - alert: ParlourServiceDown
        expr: |
          max by (job, component) (up{job="parlour"}) == 0
          or absent(up{job="parlour", component="gateway"})
          or absent(up{job="parlour", component="gateway-worker"})
          or absent(up{job="parlour", component="rules"})
          or absent(up{job="parlour", component="matchmaking"})
          or absent(up{job="parlour", component="scoring"})
        for: 2m
        labels: {severity: page}
        annotations:
          summary: A service has no replica that answers.
          runbook: docs/runbook.md#parlourservicedown

      - alert: ParlourHttpErrors
        expr: |
          sum(
            rate(parlour_http_requests_total{status=~"5.."}[5m])
            or rate(parlour_socket_requests_total{status=~"5.."}[5m])
          ) / sum(
            rate(parlour_http_requests_total[5m])
            or rate(parlour_socket_requests_total[5m])
          ) > 0.02
        for: 5m
        labels: {severity: page}
        annotations:
          summary: Over 2% of requests fail.
          runbook: docs/runbook.md#parlourhttperrors

      - alert: ParlourSlowMoves
        expr: |
          histogram_quantile(0.99, sum by (le) (
            rate(parlour_http_request_seconds_bucket{route="/v1/matches/{id}/moves"}[5m])
            or rate(parlour_socket_request_seconds_bucket{type="move"}[5m])
            or rate(parlour_grpc_request_seconds_bucket{service="gateway", method="Move"}[5m])
          )) > 0.5
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: One move in a hundred takes over half a second.
          runbook: docs/runbook.md#parlourslowmoves

      - alert: ParlourGrpcErrors
        # A gateway that stops ends each of its streams with UNAVAILABLE.
        expr: |
          sum by (service) (
            rate(parlour_grpc_requests_total{code=~"INTERNAL|UNAVAILABLE|UNAUTHENTICATED"}[5m])
            unless rate(parlour_grpc_requests_total{method=~"Watch.*", code="UNAVAILABLE"}[5m])
          ) / sum by (service) (rate(parlour_grpc_requests_total[5m])) > 0.02
        for: 5m
        labels: {severity: page}
        annotations:
          summary: Over 2% of a service's gRPC calls fail.
          runbook: docs/runbook.md#parlourgrpcerrors

      - alert: ParlourOutboxStuck
        expr: |
          max by (service, receiver) (parlour_outbox_age_seconds) > 60
          unless max by (service, receiver) (parlour_outbox_messages - parlour_outbox_parked) == 0
        for: 5m
        labels: {severity: page}
        annotations:
          summary: Messages between services are over a minute old.
          runbook: docs/runbook.md#parlouroutboxstuck

      - alert: ParlourMessagesParked
        expr: |
          max by (service, receiver) (parlour_outbox_parked) > 0
        for: 1m
        labels: {severity: ticket}
        annotations:
          summary: A message kept failing, and was set aside.
          runbook: docs/runbook.md#parlourmessagesparked

      - alert: ParlourTimersLate
        expr: |
          max(parlour_timer_overdue_seconds) > 5
          or histogram_quantile(0.99, sum by (le) (rate(parlour_timer_lag_seconds_bucket[5m]))) > 2.5
        for: 2m
        labels: {severity: page}
        annotations:
          summary: Timeouts or bots' turns are late.
          runbook: docs/runbook.md#parlourtimerslate

      - alert: ParlourSlowPairing
        expr: |
          histogram_quantile(0.5, sum by (le) (rate(parlour_time_to_match_seconds_bucket[5m]))) > 60
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: Half of the players who are paired wait over a minute.
          runbook: docs/runbook.md#parlourslowpairing

      - alert: ParlourWebhooksFailing
        expr: |
          sum(rate(parlour_webhook_attempts_total{outcome!="delivered"}[10m]))
          / sum(rate(parlour_webhook_attempts_total[10m])) > 0.5
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: Most webhook requests fail.
          runbook: docs/runbook.md#parlourwebhooksfailing

      - alert: ParlourEventLoopLag
        expr: |
          histogram_quantile(0.9, sum by (le, component) (rate(parlour_event_loop_lag_seconds_bucket[5m]))) > 0.1
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: A service's event loop is over 100 ms behind.
          runbook: docs/runbook.md#parloureventlooplag

      - alert: ParlourBackgroundFailing
        expr: |
          sum by (work) (rate(parlour_background_failures_total[5m])) > 0.01
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: A background job keeps failing.
          runbook: docs/runbook.md#parlourbackgroundfailing

      - alert: ParlourBotsOverloaded
        expr: |
          sum(rate(parlour_bot_moves_total{effort="cheap"}[5m]))
          / sum(rate(parlour_bot_moves_total[5m])) > 0.2
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: Bots often play a cheap move for want of time.
          runbook: docs/runbook.md#parlourbotsoverloaded

      - alert: ParlourTournamentStalled
        expr: |
          max(parlour_tournament_overdue_seconds) > 30
          or sum(rate(parlour_tournament_matches_put_off_total[2m])) > 0
        for: 5m
        labels: {severity: page}
        annotations:
          summary: A tournament is not moving on.
          runbook: docs/runbook.md#parlourtournamentstalled

      - alert: ParlourStaffPasswordGuessing
        expr: |
          sum(increase(parlour_staff_sign_ins_total{outcome="wrong"}[15m])) > 50
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: Staff passwords are being guessed at.
          runbook: docs/runbook.md#parlourstaffpasswordguessing

      - alert: ParlourCompactionFailing
        expr: |
          sum(increase(parlour_compactions_total{outcome="failed"}[1h])) > 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: A match could not be compacted.
          runbook: docs/runbook.md#parlourcompactionfailing
