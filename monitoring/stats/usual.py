"""What is usual for some plain series, such as a day's rows, and how much they vary about it."""

from collections.abc import Sequence
from datetime import date

import numpy as np
from scipy import special

from monitoring.model.arrays import Array
from monitoring.stats.rhythm import WEEK, Groups, Rhythm, mean, median, median_variance

# A period is ordinary within this many median deviations of the level: about 4 standard ones.
ORDINARY = 6
# Like rows from one customer are taken to multiply the variance of a count by this much at most.
MOST_REPEATS = 3
FEW_WEEKS = 4


class Usual:
    """`values` and `days` are as for `Rhythm`. `chance` is each value's sampling variance."""

    def __init__(self, days: Sequence[date], values: Array, chance: Array) -> None:
        self._days, self._values = days, values
        self._rhythm = rhythm = Rhythm(days, values, Groups(np.ones(values.shape[1], int)))
        self._level = median(rhythm.steady)
        apart = np.abs(rhythm.steady - self._level)
        self.ordinary = apart <= ORDINARY * np.maximum(median(apart), np.sqrt(chance) / 1.5)
        periods = self.ordinary.sum(axis=0)
        self.freedom = np.maximum(periods - 1 - rhythm.fitted, 0)
        self.variance = mean(apart**2, self.ordinary) * periods / np.maximum(self.freedom, 1)
        self._noise = np.maximum(self.variance, chance)

    def levels(self, day: date, is_holiday: bool = False) -> tuple[Array, Array]:
        """Each level that is usual on that day, and its variance as a share of one period's.

        A level is NaN where there is no like period.
        """
        overall = median_variance(self.ordinary.sum(axis=0))
        if not self._days:
            return self._level[None], overall[None]
        rhythm, latest = self._rhythm, self._days[0].weekday()
        weekdays = list(range(WEEK)) if is_holiday else [day.weekday()]
        like = np.stack([self._values[(latest - one) % WEEK :: WEEK] for one in weekdays], axis=1)
        seen, examples = (~np.isnan(like)).sum(axis=0), rhythm.by_weekday.examples[weekdays]
        levels = np.where(seen, self._level + rhythm.by_weekday.offsets[weekdays], np.nan)
        variances = np.where(examples, median_variance(examples), overall)
        # A few weeks may not prove a rhythm, so the same weekday's own values are usual too.
        levels = np.vstack([levels, np.where(seen < FEW_WEEKS, median(like), np.nan)])
        variances = np.vstack([variances, median_variance(seen)])
        month = rhythm.by_month_place([day], self._noise, self._noise)
        levels = np.vstack([levels, levels + month.offsets])
        return levels, np.vstack([variances, variances + median_variance(month.examples)])

    def nearest(self, day: date, value: Array, is_holiday: bool = False) -> tuple[Array, Array]:
        """The one of those levels that is nearest to `value`, and its variance."""
        levels, variances = self.levels(day, is_holiday)
        best = np.nan_to_num(np.abs(levels - value), nan=np.inf).argmin(axis=0)[None]
        return np.take_along_axis(levels, best, 0)[0], np.take_along_axis(variances, best, 0)[0]

    def tail(self, move: Array, variance: Array) -> Array:
        """The chance of so large a move one way. Where no spread is known, any move has none."""
        t = move / np.sqrt(np.maximum(variance, 1e-18))
        return np.where(self.freedom > 1, special.stdtr(np.maximum(self.freedom, 1), -t), move <= 0)
