"""Tests of drift that allow for a book's own noise: its repeated rows, and its wobble.

A sample's departure from the reference is a vector with an entry for each bin, whose squared length
is close to the PSI. It is split into a shift of the whole distribution, and the rest. Each part has
a sampling variance, `repeats` / rows in each direction, and a wobble that more rows do not shrink.
"""

from dataclasses import dataclass

import numpy as np
from scipy import special

from monitoring.model.arrays import Array
from monitoring.stats.noise import is_thin
from monitoring.stats.rhythm import Groups, Rhythm, mean, median, median_variance

# A squared step of over this many times the median one, about 4 standard deviations, is no noise.
ORDINARY = 35
# The other features' wobble counts for this many periods in each one's estimate.
BORROWED_PERIODS = 8
# The part of a test's false alarms that is spent on a shift.
SHIFT_SHARE = 0.8
# A shift does not move the bins in a straight line, so the rest may be this much of its length.
BEND = 0.5
NOISE_PERCENTILE = 0.999
TINY = 1e-300


class Departures:
    """Of each segment from its reference, for all features at once.

    A feature's columns are its `ordered` bins in order, its others, and an empty one. Bins that
    are too thin in `sample` to be tested alone are moved to that last column.
    """

    def __init__(self, features: Groups, ordered: Array, reference: Array, sample: Array) -> None:
        self.features = features
        rows, self.reference_rows = features.sum(sample), features.sum(reference)
        self._thin = is_thin(reference, sample, *map(features.repeat, (self.reference_rows, rows)))
        pooled = self._shares(reference + sample)
        self.is_used = pooled > 0
        self._scale = 1.5 * self.is_used / np.maximum(pooled, TINY) ** (1 / 6)
        self._origin = np.cbrt(self._shares(reference) ** 2)
        self._shift = self._shift_direction(pooled * ordered)
        self.has_shift = features.sum(self._shift**2) > 0
        self.rest_freedom = np.maximum(features.sum(1 * self.is_used) - 1 - self.has_shift, 0)

    def _shares(self, counts: Array) -> Array:
        features, merged = self.features, np.where(self._thin, 0, counts)
        merged[..., features.starts + features.sizes - 1] = features.sum(counts - merged)
        return np.asarray(merged / features.repeat(np.maximum(features.sum(counts), 1)))

    def _shift_direction(self, shares: Array) -> Array:
        """How the bins would move if a normal variable behind them were shifted a little."""
        features = self.features
        shares = shares / features.repeat(np.maximum(features.sum(shares), TINY))
        upper = np.cumsum(shares, axis=-1)
        upper -= features.repeat((upper - shares)[..., features.starts])
        low, high = np.exp(-(special.ndtri(np.clip([upper - shares, upper], 0, 1)) ** 2) / 2)
        moved = np.where((shares > 0) & (shares < 1), low - high, 0) / np.sqrt(shares + TINY)
        return np.asarray(moved / features.repeat(np.sqrt(features.sum(moved**2)) + TINY))

    def of(self, counts: Array) -> Array:
        """By Anscombe's power of two thirds, which makes even small counts close to normal."""
        return np.asarray((np.cbrt(self._shares(counts) ** 2) - self._origin) * self._scale)

    def split(self, departures: Array) -> tuple[Array, Array]:
        """The shift, with its sign, and the squared length of the rest."""
        shift = self.features.sum(departures * self._shift)
        return shift, np.maximum(self.features.sum(departures**2) - shift**2, 0)


@dataclass(frozen=True)
class Variance:
    """Of a departure: `sampling` in every direction, and more in the shift and in one other."""

    sampling: Array
    shift_wobble: Array
    rest_wobble: Array

    @property
    def shift(self) -> Array:
        return np.asarray(self.sampling + self.shift_wobble)

    def moment(self, departures: Departures, power: int, with_shift: bool = True) -> Array:
        """The sum over directions of this power of the variance."""
        freedom = departures.rest_freedom
        rest = (freedom - 1) * self.sampling**power + (self.sampling + self.rest_wobble) ** power
        shift = (departures.has_shift & with_shift) * self.shift**power
        return np.asarray((freedom > 0) * rest + shift)

    def as_chi_square(self, departures: Departures, with_shift: bool) -> tuple[Array, Array, Array]:
        """The squared length's start, scale and degrees of freedom, by Pearson's three moments."""
        first, second, third = (self.moment(departures, n, with_shift) for n in (1, 2, 3))
        scale = np.maximum(third, TINY) / np.maximum(second, TINY)
        freedom = np.maximum(second / scale**2, 1)
        return np.maximum(first - scale * freedom, 0), scale, freedom


@dataclass(frozen=True)
class Noise:
    """A book's noise, by segment and feature. `steps` are the shifts that it was measured on."""

    repeats: Array
    shift_wobble: Array
    rest_wobble: Array
    freedom: Array
    steps: Array

    def variance(self, per_row: Array, per_period: Array | float) -> Variance:
        """For one period of n rows, the arguments are 1 / n and 1."""
        return Variance(
            self.repeats * per_row, self.shift_wobble * per_period, self.rest_wobble * per_period
        )

    def p_value(self, departures: Departures, departure: Array, variance: Variance) -> Array:
        """An F test of the shift, and one of the rest, since their variances are estimates."""
        shift, rest = departures.split(departure)
        of_shift = special.fdtrc(1, self.freedom, shift**2 / variance.shift)
        start, scale, freedom = variance.as_chi_square(departures, with_shift=False)
        rest = rest - (BEND * shift) ** 2
        ratio = np.maximum(rest - start, 0) / (scale * freedom) * (departures.rest_freedom > 0)
        of_rest = special.fdtrc(freedom, self.freedom * freedom, ratio)
        return np.asarray(
            np.minimum(np.minimum(of_shift / SHIFT_SHARE, of_rest / (1 - SHIFT_SHARE)), 1)
        )

    def level(self, departures: Departures, offset: Array, variance: Variance) -> Array:
        """About the most that the PSI reaches by noise, in a period `offset` by its rhythm."""
        start, scale, freedom = variance.as_chi_square(departures, with_shift=True)
        ratio = special.fdtri(freedom, self.freedom * freedom, NOISE_PERCENTILE)
        varies = departures.has_shift | (departures.rest_freedom > 0)
        by_chance = (start + scale * freedom * ratio) * varies
        by_rhythm = departures.features.sum(offset**2)
        reach = special.stdtrit(self.freedom, NOISE_PERCENTILE) * np.sqrt(variance.shift)
        together = 2 * reach * np.sqrt(by_rhythm) + variance.moment(departures, 1)
        return np.asarray(np.maximum(by_chance, together) + by_rhythm)


def measure_noise(
    departures: Departures, rhythm: Rhythm, rows: Array, most_wobble: float = np.inf
) -> Noise:
    """From the steps between one period and the next, so that a lasting drift is not noise.

    `rows` are by period, segment and feature, with NaN where the rhythm's values are.
    """
    held = ~np.isnan(rows).all(axis=(1, 2))
    shift, rest = departures.split(np.diff(rhythm.steady[held], axis=0))
    per_row = (1 / rows[held][1:] + 1 / rows[held][:-1]) / 2
    # Taking out a weekday's median also takes out some of the noise that it was found from.
    examples = rhythm.by_weekday.examples.max(axis=0)
    left = 1 + median_variance(examples) - 2 * (examples > 0) / np.maximum(examples, 1)
    squares, freedom = np.stack([shift**2, rest], axis=1) / (2 * left), departures.rest_freedom
    by_chance = np.stack([per_row / 2, per_row * freedom], axis=1)
    typical = np.maximum(median(squares, lower=True), by_chance)
    ordinary = (squares <= ORDINARY * typical).all(axis=1)
    (of_shift, of_rest), per_row = mean(squares, ordinary[:, None]), mean(per_row, ordinary)

    ratios = of_rest / np.where((freedom > 1) & (per_row > 0), freedom * per_row, np.nan)
    repeats = np.fmax(median(ratios.T), 1)[:, None]
    # Neighbouring steps share a period, so each is worth two thirds of one.
    periods = np.maximum(ordinary.sum(axis=0) - rhythm.fitted, 0) * 2 / 3
    wobbles = np.maximum([of_shift - repeats * per_row, of_rest - repeats * per_row * freedom], 0)
    lacking = np.maximum(median(np.moveaxis(wobbles, -1, 0))[..., None] - wobbles, 0)
    wobbles += lacking * BORROWED_PERIODS / (periods + BORROWED_PERIODS)
    wobbles = np.minimum(wobbles, most_wobble)
    steps = np.where(ordinary, shift, 0)
    return Noise(repeats, wobbles[0], wobbles[1], periods + BORROWED_PERIODS, steps)
