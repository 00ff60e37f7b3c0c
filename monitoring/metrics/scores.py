"""What the metrics of scores share."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypedDict

import numpy as np

from monitoring.config.rules import Rules
from monitoring.measures.pd_by_grade import PD_BY_GRADE, PD_SCALE
from monitoring.measures.score_bins import SCORE_BINS, fine_bins, pd_error, ranked
from monitoring.metrics.metric import Metric, target_of
from monitoring.metrics.samples import At, Samples, has_enough
from monitoring.model.arrays import Array
from monitoring.model.bins import MISSING, OTHER, CategoryBins
from monitoring.model.counts import EVENTS, UNKNOWN
from monitoring.model.results import Result


class Role(TypedDict, total=False):
    champion: str  # in a challenger's results


def role(rules: Rules, result: Result) -> Role:
    champion = rules.scores_in(result.period)[0].column
    return Role(champion=champion) if champion != result.feature else Role()


def merged_grades(samples: Samples, column: str | None) -> dict[str, Any]:
    """A message for a result's detail, if it rests on fewer grades than the column has."""
    bins = samples.baseline.bins.get(column or "")
    groups = bins.groups if isinstance(bins, CategoryBins) else ()
    merged = [samples.baseline.labels[column or ""][n] for n, own in enumerate(groups) if own[1:]]
    message = f"The bins of {column} merge some grades, which count as one: {'; '.join(merged)}."
    return {"message": message} if merged else {}


def with_scores(samples: Samples, metric: Metric) -> Iterator[tuple[At, Result, Array, Array]]:
    """Blank results, marked where the scores are unusable, with the ranked counts now and then."""
    for at, result in samples.blanks(metric):
        score = samples.rules.score(result.feature)
        bins = fine_bins(samples.baseline.bins, score)
        now, then = (ranked(counts, bins, score) for counts in samples.counts(SCORE_BINS, at))
        known_outcomes = samples.comparison.windows[at[0]].counts[SCORE_BINS.name][:UNKNOWN, 0]
        if problem := pd_error(now, score):
            result.status, result.detail = "error", {"message": problem}
        elif result.status == "ok" and known_outcomes.any() and not now.any():
            result.status, result.detail = "no_data", {"message": "No row has a score."}
        yield at, result, now, then


def by_grade(counts: Array) -> Array:
    """From a PD's cells, (..., layer, cell), to (..., rows and defaults and expected, grade)."""
    rows, sums = np.split(counts[..., :UNKNOWN, :], 2, axis=-1)
    return np.stack([rows.sum(-2), rows[..., EVENTS, :], sums.sum(-2) / PD_SCALE], axis=-2)


class Grades(NamedTuple):
    """The grades that have rows, from the lowest mean PD to the highest, and then the ungraded.

    `places` are their bins. `table` has their rows, defaults and expected defaults.
    """

    labels: list[str]
    places: list[int]
    table: Array


def in_order(table: Array, labels: list[str]) -> Grades:
    rows, _, expected = table
    places = sorted(
        np.flatnonzero(rows).tolist(),
        key=lambda i: (labels[i] in (OTHER, MISSING), round(expected[i] / rows[i], 8)),
    )
    return Grades([labels[i] for i in places], places, table[:, places])


def with_grades(samples: Samples, metric: Metric) -> Iterator[tuple[At, Result, Grades]]:
    """Blank results for PDs, `no_data` where too few defaults both happened and were expected."""
    least = target_of(samples.rules).least_events
    for at, result, now, then in with_scores(samples, metric):
        score, (counts, _) = samples.rules.score(result.feature), samples.counts(PD_BY_GRADE, at)
        grades = in_order(by_grade(counts), samples.baseline.labels[score.grades or score.column])
        _, defaults, expected = grades.table.sum(axis=1)
        # Unlike ranking, this needs no non-events: a cohort may default whole.
        if expected < least or samples.comparison.evaluation.alarm:
            has_enough(result, least, events=int(defaults))
        if result.status == "ok":
            result.rows, result.reference_rows = int(now.sum()), int(then.sum())
            if not expected:
                result.status, result.detail = "no_data", {"message": "Every PD is zero."}
        yield at, result, grades
