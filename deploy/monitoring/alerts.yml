# Prometheus alert rules for hullwired, scraped as the job "hullwire". See docs/monitoring.md.
groups:
  - name: hullwire
    rules:
      - alert: HullwireDown
        expr: up{job="hullwire"} == 0 or absent(up{job="hullwire"})
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: The daemon is down, or refuses Prometheus's token, certificate or Host.

      - alert: HullwireRestarting
        expr: changes(process_start_time_seconds{job="hullwire"}[15m]) > 2
        labels: {severity: warning}
        annotations:
          summary: The daemon keeps restarting. Its log's last line before each start says why.

      - alert: HullwireFaults
        expr: sum by (instance) (increase(hullwire_request_errors_total{code=~"internal|data_loss"}[10m])) > 0
        labels: {severity: critical}
        annotations:
          summary: Requests met a fault of the daemon or damage in its store. See its log's errors.

      - alert: HullwireRefusing
        expr: >-
          sum by (instance) (rate(hullwire_request_errors_total{code=~"unavailable|resource_exhausted"}[5m]))
          / sum by (instance) (rate(hullwire_requests_total[5m])) > 0.01
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Over 1% of requests are past a limit or find something unavailable.

      # One frame at 60 Hz is 17 ms. Set this from your own tick rate.
      - alert: HullwireSlowSteps
        expr: >-
          histogram_quantile(0.99, sum by (instance, le)
          (rate(hullwire_request_duration_seconds_bucket{method=~"Step|StreamStep"}[5m]))) > 0.01
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Over 1% of steps take more than 10 ms. Add cores or replicas.

      - alert: HullwireWorkersSaturated
        expr: >-
          histogram_quantile(0.9, sum by (instance, le)
          (rate(hullwire_queue_wait_seconds_bucket[5m]))) > 0.005
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Large batches wait more than 5 ms for a worker. Add cores or replicas.

      - alert: HullwireMemoryNearBudget
        expr: hullwire_memory_used_bytes / hullwire_memory_budget_bytes > 0.7
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Memory is past 70% of the budget. Large requests are refused from 75%.

      - alert: HullwireCallsNearLimit
        expr: hullwire_open_calls / hullwire_max_open_calls > 0.9
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Open calls are past 90% of --max-streams or --max-unary-calls.

      - alert: HullwireScenesNearLimit
        expr: hullwire_scenes / hullwire_max_scenes > 0.9
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Scenes are past 90% of --max-scenes.

      - alert: HullwireStoreUnreachable
        expr: hullwire_store_up == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: The store does not answer. Loaded shapes still do, but writes fail.

      - alert: HullwireStoreErrors
        expr: rate(hullwire_store_errors_total[5m]) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: The store's statements keep failing. Its disk may be full.

      - alert: HullwireCheckpointsBehind
        expr: hullwire_unsaved_seconds > 60
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: A crash would now lose more than a minute of a durable scene.

      - alert: HullwireLeasesLost
        expr: increase(hullwire_leases_lost_total[10m]) > 0
        labels: {severity: warning}
        annotations:
          summary: A replica was paused or cut off for longer than its lease, and lost scenes.

      - alert: HullwireCertificateExpiring
        expr: hullwire_certificate_expiry_timestamp_seconds - time() < 14 * 86400
        labels: {severity: warning}
        annotations:
          summary: The TLS certificate expires within 14 days.

      - alert: HullwireReloadFailed
        expr: increase(hullwire_reload_failures_total[15m]) > 0
        labels: {severity: warning}
        annotations:
          summary: A changed certificate or tokens file was refused, and the earlier one is in force.
