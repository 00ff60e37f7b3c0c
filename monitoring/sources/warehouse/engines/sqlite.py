"""SQLite, where columns have no fixed type: each value has its own."""

from collections.abc import Sequence
from datetime import date
from math import isinf
from typing import Any
from urllib.parse import quote

import sqlalchemy as sa

from monitoring.sources.warehouse.dialects import ColumnType, Dialect
from monitoring.sources.warehouse.expressions import Expression, Filled

_OFFSET = "ltrim(substr({0}, 17), ':.0123456789 ')"


class SQLite(Dialect):
    package = "a Python with sqlite3"
    branches = 4  # with 2, years of days nest deeper than it can parse
    has_nan = False
    scans_in_order = True
    as_double = "CAST({} AS REAL)"
    # 1.0 is the category 1, and floats that differ only past 15 digits stay apart.
    as_text = (
        "(CASE WHEN typeof({0}) <> 'real' THEN CAST({0} AS TEXT) "
        "WHEN {0} = CAST({0} AS INTEGER) THEN CAST(CAST({0} AS INTEGER) AS TEXT) "
        "WHEN {0} = CAST(CAST({0} AS TEXT) AS REAL) THEN replace({0}, '.0e', 'e') "
        "ELSE lower(printf('%!.17g', {0})) END COLLATE BINARY)"
    )
    # Drop the seconds, which SQLite would round, and write the offset as +hh:mm, as it requires.
    as_instant = (
        f"datetime(substr({{0}}, 1, 16) || CASE WHEN length({_OFFSET}) < 3 THEN '' "
        f"ELSE substr({_OFFSET}, 1, 3) || ':' || "
        f"substr(replace({_OFFSET}, ':', '') || '00', 4, 2) END)"
    )
    timestamp = zoned = "'{}'"
    regexp = "{} REGEXP {}"  # a function that SQLAlchemy adds to each connection
    without_trailing = "rtrim({}, {})"
    as_decimal = "printf('%.{1}f', {0})"
    nul = "char(0)"

    def engine_options(self, url: sa.URL, scratch: str) -> dict[str, Any]:
        file = f"file:{quote(str(url.database))}"
        return {"url": url.set(database=file, query={"mode": "ro", "uri": "true"})}

    def begin(self, timeout: int) -> list[str]:
        return ["BEGIN"]

    def kind(self, column: Sequence[Any]) -> ColumnType:
        return "any"

    def date_literal(self, day: date) -> str:
        return f"'{day}'"

    def double_literal(self, number: float) -> str:
        """As a whole number times powers of two: SQLite can misread a decimal's last bit."""
        if isinf(number):
            return "9e999" if number > 0 else "-9e999"
        top, bottom = number.as_integer_ratio()
        if bottom > 1:
            operator, shift = "/", bottom.bit_length() - 1
        else:
            operator, shift = "*", max(top.bit_length() - 53, 0)
            top >>= shift
        steps = (f" {operator} {2 ** min(left, 62)}" for left in range(shift, 0, -62))
        return f"(1.0 * {top}{''.join(steps)})"

    def spells_number(self, value: Expression) -> Expression:
        return Filled("CAST({0} AS NUMERIC) = {0}", value)

    def raw_text(self, column: Expression) -> Expression:
        return column

    def computed_once(self, rows: sa.Select[Any]) -> sa.Select[Any]:
        return rows.limit(-1).offset(0)  # an offset stops SQLite from inlining the subquery
