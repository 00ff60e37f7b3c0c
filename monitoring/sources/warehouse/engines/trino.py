"""Trino. It compiles each expression and aggregate to Java, so they must be few and short."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from monitoring.model.values import SPACES
from monitoring.sources.warehouse.dialects import Dialect, Tally, histogram
from monitoring.sources.warehouse.expressions import ZERO, Expression, Filled, listed, verbatim

LONGEST_CASE = 64


class Trino(Dialect):
    package = "portfolio-monitoring[trino]"
    max_aggregates = 200
    as_instant = "CAST({} AS TIMESTAMP(9) WITH TIME ZONE)"
    zoned = "TIMESTAMP '{} UTC'"

    def engine_options(self, url: sa.URL, scratch: str) -> dict[str, Any]:
        return {"url": url, "connect_args": {"timezone": "UTC"}}

    def begin(self, timeout: int) -> list[str]:
        return [f"SET SESSION query_max_run_time = '{timeout}s'"]

    def exact_literal(self, number: Decimal) -> str:
        return f"{number:f}" if abs(number) < 2**63 else f"DECIMAL '{number:f}'"

    def trimmed(self, text: Expression) -> Expression:
        spaces = self.literal(SPACES), self.literal(" " * len(SPACES))
        return Filled("trim(BOTH ' ' FROM translate({}, {}, {}))", text, *spaces)

    def using(self, value: Expression, body: Callable[[Expression], Expression]) -> Expression:
        return Filled("transform(ARRAY[{}], _value -> {})[1]", value, body(verbatim("_value")))

    def pick(
        self, value: Expression, bounds: Sequence[Expression], leaves: Sequence[Expression]
    ) -> Expression:
        if len(bounds) < LONGEST_CASE:
            return super().pick(value, bounds, leaves)
        passed = Filled("cardinality(filter({}, _bound -> _bound <= {}))", _array(bounds), value)
        return Filled("{}[1 + {}]", _array(leaves), passed)

    def ranges(self, value: Expression, cuts: Sequence[float]) -> Tally:
        edges = _array([self.literal(cut) for cut in cuts])
        cell = sa.func.width_bucket(value, edges) if cuts else ZERO
        return histogram(sa.case((self.is_number(value), cell)), len(cuts) + 1)

    def matches(self, value: Expression, known: Sequence[Any], held: Expression) -> Tally:
        cells = [str(cell) for cell in range(len(known) + 1)]
        return histogram(self.which(value, known, cells), len(cells))


def _array(items: Sequence[Expression]) -> Expression:
    """In pieces, since one constructor takes at most 254 items."""
    pieces = [Filled("ARRAY[{}]", listed(items[i : i + 250])) for i in range(0, len(items), 250)]
    return Filled("concat({})", listed(pieces)) if len(pieces) > 1 else Filled("{}", listed(pieces))
