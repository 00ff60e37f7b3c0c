"""From comparisons to results. Pure: the same counts and rules always give the same results."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache, partial

from monitoring.config.rules import Rules
from monitoring.measures.feature_bins import LEADING_MEASURE, bins_name
from monitoring.measures.windows import Comparison
from monitoring.metrics.declared import METRICS, applying
from monitoring.metrics.metric import Family, Metric
from monitoring.metrics.samples import Samples
from monitoring.model.baseline import Baseline
from monitoring.model.counts import Track
from monitoring.model.results import Evaluation, Result

IN_REFERENCE = {
    "in_reference": True,
    "message": "The period overlaps the reference, so this is not an independent test.",
}


def evaluate(
    rules: Rules,
    baseline: Baseline,
    comparisons: Iterable[Comparison],
    features: Collection[str] | None = None,
    metrics: Sequence[Metric] | None = None,
) -> list[Result]:
    """The results of all features and metrics, or of these. Any batches give the same."""
    tasks = [
        (metric, names)
        for metric in metrics or [one for track in Track for one in applying(rules, track)]
        for names in _smoothed_alike(rules, metric.subjects(rules), set(features or rules.features))
    ]
    results: list[Result] = []
    for comparison in comparisons:
        samples = cache(partial(Samples, rules, baseline, comparison))
        period = comparison.evaluation.period
        no_score, no_feature = rules.out_of_use(period), rules.out_of_use(period, even_partly=True)
        for metric, names in tasks:
            if metric.track is not comparison.evaluation.track:
                continue
            unused = no_feature if metric.measures[0].name in LEADING_MEASURE.values() else no_score
            if watched := tuple(name for name in names if name not in unused):
                results += metric.evaluate(samples(watched))
    for result in results if baseline.stand_ins else ():
        _note_stand_in(rules, baseline, result)
    return results


def _note_stand_in(rules: Rules, baseline: Baseline, result: Result) -> None:
    metric = METRICS[result.metric]
    span = baseline.stand_ins.get(bins_name(metric.measures[0], result.feature))
    is_rolling = result.track is Track.drift and "reference" in (result.detail or {})
    if span and result.value is not None and not (is_rolling or metric.is_summed):
        overlap = IN_REFERENCE if span.overlaps(rules.period.span(result.period)) else {}
        result.detail = {**(result.detail or {}), "stand_in": str(span), **overlap}


def _smoothed_alike(
    rules: Rules, subjects: Iterable[str], batch: set[str]
) -> list[tuple[str, ...]]:
    """A batch's subjects, in groups. Those that are not features go with the first feature."""
    groups, first = defaultdict(list), next(iter(rules.features))
    for name in subjects:
        feature = rules.features.get(name)
        if (name if feature else first) in batch:
            groups[feature and (feature.smoothing, feature.alpha, feature.floor)].append(name)
    return [tuple(names) for names in groups.values()]


def significance_levels(rules: Rules, results: Iterable[Result]) -> dict[Family, float]:
    """For each family, the p-value under which one of a period's results is beyond noise."""
    tests = Counter[Family]()
    for result in results:
        metric = METRICS[result.metric]
        if result.p_value is not None and (family := metric.family_of(result)):
            tests[family] += metric.counts_as_test
    rate = rules.alerts.false_alarm_rate
    return {family: rate * family.share / max(count, 1) for family, count in tests.items()}


def conclude(rules: Rules, evaluation: Evaluation, results: Sequence[Result]) -> None:
    """Complete one period's results with what depends on all of them together."""
    levels = significance_levels(rules, results)
    in_reference = rules.in_reference(evaluation.track, evaluation.period)
    for result in results:
        metric = METRICS[result.metric]
        if metric.stored_beside:
            result.detail = None  # only its value is stored
        elif in_reference and result.value is not None and not metric.is_summed:
            result.detail = {**(result.detail or {}), **IN_REFERENCE}
        if result.p_value is not None and (family := metric.family_of(result)):
            is_small = result.p_value < levels[family]
            result.significant = is_small and not metric.is_explained(result, rules)
        if result.significant and result.alert_band != "green":
            result.since = result.period
