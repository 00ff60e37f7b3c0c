"""From comparisons to results. Pure: the same counts and rules always give the same results."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from monitoring.config.rules import Rules
from monitoring.measures.windows import Comparison
from monitoring.metrics.calibration import score_results
from monitoring.metrics.iv import iv_results, target_results
from monitoring.metrics.psi import drift_results
from monitoring.metrics.samples import Sheet
from monitoring.model.baseline import Baseline
from monitoring.model.counts import FINE, Track
from monitoring.model.results import Result

# Each track's share of `false_alarm_rate`. The outcome tests' approximations overspend theirs.
SHARES = {Track.drift: 1 / 2, Track.outcomes: 1 / 4}

IN_REFERENCE = {
    "in_reference": True,
    "message": "The period overlaps the reference, so this is not an independent test.",
}


def evaluate(
    rules: Rules, baseline: Baseline, comparisons: Iterable[Comparison], features: Sequence[str]
) -> list[Result]:
    """Results that each depend on one feature alone, so features can be taken in any grouping."""
    alike = defaultdict(list)
    for name in features:
        feature = rules.features[name]
        alike[feature.smoothing, feature.alpha, feature.floor].append(name)
    results: list[Result] = []
    for comparison in comparisons:
        target = rules.target if comparison.evaluation.track is Track.outcomes else None
        for names in alike.values():
            sheet = Sheet(rules, baseline, comparison, names)
            results += iv_results(sheet, target) if target else drift_results(sheet)
        if target and rules.score and rules.score.column in features:
            results += score_results(baseline, comparison, rules.score, target)
    return results


def significance_level(rules: Rules, track: Track, results: Iterable[Result]) -> float:
    """The p-value under which one of a period's results is beyond noise."""
    # A reversal must also clear zero on both sides, so it spends next to none of the allowance.
    tests = sum(r.p_value is not None and r.metric != "woe_flips" for r in results)
    return rules.alerts.false_alarm_rate * SHARES[track] / max(tests, 1)


def conclude(rules: Rules, comparison: Comparison, results: Sequence[Result]) -> list[Result]:
    """Complete one period's results with what depends on all its features together."""
    complete = [*results, *_score_shifts(rules, results)]
    if rules.target and comparison.evaluation.track is Track.outcomes:
        complete += target_results(comparison, rules.target)
    verdict = comparison.evaluation
    level = significance_level(rules, verdict.track, complete)
    in_reference = rules.in_reference(verdict.track, verdict.period)
    for result in complete:
        if in_reference and result.value is not None:
            result.detail = (result.detail or {}) | IN_REFERENCE
        result.significant = None if result.p_value is None else result.p_value < level
        if result.significant and result.band != "green":
            result.since = result.period
    return complete


def _score_shifts(rules: Rules, results: Sequence[Result]) -> Iterator[Result]:
    effects = defaultdict(list)
    for result in results:
        if result.metric == "score_effect":
            effects[result.segment].append(result)
    for parts in effects.values():
        parts.sort(key=lambda part: (part.status == "ok", part.feature))
        name = rules.score.column if rules.score else FINE
        total = replace(parts[0], feature=name, metric="score_shift")
        if total.status == "ok":
            total.value = sum(part.value or 0 for part in parts)
        yield total
