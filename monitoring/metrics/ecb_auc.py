"""The ECB's test of AUC against the initial one. It is for the record, and never alerts."""

from collections.abc import Iterator

import numpy as np
from scipy import special

from monitoring.measures.pd_by_grade import PD_BY_GRADE
from monitoring.measures.score_bins import SCORE_BINS
from monitoring.metrics.metric import Metric, each_score
from monitoring.metrics.ranking import RankingDetail, estimate, rankings
from monitoring.metrics.samples import Samples
from monitoring.metrics.scores import by_grade, in_order, merged_grades, with_scores
from monitoring.model.arrays import Array
from monitoring.model.bins import MISSING
from monitoring.model.results import Result


def _on_grades(counts: Array, labels: list[str]) -> Array:
    """A PD's events and non-events, from its safest grade to its riskiest."""
    grades = in_order(by_grade(counts), labels)
    rows, defaults, _ = grades.table[:, [label != MISSING for label in grades.labels]].astype(int)
    return np.array([defaults, rows - defaults])


def _evaluate(samples: Samples) -> Iterator[Result]:
    for at, result, fine_now, fine_then in with_scores(samples, ECB_AUC):
        score, counts = samples.rules.score(result.feature), [fine_now, fine_then]
        if score.grades:
            labels = samples.baseline.labels[score.grades]
            counts = [_on_grades(one, labels) for one in samples.counts(PD_BY_GRADE, at)]
        now, then = rankings(samples, result, *counts)
        if now:
            estimate(result, now.auc, now.auc_error)
            result.detail = {"events": now.events, "error": now.auc_error} | merged_grades(
                samples, score.grades
            )
            # A given initial AUC is the whole portfolio's.
            given = None if result.segment else score.initial_auc
            if initial := given or (then.auc if then else None):
                result.reference_value = initial
                result.p_value = float(
                    special.ndtr((now.auc - initial) / max(now.auc_error, 1e-12))
                )
        yield result


ECB_AUC: Metric = Metric(
    name="ecb_auc",
    label="AUC test (ECB)",
    measures=(SCORE_BINS, PD_BY_GRADE),
    subjects=each_score,
    evaluate=_evaluate,
    detail=RankingDetail,
    method=lambda rules: (
        "is the AUC on a PD's grades, in the order of their mean PD, or else on the score's own "
        "bins. Its p-value is 1 - Phi((initial AUC - AUC) / s), with DeLong's s of the cohort "
        "alone. The initial AUC is `initial_auc`, or else the reference's."
    ),
)
