"""Keep a monitor's fitted edges from showing a rare value. An edge never moves past a value."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np

from monitoring.model.arrays import Array
from monitoring.model.bins import NumericBins
from monitoring.model.privacy import MIN_ROWS
from monitoring.stats import cuts
from monitoring.stats.fitting import comparable, in_ranges

EQUAL_WIDTH = ("uniform", "doane")
# A label rounds an edge to one of these numbers of digits.
LABEL_DIGITS = (6, 10)


def hide_rare(bins: NumericBins, values: Array, binning: str = "quantile") -> NumericBins:
    """`bins`, as fitted on `values`, with no edge on a rare value and no bin made for one."""
    held = _Held(values, bins)
    if binning in EQUAL_WIDTH and len(held.values) > 1:
        # These ranges were not chosen for what is in them, so all are kept.
        edges = _moved_off_rare(_rounded(bins.edges, held), held)
    else:
        edges = _merged(_moved_off_rare(bins.edges, held), held)
    return replace(bins, edges=tuple(edges))


def move_off_rare(bins: NumericBins, values: Array) -> NumericBins:
    """For edges that are not fitted, and can meet a rare value only by chance."""
    return replace(bins, edges=tuple(_moved_off_rare(bins.edges, _Held(values, bins))))


def blur_sums(sums: Array, rows: Array) -> Array:
    """A sum over a few rows could be one customer's value, so it keeps only two digits.

    What rounding takes off goes to the largest other sum, and the total stays exact.
    """
    blurred, few = sums.copy(), np.flatnonzero((rows < MIN_ROWS) & (sums != 0))
    blurred[few] = [int(float(f"{total:.1e}")) for total in sums[few].tolist()]
    if rows.max() >= MIN_ROWS:
        largest = np.where(rows >= MIN_ROWS, sums, -np.inf).argmax()
        blurred[largest] += sums.sum() - blurred.sum()
    return blurred


def revealing_edges(bins: NumericBins, values: Array) -> set[float]:
    """The edges that are a rare value, or from whose spacing one can be worked out."""
    held = _Held(values, bins)
    found = set(filter(held.is_rare, bins.edges))
    if len(held.values) > 1:
        even = cuts.uniform_edges(held.values, len(bins.edges) + 1)
        if bins.edges == tuple(cuts.shortest(edge, values) for edge in even):
            found |= set(bins.edges) - set(_rounded(bins.edges, held))
    return found


class _Held:
    """The distinct values that fall in the ranges of some bins, in order, and which are rare."""

    def __init__(self, values: Array, bins: NumericBins) -> None:
        ranged = values[in_ranges(values, bins)]
        self.values, rows = np.unique(ranged[np.isfinite(ranged)], return_counts=True)
        self.rare, self.bins = rows < MIN_ROWS, bins

    def below(self, edge: float) -> int:
        """How many of the values fall in the bins before this edge, within its tolerance."""
        (cut,) = comparable(replace(self.bins, edges=(edge,)).cuts, self.values)
        return int(self.values.searchsorted(cut, self.bins.closed))

    def is_rare(self, number: float) -> bool:
        (value,) = comparable([number], self.values)
        at = self.values.searchsorted(value)
        return bool(at < len(self.values) and self.values[at] == value and self.rare[at])

    def shows_rare(self, edge: float) -> bool:
        """Whether the edge is a rare value, or prints as one."""
        printed = () if edge.is_integer() else (float(f"{edge:.{n}g}") for n in LABEL_DIGITS)
        return any(map(self.is_rare, [edge, *printed]))

    def has_one_rare_value(self, low: float, high: float) -> bool:
        """Whether that is all there is in the bin between these edges."""
        inside = self.rare[self.below(low) : self.below(high)]
        return len(inside) == 1 and bool(inside[0])

    def bounds_common_value(self, edge: float) -> bool:
        around = slice(max(self.below(edge) - 1, 0), self.below(edge) + 1)
        common = self.values[around][~self.rare[around]]
        return any(_are_close(edge, value) for value in common.tolist())


def _are_close(a: float, b: float) -> bool:
    """No further apart than the two edges of a repeated value's own bin."""
    return math.isclose(a, b, rel_tol=1.1e-5, abs_tol=1.1e-9 if 0 in (a, b) else 0)


def _moved_off_rare(edges: Iterable[float], held: _Held) -> list[float]:
    edges = sorted(edges)
    moving = set(filter(held.shows_rare, edges))
    # The far edge of a rare value's own narrow bin points to it as well.
    for pair in pairwise(edges):
        if _are_close(*pair) and held.has_one_rare_value(*pair):
            moving.update(edge for edge in pair if not held.bounds_common_value(edge))
    moved = (_in_same_gap(edge, held) if edge in moving else edge for edge in edges)
    return sorted({edge for edge in moved if edge is not None})


def _in_same_gap(edge: float, held: _Held) -> float | None:
    """A round number between the values on either side; None if there is no room or no value."""
    below = held.below(edge)
    if not 0 < below < len(held.values):
        return None
    low, high = held.values[below - 1 : below + 1].tolist()
    near = _roundings(low / 2 + high / 2, step=high - low)
    fitting = [n for n in near if low < n < high and held.below(n) == below and not held.is_rare(n)]
    # Where every label in the gap is some row's value, a label says nothing about any one row.
    return min(fitting, key=held.shows_rare, default=None)


def _rounded(edges: tuple[float, ...], held: _Held) -> list[float]:
    """Exactly equal widths would give away the lowest and the highest value."""
    if not held.rare[[0, -1]].any():
        return list(edges)
    low, high = held.values[[0, -1]].tolist()
    step = (high - low) / (len(edges) + 1) / 10
    return [
        next((n for n in _roundings(edge, step) if held.below(n) == held.below(edge)), edge)
        for edge in edges
    ]


def _roundings(number: float, step: float) -> Iterator[float]:
    """The number rounded to the power of ten at or below `step`, then ever more finely."""
    decimals = -math.floor(math.log10(min(max(step, 1e-300), 1e300)))
    return (round(number, decimals + more) + 0.0 for more in range(8))


def _merged(edges: list[float], held: _Held) -> list[float]:
    """A bin of one rare value joins a neighbour, unless that is a common value's own bin."""
    bounds, at = [-math.inf, *edges, math.inf], 0
    # The last edge stays: with a single range, no shift could be seen.
    while at < len(bounds) - 1 and len(bounds) > 3:
        inner = [i for i in (at + 1, at) if math.isfinite(bounds[i])]
        removable = [i for i in inner if not held.bounds_common_value(bounds[i])]
        if removable and held.has_one_rare_value(bounds[at], bounds[at + 1]):
            del bounds[removable[0]]
            at = removable[0] - 1
        else:
            at += 1
    return bounds[1:-1]
