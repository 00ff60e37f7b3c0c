"""The rules of `model/values.py` in SQL. One table of cases in the tests holds them equal."""

from collections.abc import Callable, Collection
from contextlib import suppress
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import sqlalchemy as sa

from monitoring.model import values
from monitoring.model.values import as_text, category
from monitoring.sources.warehouse.dialects import ColumnType, Dialect
from monitoring.sources.warehouse.expressions import ONE, ZERO, Expression, Filled, verbatim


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


def number(dialect: Dialect, column: Expression, kind: ColumnType) -> Expression:
    """A double. It is null for a missing word, and for text that is no number."""
    if kind not in ("text", "any"):
        return dialect.double(_flag(column) if kind == "boolean" else column, kind)
    literal = dialect.literal
    words = [(literal(word), literal(float(n))) for word, n in values.NUMBER_WORDS.items()]

    def read(text: Expression) -> Expression:
        plain = dialect.spells_number(text), dialect.parsed(text)
        return sa.case(plain, else_=dialect.lookup(text, words))

    held = dialect.raw_text(column)
    as_it_stands = dialect.spells_number(held), dialect.parsed(held)  # most rows need no trimming
    return sa.case(as_it_stands, else_=dialect.using(_word(dialect, column), read))


def not_a_number(dialect: Dialect, column: Expression) -> Expression:
    def is_read(text: Expression) -> Expression:
        words = dialect.is_one_of(text, [*values.MISSING_WORDS, *values.NUMBER_WORDS])
        return Filled("({} OR {})", dialect.spells_number(text), words)

    as_it_stands = dialect.spells_number(dialect.raw_text(column))
    return Filled("NOT ({} OR {})", as_it_stands, dialect.using(_word(dialect, column), is_read))


def _word(dialect: Dialect, column: Expression) -> Expression:
    return sa.func.lower(dialect.trimmed(dialect.exact_text(column)))


def key(dialect: Dialect, column: Expression, kind: ColumnType, labels: Collection[str]) -> Key:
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
    dialect: Dialect, column: Expression, kind: ColumnType, labels: Collection[str]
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
    tidy = dialect.using(dialect.trimmed(held), partial(_category, dialect))
    # Most text is a label or one plain word, and these checks are much quicker than tidying.
    is_word = dialect.is_one_of(sa.func.lower(held), ["", *values.BOOLEANS])
    is_plain = Filled("NOT ({} OR {})", dialect.is_like(held, "[^A-Za-z0-9_]"), is_word)
    known = [(dialect.is_one_of(held, labels), held)] if labels else []
    return sa.case(*known, (is_plain, held), else_=tidy)


def _category(dialect: Dialect, text: Expression) -> Expression:
    """`values.category` of trimmed text, with null for what is missing."""
    literal = dialect.literal
    rounded = _rounded(dialect, dialect.parsed(text))
    printed = dialect.exact_text(Filled(dialect.as_decimal, rounded, verbatim(values.PLACES)))
    pointed = sa.func.replace(text, literal(","), literal("."))
    flags = [(literal(word), literal(str(flag))) for word, flag in values.BOOLEANS.items()]
    flag = dialect.lookup(sa.func.lower(text), flags)
    return sa.case(
        (dialect.is_like(text, values.PRINTED_FLOAT), _unpadded(dialect, printed)),
        (dialect.is_like(text, values.PRINTED_DECIMAL), _unpadded(dialect, pointed)),
        else_=sa.func.coalesce(flag, sa.func.nullif(text, literal(""))),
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
