"""Turn one subject's cells into SQL aggregates, and the aggregates back into counts per bin."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from math import inf, isfinite, nextafter
from typing import Any

import numpy as np
import sqlalchemy as sa

from monitoring.model.arrays import Array
from monitoring.model.bins import MAX_CATEGORIES, Bins, CategoryBins, NumericBins
from monitoring.model.counts import Cells
from monitoring.sources.warehouse.dialects import Tally, integers
from monitoring.sources.warehouse.expressions import ONE, ZERO, Expression, Filled, verbatim
from monitoring.sources.warehouse.relation import Relation
from monitoring.sources.warehouse.values import Key
from monitoring.stats.fitting import comparable

# The largest whole number that an amount can become, and that a float holds exactly.
LARGEST = 2**53


@dataclass(frozen=True)
class BinTally:
    """`inputs` are computed for each row. `tally` counts cells, and each of `binnings` has the
    bin of every cell, and its number of bins.

    The missing bin takes what is left: of the rows or, if `weighted`, of the last aggregate.
    """

    inputs: list[Expression]
    tally: Tally
    binnings: list[tuple[list[int], int]]
    weighted: bool = False

    def read(self, columns: Sequence[Sequence[Any]], rows: Array) -> Array:
        cells, found = self.tally.read(columns[:-1] if self.weighted else columns), []
        total = integers(columns[-1:])[:, 0] if self.weighted else rows
        for bins, size in self.binnings:
            found.append(counts := np.zeros((len(rows), size), dtype=np.int64))
            np.add.at(counts.T, bins, cells.T)
            counts[:, -1] = total - counts[:, :-1].sum(axis=1)
        return np.hstack(found)


def _cells(bins: NumericBins, four_bytes: bool) -> tuple[list[float], list[int]]:
    """Any numeric bins as plain ranges [a, b), with the bin that each range belongs to.

    x <= a is x < the next float after a, and so is the upper end of a special value's range.
    """
    like = np.empty(0, np.float32 if four_bytes else np.float64)
    edges = comparable(bins.cuts, like).tolist()
    if bins.closed == "right":
        edges = [nextafter(edge, inf) for edge in edges]
    special = [comparable(ends, like).tolist() for ends in bins.special_ranges]
    ends = (end for low, high in special for end in (low, nextafter(high, inf)))
    cuts = sorted(filter(isfinite, {*edges, *ends}))

    def owner(start: float) -> int:
        places = enumerate(special, len(edges) + 1)
        found = (place for place, (low, high) in places if low <= start <= high)
        return next(found, bisect_right(edges, start))

    return cuts, [owner(start) for start in [-inf, *cuts]]


def known_values(key: Key, bins: CategoryBins) -> dict[Any, int]:
    """Each binned category as a value of the column's type, leaving out those it cannot hold."""
    values = {}
    for label, index in bins.positions.items():
        with suppress(ValueError, ArithmeticError):
            value = key.parse(label)
            if value == value and key.label(value) == label:
                values[value] = index
    return values


def range_tally(
    relation: Relation, column: str, every: Sequence[NumericBins], alias: str
) -> BinTally:
    """Several binnings of one column, side by side, for the cost of the one that has every cut."""
    four_bytes = relation.column(column)[1] == "float4"
    return _ranges(relation, relation.number(column), every, alias, four_bytes)


def _ranges(
    relation: Relation,
    value: Expression,
    every: Sequence[NumericBins],
    alias: str,
    four_bytes: bool,
) -> BinTally:
    each = [_cells(bins, four_bytes) for bins in every]
    cuts = sorted({cut for own, _ in each for cut in own})
    binnings = [
        ([owners[bisect_right(own, start)] for start in [-inf, *cuts]], bins.size)
        for bins, (own, owners) in zip(every, each, strict=True)
    ]
    tally = relation.dialect.ranges(sa.column(alias), cuts)
    return BinTally([value.label(alias)], tally, binnings)


def tallies_of(
    relation: Relation, cells: Cells, place: slice, alias: str
) -> list[tuple[slice, BinTally]]:
    """The tallies that fill these cells, each with its part of their place."""
    tally = partial(_bin_tally, relation, cells.column, cells.bins)
    if cells.by_hour:
        return [(place, one) for one in _hour_tallies(relation, cells.bins, alias)]
    if cells.across:
        return [(place, _two_way_tally(relation, cells, cells.across, alias))]
    if not (amount := cells.amount):
        return [(place, tally(alias))]
    value, literal = relation.number(amount.column), relation.dialect.literal
    low, high = max(amount.low, -LARGEST / amount.scale), min(amount.high, LARGEST / amount.scale)
    counted = Filled("{} BETWEEN {} AND {}", value, literal(float(low)), literal(float(high)))
    whole = sa.cast(Filled(f"floor({{}} * {amount.scale:d} + 0.5e0)", value), sa.BigInteger)
    middle = place.start + cells.bins.size
    return [
        (slice(place.start, middle), tally(f"{alias}_rows", sa.case((counted, ONE)))),
        (slice(middle, place.stop), tally(f"{alias}_sums", sa.case((counted, whole)))),
    ]


def _bin_tally(
    relation: Relation, column: str, bins: Bins, alias: str, weight: Expression | None = None
) -> BinTally:
    """The rows in each bin or, given a whole number for each row, the sum of those."""
    dialect = relation.dialect
    value: Expression = sa.column(alias)
    cells: list[Any]
    if isinstance(bins, NumericBins):
        inputs = [relation.number(column).label(alias)]
        cells, owners = _cells(bins, relation.column(column)[1] == "float4")
        tally, add = dialect.ranges(value, cells), dialect.sum_ranges
    elif len(bins.groups) == 1 and len(bins.names) > MAX_CATEGORIES and weight is None:
        return _list_tally(relation, column, bins, alias)
    else:
        key = relation.key(column, bins.names)
        known = known_values(key, bins)
        inputs = [key.value.label(alias), key.held.label(f"{alias}_held")]
        cells, owners = list(known), [*known.values(), len(bins.groups)]
        tally = dialect.matches(value, cells, sa.column(f"{alias}_held"))
        add = dialect.sum_matches  # type: ignore[assignment]
    if weight is None:
        return BinTally([*inputs], tally, [(owners, bins.size)])
    amount: Expression = sa.column(f"{alias}_weight")
    sums = add(value, cells, lambda condition: sa.func.sum(sa.case((condition, amount))))
    tally = Tally([*sums.aggregates, sa.func.sum(amount)], sums.read)
    inputs.append(weight.label(f"{alias}_weight"))
    return BinTally([*inputs], tally, [(owners, bins.size)], weighted=True)


def _two_way_tally(relation: Relation, cells: Cells, across: Cells, alias: str) -> BinTally:
    """Each row's cell is worked out as one number."""
    template = f"({{}} * {across.size:d} + {{}})"
    cell = Filled(template, bin_number(relation, cells), bin_number(relation, across))
    tally = relation.dialect.numbered(sa.column(alias), cells.size)
    return BinTally([cell.label(alias)], tally, [([*range(cells.size)], cells.size)])


def bin_number(relation: Relation, cells: Cells) -> Expression:
    dialect, bins, missing = relation.dialect, cells.bins, verbatim(cells.bins.size - 1)
    if isinstance(bins, CategoryBins):
        key = relation.key(cells.column, bins.names)
        known = known_values(key, bins)
        leaves = [*map(str, known.values()), str(len(bins.groups))]
        return sa.func.coalesce(dialect.which(key.value, list(known), leaves), missing)
    cuts, owners = _cells(bins, relation.column(cells.column)[1] == "float4")

    def number(value: Expression) -> Expression:
        found = dialect.pick(value, [*map(dialect.literal, cuts)], [*map(verbatim, owners)])
        return sa.case((dialect.is_number(value), found), else_=missing)

    return dialect.using(relation.number(cells.column), number)


def _list_tally(relation: Relation, column: str, bins: CategoryBins, alias: str) -> BinTally:
    """For one bin of very many values, which are quicker to look up than to count one by one."""
    key = relation.key(column)
    known = [*map(relation.dialect.literal, known_values(key, bins))]
    # Inside an aggregate, DuckDB would compare each row with every value of the list.
    is_known = sa.case((key.value.in_(known) if known else ONE == ZERO, ONE))
    inputs = [is_known.label(f"{alias}_known"), key.value.label(alias)]
    aggregates: list[Expression] = [sa.func.count(sa.column(one.name)) for one in inputs]
    tally = Tally(aggregates, lambda columns: np.diff(integers(columns), prepend=0))
    return BinTally([*inputs], tally, [([0, 1], bins.size)])


def _hour_tallies(relation: Relation, bins: Bins, alias: str) -> Iterator[BinTally]:
    """None, where the time column has only days."""
    if isinstance(bins, NumericBins) and (hour := relation.time.hour) is not None:
        yield _ranges(relation, hour, [bins], alias, four_bytes=False)


def flag_tally(condition: Expression, alias: str) -> BinTally:
    """Rows that meet a condition, then the rest."""
    flag = sa.case((condition, ONE)).label(alias)
    return BinTally([flag], Tally([sa.func.count(sa.column(alias))], integers), [([0], 2)])
