"""AUC, Gini and KS: how well the score still ranks risk."""

from collections.abc import Callable, Iterator
from functools import partial
from math import hypot
from typing import TypedDict

from monitoring.config.outcomes import Score
from monitoring.measures.score_bins import SCORE_BINS, fine_bins, pd_error, ranked
from monitoring.metrics.metric import (
    OUTCOME_TESTS,
    Alerts,
    Chart,
    Metric,
    each_score,
    target_of,
)
from monitoring.metrics.phrases import change, with_sizes
from monitoring.metrics.samples import At, Samples, has_enough
from monitoring.model.arrays import Array
from monitoring.model.bands import band
from monitoring.model.counts import UNKNOWN
from monitoring.model.results import Result
from monitoring.stats.score import Discrimination, discrimination, two_sided_p

Z_95 = 1.959964


class RankingDetail(TypedDict, total=False):
    events: int
    error: float  # the standard error
    binning_error: float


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


def _evaluate(
    samples: Samples,
    metric: Metric,
    fill: Callable[[Result, Discrimination, Discrimination | None, Score], RankingDetail],
) -> Iterator[Result]:
    """`fill` sets a result's figures, from the cohort's and any that the reference has."""
    least = target_of(samples.rules).least_events
    for _, result, now, then in with_scores(samples, metric):
        events, non_events = now.sum(axis=1).tolist()
        if has_enough(result, least, events=events, non_events=non_events):
            result.rows, result.reference_rows = events + non_events, int(then.sum())
            reference = discrimination(*then) if then.sum(axis=1).min() >= least else None
            detail = fill(
                result, discrimination(*now), reference, samples.rules.score(result.feature)
            )
            result.detail = RankingDetail(events=events) | detail
        yield result


def _estimate(result: Result, value: float, error: float, lowest: float = 0.0) -> RankingDetail:
    result.value = value
    result.low, result.high = max(value - Z_95 * error, lowest), min(value + Z_95 * error, 1.0)
    return RankingDetail(error=error)


def _auc(
    result: Result, now: Discrimination, then: Discrimination | None, _: Score
) -> RankingDetail:
    result.reference_value = then.auc if then else None
    return _estimate(result, now.auc, now.auc_error) | {"binning_error": now.binning_error}


def _ks(
    result: Result, now: Discrimination, then: Discrimination | None, _: Score
) -> RankingDetail:
    result.reference_value = then.ks if then else None
    return _estimate(result, now.ks, now.ks_error)


def _gini(
    result: Result, now: Discrimination, then: Discrimination | None, score: Score
) -> RankingDetail:
    if then:
        result.reference_value, fall = 2 * then.auc - 1, then.auc - now.auc
        result.band = band(2 * fall, score.gini_fall.amber, score.gini_fall.red)
        result.p_value = float(two_sided_p(fall / max(hypot(now.auc_error, then.auc_error), 1e-12)))
    return _estimate(result, 2 * now.auc - 1, 2 * now.auc_error, lowest=-1.0)


_of_the_score = partial(Metric, measures=(SCORE_BINS,), subjects=each_score, detail=RankingDetail)

AUC: Metric = _of_the_score(
    name="auc",
    label="AUC",
    evaluate=lambda samples: _evaluate(samples, AUC, _auc),
    method=lambda rules: (
        "is the chance that an event is scored riskier than a non-event, with ties as half, over "
        "the ordered bins of the table “Score by bin”."
    ),
)
KS: Metric = _of_the_score(
    name="ks",
    label="KS",
    evaluate=lambda samples: _evaluate(samples, KS, _ks),
    method=lambda rules: "is the largest gap between the cumulative shares of the two classes.",
)
GINI: Metric = _of_the_score(
    name="gini",
    label="Gini",
    evaluate=lambda samples: _evaluate(samples, GINI, _gini),
    family=OUTCOME_TESTS,
    method=lambda rules: (
        f"is 2 x AUC - 1. It is amber from a fall of {rules.scores[0].gini_fall.amber}, and red "
        f"from {rules.scores[0].gini_fall.red}."
    ),
    chart=Chart(note="By cohort, with its 95% interval. Dashed: the reference."),
    alerts=Alerts(
        topic="Gini fell for",
        sentences=lambda result, rules: with_sizes(change("Gini", result), result, rules),
        sizes=lambda result, _: {"": (result.reference_value or 0) - (result.value or 0)},
    ),
    depends_on=("target", "score"),
)
