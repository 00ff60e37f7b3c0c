-- Open alerts, red first, and when their recipients last heard of them.
SELECT monitor, severity, kind, metric, feature, since, told_on, acknowledged_by, id,
    acknowledged_until
FROM monitoring_alerts
ORDER BY severity DESC, since, monitor, feature;
