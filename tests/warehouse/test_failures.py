"""A warehouse that goes silent, and what a failed query's message may say."""

from contextlib import contextmanager

import pytest
import sqlalchemy as sa
from hypothesis import given
from hypothesis import strategies as st

from monitoring.model.errors import WarehouseError
from monitoring.sources.warehouse import connection
from monitoring.sources.warehouse.masking import without_values
from tests.project import Project, day
from tests.relay import relay
from tests.warehouse.engines import on


@contextmanager
def silenced(engine, monkeypatch, connected=True):
    """Yields a warehouse whose network has gone silent, and a query for it."""
    query = sa.text(f"SELECT x FROM {engine.load({'x': ('double', [1.0])})}")
    with relay(engine.url) as (engine.url, silent):
        warehouse = engine.relation("any", source={"timeout_seconds": 60}).warehouse
        if connected:
            assert warehouse.rows(query) == [(1.0,)]
        with monkeypatch.context() as patch:
            patch.setattr(connection, "GRACE_SECONDS", 0.5)
            patch.setattr(warehouse, "_timeout", 1)
            silent.set()
            yield warehouse, query
            warehouse.close()
        silent.clear()
        assert warehouse.rows(query) == [(1.0,)]  # on a new connection
        warehouse.close()


@on("postgres", "mariadb", "trino")
@pytest.mark.parametrize("moment", ["connecting", "counting", "sampling"])
def test_a_silent_warehouse_is_given_up_on(engine, moment, monkeypatch):
    with (
        silenced(engine, monkeypatch, moment != "connecting") as (warehouse, query),
        pytest.raises(WarehouseError, match=r"no answer in 1.5 s.*source\.timeout_seconds"),
    ):
        list(warehouse.batches(query, 9) if moment == "sampling" else warehouse.rows(query))


@on("postgres", "mariadb")
def test_ending_a_snapshot_in_a_silent_warehouse_is_given_up_on(engine, monkeypatch):
    with (
        silenced(engine, monkeypatch) as (warehouse, _),
        pytest.raises(WarehouseError, match="no answer"),
    ):
        warehouse.release()


@on("postgres", "mariadb")
def test_closing_a_silent_warehouse_is_no_error(engine, monkeypatch):
    with silenced(engine, monkeypatch) as (warehouse, _):
        assert warehouse.close() is None


@on("postgres", "duckdb", "sqlite", "trino")  # MariaDB's casts only warn
def test_a_run_masks_the_value_that_a_query_failed_on(engine, tmp_path, smtp):
    table = engine.load(
        {"day": ("date", [day(0)] * 20), "name": ("text", ["1"] * 19 + ["Zoe Quill"])}
    )
    bad = (
        "json_extract('{}', replace(name, '1', '$'))"
        if engine.name == "sqlite"
        else "CAST(name AS integer)"
    )
    project = Project(tmp_path)
    project.settings["email"] = smtp.settings
    project.monitor |= {
        "source": engine.source(query=f"SELECT day, {bad} AS x FROM {table}"),
        "features": {"x": "numeric"},
        "notify": ["ops@example.com"],
    }
    error = project.run(14, fails=True).err
    ((stored,),) = project.sql("SELECT error FROM monitoring_runs", store=True)
    for text in (error, stored, smtp.messages[0].text):
        assert "aaa aaaaa" in text and "Quill" not in text
    assert "Zoe Quill" in project.cli("check", fails=True).out


@given(
    st.sampled_from(
        [
            'invalid input syntax for type integer: "{}".',
            'value "{}" is out of range for type integer.',
            "Conversion Error: Could not convert string '{}' to INT32.",
            "Value cannot be cast to date: {}.",
            "100038 (22018): Numeric value '{}' is not recognized.",
            "400 Bad int64 value: {}.",
        ]
    ),
    st.text("ZQ7 '\":.", max_size=12),
)
def test_no_part_of_a_value_is_left(message, value):
    assert not set("ZQ7") & set(without_values(message.format(value), "SELECT x FROM loans"))


def test_a_number_is_masked_and_names_from_the_query_are_kept():
    sql = "SELECT CAST(x AS int) FROM loads"
    assert "4417" not in without_values("Type INT64 with value 4417123456 can't be cast.", sql)
    for message in ('relation "loads" does not exist.', "no such table: loads.", "it can't go on."):
        assert without_values(message, sql) == message
