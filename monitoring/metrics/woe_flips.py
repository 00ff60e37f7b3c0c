"""The bins of a feature whose WoE has changed sign since the reference."""

from collections.abc import Iterator
from typing import TypedDict

import numpy as np

from monitoring.config.rules import Rules
from monitoring.measures.feature_bins import BINS_BY_OUTCOME
from monitoring.metrics.iv import with_enough_outcomes
from monitoring.metrics.metric import OUTCOME_TESTS, Alerts, Metric, each_feature
from monitoring.metrics.phrases import with_sizes
from monitoring.metrics.samples import Samples
from monitoring.model.counts import UNKNOWN
from monitoring.model.results import Result
from monitoring.stats.score import woe_flips


class FlipsDetail(TypedDict):
    flipped: list[str]


def _evaluate(samples: Samples) -> Iterator[Result]:
    """There is a result only where the IV can be compared with the reference's."""
    if samples.comparison.evaluation.status != "ok":
        return
    binned = samples.binned
    flipped, p_values = woe_flips(binned.current[:UNKNOWN], binned.reference[:UNKNOWN])
    for at, result, comparable in with_enough_outcomes(samples, WOE_FLIPS):
        if result.status == "ok" and comparable:
            bins = [samples.baseline.labels[result.feature][i] for i in np.flatnonzero(flipped[at])]
            result.value, result.p_value = float(len(bins)), float(p_values[at])
            result.band = "amber" if bins else "green"
            result.detail = FlipsDetail(flipped=bins) if bins else None
            yield result


def _sentences(result: Result, rules: Rules) -> list[str]:
    bins = "; ".join((result.detail or {})["flipped"])
    return with_sizes(f"WoE changed sign in {bins}", result, rules)


WOE_FLIPS: Metric = Metric(
    name="woe_flips",
    label="WoE reversals",
    measures=(BINS_BY_OUTCOME,),
    subjects=each_feature,
    evaluate=_evaluate,
    detail=FlipsDetail,
    family=OUTCOME_TESTS,
    # A reversal must also clear zero on both sides, so it spends next to none of the allowance.
    counts_as_test=False,
    format="g",
    method=lambda rules: (
        "are the bins whose WoE has changed sign, and is at least 0.1 and two standard errors from "
        "zero in both samples. One or more is amber. They are not counted among the period's tests."
    ),
    alerts=Alerts(topic="WoE reversed for", sentences=_sentences, charted=False),
    depends_on=("target",),
)
