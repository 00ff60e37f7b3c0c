"""DuckDB, which also counts every file source."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

import sqlalchemy as sa

from monitoring.model.values import SPACES
from monitoring.sources.files import session
from monitoring.sources.warehouse.dialects import ColumnType, Dialect, Tally, histogram
from monitoring.sources.warehouse.expressions import Expression, Filled, listed


class DuckDB(Dialect):
    package = "duckdb-sqlalchemy"
    scans_in_order = True
    around_sample = ("SET threads = 1", f"SET threads = {session.THREADS}")
    as_text = '(CAST({} AS VARCHAR) COLLATE "C")'
    regexp = "regexp_matches({}, {})"
    kinds: ClassVar[dict[str, ColumnType]] = Dialect.kinds | dict.fromkeys(
        ["hugeint", "utinyint", "usmallint", "uinteger", "ubigint", "uhugeint"], "integer"
    )

    def engine_options(self, url: sa.URL, scratch: str) -> dict[str, Any]:
        config = session.config(scratch)
        return {"url": url, "connect_args": {"read_only": bool(url.database), "config": config}}

    def begin(self, timeout: int) -> list[str]:
        return [session.SETTINGS]

    def kind(self, column: Sequence[Any]) -> ColumnType:
        return "text" if str(column[1]).endswith("]") else super().kind(column)

    def trimmed(self, text: Expression) -> Expression:
        """One regular expression, since each function call takes a buffer per thread."""
        return Filled("trim(regexp_replace({}, {}, ' ', 'g'))", text, self.literal(f"[{SPACES}]"))

    def is_one_of(self, value: Expression, known: Iterable[Any]) -> Expression:
        """A long IN becomes a join, and a wide monitor has no memory for one per column."""
        return Filled("list_contains([{}], {})", listed(map(self.literal, known)), value)

    def lookup(
        self, value: Expression, pairs: Sequence[tuple[Expression, Expression]]
    ) -> Expression:
        """DuckDB's CASE would work the value out again for each pair."""
        firsts, seconds = map(listed, zip(*pairs, strict=True))
        return Filled("[{}][list_position([{}], {})]", seconds, firsts, value)

    def count_if(self, condition: Expression) -> Expression:
        return Filled("count_if({})", condition)

    def numbered(self, value: Expression, size: int) -> Tally:
        """One aggregate, since DuckDB takes seconds to plan one for each number."""
        return histogram(value, size)
