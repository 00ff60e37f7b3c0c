"""IV: how well a feature still separates events from non-events, against the reference."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypedDict

import numpy as np
from scipy import special

from monitoring.config.features import Feature
from monitoring.config.outcomes import Target
from monitoring.config.rules import Rules
from monitoring.measures.feature_bins import BINS_BY_OUTCOME
from monitoring.metrics.metric import OUTCOME_TESTS, Alerts, Chart, Metric, each_feature, target_of
from monitoring.metrics.phrases import interval, with_sizes
from monitoring.metrics.samples import At, Samples, has_enough
from monitoring.model.arrays import Array
from monitoring.model.bands import Band, band
from monitoring.model.bins import Bins, CategoryBins
from monitoring.model.counts import EVENTS, NON_EVENTS, UNKNOWN
from monitoring.model.plain import plain
from monitoring.model.results import Result
from monitoring.stats.divergence import USELESS_IV, Smoothing, divergence, strength
from monitoring.stats.noise import IVEstimate, estimate_iv

# An IV that merely wanders across 0.5 has not jumped.
LEAK_FACTOR = 1.5
OF_UNBIASED = "It is for the IV less the bias of small samples, and so excludes the measured value."


class IVDetail(TypedDict, total=False):
    events: int
    strength: str
    unbiased: float
    reference_unbiased: float
    interval: str  # why it excludes the value, where it does
    woe: list[list[Any]]  # each bin's label and WoE, for the whole portfolio


def with_enough_outcomes(samples: Samples, metric: Metric) -> Iterator[tuple[At, Result, bool]]:
    """Blank results, `no_data` where outcomes are too few; and whether the reference has enough."""
    binned, least = samples.binned, target_of(samples.rules).least_events
    events, non_events = binned.current[:UNKNOWN].sum(axis=-1).tolist()
    comparable = (binned.reference[:UNKNOWN].sum(axis=-1).min(axis=0) >= least).tolist()
    for (row, column), result in binned.blanks(metric):
        if has_enough(
            result, least, events=events[row][column], non_events=non_events[row][column]
        ):
            binned.has_values((row, column), result)
        yield (row, column), result, comparable[row][column]


def _estimate(counts: Array) -> IVEstimate:
    events, non_events = counts[EVENTS], counts[NON_EVENTS]
    return estimate_iv(events, non_events, divergence(events, non_events, Smoothing()))


def _choices(feature: Feature, bins: Bins) -> int:
    """The degrees of freedom that fitting the bins to the target used, beyond one for each bin."""
    if not feature.supervised:
        return 0
    if isinstance(bins, CategoryBins):
        merges = sum(len(group) - 1 for group in bins.groups)
        return len(bins.groups) - 1 if feature.order else merges
    return len(bins.edges) if feature.binning == "optimal" else 0


def _reference_estimate(samples: Samples) -> IVEstimate:
    """Bins fitted to the reference's target fit its noise too, which no later cohort repeats."""
    counts, bins = samples.binned.reference[:UNKNOWN], samples.baseline.bins
    estimate, sizes = _estimate(counts), np.maximum(counts[:, 0].sum(axis=-1), 1)
    choices = [_choices(samples.rules.features[name], bins[name]) for name in samples.names]
    fitted_noise = np.array(choices) * (1 / sizes).sum(axis=0)
    return replace(estimate, unbiased=np.maximum(estimate.unbiased - fitted_noise, 0))


def _band(now: float, then: float, target: Target) -> Band:
    if strength(now) == "suspicious" and now >= LEAK_FACTOR * then:
        return "red"
    if strength(then) == "useless":
        return "green"
    return band(1 - now / then, target.iv_fall.amber, target.iv_fall.red)


def _evaluate(samples: Samples) -> Iterator[Result]:
    binned = samples.binned
    if samples.comparison.evaluation.status in ("pending", "no_data"):
        yield from (result for _, result in binned.blanks(IV))
        return
    current, reference = binned.current, binned.reference
    measured = divergence(current[EVENTS], current[NON_EVENTS], binned.smoothing)
    expected = divergence(reference[EVENTS], reference[NON_EVENTS], binned.smoothing).value
    now, then = _estimate(current), _reference_estimate(samples)
    (low, high), z = now.interval(), now.z_against(then)

    for at, result, comparable in with_enough_outcomes(samples, IV):
        if result.status == "ok":
            result.value, result.bins = float(measured.value[at]), int(measured.bins[at])
            result.low, result.high = float(low[at]), float(high[at])
            result.smoothing = str(binned.smoothing) if measured.smoothed[at] else None
            result.detail = detail = IVDetail(
                events=int(current[EVENTS][at].sum()),
                unbiased=float(now.unbiased[at]),
                strength=strength(result.value),
            )
            if not result.low <= result.value <= result.high:
                detail["interval"] = OF_UNBIASED
            if not result.segment:
                labels, woe = samples.baseline.labels[result.feature], measured.log_ratio[at]
                used = np.flatnonzero(current[:UNKNOWN, *at].sum(axis=0))
                detail["woe"] = [[labels[i], plain(float(woe[i]))] for i in used]
            if comparable:
                result.reference_value = float(expected[at])
                detail["reference_unbiased"] = before = float(then.unbiased[at])
                result.band = _band(detail["unbiased"], before, target_of(samples.rules))
                # One-sided: for a fall, or for the rise where it has jumped into "suspicious".
                jumped = result.band == "red" and z[at] > 0
                result.p_value = float(special.ndtr(-z[at] if jumped else z[at]))
        yield result


def _unbiased(result: Result) -> tuple[float, float]:
    detail = result.detail or {}
    return detail["unbiased"], detail["reference_unbiased"]


def _way(result: Result) -> str:
    now, then = _unbiased(result)
    return "rose" if now > then else "fell"


def _sentences(result: Result, rules: Rules) -> Iterator[str]:
    """The verdict and the interval are of the IV less its bias, so that comes first."""
    (now, then), way = _unbiased(result), _way(result)
    leak = ", high enough to suggest a leak" if way == "rose" else ""
    figure = f"IV {way} from {then:.3f} to {now:.3f}{leak} ({interval(result)})"
    yield from with_sizes(figure, result, rules)
    yield (
        f"These are less the bias of small samples. As measured, it was "
        f"{result.reference_value:.3f} and is {result.value:.3f}."
    )


def _sizes(result: Result, rules: Rules) -> dict[str, float]:
    now, then = _unbiased(result)
    return {"": abs(1 - now / max(then, USELESS_IV))}


def _method(rules: Rules) -> str:
    limits = target_of(rules).iv_fall
    return (
        "is the sum over bins of (non-event share - event share) x WoE, where WoE is ln(non-event "
        "share / event share). Its bias is (bins - 1) x (1 / events + 1 / non-events). Where the "
        "bins were fitted to the target, the reference's bias has a further (1 / events + 1 / "
        "non-events) of the whole reference for each category merged into another, or each optimal "
        "edge. Its band compares the cohort's IV with the reference's, each less its bias and at "
        "least 0, under when_empty smoothing with an alpha of 0.5. It is red if it is above 0.5 "
        f"and at least {LEAK_FACTOR} times the reference's, which suggests a leak. Otherwise it is "
        f"green if the reference's is under {USELESS_IV}; else amber from a fall of "
        f"{limits.amber:.1%}, and red from {limits.red:.1%}."
    )


IV: Metric = Metric(
    name="iv",
    label="IV",
    measures=(BINS_BY_OUTCOME,),
    subjects=each_feature,
    evaluate=_evaluate,
    detail=IVDetail,
    family=OUTCOME_TESTS,
    method=_method,
    chart=Chart(
        title="Information value",
        subjects=lambda rules: [],  # it is on each feature's own page
        from_detail=("unbiased", "reference_unbiased"),
        note="Grey: as measured. Blue: less bias, with a 95% interval. Dashed: the reference.",
    ),
    alerts=Alerts(
        topic="IV changed for",
        own_topic=lambda result: f"IV {_way(result)} for",
        sentences=_sentences,
        sizes=_sizes,
    ),
    depends_on=("target",),
    version=2,
    mended=("band", "p_value", "high"),
)
