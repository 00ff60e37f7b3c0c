"""Keep a monitor's fitted edges from showing a rare value. An edge that shows none stays."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from monitoring.bins import cuts, supervised
from monitoring.bins.fitting import comparable
from monitoring.bins.kinds import NumericBins
from monitoring.metrics.divergence import Array
from monitoring.privacy import MIN_ROWS

# An edge that finds no place between its own two values tries this many gaps on either side.
NEARBY_GAPS = 20
# Labels round an edge to one of these numbers of digits, unless it is a whole number.
LABEL_DIGITS = (6, 10)


class Held:
    """The distinct values that fall in the ranges of some bins, in order, and which are rare."""

    def __init__(self, values: Array, bins: NumericBins) -> None:
        ranged = values[~np.isin(values, comparable(bins.special, values))]
        self.values, rows = np.unique(supervised.finite(np.sort(ranged)), return_counts=True)
        self.rare, self.closed = rows < MIN_ROWS, bins.closed

    def below(self, edge: float) -> int:
        """How many of the values fall in the bins before this edge."""
        return int(self.values.searchsorted(comparable([edge], self.values)[0], self.closed))

    def is_rare(self, number: float) -> bool:
        (value,) = comparable([number], self.values)
        at = self.values.searchsorted(value)
        return bool(at < len(self.values) and self.values[at] == value and self.rare[at])

    def is_shown_by(self, edge: float) -> bool:
        """Whether the edge is a rare value, or prints as one."""
        printed = () if edge.is_integer() else (float(f"{edge:.{n}g}") for n in LABEL_DIGITS)
        return any(map(self.is_rare, [edge, *printed]))

    def bounds_a_common_value(self, edge: float) -> bool:
        around = slice(max(self.below(edge) - 1, 0), self.below(edge) + 1)
        return any(_hugs(edge, value) for value in self.values[around][~self.rare[around]].tolist())


def hide_rare(bins: NumericBins, values: Array, *, equal_width: bool = False) -> NumericBins:
    """`bins`, as fitted on `values`, with no edge on a rare value and no bin for just one."""
    held = Held(values, bins)
    if equal_width and len(held.values) > 1:
        return move_off_rare(widen_rare_ends(bins, held), held)
    # The fit gives a repeated value a narrow bin, whose second edge would point to it.
    rare = np.array([edge for edge in bins.edges if held.is_rare(edge)])
    kept = (
        edge
        for edge in bins.edges
        if edge in rare or held.bounds_a_common_value(edge) or not _closes_a_bin(edge, rare, held)
    )
    return _merge_lone_values(move_off_rare(replace(bins, edges=tuple(kept)), held), held)


def move_off_rare(bins: NumericBins, held: Held) -> NumericBins:
    """Each edge that shows a rare value moves, if it can without passing any value."""
    moved = (_moved(edge, held) if held.is_shown_by(edge) else edge for edge in bins.edges)
    return replace(bins, edges=tuple(sorted({edge for edge in moved if edge is not None})))


def widen_rare_ends(bins: NumericBins, held: Held) -> NumericBins:
    """Equal widths give both ends of the range away, so a rare end is rounded outwards."""
    if len(held.values) < 2:
        return bins
    size = len(bins.edges) + 1
    if not np.allclose(bins.edges, cuts.uniform_edges(held.values, size), rtol=1e-6, atol=0):
        return bins
    low, high = (cuts.shortest(held.values.item(end), held.values) for end in (0, -1))
    # Two digits of the range, or fewer where the values themselves have no more.
    unit = 10.0 ** (math.floor(math.log10(high / 2 - low / 2) + math.log10(2)) - 1)
    while np.allclose(steps := held.values / unit, steps.round(), rtol=0, atol=1e-4):
        unit *= 10
    ends = [
        (math.ceil(low / unit - 1e-4) - 1) * unit if held.rare[0] else low,
        (math.floor(high / unit + 1e-4) + 1) * unit if held.rare[-1] else high,
    ]
    edges = {cuts.shortest(e, held.values) for e in cuts.uniform_edges(np.array(ends), size)}
    return replace(bins, edges=tuple(sorted(filter(math.isfinite, edges))))


def _hugs(edge: float, value: float) -> bool:
    """Whether they are no further apart than the two edges of a value's own bin."""
    return math.isclose(edge, value, rel_tol=1.1e-5, abs_tol=0 if value else 1.1e-9)


def _closes_a_bin(edge: float, opened_at: Array, held: Held) -> bool:
    """Whether it is the far edge of a narrow bin around one of these values."""
    inside = held.below(edge) - (held.closed == "left")
    if not 0 <= inside < len(held.values):
        return False
    value = cuts.shortest(held.values.item(inside), held.values)
    return value in opened_at and _hugs(edge, value)


def _moved(edge: float, held: Held) -> float | None:
    """A round number in the edge's gap between values, or in the nearest gap that has one."""
    own, last = held.below(edge), len(held.values) - 1
    if not 0 < own <= last:
        return None  # it has no value on one side
    nearby = range(max(own - NEARBY_GAPS, 1), min(own + NEARBY_GAPS, last) + 1)
    gaps = sorted(nearby, key=lambda gap: abs(gap - own))
    for is_unfit in (held.is_shown_by, held.is_rare):
        # Failing the first test, every nearby label is some row's value, and so tells nothing.
        for gap in gaps:
            for number in _round_numbers(*held.values[gap - 1 : gap + 1].tolist()):
                if held.below(number) == gap and not is_unfit(number):
                    return number
    return None


def _round_numbers(low: float, high: float) -> Iterator[float]:
    """Numbers near the middle of a gap, roundest first."""
    middle, half = low / 2 + high / 2, high / 2 - low / 2
    coarsest = -math.floor(math.log10(half or high - low)) - 1
    for decimals in range(max(coarsest, -307), coarsest + 4):
        if low < (number := round(middle, decimals) + 0.0) < high:
            yield number


def _merge_lone_values(bins: NumericBins, held: Held) -> NumericBins:
    """A bin that holds just one rare value loses an edge, but never one of a common value's bin."""
    edges, place = list(bins.edges), 0
    while place <= len(edges):
        start = held.below(edges[place - 1]) if place else 0
        stop = held.below(edges[place]) if place < len(edges) else len(held.values)
        sides = [i for i in (place, place - 1) if 0 <= i < len(edges)]
        lone = stop - start == 1 and held.rare[start]
        if lone and (loose := [i for i in sides if not held.bounds_a_common_value(edges[i])]):
            del edges[loose[0]]
            place = loose[0]
        else:
            place += 1
    return replace(bins, edges=tuple(edges))
