"""Postgres. Each aggregate costs it time on every row, so a feature gets one, not one per bin.

A row in bin i adds 10 ** (12 i) to an exact decimal sum, whose digits, twelve at a time, are
then the bins' counts.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import sqlalchemy as sa

from monitoring.model.arrays import Array
from monitoring.sources.warehouse.dialects import ColumnType, Dialect, Tally
from monitoring.sources.warehouse.expressions import Expression, Filled, listed, verbatim

DIGITS = 12
TYPE_IDS: dict[int, ColumnType] = {
    16: "boolean",
    **dict.fromkeys([20, 21, 23], "integer"),
    700: "float4",
    701: "float",
    1700: "decimal",
    1082: "date",
    1114: "timestamp",
    1184: "zoned",
}


class Postgres(Dialect):
    package = "psycopg2-binary"
    scans_in_order = True
    as_double = "CAST({} AS float8)"
    as_text = '(CAST({} AS text) COLLATE "C")'
    hour = "date_part('hour', {})"  # EXTRACT gives a slow decimal
    regexp = "{} ~ {}"

    def engine_options(self, url: sa.URL, scratch: str) -> dict[str, Any]:
        defaults = {"connect_timeout": "20", "client_encoding": "utf8"}
        return {"url": url.set(query={**defaults, **url.query}), "use_native_hstore": False}

    def begin(self, timeout: int) -> list[str]:
        return [
            "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; "
            f"SET LOCAL statement_timeout = {timeout * 1000}; SET LOCAL timezone = 'UTC'; "
            "SET LOCAL standard_conforming_strings = on; SET LOCAL datestyle = 'ISO'; "
            # Compiling these wide queries takes longer than it saves.
            "SET LOCAL jit = off; SET LOCAL synchronize_seqscans = off; "
            "SET LOCAL extra_float_digits = 3; SET LOCAL work_mem = '64MB'"
        ]

    def kind(self, column: Sequence[Any]) -> ColumnType:
        return TYPE_IDS.get(column[1], "text")

    def packed(self, numbers: Sequence[Expression]) -> Sequence[Expression]:
        """In binary, since printing and parsing doubles is most of a sample's cost."""
        filled = (Filled("coalesce({}, 'NaN'::float8)", number) for number in numbers)
        return [Filled("array_send(ARRAY[{}])", listed(filled)).label("numbers")]

    def unpacked(self, rows: Sequence[Any]) -> Array:
        # An array is a header of 20 bytes, then each element's length and value.
        sent = np.frombuffer(b"".join(bytes(row[0])[20:] for row in rows), ">i4, >f8")
        return sent["f1"].astype(float).reshape(len(rows), -1)

    def ranges(self, value: Expression, cuts: Sequence[float]) -> Tally:
        units = verbatim(f"'[0:{len(cuts)}]={{{','.join(_units(len(cuts) + 1))}}}'::numeric[]")
        # NaN sorts last, so as a final cut it sends NaN past the end of the units, to null.
        edges = verbatim(f"'{{{','.join([*map(repr, cuts), 'NaN'])}}}'::float8[]")
        return _packed(Filled("({})[width_bucket({}, {})]", units, value, edges), len(cuts) + 1)

    def matches(self, value: Expression, known: Sequence[Any], held: Expression) -> Tally:
        units = _units(len(known) + 1)
        unit = self.which(value, known, units)
        if known:  # most rows match as they are held, and need no tidying
            pairs = zip(map(self.literal, known), map(verbatim, units), strict=False)
            unit = sa.case(*pairs, value=held, else_=sa.case((held.is_not(None), unit)))
        return _packed(unit, len(units))


def _units(bins: int) -> list[str]:
    return [f"1e{DIGITS * i}" for i in range(bins)]


def _packed(unit: Expression, bins: int) -> Tally:
    def read(columns: Sequence[Sequence[Any]]) -> Array:
        text = "".join((total or "").zfill(bins * DIGITS) for total in columns[0])
        digits = np.frombuffer(text.encode(), np.uint8).reshape(-1, bins, DIGITS)
        return np.asarray((digits[:, ::-1, ::-1] - ord("0")) @ 10 ** np.arange(DIGITS))

    return Tally([Filled("CAST(sum({}) AS text)", unit)], read)
