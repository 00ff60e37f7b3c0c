"""A cohort with those before it, over which evidence about a score adds up."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from itertools import takewhile

import numpy as np

from monitoring.config.rules import Rules
from monitoring.measures.completeness import lacking_outcomes
from monitoring.measures.measure import Measure
from monitoring.measures.pd_by_grade import PD_BY_GRADE
from monitoring.measures.score_bins import SCORE_BINS, fine_bins, pd_error, ranked
from monitoring.measures.windows import MAX_POOLED, Comparison, can_pool
from monitoring.model.arrays import Array
from monitoring.model.baseline import Baseline
from monitoring.model.counts import ByMeasure, Track
from monitoring.model.segments import WHOLE

# The measures that are read for the earlier cohorts.
FOLLOWED = SCORE_BINS.name, PD_BY_GRADE.name
# The stretches that are tested, in multiples of the cohort's window.
STRETCHES = 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96


@dataclass(frozen=True)
class Cohorts:
    """One score's `counts` in a window and then in each earlier cohort: (cohort, layer, cell).

    `starts` has the first period of each. A stretch is the first so many, for each of `lengths`.
    """

    starts: list[date]
    counts: Array
    lengths: list[int]

    def summed(self, values: Array) -> Array:
        """From a row for each cohort, to one for each stretch."""
        return np.cumsum(values, axis=0)[[length - 1 for length in self.lengths]]


def earlier(rules: Rules, period: date) -> list[date]:
    """The cohorts that this one's scores are judged with, nearest first."""
    most = MAX_POOLED[Track.outcomes][rules.period]
    return rules.period.before(period, most) if rules.scores_in(period) else []


def with_earlier(
    rules: Rules, baseline: Baseline, comparison: Comparison, counted: Mapping[date, ByMeasure]
) -> Comparison:
    """Cohorts that are empty, look like a dead feed, or have impossible PDs are passed over."""
    verdict, start = comparison.evaluation, comparison.windows[0].periods[-1]

    def is_sound(period: date) -> bool:
        own, usual = counted[period][SCORE_BINS.name], baseline.counts[SCORE_BINS.name]
        errors = (
            pd_error(ranked(own.of(one.column), fine_bins(baseline.bins, one), one), one)
            for one in rules.scores_in(period)
        )
        return bool(own.rows) and not (lacking_outcomes(own.totals, usual.totals) or any(errors))

    sound = {
        period: {name: own[name].segments[WHOLE] for name in FOLLOWED if name in own}
        for period, own in counted.items()
        if period < start and is_sound(period)
    }
    inputs = sorted({*verdict.inputs, *map(str, counted)})
    return replace(comparison, evaluation=replace(verdict, inputs=inputs), earlier=sound)


def of_score(
    rules: Rules, comparison: Comparison, measure: Measure, column: str, row: int = 0
) -> Cohorts:
    """For that window. Only the whole portfolio's has earlier cohorts."""
    window, period = comparison.windows[row], comparison.evaluation.period
    score, place = rules.score(column), comparison.layouts[measure.name].slices[column]
    before = [] if window.segment else sorted(comparison.earlier, reverse=True)
    before = [one for one in before if score.is_in_use(rules.period.span(one))]
    counts = [window.counts, *(comparison.earlier[one] for one in before)]
    pooled = len([*takewhile(lambda one: can_pool(rules, one, period), before)])
    lengths = {1 + min((times - 1) * len(window.periods), pooled) for times in STRETCHES}
    return Cohorts(
        [window.periods[-1], *before],
        np.array([own[measure.name][:, place] for own in counts]),
        sorted(lengths),
    )
