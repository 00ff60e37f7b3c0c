"""MariaDB, which by default folds case, accents and trailing spaces, and has no NaN or infinity."""

import sys
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from monitoring.sources.warehouse.dialects import ColumnType, Dialect
from monitoring.sources.warehouse.expressions import Expression, Filled

BIT = 16
TYPE_CODES: dict[int, ColumnType] = {
    **dict.fromkeys([1, 2, 3, 8, 9, 13], "integer"),
    **dict.fromkeys([0, 246], "decimal"),
    **dict.fromkeys([10, 14], "date"),
    4: "float4",
    5: "float",
    7: "zoned",
    12: "timestamp",
}


class MariaDB(Dialect):
    package = "portfolio-monitoring[mariadb]"
    max_aggregates = 1000
    has_nan = False
    as_text = "(CONVERT({} USING utf8mb4) COLLATE utf8mb4_nopad_bin)"
    # MariaDB cannot parse a UTC offset, so -05:30 is made the duration -053000 and subtracted.
    as_instant = (
        "(CAST(REGEXP_SUBSTR({0}, '^[-0-9]+( [0-9:]+)?') AS DATETIME) - INTERVAL TIME_TO_SEC(CAST("
        "RPAD(REPLACE(REGEXP_SUBSTR(SUBSTR({0}, 12), '[-+][0-9:]+$'), ':', ''), 7, '0') AS SIGNED"
        ")) SECOND)"
    )
    zoned = Dialect.timestamp
    regexp = "{} REGEXP {}"

    def engine_options(self, url: sa.URL, scratch: str) -> dict[str, Any]:
        return {"url": url.update_query_dict({"charset": "utf8mb4"})}

    def begin(self, timeout: int) -> list[str]:
        return [
            f"SET max_statement_time = {timeout}, time_zone = '+00:00'",
            "SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY",
            "START TRANSACTION WITH CONSISTENT SNAPSHOT",
        ]

    def kind(self, column: Sequence[Any]) -> ColumnType:
        if column[1] == BIT:
            return "boolean" if column[3] == 1 else "float"
        return TYPE_CODES.get(column[1], "text")

    def double(self, value: Expression, kind: ColumnType) -> Expression:
        return super().double(value, "any")  # a wide BIT needs the cast too

    def join_key(self, value: Expression) -> Expression:
        return Filled("UNHEX(SHA2({}, 256))", value)  # a TEXT column cannot be indexed

    def looked_up(self, rows: sa.Select[Any]) -> sa.Select[Any]:
        return rows.limit(2**62)  # with a limit, it is stored apart and given an index

    def text_literal(self, text: str) -> str:
        return f"_utf8mb4 X'{text.encode().hex()}'"  # what a backslash means depends on sql_mode

    def double_literal(self, number: float) -> str:
        return super().double_literal(max(-sys.float_info.max, min(number, sys.float_info.max)))
