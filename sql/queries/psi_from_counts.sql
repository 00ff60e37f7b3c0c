-- Every stored PSI, worked out again from the counts under the rules of the run that made it.
-- On a large store, narrow `stored` to a monitor or a period.
WITH stored AS (
    SELECT m.monitor, m.period, m.segment, m.feature, m.baseline, m.window_start, m.value,
        -- A rolling reference is named as 'FIRST to LAST'; otherwise it is the frozen one.
        left(m.detail ->> 'reference', 10)::date AS reference_from,
        right(m.detail ->> 'reference', 10)::date AS reference_to,
        -- A new segment is compared with the whole portfolio. Broken periods are left out.
        CASE WHEN m.detail ->> 'new_segment' IS NULL THEN m.segment ELSE '' END AS reference_segment,
        e.left_out::jsonb, options.*
    FROM monitoring_metrics AS m
    JOIN monitoring_evaluations AS e USING (monitor, track, period)
    JOIN monitoring_runs AS run ON run.id = e.run
    JOIN monitoring_definitions AS d ON d.id = run.definition
    CROSS JOIN json_to_record(d.rules -> 'features' -> m.feature)
        AS options (missing text, smoothing text, alpha float8, floor float8)
    WHERE m.metric = 'psi' AND m.status = 'ok'
)
SELECT s.monitor, s.period, NULLIF(s.segment, '') AS segment, s.feature,
    s.value AS stored, psi.value AS recomputed
FROM stored AS s, LATERAL (
    WITH samples AS (
        SELECT period >= s.window_start AS is_current, bins -> s.feature AS counts
        FROM monitoring_counts
        WHERE (monitor, baseline, layer) = (s.monitor, s.baseline, 'rows')
            AND NOT s.left_out @> to_jsonb(period)
            AND (segment = s.segment AND period BETWEEN s.window_start AND s.period
                OR segment = s.reference_segment
                AND period BETWEEN s.reference_from AND s.reference_to)
        UNION ALL
        SELECT false, bins -> s.feature
        FROM monitoring_reference_counts
        WHERE (monitor, baseline, layer) = (s.monitor, s.baseline, 'rows')
            AND segment = s.reference_segment AND s.reference_from IS NULL
    ), counted AS (
        -- The missing bin is the last. A bin that is empty in both samples takes no part.
        SELECT sum(n::float8) FILTER (WHERE is_current) AS c,
            sum(n::float8) FILTER (WHERE NOT is_current) AS r
        FROM samples, json_array_elements_text(counts) WITH ORDINALITY AS bin (n, number)
        WHERE s.missing = 'bin' OR number < json_array_length(counts)
        GROUP BY number HAVING sum(n::float8) > 0
    ), smoothed AS (
        SELECT c, r, CASE WHEN s.smoothing = 'additive'
            OR s.smoothing = 'when_empty' AND min(c * r) OVER () = 0
            THEN s.alpha ELSE 0 END AS added
        FROM counted
    ), shares AS (
        SELECT COALESCE(NULLIF(c + added, 0) / sum(c + added) OVER (), empty) AS c,
            COALESCE(NULLIF(r + added, 0) / sum(r + added) OVER (), empty) AS r
        FROM smoothed, (SELECT CASE s.smoothing WHEN 'floor' THEN s.floor END AS empty) AS rule
    )
    SELECT sum(COALESCE((c - r) * ln(c / r), 'Infinity')) AS value FROM shares
) AS psi
ORDER BY s.monitor, s.period, s.segment, s.feature;
