"""Count values in memory. Tests hold every warehouse's counts equal to these."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from monitoring.library.columns import Categories, Column, totals_by
from monitoring.model.arrays import Array
from monitoring.model.bins import Bins, CategoryBins, NumericBins
from monitoring.stats.fitting import comparable, is_special

# One comparison per edge beats a sort while there are few edges, on blocks that stay in cache.
_FEW_EDGES = 32
_BLOCK = 1 << 16


def count(values: Any, bins: Bins) -> Array:
    """Rows in each bin, in the order of `bins.labels`, for any list, array or Series."""
    column = values if isinstance(values, Column) else Column(values)
    if isinstance(bins, CategoryBins):
        coded = column.categories
        return totals_by(_bin_of_code(coded, bins), coded.rows, bins.size)
    if column.weights is None:
        return count_numbers(column.numbers, bins)
    return totals_by(locate(column, bins), column.weights, bins.size)


def weigh(places: Array, weights: Array | None, size: int) -> tuple[Array, Array]:
    """In each bin, the sum of its rows' weights, and the sum of their squares."""
    sums = totals_by(places, weights, size)
    if weights is None:
        return sums, sums
    return sums, totals_by(places, np.square(weights, dtype=float), size)


def count_numbers(values: Array, bins: NumericBins) -> NDArray[np.int64]:
    """`count` for an array of floats."""
    special = []
    if bins.special:
        left = np.ones(len(values), bool)
        for matches in is_special(values, bins):
            special.append(np.count_nonzero(matches & left))
            left &= ~matches
        values = values[left]
    edges = comparable(bins.cuts, values)
    # Running totals: 0, the rows before each edge, and all rows that are not NaN.
    running = np.zeros(len(edges) + 2, np.int64)
    if len(edges) > _FEW_EDGES or len(values) < _BLOCK // 8:
        ordered = np.sort(values)
        running[1:-1] = ordered.searchsorted(edges, bins.closed)
        running[-1] = ordered.searchsorted(values.dtype.type(np.nan))
    else:
        before = np.less if bins.closed == "left" else np.less_equal
        for start in range(0, len(values), _BLOCK):
            block = np.ascontiguousarray(values[start : start + _BLOCK])
            running[1:-1] += np.array([np.count_nonzero(before(block, e)) for e in edges], int)
            running[-1] += np.count_nonzero(block == block)
    return np.concatenate([running[1:] - running[:-1], [*special, len(values) - running[-1]]])


def locate(column: Column, bins: Bins) -> Array:
    """Each row's bin, as a position in `bins.labels`."""
    if isinstance(bins, CategoryBins):
        return np.asarray(_bin_of_code(column.categories, bins)[column.categories.codes])
    values = column.numbers
    edges = comparable(bins.cuts, values)
    if len(edges) > _FEW_EDGES:
        found = edges.searchsorted(values, "right" if bins.closed == "left" else "left")
    else:
        values, passed = np.ascontiguousarray(values), np.zeros(len(values), np.uint8)
        for edge in edges:
            passed += (values >= edge if bins.closed == "left" else values > edge).view(np.uint8)
        found = passed.astype(np.intp)
    special = enumerate(is_special(values, bins), len(bins.edges) + 1)
    for position, matches in reversed(list(special)):
        found[matches] = position
    found[np.isnan(values)] = bins.size - 1
    return found


def _bin_of_code(coded: Categories, bins: CategoryBins) -> Array:
    position, other = bins.positions, len(bins.groups)
    return np.array([other + 1, *(position.get(name, other) for name in coded.names)])
