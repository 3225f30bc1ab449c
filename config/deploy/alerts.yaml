# Prometheus alert rules for Rollbook. docs/operations.md says how to load them.
groups:
  - name: rollbook
    rules:
      - alert: RollbookDown
        expr: up{job="rollbook"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "Prometheus cannot scrape {{ $labels.instance }}."
          action: "Check that the service runs and read its log. If /healthz answers, check the metrics token."

      - alert: RollbookNotScraped
        expr: absent(up{job="rollbook"})
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Prometheus has no job named rollbook."
          action: "Name the scrape job rollbook, or no alert will tell you that a server is down."

      - alert: RollbookDatabaseDown
        expr: rollbook_database_up == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot reach Postgres."
          action: "Start Postgres, or mend the network to it. Rollbook reconnects by itself."

      - alert: RollbookDiskFull
        expr: max(rollbook_database_disk_full) == 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "Postgres's disk is full, so no move can be stored."
          action: "Free some space or grow the disk. No restart is needed."

      - alert: RollbookMovesNotStored
        expr: max(rollbook_heartbeat_age_seconds) > 3
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "No web process can store moves, and turn clocks are waiting."
          action: "Read a web server's log, which says why. Look for a read-only primary or a lost synchronous standby."

      - alert: RollbookServerErrors
        expr: |
          sum(rate(rollbook_requests_total{status=~"5..", route!="/readyz"}[5m]))
          / sum(rate(rollbook_requests_total[5m])) > 0.02
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "More than 2% of requests fail."
          action: "Find the route in rollbook_requests_total. For a 500, read the exception in the log. For a 503, check the database and the load."

      - alert: RollbookSlowMoves
        expr: |
          histogram_quantile(0.99, sum by (le) (rate(
            rollbook_request_duration_seconds_bucket{route=~"/api/v1/games/[^/]+/(roll|keep|score)"}[5m]
          ))) > 0.25
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "One move in a hundred takes over 250 ms."
          action: "Check the CPU of the web servers and Postgres's disk. Add web processes if they are busy."

      - alert: RollbookWorkerStopped
        expr: max(rollbook_outbox_age_seconds) > 60 or max(rollbook_contest_close_lag_seconds) > 60
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "Ended games or contests are not being counted, so clocks and bots may have stopped too."
          action: "Check that beat, the broker and a worker on the sweeps queue are running. They catch up by themselves."

      # Players' devices and keys' webhooks fail for reasons of their own.
      - alert: RollbookWorkSetAside
        expr: max by (queue) (rollbook_queue_rows{state="set_aside", queue!~"push|webhook deliveries"}) > 0
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: "Work in the queue {{ $labels.queue }} keeps failing."
          action: "Read its error on the admin's Queues page, mend the cause, and try it again there."

      - alert: RollbookQueueBacklog
        expr: max by (queue) (rollbook_queue_rows{state="waiting"}) > 1000
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: "The queue {{ $labels.queue }} has had over 1,000 rows waiting for an hour."
          action: "After an upgrade, let it finish. Otherwise read the worker's log, and add a worker if it is busy."

      - alert: RollbookNoticesLate
        expr: max by (channel) (rollbook_dispatch_lag_seconds) > 300
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "Notices by {{ $labels.channel }} are over five minutes late."
          action: "Check that a worker runs and can reach the receiver. Its log has each failure."

      - alert: RollbookReplicaUnused
        expr: |
          sum(rate(rollbook_replica_reads_total{served_by="primary"}[15m]))
          / sum(rate(rollbook_replica_reads_total[15m])) > 0.5
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: "Most reads that are meant for the replica go to the primary."
          action: "Find the reason in rollbook_replica_reads_total, and look it up in docs/replica.md."

      - alert: RollbookWebhookFailing
        expr: max(rollbook_webhooks{state=~"failing|switched_off"}) > 0
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: "A key's webhook is failing, or was switched off for failing."
          action: "Read its deliveries in the admin and tell the key's owner, who can switch it on again or delete it."
