# Alerting rules for the metrics of "groupscope watch", for teams that route through Alertmanager.
groups:
  - name: groupscope
    rules:
      - alert: GroupscopeIsDown
        expr: absent(groupscope_cluster_up)
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: No Groupscope is being scraped, so no consumer group is watched.

      - alert: KafkaClusterCannotBeRead
        expr: groupscope_cluster_up == 0
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: Groupscope cannot read {{ $labels.cluster_name }}.

      # Each of these verdicts already requires the fault to have lasted. The severity is the verdict's.
      - alert: ConsumerGroupDoesNotRead
        expr: >-
          groupscope_group_verdict{tentative="false", severity=~"warning|critical",
          verdict=~"losing-data|rebalance-loop|stalled|blocked|not-committing|unassigned|stopped"}
        annotations:
          summary: "{{ $labels.group }} on {{ $labels.cluster_name }}: {{ $labels.verdict }}."

      - alert: ConsumerGroupIsBehind
        expr: >-
          max by (cluster_name, group)
          (groupscope_group_verdict{tentative="false", severity="warning", verdict=~"falling-behind|behind"})
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.group }} on {{ $labels.cluster_name }} is behind, and not catching up."

      - alert: RetentionWillOvertakeConsumerGroup
        expr: groupscope_group_data_loss_seconds < 6 * 3600
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: >-
            Retention may overtake {{ $labels.group }} on {{ $labels.cluster_name }}
            in {{ $value | humanizeDuration }}.

      - alert: GroupscopeCannotDeliver
        expr: groupscope_notices_waiting > 0
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: Notices of {{ $labels.cluster_name }} do not reach {{ $labels.destination }}.
