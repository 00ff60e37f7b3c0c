"""The rules of `monitoring/values.py` in SQL. One table of cases in the tests holds them equal."""

from collections.abc import Callable, Collection
from contextlib import suppress
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import sqlalchemy as sa

from monitoring import values
from monitoring.values import as_text, category
from monitoring.warehouse.dialects import Dialect, Kind
from monitoring.warehouse.expressions import ONE, ZERO, Expression, Filled, verbatim


class Key(NamedTuple):
    """A column read as categories: `label` names a fetched value, and `parse` undoes that.

    `tidy` turns the column as it is `held` into one value for each category.
    """

    held: Expression
    label: Callable[[Any], str]
    parse: Callable[[str], Any]
    tidy: Callable[[Expression], Expression] = lambda held: held

    @property
    def value(self) -> Expression:
        return self.tidy(self.held)


def number(dialect: Dialect, column: Expression, kind: Kind) -> Expression:
    """A double. It is null for a missing word, and for text that is no number."""
    if kind not in ("text", "any"):
        return dialect.double(_flag(column) if kind == "boolean" else column, kind)
    held, text = dialect.as_held(column), dialect.trimmed(dialect.exact_text(column))
    words = [
        (dialect.literal(w), dialect.literal(float(n))) for w, n in values.NUMBER_WORDS.items()
    ]
    return sa.case(
        (dialect.spells_number(held), dialect.parsed(held)),  # most rows need no trimming
        (dialect.spells_number(text), dialect.parsed(text)),
        else_=dialect.lookup(sa.func.lower(text), words),
    )


def not_a_number(dialect: Dialect, column: Expression) -> Expression:
    text = dialect.trimmed(dialect.exact_text(column))
    is_word = dialect.is_one_of(sa.func.lower(text), [*values.MISSING_WORDS, *values.NUMBER_WORDS])
    checks = dialect.spells_number(dialect.as_held(column)), dialect.spells_number(text), is_word
    return Filled("NOT ({} OR {} OR {})", *checks)


def key(dialect: Dialect, column: Expression, kind: Kind, labels: Collection[str]) -> Key:
    if kind == "boolean":
        return Key(_flag(column), category, int)
    if kind == "integer":
        return Key(column, category, int)
    if kind in ("decimal", "float", "float4"):
        return _fractional_key(dialect, column, kind, labels)
    if kind in ("text", "any"):
        return Key(dialect.exact_text(column), str, str, partial(_tidy_text, dialect, labels))
    return Key(dialect.exact_text(column), str, str)


def _fractional_key(
    dialect: Dialect, column: Expression, kind: Kind, labels: Collection[str]
) -> Key:
    double = number(dialect, column, kind)
    size: Callable[[Any], Any] = {"decimal": Decimal, "float4": np.float32}.get(kind, float)
    unrounded = {}  # the labels that rounding would not give, by their values
    for label in labels:
        with suppress(ValueError, ArithmeticError), np.errstate(over="raise"):
            if as_text(value := size(label)) == label != category(value):
                unrounded[value if kind == "decimal" else float(value)] = label

    def parse(label: str) -> Any:
        value = size(label) if kind == "decimal" else float(size(label))
        return value if kind == "decimal" or value in unrounded else values.rounded(value)

    def tidy(held: Expression) -> Expression:
        if kind == "decimal":
            rounded: Expression = sa.func.round(held, verbatim(values.PLACES))
        else:
            rounded = _rounded(dialect, held)
        kept = [(dialect.is_one_of(held, unrounded), held)] if unrounded else []
        is_small = sa.func.abs(held) < verbatim(values.ROUNDED_BELOW)
        return sa.case(*kept, (is_small, rounded), else_=held)

    return Key(
        sa.case((dialect.is_number(double), column if kind == "decimal" else double)),
        lambda value: unrounded.get(value) or category(size(value)),
        parse,
        tidy,
    )


def _tidy_text(dialect: Dialect, labels: Collection[str], held: Expression) -> Expression:
    text, literal = dialect.trimmed(held), dialect.literal
    words = [(literal(word), literal(str(flag))) for word, flag in values.BOOLEANS.items()]
    places = Filled(
        dialect.as_decimal, _rounded(dialect, dialect.parsed(text)), verbatim(values.PLACES)
    )
    kept = [(dialect.is_one_of(held, labels), held)] if labels else []
    return sa.case(
        *kept,
        (
            dialect.is_like(text, values.PRINTED_FRACTION),
            _unpadded(dialect, dialect.exact_text(places)),
        ),
        (dialect.is_like(text, values.PRINTED_WHOLE), _unpadded(dialect, text)),
        else_=sa.func.coalesce(
            dialect.lookup(sa.func.lower(text), words), sa.func.nullif(text, literal(""))
        ),
    )


def _rounded(dialect: Dialect, double: Expression) -> Expression:
    scale, half = dialect.literal(10.0**values.PLACES), dialect.literal(0.5)
    return Filled("(floor({0} * {1} + {2}) / {1})", double, scale, half)


def _unpadded(dialect: Dialect, text: Expression) -> Expression:
    """A number that has a point, without the zeros that end it: 2.500 is 2.5, and 2.000 is 2."""
    for ending in "0.":
        text = Filled(dialect.without_trailing, text, dialect.literal(ending))
    return text


def _flag(column: Expression) -> Expression:
    return sa.case((column, ONE), (column.is_not(None), ZERO))
