"""What differs between SQL engines. The base class is standard SQL; engines override little."""

from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, date, datetime
from decimal import Decimal
from math import ceil, inf, isinf, nextafter
from typing import Any, ClassVar, Literal, NamedTuple

import numpy as np
import sqlalchemy as sa
from sqlalchemy import func

from monitoring.model.arrays import Array
from monitoring.model.values import NUMBER, SPACES
from monitoring.sources.warehouse.expressions import ONE, Expression, Filled, listed, verbatim

ColumnType = Literal[
    "integer", "decimal", "float", "float4", "boolean", "text", "date", "timestamp", "zoned", "any"
]


class Tally(NamedTuple):
    """Aggregates, and how their fetched columns become counts with a row per group."""

    aggregates: list[Expression]
    read: Callable[[Sequence[Sequence[Any]]], Array]


def integers(columns: Sequence[Sequence[Any]]) -> Array:
    return np.array([[value or 0 for value in column] for column in columns], dtype=np.int64).T


def histogram(cell: Expression, cells: int) -> Tally:
    """For engines with an aggregate that maps each value to its rows."""

    def read(columns: Sequence[Sequence[Any]]) -> Array:
        return np.array([[(found or {}).get(i, 0) for i in range(cells)] for found in columns[0]])

    return Tally([func.histogram(cell)], read)


class Dialect:
    package: str  # what to install for its driver
    max_aggregates = 1500
    branches = 2  # at each step of `pick`
    has_nan = True
    scans_in_order = False  # whether the same rows come in the same order every time
    around_sample: tuple[str, str] | None = None  # SQL to fix that order, and to release it

    as_double = "CAST({} AS DOUBLE)"
    text_as_double: str | None = None  # a safe cast, where CASE may not guard a plain one
    as_text = "CAST({} AS VARCHAR)"
    as_instant = "CAST({} AS TIMESTAMP WITH TIME ZONE)"
    timestamp = "TIMESTAMP '{}'"
    zoned = "TIMESTAMP WITH TIME ZONE '{}+00:00'"
    regexp = "regexp_like({}, {})"
    without_trailing = "trim(TRAILING {1} FROM {0})"
    as_decimal = "CAST({0} AS DECIMAL(18, {1}))"
    hour = "EXTRACT(HOUR FROM {})"
    modulo = "({} % {})"
    nul = "chr(0)"
    percent = "%"  # how the driver wants % written in a statement without parameters

    # The first of these that a type's name starts with; any other type is read as text.
    kinds: ClassVar[dict[str, ColumnType]] = {
        "timestamp with time zone": "zoned",
        "timestamp": "timestamp",
        "datetime": "timestamp",
        "date": "date",
        "bool": "boolean",
        "interval": "text",
        **dict.fromkeys(["tinyint", "smallint", "int", "bigint"], "integer"),
        **dict.fromkeys(["decimal", "numeric"], "decimal"),
        "double": "float",
        "real": "float4",
        "float": "float4",
    }

    def engine_options(self, url: sa.URL, scratch: str) -> dict[str, Any]:
        """Arguments for `create_engine`. `scratch` is a private folder that lasts as long."""
        return {"url": url}

    def prepare(self, driver: Any, timeout: int) -> None:
        """Set up the driver's new connection."""

    def begin(self, timeout: int) -> list[str]:
        """Statements that open a read-only snapshot in UTC, with a time limit on each query."""
        return []

    def describe(
        self, run: Callable[[str], sa.CursorResult[Any]], sql: str
    ) -> dict[str, ColumnType]:
        with run(sql) as result:
            return {column[0]: self.kind(column) for column in result.cursor.description}

    def kind(self, column: Sequence[Any]) -> ColumnType:
        """A column's kind, from the driver's description of it."""
        before, _, rest = str(column[1]).lower().partition("(")
        name = before + rest.rpartition(")")[2]
        return next((kind for start, kind in self.kinds.items() if name.startswith(start)), "text")

    def packed(self, numbers: Sequence[Expression]) -> Sequence[Expression]:
        """A row of doubles in the form that is quickest to fetch, for `unpacked` to read."""
        return numbers

    def unpacked(self, rows: Sequence[Any]) -> Array:
        return np.array([tuple(row) for row in rows], dtype=float)

    def bare_name(self, name: str) -> str:
        """The table or schema that a name without quotes stands for."""
        return name

    def literal(self, value: str | float | Decimal | date) -> Expression:
        if isinstance(value, str):
            return verbatim(self.text_literal(value))
        if isinstance(value, datetime):
            template = self.zoned if value.tzinfo else self.timestamp
            moment = value.astimezone(UTC) if value.tzinfo else value
            return verbatim(template.format(moment.replace(tzinfo=None)))
        if isinstance(value, date):
            return verbatim(self.date_literal(value))
        if isinstance(value, float) or isinf(value):
            return verbatim(self.double_literal(float(value)))
        return verbatim(self.exact_literal(Decimal(value)))

    def text_literal(self, text: str) -> str:
        quoted = "'" + text.replace("'", "''") + "'"
        return "(" + quoted.replace("\0", f"' || {self.nul} || '") + ")" if "\0" in text else quoted

    def date_literal(self, day: date) -> str:
        return f"DATE '{day}'"

    def exact_literal(self, number: Decimal) -> str:
        return f"{number:f}"

    def double_literal(self, number: float) -> str:
        if isinf(number):
            return self.as_double.format("'Infinity'" if number > 0 else "'-Infinity'")
        # Without an exponent it would be read as a decimal.
        return repr(number) if "e" in repr(number) else f"{number!r}e0"

    def double(self, value: Expression, kind: ColumnType) -> Expression:
        return value if kind == "float" else Filled(self.as_double, value)

    def exact_text(self, value: Expression) -> Expression:
        """Text that compares letter for letter: by case, accent and trailing space too."""
        return Filled(self.as_text, value)

    def trimmed(self, text: Expression) -> Expression:
        """Text as `values.trimmed` gives it."""
        for space in SPACES:
            text = func.replace(text, self.literal(space), verbatim("' '"))
        return func.trim(text)

    def using(self, value: Expression, body: Callable[[Expression], Expression]) -> Expression:
        """`body(value)`. An engine may override it to compute the value only once."""
        return body(value)

    def is_one_of(self, value: Expression, known: Iterable[Any]) -> Expression:
        return Filled("{} IN ({})", value, listed(map(self.literal, known)))

    def lookup(
        self, value: Expression, pairs: Sequence[tuple[Expression, Expression]]
    ) -> Expression:
        """Look the value up in (key, result) pairs. Null if no key equals it."""
        return sa.case(*pairs, value=value)

    def is_like(self, text: Expression, pattern: str) -> Expression:
        """Whether the text fits a regular expression."""
        return Filled(self.regexp, text, self.literal(pattern))

    def spells_number(self, value: Expression) -> Expression:
        """Whether a value is a number as it stands, so that `parsed` can read it."""
        return self.is_like(value, NUMBER)

    def parsed(self, text: Expression) -> Expression:
        return Filled(self.text_as_double or self.as_double, text)

    def raw_text(self, column: Expression) -> Expression:
        """A column of text, as `spells_number` and `parsed` take it."""
        return self.exact_text(column)

    def is_number(self, value: Expression) -> Expression:
        """Neither null nor NaN, whether the engine sorts NaN last or compares it as false."""
        return value <= self.literal(inf) if self.has_nan else value.is_not(None)

    def below(self, value: Expression, cut: float) -> Expression:
        """`value < cut` in the fewest digits: `<= 0` rather than `< 5e-324`."""
        previous = nextafter(cut, -inf)
        if not isinf(previous) and len(repr(abs(previous))) < len(repr(abs(cut))):
            return Filled("{} <= {}", value, self.literal(previous))
        return Filled("{} < {}", value, self.literal(cut))

    def pick(
        self, value: Expression, bounds: Sequence[Expression], leaves: Sequence[Expression]
    ) -> Expression:
        """A search in SQL: `leaves[i]`, where the value has reached `i` of the bounds."""
        if not bounds:
            return leaves[0]
        size, parts = ceil(len(leaves) / self.branches), list[Expression]()
        for start in range(0, len(leaves), size):
            stop = start + size
            below = [value, bounds[stop - 1]] if stop < len(leaves) else []
            parts += [*below, self.pick(value, bounds[start : stop - 1], leaves[start:stop])]
        return Filled(f"CASE {'WHEN {} < {} THEN {} ' * (len(parts) // 3)}ELSE {{}} END", *parts)

    def computed_once(self, rows: sa.Select[Any]) -> sa.Select[Any]:
        """A subquery whose columns are not worked out again for each aggregate that uses them."""
        return rows

    def join_key(self, value: Expression) -> Expression:
        """What to join on in place of a value, so that the join need not compare every pair."""
        return value

    def looked_up(self, rows: sa.Select[Any]) -> sa.Select[Any]:
        """A subquery in which a join finds rows by their `join_key`."""
        return self.computed_once(rows)

    def count_if(self, condition: Expression) -> Expression:
        return Filled("count(CASE WHEN {} THEN {} END)", condition, ONE)

    def ranges(self, value: Expression, cuts: Sequence[float]) -> Tally:
        """Rows in each range [a, b) between rising cuts, open at both ends."""
        return self.sum_ranges(value, cuts, self.count_if)

    def numbered(self, value: Expression, size: int) -> Tally:
        """Rows that hold each whole number from 0 up to `size`, which may be in the hundreds."""
        return self.ranges(self.double(value, "integer"), [*map(float, range(1, size))])

    def matches(self, value: Expression, known: Sequence[Any], held: Expression) -> Tally:
        """Rows equal to each known value, then the other rows that are not null.

        `held` is the value before tidying. An engine may match on it first, which is quicker.
        """
        return self.sum_matches(value, known, self.count_if)

    def sum_ranges(
        self, value: Expression, cuts: Sequence[float], total: Callable[[Expression], Expression]
    ) -> Tally:
        below = [*(self.below(value, cut) for cut in cuts), self.is_number(value)]
        return Tally([*map(total, below)], lambda columns: np.diff(integers(columns), prepend=0))

    def sum_matches(
        self, value: Expression, known: Sequence[Any], total: Callable[[Expression], Expression]
    ) -> Tally:
        def read(columns: Sequence[Sequence[Any]]) -> Array:
            counts = integers(columns)
            counts[:, -1] -= counts[:, :-1].sum(axis=1)
            return counts

        equal = [Filled("{} = {}", value, self.literal(one)) for one in known]
        return Tally([*map(total, equal), total(value.is_not(None))], read)

    def which(self, value: Expression, known: Sequence[Any], leaves: Sequence[str]) -> Expression:
        """`leaves[i]` where the value is `known[i]`, else the last leaf. Null stays null."""
        other = sa.case((value.is_not(None), verbatim(leaves[-1])))
        pairs = zip(map(self.literal, known), map(verbatim, leaves), strict=False)
        return sa.case(*pairs, value=value, else_=other) if known else other
