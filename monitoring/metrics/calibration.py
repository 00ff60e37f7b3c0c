"""Calibration: the defaults that happened, against those that the PDs expected."""

from collections.abc import Iterator
from typing import TypedDict

import numpy as np

from monitoring.config.outcomes import Score
from monitoring.config.rules import Rules
from monitoring.measures.pd_by_grade import PD_BY_GRADE, PD_SCALE
from monitoring.measures.score_bins import SCORE_BINS
from monitoring.metrics.metric import (
    OUTCOME_TESTS,
    Alerts,
    Chart,
    Metric,
    each_pd,
    target_of,
)
from monitoring.metrics.phrases import counted, pooled
from monitoring.metrics.ranking import with_scores
from monitoring.metrics.samples import Samples, has_enough
from monitoring.model.bands import RANK, Band, band
from monitoring.model.counts import EVENTS, UNKNOWN
from monitoring.model.results import Result
from monitoring.stats.score import binomial_p, jeffreys_p

# Some small grade is always over by chance, so a grade has a band only under this p-value.
STANDS_OUT = 0.05
# An alert follows a grade on its own only under this one.
FOLLOWED = 1e-4
NAMED_GRADES = 5


class Grade(TypedDict):
    grade: str
    rows: int
    defaults: int
    expected: float
    jeffreys_p: float
    binomial_p: float
    band: Band | None


class CalibrationDetail(TypedDict):
    overall: Grade
    worst: Grade  # the grade, or the total, that set the band
    grades: list[Grade]


def _excess(defaults: float, expected: float) -> float:
    return defaults / max(expected, 1e-12) - 1


def _evaluate(samples: Samples) -> Iterator[Result]:
    least = target_of(samples.rules).least_events
    for at, result, now, then in with_scores(samples, CALIBRATION):
        score = samples.rules.score(result.feature)
        labels = samples.baseline.labels[score.grades or score.column]
        # Unlike ranking, this needs no non-events: a cohort may default whole.
        if has_enough(result, least, events=int(now[EVENTS].sum())):
            result.rows, result.reference_rows = int(now.sum()), int(then.sum())
            counts, _ = samples.counts(PD_BY_GRADE, at)
            rows, sums = np.split(counts[:UNKNOWN], 2, axis=1)
            columns = rows.sum(axis=0), rows[EVENTS], sums.sum(axis=0) / PD_SCALE
            _judge(result, score, labels, *(column.tolist() for column in columns))
        yield result


def _judge(
    result: Result,
    score: Score,
    labels: list[str],
    rows: list[int],
    defaults: list[int],
    expected: list[float],
) -> None:
    if not sum(expected):
        result.status, result.detail = "no_data", {"message": "Every PD is zero."}
        return
    tests, limits = 1 + sum(map(bool, rows)), score.excess_defaults

    def grade(label: str, rows: int, defaults: int, expected: float, is_total: bool) -> Grade:
        # The binomial test decides, as it is the one that stays cautious far out in the tail.
        p_value = binomial_p(rows, defaults, expected / rows)
        own = band(_excess(defaults, expected), limits.amber, limits.red)
        return Grade(
            grade=label,
            rows=rows,
            defaults=defaults,
            expected=expected,
            jeffreys_p=jeffreys_p(rows, defaults, expected / rows),
            binomial_p=p_value,
            band=own if is_total or p_value * tests < STANDS_OUT else None,
        )

    overall = grade("(all)", sum(rows), sum(defaults), sum(expected), True)
    grades = [
        grade(*one, False) for one in zip(labels, rows, defaults, expected, strict=True) if one[1]
    ]
    # Each row is judged alone and the worst decides, so that one cannot hide another.
    tested = [overall, *grades]
    worst = min(tested, key=lambda one: (-RANK[one["band"]], one["binomial_p"]))
    over = [one for one in tested if RANK[one["band"]]]
    result.value, result.reference_value = sum(defaults) / sum(expected), 1.0
    result.band = worst["band"] or "green"
    result.p_value = min(1.0, *(one["binomial_p"] * tests for one in over or tested))
    result.detail = CalibrationDetail(overall=overall, worst=worst, grades=grades)


def _grades_over(result: Result) -> list[Grade]:
    return [grade for grade in (result.detail or {})["grades"] if RANK[grade.get("band")]]


def _sentences(result: Result, rules: Rules) -> Iterator[str]:
    """The row that set the band, the total, and the other grades that are over."""
    worst, overall = ((result.detail or {})[key] for key in ("worst", "overall"))
    others = [grade for grade in _grades_over(result) if grade != worst][:NAMED_GRADES]
    for row in [worst, *([] if worst == overall else [overall]), *others]:
        name = "In total" if row == overall else f"Grade {row['grade']}"
        figures = f"{counted(row['defaults'], 'default')} against {row['expected']:,.1f} expected"
        window = pooled(result, rules) if row is worst else ""
        yield f"{name}: {figures}, on {counted(row['rows'], 'row')}{window}."


def _sizes(result: Result, rules: Rules) -> dict[str, float]:
    followed = (grade for grade in _grades_over(result) if grade["binomial_p"] < FOLLOWED)
    sizes = {grade["grade"]: _excess(grade["defaults"], grade["expected"]) for grade in followed}
    return sizes | {
        "": max((result.value or 0) - 1, rules.score(result.feature).excess_defaults.amber)
    }


def _method(rules: Rules) -> str:
    limits = rules.scores[0].excess_defaults
    return (
        "is defaults over the sum of the PDs. Each row of “Calibration by grade” is amber from "
        f"{limits.amber:.1%} more defaults than expected, and red from {limits.red:.1%}. A row's "
        "p-value is its binomial p times the number of rows, and a grade has a band only if that "
        f"is under {STANDS_OUT}; the total always has one. The result takes the worst band, and "
        "the least p-value of the amber and red rows, or of all rows if there is none."
    )


CALIBRATION: Metric = Metric(
    name="calibration",
    label="Calibration",
    measures=(PD_BY_GRADE, SCORE_BINS),
    subjects=each_pd,
    evaluate=_evaluate,
    detail=CalibrationDetail,
    family=OUTCOME_TESTS,
    format=".2f",
    method=_method,
    chart=Chart(note="Defaults over those that the PD expected. The worst grade sets the band."),
    alerts=Alerts(
        topic="more defaults than expected from", sentences=_sentences, sizes=_sizes, charted=False
    ),
    depends_on=("target", "score"),
    mended=("band", "p_value"),
)
