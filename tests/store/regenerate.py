"""Write sql/schema.sql, and the dumps of the current format: python -m tests.store.regenerate

Run it with each new migration. The dumps of released formats stay as they are, for good.
"""

import json
import re
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy.dialects import postgresql
from sqlalchemy.schema import CreateIndex, CreateTable

from monitoring.store.tables import CREATE_RESULTS, SCHEMA_VERSION, VERSION_TABLE, metadata
from tests import servers
from tests.store.filling import fill, postgres_client, scorecard

SQL = Path(__file__).parents[2] / "sql"
DUMPS = Path(__file__).parent / "dumps"


def schema_file():
    statements = []
    for table in metadata.tables.values():
        for one in [CreateTable(table), *map(CreateIndex, sorted(table.indexes, key=str))]:
            text = str(one.compile(dialect=postgresql.dialect()))
            statements.append(text.replace(" \n", "\n").replace("\t", "    ").strip())
    statements += [
        CREATE_RESULTS,
        f"CREATE TABLE {VERSION_TABLE} (\n    version_num VARCHAR(32) NOT NULL,\n"
        f"    CONSTRAINT {VERSION_TABLE}_pkc PRIMARY KEY (version_num)\n)",
        f"INSERT INTO {VERSION_TABLE} VALUES ('{SCHEMA_VERSION}')",
    ]
    return (
        f"-- The store on Postgres, at format {SCHEMA_VERSION}; docs/tables.md describes it.\n"
        "-- A first run creates the same, if its user may. roles.sql runs this file for you.\n"
        "-- Written by `python -m tests.store.regenerate`.\n"
    ) + "".join(f"\n{statement};\n" for statement in statements)


def main():
    dumps = DUMPS / SCHEMA_VERSION
    dumps.mkdir(parents=True, exist_ok=True)
    note = "-- A store filled from synthetic data by `python -m tests.store.regenerate`.\n"
    with tempfile.TemporaryDirectory() as folder, servers.postgres_server() as server:
        url = servers.new_database(server)
        small, large = scorecard(Path(folder, "sqlite")), scorecard(Path(folder, "postgres"), url)
        fill(small)
        fill(large)
        with closing(sqlite3.connect(small.folder / "monitoring.db")) as db:
            (dumps / "sqlite.sql").write_text(note + "\n".join(db.iterdump()) + "\n")
        (SQL / "schema.sql").write_text(schema_file())
        dump = postgres_client("pg_dump", url, "--no-owner", "--no-privileges")
        # Settings and psql commands differ between versions, and the data needs none of them.
        dump = re.sub(r"(?m)^(--|SET |\\(un)?restrict ).*\n", "", dump)
        (dumps / "postgres.sql").write_text(note + re.sub(r"\n{3,}", "\n\n", dump))
        results = small.results()
        assert results == large.results()
        (dumps / "results.json").write_text("[\n" + ",\n".join(map(json.dumps, results)) + "\n]\n")


if __name__ == "__main__":
    main()
