# For `promtool test rules`. In each test all is well for ten minutes, and then the fault begins.
# The alert must stay quiet until its `for` has passed, and then fire.
rule_files: [../../config/deploy/alerts.yaml]
tests:
  - interval: 1m
    input_series:
      - series: 'up{job="rollbook",instance="a"}'
        values: 1x9 0x99
      - series: 'up{job="other",instance="b"}'
        values: 0x110
    alert_rule_test:
      - { eval_time: 11m, alertname: RollbookDown }
      - eval_time: 22m
        alertname: RollbookDown
        exp_alerts:
          - exp_labels: { job: rollbook, instance: a, severity: critical }
            exp_annotations:
              summary: "Prometheus cannot scrape a."
              action: "Check that the service runs and read its log. If /healthz answers, check the metrics token."

  - interval: 1m
    input_series:
      - series: 'up{job="rollbook",instance="a"}'
        values: 1x9 stale
    alert_rule_test:
      - { eval_time: 14m, alertname: RollbookNotScraped }
      - eval_time: 25m
        alertname: RollbookNotScraped
        exp_alerts:
          - exp_labels: { job: rollbook, severity: warning }
            exp_annotations:
              summary: "Prometheus has no job named rollbook."
              action: "Name the scrape job rollbook, or no alert will tell you that a server is down."

  - interval: 1m
    input_series:
      - series: 'rollbook_database_up{instance="a"}'
        values: 1x9 0x99
    alert_rule_test:
      - { eval_time: 10m, alertname: RollbookDatabaseDown }
      - eval_time: 21m
        alertname: RollbookDatabaseDown
        exp_alerts:
          - exp_labels: { instance: a, severity: critical }
            exp_annotations:
              summary: "a cannot reach Postgres."
              action: "Start Postgres, or mend the network to it. Rollbook reconnects by itself."

  - interval: 1m
    input_series:
      - series: 'rollbook_database_disk_full{instance="a"}'
        values: 0x9 1x99
    alert_rule_test:
      - { eval_time: 10m, alertname: RollbookDiskFull }
      - eval_time: 21m
        alertname: RollbookDiskFull
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: "Postgres's disk is full, so no move can be stored."
              action: "Free some space or grow the disk. No restart is needed."

  - interval: 1m
    input_series:
      - series: 'rollbook_heartbeat_age_seconds{instance="a"}'
        values: 0.5x9 60+60x99
    alert_rule_test:
      - { eval_time: 10m, alertname: RollbookMovesNotStored }
      - eval_time: 21m
        alertname: RollbookMovesNotStored
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: "No web process can store moves, and turn clocks are waiting."
              action: "Read a web server's log, which says why. Look for a read-only primary or a lost synchronous standby."

  - interval: 1m
    input_series:
      - series: 'rollbook_requests_total{status="200",route="/a"}'
        values: 0+1000x110
      - series: 'rollbook_requests_total{status="404",route="/a"}'
        values: 0+500x110
      - series: 'rollbook_requests_total{status="503",route="/a"}'
        values: 0+10x9 200+100x99
    alert_rule_test:
      - { eval_time: 14m, alertname: RollbookServerErrors }
      - eval_time: 25m
        alertname: RollbookServerErrors
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: "More than 2% of requests fail."
              action: "Find the route in rollbook_requests_total. For a 500, read the exception in the log. For a 503, check the database and the load."

  - interval: 1m
    input_series:
      - series: 'rollbook_request_duration_seconds_bucket{route="/api/v1/games/<id:id>/roll",le="0.25"}'
        values: 0+100x9 950+50x99
      - series: 'rollbook_request_duration_seconds_bucket{route="/api/v1/games/<id:id>/roll",le="1.0"}'
        values: 0+100x109
      - series: 'rollbook_request_duration_seconds_bucket{route="/api/v1/games/<id:id>/roll",le="+Inf"}'
        values: 0+100x109
    alert_rule_test:
      - { eval_time: 19m, alertname: RollbookSlowMoves }
      - eval_time: 30m
        alertname: RollbookSlowMoves
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: "One move in a hundred takes over 250 ms."
              action: "Check the CPU of the web servers and Postgres's disk. Add web processes if they are busy."

  - interval: 1m
    input_series:
      - series: 'rollbook_outbox_age_seconds{instance="a"}'
        values: 1x9 120+60x99
      - series: 'rollbook_contest_close_lag_seconds{instance="a"}'
        values: 0x110
    alert_rule_test:
      - { eval_time: 14m, alertname: RollbookWorkerStopped }
      - eval_time: 25m
        alertname: RollbookWorkerStopped
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: "Ended games or contests are not being counted, so clocks and bots may have stopped too."
              action: "Check that beat, the broker and a worker on the sweeps queue are running. They catch up by themselves."

  - interval: 1m
    input_series:
      - series: 'rollbook_queue_rows{queue="push",state="set_aside"}'
        values: 4x110
      - series: 'rollbook_queue_rows{queue="boards",state="set_aside"}'
        values: 0x9 1x99
      - series: 'rollbook_queue_rows{queue="reviews",state="waiting"}'
        values: 5x110
    alert_rule_test:
      - { eval_time: 39m, alertname: RollbookWorkSetAside }
      - eval_time: 50m
        alertname: RollbookWorkSetAside
        exp_alerts:
          - exp_labels: { queue: boards, severity: warning }
            exp_annotations:
              summary: "Work in the queue boards keeps failing."
              action: "Read its error on the admin's Queues page, mend the cause, and try it again there."

  - interval: 1m
    input_series:
      - series: 'rollbook_queue_rows{queue="reviews",state="waiting"}'
        values: 900x9 5000x99
    alert_rule_test:
      - { eval_time: 69m, alertname: RollbookQueueBacklog }
      - eval_time: 80m
        alertname: RollbookQueueBacklog
        exp_alerts:
          - exp_labels: { queue: reviews, severity: warning }
            exp_annotations:
              summary: "The queue reviews has had over 1,000 rows waiting for an hour."
              action: "After an upgrade, let it finish. Otherwise read the worker's log, and add a worker if it is busy."

  - interval: 1m
    input_series:
      - series: 'rollbook_dispatch_lag_seconds{channel="push"}'
        values: 2x9 400x99
    alert_rule_test:
      - { eval_time: 19m, alertname: RollbookNoticesLate }
      - eval_time: 30m
        alertname: RollbookNoticesLate
        exp_alerts:
          - exp_labels: { channel: push, severity: warning }
            exp_annotations:
              summary: "Notices by push are over five minutes late."
              action: "Check that a worker runs and can reach the receiver. Its log has each failure."

  - interval: 1m
    input_series:
      - series: 'rollbook_webhooks{state="failing"}'
        values: 0x9 1x99
      - series: 'rollbook_webhooks{state="working"}'
        values: 3x110
    alert_rule_test:
      - { eval_time: 39m, alertname: RollbookWebhookFailing }
      - eval_time: 50m
        alertname: RollbookWebhookFailing
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: "A key's webhook is failing, or was switched off for failing."
              action: "Read its deliveries in the admin and tell the key's owner, who can switch it on again or delete it."

  - interval: 1m
    input_series:
      - series: 'rollbook_replica_reads_total{served_by="replica",reason="current"}'
        values: 0+10x30 300x90
      - series: 'rollbook_replica_reads_total{served_by="primary",reason="lagging"}'
        values: 0+1x30 40+10x89
    alert_rule_test:
      - { eval_time: 60m, alertname: RollbookReplicaUnused }
      - eval_time: 80m
        alertname: RollbookReplicaUnused
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: "Most reads that are meant for the replica go to the primary."
              action: "Find the reason in rollbook_replica_reads_total, and look it up in docs/replica.md."
