import re

import pytest
import sqlalchemy as sa

from monitoring.store import tables
from monitoring.store.database import Store, migrate
from tests import servers
from tests.project import loans
from tests.store.filling import postgres_client
from tests.store.regenerate import DUMPS, SQL


def shape(url):
    """Each table's columns, key and indexes, and each view, as the database itself reports them."""
    with sa.create_engine(url, poolclass=sa.NullPool).connect() as db:
        found = sa.inspect(db)
        return {
            name: (
                [{**column, "type": repr(column["type"])} for column in found.get_columns(name)],
                found.get_pk_constraint(name),
                found.get_indexes(name),
            )
            for name in found.get_table_names()
        } | {name: found.get_view_definition(name) for name in found.get_view_names()}


def created(url):
    Store(sa.make_url(url)).close()
    return url


def migrated(url):
    with Store(sa.make_url(url), as_found=True) as store, store.writing("the schema") as db:
        migrate(db)
    return url


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_the_migrations_make_the_declared_tables_and_view(engine, tmp_path, request):
    declared, made = (
        servers.new_database(request.getfixturevalue("postgres_server"))
        if engine == "postgres"
        else f"sqlite:///{tmp_path}/{name}.db"
        for name in "ab"
    )
    assert shape(migrated(made)) == shape(created(declared)) != {}
    with sa.create_engine(made, poolclass=sa.NullPool).connect() as db:
        view = sa.inspect(db).get_columns(tables.results.name)
        assert db.scalar(sa.text(f"SELECT * FROM {tables.VERSION_TABLE}")) == tables.SCHEMA_VERSION
    assert [column["name"] for column in view] == tables.results.c.keys()
    if engine == "postgres":
        assert [column["type"].compile(db.dialect) for column in view] == [
            column.type.compile(db.dialect) for column in tables.results.c
        ]


def test_schema_sql_makes_what_the_migrations_do(postgres_server, postgres):
    postgres_client("psql", postgres, "-f", SQL / "schema.sql")
    from_file, from_migrations, from_first_run = (
        re.sub(r"(?m)^\\(un)?restrict .*", "", postgres_client("pg_dump", url))
        for url in (
            postgres,
            *(make(servers.new_database(postgres_server)) for make in (migrated, created)),
        )
    )
    assert "CREATE VIEW public.monitoring_results" in from_file
    assert from_file == from_migrations == from_first_run, "python -m tests.store.regenerate"


@pytest.mark.parametrize("kind", ["project", "postgres_project"])
def test_a_newer_store_is_refused_with_the_fix_and_left_alone(kind, request):
    project = request.getfixturevalue(kind)
    project.load(loans(range(16), rows=20))
    project.run(14)
    project.sql(f"UPDATE {tables.VERSION_TABLE} SET version_num = '9999'", store=True)
    for command in ("run", "results", "status", "check"):
        said = project.cli(command, fails=True)
        assert "format 9999" in said.out + said.err
        assert "Upgrade portfolio-monitoring" in said.out + said.err
    assert project.sql("SELECT count(*) FROM monitoring_runs", store=True) == [(1,)]


def test_the_docs_name_every_table_column_of_the_view_metric_and_query():
    page = (SQL.parent / "docs/tables.md").read_text()
    results = (DUMPS / tables.SCHEMA_VERSION / "results.json").read_text()
    metrics = set(re.findall(r'"metric": "(\w+)"', results))
    queries = [path.name for path in SQL.glob("queries/*.sql")]
    assert len(metrics) == 15
    for name in (*tables.metadata.tables, *tables.results.c.keys(), *metrics, *queries):
        assert f"`{name}`" in page
