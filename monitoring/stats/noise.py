"""How much of a divergence sampling alone explains. Counts run along the last axis."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from monitoring.model.arrays import Array
from monitoring.stats.divergence import Divergence
from monitoring.stats.sorted_sample import SortedSample

# Below this expected count the chi-square approximation fails, so such bins are tested as one.
MIN_EXPECTED = 5


def critical_value(reference_rows: float, rows: float, bins: int, level: float = 0.999) -> float:
    """Yurdakul's percentile of PSI when nothing has drifted."""
    return float(critical_values(reference_rows, rows, np.asarray(bins), level))


def critical_values(
    reference_rows: Array | float, rows: Array | float, bins: Array, level: float = 0.999
) -> Array:
    percentile = special.chdtri(np.maximum(bins - 1, 1), 1 - level) * (bins > 1)
    return np.asarray((1 / reference_rows + 1 / rows) * percentile)


def effective_counts(weights: Array, squares: Array) -> Array:
    """Sums of weights by bin, scaled to Kish's effective sample size. `squares` sums their squares.

    That is the number of equal rows whose shares would be as noisy.
    """
    total, spread = weights.sum(axis=-1, keepdims=True), squares.sum(axis=-1, keepdims=True)
    return np.asarray(weights * (total / np.where(spread > 0, spread, 1)))


def is_thin(first: Array, second: Array, first_rows: Array, second_rows: Array) -> Array:
    """The bins of two samples that have too few rows to be tested on their own."""
    smaller = np.minimum(first_rows, second_rows) / np.maximum(first_rows + second_rows, 1)
    # A bin held by the smaller sample alone is where a new value shows: pooled with the thin
    # bins it would be diluted, so it stays apart once it has rows enough to count.
    has_few = np.where(first_rows < second_rows, first, second) < 3 * MIN_EXPECTED
    return np.asarray(((first + second) * smaller < MIN_EXPECTED) & has_few)


def p_value(first: Array, second: Array) -> Array:
    """Likelihood-ratio test that two samples of independent rows have the same shares."""
    table = np.stack([first, second]).astype(float)
    sizes = table.sum(axis=-1, keepdims=True)
    weights = sizes / np.maximum(sizes.sum(axis=0), 1)
    rare = is_thin(table[0], table[1], sizes[0], sizes[1])
    table = np.concatenate([table * ~rare, (table * rare).sum(axis=-1, keepdims=True)], axis=-1)
    pooled = table.sum(axis=0)
    statistic = 2 * special.rel_entr(table, pooled * weights).sum(axis=(0, -1))
    freedom = (pooled > 0).sum(axis=-1) - 1
    tail = special.chdtrc(np.maximum(freedom, 1), np.maximum(statistic, 0))
    return np.where(freedom > 0, tail, 1.0)


def weighted_ks(first: SortedSample, second: SortedSample) -> tuple[float, float]:
    """The Kolmogorov-Smirnov statistic, and its large-sample p-value at the effective sizes."""
    points, samples = np.concatenate([first.values, second.values]), (first, second)
    a, b = (sample.rows_below(points, "right") / sample.rows for sample in samples)
    gap = float(np.abs(a - b).max())
    noise = sum(
        1 / one.rows if one.weights is None else np.square(one.weights / one.rows).sum()
        for one in samples
    )
    return gap, float(special.kolmogorov(gap / np.sqrt(noise)))


@dataclass(frozen=True)
class IVEstimate:
    """An IV with its small-sample bias and its spread.

    IV over (1/events + 1/non-events) is close to a non-central chi-square, and the square root
    of that, shifted, is close to normal with constant variance (Sankaran's transformation).
    """

    unbiased: Array
    root: Array
    shift: Array
    variance: Array

    def interval(self, level: float = 0.95) -> tuple[Array, Array]:
        margin = special.ndtri((1 + level) / 2) * np.sqrt(self.variance)
        low, high = np.maximum(self.root - margin, 0), self.root + margin
        return np.maximum(low**2 - self.shift, 0), np.maximum(high**2 - self.shift, 0)

    def z_against(self, reference: "IVEstimate") -> Array:
        """Standard errors by which this IV lies above the reference's."""
        expected = np.sqrt(reference.unbiased + self.shift)
        return np.asarray((self.root - expected) / np.sqrt(self.variance + reference.variance))


def estimate_iv(events: Array, non_events: Array, measured: Divergence) -> IVEstimate:
    """`measured` is `divergence(events, non_events, ...)`, with some smoothing."""
    sizes = np.maximum(events.sum(axis=-1), 1), np.maximum(non_events.sum(axis=-1), 1)
    noise = 1 / sizes[0] + 1 / sizes[1]
    freedom = np.maximum(measured.bins - 1, 0)
    shift = np.maximum(freedom - 1, 0) / 2 * noise

    # The delta method widens the spread where strong bins hold few events.
    spread = np.zeros_like(noise)
    for share, log_ratio, size in (
        (measured.first, measured.log_ratio, sizes[0]),
        (measured.second, -measured.log_ratio, sizes[1]),
    ):
        slope = log_ratio + np.expm1(log_ratio)
        spread += ((share * slope**2).sum(axis=-1) - (share * slope).sum(axis=-1) ** 2) / size
    return IVEstimate(
        unbiased=np.maximum(measured.value - freedom * noise, 0),
        # An IV below its own bias comes of luck or of empty bins. It shows no more than one of 0.
        root=np.sqrt(np.maximum(measured.value - shift, shift)),
        shift=shift,
        variance=np.maximum(spread / (4 * np.maximum(measured.value, 1e-12)), noise),
    )
