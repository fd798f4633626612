groups:
  - name: berth
    rules:
      - alert: BerthHasNoWorker
        expr: max(berth_workers) == 0
        for: 2m
        labels: { severity: critical }
        annotations: { summary: "No worker is running, so no task can start. Read a worker's log, or run berth doctor." }
      - alert: BerthDatabaseIsAway
        expr: min(berth_database_up) == 0
        for: 1m
        labels: { severity: critical }
        annotations: { summary: "An API process cannot reach Postgres. Turns go on, but nothing is shown or accepted." }
      - alert: BerthHasNoApi
        expr: absent(berth_database_up)
        for: 2m
        labels: { severity: critical }
        annotations: { summary: "No API process answers a scrape." }
      - alert: BerthQueueIsSlow
        expr: max(berth_queue_longest_wait_seconds) > 300
        for: 5m
        labels: { severity: warning }
        annotations: { summary: "A task has waited over five minutes for a slot. Add workers or slots." }
      - alert: BerthStartsFail
        expr: sum(increase(berth_failed_starts_total[15m])) > 5 + sum(increase(berth_start_phase_seconds_count{phase="queue"}[15m]))
        labels: { severity: warning }
        annotations: { summary: "More starts fail than succeed. The workers' logs have the causes." }
      - alert: BerthLosesLeases
        expr: sum(increase(berth_leases_lost_total[10m])) > 0
        for: 15m
        labels: { severity: warning }
        annotations: { summary: "Workers keep dying or stalling. Check their memory, and their way to Postgres." }
      - alert: BerthStreamsLag
        expr: histogram_quantile(0.95, sum by (le) (rate(berth_event_delay_seconds_bucket[5m]))) > 1
        for: 10m
        labels: { severity: warning }
        annotations: { summary: "Events reach browsers over a second late. Check Redis, and the load on Postgres and the API." }
