"""The ECB's index of concentration in grades. It is for the record, and never alerts."""

from collections.abc import Iterator

import numpy as np

from monitoring.config.rules import Rules
from monitoring.measures.feature_bins import BINS
from monitoring.metrics.metric import Metric
from monitoring.metrics.samples import Samples, has_enough, has_enough_rows
from monitoring.metrics.scores import merged_grades
from monitoring.model.bins import MISSING
from monitoring.model.results import Result
from monitoring.stats.grades import concentration, concentration_p


def _graded(rules: Rules) -> list[str]:
    columns = (score.column if score.type == "grade" else score.grades for score in rules.scores)
    return list(dict.fromkeys(filter(None, columns)))


def _evaluate(samples: Samples) -> Iterator[Result]:
    for at, result in samples.blanks(CONCENTRATION):
        (now,), (then,) = samples.counts(BINS, at)
        unranked = {MISSING, *samples.rules.features[result.feature].special}
        is_grade = np.array(
            [label not in unranked for label in samples.baseline.labels[result.feature]]
        )
        # Every segment is measured on the whole scale, and the other bin only if it has rows.
        is_grade[-2] = bool(now[-2] or then[-2])
        now, then = now[is_grade], then[is_grade]
        if result.status == "ok":
            result.rows, result.reference_rows = int(now.sum()), int(then.sum())
        if has_enough_rows(result) and has_enough(result, 2, grades=len(now)):
            result.value, result.reference_value = concentration(now), concentration(then)
            result.p_value, result.bins = concentration_p(now, then), len(now)
            result.detail = merged_grades(samples, result.feature) or None
        yield result


CONCENTRATION: Metric = Metric(
    name="concentration",
    label="Concentration (ECB)",
    measures=(BINS,),
    subjects=_graded,
    evaluate=_evaluate,
    method=lambda rules: (
        "is 1 + ln((CV² + 1) / K) / ln K, where CV² is K times the sum of (share - 1 / K)² over "
        "the K grades. Its p-value is 1 - Phi(sqrt(K - 1) (CV - the reference's CV) / (CV sqrt("
        "0.5 + CV²))), which has almost no power."
    ),
)
