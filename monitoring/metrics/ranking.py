"""AUC and KS: how well a score ranks risk."""

from collections.abc import Iterator
from functools import partial
from typing import NotRequired, TypedDict

from monitoring.measures.score_bins import SCORE_BINS
from monitoring.metrics.metric import Metric, each_score, target_of
from monitoring.metrics.samples import At, Samples, has_enough
from monitoring.metrics.scores import with_scores
from monitoring.model.arrays import Array
from monitoring.model.results import Result
from monitoring.stats.score import Discrimination, discrimination

Z_95 = 1.959964


class RankingDetail(TypedDict):
    events: int
    error: float  # the standard error
    binning_error: NotRequired[float]


def rankings(
    samples: Samples, result: Result, now: Array, then: Array
) -> tuple[Discrimination | None, Discrimination | None]:
    """The cohort's and the reference's, where they have enough of both outcomes."""
    least = target_of(samples.rules).least_events
    events, non_events = now.sum(axis=1).tolist()
    if not has_enough(result, least, events=events, non_events=non_events):
        return None, None
    result.rows, result.reference_rows = events + non_events, int(then.sum())
    return discrimination(*now), discrimination(*then) if then.sum(axis=1).min() >= least else None


def with_rankings(
    samples: Samples, metric: Metric
) -> Iterator[tuple[At, Result, Discrimination | None, Discrimination | None]]:
    for at, result, now, then in with_scores(samples, metric):
        yield at, result, *rankings(samples, result, now, then)


def estimate(result: Result, value: float, error: float, lowest: float = 0.0) -> None:
    result.value = value
    result.low, result.high = max(value - Z_95 * error, lowest), min(value + Z_95 * error, 1.0)


def _auc(samples: Samples) -> Iterator[Result]:
    for _, result, now, then in with_rankings(samples, AUC):
        if now:
            estimate(result, now.auc, now.auc_error)
            result.reference_value = then.auc if then else None
            result.detail = RankingDetail(
                events=now.events, error=now.auc_error, binning_error=now.binning_error
            )
        yield result


def _ks(samples: Samples) -> Iterator[Result]:
    for _, result, now, then in with_rankings(samples, KS):
        if now:
            estimate(result, now.ks, now.ks_error)
            result.reference_value = then.ks if then else None
            result.detail = RankingDetail(events=now.events, error=now.ks_error)
        yield result


_of_each_score = partial(Metric, measures=(SCORE_BINS,), subjects=each_score, detail=RankingDetail)

AUC: Metric = _of_each_score(
    name="auc",
    label="AUC",
    evaluate=_auc,
    method=lambda rules: (
        "is the chance that an event is scored riskier than a non-event, with ties as half, over "
        "the ordered bins of the table “Score by bin”."
    ),
)
KS: Metric = _of_each_score(
    name="ks",
    label="KS",
    evaluate=_ks,
    method=lambda rules: "is the largest gap between the cumulative shares of the two classes.",
)
