"""Gini, and whether it has fallen: in one cohort, or over the latest few together."""

from collections.abc import Iterator
from typing import NotRequired, TypedDict

import numpy as np

from monitoring.config.outcomes import Score
from monitoring.config.rules import Rules
from monitoring.measures import cohorts
from monitoring.measures.score_bins import SCORE_BINS, fine_bins, ranked
from monitoring.metrics.metric import GINI_TESTS, OUTCOME_TESTS, Alerts, Chart, Metric, each_score
from monitoring.metrics.phrases import challenging, change, interval, with_sizes
from monitoring.metrics.ranking import estimate, with_rankings
from monitoring.metrics.samples import At, Samples
from monitoring.metrics.scores import Role, role
from monitoring.model.bands import band
from monitoring.model.counts import EVENTS
from monitoring.model.results import Result
from monitoring.stats.score import gini, gini_change_error, largest_fall_p


class Stretch(TypedDict):
    """The cohorts, up to this one, that show a fall most clearly."""

    first: str
    value: float
    events: int


class GiniDetail(Role):
    events: int
    error: float  # the standard error
    stretch: NotRequired[Stretch]


def _evaluate(samples: Samples) -> Iterator[Result]:
    for at, result, now, then in with_rankings(samples, GINI):
        if now:
            score = samples.rules.score(result.feature)
            estimate(result, now.gini, 2 * now.auc_error, lowest=-1.0)
            result.detail = {"events": now.events, "error": 2 * now.auc_error}
            result.detail |= role(samples.rules, result)
            if then:
                result.reference_value, limits = then.gini, score.gini_fall
                result.band = band(2 * (then.auc - now.auc), limits.amber, limits.red)
                result.p_value, stretch = _test(samples, at, score)
                result.detail |= {"stretch": stretch} if stretch else {}
        yield result


def _test(samples: Samples, at: At, score: Score) -> tuple[float, Stretch | None]:
    """The p-value of the clearest fall, and its stretch if that is longer than the window."""
    own = cohorts.of_score(samples.rules, samples.comparison, SCORE_BINS, score.column, at[0])
    bins, (_, reference) = fine_bins(samples.baseline.bins, score), samples.counts(SCORE_BINS, at)
    sums, then = (ranked(counts, bins, score) for counts in (own.summed(own.counts), reference))
    before, values = gini(*then), np.array([gini(*one) for one in sums])
    errors = np.array([gini_change_error(one, then) for one in sums])

    # Old cohorts must not speak for a score that has recovered, nor for a fall too small to matter.
    is_below = [gini(*step) < before for step in np.diff(sums, axis=0, prepend=0)]
    is_tested = np.logical_and.accumulate(is_below) & (before - values >= score.gini_fall.amber)
    is_tested[0] = True
    z = np.where(is_tested, (before - values) / np.maximum(errors, 1e-12), -np.inf)
    best, p_value = int(z.argmax()), largest_fall_p(float(z.max()), errors)
    first, events = own.starts[own.lengths[best] - 1], int(sums[best, EVENTS].sum())
    stretch = Stretch(first=str(first), value=float(values[best]), events=events)
    return p_value, stretch if best else None


def _sentences(result: Result, rules: Rules) -> Iterator[str]:
    yield from with_sizes(f"{change('Gini', result)} ({interval(result)})", result, rules)
    if stretch := (result.detail or {}).get("stretch"):
        figures = f"{stretch['value']:.3f}, on {stretch['events']:,} events"
        yield f"Over all cohorts from {rules.period.label_of(stretch['first'])} it is {figures}."
    yield from challenging(result)


def _sizes(result: Result, rules: Rules) -> dict[str, float]:
    """A stretch's fall is steadier than one cohort's."""
    value = (result.detail or {}).get("stretch", {}).get("value", result.value or 0)
    return {"": (result.reference_value or 0) - value}


def _method(rules: Rules) -> str:
    limits = "; ".join(
        f"for {score.column}, amber from a fall of {score.gini_fall.amber} and red from "
        f"{score.gini_fall.red}"
        for score in rules.scores
    )
    return (
        f"is 2 x AUC - 1. Its band is the cohort's own: {limits}. Its p-value is one-sided, with "
        "DeLong's variances from the cohort and the reference pooled. For the whole portfolio, the "
        "latest 2, 3, 4, 6, 8 or more cohorts are also tested together, while each step back is "
        "below the reference and their fall is at least amber. The clearest fall gives the "
        "p-value, which allows for all those tests by Hunter's bound."
    )


GINI: Metric = Metric(
    name="gini",
    label="Gini",
    measures=(SCORE_BINS,),
    subjects=each_score,
    evaluate=_evaluate,
    detail=GiniDetail,
    family=GINI_TESTS,
    side_family=OUTCOME_TESTS,
    method=_method,
    chart=Chart(note="By cohort, with its 95% interval. Dashed: the reference."),
    alerts=Alerts(topic="Gini fell for", sentences=_sentences, sizes=_sizes),
    depends_on=("target", "score"),
    version=2,
    mended=("p_value",),
)
