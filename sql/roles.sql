-- Least-privilege roles, for psql and Postgres. Run it as a superuser.
--
-- In a database for the store. It creates the schema `monitoring` and its tables if need be:
--     psql -d monitoring -f sql/roles.sql
-- In the warehouse, once for each monitored table or view:
--     psql -d warehouse -v table=risk.loans -f sql/roles.sql
--
--     monitoring_owner    owns the tables, and migrates them after an upgrade
--     monitoring_runner   runs, backfills and alerts; it changes no table's shape
--     monitoring_analyst  reads the store: analysts and the dashboard
--     monitoring_reader   reads the monitored tables in the warehouse
--
-- No role gets a password here. Give each one yours, with psql's \password ROLE.
-- After an upgrade, run `monitoring status` once with the owner as `store`, then this file again.

\set ON_ERROR_STOP on
BEGIN;

SELECT format('CREATE ROLE %I LOGIN', name)
FROM unnest(CASE WHEN :{?table} THEN ARRAY['monitoring_reader']
    ELSE ARRAY['monitoring_owner', 'monitoring_runner', 'monitoring_analyst'] END) AS name
WHERE to_regrole(name) IS NULL \gexec

\if :{?table}
    SELECT format('GRANT USAGE ON SCHEMA %s TO monitoring_reader', relnamespace::regnamespace),
        format('GRANT SELECT ON %s TO monitoring_reader', oid::regclass)
    FROM pg_class WHERE oid = :'table'::regclass \gexec
    GRANT CONNECT ON DATABASE :"DBNAME" TO monitoring_reader;
\else
    CREATE SCHEMA IF NOT EXISTS monitoring AUTHORIZATION monitoring_owner;
    GRANT CONNECT ON DATABASE :"DBNAME" TO monitoring_owner, monitoring_runner, monitoring_analyst;
    ALTER ROLE monitoring_owner IN DATABASE :"DBNAME" SET search_path = monitoring;
    ALTER ROLE monitoring_runner IN DATABASE :"DBNAME" SET search_path = monitoring;
    ALTER ROLE monitoring_analyst IN DATABASE :"DBNAME" SET search_path = monitoring;

    SET LOCAL ROLE monitoring_owner;
    SET LOCAL search_path = monitoring;
    SELECT to_regclass('monitoring_schema_version') IS NULL AS empty \gset
    \if :empty
        \ir schema.sql
    \endif

    GRANT USAGE ON SCHEMA monitoring TO monitoring_runner, monitoring_analyst;
    GRANT SELECT ON ALL TABLES IN SCHEMA monitoring TO monitoring_runner, monitoring_analyst;
    GRANT USAGE ON ALL SEQUENCES IN SCHEMA monitoring TO monitoring_runner;
    -- The record of what was measured against what, and of who was told, can only grow.
    GRANT INSERT ON monitoring_definitions, monitoring_baselines, monitoring_reference_counts,
        monitoring_replaced_counts, monitoring_alert_log TO monitoring_runner;
    GRANT INSERT, UPDATE ON monitoring_runs, monitoring_outbox TO monitoring_runner;
    -- These are replaced a period, or a monitor, at a time.
    GRANT INSERT, DELETE ON monitoring_counts, monitoring_volumes, monitoring_evaluations,
        monitoring_metrics, monitoring_revisions, monitoring_alerts, monitoring_alert_clocks,
        monitoring_silences, monitoring_staging TO monitoring_runner;
    GRANT UPDATE (since) ON monitoring_metrics TO monitoring_runner;
    GRANT UPDATE (checked_on) ON monitoring_evaluations TO monitoring_runner;
    GRANT UPDATE (reader, known) ON monitoring_baselines TO monitoring_runner;
\endif

COMMIT;
