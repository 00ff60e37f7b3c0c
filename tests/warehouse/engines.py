"""Put the same columns in any engine, by its own driver, and open a monitor on them."""

import csv
import json
from contextlib import ExitStack
from datetime import date
from uuid import uuid4

import numpy as np
import pyarrow as pa
import pyarrow.parquet
import sqlalchemy as sa
import xlsxwriter

from monitoring.config.settings import Monitor
from monitoring.library import counting as in_memory
from monitoring.measures.feature_bins import BINS
from monitoring.model.bins import NumericBins
from monitoring.model.counts import Cells
from monitoring.sources.warehouse import counting
from monitoring.sources.warehouse.connection import Warehouse
from monitoring.sources.warehouse.relation import Relation

DAY = date(2024, 1, 1)
SERVED = ["postgres", "duckdb", "sqlite", "mariadb", "trino"]
FILES = ["parquet", "csv", "xlsx"]

# Each type in Arrow and in standard SQL, then where an engine spells it otherwise.
TYPES = {
    "double": (pa.float64(), "DOUBLE PRECISION", {}),
    "float4": (pa.float32(), "REAL", {"mariadb": "FLOAT"}),
    "decimal": (pa.decimal128(12, 2), "DECIMAL(12, 2)", {}),
    "wide_decimal": (pa.decimal128(38, 18), "DECIMAL(38, 18)", {}),
    "integer": (pa.int64(), "BIGINT", {}),
    "boolean": (pa.bool_(), "BOOLEAN", {}),
    "text": (
        pa.string(),
        "VARCHAR(200)",
        {
            "sqlite": "TEXT COLLATE NOCASE",
            "duckdb": "VARCHAR COLLATE NOCASE",
            "mariadb": "TEXT",
        },
    ),
    "date": (pa.date32(), "DATE", {}),
    "timestamp": (pa.timestamp("us"), "TIMESTAMP(6)", {"mariadb": "DATETIME(6)"}),
    "zoned": (
        pa.timestamp("us", "UTC"),
        "TIMESTAMP(6) WITH TIME ZONE",
        {"mariadb": "TIMESTAMP(6) NULL", "duckdb": "TIMESTAMPTZ", "sqlite": "TEXT"},
    ),
}


class Engine:
    def __init__(self, name, url, folder):
        self.name, self.url, self.folder = name, url, folder
        self.has_nan = name not in ("sqlite", "mariadb")
        self.opened = ExitStack()

    def quote(self, name):
        mark = "`" if self.name == "mariadb" else '"'
        return mark + name.replace(mark, mark * 2) + mark

    def sql(self, *statements):
        """Run statements on a connection of their own. Gives the last one's rows."""
        with sa.create_engine(self.url, poolclass=sa.NullPool).begin() as db:
            for statement in statements:
                result = db.exec_driver_sql(statement, execution_options={"no_parameters": True})
                rows = result.all() if result.returns_rows else None
        return rows

    def load(self, columns, name=None):
        """Make a table of {column: (type, values)}, with a `day` unless it has one."""
        size = len(next(iter(columns.values()))[1])
        columns = {"day": ("date", [DAY] * size)} | columns
        name = name or f"t_{uuid4().hex[:12]}"
        if self.name == "parquet":
            arrays = {c: pa.array(values, TYPES[kind][0]) for c, (kind, values) in columns.items()}
            pyarrow.parquet.write_table(pa.table(arrays), self.folder / name)
            return name
        if self.name in FILES:
            rows = zip(*(values for _, values in columns.values()), strict=True)
            return self._save(f"{name}.{self.name}", [list(columns), *rows])
        types = [TYPES[kind][2].get(self.name, TYPES[kind][1]) for kind, _ in columns.values()]
        declared = ", ".join(f"{self.quote(c)} {t}" for c, t in zip(columns, types, strict=True))
        self.sql(f"CREATE TABLE {name} ({declared})")
        values = [[self._stored(kind, one) for one in some] for kind, some in columns.values()]
        self._insert(name, types, list(zip(*values, strict=True)))
        return name

    def _save(self, name, rows):
        if self.name == "csv":
            with (self.folder / name).open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows(rows)
            return name
        with xlsxwriter.Workbook(self.folder / name, {"default_date_format": "yyyy-mm-dd"}) as book:
            sheet = book.add_worksheet()
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        return name

    def _stored(self, kind, value):
        if value is None or kind == "text":
            return value
        if self.name in ("sqlite", "mariadb") and kind in (
            "double",
            "float4",
            "boolean",
            "integer",
        ):
            return value
        if self.name == "mariadb" and kind == "zoned":
            return value.replace(tzinfo=None)
        return json.dumps(value) if isinstance(value, float) else str(value)

    def _insert(self, name, types, rows):
        with sa.create_engine(self.url, poolclass=sa.NullPool).begin() as db:
            if self.name in ("sqlite", "mariadb"):
                if self.name == "mariadb":
                    db.exec_driver_sql("SET time_zone = '+00:00'")
                    name = name.replace("%", "%%")
                marks = ", ".join(["?" if self.name == "sqlite" else "%s"] * len(types))
                db.exec_driver_sql(f"INSERT INTO {name} VALUES ({marks})", rows)
                return
            cell, unnested = {
                "postgres": ("r ->> {0}", "json_array_elements(%s::json)"),
                "duckdb": ("r[{1}]", "unnest(from_json(?, '[[\"VARCHAR\"]]'))"),
                "trino": ("r[{1}]", "unnest(CAST(json_parse(?) AS ARRAY(ARRAY(VARCHAR))))"),
            }[self.name]
            casts = ", ".join(
                f"CAST({cell.format(i, i + 1)} AS {kind.split(' COLLATE')[0]})"
                for i, kind in enumerate(types)
            )
            name = name.replace("%", "%%") if self.name == "postgres" else name
            insert = f"INSERT INTO {name} SELECT {casts} FROM {unnested} AS t(r)"
            db.connection.cursor().execute(insert, (json.dumps(rows),))

    def source(self, table=None, **more):
        place = {"file": table} if self.name in FILES else {"url": self.url, "table": table}
        return {**place, "time": "day", **more}

    def relation(self, table=None, features=None, source=None, **rules):
        monitor = Monitor.model_validate(
            {
                "name": "loans",
                "source": self.source(table, **source or {}),
                "reference": {"from": DAY, "to": DAY},
                "features": features or {"x": "numeric"},
                **rules,
            }
        )
        return Relation(self.opened.enter_context(Warehouse(monitor, self.folder)), reference=True)

    def assert_counts(self, columns, bins, table=None):
        """The warehouse counts each column as the library does in memory."""
        relation = self.relation(table or self.load(columns), declared(bins))
        expected = {
            name: in_memory.count(self.held(*columns[name]), bins[name]).tolist() for name in bins
        }
        assert counted(relation, bins) == expected
        self.opened.close()

    def held(self, kind, values):
        if kind == "float4" and self.name != "sqlite":  # which has 8-byte floats only
            return np.array(values, np.float32)
        return values


def declared(bins):
    return {n: "numeric" if isinstance(b, NumericBins) else "categorical" for n, b in bins.items()}


def count_bins(relation, bins, spans=None, measure=BINS, **options):
    """One measure's counts in each span."""
    order = {measure: {name: Cells(name, own) for name, own in bins.items()}}
    return [found[measure.name] for found in counting.count(relation, order, spans, **options)]


def by_label(counts):
    return {str(segment): layers.tolist() for segment, layers in counts.segments.items()}


def counted(relation, bins):
    (counts,) = count_bins(relation, bins)
    assert not counts.errors
    return {name: counts.of(name)[0].tolist() for name in bins}


def on(*names):
    """Limits a test to these engines."""

    def limit(test):
        test.engines = names
        return test

    return limit
