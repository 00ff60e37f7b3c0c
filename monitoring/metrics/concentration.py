"""The ECB's index of concentration in grades. It is for the record, and never alerts."""

from collections.abc import Iterator

import numpy as np

from monitoring.measures.exposure import EXPOSURE_BY_GRADE, graded
from monitoring.measures.feature_bins import BINS
from monitoring.metrics.metric import Metric
from monitoring.metrics.samples import Samples, has_enough, has_enough_rows
from monitoring.metrics.scores import merged_grades
from monitoring.metrics.weighing import METHOD, Weighed
from monitoring.model.arrays import Array
from monitoring.model.bins import MISSING
from monitoring.model.results import Result
from monitoring.stats.divergence import MIN_VALUES
from monitoring.stats.grades import concentration, concentration_p


def _is_grade(samples: Samples, column: str, has_others: bool) -> Array:
    """Every segment is measured on the whole scale, and the other bin only if it has rows."""
    unranked = {MISSING, *samples.rules.features[column].special}
    is_grade = np.array([label not in unranked for label in samples.baseline.labels[column]])
    is_grade[-2] = has_others
    return is_grade


def _evaluate(samples: Samples) -> Iterator[Result]:
    for at, result in samples.blanks(CONCENTRATION):
        (now,), (then,) = samples.counts(BINS, at)
        is_grade = _is_grade(samples, result.feature, bool(now[-2] or then[-2]))
        now, then = now[is_grade], then[is_grade]
        if result.status == "ok":
            result.rows, result.reference_rows = int(now.sum()), int(then.sum())
        if has_enough_rows(result) and has_enough(result, 2, grades=len(now)):
            result.value, result.reference_value = concentration(now), concentration(then)
            result.p_value, result.bins = concentration_p(now, then), len(now)
            result.detail = merged_grades(samples, result.feature) or None
        yield result


def _by_exposure(samples: Samples) -> Iterator[Result]:
    for at, result in samples.blanks(CONCENTRATION_BY_EXPOSURE):
        summed, (now, then) = samples.summed(EXPOSURE_BY_GRADE, at), samples.counts(BINS, at)
        grades = np.flatnonzero(_is_grade(samples, result.feature, bool(now[0, -2] or then[0, -2])))
        amounts = summed.sizes[grades]
        weighed = int(summed.having[0, grades].sum()) if amounts.any() else 0
        if has_enough(result, MIN_VALUES, exposures=weighed) and has_enough(
            result, 2, grades=len(grades)
        ):
            result.value, result.bins = concentration(amounts), len(grades)
            result.rows = int(summed.rows[grades].sum())
            result.detail = Weighed(exposure=float(amounts.sum()), weightless=result.rows - weighed)
        yield result


CONCENTRATION: Metric = Metric(
    name="concentration",
    label="Concentration (ECB)",
    measures=(BINS,),
    subjects=graded,
    evaluate=_evaluate,
    method=lambda rules: (
        "is 1 + ln((CV² + 1) / K) / ln K, where CV² is K times the sum of (share - 1 / K)² over "
        "the K grades. Its p-value is 1 - Phi(sqrt(K - 1) (CV - the reference's CV) / (CV sqrt("
        "0.5 + CV²))), which has almost no power."
    ),
)
CONCENTRATION_BY_EXPOSURE: Metric = Metric(
    name="concentration_by_exposure",
    label="Concentration by exposure (ECB)",
    measures=(EXPOSURE_BY_GRADE, BINS),
    subjects=lambda rules: graded(rules) if rules.exposure else [],
    evaluate=_by_exposure,
    method=lambda rules: f"takes each grade's share of {rules.exposure}. {METHOD}",
    detail=Weighed,
)
