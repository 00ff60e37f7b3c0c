-- The store on Postgres, at format 0004; docs/tables.md describes it.
-- A first run creates the same, if its user may. roles.sql runs this file for you.
-- Written by `python -m tests.store.regenerate`.

CREATE TABLE monitoring_definitions (
    id TEXT NOT NULL,
    rules JSON NOT NULL,
    PRIMARY KEY (id)
);

CREATE TABLE monitoring_runs (
    id SERIAL NOT NULL,
    monitor TEXT NOT NULL,
    kind TEXT NOT NULL,
    as_of DATE NOT NULL,
    definition TEXT NOT NULL,
    package_version TEXT NOT NULL,
    status TEXT NOT NULL,
    started_at TIMESTAMP WITH TIME ZONE NOT NULL,
    finished_at TIMESTAMP WITH TIME ZONE,
    error TEXT,
    heartbeat_at TIMESTAMP WITH TIME ZONE,
    PRIMARY KEY (id)
);

CREATE INDEX monitoring_runs_by_monitor ON monitoring_runs (monitor, id);

CREATE TABLE monitoring_staging (
    run INTEGER NOT NULL,
    part TEXT NOT NULL,
    payload TEXT NOT NULL,
    PRIMARY KEY (run, part)
);

CREATE TABLE monitoring_baselines (
    monitor TEXT NOT NULL,
    version INTEGER NOT NULL,
    meaning JSON NOT NULL,
    bins JSON NOT NULL,
    created_at TIMESTAMP WITH TIME ZONE NOT NULL,
    created_by TEXT NOT NULL,
    reason TEXT NOT NULL,
    matures_on DATE,
    reader JSON,
    known JSON,
    PRIMARY KEY (monitor, version)
);

CREATE TABLE monitoring_reference_counts (
    monitor TEXT NOT NULL,
    baseline INTEGER NOT NULL,
    layer TEXT NOT NULL,
    segment TEXT NOT NULL,
    rows BIGINT NOT NULL,
    bins JSON NOT NULL,
    notes JSON,
    PRIMARY KEY (monitor, baseline, layer, segment)
);

CREATE TABLE monitoring_counts (
    monitor TEXT NOT NULL,
    baseline INTEGER NOT NULL,
    layer TEXT NOT NULL,
    period DATE NOT NULL,
    segment TEXT NOT NULL,
    rows BIGINT NOT NULL,
    bins JSON NOT NULL,
    notes JSON,
    PRIMARY KEY (monitor, baseline, layer, period, segment)
);

CREATE TABLE monitoring_replaced_counts (
    monitor TEXT NOT NULL,
    baseline INTEGER NOT NULL,
    layer TEXT NOT NULL,
    period DATE NOT NULL,
    segment TEXT NOT NULL,
    replaced_at TIMESTAMP WITH TIME ZONE NOT NULL,
    rows BIGINT NOT NULL,
    bins JSON NOT NULL,
    notes JSON,
    PRIMARY KEY (monitor, baseline, layer, period, segment, replaced_at)
);

CREATE TABLE monitoring_volumes (
    monitor TEXT NOT NULL,
    baseline INTEGER NOT NULL,
    period DATE NOT NULL,
    rows BIGINT NOT NULL,
    closing_rows BIGINT NOT NULL,
    updated TEXT,
    PRIMARY KEY (monitor, baseline, period)
);

CREATE TABLE monitoring_evaluations (
    monitor TEXT NOT NULL,
    track TEXT NOT NULL,
    period DATE NOT NULL,
    baseline INTEGER NOT NULL,
    run INTEGER NOT NULL,
    status TEXT NOT NULL,
    rows BIGINT NOT NULL,
    failed BOOLEAN NOT NULL,
    inputs JSON NOT NULL,
    expected_rows DOUBLE PRECISION,
    alarm TEXT,
    checked_on DATE,
    definition TEXT,
    versions JSON,
    stored_at TIMESTAMP WITH TIME ZONE,
    judged_at TIMESTAMP WITH TIME ZONE,
    faults JSON,
    left_out JSON,
    undated BIGINT,
    PRIMARY KEY (monitor, track, period)
);

CREATE TABLE monitoring_metrics (
    monitor TEXT NOT NULL,
    period DATE NOT NULL,
    track TEXT NOT NULL,
    segment TEXT NOT NULL,
    feature TEXT NOT NULL,
    metric TEXT NOT NULL,
    baseline INTEGER NOT NULL,
    status TEXT NOT NULL,
    window_start DATE NOT NULL,
    rows BIGINT,
    reference_rows BIGINT,
    value DOUBLE PRECISION,
    band TEXT,
    p_value DOUBLE PRECISION,
    significant BOOLEAN,
    reference_value DOUBLE PRECISION,
    low DOUBLE PRECISION,
    high DOUBLE PRECISION,
    bins INTEGER,
    smoothing TEXT,
    js_distance DOUBLE PRECISION,
    null_share DOUBLE PRECISION,
    since DATE,
    detail JSON,
    cell JSON,
    cell_key TEXT DEFAULT '' NOT NULL,
    noise_level DOUBLE PRECISION,
    CONSTRAINT monitoring_metrics_pkey PRIMARY KEY (monitor, period, track, segment, feature, metric, cell_key)
);

CREATE TABLE monitoring_revisions (
    monitor TEXT NOT NULL,
    track TEXT NOT NULL,
    period DATE NOT NULL,
    run INTEGER NOT NULL,
    revised_at TIMESTAMP WITH TIME ZONE NOT NULL,
    previous_run INTEGER NOT NULL,
    rows_before BIGINT NOT NULL,
    rows_after BIGINT NOT NULL,
    changes JSON NOT NULL,
    previous JSON,
    PRIMARY KEY (monitor, track, period, run)
);

CREATE TABLE monitoring_alerts (
    monitor TEXT NOT NULL,
    metric TEXT NOT NULL,
    feature TEXT NOT NULL,
    kind TEXT NOT NULL,
    severity TEXT NOT NULL,
    whole BOOLEAN NOT NULL,
    since DATE NOT NULL,
    period DATE NOT NULL,
    segments JSON NOT NULL,
    clean INTEGER NOT NULL,
    told JSON,
    told_on DATE,
    acknowledged_by TEXT,
    id TEXT,
    places JSON,
    acknowledged_until DATE,
    PRIMARY KEY (monitor, metric, feature)
);

CREATE TABLE monitoring_alert_clocks (
    monitor TEXT NOT NULL,
    track TEXT NOT NULL,
    period DATE NOT NULL,
    baseline INTEGER NOT NULL,
    alerts_before JSON NOT NULL,
    PRIMARY KEY (monitor, track)
);

CREATE TABLE monitoring_alert_log (
    id SERIAL NOT NULL,
    monitor TEXT NOT NULL,
    logged_at TIMESTAMP WITH TIME ZONE NOT NULL,
    event TEXT NOT NULL,
    metric TEXT,
    feature TEXT,
    severity TEXT,
    period DATE,
    who TEXT,
    why TEXT,
    alert TEXT,
    PRIMARY KEY (id)
);

CREATE INDEX monitoring_alert_log_by_monitor ON monitoring_alert_log (monitor, id);

CREATE TABLE monitoring_silences (
    id SERIAL NOT NULL,
    monitor TEXT NOT NULL,
    until DATE NOT NULL,
    who TEXT NOT NULL,
    why TEXT NOT NULL,
    feature TEXT,
    PRIMARY KEY (id)
);

CREATE TABLE monitoring_outbox (
    id SERIAL NOT NULL,
    monitor TEXT NOT NULL,
    route TEXT NOT NULL,
    message_id TEXT NOT NULL,
    created_at TIMESTAMP WITH TIME ZONE NOT NULL,
    subject TEXT NOT NULL,
    text TEXT NOT NULL,
    html TEXT NOT NULL,
    delivered JSON NOT NULL,
    attempts INTEGER NOT NULL,
    sent_at TIMESTAMP WITH TIME ZONE,
    error TEXT,
    refused JSON,
    claimed_until TIMESTAMP WITH TIME ZONE,
    PRIMARY KEY (id)
);

CREATE INDEX monitoring_outbox_unsent ON monitoring_outbox (monitor, sent_at);

CREATE VIEW monitoring_results AS
SELECT monitor, feature, metric, period, NULLIF(segment, '') AS segment,
    status, value, band, p_value, significant,
    "rows", reference_rows, baseline, window_start,
    reference_value, low, high, bins, smoothing, since, detail, cell, noise_level
FROM monitoring_metrics
UNION ALL
SELECT monitor, feature, 'js_distance', period, NULLIF(segment, ''),
    CASE WHEN js_distance IS NULL THEN status ELSE 'ok' END, js_distance, NULL, NULL, NULL,
    "rows", reference_rows, baseline, window_start,
    NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM monitoring_metrics WHERE metric = 'psi'
UNION ALL
SELECT monitor, feature, 'null_share', period, NULLIF(segment, ''),
    CASE WHEN null_share IS NULL THEN status ELSE 'ok' END, null_share, NULL, NULL, NULL,
    "rows", reference_rows, baseline, window_start,
    NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM monitoring_metrics WHERE metric = 'psi';

CREATE TABLE monitoring_schema_version (
    version_num VARCHAR(32) NOT NULL,
    CONSTRAINT monitoring_schema_version_pkc PRIMARY KEY (version_num)
);

INSERT INTO monitoring_schema_version VALUES ('0004');
