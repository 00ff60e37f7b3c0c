"""Snowflake, BigQuery and Databricks, with no account and no connection.

Each statement is written by the vendor's SQLAlchemy dialect, parsed by sqlglot as the vendor's
SQL, translated and run on DuckDB. That checks its grammar and logic, not the vendor's engine.
"""

import warnings
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
import sqlglot

from monitoring.model.bins import CategoryBins
from monitoring.model.periods import Period
from monitoring.pipeline.reference import fit_baseline
from monitoring.sources.warehouse import categories, sampling, volumes
from monitoring.sources.warehouse.connection import Warehouse
from monitoring.sources.warehouse.engines.cloud import BigQuery, Databricks, Snowflake
from tests.warehouse.engines import DAY, Engine
from tests.warehouse.test_counting import SPANS, portfolio
from tests.warehouse.test_values import AWKWARD

MODULES = {
    "snowflake": "snowflake.sqlalchemy",
    "bigquery": "sqlalchemy_bigquery",
    "databricks": "databricks.sqlalchemy",
}


def vendors(module):
    with warnings.catch_warnings(action="ignore"):
        return pytest.importorskip(module)


def ask_everything(engine, table):
    relation = engine.relation(
        table,
        {"x": {"type": "numeric", "special": [0], "binning": "optimal"}, "as_text": "numeric"}
        | dict.fromkeys(["grade", "term", "note", "bad"], "categorical"),
        {"updated": "day", "ready": f"SELECT count(*) FROM {table} WHERE day >= :start"},
        segments=["region"],
        target={"column": "bad", "event_date": "zoned", "horizon": "1 day"},
        score={"column": "pd", "type": "pd", "grades": "grade"},
    )
    baseline = fit_baseline(relation, Period.year.shift(DAY, 1))
    times = [relation.time_column(name) for name in ("stamp", "zoned", "text_day", "text_moment")]
    counting = [relation.select(sa.func.count()).where(time.within(SPANS)) for time in times]
    answers = [
        baseline.bins,
        baseline.counts,
        volumes.measure(relation, SPANS),
        volumes.declared_ready(relation, DAY),
        volumes.undated_rows(relation),
        categories.other_values(relation, "grade", CategoryBins((("A",),)), SPANS),
        [relation.warehouse.rows(statement)[0][0] for statement in counting],
        abs(sampling.sample(relation, [relation.number("x")], None, 400_000).shape[1] - 100) < 3,
    ]
    engine.opened.close()
    return answers


@pytest.mark.parametrize("vendor", MODULES)
def test_statements_parse_and_give_duckdbs_answers(vendor, tmp_path, monkeypatch):
    vendors(MODULES[vendor])
    columns, duckdb = portfolio(), Engine("duckdb", f"duckdb:///{tmp_path}/risk.db", tmp_path)
    moments = [datetime(day.year, day.month, day.day) for day in columns["day"][1]]
    texts = [text for text in AWKWARD if text != "(missing)"]
    columns |= {
        "pd": ("double", [i / 400 for i in range(400)]),
        "note": ("text", (texts * 11)[:400]),
        "as_text": ("text", [str(i % 9) for i in range(400)]),
        "stamp": ("timestamp", moments),
        "zoned": ("zoned", [moment.replace(tzinfo=UTC) for moment in moments]),
        "text_day": ("text", [str(moment.date()) for moment in moments]),
        "text_moment": ("text", [f"{moment}+02:00" for moment in moments]),
    }
    table = duckdb.load(columns)
    expected = ask_everything(duckdb, table)
    kinds = duckdb.relation(table).kinds
    duckdb.opened.close()

    with sa.create_engine(duckdb.url, poolclass=sa.NullPool).connect() as db:
        db.exec_driver_sql("SET TimeZone = 'UTC'")

        def rows(warehouse, statement):
            tree = sqlglot.parse_one(warehouse.sql(statement), vendor)
            for collated in list(tree.find_all(sqlglot.exp.Collate)):
                collated.set("expression", sqlglot.exp.to_identifier("C", quoted=True))
            return db.exec_driver_sql(tree.sql("duckdb")).all()

        monkeypatch.setattr(Warehouse, "rows", rows)
        monkeypatch.setattr(Warehouse, "batches", lambda self, sql, _: [rows(self, sql)])
        monkeypatch.setattr(Warehouse, "describe", lambda *_: kinds)
        monkeypatch.setattr(Warehouse, "_connected", pytest.fail)
        assert ask_everything(Engine(vendor, f"{vendor}://unused", tmp_path), table) == expected


def test_snowflakes_type_codes():
    codes = vendors("snowflake.connector.constants").FIELD_NAME_TO_ID
    expected = {"REAL": "float", "TEXT": "text", "DATE": "date", "BOOLEAN": "boolean"}
    expected |= {"TIMESTAMP_NTZ": "timestamp", "TIMESTAMP_LTZ": "zoned", "TIMESTAMP_TZ": "zoned"}
    assert {name: Snowflake().kind(("x", codes[name])) for name in expected} == expected
    numbers = [("x", codes["FIXED"], None, None, 38, scale) for scale in (0, 2)]
    assert [*map(Snowflake().kind, numbers)] == ["integer", "decimal"]


def test_the_same_type_names_mean_different_things():
    names = ["TIMESTAMP", "FLOAT", "BOOLEAN", "STRING", "DATE"]
    assert [BigQuery().kind(("x", name)) for name in [*names, "DATETIME", "BIGNUMERIC"]] == [
        *["zoned", "float", "boolean", "text", "date", "timestamp", "decimal"]
    ]
    assert [Databricks().kind(("x", name)) for name in [*names, "timestamp_ntz", "array<int>"]] == [
        *["zoned", "float4", "boolean", "text", "date", "timestamp", "text"]
    ]


def test_bigquerys_driver_gets_the_time_limit_and_every_percent_sign(tmp_path):
    vendors(MODULES["bigquery"])
    sent = []

    def query_and_wait(sql, **_):
        sent.append(sql)
        return SimpleNamespace(schema=None, num_dml_affected_rows=0, total_rows=0)

    client = SimpleNamespace(default_query_job_config=None, query_and_wait=query_and_wait)
    dbapi = vendors("google.cloud.bigquery.dbapi")
    driver = dbapi.connect(client, prefer_bqstorage_client=False)
    warehouse = Engine("bigquery", "bigquery://unused", tmp_path).relation("loans").warehouse
    warehouse.dialect.prepare(driver, 7)
    driver.cursor().execute(warehouse._for_driver(sa.text("SELECT '%', '%%'")))
    assert sent == ["SELECT '%', '%%'"]
    assert int(client.default_query_job_config.job_timeout_ms) == 7000
