-- A store filled from synthetic data by `python -m tests.store.regenerate`.


SELECT pg_catalog.set_config('search_path', '', false);

CREATE TABLE public.monitoring_alert_clocks (
    monitor text NOT NULL,
    track text NOT NULL,
    period date NOT NULL,
    baseline integer NOT NULL,
    alerts_before json NOT NULL
);

CREATE TABLE public.monitoring_alert_log (
    id integer NOT NULL,
    monitor text NOT NULL,
    logged_at timestamp with time zone NOT NULL,
    event text NOT NULL,
    metric text,
    feature text,
    severity text,
    period date,
    who text,
    why text,
    alert text
);

CREATE SEQUENCE public.monitoring_alert_log_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.monitoring_alert_log_id_seq OWNED BY public.monitoring_alert_log.id;

CREATE TABLE public.monitoring_alerts (
    monitor text NOT NULL,
    metric text NOT NULL,
    feature text NOT NULL,
    kind text NOT NULL,
    severity text NOT NULL,
    whole boolean NOT NULL,
    since date NOT NULL,
    period date NOT NULL,
    segments json NOT NULL,
    clean integer NOT NULL,
    told json,
    told_on date,
    acknowledged_by text,
    id text,
    places json,
    acknowledged_until date
);

CREATE TABLE public.monitoring_baselines (
    monitor text NOT NULL,
    version integer NOT NULL,
    meaning json NOT NULL,
    bins json NOT NULL,
    created_at timestamp with time zone NOT NULL,
    created_by text NOT NULL,
    reason text NOT NULL,
    matures_on date,
    reader json,
    known json
);

CREATE TABLE public.monitoring_counts (
    monitor text NOT NULL,
    baseline integer NOT NULL,
    layer text NOT NULL,
    period date NOT NULL,
    segment text NOT NULL,
    rows bigint NOT NULL,
    bins json NOT NULL,
    notes json
);

CREATE TABLE public.monitoring_definitions (
    id text NOT NULL,
    rules json NOT NULL
);

CREATE TABLE public.monitoring_evaluations (
    monitor text NOT NULL,
    track text NOT NULL,
    period date NOT NULL,
    baseline integer NOT NULL,
    run integer NOT NULL,
    status text NOT NULL,
    rows bigint NOT NULL,
    failed boolean NOT NULL,
    inputs json NOT NULL,
    expected_rows double precision,
    alarm text,
    checked_on date,
    definition text,
    versions json,
    stored_at timestamp with time zone,
    judged_at timestamp with time zone,
    faults json,
    left_out json,
    undated bigint
);

CREATE TABLE public.monitoring_metrics (
    monitor text NOT NULL,
    period date NOT NULL,
    track text NOT NULL,
    segment text NOT NULL,
    feature text NOT NULL,
    metric text NOT NULL,
    baseline integer NOT NULL,
    status text NOT NULL,
    window_start date NOT NULL,
    rows bigint,
    reference_rows bigint,
    value double precision,
    band text,
    p_value double precision,
    significant boolean,
    reference_value double precision,
    low double precision,
    high double precision,
    bins integer,
    smoothing text,
    js_distance double precision,
    null_share double precision,
    since date,
    detail json,
    cell json,
    cell_key text DEFAULT ''::text NOT NULL,
    noise_level double precision
);

CREATE TABLE public.monitoring_outbox (
    id integer NOT NULL,
    monitor text NOT NULL,
    route text NOT NULL,
    message_id text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    subject text NOT NULL,
    text text NOT NULL,
    html text NOT NULL,
    delivered json NOT NULL,
    attempts integer NOT NULL,
    sent_at timestamp with time zone,
    error text,
    refused json,
    claimed_until timestamp with time zone
);

CREATE SEQUENCE public.monitoring_outbox_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.monitoring_outbox_id_seq OWNED BY public.monitoring_outbox.id;

CREATE TABLE public.monitoring_reference_counts (
    monitor text NOT NULL,
    baseline integer NOT NULL,
    layer text NOT NULL,
    segment text NOT NULL,
    rows bigint NOT NULL,
    bins json NOT NULL,
    notes json
);

CREATE TABLE public.monitoring_replaced_counts (
    monitor text NOT NULL,
    baseline integer NOT NULL,
    layer text NOT NULL,
    period date NOT NULL,
    segment text NOT NULL,
    replaced_at timestamp with time zone NOT NULL,
    rows bigint NOT NULL,
    bins json NOT NULL,
    notes json
);

CREATE VIEW public.monitoring_results AS
 SELECT monitoring_metrics.monitor,
    monitoring_metrics.feature,
    monitoring_metrics.metric,
    monitoring_metrics.period,
    NULLIF(monitoring_metrics.segment, ''::text) AS segment,
    monitoring_metrics.status,
    monitoring_metrics.value,
    monitoring_metrics.band,
    monitoring_metrics.p_value,
    monitoring_metrics.significant,
    monitoring_metrics.rows,
    monitoring_metrics.reference_rows,
    monitoring_metrics.baseline,
    monitoring_metrics.window_start,
    monitoring_metrics.reference_value,
    monitoring_metrics.low,
    monitoring_metrics.high,
    monitoring_metrics.bins,
    monitoring_metrics.smoothing,
    monitoring_metrics.since,
    monitoring_metrics.detail,
    monitoring_metrics.cell,
    monitoring_metrics.noise_level
   FROM public.monitoring_metrics
UNION ALL
 SELECT monitoring_metrics.monitor,
    monitoring_metrics.feature,
    'js_distance'::text AS metric,
    monitoring_metrics.period,
    NULLIF(monitoring_metrics.segment, ''::text) AS segment,
        CASE
            WHEN (monitoring_metrics.js_distance IS NULL) THEN monitoring_metrics.status
            ELSE 'ok'::text
        END AS status,
    monitoring_metrics.js_distance AS value,
    NULL::text AS band,
    NULL::double precision AS p_value,
    NULL::boolean AS significant,
    monitoring_metrics.rows,
    monitoring_metrics.reference_rows,
    monitoring_metrics.baseline,
    monitoring_metrics.window_start,
    NULL::double precision AS reference_value,
    NULL::double precision AS low,
    NULL::double precision AS high,
    NULL::integer AS bins,
    NULL::text AS smoothing,
    NULL::date AS since,
    NULL::json AS detail,
    NULL::json AS cell,
    NULL::double precision AS noise_level
   FROM public.monitoring_metrics
  WHERE (monitoring_metrics.metric = 'psi'::text)
UNION ALL
 SELECT monitoring_metrics.monitor,
    monitoring_metrics.feature,
    'null_share'::text AS metric,
    monitoring_metrics.period,
    NULLIF(monitoring_metrics.segment, ''::text) AS segment,
        CASE
            WHEN (monitoring_metrics.null_share IS NULL) THEN monitoring_metrics.status
            ELSE 'ok'::text
        END AS status,
    monitoring_metrics.null_share AS value,
    NULL::text AS band,
    NULL::double precision AS p_value,
    NULL::boolean AS significant,
    monitoring_metrics.rows,
    monitoring_metrics.reference_rows,
    monitoring_metrics.baseline,
    monitoring_metrics.window_start,
    NULL::double precision AS reference_value,
    NULL::double precision AS low,
    NULL::double precision AS high,
    NULL::integer AS bins,
    NULL::text AS smoothing,
    NULL::date AS since,
    NULL::json AS detail,
    NULL::json AS cell,
    NULL::double precision AS noise_level
   FROM public.monitoring_metrics
  WHERE (monitoring_metrics.metric = 'psi'::text);

CREATE TABLE public.monitoring_revisions (
    monitor text NOT NULL,
    track text NOT NULL,
    period date NOT NULL,
    run integer NOT NULL,
    revised_at timestamp with time zone NOT NULL,
    previous_run integer NOT NULL,
    rows_before bigint NOT NULL,
    rows_after bigint NOT NULL,
    changes json NOT NULL,
    previous json
);

CREATE TABLE public.monitoring_runs (
    id integer NOT NULL,
    monitor text NOT NULL,
    kind text NOT NULL,
    as_of date NOT NULL,
    definition text NOT NULL,
    package_version text NOT NULL,
    status text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    error text,
    heartbeat_at timestamp with time zone
);

CREATE SEQUENCE public.monitoring_runs_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.monitoring_runs_id_seq OWNED BY public.monitoring_runs.id;

CREATE TABLE public.monitoring_schema_version (
    version_num character varying(32) NOT NULL
);

CREATE TABLE public.monitoring_silences (
    id integer NOT NULL,
    monitor text NOT NULL,
    until date NOT NULL,
    who text NOT NULL,
    why text NOT NULL,
    feature text
);

CREATE SEQUENCE public.monitoring_silences_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE public.monitoring_silences_id_seq OWNED BY public.monitoring_silences.id;

CREATE TABLE public.monitoring_staging (
    run integer NOT NULL,
    part text NOT NULL,
    payload text NOT NULL
);

CREATE TABLE public.monitoring_volumes (
    monitor text NOT NULL,
    baseline integer NOT NULL,
    period date NOT NULL,
    rows bigint NOT NULL,
    closing_rows bigint NOT NULL,
    updated text
);

ALTER TABLE ONLY public.monitoring_alert_log ALTER COLUMN id SET DEFAULT nextval('public.monitoring_alert_log_id_seq'::regclass);

ALTER TABLE ONLY public.monitoring_outbox ALTER COLUMN id SET DEFAULT nextval('public.monitoring_outbox_id_seq'::regclass);

ALTER TABLE ONLY public.monitoring_runs ALTER COLUMN id SET DEFAULT nextval('public.monitoring_runs_id_seq'::regclass);

ALTER TABLE ONLY public.monitoring_silences ALTER COLUMN id SET DEFAULT nextval('public.monitoring_silences_id_seq'::regclass);

COPY public.monitoring_alert_clocks (monitor, track, period, baseline, alerts_before) FROM stdin;
loans	drift	2024-01-18	1	[]
loans	outcomes	2024-01-17	1	[]
\.

COPY public.monitoring_alert_log (id, monitor, logged_at, event, metric, feature, severity, period, who, why, alert) FROM stdin;
1	loans	2027-01-04 20:23:00.811936+00	opened	psi	pd	red	2024-01-18	\N	\N	e73e7501
2	loans	2027-01-04 20:23:00.814651+00	opened	psi	x	red	2024-01-18	\N	\N	3b54f1c2
3	loans	2027-01-04 20:23:00.815658+00	opened	calibration	pd	red	2024-01-17	\N	\N	4df4d36b
4	loans	2027-01-04 20:23:00.936736+00	silenced until 2024-01-31	\N	kind	\N	\N	ops	A known change.	\N
\.

COPY public.monitoring_alerts (monitor, metric, feature, kind, severity, whole, since, period, segments, clean, told, told_on, acknowledged_by, id, places, acknowledged_until) FROM stdin;
loans	psi	pd	drift	red	t	2024-01-18	2024-01-18	[""]	0	{"id":"e73e7501","metric":"psi","feature":"pd","kind":"drift","severity":"red","since":"2024-01-18","period":"2024-01-18","whole":true,"segments":[""],"clean":0,"places":[["","",1.0312971155586979,0],["region=north","",1.151867990470805,0],["region=south","",0.25103519539312297,0]]}	2024-01-19	\N	e73e7501	[["","",1.0312971155586979,0],["region=north","",1.151867990470805,0],["region=south","",0.25103519539312297,0]]	\N
loans	psi	x	drift	red	t	2024-01-18	2024-01-18	[""]	0	{"id":"3b54f1c2","metric":"psi","feature":"x","kind":"drift","severity":"red","since":"2024-01-18","period":"2024-01-18","whole":true,"segments":[""],"clean":0,"places":[["","",0.8878300871777858,0],["region=north","",1.0811993467534105,0],["region=south","",0.17745699067350668,0]]}	2024-01-19	\N	3b54f1c2	[["","",0.8878300871777858,0],["region=north","",1.0811993467534105,0],["region=south","",0.17745699067350668,0]]	\N
loans	calibration	pd	outcomes	red	t	2024-01-17	2024-01-17	[""]	0	{"id":"4df4d36b","metric":"calibration","feature":"pd","kind":"outcomes","severity":"red","since":"2024-01-17","period":"2024-01-17","whole":true,"segments":[""],"clean":0,"places":[["","[0, 1e-09)",1000000000.0,0],["","",0.3476783691959231,0],["region=north","[0, 1e-09)",1000000000.0,0],["region=north","",0.38636363636363646,0]]}	2024-01-19	\N	4df4d36b	[["","[0, 1e-09)",1000000000.0,0],["","",0.3476783691959231,0],["region=north","[0, 1e-09)",1000000000.0,0],["region=north","",0.38636363636363646,0]]	\N
\.

COPY public.monitoring_baselines (monitor, version, meaning, bins, created_at, created_by, reason, matures_on, reader, known) FROM stdin;
loans	1	{"period":"day","timezone":"UTC","kind":"flow","reference":{"from":"2024-01-01","to":"2024-01-14"},"features":{"x":{"binning":"quantile","closed":"left","type":"numeric","edges":[-1.0,0.0,1.0],"special":[]},"kind":{"binning":"quantile","closed":"left","type":"categorical","special":[]},"pd":{"binning":"quantile","closed":"left","type":"numeric","special":[]}},"target":{"column":"bad","event":"1","matures_after":"1 day"},"segments":["region"],"source":{"table":"loans","time":"day","database":"warehouse.db"},"score":{"column":"pd","type":"pd","order":[]}}	{"x":{"edges":[-1.0,0.0,1.0],"closed":"left","special":[],"tolerance":1e-12,"labels":["(-inf, -1)","[-1, 0)","[0, 1)","[1, inf)","(missing)"]},"kind":{"groups":[["a"],["b"],["c"]],"labels":["a","b","c","(other)","(missing)"]},"pd":{"edges":[0.0,1e-09,0.1,0.100001,0.2,0.200001,0.3,0.300001,0.4,0.400001,0.5,0.500001],"closed":"left","special":[],"tolerance":1e-12,"labels":["(-inf, 0)","[0, 1e-09)","[1e-09, 0.1)","[0.1, 0.100001)","[0.100001, 0.2)","[0.2, 0.200001)","[0.200001, 0.3)","[0.3, 0.300001)","[0.300001, 0.4)","[0.4, 0.400001)","[0.400001, 0.5)","[0.5, 0.500001)","[0.500001, inf)","(missing)"]},"(score) pd":{"edges":[0.0,1e-09,0.015151545454545445,0.03030309090909089,0.045454636363636336,0.06060618181818178,0.07575772727272723,0.09090927272727267,0.1,0.100001,0.10606081818181812,0.12121236363636356,0.136363909090909,0.15151545454545445,0.1666669999999999,0.18181854545454545,0.1969700909090909,0.2,0.200001,0.21212163636363635,0.2272731818181818,0.24242472727272724,0.2575762727272727,0.2727278181818181,0.28787936363636357,0.3,0.300001,0.303030909090909,0.31818245454545446,0.3333339999999999,0.34848554545454535,0.3636370909090908,0.37878863636363636,0.3939401818181818,0.4,0.400001,0.40909172727272725,0.4242432727272727,0.43939481818181814,0.4545463636363636,0.469697909090909,0.4848494545454545,0.5,0.500001,0.5151525454545455,0.5303040909090909,0.5454556363636364,0.5606071818181818,0.5757587272727273,0.5909102727272727,0.6060618181818181,0.6212133636363636,0.636364909090909,0.6515164545454545,0.6666679999999999,0.6818195454545454,0.6969710909090908,0.7121226363636363,0.7272741818181817,0.7424257272727272,0.7575772727272726,0.772728818181818,0.7878803636363635,0.8030319090909089,0.8181834545454544,0.8333349999999998,0.8484865454545453,0.8636380909090909,0.8787896363636364,0.8939411818181818,0.9090927272727273,0.9242442727272727,0.9393958181818182,0.9545473636363636,0.9696989090909091,0.9848504545454545,1.0000000000000002],"closed":"left","special":[],"tolerance":0.0,"labels":["(-inf, 0)","[0, 1e-09)","[1e-09, 0.0151515)","[0.0151515, 0.0303031)","[0.0303031, 0.0454546)","[0.0454546, 0.0606062)","[0.0606062, 0.0757577)","[0.0757577, 0.0909093)","[0.0909093, 0.1)","[0.1, 0.100001)","[0.100001, 0.106061)","[0.106061, 0.121212)","[0.121212, 0.136364)","[0.136364, 0.151515)","[0.151515, 0.166667)","[0.166667, 0.181819)","[0.181819, 0.19697)","[0.19697, 0.2)","[0.2, 0.200001)","[0.200001, 0.212122)","[0.212122, 0.227273)","[0.227273, 0.242425)","[0.242425, 0.257576)","[0.257576, 0.272728)","[0.272728, 0.287879)","[0.287879, 0.3)","[0.3, 0.300001)","[0.300001, 0.303031)","[0.303031, 0.318182)","[0.318182, 0.333334)","[0.333334, 0.348486)","[0.348486, 0.363637)","[0.363637, 0.378789)","[0.378789, 0.39394)","[0.39394, 0.4)","[0.4, 0.400001)","[0.400001, 0.409092)","[0.409092, 0.424243)","[0.424243, 0.439395)","[0.439395, 0.454546)","[0.454546, 0.469698)","[0.469698, 0.484849)","[0.484849, 0.5)","[0.5, 0.500001)","[0.500001, 0.515153)","[0.515153, 0.530304)","[0.530304, 0.545456)","[0.545456, 0.560607)","[0.560607, 0.575759)","[0.575759, 0.59091)","[0.59091, 0.606062)","[0.606062, 0.621213)","[0.621213, 0.636365)","[0.636365, 0.651516)","[0.651516, 0.666668)","[0.666668, 0.68182)","[0.68182, 0.696971)","[0.696971, 0.712123)","[0.712123, 0.727274)","[0.727274, 0.742426)","[0.742426, 0.757577)","[0.757577, 0.772729)","[0.772729, 0.78788)","[0.78788, 0.803032)","[0.803032, 0.818183)","[0.818183, 0.833335)","[0.833335, 0.848487)","[0.848487, 0.863638)","[0.863638, 0.87879)","[0.87879, 0.893941)","[0.893941, 0.909093)","[0.909093, 0.924244)","[0.924244, 0.939396)","[0.939396, 0.954547)","[0.954547, 0.969699)","[0.969699, 0.98485)","[0.98485, 1)","[1, inf)","(missing)"]}}	2027-01-04 20:22:59.541979+00	monitoring	First run.	2024-01-16	{}	{"x":{"edges":[-4.0,4.0],"closed":"left","special":[],"tolerance":1e-12,"labels":["(-inf, -4)","[-4, 4)","[4, inf)","(missing)"]},"pd":{"edges":[-1e-09,0.7],"closed":"left","special":[],"tolerance":1e-12,"labels":["(-inf, -1e-09)","[-1e-09, 0.7)","[0.7, inf)","(missing)"]},"the segments of region":{"groups":[["north"],["south"]],"labels":["north","south","(other)","(missing)"]}}
\.

COPY public.monitoring_counts (monitor, baseline, layer, period, segment, rows, bins, notes) FROM stdin;
loans	1	rows	2023-11-15		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-11-16		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-11-17		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-11-18		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-11-19		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-11-20		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-11-21		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-11-22		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-11-23		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-11-24		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-11-25		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-11-26		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-11-27		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-11-28		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-11-29		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-11-30		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-01		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-02		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-03		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-04		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-05		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-06		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-07		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-08		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-09		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-10		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-11		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-12		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-13		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-14		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-15		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-16		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-17		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-18		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-19		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-20		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-21		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-22		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-23		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-24		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-25		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-26		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-27		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-28		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-29		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-30		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2023-12-31		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2024-01-01		400	{"x":[53,155,134,58,0],"kind":[203,116,81,0,0],"pd":[0,23,0,100,0,174,0,86,0,15,0,2,0,0]}	\N
loans	1	rows	2024-01-01	region=north	198	{"x":[24,68,75,31,0],"kind":[96,64,38,0,0],"pd":[0,7,0,52,0,81,0,47,0,9,0,2,0,0]}	\N
loans	1	rows	2024-01-01	region=south	202	{"x":[29,87,59,27,0],"kind":[107,52,43,0,0],"pd":[0,16,0,48,0,93,0,39,0,6,0,0,0,0]}	\N
loans	1	rows	2024-01-02		400	{"x":[57,133,134,76,0],"kind":[194,121,85,0,0],"pd":[0,27,0,94,0,150,0,101,0,27,0,1,0,0]}	\N
loans	1	rows	2024-01-02	region=north	190	{"x":[30,48,74,38,0],"kind":[92,58,40,0,0],"pd":[0,16,0,36,0,73,0,52,0,12,0,1,0,0]}	\N
loans	1	rows	2024-01-02	region=south	210	{"x":[27,85,60,38,0],"kind":[102,63,45,0,0],"pd":[0,11,0,58,0,77,0,49,0,15,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-10-23		0	{}	\N
loans	1	rows	2024-01-03		400	{"x":[58,128,135,79,0],"kind":[200,121,79,0,0],"pd":[0,24,0,96,0,142,0,106,0,28,0,4,0,0]}	\N
loans	1	rows	2024-01-03	region=north	196	{"x":[28,58,70,40,0],"kind":[107,51,38,0,0],"pd":[0,14,0,42,0,67,0,55,0,15,0,3,0,0]}	\N
loans	1	rows	2024-01-03	region=south	204	{"x":[30,70,65,39,0],"kind":[93,70,41,0,0],"pd":[0,10,0,54,0,75,0,51,0,13,0,1,0,0]}	\N
loans	1	rows	2024-01-04		400	{"x":[68,124,131,77,0],"kind":[200,119,81,0,0],"pd":[0,32,0,99,0,134,0,105,0,29,0,1,0,0]}	\N
loans	1	rows	2024-01-04	region=north	170	{"x":[29,56,53,32,0],"kind":[80,54,36,0,0],"pd":[0,13,0,50,0,53,0,46,0,8,0,0,0,0]}	\N
loans	1	rows	2024-01-04	region=south	230	{"x":[39,68,78,45,0],"kind":[120,65,45,0,0],"pd":[0,19,0,49,0,81,0,59,0,21,0,1,0,0]}	\N
loans	1	rows	2024-01-05		400	{"x":[75,132,138,55,0],"kind":[194,117,89,0,0],"pd":[0,30,0,109,0,138,0,94,0,28,0,1,0,0]}	\N
loans	1	rows	2024-01-05	region=north	197	{"x":[36,66,64,31,0],"kind":[99,58,40,0,0],"pd":[0,15,0,48,0,70,0,45,0,18,0,1,0,0]}	\N
loans	1	rows	2024-01-05	region=south	203	{"x":[39,66,74,24,0],"kind":[95,59,49,0,0],"pd":[0,15,0,61,0,68,0,49,0,10,0,0,0,0]}	\N
loans	1	rows	2024-01-06		400	{"x":[72,123,140,65,0],"kind":[190,121,89,0,0],"pd":[0,34,0,91,0,144,0,106,0,22,0,3,0,0]}	\N
loans	1	rows	2024-01-06	region=north	218	{"x":[34,74,78,32,0],"kind":[104,64,50,0,0],"pd":[0,15,0,51,0,86,0,55,0,9,0,2,0,0]}	\N
loans	1	rows	2024-01-06	region=south	182	{"x":[38,49,62,33,0],"kind":[86,57,39,0,0],"pd":[0,19,0,40,0,58,0,51,0,13,0,1,0,0]}	\N
loans	1	rows	2024-01-07		400	{"x":[59,134,150,57,0],"kind":[202,135,63,0,0],"pd":[0,24,0,83,0,162,0,111,0,19,0,1,0,0]}	\N
loans	1	rows	2024-01-07	region=north	198	{"x":[27,64,80,27,0],"kind":[88,72,38,0,0],"pd":[0,12,0,39,0,79,0,59,0,8,0,1,0,0]}	\N
loans	1	rows	2024-01-07	region=south	202	{"x":[32,70,70,30,0],"kind":[114,63,25,0,0],"pd":[0,12,0,44,0,83,0,52,0,11,0,0,0,0]}	\N
loans	1	rows	2024-01-08		400	{"x":[61,145,131,63,0],"kind":[196,116,88,0,0],"pd":[0,22,0,107,0,152,0,102,0,14,0,3,0,0]}	\N
loans	1	rows	2024-01-08	region=north	200	{"x":[32,73,68,27,0],"kind":[100,47,53,0,0],"pd":[0,11,0,57,0,77,0,49,0,5,0,1,0,0]}	\N
loans	1	rows	2024-01-08	region=south	200	{"x":[29,72,63,36,0],"kind":[96,69,35,0,0],"pd":[0,11,0,50,0,75,0,53,0,9,0,2,0,0]}	\N
loans	1	rows	2024-01-09		400	{"x":[70,121,128,81,0],"kind":[197,126,77,0,0],"pd":[0,32,0,90,0,136,0,108,0,31,0,3,0,0]}	\N
loans	1	rows	2024-01-09	region=north	193	{"x":[35,60,61,37,0],"kind":[95,62,36,0,0],"pd":[0,14,0,46,0,67,0,53,0,12,0,1,0,0]}	\N
loans	1	rows	2024-01-09	region=south	207	{"x":[35,61,67,44,0],"kind":[102,64,41,0,0],"pd":[0,18,0,44,0,69,0,55,0,19,0,2,0,0]}	\N
loans	1	rows	2024-01-10		400	{"x":[61,141,140,58,0],"kind":[201,111,88,0,0],"pd":[0,22,0,108,0,155,0,89,0,22,0,3,1,0]}	\N
loans	1	rows	2024-01-10	region=north	195	{"x":[31,69,67,28,0],"kind":[95,57,43,0,0],"pd":[0,14,0,55,0,67,0,47,0,10,0,2,0,0]}	\N
loans	1	rows	2024-01-10	region=south	205	{"x":[30,72,73,30,0],"kind":[106,54,45,0,0],"pd":[0,8,0,53,0,88,0,42,0,12,0,1,1,0]}	\N
loans	1	rows	2024-01-11		400	{"x":[67,148,124,61,0],"kind":[187,125,88,0,0],"pd":[0,31,0,91,0,156,0,99,0,22,0,1,0,0]}	\N
loans	1	rows	2024-01-11	region=north	204	{"x":[34,73,65,32,0],"kind":[91,64,49,0,0],"pd":[0,13,0,52,0,73,0,55,0,11,0,0,0,0]}	\N
loans	1	rows	2024-01-11	region=south	196	{"x":[33,75,59,29,0],"kind":[96,61,39,0,0],"pd":[0,18,0,39,0,83,0,44,0,11,0,1,0,0]}	\N
loans	1	rows	2024-01-12		400	{"x":[69,125,132,74,0],"kind":[197,120,83,0,0],"pd":[0,27,0,87,0,149,0,105,0,29,0,3,0,0]}	\N
loans	1	rows	2024-01-12	region=north	206	{"x":[37,66,74,29,0],"kind":[109,56,41,0,0],"pd":[0,14,0,47,0,79,0,55,0,10,0,1,0,0]}	\N
loans	1	rows	2024-01-12	region=south	194	{"x":[32,59,58,45,0],"kind":[88,64,42,0,0],"pd":[0,13,0,40,0,70,0,50,0,19,0,2,0,0]}	\N
loans	1	rows	2024-01-13		400	{"x":[67,144,134,55,0],"kind":[203,119,78,0,0],"pd":[0,27,0,100,0,166,0,85,0,19,0,3,0,0]}	\N
loans	1	rows	2024-01-13	region=north	201	{"x":[33,70,75,23,0],"kind":[98,60,43,0,0],"pd":[0,14,0,48,0,89,0,37,0,12,0,1,0,0]}	\N
loans	1	rows	2024-01-13	region=south	199	{"x":[34,74,59,32,0],"kind":[105,59,35,0,0],"pd":[0,13,0,52,0,77,0,48,0,7,0,2,0,0]}	\N
loans	1	rows	2024-01-14		400	{"x":[56,136,143,65,0],"kind":[189,132,79,0,0],"pd":[0,20,0,92,0,155,0,105,0,23,0,5,0,0]}	\N
loans	1	rows	2024-01-14	region=north	199	{"x":[30,71,68,30,0],"kind":[101,57,41,0,0],"pd":[0,10,0,47,0,81,0,47,0,12,0,2,0,0]}	\N
loans	1	rows	2024-01-14	region=south	201	{"x":[26,65,75,35,0],"kind":[88,75,38,0,0],"pd":[0,10,0,45,0,74,0,58,0,11,0,3,0,0]}	\N
loans	1	rows	2024-01-15		400	{"x":[61,130,146,63,0],"kind":[197,120,83,0,0],"pd":[0,30,0,83,0,169,0,97,0,16,0,5,0,0]}	\N
loans	1	rows	2024-01-15	region=north	199	{"x":[30,61,79,29,0],"kind":[93,69,37,0,0],"pd":[0,15,0,42,0,83,0,47,0,9,0,3,0,0]}	\N
loans	1	rows	2024-01-15	region=south	201	{"x":[31,69,67,34,0],"kind":[104,51,46,0,0],"pd":[0,15,0,41,0,86,0,50,0,7,0,2,0,0]}	\N
loans	1	rows	2024-01-16		400	{"x":[59,126,139,76,0],"kind":[208,116,76,0,0],"pd":[0,29,0,86,0,147,0,111,0,25,0,2,0,0]}	\N
loans	1	rows	2024-01-16	region=north	215	{"x":[34,74,67,40,0],"kind":[114,62,39,0,0],"pd":[0,18,0,49,0,71,0,64,0,13,0,0,0,0]}	\N
loans	1	rows	2024-01-16	region=south	185	{"x":[25,52,72,36,0],"kind":[94,54,37,0,0],"pd":[0,11,0,37,0,76,0,47,0,12,0,2,0,0]}	\N
loans	1	rows	2023-11-14		0	{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-11-15		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-11-16		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-11-17		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-11-18		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-11-19		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-11-20		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-11-21		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-11-22		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-11-23		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-11-24		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-11-25		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-11-26		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-11-27		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-11-28		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-11-29		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-11-30		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-01		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-02		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-03		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-04		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-05		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-06		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-07		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-08		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-09		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-10		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-11		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-12		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-13		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-14		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-15		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-16		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-17		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-18		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-19		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-20		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-21		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-22		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-23		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-24		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-25		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-26		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-27		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-28		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-29		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-30		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-12-31		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2024-01-01		400	{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[198,202,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2024-01-02		400	{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[190,210,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2024-01-03		400	{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[196,204,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2024-01-04		400	{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[170,230,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2024-01-05		400	{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[197,203,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2024-01-06		400	{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[218,182,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2024-01-07		400	{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[198,202,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2024-01-08		400	{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[200,200,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2024-01-09		400	{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[193,207,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2024-01-10		400	{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[195,205,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2024-01-11		400	{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[204,196,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2024-01-12		400	{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[206,194,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2024-01-13		400	{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[201,199,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2024-01-14		400	{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[199,201,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2024-01-15		400	{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[199,201,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2024-01-16		400	{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[215,185,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2023-11-14		0	{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	rows	2024-01-17		440	{"x":[68,155,143,74,0],"kind":[212,132,96,0,0],"pd":[0,28,0,119,0,155,0,102,0,32,0,4,0,0]}	\N
loans	1	rows	2024-01-17	region=north	226	{"x":[37,85,67,37,0],"kind":[113,69,44,0,0],"pd":[0,18,0,62,0,78,0,53,0,12,0,3,0,0]}	\N
loans	1	rows	2024-01-17	region=south	214	{"x":[31,70,76,37,0],"kind":[99,63,52,0,0],"pd":[0,10,0,57,0,77,0,49,0,20,0,1,0,0]}	\N
loans	1	rows	2024-01-18		400	{"x":[13,46,125,216,0],"kind":[182,137,81,0,0],"pd":[0,4,0,25,0,75,0,166,0,98,0,27,5,0]}	\N
loans	1	rows	2024-01-18	region=north	207	{"x":[6,18,65,118,0],"kind":[82,79,46,0,0],"pd":[0,2,0,11,0,35,0,91,0,51,0,13,4,0]}	\N
loans	1	rows	2024-01-18	region=south	193	{"x":[7,28,60,98,0],"kind":[100,58,35,0,0],"pd":[0,2,0,14,0,40,0,75,0,47,0,14,1,0]}	\N
loans	1	known_values: rows	2024-01-17		440	{"x":[0,440,0,0],"pd":[0,440,0,0],"the segments of region":[226,214,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	known_values: rows	2024-01-18		400	{"x":[0,398,2,0],"pd":[0,400,0,0],"the segments of region":[207,193,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	events	2024-01-17		119	{"x":[5,31,40,43,0],"kind":[52,36,31,0,0],"pd":[0,1,0,16,0,36,0,41,0,22,0,3,0,0]}	\N
loans	1	non_events	2024-01-17		321	{"x":[63,124,103,31,0],"kind":[160,96,65,0,0],"pd":[0,27,0,103,0,119,0,61,0,10,0,1,0,0]}	\N
loans	1	unknown	2024-01-17		0	{}	\N
loans	1	events	2024-01-17	region=north	61	{"x":[3,20,17,21,0],"kind":[28,16,17,0,0],"pd":[0,1,0,11,0,15,0,25,0,7,0,2,0,0]}	\N
loans	1	non_events	2024-01-17	region=north	165	{"x":[34,65,50,16,0],"kind":[85,53,27,0,0],"pd":[0,17,0,51,0,63,0,28,0,5,0,1,0,0]}	\N
loans	1	unknown	2024-01-17	region=north	0	{}	\N
loans	1	events	2024-01-17	region=south	58	{"x":[2,11,23,22,0],"kind":[24,20,14,0,0],"pd":[0,0,0,5,0,21,0,16,0,15,0,1,0,0]}	\N
loans	1	non_events	2024-01-17	region=south	156	{"x":[29,59,53,15,0],"kind":[75,43,38,0,0],"pd":[0,10,0,52,0,56,0,33,0,5,0,0,0,0]}	\N
loans	1	unknown	2024-01-17	region=south	0	{}	\N
loans	1	score_bins: events	2024-01-17		119	{"pd":[0,1,0,0,0,0,0,0,0,16,0,0,0,0,0,0,0,0,36,0,0,0,0,0,0,0,41,0,0,0,0,0,0,0,0,22,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-17		321	{"pd":[0,27,0,0,0,0,0,0,0,103,0,0,0,0,0,0,0,0,119,0,0,0,0,0,0,0,61,0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-17		0	{}	\N
loans	1	score_bins: events	2024-01-17	region=north	61	{"pd":[0,1,0,0,0,0,0,0,0,11,0,0,0,0,0,0,0,0,15,0,0,0,0,0,0,0,25,0,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-17	region=north	165	{"pd":[0,17,0,0,0,0,0,0,0,51,0,0,0,0,0,0,0,0,63,0,0,0,0,0,0,0,28,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-17	region=north	0	{}	\N
loans	1	score_bins: events	2024-01-17	region=south	58	{"pd":[0,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,21,0,0,0,0,0,0,0,16,0,0,0,0,0,0,0,0,15,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-17	region=south	156	{"pd":[0,10,0,0,0,0,0,0,0,52,0,0,0,0,0,0,0,0,56,0,0,0,0,0,0,0,33,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-17	region=south	0	{}	\N
loans	1	score_bins: events	2023-10-17		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-10-17		0	{}	\N
loans	1	score_bins: unknown	2023-10-17		0	{}	\N
loans	1	score_bins: events	2023-10-18		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-10-18		0	{}	\N
loans	1	score_bins: unknown	2023-10-18		0	{}	\N
loans	1	pd_by_grade: events	2023-10-23		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: events	2023-10-19		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-10-19		0	{}	\N
loans	1	score_bins: unknown	2023-10-19		0	{}	\N
loans	1	score_bins: events	2023-10-20		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-10-20		0	{}	\N
loans	1	score_bins: unknown	2023-10-20		0	{}	\N
loans	1	score_bins: events	2023-10-21		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-10-21		0	{}	\N
loans	1	score_bins: unknown	2023-10-21		0	{}	\N
loans	1	score_bins: events	2023-10-22		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-10-22		0	{}	\N
loans	1	score_bins: unknown	2023-10-22		0	{}	\N
loans	1	score_bins: events	2023-10-23		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-10-23		0	{}	\N
loans	1	score_bins: unknown	2023-10-23		0	{}	\N
loans	1	score_bins: events	2023-10-24		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-10-24		0	{}	\N
loans	1	score_bins: unknown	2023-10-24		0	{}	\N
loans	1	score_bins: events	2023-10-25		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-10-25		0	{}	\N
loans	1	score_bins: unknown	2023-10-25		0	{}	\N
loans	1	score_bins: events	2023-10-26		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-10-26		0	{}	\N
loans	1	score_bins: unknown	2023-10-26		0	{}	\N
loans	1	score_bins: events	2023-10-27		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-10-27		0	{}	\N
loans	1	score_bins: unknown	2023-10-27		0	{}	\N
loans	1	score_bins: events	2023-10-28		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-10-28		0	{}	\N
loans	1	score_bins: unknown	2023-10-28		0	{}	\N
loans	1	score_bins: events	2023-10-29		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-10-29		0	{}	\N
loans	1	score_bins: unknown	2023-10-29		0	{}	\N
loans	1	score_bins: events	2023-10-30		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-10-30		0	{}	\N
loans	1	score_bins: unknown	2023-10-30		0	{}	\N
loans	1	score_bins: events	2023-10-31		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-10-31		0	{}	\N
loans	1	score_bins: unknown	2023-10-31		0	{}	\N
loans	1	score_bins: events	2023-11-01		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-01		0	{}	\N
loans	1	score_bins: unknown	2023-11-01		0	{}	\N
loans	1	score_bins: events	2023-11-02		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-02		0	{}	\N
loans	1	score_bins: unknown	2023-11-02		0	{}	\N
loans	1	score_bins: events	2023-11-03		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-03		0	{}	\N
loans	1	score_bins: unknown	2023-11-03		0	{}	\N
loans	1	score_bins: events	2023-11-04		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-04		0	{}	\N
loans	1	score_bins: unknown	2023-11-04		0	{}	\N
loans	1	score_bins: events	2023-11-05		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-05		0	{}	\N
loans	1	score_bins: unknown	2023-11-05		0	{}	\N
loans	1	score_bins: events	2023-11-06		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-06		0	{}	\N
loans	1	score_bins: unknown	2023-11-06		0	{}	\N
loans	1	score_bins: events	2023-11-07		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-07		0	{}	\N
loans	1	score_bins: unknown	2023-11-07		0	{}	\N
loans	1	score_bins: events	2023-11-08		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-08		0	{}	\N
loans	1	score_bins: unknown	2023-11-08		0	{}	\N
loans	1	score_bins: events	2023-11-09		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-09		0	{}	\N
loans	1	score_bins: unknown	2023-11-09		0	{}	\N
loans	1	score_bins: events	2023-11-10		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-10		0	{}	\N
loans	1	score_bins: unknown	2023-11-10		0	{}	\N
loans	1	score_bins: events	2023-11-11		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-11		0	{}	\N
loans	1	score_bins: unknown	2023-11-11		0	{}	\N
loans	1	score_bins: events	2023-11-12		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-12		0	{}	\N
loans	1	score_bins: unknown	2023-11-12		0	{}	\N
loans	1	score_bins: events	2023-11-13		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-13		0	{}	\N
loans	1	score_bins: unknown	2023-11-13		0	{}	\N
loans	1	score_bins: events	2023-11-14		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-14		0	{}	\N
loans	1	score_bins: unknown	2023-11-14		0	{}	\N
loans	1	score_bins: events	2023-11-15		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-15		0	{}	\N
loans	1	score_bins: unknown	2023-11-15		0	{}	\N
loans	1	score_bins: events	2023-11-16		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-16		0	{}	\N
loans	1	score_bins: unknown	2023-11-16		0	{}	\N
loans	1	score_bins: events	2023-11-17		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-17		0	{}	\N
loans	1	score_bins: unknown	2023-11-17		0	{}	\N
loans	1	score_bins: events	2023-11-18		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-18		0	{}	\N
loans	1	score_bins: unknown	2023-11-18		0	{}	\N
loans	1	score_bins: events	2023-11-19		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-19		0	{}	\N
loans	1	score_bins: unknown	2023-11-19		0	{}	\N
loans	1	score_bins: events	2023-11-20		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-20		0	{}	\N
loans	1	score_bins: unknown	2023-11-20		0	{}	\N
loans	1	score_bins: events	2023-11-21		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-21		0	{}	\N
loans	1	score_bins: unknown	2023-11-21		0	{}	\N
loans	1	score_bins: events	2023-11-22		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-22		0	{}	\N
loans	1	score_bins: unknown	2023-11-22		0	{}	\N
loans	1	score_bins: events	2023-11-23		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-23		0	{}	\N
loans	1	score_bins: unknown	2023-11-23		0	{}	\N
loans	1	score_bins: events	2023-11-24		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-24		0	{}	\N
loans	1	score_bins: unknown	2023-11-24		0	{}	\N
loans	1	score_bins: events	2023-11-25		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-25		0	{}	\N
loans	1	score_bins: unknown	2023-11-25		0	{}	\N
loans	1	score_bins: events	2023-11-26		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-26		0	{}	\N
loans	1	score_bins: unknown	2023-11-26		0	{}	\N
loans	1	score_bins: events	2023-11-27		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-27		0	{}	\N
loans	1	score_bins: unknown	2023-11-27		0	{}	\N
loans	1	score_bins: events	2023-11-28		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-28		0	{}	\N
loans	1	score_bins: unknown	2023-11-28		0	{}	\N
loans	1	score_bins: events	2023-11-29		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-29		0	{}	\N
loans	1	score_bins: unknown	2023-11-29		0	{}	\N
loans	1	score_bins: events	2023-11-30		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-11-30		0	{}	\N
loans	1	score_bins: unknown	2023-11-30		0	{}	\N
loans	1	score_bins: events	2023-12-01		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-01		0	{}	\N
loans	1	score_bins: unknown	2023-12-01		0	{}	\N
loans	1	score_bins: events	2023-12-02		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-02		0	{}	\N
loans	1	score_bins: unknown	2023-12-02		0	{}	\N
loans	1	score_bins: events	2023-12-03		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-03		0	{}	\N
loans	1	score_bins: unknown	2023-12-03		0	{}	\N
loans	1	score_bins: events	2023-12-04		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-04		0	{}	\N
loans	1	score_bins: unknown	2023-12-04		0	{}	\N
loans	1	score_bins: events	2023-12-05		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-05		0	{}	\N
loans	1	score_bins: unknown	2023-12-05		0	{}	\N
loans	1	score_bins: events	2023-12-06		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-06		0	{}	\N
loans	1	score_bins: unknown	2023-12-06		0	{}	\N
loans	1	score_bins: events	2023-12-07		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-07		0	{}	\N
loans	1	score_bins: unknown	2023-12-07		0	{}	\N
loans	1	score_bins: events	2023-12-08		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-08		0	{}	\N
loans	1	score_bins: unknown	2023-12-08		0	{}	\N
loans	1	score_bins: events	2023-12-09		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-09		0	{}	\N
loans	1	score_bins: unknown	2023-12-09		0	{}	\N
loans	1	score_bins: events	2023-12-10		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-10		0	{}	\N
loans	1	score_bins: unknown	2023-12-10		0	{}	\N
loans	1	score_bins: events	2023-12-11		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-11		0	{}	\N
loans	1	score_bins: unknown	2023-12-11		0	{}	\N
loans	1	score_bins: events	2023-12-12		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-12		0	{}	\N
loans	1	score_bins: unknown	2023-12-12		0	{}	\N
loans	1	score_bins: events	2023-12-13		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-13		0	{}	\N
loans	1	score_bins: unknown	2023-12-13		0	{}	\N
loans	1	score_bins: events	2023-12-14		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-14		0	{}	\N
loans	1	score_bins: unknown	2023-12-14		0	{}	\N
loans	1	score_bins: events	2023-12-15		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-15		0	{}	\N
loans	1	score_bins: unknown	2023-12-15		0	{}	\N
loans	1	score_bins: events	2023-12-16		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-16		0	{}	\N
loans	1	score_bins: unknown	2023-12-16		0	{}	\N
loans	1	score_bins: events	2023-12-17		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-17		0	{}	\N
loans	1	score_bins: unknown	2023-12-17		0	{}	\N
loans	1	score_bins: events	2023-12-18		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-18		0	{}	\N
loans	1	score_bins: unknown	2023-12-18		0	{}	\N
loans	1	score_bins: events	2023-12-19		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-19		0	{}	\N
loans	1	score_bins: unknown	2023-12-19		0	{}	\N
loans	1	score_bins: events	2023-12-20		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-20		0	{}	\N
loans	1	score_bins: unknown	2023-12-20		0	{}	\N
loans	1	score_bins: events	2023-12-21		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-21		0	{}	\N
loans	1	score_bins: unknown	2023-12-21		0	{}	\N
loans	1	score_bins: events	2023-12-22		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-22		0	{}	\N
loans	1	score_bins: unknown	2023-12-22		0	{}	\N
loans	1	score_bins: events	2023-12-23		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-23		0	{}	\N
loans	1	score_bins: unknown	2023-12-23		0	{}	\N
loans	1	score_bins: events	2023-12-24		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-24		0	{}	\N
loans	1	score_bins: unknown	2023-12-24		0	{}	\N
loans	1	score_bins: events	2023-12-25		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-25		0	{}	\N
loans	1	score_bins: unknown	2023-12-25		0	{}	\N
loans	1	score_bins: events	2023-12-26		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-26		0	{}	\N
loans	1	score_bins: unknown	2023-12-26		0	{}	\N
loans	1	score_bins: events	2023-12-27		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-27		0	{}	\N
loans	1	score_bins: unknown	2023-12-27		0	{}	\N
loans	1	score_bins: events	2023-12-28		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-28		0	{}	\N
loans	1	score_bins: unknown	2023-12-28		0	{}	\N
loans	1	score_bins: events	2023-12-29		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-29		0	{}	\N
loans	1	score_bins: unknown	2023-12-29		0	{}	\N
loans	1	score_bins: events	2023-12-30		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-30		0	{}	\N
loans	1	score_bins: unknown	2023-12-30		0	{}	\N
loans	1	score_bins: events	2023-12-31		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2023-12-31		0	{}	\N
loans	1	score_bins: unknown	2023-12-31		0	{}	\N
loans	1	score_bins: events	2024-01-01		99	{"pd":[0,1,0,0,0,0,0,0,0,17,0,0,0,0,0,0,0,0,39,0,0,0,0,0,0,0,34,0,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-01		301	{"pd":[0,22,0,0,0,0,0,0,0,83,0,0,0,0,0,0,0,0,135,0,0,0,0,0,0,0,52,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-01		0	{}	\N
loans	1	score_bins: events	2024-01-01	region=north	60	{"pd":[0,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,0,21,0,0,0,0,0,0,0,21,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-01	region=north	138	{"pd":[0,7,0,0,0,0,0,0,0,39,0,0,0,0,0,0,0,0,60,0,0,0,0,0,0,0,26,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-01	region=north	0	{}	\N
loans	1	score_bins: events	2024-01-01	region=south	39	{"pd":[0,1,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-01	region=south	163	{"pd":[0,15,0,0,0,0,0,0,0,44,0,0,0,0,0,0,0,0,75,0,0,0,0,0,0,0,26,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-01	region=south	0	{}	\N
loans	1	score_bins: events	2024-01-02		92	{"pd":[0,1,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,0,29,0,0,0,0,0,0,0,42,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-02		308	{"pd":[0,26,0,0,0,0,0,0,0,87,0,0,0,0,0,0,0,0,121,0,0,0,0,0,0,0,59,0,0,0,0,0,0,0,0,14,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-02		0	{}	\N
loans	1	score_bins: events	2024-01-02	region=north	51	{"pd":[0,1,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,22,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-02	region=north	139	{"pd":[0,15,0,0,0,0,0,0,0,32,0,0,0,0,0,0,0,0,55,0,0,0,0,0,0,0,30,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-02	region=north	0	{}	\N
loans	1	score_bins: events	2024-01-02	region=south	41	{"pd":[0,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,11,0,0,0,0,0,0,0,20,0,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-02	region=south	169	{"pd":[0,11,0,0,0,0,0,0,0,55,0,0,0,0,0,0,0,0,66,0,0,0,0,0,0,0,29,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-02	region=south	0	{}	\N
loans	1	score_bins: events	2024-01-03		85	{"pd":[0,0,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,0,23,0,0,0,0,0,0,0,33,0,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-03		315	{"pd":[0,24,0,0,0,0,0,0,0,87,0,0,0,0,0,0,0,0,119,0,0,0,0,0,0,0,73,0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-03		0	{}	\N
loans	1	score_bins: events	2024-01-03	region=north	37	{"pd":[0,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,14,0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-03	region=north	159	{"pd":[0,14,0,0,0,0,0,0,0,39,0,0,0,0,0,0,0,0,58,0,0,0,0,0,0,0,41,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-03	region=north	0	{}	\N
loans	1	score_bins: events	2024-01-03	region=south	48	{"pd":[0,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,14,0,0,0,0,0,0,0,19,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-03	region=south	156	{"pd":[0,10,0,0,0,0,0,0,0,48,0,0,0,0,0,0,0,0,61,0,0,0,0,0,0,0,32,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-03	region=south	0	{}	\N
loans	1	score_bins: events	2024-01-04		90	{"pd":[0,2,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,0,22,0,0,0,0,0,0,0,44,0,0,0,0,0,0,0,0,11,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-04		310	{"pd":[0,30,0,0,0,0,0,0,0,89,0,0,0,0,0,0,0,0,112,0,0,0,0,0,0,0,61,0,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-04		0	{}	\N
loans	1	score_bins: events	2024-01-04	region=north	36	{"pd":[0,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-04	region=north	134	{"pd":[0,13,0,0,0,0,0,0,0,45,0,0,0,0,0,0,0,0,43,0,0,0,0,0,0,0,28,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-04	region=north	0	{}	\N
loans	1	score_bins: events	2024-01-04	region=south	54	{"pd":[0,2,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,12,0,0,0,0,0,0,0,26,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-04	region=south	176	{"pd":[0,17,0,0,0,0,0,0,0,44,0,0,0,0,0,0,0,0,69,0,0,0,0,0,0,0,33,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-04	region=south	0	{}	\N
loans	1	score_bins: events	2024-01-05		91	{"pd":[0,1,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,0,29,0,0,0,0,0,0,0,38,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-05		309	{"pd":[0,29,0,0,0,0,0,0,0,100,0,0,0,0,0,0,0,0,109,0,0,0,0,0,0,0,56,0,0,0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-05		0	{}	\N
loans	1	score_bins: events	2024-01-05	region=north	48	{"pd":[0,1,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,16,0,0,0,0,0,0,0,19,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-05	region=north	149	{"pd":[0,14,0,0,0,0,0,0,0,45,0,0,0,0,0,0,0,0,54,0,0,0,0,0,0,0,26,0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-05	region=north	0	{}	\N
loans	1	score_bins: events	2024-01-05	region=south	43	{"pd":[0,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,19,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-05	region=south	160	{"pd":[0,15,0,0,0,0,0,0,0,55,0,0,0,0,0,0,0,0,55,0,0,0,0,0,0,0,30,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-05	region=south	0	{}	\N
loans	1	score_bins: events	2024-01-06		105	{"pd":[0,1,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,0,31,0,0,0,0,0,0,0,51,0,0,0,0,0,0,0,0,12,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-06		295	{"pd":[0,33,0,0,0,0,0,0,0,83,0,0,0,0,0,0,0,0,113,0,0,0,0,0,0,0,55,0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-06		0	{}	\N
loans	1	score_bins: events	2024-01-06	region=north	59	{"pd":[0,1,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,20,0,0,0,0,0,0,0,27,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-06	region=north	159	{"pd":[0,14,0,0,0,0,0,0,0,47,0,0,0,0,0,0,0,0,66,0,0,0,0,0,0,0,28,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-06	region=north	0	{}	\N
loans	1	score_bins: events	2024-01-06	region=south	46	{"pd":[0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,11,0,0,0,0,0,0,0,24,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-06	region=south	136	{"pd":[0,19,0,0,0,0,0,0,0,36,0,0,0,0,0,0,0,0,47,0,0,0,0,0,0,0,27,0,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-06	region=south	0	{}	\N
loans	1	score_bins: events	2024-01-07		87	{"pd":[0,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,40,0,0,0,0,0,0,0,34,0,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-07		313	{"pd":[0,24,0,0,0,0,0,0,0,78,0,0,0,0,0,0,0,0,122,0,0,0,0,0,0,0,77,0,0,0,0,0,0,0,0,12,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-07		0	{}	\N
loans	1	score_bins: events	2024-01-07	region=north	35	{"pd":[0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,17,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-07	region=north	163	{"pd":[0,12,0,0,0,0,0,0,0,38,0,0,0,0,0,0,0,0,62,0,0,0,0,0,0,0,46,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-07	region=north	0	{}	\N
loans	1	score_bins: events	2024-01-07	region=south	52	{"pd":[0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,23,0,0,0,0,0,0,0,21,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-07	region=south	150	{"pd":[0,12,0,0,0,0,0,0,0,40,0,0,0,0,0,0,0,0,60,0,0,0,0,0,0,0,31,0,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-07	region=south	0	{}	\N
loans	1	score_bins: events	2024-01-08		87	{"pd":[0,0,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,0,29,0,0,0,0,0,0,0,38,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-08		313	{"pd":[0,22,0,0,0,0,0,0,0,98,0,0,0,0,0,0,0,0,123,0,0,0,0,0,0,0,64,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-08		0	{}	\N
loans	1	score_bins: events	2024-01-08	region=north	37	{"pd":[0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,11,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-08	region=north	163	{"pd":[0,11,0,0,0,0,0,0,0,53,0,0,0,0,0,0,0,0,66,0,0,0,0,0,0,0,31,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-08	region=north	0	{}	\N
loans	1	score_bins: events	2024-01-08	region=south	50	{"pd":[0,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,20,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-08	region=south	150	{"pd":[0,11,0,0,0,0,0,0,0,45,0,0,0,0,0,0,0,0,57,0,0,0,0,0,0,0,33,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-08	region=south	0	{}	\N
loans	1	score_bins: events	2024-01-09		91	{"pd":[0,2,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,20,0,0,0,0,0,0,0,43,0,0,0,0,0,0,0,0,17,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-09		309	{"pd":[0,30,0,0,0,0,0,0,0,84,0,0,0,0,0,0,0,0,116,0,0,0,0,0,0,0,65,0,0,0,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-09		0	{}	\N
loans	1	score_bins: events	2024-01-09	region=north	37	{"pd":[0,1,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,19,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-09	region=north	156	{"pd":[0,13,0,0,0,0,0,0,0,43,0,0,0,0,0,0,0,0,60,0,0,0,0,0,0,0,34,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-09	region=north	0	{}	\N
loans	1	score_bins: events	2024-01-09	region=south	54	{"pd":[0,1,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,24,0,0,0,0,0,0,0,0,11,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-09	region=south	153	{"pd":[0,17,0,0,0,0,0,0,0,41,0,0,0,0,0,0,0,0,56,0,0,0,0,0,0,0,31,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-09	region=south	0	{}	\N
loans	1	score_bins: events	2024-01-10		94	{"pd":[0,0,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,0,36,0,0,0,0,0,0,0,33,0,0,0,0,0,0,0,0,12,0,0,0,0,0,0,0,3,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-10		306	{"pd":[0,22,0,0,0,0,0,0,0,99,0,0,0,0,0,0,0,0,119,0,0,0,0,0,0,0,56,0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-10		0	{}	\N
loans	1	score_bins: events	2024-01-10	region=north	47	{"pd":[0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,17,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-10	region=north	148	{"pd":[0,14,0,0,0,0,0,0,0,51,0,0,0,0,0,0,0,0,49,0,0,0,0,0,0,0,30,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-10	region=north	0	{}	\N
loans	1	score_bins: events	2024-01-10	region=south	47	{"pd":[0,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,16,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-10	region=south	158	{"pd":[0,8,0,0,0,0,0,0,0,48,0,0,0,0,0,0,0,0,70,0,0,0,0,0,0,0,26,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-10	region=south	0	{}	\N
loans	1	score_bins: events	2024-01-11		87	{"pd":[0,3,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,30,0,0,0,0,0,0,0,34,0,0,0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-11		313	{"pd":[0,28,0,0,0,0,0,0,0,86,0,0,0,0,0,0,0,0,126,0,0,0,0,0,0,0,65,0,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-11		0	{}	\N
loans	1	score_bins: events	2024-01-11	region=north	37	{"pd":[0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,16,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-11	region=north	167	{"pd":[0,13,0,0,0,0,0,0,0,50,0,0,0,0,0,0,0,0,60,0,0,0,0,0,0,0,39,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-11	region=north	0	{}	\N
loans	1	score_bins: events	2024-01-11	region=south	50	{"pd":[0,3,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,17,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-11	region=south	146	{"pd":[0,15,0,0,0,0,0,0,0,36,0,0,0,0,0,0,0,0,66,0,0,0,0,0,0,0,26,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-11	region=south	0	{}	\N
loans	1	score_bins: events	2024-01-12		90	{"pd":[0,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,0,32,0,0,0,0,0,0,0,36,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-12		310	{"pd":[0,27,0,0,0,0,0,0,0,79,0,0,0,0,0,0,0,0,117,0,0,0,0,0,0,0,69,0,0,0,0,0,0,0,0,16,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-12		0	{}	\N
loans	1	score_bins: events	2024-01-12	region=north	43	{"pd":[0,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,16,0,0,0,0,0,0,0,17,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-12	region=north	163	{"pd":[0,14,0,0,0,0,0,0,0,41,0,0,0,0,0,0,0,0,63,0,0,0,0,0,0,0,38,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-12	region=north	0	{}	\N
loans	1	score_bins: events	2024-01-12	region=south	47	{"pd":[0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,16,0,0,0,0,0,0,0,19,0,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-12	region=south	147	{"pd":[0,13,0,0,0,0,0,0,0,38,0,0,0,0,0,0,0,0,54,0,0,0,0,0,0,0,31,0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-12	region=south	0	{}	\N
loans	1	score_bins: events	2024-01-13		94	{"pd":[0,1,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,0,30,0,0,0,0,0,0,0,42,0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-13		306	{"pd":[0,26,0,0,0,0,0,0,0,92,0,0,0,0,0,0,0,0,136,0,0,0,0,0,0,0,43,0,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-13		0	{}	\N
loans	1	score_bins: events	2024-01-13	region=north	45	{"pd":[0,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-13	region=north	156	{"pd":[0,14,0,0,0,0,0,0,0,45,0,0,0,0,0,0,0,0,71,0,0,0,0,0,0,0,19,0,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-13	region=north	0	{}	\N
loans	1	score_bins: events	2024-01-13	region=south	49	{"pd":[0,1,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,12,0,0,0,0,0,0,0,24,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-13	region=south	150	{"pd":[0,12,0,0,0,0,0,0,0,47,0,0,0,0,0,0,0,0,65,0,0,0,0,0,0,0,24,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-13	region=south	0	{}	\N
loans	1	score_bins: events	2024-01-14		103	{"pd":[0,1,0,0,0,0,0,0,0,11,0,0,0,0,0,0,0,0,33,0,0,0,0,0,0,0,39,0,0,0,0,0,0,0,0,15,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-14		297	{"pd":[0,19,0,0,0,0,0,0,0,81,0,0,0,0,0,0,0,0,122,0,0,0,0,0,0,0,66,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-14		0	{}	\N
loans	1	score_bins: events	2024-01-14	region=north	51	{"pd":[0,1,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,0,17,0,0,0,0,0,0,0,19,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-14	region=north	148	{"pd":[0,9,0,0,0,0,0,0,0,40,0,0,0,0,0,0,0,0,64,0,0,0,0,0,0,0,28,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-14	region=north	0	{}	\N
loans	1	score_bins: events	2024-01-14	region=south	52	{"pd":[0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,16,0,0,0,0,0,0,0,20,0,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-14	region=south	149	{"pd":[0,10,0,0,0,0,0,0,0,41,0,0,0,0,0,0,0,0,58,0,0,0,0,0,0,0,38,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-14	region=south	0	{}	\N
loans	1	score_bins: events	2024-01-15		94	{"pd":[0,4,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,32,0,0,0,0,0,0,0,40,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-15		306	{"pd":[0,26,0,0,0,0,0,0,0,77,0,0,0,0,0,0,0,0,137,0,0,0,0,0,0,0,57,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-15		0	{}	\N
loans	1	score_bins: events	2024-01-15	region=north	55	{"pd":[0,2,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,19,0,0,0,0,0,0,0,23,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-15	region=north	144	{"pd":[0,13,0,0,0,0,0,0,0,39,0,0,0,0,0,0,0,0,64,0,0,0,0,0,0,0,24,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-15	region=north	0	{}	\N
loans	1	score_bins: events	2024-01-15	region=south	39	{"pd":[0,2,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,17,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-15	region=south	162	{"pd":[0,13,0,0,0,0,0,0,0,38,0,0,0,0,0,0,0,0,73,0,0,0,0,0,0,0,33,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-15	region=south	0	{}	\N
loans	1	score_bins: events	2024-01-16		88	{"pd":[0,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,28,0,0,0,0,0,0,0,40,0,0,0,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-16		312	{"pd":[0,29,0,0,0,0,0,0,0,80,0,0,0,0,0,0,0,0,119,0,0,0,0,0,0,0,71,0,0,0,0,0,0,0,0,11,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-16		0	{}	\N
loans	1	score_bins: events	2024-01-16	region=north	45	{"pd":[0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,22,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-16	region=north	170	{"pd":[0,18,0,0,0,0,0,0,0,47,0,0,0,0,0,0,0,0,58,0,0,0,0,0,0,0,42,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-16	region=north	0	{}	\N
loans	1	score_bins: events	2024-01-16	region=south	43	{"pd":[0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,15,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	2024-01-16	region=south	142	{"pd":[0,11,0,0,0,0,0,0,0,33,0,0,0,0,0,0,0,0,61,0,0,0,0,0,0,0,29,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	2024-01-16	region=south	0	{}	\N
loans	1	pd_by_grade: events	2024-01-17		119	{"pd":[0,1,0,16,0,36,0,41,0,22,0,3,0,0,0,0,0,11900000000,0,31000000000,0,30600000000,0,12800000000,0,2000000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-17		321	{"pd":[0,27,0,103,0,119,0,61,0,10,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-17		0	{}	\N
loans	1	pd_by_grade: events	2024-01-17	region=north	61	{"pd":[0,1,0,11,0,15,0,25,0,7,0,2,0,0,0,0,0,6200000000,0,15600000000,0,15900000000,0,4800000000,0,1500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-17	region=north	165	{"pd":[0,17,0,51,0,63,0,28,0,5,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-17	region=north	0	{}	\N
loans	1	pd_by_grade: events	2024-01-17	region=south	58	{"pd":[0,0,0,5,0,21,0,16,0,15,0,1,0,0,0,0,0,5700000000,0,15400000000,0,14700000000,0,8000000000,0,500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-17	region=south	156	{"pd":[0,10,0,52,0,56,0,33,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-17	region=south	0	{}	\N
loans	1	pd_by_grade: events	2023-10-17		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-10-17		0	{}	\N
loans	1	pd_by_grade: unknown	2023-10-17		0	{}	\N
loans	1	pd_by_grade: events	2023-10-18		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-10-18		0	{}	\N
loans	1	pd_by_grade: unknown	2023-10-18		0	{}	\N
loans	1	pd_by_grade: events	2023-10-19		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-10-19		0	{}	\N
loans	1	pd_by_grade: unknown	2023-10-19		0	{}	\N
loans	1	pd_by_grade: events	2023-10-20		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-10-20		0	{}	\N
loans	1	pd_by_grade: unknown	2023-10-20		0	{}	\N
loans	1	pd_by_grade: events	2023-10-21		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-10-21		0	{}	\N
loans	1	pd_by_grade: unknown	2023-10-21		0	{}	\N
loans	1	pd_by_grade: events	2023-10-22		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-10-22		0	{}	\N
loans	1	pd_by_grade: unknown	2023-10-22		0	{}	\N
loans	1	pd_by_grade: unknown	2023-10-23		0	{}	\N
loans	1	pd_by_grade: events	2023-10-24		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-10-24		0	{}	\N
loans	1	pd_by_grade: unknown	2023-10-24		0	{}	\N
loans	1	pd_by_grade: events	2023-10-25		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-10-25		0	{}	\N
loans	1	pd_by_grade: unknown	2023-10-25		0	{}	\N
loans	1	pd_by_grade: events	2023-10-26		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-10-26		0	{}	\N
loans	1	pd_by_grade: unknown	2023-10-26		0	{}	\N
loans	1	pd_by_grade: events	2023-10-27		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-10-27		0	{}	\N
loans	1	pd_by_grade: unknown	2023-10-27		0	{}	\N
loans	1	pd_by_grade: events	2023-10-28		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-10-28		0	{}	\N
loans	1	pd_by_grade: unknown	2023-10-28		0	{}	\N
loans	1	pd_by_grade: events	2023-10-29		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-10-29		0	{}	\N
loans	1	pd_by_grade: unknown	2023-10-29		0	{}	\N
loans	1	pd_by_grade: events	2023-10-30		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-10-30		0	{}	\N
loans	1	pd_by_grade: unknown	2023-10-30		0	{}	\N
loans	1	pd_by_grade: events	2023-10-31		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-10-31		0	{}	\N
loans	1	pd_by_grade: unknown	2023-10-31		0	{}	\N
loans	1	pd_by_grade: events	2023-11-01		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-01		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-01		0	{}	\N
loans	1	pd_by_grade: events	2023-11-02		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-02		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-02		0	{}	\N
loans	1	pd_by_grade: events	2023-11-03		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-03		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-03		0	{}	\N
loans	1	pd_by_grade: events	2023-11-04		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-04		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-04		0	{}	\N
loans	1	pd_by_grade: events	2023-11-05		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-05		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-05		0	{}	\N
loans	1	pd_by_grade: events	2023-11-06		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-06		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-06		0	{}	\N
loans	1	pd_by_grade: events	2023-11-07		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-07		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-07		0	{}	\N
loans	1	pd_by_grade: events	2023-11-08		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-08		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-08		0	{}	\N
loans	1	pd_by_grade: events	2023-11-09		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-09		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-09		0	{}	\N
loans	1	pd_by_grade: events	2023-11-10		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-10		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-10		0	{}	\N
loans	1	pd_by_grade: events	2023-11-11		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-11		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-11		0	{}	\N
loans	1	pd_by_grade: events	2023-11-12		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-12		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-12		0	{}	\N
loans	1	pd_by_grade: events	2023-11-13		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-13		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-13		0	{}	\N
loans	1	pd_by_grade: events	2023-11-14		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-14		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-14		0	{}	\N
loans	1	pd_by_grade: events	2023-11-15		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-15		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-15		0	{}	\N
loans	1	pd_by_grade: events	2023-11-16		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-16		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-16		0	{}	\N
loans	1	pd_by_grade: non_events	2023-12-11		0	{}	\N
loans	1	pd_by_grade: events	2023-11-17		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-17		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-17		0	{}	\N
loans	1	pd_by_grade: events	2023-11-18		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-18		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-18		0	{}	\N
loans	1	pd_by_grade: events	2023-11-19		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-19		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-19		0	{}	\N
loans	1	pd_by_grade: events	2023-11-20		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-20		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-20		0	{}	\N
loans	1	pd_by_grade: events	2023-11-21		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-21		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-21		0	{}	\N
loans	1	pd_by_grade: events	2023-11-22		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-22		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-22		0	{}	\N
loans	1	pd_by_grade: events	2023-11-23		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-23		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-23		0	{}	\N
loans	1	pd_by_grade: events	2023-11-24		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-24		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-24		0	{}	\N
loans	1	pd_by_grade: events	2023-11-25		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-25		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-25		0	{}	\N
loans	1	pd_by_grade: events	2023-11-26		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-26		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-26		0	{}	\N
loans	1	pd_by_grade: events	2023-11-27		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-27		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-27		0	{}	\N
loans	1	pd_by_grade: events	2023-11-28		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-28		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-28		0	{}	\N
loans	1	pd_by_grade: events	2023-11-29		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-29		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-29		0	{}	\N
loans	1	pd_by_grade: events	2023-11-30		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-11-30		0	{}	\N
loans	1	pd_by_grade: unknown	2023-11-30		0	{}	\N
loans	1	pd_by_grade: events	2023-12-01		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-01		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-01		0	{}	\N
loans	1	pd_by_grade: events	2023-12-02		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-02		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-02		0	{}	\N
loans	1	pd_by_grade: events	2023-12-03		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-03		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-03		0	{}	\N
loans	1	pd_by_grade: events	2023-12-04		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-04		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-04		0	{}	\N
loans	1	pd_by_grade: events	2023-12-05		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-05		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-05		0	{}	\N
loans	1	pd_by_grade: events	2023-12-06		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-06		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-06		0	{}	\N
loans	1	pd_by_grade: events	2023-12-07		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-07		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-07		0	{}	\N
loans	1	pd_by_grade: events	2023-12-08		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-08		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-08		0	{}	\N
loans	1	pd_by_grade: events	2023-12-09		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-09		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-09		0	{}	\N
loans	1	pd_by_grade: events	2023-12-10		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-10		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-10		0	{}	\N
loans	1	pd_by_grade: events	2023-12-11		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2023-12-11		0	{}	\N
loans	1	pd_by_grade: events	2023-12-12		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-12		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-12		0	{}	\N
loans	1	pd_by_grade: events	2023-12-13		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-13		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-13		0	{}	\N
loans	1	pd_by_grade: events	2023-12-14		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-14		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-14		0	{}	\N
loans	1	pd_by_grade: events	2023-12-15		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-15		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-15		0	{}	\N
loans	1	pd_by_grade: events	2023-12-16		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-16		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-16		0	{}	\N
loans	1	pd_by_grade: events	2023-12-17		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-17		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-17		0	{}	\N
loans	1	pd_by_grade: events	2023-12-18		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-18		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-18		0	{}	\N
loans	1	pd_by_grade: events	2023-12-19		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-19		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-19		0	{}	\N
loans	1	pd_by_grade: events	2023-12-20		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-20		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-20		0	{}	\N
loans	1	pd_by_grade: events	2023-12-21		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-21		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-21		0	{}	\N
loans	1	pd_by_grade: events	2023-12-22		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-22		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-22		0	{}	\N
loans	1	pd_by_grade: events	2023-12-23		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-23		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-23		0	{}	\N
loans	1	pd_by_grade: events	2023-12-24		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-24		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-24		0	{}	\N
loans	1	pd_by_grade: events	2023-12-25		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-25		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-25		0	{}	\N
loans	1	pd_by_grade: events	2023-12-26		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-26		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-26		0	{}	\N
loans	1	pd_by_grade: events	2023-12-27		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-27		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-27		0	{}	\N
loans	1	pd_by_grade: events	2023-12-28		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-28		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-28		0	{}	\N
loans	1	pd_by_grade: events	2023-12-29		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-29		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-29		0	{}	\N
loans	1	pd_by_grade: events	2023-12-30		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-30		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-30		0	{}	\N
loans	1	pd_by_grade: events	2023-12-31		0	{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2023-12-31		0	{}	\N
loans	1	pd_by_grade: unknown	2023-12-31		0	{}	\N
loans	1	pd_by_grade: events	2024-01-01		99	{"pd":[0,1,0,17,0,39,0,34,0,7,0,1,0,0,0,0,0,10000000000,0,34800000000,0,25800000000,0,6000000000,0,1000000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-01		301	{"pd":[0,22,0,83,0,135,0,52,0,8,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-01		0	{}	\N
loans	1	pd_by_grade: events	2024-01-01	region=north	60	{"pd":[0,0,0,13,0,21,0,21,0,4,0,1,0,0,0,0,0,5200000000,0,16200000000,0,14100000000,0,3600000000,0,1000000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-01	region=north	138	{"pd":[0,7,0,39,0,60,0,26,0,5,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-01	region=north	0	{}	\N
loans	1	pd_by_grade: events	2024-01-01	region=south	39	{"pd":[0,1,0,4,0,18,0,13,0,3,0,0,0,0,0,0,0,4800000000,0,18600000000,0,11700000000,0,2400000000,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-01	region=south	163	{"pd":[0,15,0,44,0,75,0,26,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-01	region=south	0	{}	\N
loans	1	pd_by_grade: events	2024-01-02		92	{"pd":[0,1,0,7,0,29,0,42,0,13,0,0,0,0,0,0,0,9400000000,0,30000000000,0,30300000000,0,10800000000,0,500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-02		308	{"pd":[0,26,0,87,0,121,0,59,0,14,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-02		0	{}	\N
loans	1	pd_by_grade: events	2024-01-02	region=north	51	{"pd":[0,1,0,4,0,18,0,22,0,6,0,0,0,0,0,0,0,3600000000,0,14600000000,0,15600000000,0,4800000000,0,500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-02	region=north	139	{"pd":[0,15,0,32,0,55,0,30,0,6,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-02	region=north	0	{}	\N
loans	1	pd_by_grade: events	2024-01-02	region=south	41	{"pd":[0,0,0,3,0,11,0,20,0,7,0,0,0,0,0,0,0,5800000000,0,15400000000,0,14700000000,0,6000000000,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-02	region=south	169	{"pd":[0,11,0,55,0,66,0,29,0,8,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-02	region=south	0	{}	\N
loans	1	pd_by_grade: events	2024-01-03		85	{"pd":[0,0,0,9,0,23,0,33,0,18,0,2,0,0,0,0,0,9600000000,0,28400000000,0,31800000000,0,11200000000,0,2000000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-03		315	{"pd":[0,24,0,87,0,119,0,73,0,10,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-03		0	{}	\N
loans	1	pd_by_grade: events	2024-01-03	region=north	37	{"pd":[0,0,0,3,0,9,0,14,0,10,0,1,0,0,0,0,0,4200000000,0,13400000000,0,16500000000,0,6000000000,0,1500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-03	region=north	159	{"pd":[0,14,0,39,0,58,0,41,0,5,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-03	region=north	0	{}	\N
loans	1	pd_by_grade: events	2024-01-03	region=south	48	{"pd":[0,0,0,6,0,14,0,19,0,8,0,1,0,0,0,0,0,5400000000,0,15000000000,0,15300000000,0,5200000000,0,500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-03	region=south	156	{"pd":[0,10,0,48,0,61,0,32,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-03	region=south	0	{}	\N
loans	1	pd_by_grade: events	2024-01-04		90	{"pd":[0,2,0,10,0,22,0,44,0,11,0,1,0,0,0,0,0,9900000000,0,26800000000,0,31500000000,0,11600000000,0,500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-04		310	{"pd":[0,30,0,89,0,112,0,61,0,18,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-04		0	{}	\N
loans	1	pd_by_grade: events	2024-01-04	region=north	36	{"pd":[0,0,0,5,0,10,0,18,0,3,0,0,0,0,0,0,0,5000000000,0,10600000000,0,13800000000,0,3200000000,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-04	region=north	134	{"pd":[0,13,0,45,0,43,0,28,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-04	region=north	0	{}	\N
loans	1	pd_by_grade: events	2024-01-04	region=south	54	{"pd":[0,2,0,5,0,12,0,26,0,8,0,1,0,0,0,0,0,4900000000,0,16200000000,0,17700000000,0,8400000000,0,500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-04	region=south	176	{"pd":[0,17,0,44,0,69,0,33,0,13,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-04	region=south	0	{}	\N
loans	1	pd_by_grade: events	2024-01-05		91	{"pd":[0,1,0,9,0,29,0,38,0,13,0,1,0,0,0,0,0,10900000000,0,27600000000,0,28200000000,0,11200000000,0,500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-05		309	{"pd":[0,29,0,100,0,109,0,56,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-05		0	{}	\N
loans	1	pd_by_grade: events	2024-01-05	region=north	48	{"pd":[0,1,0,3,0,16,0,19,0,8,0,1,0,0,0,0,0,4800000000,0,14000000000,0,13500000000,0,7200000000,0,500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-05	region=north	149	{"pd":[0,14,0,45,0,54,0,26,0,10,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-05	region=north	0	{}	\N
loans	1	pd_by_grade: events	2024-01-05	region=south	43	{"pd":[0,0,0,6,0,13,0,19,0,5,0,0,0,0,0,0,0,6100000000,0,13600000000,0,14700000000,0,4000000000,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-05	region=south	160	{"pd":[0,15,0,55,0,55,0,30,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-05	region=south	0	{}	\N
loans	1	pd_by_grade: events	2024-01-06		105	{"pd":[0,1,0,8,0,31,0,51,0,12,0,2,0,0,0,0,0,9100000000,0,28800000000,0,31800000000,0,8800000000,0,1500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-06		295	{"pd":[0,33,0,83,0,113,0,55,0,10,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-06		0	{}	\N
loans	1	pd_by_grade: events	2024-01-06	region=north	59	{"pd":[0,1,0,4,0,20,0,27,0,6,0,1,0,0,0,0,0,5100000000,0,17200000000,0,16500000000,0,3600000000,0,1000000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-06	region=north	159	{"pd":[0,14,0,47,0,66,0,28,0,3,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-06	region=north	0	{}	\N
loans	1	pd_by_grade: events	2024-01-06	region=south	46	{"pd":[0,0,0,4,0,11,0,24,0,6,0,1,0,0,0,0,0,4000000000,0,11600000000,0,15300000000,0,5200000000,0,500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-06	region=south	136	{"pd":[0,19,0,36,0,47,0,27,0,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-06	region=south	0	{}	\N
loans	1	pd_by_grade: events	2024-01-07		87	{"pd":[0,0,0,5,0,40,0,34,0,7,0,1,0,0,0,0,0,8300000000,0,32400000000,0,33300000000,0,7600000000,0,500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-07		313	{"pd":[0,24,0,78,0,122,0,77,0,12,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-07		0	{}	\N
loans	1	pd_by_grade: events	2024-01-07	region=north	35	{"pd":[0,0,0,1,0,17,0,13,0,3,0,1,0,0,0,0,0,3900000000,0,15800000000,0,17700000000,0,3200000000,0,500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-07	region=north	163	{"pd":[0,12,0,38,0,62,0,46,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-07	region=north	0	{}	\N
loans	1	pd_by_grade: events	2024-01-07	region=south	52	{"pd":[0,0,0,4,0,23,0,21,0,4,0,0,0,0,0,0,0,4400000000,0,16600000000,0,15600000000,0,4400000000,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-07	region=south	150	{"pd":[0,12,0,40,0,60,0,31,0,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-07	region=south	0	{}	\N
loans	1	pd_by_grade: events	2024-01-08		87	{"pd":[0,0,0,9,0,29,0,38,0,8,0,3,0,0,0,0,0,10700000000,0,30400000000,0,30600000000,0,5600000000,0,1500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-08		313	{"pd":[0,22,0,98,0,123,0,64,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-08		0	{}	\N
loans	1	pd_by_grade: events	2024-01-08	region=north	37	{"pd":[0,0,0,4,0,11,0,18,0,3,0,1,0,0,0,0,0,5700000000,0,15400000000,0,14700000000,0,2000000000,0,500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-08	region=north	163	{"pd":[0,11,0,53,0,66,0,31,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-08	region=north	0	{}	\N
loans	1	pd_by_grade: events	2024-01-08	region=south	50	{"pd":[0,0,0,5,0,18,0,20,0,5,0,2,0,0,0,0,0,5000000000,0,15000000000,0,15900000000,0,3600000000,0,1000000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-08	region=south	150	{"pd":[0,11,0,45,0,57,0,33,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-08	region=south	0	{}	\N
loans	1	pd_by_grade: events	2024-01-09		91	{"pd":[0,2,0,6,0,20,0,43,0,17,0,3,0,0,0,0,0,9000000000,0,27200000000,0,32400000000,0,12400000000,0,1500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-09		309	{"pd":[0,30,0,84,0,116,0,65,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-09		0	{}	\N
loans	1	pd_by_grade: events	2024-01-09	region=north	37	{"pd":[0,1,0,3,0,7,0,19,0,6,0,1,0,0,0,0,0,4600000000,0,13400000000,0,15900000000,0,4800000000,0,500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-09	region=north	156	{"pd":[0,13,0,43,0,60,0,34,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-09	region=north	0	{}	\N
loans	1	pd_by_grade: events	2024-01-09	region=south	54	{"pd":[0,1,0,3,0,13,0,24,0,11,0,2,0,0,0,0,0,4400000000,0,13800000000,0,16500000000,0,7600000000,0,1000000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-09	region=south	153	{"pd":[0,17,0,41,0,56,0,31,0,8,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-09	region=south	0	{}	\N
loans	1	pd_by_grade: events	2024-01-10		94	{"pd":[0,0,0,9,0,36,0,33,0,12,0,3,1,0,0,0,0,10800000000,0,31000000000,0,26700000000,0,8800000000,0,1500000000,600000000,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-10		306	{"pd":[0,22,0,99,0,119,0,56,0,10,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-10		0	{}	\N
loans	1	pd_by_grade: events	2024-01-10	region=north	47	{"pd":[0,0,0,4,0,18,0,17,0,6,0,2,0,0,0,0,0,5500000000,0,13400000000,0,14100000000,0,4000000000,0,1000000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-10	region=north	148	{"pd":[0,14,0,51,0,49,0,30,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-10	region=north	0	{}	\N
loans	1	pd_by_grade: events	2024-01-10	region=south	47	{"pd":[0,0,0,5,0,18,0,16,0,6,0,1,1,0,0,0,0,5300000000,0,17600000000,0,12600000000,0,4800000000,0,500000000,600000000,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-10	region=south	158	{"pd":[0,8,0,48,0,70,0,26,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-10	region=south	0	{}	\N
loans	1	pd_by_grade: events	2024-01-11		87	{"pd":[0,3,0,5,0,30,0,34,0,15,0,0,0,0,0,0,0,9100000000,0,31200000000,0,29700000000,0,8800000000,0,500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-11		313	{"pd":[0,28,0,86,0,126,0,65,0,7,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-11		0	{}	\N
loans	1	pd_by_grade: events	2024-01-11	region=north	37	{"pd":[0,0,0,2,0,13,0,16,0,6,0,0,0,0,0,0,0,5200000000,0,14600000000,0,16500000000,0,4400000000,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-11	region=north	167	{"pd":[0,13,0,50,0,60,0,39,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-11	region=north	0	{}	\N
loans	1	pd_by_grade: events	2024-01-11	region=south	50	{"pd":[0,3,0,3,0,17,0,18,0,9,0,0,0,0,0,0,0,3900000000,0,16600000000,0,13200000000,0,4400000000,0,500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-11	region=south	146	{"pd":[0,15,0,36,0,66,0,26,0,2,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-11	region=south	0	{}	\N
loans	1	pd_by_grade: events	2024-01-12		90	{"pd":[0,0,0,8,0,32,0,36,0,13,0,1,0,0,0,0,0,8700000000,0,29800000000,0,31500000000,0,11600000000,0,1500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-12		310	{"pd":[0,27,0,79,0,117,0,69,0,16,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-12		0	{}	\N
loans	1	pd_by_grade: events	2024-01-12	region=north	43	{"pd":[0,0,0,6,0,16,0,17,0,4,0,0,0,0,0,0,0,4700000000,0,15800000000,0,16500000000,0,4000000000,0,500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-12	region=north	163	{"pd":[0,14,0,41,0,63,0,38,0,6,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-12	region=north	0	{}	\N
loans	1	pd_by_grade: events	2024-01-12	region=south	47	{"pd":[0,0,0,2,0,16,0,19,0,9,0,1,0,0,0,0,0,4000000000,0,14000000000,0,15000000000,0,7600000000,0,1000000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-12	region=south	147	{"pd":[0,13,0,38,0,54,0,31,0,10,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-12	region=south	0	{}	\N
loans	1	pd_by_grade: events	2024-01-13		94	{"pd":[0,1,0,8,0,30,0,42,0,10,0,3,0,0,0,0,0,10000000000,0,33200000000,0,25500000000,0,7600000000,0,1500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-13		306	{"pd":[0,26,0,92,0,136,0,43,0,9,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-13		0	{}	\N
loans	1	pd_by_grade: events	2024-01-13	region=north	45	{"pd":[0,0,0,3,0,18,0,18,0,5,0,1,0,0,0,0,0,4800000000,0,17800000000,0,11100000000,0,4800000000,0,500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-13	region=north	156	{"pd":[0,14,0,45,0,71,0,19,0,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-13	region=north	0	{}	\N
loans	1	pd_by_grade: events	2024-01-13	region=south	49	{"pd":[0,1,0,5,0,12,0,24,0,5,0,2,0,0,0,0,0,5200000000,0,15400000000,0,14400000000,0,2800000000,0,1000000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-13	region=south	150	{"pd":[0,12,0,47,0,65,0,24,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-13	region=south	0	{}	\N
loans	1	pd_by_grade: events	2024-01-14		103	{"pd":[0,1,0,11,0,33,0,39,0,15,0,4,0,0,0,0,0,9200000000,0,31000000000,0,31500000000,0,9200000000,0,2500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-14		297	{"pd":[0,19,0,81,0,122,0,66,0,8,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-14		0	{}	\N
loans	1	pd_by_grade: events	2024-01-14	region=north	51	{"pd":[0,1,0,7,0,17,0,19,0,6,0,1,0,0,0,0,0,4700000000,0,16200000000,0,14100000000,0,4800000000,0,1000000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-14	region=north	148	{"pd":[0,9,0,40,0,64,0,28,0,6,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-14	region=north	0	{}	\N
loans	1	pd_by_grade: events	2024-01-14	region=south	52	{"pd":[0,0,0,4,0,16,0,20,0,9,0,3,0,0,0,0,0,4500000000,0,14800000000,0,17400000000,0,4400000000,0,1500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-14	region=south	149	{"pd":[0,10,0,41,0,58,0,38,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-14	region=south	0	{}	\N
loans	1	pd_by_grade: events	2024-01-15		94	{"pd":[0,4,0,6,0,32,0,40,0,8,0,4,0,0,0,0,0,8300000000,0,33800000000,0,29100000000,0,6400000000,0,2500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-15		306	{"pd":[0,26,0,77,0,137,0,57,0,8,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-15		0	{}	\N
loans	1	pd_by_grade: events	2024-01-15	region=north	55	{"pd":[0,2,0,3,0,19,0,23,0,5,0,3,0,0,0,0,0,4200000000,0,16600000000,0,14100000000,0,3600000000,0,1500000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-15	region=north	144	{"pd":[0,13,0,39,0,64,0,24,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-15	region=north	0	{}	\N
loans	1	pd_by_grade: events	2024-01-15	region=south	39	{"pd":[0,2,0,3,0,13,0,17,0,3,0,1,0,0,0,0,0,4100000000,0,17200000000,0,15000000000,0,2800000000,0,1000000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-15	region=south	162	{"pd":[0,13,0,38,0,73,0,33,0,4,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-15	region=south	0	{}	\N
loans	1	pd_by_grade: events	2024-01-16		88	{"pd":[0,0,0,6,0,28,0,40,0,14,0,0,0,0,0,0,0,8600000000,0,29400000000,0,33300000000,0,10000000000,0,1000000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-16		312	{"pd":[0,29,0,80,0,119,0,71,0,11,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-16		0	{}	\N
loans	1	pd_by_grade: events	2024-01-16	region=north	45	{"pd":[0,0,0,2,0,13,0,22,0,8,0,0,0,0,0,0,0,4900000000,0,14200000000,0,19200000000,0,5200000000,0,0,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-16	region=north	170	{"pd":[0,18,0,47,0,58,0,42,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-16	region=north	0	{}	\N
loans	1	pd_by_grade: events	2024-01-16	region=south	43	{"pd":[0,0,0,4,0,15,0,18,0,6,0,0,0,0,0,0,0,3700000000,0,15200000000,0,14100000000,0,4800000000,0,1000000000,0,0]}	\N
loans	1	pd_by_grade: non_events	2024-01-16	region=south	142	{"pd":[0,11,0,33,0,61,0,29,0,6,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	2024-01-16	region=south	0	{}	\N
\.

COPY public.monitoring_definitions (id, rules) FROM stdin;
dc60c6ceb6893eab	{"binning":"quantile","bins":null,"closed":"left","missing":"bin","smoothing":"when_empty","alpha":0.5,"floor":0.0001,"thresholds":{"amber":0.1,"red":0.25},"name":"loans","owner":null,"period":"day","timezone":"UTC","kind":"flow","reference":{"from":"2024-01-01","to":"2024-01-14","table":null,"file":null,"where":null,"rolling":null},"features":{"x":{"binning":"quantile","bins":null,"closed":"left","missing":"bin","smoothing":"when_empty","alpha":0.5,"floor":0.0001,"thresholds":{"amber":0.1,"red":0.25},"type":"numeric","edges":[-1.0,0.0,1.0],"special":[],"groups":null,"order":null,"points":{"ranges":[30.0,20.0,10.0,0.0],"groups":[],"values":{},"other":null,"missing":null}},"kind":{"binning":"quantile","bins":null,"closed":"left","missing":"bin","smoothing":"when_empty","alpha":0.5,"floor":0.0001,"thresholds":{"amber":0.1,"red":0.25},"type":"categorical","edges":null,"special":[],"groups":null,"order":null,"points":null},"pd":{"binning":"quantile","bins":null,"closed":"left","missing":"bin","smoothing":"when_empty","alpha":0.5,"floor":0.0001,"thresholds":{"amber":0.1,"red":0.25},"type":"numeric","edges":null,"special":[],"groups":null,"order":null,"points":null}},"target":{"column":"bad","event":"1","event_date":null,"horizon":null,"matures_after":"1 day","min_events":50,"iv_fall":{"amber":0.3,"red":0.5}},"score":[{"column":"pd","type":"pd","higher_is":null,"order":[],"grades":null,"from":null,"to":null,"initial_auc":null,"gini_fall":{"amber":0.05,"red":0.1},"excess_defaults":{"amber":0.2,"red":0.5},"fewer_defaults":{"amber":0.2,"red":0.5}}],"segments":["region"],"window":1,"min_rows":200,"recheck":7,"holidays":[],"alerts":{"when":"significant","band":"amber","false_alarm_rate":0.01,"remind_after":"7 days","recover_after":2,"portfolio":[]},"dropped":[]}
\.

COPY public.monitoring_evaluations (monitor, track, period, baseline, run, status, rows, failed, inputs, expected_rows, alarm, checked_on, definition, versions, stored_at, judged_at, faults, left_out, undated) FROM stdin;
loans	drift	2024-01-17	1	2	ok	440	f	["2023-11-15","2023-11-16","2023-11-17","2023-11-18","2023-11-19","2023-11-20","2023-11-21","2023-11-22","2023-11-23","2023-11-24","2023-11-25","2023-11-26","2023-11-27","2023-11-28","2023-11-29","2023-11-30","2023-12-01","2023-12-02","2023-12-03","2023-12-04","2023-12-05","2023-12-06","2023-12-07","2023-12-08","2023-12-09","2023-12-10","2023-12-11","2023-12-12","2023-12-13","2023-12-14","2023-12-15","2023-12-16","2023-12-17","2023-12-18","2023-12-19","2023-12-20","2023-12-21","2023-12-22","2023-12-23","2023-12-24","2023-12-25","2023-12-26","2023-12-27","2023-12-28","2023-12-29","2023-12-30","2023-12-31","2024-01-01","2024-01-02","2024-01-03","2024-01-04","2024-01-05","2024-01-06","2024-01-07","2024-01-08","2024-01-09","2024-01-10","2024-01-11","2024-01-12","2024-01-13","2024-01-14","2024-01-15","2024-01-16"]	400	\N	2024-01-19	dc60c6ceb6893eab	{"psi":2,"js_distance":2,"null_share":2,"score_effect":2,"score_shift":2}	2027-01-04 20:22:59.956438+00	2027-01-04 20:22:59.956438+00	[]	[]	0
loans	drift	2024-01-18	1	2	ok	400	f	["2023-11-16","2023-11-17","2023-11-18","2023-11-19","2023-11-20","2023-11-21","2023-11-22","2023-11-23","2023-11-24","2023-11-25","2023-11-26","2023-11-27","2023-11-28","2023-11-29","2023-11-30","2023-12-01","2023-12-02","2023-12-03","2023-12-04","2023-12-05","2023-12-06","2023-12-07","2023-12-08","2023-12-09","2023-12-10","2023-12-11","2023-12-12","2023-12-13","2023-12-14","2023-12-15","2023-12-16","2023-12-17","2023-12-18","2023-12-19","2023-12-20","2023-12-21","2023-12-22","2023-12-23","2023-12-24","2023-12-25","2023-12-26","2023-12-27","2023-12-28","2023-12-29","2023-12-30","2023-12-31","2024-01-01","2024-01-02","2024-01-03","2024-01-04","2024-01-05","2024-01-06","2024-01-07","2024-01-08","2024-01-09","2024-01-10","2024-01-11","2024-01-12","2024-01-13","2024-01-14","2024-01-15","2024-01-16","2024-01-17"]	400	\N	2024-01-19	dc60c6ceb6893eab	{"psi":2,"js_distance":2,"null_share":2,"score_effect":2,"score_shift":2}	2027-01-04 20:23:00.718594+00	2027-01-04 20:23:00.718594+00	[]	[]	0
loans	outcomes	2024-01-17	1	2	ok	440	f	["2023-10-17","2023-10-18","2023-10-19","2023-10-20","2023-10-21","2023-10-22","2023-10-23","2023-10-24","2023-10-25","2023-10-26","2023-10-27","2023-10-28","2023-10-29","2023-10-30","2023-10-31","2023-11-01","2023-11-02","2023-11-03","2023-11-04","2023-11-05","2023-11-06","2023-11-07","2023-11-08","2023-11-09","2023-11-10","2023-11-11","2023-11-12","2023-11-13","2023-11-14","2023-11-15","2023-11-16","2023-11-17","2023-11-18","2023-11-19","2023-11-20","2023-11-21","2023-11-22","2023-11-23","2023-11-24","2023-11-25","2023-11-26","2023-11-27","2023-11-28","2023-11-29","2023-11-30","2023-12-01","2023-12-02","2023-12-03","2023-12-04","2023-12-05","2023-12-06","2023-12-07","2023-12-08","2023-12-09","2023-12-10","2023-12-11","2023-12-12","2023-12-13","2023-12-14","2023-12-15","2023-12-16","2023-12-17","2023-12-18","2023-12-19","2023-12-20","2023-12-21","2023-12-22","2023-12-23","2023-12-24","2023-12-25","2023-12-26","2023-12-27","2023-12-28","2023-12-29","2023-12-30","2023-12-31","2024-01-01","2024-01-02","2024-01-03","2024-01-04","2024-01-05","2024-01-06","2024-01-07","2024-01-08","2024-01-09","2024-01-10","2024-01-11","2024-01-12","2024-01-13","2024-01-14","2024-01-15","2024-01-16"]	\N	\N	2024-01-19	dc60c6ceb6893eab	{"iv":2,"woe_flips":1,"auc":1,"gini":2,"ks":1,"calibration":2,"ecb_auc":1,"hosmer_lemeshow":1,"event_rate":1,"unknown_share":1}	2027-01-04 20:22:59.965378+00	2027-01-04 20:23:00.773647+00	[]	[]	\N
loans	outcomes	2024-01-18	1	2	pending	400	f	[]	\N	\N	2024-01-19	dc60c6ceb6893eab	{"iv":2,"woe_flips":1,"auc":1,"gini":2,"ks":1,"calibration":2,"ecb_auc":1,"hosmer_lemeshow":1,"event_rate":1,"unknown_share":1}	2027-01-04 20:23:00.773647+00	\N	[]	[]	\N
\.

COPY public.monitoring_metrics (monitor, period, track, segment, feature, metric, baseline, status, window_start, rows, reference_rows, value, band, p_value, significant, reference_value, low, high, bins, smoothing, js_distance, null_share, since, detail, cell, cell_key, noise_level) FROM stdin;
loans	2024-01-17	drift		x	psi	1	ok	2024-01-17	440	5600	0.0013899662512159177	green	1	f	\N	\N	\N	4	\N	0.01318082583953586	0	\N	\N	\N		0.04605232144311886
loans	2024-01-17	drift		kind	psi	1	ok	2024-01-17	440	5600	0.0010565170231878313	green	1	f	\N	\N	\N	3	\N	0.011491195543140967	0	\N	\N	\N		0.041281766538856644
loans	2024-01-17	drift		pd	psi	1	ok	2024-01-17	440	5600	0.01337789303668959	green	1	f	\N	\N	\N	7	when_empty 0.5	0.03805513877629444	0	\N	\N	\N		0.06077183423532888
loans	2024-01-17	drift	region=north	x	psi	1	ok	2024-01-17	226	2765	0.015403051107894765	green	1	f	\N	\N	\N	4	\N	0.04385756042019254	0	\N	\N	\N		0.08992244988156645
loans	2024-01-17	drift	region=north	kind	psi	1	ok	2024-01-17	226	2765	0.0018399794102668082	green	1	f	\N	\N	\N	3	\N	0.0151638248273225	0	\N	\N	\N		0.10534235838281507
loans	2024-01-17	drift	region=north	pd	psi	1	ok	2024-01-17	226	2765	0.01579880805163266	green	0.5411800881744726	f	\N	\N	\N	6	\N	0.044288183374176754	0	\N	\N	\N		0.10831794716870814
loans	2024-01-17	drift	region=south	x	psi	1	ok	2024-01-17	214	2835	0.004878916622500114	green	1	f	\N	\N	\N	4	\N	0.0246916127432566	0	\N	\N	\N		0.0993983889950639
loans	2024-01-17	drift	region=south	kind	psi	1	ok	2024-01-17	214	2835	0.011731815420098185	green	0.5109013974512334	f	\N	\N	\N	3	\N	0.0382683365126439	0	\N	\N	\N		0.09349832905067644
loans	2024-01-17	drift	region=south	pd	psi	1	ok	2024-01-17	214	2835	0.028068700676409288	green	0.9374456244649217	f	\N	\N	\N	7	when_empty 0.5	0.05789425065079962	0	\N	\N	\N		0.12573691005341742
loans	2024-01-17	drift		x	score_effect	1	ok	2024-01-17	440	5600	0.019318181818182567	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	drift	region=north	x	score_effect	1	ok	2024-01-17	226	2765	0.4832210469042548	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	drift	region=south	x	score_effect	1	ok	2024-01-17	214	2835	-0.47080057360431304	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	drift		pd	score_shift	1	ok	2024-01-17	440	5600	0.019318181818182567	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	drift	region=north	pd	score_shift	1	ok	2024-01-17	226	2765	0.4832210469042548	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	drift	region=south	pd	score_shift	1	ok	2024-01-17	214	2835	-0.47080057360431304	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	outcomes		pd	woe_flips	1	ok	2024-01-17	440	5600	0	green	1	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=south	pd	auc	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	drift		x	psi	1	ok	2024-01-18	400	5600	0.8878300871777858	red	2.7431969246441157e-12	t	\N	\N	\N	4	\N	0.3228126160981236	0	2024-01-18	{"bins":[{"bin":"[1, inf)","reference":0.165,"current":0.54,"contribution":0.44460887462165233},{"bin":"[-1, 0)","reference":0.33732142857142855,"current":0.115,"contribution":0.2392410100070462},{"bin":"(-inf, -1)","reference":0.15946428571428573,"current":0.0325,"contribution":0.20194684008778382}],"mix":{"region":-0.00012},"test":{"of":"window","distance":0.8737968175368362,"spread":0.05175491695067656},"moves_with":["pd"]}	\N		0.05005916742940923
loans	2024-01-18	drift		kind	psi	1	ok	2024-01-18	400	5600	0.00760489959367799	green	0.7798134073788086	f	\N	\N	\N	3	\N	0.0308246874204101	0	\N	\N	\N		0.044781904686087295
loans	2024-01-18	drift		pd	psi	1	ok	2024-01-18	400	5600	1.0312971155586979	red	7.0215606029582375e-12	t	\N	\N	\N	7	\N	0.34056315912239654	0	2024-01-18	{"bins":[{"bin":"[0.4, 0.400001)","reference":0.05857142857142857,"current":0.245,"contribution":0.2667813736959573},{"bin":"[0.1, 0.100001)","reference":0.2405357142857143,"current":0.0625,"contribution":0.23993909211805786},{"bin":"[0.5, 0.500001)","reference":0.006071428571428571,"current":0.0675,"contribution":0.14795278264735334}],"mix":{"region":-0.000159},"test":{"of":"window","distance":1.0361256886370025,"spread":0.0568149704380763},"moves_with":["x"]}	\N		0.06793330227681803
loans	2024-01-18	drift	region=north	x	psi	1	ok	2024-01-18	207	2765	1.0811993467534105	red	2.1009221633954821e-10	t	\N	\N	\N	4	\N	0.3538914224147256	0	2024-01-18	{"bins":[{"bin":"[1, inf)","reference":0.15804701627486437,"current":0.5700483091787439,"contribution":0.5285270211991991},{"bin":"[-1, 0)","reference":0.3312839059674503,"current":0.08695652173913043,"contribution":0.32680436510446176},{"bin":"(-inf, -1)","reference":0.15913200723327306,"current":0.028985507246376812,"contribution":0.2216314382238688}],"test":{"of":"window","distance":1.0512011370085175,"spread":0.07205956929651348}}	\N		0.09704288834274111
loans	2024-01-18	drift	region=north	kind	psi	1	ok	2024-01-18	207	2765	0.04115650650899186	green	0.13957550743835584	f	\N	\N	\N	3	\N	0.07164694725613317	0	\N	\N	\N		0.1055630754229385
loans	2024-01-18	drift	region=north	pd	psi	1	ok	2024-01-18	207	2765	1.151867990470805	red	8.561908166600326e-10	t	\N	\N	\N	7	when_empty 0.5	0.3610320155202946	0	2024-01-18	{"bins":[{"bin":"[0.4, 0.400001)","reference":0.05461121157323689,"current":0.2463768115942029,"contribution":0.2844379535154612},{"bin":"[0.1, 0.100001)","reference":0.2423146473779385,"current":0.05314009661835749,"contribution":0.27929151040111655},{"bin":"[0.2, 0.200001)","reference":0.37685352622061485,"current":0.16908212560386474,"contribution":0.16700895527072243}],"test":{"of":"window","distance":1.1373715363142667,"spread":0.07205956929651348}}	\N		0.11709456410661898
loans	2024-01-18	drift	region=south	x	psi	1	ok	2024-01-17	407	2835	0.17745699067350668	amber	3.9953944606518415e-08	t	\N	\N	\N	4	\N	0.14789644691657108	0	2024-01-18	{"bins":[{"bin":"[1, inf)","reference":0.17178130511463846,"current":0.3316953316953317,"contribution":0.105222579718968},{"bin":"[-1, 0)","reference":0.3432098765432099,"current":0.24078624078624078,"contribution":0.036302272736480935},{"bin":"(-inf, -1)","reference":0.15978835978835979,"current":0.09336609336609336,"contribution":0.0356901407235813}],"test":{"of":"alone","distance":0.7124368793815491,"spread":0.07856303182330805}}	\N		0.054837477742937964
loans	2024-01-18	drift	region=south	kind	psi	1	ok	2024-01-17	407	2835	0.001630677721988735	green	1	f	\N	\N	\N	3	\N	0.014275747456712987	0	\N	\N	\N		0.05117306238725834
loans	2024-01-18	drift	region=south	pd	psi	1	ok	2024-01-17	407	2835	0.25103519539312297	red	2.6198764344667043e-08	t	\N	\N	\N	7	\N	0.17261940831028222	0	2024-01-18	{"bins":[{"bin":"[0.4, 0.400001)","reference":0.06243386243386243,"current":0.16461916461916462,"contribution":0.09907140104524102},{"bin":"[0.5, 0.500001)","reference":0.005643738977072311,"current":0.036855036855036855,"contribution":0.058566299751322985},{"bin":"[0, 1e-09)","reference":0.06807760141093475,"current":0.029484029484029485,"contribution":0.032295082015742806}],"test":{"of":"alone","distance":0.9247162511381859,"spread":0.08334034225282484}}	\N		0.0722468241484513
loans	2024-01-18	drift		x	score_effect	1	ok	2024-01-18	400	5600	-8.5125	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	drift	region=north	x	score_effect	1	ok	2024-01-18	207	2765	-9.16621677105992	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	drift	region=south	x	score_effect	1	ok	2024-01-17	407	2835	-3.9518219518219526	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	drift		pd	score_shift	1	ok	2024-01-18	400	5600	-8.5125	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	drift	region=north	pd	score_shift	1	ok	2024-01-18	207	2765	-9.16621677105992	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	drift	region=south	pd	score_shift	1	ok	2024-01-17	407	2835	-3.9518219518219526	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	outcomes		x	iv	1	ok	2024-01-17	440	5600	0.6373906944839062	green	0.24116193513681333	f	0.7536693021548411	0.3159159972808156	1.008626824319066	4	\N	\N	\N	\N	{"events":119,"unbiased":0.6028348160577693,"strength":"suspicious","woe":[["(-inf, -1)",1.5413791839389457],["[-1, 0)",0.3939767311014041],["[0, 1)",-0.04646809590278714],["[1, inf)",-1.3195305412269027]],"reference_unbiased":0.7506558357267406}	\N		\N
loans	2024-01-17	outcomes		kind	iv	1	ok	2024-01-17	440	5600	0.022743837812315475	green	0.6865531404801244	f	0.0004726276496458501	0	0.11040549809928557	3	\N	\N	\N	\N	{"events":119,"unbiased":0.0,"strength":"weak","woe":[["a",0.13161246663391307],["b",-0.01148837700676028],["c",-0.25191756460799564]],"reference_unbiased":0.0}	\N		\N
loans	2024-01-17	outcomes		pd	iv	1	ok	2024-01-17	440	5600	0.7622866069401938	green	0.5397094612394834	f	0.70181191937881	0.37878971676337625	1.1556941922250121	6	\N	\N	\N	\N	{"events":119,"unbiased":0.7046934762299658,"strength":"suspicious","woe":[["[0, 1e-09)",2.3035192359858425],["[0.1, 0.100001)",0.8698226359713681],["[0.2, 0.200001)",0.20328692463693296],["[0.3, 0.300001)",-0.5950158325494831],["[0.4, 0.400001)",-1.7807749903827566],["[0.5, 0.500001)",-2.090929918686596]],"reference_unbiased":0.6957849865226089}	\N		\N
loans	2024-01-17	outcomes	region=north	x	iv	1	ok	2024-01-17	226	2765	0.552247533234384	green	0.24042176045820352	f	0.6939469900384524	0.15616723075825917	1.0448460487735562	4	\N	\N	\N	\N	{"events":61,"unbiased":0.4848853871837134,"strength":"suspicious","reference_unbiased":0.6877310205045715}	\N		\N
loans	2024-01-17	outcomes	region=north	kind	iv	1	ok	2024-01-17	226	2765	0.07967435327375476	green	0.8389637504669412	f	0.003418323051127963	0	0.2985122840844384	3	\N	\N	\N	\N	{"events":61,"unbiased":0.034766255906640994,"strength":"weak","reference_unbiased":0.0}	\N		\N
loans	2024-01-17	outcomes	region=north	pd	iv	1	ok	2024-01-17	226	2765	0.6577520092785377	green	0.3922505609536112	f	0.6498400423890385	0.18453116325473748	1.1359843914370265	6	\N	\N	\N	\N	{"events":61,"unbiased":0.5454817658607534,"strength":"suspicious","reference_unbiased":0.6394800931659035}	\N		\N
loans	2024-01-17	outcomes	region=south	x	iv	1	ok	2024-01-17	214	2835	0.7826252572198735	green	0.4034820912404369	f	0.8137903531406523	0.2872607276156638	1.3800678460650242	4	\N	\N	\N	\N	{"events":58,"unbiased":0.7116703500580698,"strength":"suspicious","reference_unbiased":0.8079391048743555}	\N		\N
loans	2024-01-17	outcomes	region=south	kind	iv	1	ok	2024-01-17	214	2835	0.025561989725353663	green	0.5210625425887653	f	0.0031580942415337385	0	0.16352450517327585	3	\N	\N	\N	\N	{"events":58,"unbiased":0.0,"strength":"weak","reference_unbiased":0.0}	\N		\N
loans	2024-01-17	outcomes	region=south	pd	iv	1	ok	2024-01-17	214	2835	0.9290394461642834	green	0.599003791897504	f	0.7672879851685369	0.33184043306641864	1.5460215221347273	6	when_empty 0.5	\N	\N	\N	{"events":58,"unbiased":0.8107812675612772,"strength":"suspicious","reference_unbiased":0.7555854886359433}	\N		\N
loans	2024-01-17	outcomes		x	woe_flips	1	ok	2024-01-17	440	5600	0	green	1	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	outcomes		kind	woe_flips	1	ok	2024-01-17	440	5600	0	green	1	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	outcomes	region=north	x	woe_flips	1	ok	2024-01-17	226	2765	0	green	1	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	outcomes	region=north	kind	woe_flips	1	ok	2024-01-17	226	2765	0	green	1	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	outcomes	region=north	pd	woe_flips	1	ok	2024-01-17	226	2765	0	green	1	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	outcomes	region=south	x	woe_flips	1	ok	2024-01-17	214	2835	0	green	1	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	outcomes	region=south	kind	woe_flips	1	ok	2024-01-17	214	2835	0	green	1	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	outcomes	region=south	pd	woe_flips	1	ok	2024-01-17	214	2835	0	green	1	f	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	outcomes		pd	auc	1	ok	2024-01-17	440	5600	0.718408858870651	\N	\N	\N	0.7154822218933717	0.6668038971385891	0.7700138206027128	\N	\N	\N	\N	\N	{"events":119,"error":0.026329545712095663,"binning_error":0.1136548077174795}	\N		\N
loans	2024-01-17	outcomes	region=north	pd	auc	1	ok	2024-01-17	226	2765	0.7007451564828613	\N	\N	\N	0.7049317854482617	0.6250189287623733	0.7764713842033493	\N	\N	\N	\N	\N	{"events":61,"error":0.03863654012037363,"binning_error":0.11227024341778441}	\N		\N
loans	2024-01-17	outcomes	region=south	pd	auc	1	ok	2024-01-17	214	2835	0.7383399646330681	\N	\N	\N	0.7253748789159677	0.6684619593122237	0.8082179699539124	\N	\N	\N	\N	\N	{"events":58,"error":0.0356526983765234,"binning_error":0.11267683465959327}	\N		\N
loans	2024-01-17	outcomes		pd	gini	1	ok	2024-01-17	440	5600	0.43681771774130196	green	0.7406270622332405	f	0.4309644437867435	0.33360779427717824	0.5400276412054257	\N	\N	\N	\N	\N	{"events":119,"error":0.052659091424191326}	\N		\N
loans	2024-01-17	outcomes	region=north	pd	gini	1	ok	2024-01-17	226	2765	0.4014903129657226	green	0.455999985336127	f	0.4098635708965235	0.2500378575247466	0.5529427684066985	\N	\N	\N	\N	\N	{"events":61,"error":0.07727308024074726}	\N		\N
loans	2024-01-17	outcomes	region=south	pd	gini	1	ok	2024-01-17	214	2835	0.4766799292661361	green	0.6340720004387145	f	0.4507497578319355	0.3369239186244475	0.6164359399078247	\N	\N	\N	\N	\N	{"events":58,"error":0.0713053967530468}	\N		\N
loans	2024-01-17	outcomes		pd	ks	1	ok	2024-01-17	440	5600	0.33032278331893505	\N	\N	\N	0.3313243557145996	0.2300425069483384	0.4306030596895317	\N	\N	\N	\N	\N	{"events":119,"error":0.05116434606482398}	\N		\N
loans	2024-01-17	outcomes	region=north	pd	ks	1	ok	2024-01-17	226	2765	0.3513164431197218	\N	\N	\N	0.3082071780022871	0.21222935053990225	0.4904035356995414	\N	\N	\N	\N	\N	{"events":61,"error":0.07096410575899331}	\N		\N
loans	2024-01-17	outcomes	region=south	pd	ks	1	ok	2024-01-17	214	2835	0.31122900088417327	\N	\N	\N	0.3531986823855756	0.20580322507415816	0.4166547766941884	\N	\N	\N	\N	\N	{"events":58,"error":0.05378964910070547}	\N		\N
loans	2024-01-17	outcomes		pd	calibration	1	ok	2024-01-17	440	5600	1.347678369195923	red	0	t	1	\N	\N	\N	\N	\N	\N	2024-01-17	{"overall":{"grade":"(all)","rows":440,"defaults":119,"expected":88.3,"jeffreys_p":0.00020868317601655545,"binomial_p":0.00025690432276923806,"p_value":0.007747597010695753,"way":"more","band":"amber","stretch_from":null,"stretch_defaults":null,"stretch_expected":null},"worst":{"grade":"[0, 1e-09)","rows":28,"defaults":1,"expected":0.0,"jeffreys_p":0.0,"binomial_p":0.0,"p_value":0.0,"way":"more","band":"red","stretch_from":null,"stretch_defaults":null,"stretch_expected":null},"grades":[{"grade":"[0, 1e-09)","rows":28,"defaults":1,"expected":0.0,"jeffreys_p":0.0,"binomial_p":0.0,"p_value":0.0,"way":"more","band":"red","stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.1, 0.100001)","rows":119,"defaults":16,"expected":11.9,"jeffreys_p":0.10835072081980829,"binomial_p":0.13675532477742713,"p_value":1.0,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.2, 0.200001)","rows":155,"defaults":36,"expected":31.0,"jeffreys_p":0.1575728952907678,"binomial_p":0.18203653656781277,"p_value":1.0,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.3, 0.300001)","rows":102,"defaults":41,"expected":30.6,"jeffreys_p":0.013909423523749975,"binomial_p":0.01799753127740689,"p_value":0.22300285308331286,"way":"more","band":null,"stretch_from":"2024-01-15","stretch_defaults":121,"stretch_expected":93.0},{"grade":"[0.4, 0.400001)","rows":32,"defaults":22,"expected":12.8,"jeffreys_p":0.000506420410827131,"binomial_p":0.0009477058141063528,"p_value":0.17449742275988478,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.5, 0.500001)","rows":4,"defaults":3,"expected":2.0,"jeffreys_p":0.16046945473729,"binomial_p":0.3125,"p_value":1.0,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null}],"wobble":0.011316755883197431}	\N		\N
loans	2024-01-17	outcomes	region=north	pd	calibration	1	ok	2024-01-17	226	2765	1.3863636363636365	red	0	t	1	\N	\N	\N	\N	\N	\N	2024-01-17	{"overall":{"grade":"(all)","rows":226,"defaults":61,"expected":44.0,"jeffreys_p":0.00295066671305907,"binomial_p":0.0037296471970949315,"p_value":0.022898043131691498,"way":"more","band":"amber","stretch_from":null,"stretch_defaults":null,"stretch_expected":null},"worst":{"grade":"[0, 1e-09)","rows":18,"defaults":1,"expected":0.0,"jeffreys_p":0.0,"binomial_p":0.0,"p_value":0.0,"way":"more","band":"red","stretch_from":null,"stretch_defaults":null,"stretch_expected":null},"grades":[{"grade":"[0, 1e-09)","rows":18,"defaults":1,"expected":0.0,"jeffreys_p":0.0,"binomial_p":0.0,"p_value":0.0,"way":"more","band":"red","stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.1, 0.100001)","rows":62,"defaults":11,"expected":6.2,"jeffreys_p":0.028438848816823275,"binomial_p":0.042277537556823036,"p_value":1.0,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.2, 0.200001)","rows":78,"defaults":15,"expected":15.6,"jeffreys_p":0.5563700626257374,"binomial_p":0.6121879896360376,"p_value":1.0,"way":"fewer","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.3, 0.300001)","rows":53,"defaults":25,"expected":15.9,"jeffreys_p":0.004192934257136911,"binomial_p":0.006276439574522386,"p_value":0.23898813109920097,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.4, 0.400001)","rows":12,"defaults":7,"expected":4.8,"jeffreys_p":0.098665440549215,"binomial_p":0.158212292608,"p_value":1.0,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.5, 0.500001)","rows":3,"defaults":2,"expected":1.5,"jeffreys_p":0.28779340921080615,"binomial_p":0.5,"p_value":1.0,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null}],"wobble":0.011316755883197431}	\N		\N
loans	2024-01-17	outcomes	region=south	pd	calibration	1	ok	2024-01-17	214	2835	1.3092550790067718	amber	0.07769839521586559	f	1	\N	\N	\N	\N	\N	\N	\N	{"overall":{"grade":"(all)","rows":214,"defaults":58,"expected":44.300000000000004,"jeffreys_p":0.012227578250633751,"binomial_p":0.014975048131704432,"p_value":0.07769839521586559,"way":"more","band":"amber","stretch_from":null,"stretch_defaults":null,"stretch_expected":null},"worst":{"grade":"(all)","rows":214,"defaults":58,"expected":44.300000000000004,"jeffreys_p":0.012227578250633751,"binomial_p":0.014975048131704432,"p_value":0.07769839521586559,"way":"more","band":"amber","stretch_from":null,"stretch_defaults":null,"stretch_expected":null},"grades":[{"grade":"[0, 1e-09)","rows":10,"defaults":0,"expected":0.0,"jeffreys_p":0.0,"binomial_p":1.0,"p_value":1.0,"way":"fewer","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.1, 0.100001)","rows":57,"defaults":5,"expected":5.7,"jeffreys_p":0.5998639441279928,"binomial_p":0.6860039469102792,"p_value":1.0,"way":"fewer","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.2, 0.200001)","rows":77,"defaults":21,"expected":15.4,"jeffreys_p":0.05943788489947121,"binomial_p":0.07676554491039535,"p_value":1.0,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.3, 0.300001)","rows":49,"defaults":16,"expected":14.7,"jeffreys_p":0.3364557250049144,"binomial_p":0.3941175053559344,"p_value":1.0,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.4, 0.400001)","rows":20,"defaults":15,"expected":8.0,"jeffreys_p":0.000737746029075159,"binomial_p":0.001611524643456288,"p_value":0.12487857067089755,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.5, 0.500001)","rows":1,"defaults":1,"expected":0.5,"jeffreys_p":0.18169011381620936,"binomial_p":0.5,"p_value":1.0,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null}],"wobble":0.011316755883197431}	\N		\N
loans	2024-01-17	outcomes		pd	ecb_auc	1	ok	2024-01-17	440	5600	0.718408858870651	\N	0.5442529258561332	\N	0.7154822218933717	0.6668038971385891	0.7700138206027128	\N	\N	\N	\N	\N	{"events":119,"error":0.026329545712095663}	\N		\N
loans	2024-01-17	outcomes	region=north	pd	ecb_auc	1	ok	2024-01-17	226	2765	0.7007451564828613	\N	0.45685533706351006	\N	0.7049317854482617	0.6250189287623733	0.7764713842033493	\N	\N	\N	\N	\N	{"events":61,"error":0.03863654012037363}	\N		\N
loans	2024-01-17	outcomes	region=south	pd	ecb_auc	1	ok	2024-01-17	214	2835	0.7383399646330681	\N	0.6419401186114175	\N	0.7253748789159677	0.6684619593122237	0.8082179699539124	\N	\N	\N	\N	\N	{"events":58,"error":0.0356526983765234}	\N		\N
loans	2024-01-17	outcomes		pd	hosmer_lemeshow	1	ok	2024-01-17	440	5600	1000000000019.648	\N	0	\N	\N	\N	\N	6	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	outcomes	region=north	pd	hosmer_lemeshow	1	ok	2024-01-17	226	2765	1000000000013.612	\N	0	\N	\N	\N	\N	6	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	outcomes	region=south	pd	hosmer_lemeshow	1	ok	2024-01-17	214	2835	14.013541571409455	\N	0.02948526226690062	\N	\N	\N	\N	6	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	outcomes		bad	event_rate	1	ok	2024-01-17	440	5600	0.27045454545454545	\N	\N	\N	0.23125	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	outcomes	region=north	bad	event_rate	1	ok	2024-01-17	226	2765	0.26991150442477874	\N	\N	\N	0.22531645569620254	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	outcomes	region=south	bad	event_rate	1	ok	2024-01-17	214	2835	0.27102803738317754	\N	\N	\N	0.23703703703703705	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	outcomes		bad	unknown_share	1	ok	2024-01-17	440	5600	0	\N	\N	\N	0	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	outcomes	region=north	bad	unknown_share	1	ok	2024-01-17	226	2765	0	\N	\N	\N	0	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-17	outcomes	region=south	bad	unknown_share	1	ok	2024-01-17	214	2835	0	\N	\N	\N	0	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes		x	iv	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes		kind	iv	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes		pd	iv	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=north	x	iv	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=north	kind	iv	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=north	pd	iv	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=south	x	iv	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=south	kind	iv	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=south	pd	iv	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes		pd	auc	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=north	pd	auc	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes		pd	gini	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=north	pd	gini	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=south	pd	gini	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes		pd	ks	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=north	pd	ks	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=south	pd	ks	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes		pd	calibration	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	2024-01-17	\N	\N		\N
loans	2024-01-18	outcomes	region=north	pd	calibration	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	2024-01-17	\N	\N		\N
loans	2024-01-18	outcomes	region=south	pd	calibration	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes		pd	ecb_auc	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=north	pd	ecb_auc	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=south	pd	ecb_auc	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes		pd	hosmer_lemeshow	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=north	pd	hosmer_lemeshow	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=south	pd	hosmer_lemeshow	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes		bad	event_rate	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=north	bad	event_rate	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=south	bad	event_rate	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes		bad	unknown_share	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=north	bad	unknown_share	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
loans	2024-01-18	outcomes	region=south	bad	unknown_share	1	pending	2024-01-18	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N		\N
\.

COPY public.monitoring_outbox (id, monitor, route, message_id, created_at, subject, text, html, delivered, attempts, sent_at, error, refused, claimed_until) FROM stdin;
1	loans	amber: data, drift, outcomes	<05de8e85-0d4f-47e5-b366-63511720dff1@portfolio-monitoring>	2027-01-04 20:23:00.857173+00	[RED] loans 2024-01-18: more defaults than expected from pd; drift in pd, x	[RED] loans 2024-01-18: more defaults than expected from pd; drift in pd, x\n\n400 rows, against baseline 1.\nThe mean score fell 8.5 points, 8.5 of them from x.\n\nMore defaults than expected from pd (RED, new), alert 4df4d36b\n  - Cohort: 2024-01-17.\n  - Grade [0, 1e-09): 1 default against 0.0 expected, on 28 rows: the PD is too low.\n  - In total: 119 defaults against 88.3 expected, on 440 rows: the PD is too low.\n  - Also in region=north (1.39, red).\n\nDrift in pd, x (RED, new), alert e73e7501\n  - PSI 1.031 (red from 0.25), on 400 rows, against 5,600 in the reference.\n  - Bin [0.4, 0.400001) went from 5.9% to 24.5% of rows.\n  - Bin [0.1, 0.100001) went from 24.1% to 6.2% of rows.\n  - Bin [0.5, 0.500001) went from 0.6% to 6.8% of rows.\n  - In such a period, this book's noise reaches 0.068.\n  - Also in region=north (1.15, red); region=south (0.25, red).\n  - With it, drift in x (RED, new, alert 3b54f1c2): PSI 0.888 (red from 0.25), on 400 rows, against 5,600 in the reference. Bin [1, inf) went from 16.5% to 54.0% of rows. Bin [-1, 0) went from 33.7% to 11.5% of rows. Bin (-inf, -1) went from 15.9% to 3.2% of rows. In such a period, this book's noise reaches 0.050. Also in region=north (1.08, red); region=south (0.18, amber).\n	<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n<meta name="viewport" content="width=device-width, initial-scale=1">\n<title>[RED] loans 2024-01-18: more defaults than expected from pd; drift in pd, x</title>\n</head>\n<body style="margin:0;background:#f4f5f7">\n<div style="max-width:600px;margin:0 auto;padding:16px;font:15px/1.45 -apple-system,'Segoe UI',Roboto,Arial,sans-serif;color:#1d2433;overflow-wrap:anywhere">\n<h1 style="font-size:18px;margin:0 0 6px">[RED] loans 2024-01-18: more defaults than expected from pd; drift in pd, x</h1>\n<p style="margin:0 0 14px;color:#4a5468">400 rows, against baseline 1. The mean score fell 8.5 points, 8.5 of them from x.</p>\n<div style="background:#fff;border-left:4px solid #b42318;padding:10px 14px;margin:0 0 10px">\n<div style="font-size:12px;font-weight:700;color:#b42318">RED, new <span style="font-weight:400;color:#667085">· alert 4df4d36b</span></div>\n<h2 style="font-size:16px;margin:0 0 4px">More defaults than expected from pd</h2>\n<p style="margin:0 0 3px">Cohort: 2024-01-17.</p>\n<p style="margin:0 0 3px">Grade [0, 1e-09): 1 default against 0.0 expected, on 28 rows: the PD is too low.</p>\n<p style="margin:0 0 3px">In total: 119 defaults against 88.3 expected, on 440 rows: the PD is too low.</p>\n<p style="margin:0 0 3px">Also in region=north (1.39, red).</p>\n</div>\n<div style="background:#fff;border-left:4px solid #b42318;padding:10px 14px;margin:0 0 10px">\n<div style="font-size:12px;font-weight:700;color:#b42318">RED, new <span style="font-weight:400;color:#667085">· alert e73e7501</span></div>\n<h2 style="font-size:16px;margin:0 0 4px">Drift in pd, x</h2>\n<p style="margin:0 0 3px">PSI 1.031 (red from 0.25), on 400 rows, against 5,600 in the reference.</p>\n<p style="margin:0 0 3px">Bin [0.4, 0.400001) went from 5.9% to 24.5% of rows.</p>\n<p style="margin:0 0 3px">Bin [0.1, 0.100001) went from 24.1% to 6.2% of rows.</p>\n<p style="margin:0 0 3px">Bin [0.5, 0.500001) went from 0.6% to 6.8% of rows.</p>\n<p style="margin:0 0 3px">In such a period, this book&#39;s noise reaches 0.068.</p>\n<p style="margin:0 0 3px">Also in region=north (1.15, red); region=south (0.25, red).</p>\n<p style="margin:0 0 3px">With it, drift in x (RED, new, alert 3b54f1c2): PSI 0.888 (red from 0.25), on 400 rows, against 5,600 in the reference. Bin [1, inf) went from 16.5% to 54.0% of rows. Bin [-1, 0) went from 33.7% to 11.5% of rows. Bin (-inf, -1) went from 15.9% to 3.2% of rows. In such a period, this book&#39;s noise reaches 0.050. Also in region=north (1.08, red); region=south (0.18, amber).</p>\n<table role="presentation" cellspacing="2" cellpadding="0" style="width:100%;max-width:250px;table-layout:fixed;margin-top:8px">\n<tr>\n<td valign="bottom" height="44" title="2024-01-17" style="text-align:center;font-size:11px;color:#667085"><div style="height:2px;background:#b6bdca"></div></td>\n<td valign="bottom" height="44" title="2024-01-18" style="text-align:center;font-size:11px;color:#667085"><div style="height:44px;background:#b42318"></div></td>\n</tr>\n<tr><td colspan="2" style="font-size:11px;color:#667085">PSI, 2024-01-17 to 2024-01-18</td></tr>\n</table>\n</div>\n</div>\n</body>\n</html>	["ops@example.com"]	1	2027-01-04 20:23:00.883794+00	\N	\N	\N
\.

COPY public.monitoring_reference_counts (monitor, baseline, layer, segment, rows, bins, notes) FROM stdin;
loans	1	rows		5600	{"x":[893,1889,1894,924,0],"kind":[2753,1699,1148,0,0],"pd":[0,375,0,1347,0,2113,0,1402,0,328,0,34,1,0]}	\N
loans	1	rows	region=north	2765	{"x":[440,916,972,437,0],"kind":[1355,824,586,0,0],"pd":[0,182,0,670,0,1042,0,702,0,151,0,18,0,0]}	\N
loans	1	rows	region=south	2835	{"x":[453,973,922,487,0],"kind":[1398,875,562,0,0],"pd":[0,193,0,677,0,1071,0,700,0,177,0,16,1,0]}	\N
loans	1	events		1295	{"x":[40,266,518,471,0],"kind":[644,394,257,0,0],"pd":[0,13,0,121,0,423,0,541,0,171,0,25,1,0]}	\N
loans	1	non_events		4305	{"x":[853,1623,1376,453,0],"kind":[2109,1305,891,0,0],"pd":[0,362,0,1226,0,1690,0,861,0,157,0,9,0,0]}	\N
loans	1	unknown		0	{}	\N
loans	1	events	region=north	623	{"x":[20,126,266,211,0],"kind":[318,174,131,0,0],"pd":[0,5,0,62,0,211,0,258,0,76,0,11,0,0]}	\N
loans	1	non_events	region=north	2142	{"x":[420,790,706,226,0],"kind":[1037,650,455,0,0],"pd":[0,177,0,608,0,831,0,444,0,75,0,7,0,0]}	\N
loans	1	unknown	region=north	0	{}	\N
loans	1	events	region=south	672	{"x":[20,140,252,260,0],"kind":[326,220,126,0,0],"pd":[0,8,0,59,0,212,0,283,0,95,0,14,1,0]}	\N
loans	1	non_events	region=south	2163	{"x":[433,833,670,227,0],"kind":[1072,655,436,0,0],"pd":[0,185,0,618,0,859,0,417,0,82,0,2,0,0]}	\N
loans	1	unknown	region=south	0	{}	\N
loans	1	score_bins: events		1295	{"pd":[0,13,0,0,0,0,0,0,0,121,0,0,0,0,0,0,0,0,423,0,0,0,0,0,0,0,541,0,0,0,0,0,0,0,0,171,0,0,0,0,0,0,0,25,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events		4305	{"pd":[0,362,0,0,0,0,0,0,0,1226,0,0,0,0,0,0,0,0,1690,0,0,0,0,0,0,0,861,0,0,0,0,0,0,0,0,157,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown		0	{}	\N
loans	1	score_bins: events	region=north	623	{"pd":[0,5,0,0,0,0,0,0,0,62,0,0,0,0,0,0,0,0,211,0,0,0,0,0,0,0,258,0,0,0,0,0,0,0,0,76,0,0,0,0,0,0,0,11,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	region=north	2142	{"pd":[0,177,0,0,0,0,0,0,0,608,0,0,0,0,0,0,0,0,831,0,0,0,0,0,0,0,444,0,0,0,0,0,0,0,0,75,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	region=north	0	{}	\N
loans	1	score_bins: events	region=south	672	{"pd":[0,8,0,0,0,0,0,0,0,59,0,0,0,0,0,0,0,0,212,0,0,0,0,0,0,0,283,0,0,0,0,0,0,0,0,95,0,0,0,0,0,0,0,14,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: non_events	region=south	2163	{"pd":[0,185,0,0,0,0,0,0,0,618,0,0,0,0,0,0,0,0,859,0,0,0,0,0,0,0,417,0,0,0,0,0,0,0,0,82,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	score_bins: unknown	region=south	0	{}	\N
loans	1	pd_by_grade: events		1295	{"pd":[0,13,0,121,0,423,0,541,0,171,0,25,1,0,0,0,0,134700000000,0,422600000000,0,420600000000,0,131200000000,0,17000000000,600000000,0]}	\N
loans	1	pd_by_grade: non_events		4305	{"pd":[0,362,0,1226,0,1690,0,861,0,157,0,9,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown		0	{}	\N
loans	1	pd_by_grade: events	region=north	623	{"pd":[0,5,0,62,0,211,0,258,0,76,0,11,0,0,0,0,0,67000000000,0,208400000000,0,210600000000,0,60400000000,0,9000000000,0,0]}	\N
loans	1	pd_by_grade: non_events	region=north	2142	{"pd":[0,177,0,608,0,831,0,444,0,75,0,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	region=north	0	{}	\N
loans	1	pd_by_grade: events	region=south	672	{"pd":[0,8,0,59,0,212,0,283,0,95,0,14,1,0,0,0,0,67700000000,0,214200000000,0,210000000000,0,70800000000,0,8000000000,600000000,0]}	\N
loans	1	pd_by_grade: non_events	region=south	2163	{"pd":[0,185,0,618,0,859,0,417,0,82,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
loans	1	pd_by_grade: unknown	region=south	0	{}	\N
\.

COPY public.monitoring_replaced_counts (monitor, baseline, layer, period, segment, replaced_at, rows, bins, notes) FROM stdin;
loans	1	rows	2024-01-17		2027-01-04 20:23:00.709072+00	400	{"x":[65,137,133,65,0],"kind":[196,116,88,0,0],"pd":[0,27,0,110,0,141,0,91,0,28,0,3,0,0]}	\N
loans	1	rows	2024-01-17	region=north	2027-01-04 20:23:00.709072+00	206	{"x":[35,73,62,36,0],"kind":[106,60,40,0,0],"pd":[0,17,0,56,0,69,0,49,0,12,0,3,0,0]}	\N
loans	1	rows	2024-01-17	region=south	2027-01-04 20:23:00.709072+00	194	{"x":[30,64,71,29,0],"kind":[90,56,48,0,0],"pd":[0,10,0,54,0,72,0,42,0,16,0,0,0,0]}	\N
loans	1	known_values: rows	2024-01-17		2027-01-04 20:23:00.715548+00	400	{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[206,194,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}	\N
\.

COPY public.monitoring_revisions (monitor, track, period, run, revised_at, previous_run, rows_before, rows_after, changes, previous) FROM stdin;
loans	drift	2024-01-17	2	2027-01-04 20:23:00.726926+00	1	400	440	[{"metric":"psi","feature":"kind","segment":"","cell":null,"before":["ok",0.001669181,"green",1,false],"after":["ok",0.001056517,"green",1,false]},{"metric":"psi","feature":"pd","segment":"","cell":null,"before":["ok",0.013198321,"green",1,false],"after":["ok",0.013377893,"green",1,false]},{"metric":"score_shift","feature":"pd","segment":"","cell":null,"before":["ok",0.1375,null,1,null],"after":["ok",0.019318182,null,1,null]},{"metric":"psi","feature":"x","segment":"","cell":null,"before":["ok",0.000271684,"green",1,false],"after":["ok",0.001389966,"green",1,false]},{"metric":"score_effect","feature":"x","segment":"","cell":null,"before":["ok",0.1375,null,1,null],"after":["ok",0.019318182,null,1,null]},{"metric":"psi","feature":"kind","segment":"region=north","cell":null,"before":["ok",0.00290505,"green",1,false],"after":["ok",0.001839979,"green",1,false]},{"metric":"psi","feature":"pd","segment":"region=north","cell":null,"before":["ok",0.01987521,"green",1,false],"after":["ok",0.015798808,"green",1,false]},{"metric":"score_shift","feature":"pd","segment":"region=north","cell":null,"before":["ok",0.279165716,null,1,null],"after":["ok",0.483221047,null,1,null]},{"metric":"psi","feature":"x","segment":"region=north","cell":null,"before":["ok",0.011792981,"green",1,false],"after":["ok",0.015403051,"green",1,false]},{"metric":"score_effect","feature":"x","segment":"region=north","cell":null,"before":["ok",0.279165716,null,1,null],"after":["ok",0.483221047,null,1,null]},{"metric":"psi","feature":"kind","segment":"region=south","cell":null,"before":["ok",0.004464017,"green",1,false],"after":["ok",0.011731815,"green",1,false]},{"metric":"psi","feature":"pd","segment":"region=south","cell":null,"before":["ok",0.006180742,"green",1,false],"after":["ok",0.028068701,"green",1,false]},{"metric":"score_shift","feature":"pd","segment":"region=south","cell":null,"before":["ok",-0.662031802,null,1,null],"after":["ok",-0.470800574,null,1,null]},{"metric":"psi","feature":"x","segment":"region=south","cell":null,"before":["ok",0.013405252,"green",1,false],"after":["ok",0.004878917,"green",1,false]},{"metric":"score_effect","feature":"x","segment":"region=south","cell":null,"before":["ok",-0.662031802,null,1,null],"after":["ok",-0.470800574,null,1,null]}]	{"track":"drift","period":"2024-01-17","baseline":1,"status":"ok","rows":400,"expected_rows":400.0,"inputs":["2023-11-15","2023-11-16","2023-11-17","2023-11-18","2023-11-19","2023-11-20","2023-11-21","2023-11-22","2023-11-23","2023-11-24","2023-11-25","2023-11-26","2023-11-27","2023-11-28","2023-11-29","2023-11-30","2023-12-01","2023-12-02","2023-12-03","2023-12-04","2023-12-05","2023-12-06","2023-12-07","2023-12-08","2023-12-09","2023-12-10","2023-12-11","2023-12-12","2023-12-13","2023-12-14","2023-12-15","2023-12-16","2023-12-17","2023-12-18","2023-12-19","2023-12-20","2023-12-21","2023-12-22","2023-12-23","2023-12-24","2023-12-25","2023-12-26","2023-12-27","2023-12-28","2023-12-29","2023-12-30","2023-12-31","2024-01-01","2024-01-02","2024-01-03","2024-01-04","2024-01-05","2024-01-06","2024-01-07","2024-01-08","2024-01-09","2024-01-10","2024-01-11","2024-01-12","2024-01-13","2024-01-14","2024-01-15","2024-01-16"],"faults":[],"left_out":[],"undated":0,"run":1,"definition":"dc60c6ceb6893eab","versions":{"psi":2,"js_distance":2,"null_share":2,"score_effect":2,"score_shift":2},"failed":false,"checked_on":"2024-01-18","stored_at":"2027-01-04T20:22:59.956438+00:00","judged_at":"2027-01-04T20:22:59.956438+00:00","results":[{"track":"drift","period":"2024-01-17","segment":"","feature":"kind","metric":"psi","baseline":1,"status":"ok","window_start":"2024-01-17","rows":400,"reference_rows":5600,"value":0.001669181493556561,"band":"green","p_value":1.0,"significant":false,"bins":3,"noise_level":0.04510921509212812,"js_distance":0.014443467810640109,"null_share":0.0,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"","feature":"pd","metric":"psi","baseline":1,"status":"ok","window_start":"2024-01-17","rows":400,"reference_rows":5600,"value":0.013198321104764361,"band":"green","p_value":1.0,"significant":false,"bins":7,"smoothing":"when_empty 0.5","noise_level":0.06579810056946797,"js_distance":0.03762094452867056,"null_share":0.0,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"","feature":"pd","metric":"score_shift","baseline":1,"status":"ok","window_start":"2024-01-17","rows":400,"reference_rows":5600,"value":0.13750000000000123,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"","feature":"x","metric":"psi","baseline":1,"status":"ok","window_start":"2024-01-17","rows":400,"reference_rows":5600,"value":0.0002716841582175862,"band":"green","p_value":1.0,"significant":false,"bins":4,"noise_level":0.05032207310009676,"js_distance":0.005827531619582132,"null_share":0.0,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"","feature":"x","metric":"score_effect","baseline":1,"status":"ok","window_start":"2024-01-17","rows":400,"reference_rows":5600,"value":0.13750000000000123,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=north","feature":"kind","metric":"psi","baseline":1,"status":"ok","window_start":"2024-01-17","rows":206,"reference_rows":2765,"value":0.0029050496147729503,"band":"green","p_value":0.9709162402842688,"significant":false,"bins":3,"noise_level":0.11229422478628905,"js_distance":0.019053974812949022,"null_share":0.0,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=north","feature":"pd","metric":"psi","baseline":1,"status":"ok","window_start":"2024-01-17","rows":206,"reference_rows":2765,"value":0.01987521014390796,"band":"green","p_value":0.7284833418959115,"significant":false,"bins":6,"noise_level":0.11803964053104363,"js_distance":0.04961422689038432,"null_share":0.0,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=north","feature":"pd","metric":"score_shift","baseline":1,"status":"ok","window_start":"2024-01-17","rows":206,"reference_rows":2765,"value":0.2791657156902333,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=north","feature":"x","metric":"psi","baseline":1,"status":"ok","window_start":"2024-01-17","rows":206,"reference_rows":2765,"value":0.01179298064835563,"band":"green","p_value":1.0,"significant":false,"bins":4,"noise_level":0.0979931205967064,"js_distance":0.03837963621620862,"null_share":0.0,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=north","feature":"x","metric":"score_effect","baseline":1,"status":"ok","window_start":"2024-01-17","rows":206,"reference_rows":2765,"value":0.2791657156902333,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=south","feature":"kind","metric":"psi","baseline":1,"status":"ok","window_start":"2024-01-16","rows":379,"reference_rows":2835,"value":0.004464017484400203,"band":"green","p_value":1.0,"significant":false,"bins":3,"noise_level":0.055090411603858136,"js_distance":0.023616203306330904,"null_share":0.0,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=south","feature":"pd","metric":"psi","baseline":1,"status":"ok","window_start":"2024-01-16","rows":379,"reference_rows":2835,"value":0.006180742453247194,"band":"green","p_value":1.0,"significant":false,"bins":7,"smoothing":"when_empty 0.5","noise_level":0.07413481722267361,"js_distance":0.02864786260743567,"null_share":0.0,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=south","feature":"pd","metric":"score_shift","baseline":1,"status":"ok","window_start":"2024-01-16","rows":379,"reference_rows":2835,"value":-0.6620318018734914,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=south","feature":"x","metric":"psi","baseline":1,"status":"ok","window_start":"2024-01-16","rows":379,"reference_rows":2835,"value":0.013405251939112628,"band":"green","p_value":0.5598531087484621,"significant":false,"bins":4,"noise_level":0.05888289187997231,"js_distance":0.04091954701911071,"null_share":0.0,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=south","feature":"x","metric":"score_effect","baseline":1,"status":"ok","window_start":"2024-01-16","rows":379,"reference_rows":2835,"value":-0.6620318018734914,"cell_key":""}]}
\.

COPY public.monitoring_runs (id, monitor, kind, as_of, definition, package_version, status, started_at, finished_at, error, heartbeat_at) FROM stdin;
1	loans	run	2024-01-18	dc60c6ceb6893eab	0.4.0	succeeded	2027-01-04 20:22:59.089846+00	2027-01-04 20:22:59.991205+00	\N	\N
2	loans	run	2024-01-19	dc60c6ceb6893eab	0.4.0	succeeded	2027-01-04 20:23:00.076991+00	2027-01-04 20:23:00.862447+00	\N	\N
3	loans	run	2024-01-20	dc60c6ceb6893eab	0.4.0	running	2027-01-04 20:23:00.963989+00	\N	\N	2027-01-04 20:23:00.963993+00
\.

COPY public.monitoring_schema_version (version_num) FROM stdin;
0004
\.

COPY public.monitoring_silences (id, monitor, until, who, why, feature) FROM stdin;
1	loans	2024-01-31	ops	A known change.	kind
\.

COPY public.monitoring_staging (run, part, payload) FROM stdin;
3	example	{}
\.

COPY public.monitoring_volumes (monitor, baseline, period, rows, closing_rows, updated) FROM stdin;
loans	1	2024-01-10	400	0	\N
loans	1	2023-12-15	0	0	\N
loans	1	2023-11-28	0	0	\N
loans	1	2023-11-21	0	0	\N
loans	1	2023-12-23	0	0	\N
loans	1	2023-12-16	0	0	\N
loans	1	2023-12-12	0	0	\N
loans	1	2023-12-02	0	0	\N
loans	1	2023-11-25	0	0	\N
loans	1	2023-12-11	0	0	\N
loans	1	2023-12-09	0	0	\N
loans	1	2023-12-20	0	0	\N
loans	1	2023-12-06	0	0	\N
loans	1	2024-01-02	400	0	\N
loans	1	2024-01-01	400	0	\N
loans	1	2024-01-03	400	0	\N
loans	1	2023-12-05	0	0	\N
loans	1	2023-12-19	0	0	\N
loans	1	2023-12-27	0	0	\N
loans	1	2023-11-27	0	0	\N
loans	1	2023-12-13	0	0	\N
loans	1	2023-12-26	0	0	\N
loans	1	2023-12-18	0	0	\N
loans	1	2023-12-01	0	0	\N
loans	1	2023-11-30	0	0	\N
loans	1	2023-12-21	0	0	\N
loans	1	2023-11-29	0	0	\N
loans	1	2023-12-04	0	0	\N
loans	1	2023-12-30	0	0	\N
loans	1	2023-12-14	0	0	\N
loans	1	2023-11-19	0	0	\N
loans	1	2024-01-05	400	0	\N
loans	1	2024-01-07	400	0	\N
loans	1	2023-12-28	0	0	\N
loans	1	2023-11-16	0	0	\N
loans	1	2023-11-26	0	0	\N
loans	1	2023-11-17	0	0	\N
loans	1	2023-12-17	0	0	\N
loans	1	2024-01-09	400	0	\N
loans	1	2024-01-06	400	0	\N
loans	1	2023-12-24	0	0	\N
loans	1	2023-12-03	0	0	\N
loans	1	2023-11-15	0	0	\N
loans	1	2023-12-22	0	0	\N
loans	1	2023-12-08	0	0	\N
loans	1	2023-11-20	0	0	\N
loans	1	2023-12-29	0	0	\N
loans	1	2024-01-08	400	0	\N
loans	1	2023-12-25	0	0	\N
loans	1	2023-12-10	0	0	\N
loans	1	2023-11-24	0	0	\N
loans	1	2023-11-23	0	0	\N
loans	1	2023-12-07	0	0	\N
loans	1	2023-11-18	0	0	\N
loans	1	2023-11-22	0	0	\N
loans	1	2023-12-31	0	0	\N
loans	1	2024-01-04	400	0	\N
loans	1	2023-11-14	0	0	\N
loans	1	2024-01-12	400	0	\N
loans	1	2024-01-14	400	0	\N
loans	1	2024-01-13	400	0	\N
loans	1	2024-01-16	400	0	\N
loans	1	2024-01-15	400	0	\N
loans	1	2024-01-17	440	0	\N
loans	1	2024-01-11	400	0	\N
loans	1	2024-01-18	400	0	\N
\.

SELECT pg_catalog.setval('public.monitoring_alert_log_id_seq', 4, true);

SELECT pg_catalog.setval('public.monitoring_outbox_id_seq', 1, true);

SELECT pg_catalog.setval('public.monitoring_runs_id_seq', 3, true);

SELECT pg_catalog.setval('public.monitoring_silences_id_seq', 1, true);

ALTER TABLE ONLY public.monitoring_alert_clocks
    ADD CONSTRAINT monitoring_alert_clocks_pkey PRIMARY KEY (monitor, track);

ALTER TABLE ONLY public.monitoring_alert_log
    ADD CONSTRAINT monitoring_alert_log_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.monitoring_alerts
    ADD CONSTRAINT monitoring_alerts_pkey PRIMARY KEY (monitor, metric, feature);

ALTER TABLE ONLY public.monitoring_baselines
    ADD CONSTRAINT monitoring_baselines_pkey PRIMARY KEY (monitor, version);

ALTER TABLE ONLY public.monitoring_counts
    ADD CONSTRAINT monitoring_counts_pkey PRIMARY KEY (monitor, baseline, layer, period, segment);

ALTER TABLE ONLY public.monitoring_definitions
    ADD CONSTRAINT monitoring_definitions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.monitoring_evaluations
    ADD CONSTRAINT monitoring_evaluations_pkey PRIMARY KEY (monitor, track, period);

ALTER TABLE ONLY public.monitoring_metrics
    ADD CONSTRAINT monitoring_metrics_pkey PRIMARY KEY (monitor, period, track, segment, feature, metric, cell_key);

ALTER TABLE ONLY public.monitoring_outbox
    ADD CONSTRAINT monitoring_outbox_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.monitoring_reference_counts
    ADD CONSTRAINT monitoring_reference_counts_pkey PRIMARY KEY (monitor, baseline, layer, segment);

ALTER TABLE ONLY public.monitoring_replaced_counts
    ADD CONSTRAINT monitoring_replaced_counts_pkey PRIMARY KEY (monitor, baseline, layer, period, segment, replaced_at);

ALTER TABLE ONLY public.monitoring_revisions
    ADD CONSTRAINT monitoring_revisions_pkey PRIMARY KEY (monitor, track, period, run);

ALTER TABLE ONLY public.monitoring_runs
    ADD CONSTRAINT monitoring_runs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.monitoring_schema_version
    ADD CONSTRAINT monitoring_schema_version_pkc PRIMARY KEY (version_num);

ALTER TABLE ONLY public.monitoring_silences
    ADD CONSTRAINT monitoring_silences_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.monitoring_staging
    ADD CONSTRAINT monitoring_staging_pkey PRIMARY KEY (run, part);

ALTER TABLE ONLY public.monitoring_volumes
    ADD CONSTRAINT monitoring_volumes_pkey PRIMARY KEY (monitor, baseline, period);

CREATE INDEX monitoring_alert_log_by_monitor ON public.monitoring_alert_log USING btree (monitor, id);

CREATE INDEX monitoring_outbox_unsent ON public.monitoring_outbox USING btree (monitor, sent_at);

CREATE INDEX monitoring_runs_by_monitor ON public.monitoring_runs USING btree (monitor, id);

