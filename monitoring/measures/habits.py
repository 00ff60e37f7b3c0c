"""A book's habits: its noise, and how far its rhythm alone sets some days from the reference."""

from collections.abc import Sequence
from datetime import date
from itertools import chain
from typing import NamedTuple

import numpy as np

from monitoring.measures.side_by_side import SideBySide, usual
from monitoring.model.arrays import Array
from monitoring.stats.dispersion import measure_noise
from monitoring.stats.divergence import MIN_VALUES
from monitoring.stats.rhythm import WEEK, Rhythm, median_variance

# In more days than this, the odd month end makes little difference.
FEW_DAYS = 14
# In standard deviations. What moves further from one week or month to the next is drifting.
MOST_WOBBLE = 0.1
SATURDAY, SUNDAY = 5, 6


class Reading(NamedTuple):
    """A departure that is no drift, by test and window.

    `unsure` is the variance that its estimate adds, as a share of the test's own.
    """

    offset: Array
    unsure: Array


class Habits:
    """Those of each of some windows' segments. The first is the whole portfolio."""

    def __init__(self, samples: SideBySide) -> None:
        self._samples, self._past = samples, samples.book.past
        features, departures = samples.book.features, samples.departures
        rows = features.sum(samples.counts[1:])
        rows[rows < MIN_VALUES] = np.nan
        values = np.where(features.repeat(rows > 0), departures.of(samples.counts[1:]), np.nan)
        self._rhythm = Rhythm(self._past.days, values, features)
        most_wobble = np.inf if self._past.days else MOST_WOBBLE**2
        self.noise = measure_noise(departures, self._rhythm, rows, most_wobble)

        references = (days for days in samples.reference_days if len(days) <= FEW_DAYS)
        pooled = (window.periods[:FEW_DAYS] for window in samples.windows)
        days = sorted({*samples.book.periods[:WEEK], *chain(*references, *pooled)})
        variance = self.noise.variance(1 / rows, 1)
        mean_square, squared = (variance.moment(departures, power) for power in (1, 2))
        found = self._rhythm.by_month_place(days, mean_square, np.sqrt(squared))
        self._by_day = {day: (one, n) for day, one, n in zip(days, *found, strict=True) if n.any()}

    def readings(self, samples: SideBySide, rows: Array) -> list[Reading]:
        """Each way to read the rhythm. `rows` are those that each test takes, by period and window.

        `samples` are those that the habits were learned from, or else segments that borrow them.
        """
        nothing = np.zeros((len(rows), *samples.pooled.shape))
        no_rhythm = Reading(nothing, samples.book.features.sum(nothing))
        if not self._past.days:
            return [no_rhythm]
        days = sorted({*chain(*samples.reference_days)})
        reference_rows = self._reference_rows(samples, days)[None]
        ways: list[tuple[bool, int | None]] = [(False, None), (True, None)]
        if self._past.holidays & {*samples.book.periods[:WEEK], *samples.windows[0].against}:
            ways += [(True, SATURDAY), (True, SUNDAY)]
        found = []
        for by_month, holiday_as in ways:
            now = self._mean_effect(samples.book.periods, rows, by_month, holiday_as)
            then = self._mean_effect(days, reference_rows, by_month, holiday_as)
            found.append(Reading(now.offset - then.offset, np.maximum(now.unsure, then.unsure)))

        if samples is not self._samples:  # the portfolio's rhythm may come from its mix of segments
            return [*found, no_rhythm]
        # A segment may have too few rows to show a rhythm that the whole portfolio shows.
        lenders = [0 if window.segment else own for own, window in enumerate(samples.windows)]
        borrowed = [Reading(one.offset[:, lenders], one.unsure[:, lenders]) for one in found[1:]]
        return found + borrowed if samples.windows[-1].segment else found

    def _reference_rows(self, samples: SideBySide, days: Sequence[date]) -> Array:
        """By day and window: as counted for a rolling reference, or else that weekday's usual."""
        past_rows = self._samples.rows[1:]
        back = np.array([(self._past.period - day).days - 1 for day in days])
        rows = usual(past_rows.reshape(-1, WEEK, past_rows.shape[1]))[back % WEEK]
        if samples.windows[0].against:
            is_past = (back >= 0) & (back < len(past_rows))
            rows[is_past] = past_rows[back[is_past]]
        taken = [set(own) for own in samples.reference_days]
        return np.asarray(rows * [[day in own for own in taken] for day in days])

    def _mean_effect(
        self, days: Sequence[date], rows: Array, by_month: bool, holiday_as: int | None
    ) -> Reading:
        """Of these days, weighted by their `rows`. Holidays may be read as another weekday."""
        shares = rows / np.maximum(rows.sum(axis=1, keepdims=True), 1e-9)
        holidays, by_weekday = self._past.holidays, self._rhythm.by_weekday
        weekdays = [holiday_as if holiday_as and day in holidays else day.weekday() for day in days]
        mix = (np.eye(WEEK)[weekdays].T @ shares)[..., None]
        offset = (mix * by_weekday.offsets).sum(axis=1)
        unsure = (mix * median_variance(by_weekday.examples)).sum(axis=1)
        for number, day in enumerate(days):
            if by_month and day in self._by_day:
                (effect, examples), share = self._by_day[day], shares[:, number, :, None]
                offset += share * effect
                unsure += share * median_variance(examples)
        # Over many days, the errors of the weekdays' effects cancel.
        return Reading(offset, unsure * ((rows > 0).sum(axis=1) <= FEW_DAYS)[..., None])
