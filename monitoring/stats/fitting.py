"""Fit bins to a reference sample. Needs numpy only, and ignores the order of rows."""

import heapq
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from monitoring.model.arrays import Array
from monitoring.model.binning import (
    DEFAULT_BINS,
    MAX_BINS,
    Binning,
    BinOptions,
    Closed,
    check_edges,
)
from monitoring.model.bins import MAX_CATEGORIES, CategoryBins, NumericBins
from monitoring.model.categories import require_placed
from monitoring.model.errors import InputError
from monitoring.model.tolerance import tolerance_for, unified
from monitoring.model.values import category
from monitoring.stats import cuts, supervised
from monitoring.stats.merging import MAX_MERGED, best_merge
from monitoring.stats.sorted_sample import SortedSample

RARE_SHARE = 0.01


def comparable(numbers: Sequence[float], values: Array) -> Array:
    """Edges or special values as `values` must meet them: rounded, if those have 4 bytes."""
    exact = np.array(numbers, float)
    if values.dtype != np.float32:
        return exact
    with np.errstate(over="ignore"):
        rounded = exact.astype(np.float32)
    return rounded if np.isfinite(rounded).all() else np.where(np.isinf(rounded), exact, rounded)


def is_special(values: Array, bins: NumericBins) -> list[Array]:
    """For each special value, a mask of the values that are it."""
    ranges = (comparable(ends, values) for ends in bins.special_ranges)
    return [(values >= low) & (values <= high) for low, high in ranges]


def in_ranges(values: Array, bins: NumericBins) -> Array:
    """A mask of the values that are neither null nor special."""
    return np.asarray(~np.any([np.isnan(values), *is_special(values, bins)], axis=0))


def fit_numeric(
    values: Array,
    *,
    binning: Binning = BinOptions.binning,
    bins: int | None = None,
    edges: Sequence[float] | None = None,
    closed: Closed = BinOptions.closed,
    special: Sequence[float] = (),
    target: Array | None = None,
    weights: Array | None = None,
    exact: bool = False,
) -> NumericBins:
    """Bins for floats with NaN for null. `target` is aligned with them, NaN where unknown.

    `bins` is 10 unless given. It is an upper limit for `optimal`, which otherwise has none, and
    plays no part in `doane` and `monotonic`. `exact` bins have no tolerance for rounding errors.
    `weights`, all above zero, count as that many rows.
    """
    options = BinOptions(binning, bins, closed)
    options.check()
    special = tuple(dict.fromkeys(map(float, special)))
    if any(map(math.isnan, special)):
        raise InputError("special cannot hold NaN: nulls already have the missing bin.")
    if edges is not None:
        edges = check_edges(edges)
        return NumericBins(edges, closed, special, 0.0 if exact else tolerance_for(edges))
    if values.dtype != np.float32:
        values = values.astype(float, copy=False)
    if options.supervised or special:
        near = 0.0 if exact else tolerance_for([*filter(math.isfinite, special)])
        ranged = in_ranges(values, NumericBins((), closed, special, near))
    if options.supervised:
        if target is None or len(target) != len(values):
            raise InputError(f"binning {binning!r} needs a target, with one value for each row.")
        outcomes = supervised.Sample(values, target, weights, ranged, closed)
        sample = outcomes.finite
    else:
        sample = SortedSample.of(values, weights, where=ranged if special else None).finite()
    sample, tolerance = without_rounding_errors(sample, bins or DEFAULT_BINS, exact)
    ordered = sample.values

    if not len(ordered):
        found = []
    elif binning == "quantile" or ordered[0] == ordered[-1]:
        found = cuts.quantile_edges(sample, bins or DEFAULT_BINS, closed)
    elif binning == "uniform":
        found = cuts.uniform_edges(ordered, bins or DEFAULT_BINS)
    elif binning == "doane":
        found = cuts.uniform_edges(ordered, cuts.doane_bins(sample))
    else:
        if binning == "monotonic":
            found = supervised.monotonic_edges(outcomes)
        else:
            found = supervised.optimal_edges(outcomes, bins or MAX_MERGED)
        found = unified(np.array(found, float), tolerance, MAX_BINS).tolist()
    inner = {cuts.shortest(edge, values) for edge in found}
    return NumericBins(tuple(sorted(filter(math.isfinite, inner))), closed, special, tolerance)


def without_rounding_errors(
    sample: SortedSample, bins: int, exact: bool
) -> tuple[SortedSample, float]:
    """The sample with one form of each number, and the tolerance that this took."""
    ordered = sample.values
    tolerance = 0.0 if exact else tolerance_for([*ordered[:1], *ordered[-1:]])
    if sample.running is not None:  # with weights, a value of few rows may fill a bin
        bins = max(len(ordered), 1)
    return replace(sample, values=unified(ordered, tolerance, bins)), tolerance


def most_frequent(frequencies: Mapping[str, float], limit: int) -> list[str]:
    """Most frequent first, ties by text."""
    ranked = heapq.nsmallest(limit, ((-rows, name) for name, rows in frequencies.items() if rows))
    return [name for _, name in ranked]


def fit_categories(
    frequencies: Mapping[str, float],
    *,
    special: Sequence[str] = (),
    order: Sequence[str] = (),
    limit: int = MAX_CATEGORIES,
) -> CategoryBins:
    """A bin for each of the most frequent categories, in any `order`, then for each special one."""
    frequent = most_frequent(frequencies, limit)
    if order:
        require_placed(frequencies, order, special)
        frequent = [name for name in order if name in frequent]
    spelt = {category(name): name for name in special}
    names = dict.fromkeys([*(spelt.get(name, name) for name in frequent), *special])
    return CategoryBins(tuple((name,) for name in names))


def grouped(groups: Sequence[tuple[str, ...]], special: Sequence[str] = ()) -> CategoryBins:
    """A bin for each group, then for each special category that is not already one."""
    placed = {name for group in groups for name in group}
    apart = [(name,) for name in dict.fromkeys(special) if category(name) not in placed]
    return CategoryBins((*groups, *apart))


def merge_categories(
    events: Mapping[str, float],
    non_events: Mapping[str, float],
    *,
    binning: Binning,
    bins: int | None = None,
    special: Sequence[str] = (),
    order: Sequence[str] = (),
    continuous: bool = False,
) -> CategoryBins:
    """Categories in order of event rate, merged for the highest IV into groups of at least 5%.

    Any grouping in that order is monotonic, so both rules give the same bins. Categories under
    1% go to the other bin: ordering them by their own noisy rates would invent information.
    With an `order`, only neighbours in it are merged, and rare or absent ones join theirs.
    For a `continuous` target, pass its sums (scaled to a mean of 1) and the rows.
    """
    BinOptions(binning, bins).check()
    rows = {
        name: non_events.get(name, 0) + (0 if continuous else events.get(name, 0))
        for name in events.keys() | non_events.keys()
    }
    totals = (math.fsum(events.values()), math.fsum(non_events.values()), sum(rows.values()))
    if order:
        require_placed(rows.keys() - set(special), order, special)
        names = [name for name in order if name not in map(category, special)]
    else:
        names = [
            name
            for name in most_frequent(rows, MAX_CATEGORIES)
            if rows[name] >= max(RARE_SHARE * totals[2], 2) and name not in special
        ]
        names.sort(key=lambda name: (events.get(name, 0) / rows[name], name))
    if not (names and totals[0] and totals[1]):
        groups: list[tuple[str, ...]] = [(name,) for name in names]
    else:
        a, b, size = (
            np.cumsum([0, *(counts.get(name, 0) for name in names)])
            for counts in (events, non_events, rows)
        )
        kept = best_merge(a, b, size, totals, bins or MAX_MERGED)
        groups = [tuple(names[start:stop]) for start, stop in pairwise([0, *kept, len(names)])]
    return grouped(groups, special)
