"""Inner edges chosen with a target: event rates that only rise, or only fall."""

import numpy as np

from monitoring.model.arrays import Array
from monitoring.model.binning import Closed
from monitoring.model.errors import InputError
from monitoring.stats.cuts import plain_quantile_edges, shortest
from monitoring.stats.merging import MAX_MERGED, MIN_SHARE, best_merge
from monitoring.stats.sorted_sample import SortedSample

FINE_BINS = 100


class Sample:
    """The `ranged` values (neither null nor special) in order, with their known outcomes."""

    def __init__(
        self, values: Array, target: Array, weights: Array | None, ranged: Array, closed: Closed
    ) -> None:
        known = ~np.isnan(target)
        outcomes = target if known.all() else target[known]
        if not len(outcomes) or outcomes.min() == outcomes.max():
            raise InputError("Bins fitted to a target need both events and non-events in it.")
        if outcomes.min() < 0 or outcomes.max() == np.inf:
            raise InputError("A continuous target must be finite and not negative.")
        self.closed = closed
        self.binary = bool(((outcomes == 0) | (outcomes == 1)).all())
        ranged, rows = ranged & known, len(outcomes)
        if weights is not None:
            outcomes, rows = outcomes * weights[known], weights[known].sum()
        self._rows = SortedSample.of(values, weights, where=ranged)
        if self.binary:
            self._events = SortedSample.of(values, weights, where=ranged & (target == 1))
            self.totals = (float(outcomes.sum()), rows - float(outcomes.sum()), rows)
        else:
            # Sorted on the target too, so that rounding in the sums ignores the order of rows.
            amounts = outcomes[ranged[known]] / (np.sort(outcomes).sum() / rows)
            order = np.lexsort((amounts, values[ranged]))
            self._events = SortedSample(self._rows.values, np.append(0, amounts[order].cumsum()))
            self.totals = (rows, rows, rows)
        self.finite = self._rows.finite()

    def running(self, edges: Array | list[float]) -> tuple[Array, Array]:
        """Events (or the target's sum) and rows up to each boundary, both ends included."""
        cuts = np.asarray(edges, self._rows.values.dtype)
        events, rows = (
            np.concatenate([[0], sample.rows_below(cuts, self.closed), [sample.rows]])
            for sample in (self._events, self._rows)
        )
        return events, rows


def monotonic_edges(sample: Sample) -> list[float]:
    for bins in range(MAX_MERGED, 2, -1):
        edges = plain_quantile_edges(sample.finite, bins)
        events, rows = map(np.diff, sample.running(edges))
        if edges and rows.min() >= MIN_SHARE * sample.totals[2] - 1e-9:
            steps = np.diff(events / rows)
            if (steps >= 0).all() or (steps <= 0).all():
                return edges
    parts, weights = sample.finite.values.astype(float) / sample.finite.rows, sample.finite.weights
    return [float(parts.sum() if weights is None else parts @ weights)]


def optimal_edges(sample: Sample, bins: int) -> list[float]:
    fine = _fine_edges(sample.finite, sample.closed)
    events, rows = sample.running(fine)
    kept = best_merge(events, rows - events if sample.binary else rows, rows, sample.totals, bins)
    return [shortest(fine[boundary - 1], fine) for boundary in kept]


def _fine_edges(sample: SortedSample, closed: Closed) -> Array:
    """Every gap between distinct values if they are few, else the gap nearest each quantile."""
    ordered = sample.values
    gaps = np.flatnonzero(ordered[1:] != ordered[:-1]) + 1
    if len(gaps) >= FINE_BINS:
        rows, wanted = sample.rows_before(gaps), np.arange(1, FINE_BINS) * sample.rows / FINE_BINS
        above = rows.searchsorted(np.ceil(wanted).astype(rows.dtype)).clip(1, len(gaps) - 1)
        gaps = np.unique(gaps[above - (wanted - rows[above - 1] < rows[above] - wanted)])
    return ordered[gaps if closed == "left" else gaps - 1]
