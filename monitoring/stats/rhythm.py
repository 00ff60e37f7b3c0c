"""How a book's days differ by weekday and by place in the month, learned from its recent days.

Values have a row for each period, latest first, and NaN where nothing is known. They are on a scale
where effects add up. Medians keep a broken period, or a change of level, from becoming a rhythm.
"""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import numpy as np

from monitoring.model.arrays import Array
from monitoring.model.month_places import like_days

WEEK = 7
# Two like days agree on an effect when their product is this many times its usual size.
AGREEMENT = 2.0
# Weekdays differ when the weeks are alike by this many standard errors.
WEEKS_AGREE = 1.5


class Groups:
    """Neighbouring columns that belong together, such as each feature's bins."""

    def __init__(self, sizes: Sequence[int] | Array) -> None:
        self.sizes = np.asarray(sizes)
        self.starts = np.cumsum(self.sizes) - self.sizes

    def sum(self, columns: Array) -> Array:
        return np.add.reduceat(columns, self.starts, axis=-1)

    def repeat(self, groups: Array) -> Array:
        return np.repeat(groups, self.sizes, axis=-1)


class Effects(NamedTuple):
    """A row for each day: its `offsets` by column, and by group the `examples` they rest on."""

    offsets: Array
    examples: Array


def median(values: Array, lower: bool = False) -> Array:
    """Along the first axis, without NaN. It is many times quicker than numpy's `nanmedian`."""
    ordered = np.sort(values.reshape(len(values), -1), axis=0)
    known, columns = len(values) - np.isnan(ordered).sum(axis=0), np.arange(ordered.shape[1])
    low = ordered[np.maximum(known - 1, 0) // 2, columns]
    middle = low if lower else (low + ordered[known // 2, columns]) / 2
    return np.asarray(middle.reshape(values.shape[1:]))


def mean(values: Array, where: Array, axis: int = 0) -> Array:
    """Of the values that `where` marks; 0 where it marks none."""
    return np.asarray(np.where(where, values, 0).sum(axis) / np.maximum(where.sum(axis), 1))


def median_variance(examples: Array) -> Array:
    """That of a median of so many values, as a share of one value's. With none, it is 0."""
    return np.where(examples > 2, 1.5, examples > 0) / np.maximum(examples, 1)


def _weeks_agree(apart: Array, groups: Groups) -> Array:
    """Whether weeks have a common shape. Each is scaled to one length, so that none can rule."""
    shapes = np.nan_to_num(apart)
    lengths = np.sqrt(groups.sum((shapes**2).sum(axis=1)))
    common = (shapes / groups.repeat(np.maximum(lengths, 1e-9))[:, None]).sum(axis=0)
    weeks = (lengths > 1e-9).sum(axis=0)
    cosines, pairs = (groups.sum((common**2).sum(axis=0)) - weeks) / 2, weeks * (weeks - 1) / 2
    return np.asarray(cosines > WEEKS_AGREE * np.sqrt(pairs / (WEEK - 1)))


class Rhythm:
    """`days` are whole weeks of days in a row, or empty for periods that have no weekday.

    `steady` are the values without their weekdays' effects.
    """

    def __init__(self, days: Sequence[date], values: Array, groups: Groups) -> None:
        self.days, self.groups, self.steady = days, groups, values
        self.by_weekday = self._no_effects(WEEK)
        if days:
            weeks = values.reshape(-1, WEEK, *values.shape[1:])
            known = ~np.isnan(weeks)
            filled = known.sum(axis=1)
            # The mean of a week that lacks several of its days is not that week's level.
            level = np.where(filled >= filled.max(axis=0) - 2, mean(weeks, known, axis=1), np.nan)
            apart = weeks - level[:, None]
            examples = (~np.isnan(apart)).sum(axis=0)
            examples *= (examples > 1) & groups.repeat(_weeks_agree(apart, groups))
            offsets = np.where(examples, median(apart), 0)
            self.steady = (weeks - offsets).reshape(values.shape)
            from_monday = np.argsort([day.weekday() for day in days[:WEEK]])
            self.by_weekday = Effects(
                offsets[from_monday], examples[from_monday][..., groups.starts]
            )

    def _no_effects(self, days: int) -> Effects:
        offsets = np.zeros((days, *self.steady.shape[1:]))
        return Effects(offsets, offsets[..., self.groups.starts])

    @property
    def fitted(self) -> Array:
        """For each group, the degrees of freedom that the weekdays took."""
        return np.asarray(np.maximum((self.by_weekday.examples > 0).sum(axis=0) - 1, 0))

    def by_month_place(self, days: Sequence[date], noise: Array, scale: Array) -> Effects:
        """What stood out on each day's like days in the last two months; otherwise nothing.

        For each period and group, `noise` is the mean square of an ordinary residual, and `scale`
        the standard deviation of the product of two.
        """
        groups, found = self.groups, self._no_effects(len(days))
        rows = {day: row for row, day in enumerate(self.days)}
        pairs = [
            (number, known[0], known[-1])
            for number, day in enumerate(days if rows else ())
            for like in like_days(day)
            if (known := [rows[one] for one in like if one in rows])
        ]
        if not pairs:
            return found
        numbers, first, second = np.array(pairs).T
        weeks = self.steady.reshape(-1, WEEK, *self.steady.shape[1:])
        residuals = (weeks - median(weeks.swapaxes(0, 1))[:, None]).reshape(self.steady.shape)
        one, other = residuals[first], residuals[second]
        alone = np.isnan((one + other)[..., groups.starts])
        alone[first == second] = True
        one, other = np.where(np.isnan(one), other, one), np.where(np.isnan(other), one, other)
        # One broken day is no rhythm, so neither example may be far larger than the other.
        lengths = np.maximum(np.sqrt(groups.sum(np.array([one, other]) ** 2)), 1e-12)
        one, other = [one, other] * groups.repeat(np.minimum(2 * lengths[::-1] / lengths, 1))
        excess = groups.sum(one * other) - alone * np.fmax(noise[first], noise[second])
        usual = np.fmax(scale[first], scale[second]) * np.sqrt(1 + alone)
        strength = np.where(excess > AGREEMENT * usual, excess / np.maximum(usual, 1e-12), 0)
        for number in np.unique(numbers[strength.reshape(len(pairs), -1).any(axis=1)]):
            own = np.flatnonzero(numbers == number)
            best, stands_out = strength[own].argmax(axis=0)[None], strength[own].max(axis=0) > 0
            offsets = np.take_along_axis(one[own] + other[own], groups.repeat(best), axis=0)[0] / 2
            found.offsets[number] = np.where(groups.repeat(stands_out), offsets, 0)
            found.examples[number] = stands_out * (2 - np.take_along_axis(alone[own], best, 0)[0])
        return found
