"""Inner edges chosen with a target: event rates that only rise, or only fall."""

import numpy as np

from monitoring.model.arrays import Array
from monitoring.model.binning import Closed
from monitoring.model.errors import InputError
from monitoring.stats.cuts import plain_quantile_edges, shortest
from monitoring.stats.merging import MAX_MERGED, MIN_SHARE, best_merge

FINE_BINS = 100


class Sample:
    """The `ranged` values (neither null nor special) in order, with their known outcomes."""

    def __init__(self, values: Array, target: Array, ranged: Array, closed: Closed) -> None:
        known = ~np.isnan(target)
        outcomes = target if known.all() else target[known]
        if not len(outcomes) or outcomes.min() == outcomes.max():
            raise InputError("Bins fitted to a target need both events and non-events in it.")
        if outcomes.min() < 0 or outcomes.max() == np.inf:
            raise InputError("A continuous target must be finite and not negative.")
        self.closed = closed
        self.binary = bool(((outcomes == 0) | (outcomes == 1)).all())
        ranged, rows = ranged & known, len(outcomes)
        if self.binary:
            self.ordered = np.sort(values[ranged])
            self._events = np.sort(values[ranged & (target == 1)])
            self.totals = (float(outcomes.sum()), rows - float(outcomes.sum()), rows)
        else:
            # Sorted on the target too, so that rounding in the sums ignores the order of rows.
            order = np.lexsort((target[ranged], values[ranged]))
            self.ordered = values[ranged][order]
            scaled = target[ranged][order] / np.sort(outcomes).mean()
            self._events = np.append(0, scaled.cumsum())
            self.totals = (rows, rows, rows)
        self.finite = finite(self.ordered)

    def running(self, edges: Array | list[float]) -> tuple[Array, Array]:
        """Events (or the target's sum) and rows up to each boundary, both ends included."""
        cuts = np.asarray(edges, self.ordered.dtype)
        rows = np.concatenate(
            [[0], self.ordered.searchsorted(cuts, self.closed), [len(self.ordered)]]
        )
        if not self.binary:
            return self._events[rows], rows
        events = self._events.searchsorted(cuts, self.closed)
        return np.concatenate([[0], events, [len(self._events)]]), rows


def finite(ordered: Array) -> Array:
    """Sorted values without the infinities and NaN at their ends."""
    limit = ordered.dtype.type(np.inf)
    return ordered[ordered.searchsorted(-limit, "right") : ordered.searchsorted(limit)]


def monotonic_edges(sample: Sample) -> list[float]:
    for bins in range(MAX_MERGED, 2, -1):
        edges = plain_quantile_edges(sample.finite, bins)
        events, rows = map(np.diff, sample.running(edges))
        if edges and rows.min() >= MIN_SHARE * sample.totals[2] - 1e-9:
            steps = np.diff(events / rows)
            if (steps >= 0).all() or (steps <= 0).all():
                return edges
    return [float((sample.finite.astype(float) / len(sample.finite)).sum())]


def optimal_edges(sample: Sample, bins: int) -> list[float]:
    fine = _fine_edges(sample.finite, sample.closed)
    events, rows = sample.running(fine)
    kept = best_merge(events, rows - events if sample.binary else rows, rows, sample.totals, bins)
    return [shortest(fine[boundary - 1], fine) for boundary in kept]


def _fine_edges(ordered: Array, closed: Closed) -> Array:
    """Every gap between distinct values if they are few, else the gap nearest each quantile."""
    gaps = np.flatnonzero(ordered[1:] != ordered[:-1]) + 1
    if len(gaps) >= FINE_BINS:
        wanted = np.arange(1, FINE_BINS) * len(ordered) / FINE_BINS
        above = gaps.searchsorted(np.ceil(wanted).astype(int)).clip(1, len(gaps) - 1)
        gaps = np.unique(gaps[above - (wanted - gaps[above - 1] < gaps[above] - wanted)])
    return ordered[gaps if closed == "left" else gaps - 1]
