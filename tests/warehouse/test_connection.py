"""Sources, the user's own SQL, and what a connection may and may not do."""

import sys
from datetime import date
from uuid import uuid4

import pytest
import sqlalchemy as sa

from monitoring.model.bins import NumericBins
from monitoring.model.errors import ConfigError, WarehouseError
from monitoring.model.segments import Segment
from monitoring.sources.warehouse import counting, volumes
from tests.project import Project, loans
from tests.servers import free_port
from tests.warehouse.engines import DAY, SERVED, Engine, by_label, count_bins, counted, declared, on

BINS = {"x": NumericBins((1.5,))}
COLUMNS = {"x": ("double", [1.0, 2.0, 2.0]), "note": ("text", ["5%: a?", "5%: a?", "%(x)s"])}


@on(*SERVED)
def test_tables_with_a_schema_and_awkward_names(engine):
    schema = "main" if engine.name == "sqlite" else f"risk {uuid4().hex[:8]}"
    if engine.name != "sqlite":
        engine.sql(f"CREATE SCHEMA {engine.quote(schema)}")
    catalog = {"trino": "memory", "duckdb": "risk", "postgres": sa.make_url(engine.url).database}
    for name in ("order", 'a.b "c" 50% :d?'):
        engine.load(COLUMNS, f"{engine.quote(schema)}.{engine.quote(name)}")
        written = f"{schema}." + (name if name == "order" else '"a.b ""c"" 50% :d?"')
        engine.assert_counts(COLUMNS, BINS, written)
    if engine.name in catalog:
        engine.assert_counts(COLUMNS, BINS, f"{catalog[engine.name]}.{written}")


@on(*SERVED)
def test_the_users_sql_arrives_as_written(engine):
    table = engine.load(COLUMNS)
    cast = "x::float8" if engine.name in ("postgres", "duckdb") else "x"
    query = f"SELECT {cast} AS x, note FROM {table} WHERE note LIKE '%: a?' OR note = '%(x)s'"
    query += " OR note = '; -- a'"
    for ending in ("", ";\n", " -- the :end, 100%?", "; -- done", ";\n-- it's done\n"):
        relation = engine.relation(source={"query": query + ending})
        assert counted(relation, BINS) == {"x": [1, 2, 0]}
        engine.opened.close()
    where = {"where": "note = '5%: a?' OR length(note) % 2 = 9 -- why not"}
    assert counted(engine.relation(table, reference=where), BINS) == {"x": [1, 1, 0]}


@on(*SERVED)
def test_the_readiness_query(engine):
    table = engine.load(COLUMNS)
    within = f"FROM {table} WHERE day >= :start AND day < :end AND note LIKE '5%: _?' -- loaded?"
    for asked in ("count(*)", "count(*) > 1", "max(x)", "1"):
        relation = engine.relation(table, source={"ready": f"SELECT {asked} {within}"})
        assert volumes.declared_ready(relation, DAY) is True
        assert volumes.declared_ready(relation, date(2023, 12, 31)) is False
        engine.opened.close()


@on("postgres", "duckdb", "sqlite", "mariadb")  # Trino's driver has no read-only mode
def test_the_connection_cannot_write(engine):
    table = engine.load(COLUMNS)
    warehouse = engine.relation(table).warehouse
    for statement in (f"DELETE FROM {table}", f"DROP TABLE {table}"):
        with pytest.raises(WarehouseError, match=r"(?i)read.?only"):
            warehouse.rows(sa.text(statement))
    warehouse.close()
    assert engine.sql(f"SELECT count(*) FROM {table}") == [(3,)]


@on(*SERVED)
def test_the_time_limit_stops_a_query(engine):
    table = engine.load({"x": ("double", [float(i) for i in range(1000)])})
    joined = " CROSS JOIN ".join(f"{table} {name}" for name in "abcd")
    query = f"SELECT a.x * b.x - c.x * d.x AS x FROM {joined}"
    relation = engine.relation(source={"query": query, "timeout_seconds": 1})
    with pytest.raises(WarehouseError, match=r"time limit of 1 s.*source\.timeout_seconds"):
        counted(relation, BINS)


def arriving(engine, monkeypatch, times):
    """A monitor that takes two queries to count, with a row arriving after each of the first."""
    table = engine.load({name: ("double", [1.0]) for name in "xy"})
    if engine.name == "sqlite":
        engine.sql("PRAGMA journal_mode = WAL")
    bins = dict.fromkeys("xy", BINS["x"])
    relation = engine.relation(table, declared(bins))
    relation.dialect.max_aggregates = 1
    rows, arrivals = relation.warehouse.rows, iter(range(times))

    def rows_then_arrival(statement):
        found = rows(statement)
        if next(arrivals, None) is not None:
            engine.sql(f"INSERT INTO {table} (x, y) VALUES (2, 2)")
        return found

    monkeypatch.setattr(relation.warehouse, "rows", rows_then_arrival)
    return relation, bins


@on("postgres", "sqlite", "mariadb")  # DuckDB's file admits no writer while it is read
def test_queries_share_a_snapshot_until_it_is_released(engine, monkeypatch):
    relation, bins = arriving(engine, monkeypatch, 2)
    assert counted(relation, bins) == {"x": [1, 0, 0], "y": [1, 0, 0]}
    relation.warehouse.release()
    assert counted(relation, bins) == {"x": [1, 2, 0], "y": [1, 2, 0]}


@on("trino")
def test_without_a_snapshot_a_change_is_counted_again_and_then_refused(engine, monkeypatch):
    assert counted(*arriving(engine, monkeypatch, 1)) == {"x": [1, 1, 0], "y": [1, 1, 0]}
    with pytest.raises(WarehouseError, match="changed while they were counted"):
        counted(*arriving(engine, monkeypatch, 99))


@on("trino")
def test_segments_counted_apart_agree_with_the_whole(engine, monkeypatch):
    table = engine.load({name: ("integer", [1, 2]) for name in "xab"})
    relation = engine.relation(table, segments=["a", "b"])
    monkeypatch.setattr(counting, "MAX_CELLS", 4)
    count_groups, arrivals = counting.count_groups, [f"INSERT INTO {table} (x) VALUES (1)"]

    def count_then_arrival(*arguments):
        yield from count_groups(*arguments)
        while arrivals:
            engine.sql(arrivals.pop())

    monkeypatch.setattr(counting, "count_groups", count_then_arrival)
    (counts,) = count_bins(relation, BINS)
    assert counts.rows == 3
    assert {"a=(missing)", "b=(missing)"} < by_label(counts).keys()


@on("trino")
def test_trinos_worker_reads_the_rows(engine):
    mark = uuid4().hex
    query = f"SELECT quantity AS x FROM tpch.tiny.lineitem -- {mark}"
    assert sum(counted(engine.relation(source={"query": query}), BINS)["x"]) == 60_175
    read = engine.sql(
        "SELECT n.coordinator, sum(t.raw_input_rows) FROM system.runtime.tasks t "
        "JOIN system.runtime.queries q ON q.query_id = t.query_id "
        "JOIN system.runtime.nodes n ON n.node_id = t.node_id "
        f"WHERE q.query LIKE 'SELECT count%{mark}%' GROUP BY 1"
    )
    assert dict(read)[False] >= 60_175 > dict(read).get(True, 0)


@on("mariadb")
def test_a_mysql_url_and_other_modes_of_the_server(engine):
    table = engine.load(COLUMNS)
    engine.url = engine.url.replace("mariadb+pymysql", "mysql")
    engine.url += "?sql_mode=ANSI,NO_BACKSLASH_ESCAPES,ONLY_FULL_GROUP_BY"
    relation = engine.relation(table, segments=["note"])
    (counts,) = count_bins(relation, BINS, known_segments=[Segment("note", "%(x)s")])
    assert by_label(counts)["note=%(x)s"] == [[1, 0, 1, 0]]


@on(*SERVED)
def test_a_missing_table_is_named(engine):
    engine.load(COLUMNS)
    with pytest.raises(WarehouseError, match=r"A query failed.*absent"):
        counted(engine.relation("absent"), BINS)


@pytest.mark.parametrize("scheme", ["postgresql", "mariadb", "trino"])
def test_an_unreachable_server_is_named_without_the_password(tmp_path, scheme):
    engine = Engine(scheme, f"{scheme}://me:s3cret@127.0.0.1:{free_port()}/risk", tmp_path)
    with engine.opened, pytest.raises(WarehouseError, match=r"Cannot connect.*127") as caught:
        counted(engine.relation("loans"), BINS)
    assert "s3cret" not in str(caught.value)


def test_a_missing_driver_and_an_unknown_engine(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pymysql", None)
    engine = Engine("mariadb", f"mariadb://127.0.0.1:{free_port()}/risk", tmp_path)
    with engine.opened, pytest.raises(WarehouseError, match=r"portfolio-monitoring\[mariadb\]"):
        counted(engine.relation("loans"), BINS)
    with pytest.raises(ConfigError, match="Cannot count in a mssql warehouse"):
        Engine("mssql", "mssql://127.0.0.1/risk", tmp_path).relation("loans")


@on("postgres", "duckdb", "mariadb", "trino", "parquet")
def test_a_run_gives_the_same_results_as_on_sqlite(engine, tmp_path):
    frame = loans(range(15), rows=200)
    frame.loc[frame.day == frame.day.max(), ["x", "kind"]] = [3.0, "new"]
    kinds = ["date", "double", "double", "text", "text", "integer"]
    table = engine.load({c: (k, frame[c].tolist()) for c, k in zip(frame, kinds, strict=True)})
    ours, sqlite = Project(tmp_path), Project(tmp_path / "sqlite")
    sqlite.load(frame)
    ours.monitor["source"] = engine.source(table)
    for project in (ours, sqlite):
        project.monitor |= {"target": {"column": "bad"}, "segments": ["region"]}
        project.run(14)
    assert ours.result(14)["band"] == "red"
    assert ours.results() == sqlite.results()
