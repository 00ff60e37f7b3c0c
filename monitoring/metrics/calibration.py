"""Calibration: the defaults that happened, against those that the PDs expected."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from monitoring.config.outcomes import Score
from monitoring.config.rules import Rules
from monitoring.measures import cohorts
from monitoring.measures.cohorts import Cohorts
from monitoring.measures.pd_by_grade import PD_BY_GRADE
from monitoring.measures.score_bins import SCORE_BINS
from monitoring.metrics.calibration_alerts import ALERTS, CalibrationDetail, Grade
from monitoring.metrics.metric import CALIBRATION_TESTS, OUTCOME_TESTS, Chart, Metric, each_pd
from monitoring.metrics.samples import Samples
from monitoring.metrics.scores import Grades, by_grade, role, with_grades
from monitoring.model.arrays import Array
from monitoring.model.bands import RANK, Band, band
from monitoring.model.results import Result
from monitoring.stats.calibration import (
    WOBBLES,
    binomial_p,
    independent_months,
    jeffreys_p,
    miss_p,
    wobble_weights,
)

# Some small grade is always off by chance, so a grade has a band only under this p-value.
STANDS_OUT = 0.05


class _Noise(NamedTuple):
    """For one stretch: how likely each wobble is, and how many months its rows are worth."""

    weights: Array
    months: float


def _noise(samples: Samples, column: str) -> list[_Noise]:
    """From the whole portfolio. The window is left out, or a worse one would excuse itself."""
    own = cohorts.of_score(samples.rules, samples.comparison, PD_BY_GRADE, column)
    totals = by_grade(own.counts).sum(axis=-1)
    months = np.array([12 * start.year + start.month for start in own.starts])
    return [
        _Noise(
            wobble_weights([totals[1:length], totals[length:]]),
            independent_months(months[:length], totals[:length, 2]),
        )
        for length in own.lengths
    ]


def _evaluate(samples: Samples) -> Iterator[Result]:
    rules, noise = samples.rules, cache(partial(_noise, samples))
    for (row, _), result, grades in with_grades(samples, CALIBRATION):
        if result.status == "ok":
            own = cohorts.of_score(rules, samples.comparison, PD_BY_GRADE, result.feature, row)
            _judge(result, rules, grades, own, noise(result.feature))
        yield result


def _band(defaults: float, expected: float, score: Score) -> Band:
    limits = score.excess_defaults if defaults > expected else score.fewer_defaults
    return band(abs(defaults - expected) / max(expected, 1e-12), limits.amber, limits.red)


def _p_values(sums: Array, noise: list[_Noise], score: Score) -> Array:
    """`sums` is (stretch, rows and defaults and expected, total and grades). Gives (stretch, row).

    Half of the chance goes to the total and half to the grades; likewise to the window and to the
    longer stretches.
    """
    stretches, _, rows = sums.shape
    found = np.array([miss_p(one, *own) for one, own in zip(sums, noise, strict=False)])
    found *= np.r_[2, [2 * (rows - 1)] * (rows - 1)]
    found *= np.r_[min(stretches, 2), [2 * (stretches - 1)] * (stretches - 1)][:, None]

    # Old cohorts must not speak for a PD that is right again, nor for a miss too small to matter.
    ways = np.sign(np.diff(sums[:, 1] - sums[:, 2], axis=0, prepend=0))
    is_unbroken = np.logical_and.accumulate(ways != -ways[0])
    matters = [[_band(d, e, score) != "green" for _, d, e in one.T] for one in sums]
    found[1:][~(is_unbroken & matters)[1:]] = 1
    return found.clip(max=1)


def _judge(result: Result, rules: Rules, grades: Grades, own: Cohorts, noise: list[_Noise]) -> None:
    score, sums = rules.score(result.feature), own.summed(by_grade(own.counts))
    sums = np.concatenate([sums.sum(axis=-1, keepdims=True), sums[..., grades.places]], axis=-1)
    p_values, tested = _p_values(sums, noise, score), []
    for number, label in enumerate(["(all)", *grades.labels]):
        best = int(p_values[:, number].argmin())
        (rows, defaults, expected), clearest = sums[[0, best], :, number].tolist()
        p_value, is_total = float(p_values[best, number]), number == 0
        tested.append(
            Grade(
                grade=label,
                rows=int(rows),
                defaults=int(defaults),
                expected=expected,
                jeffreys_p=jeffreys_p(rows, defaults, expected / rows),
                binomial_p=binomial_p(rows, defaults, expected / rows),
                p_value=p_value,
                way="more" if defaults > expected else "fewer",
                band=_band(defaults, expected, score) if is_total or p_value < STANDS_OUT else None,
                stretch_from=str(own.starts[own.lengths[best] - 1]) if best else None,
                stretch_defaults=int(clearest[1]) if best else None,
                stretch_expected=clearest[2] if best else None,
            )
        )
    # Each row is judged alone and the worst decides, so that one cannot hide another.
    worst = min(tested, key=lambda one: (-RANK[one["band"]], one["p_value"]))
    overall, off = tested[0], [one for one in tested if RANK[one["band"]]]
    result.value, result.reference_value = overall["defaults"] / overall["expected"], 1.0
    result.band = worst["band"] or "green"
    result.p_value = min(one["p_value"] for one in off or tested)
    detail = CalibrationDetail(
        overall=overall, worst=worst, grades=tested[1:], wobble=float(noise[0].weights @ WOBBLES)
    )
    result.detail = {**detail, **role(rules, result)}


def _method(rules: Rules) -> str:
    limits = "; ".join(
        f"for {pd.column}, amber from {pd.excess_defaults.amber:.1%} more defaults than expected "
        f"or {pd.fewer_defaults.amber:.1%} fewer, and red from {pd.excess_defaults.red:.1%} more "
        f"or {pd.fewer_defaults.red:.1%} fewer"
        for pd in map(rules.score, each_pd(rules))
    )
    return (
        f"is defaults over the sum of the PDs. Each row of “Calibration by grade” is, {limits}. A "
        "row's p-value is two-sided, and allows for the number of rows and for the wobble of the "
        "portfolio's default rate in earlier cohorts. For the whole portfolio, the latest cohorts "
        "are also tested together, while they miss the same way. A grade has a band only if its "
        f"p-value is under {STANDS_OUT}; the total always has one. The result takes the worst "
        "band, and the least p-value of the amber and red rows, or of all rows if there is none."
    )


CALIBRATION: Metric = Metric(
    name="calibration",
    label="Calibration",
    measures=(PD_BY_GRADE, SCORE_BINS),
    subjects=each_pd,
    evaluate=_evaluate,
    detail=CalibrationDetail,
    family=CALIBRATION_TESTS,
    side_family=OUTCOME_TESTS,
    format=".2f",
    method=_method,
    chart=Chart(note="Defaults over those that the PD expected. The worst grade sets the band."),
    alerts=ALERTS,
    depends_on=("target", "score"),
    version=2,
    mended=("band", "p_value"),
)
