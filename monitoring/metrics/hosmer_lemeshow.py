"""The Hosmer-Lemeshow test of a PD over its grades. It is for the record, and never alerts."""

from collections.abc import Iterator

from monitoring.measures.pd_by_grade import PD_BY_GRADE
from monitoring.measures.score_bins import SCORE_BINS
from monitoring.metrics.metric import Metric, each_pd
from monitoring.metrics.samples import Samples
from monitoring.metrics.scores import merged_grades, with_grades
from monitoring.model.results import Result
from monitoring.stats.calibration import hosmer_lemeshow


def _evaluate(samples: Samples) -> Iterator[Result]:
    for _, result, grades in with_grades(samples, HOSMER_LEMESHOW):
        if result.status == "ok":
            result.value, result.p_value = hosmer_lemeshow(*grades.table)
            result.bins = len(grades.labels)
            result.detail = (
                merged_grades(samples, samples.rules.score(result.feature).grades) or None
            )
        yield result


HOSMER_LEMESHOW: Metric = Metric(
    name="hosmer_lemeshow",
    label="Hosmer-Lemeshow",
    measures=(PD_BY_GRADE, SCORE_BINS),
    subjects=each_pd,
    evaluate=_evaluate,
    format=".1f",
    method=lambda rules: (
        "is the sum over grades of (defaults - expected) squared, over rows x PD x (1 - PD). Its "
        "p-value is a chi-square's, with a degree of freedom for each grade."
    ),
)
