"""Exact sums of amounts in SQL, by the rules of `model/amounts.py`."""

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from operator import mul
from typing import Any

import sqlalchemy as sa

from monitoring.model.amounts import BILLION, LARGEST, PARTS, PLACES
from monitoring.model.periods import Span
from monitoring.model.privacy import example
from monitoring.model.sums import Term
from monitoring.sources.warehouse.categories import commonest
from monitoring.sources.warehouse.expressions import ONE, ZERO, Expression, Filled, verbatim
from monitoring.sources.warehouse.relation import Relation


def _fits(value: Expression) -> Expression:
    """False for NaN too."""
    return Filled(f"({{0}} > {-LARGEST} AND {{0}} < {LARGEST})", value)


def _parts(double: Expression) -> list[Expression]:
    """Its billions, units and billionths, as whole numbers."""
    billions = Filled("floor({} / 1e9)", double)
    units = Filled("(floor({}) - {} * 1e9)", double, billions)

    def rounded(places: int) -> Expression:
        decimals = f"floor(({{0}} - floor({{0}})) * 1e{places} + 0.5e0)"
        return Filled(f"{decimals} * {BILLION // 10**places}", double)

    size = sa.func.abs(double)
    fraction = sa.case(*((size < verbatim(bound), rounded(places)) for bound, places in PLACES))
    whole = (sa.cast(part, sa.BigInteger) for part in (billions, units, fraction))
    return [sa.case((double.is_not(None), part)) for part in whole]


class TermSum:
    """`inputs` are computed for each row, and `read` takes what the `aggregates` gave."""

    def __init__(self, relation: Relation, term: Term, alias: str) -> None:
        self._relation, self._names = relation, [name for name in term if name]
        factors = [*map(relation.number, self._names)]
        double = reduce(mul, factors)
        column, kind = relation.column(self._names[0])
        # Every engine adds whole numbers and decimals exactly. Floats must be taken apart.
        is_exact = len(factors) == 1 and kind in ("integer", "decimal")
        value = column if is_exact else double
        weighs = [(value if is_exact else factors[-1]) >= ZERO] if term.weight else []
        texts = (relation.not_a_number(name) for name in self._names)
        too_large = Filled("(NOT {} AND {})", _fits(value), relation.dialect.is_number(double))
        bad = sa.or_(too_large, *(text for text in texts if text is not None))
        self.inputs = [
            sa.case((sa.and_(_fits(value), *weighs), value)).label(alias),
            sa.case((bad, ONE)).label(f"{alias}_bad"),
        ]
        amount, flag = verbatim(alias), verbatim(f"{alias}_bad")
        parts = [amount] if is_exact else _parts(amount)
        self._worth = [BILLION] if is_exact else PARTS.tolist()
        self.aggregates = [sa.func.count(flag), sa.func.count(amount), *map(sa.func.sum, parts)]

    def read(self, fetched: Sequence[Any]) -> tuple[bool, list[int]]:
        """Whether any row is bad; then the rows that have an amount, and their billionths."""
        bad, rows, *parts = fetched
        own = zip(parts, self._worth, strict=True)
        return bool(bad), [rows, sum(round(Fraction(part or 0) * worth) for part, worth in own)]

    def problem(self, span: Span | None) -> str:
        """Why a span has bad rows."""
        for name in self._names:
            text = self._relation.not_a_number(name)
            if text is not None and (
                found := commonest(self._relation, name, text, span and [span])
            ):
                return f"{name} is an amount, but holds the text {example(*found)}."
        what = " times ".join(self._names)
        return f"{what} is infinite in some rows, or 10^18 or more, so it cannot be added up."
