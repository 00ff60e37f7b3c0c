"""The points by which each feature's drift moves a scorecard's mean score, and their sum."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from monitoring.config.features import Points
from monitoring.config.rules import Rules
from monitoring.measures.feature_bins import BINS
from monitoring.metrics.metric import Metric, each_score
from monitoring.metrics.samples import Samples, has_enough_rows
from monitoring.model.arrays import Array
from monitoring.model.bins import Bins, CategoryBins
from monitoring.model.results import Result
from monitoring.model.values import as_text
from monitoring.stats.divergence import shares


def _with_points(rules: Rules) -> list[str]:
    return sorted(name for name, feature in rules.features.items() if feature.points)


def _points(bins: Bins, points: Points) -> Sequence[float | None]:
    if isinstance(bins, CategoryBins):
        rest = bins.groups[len(points.groups) :]  # the declared groups come first
        own = [points.values.get(group[0], points.other) for group in rest]
        return [*points.groups, *own, points.other, points.missing]
    special = [points.values.get(as_text(value)) for value in bins.special]
    return [*points.ranges, *special, points.missing]


def _effects(samples: Samples) -> Iterator[Result]:
    for at, result in samples.binned.blanks(SCORE_EFFECT):
        if has_enough_rows(result):
            name, (now, then) = result.feature, samples.counts(BINS, at)
            given = samples.rules.features[name].points or Points()
            points: Array = np.array(_points(samples.baseline.bins[name], given), dtype=float)
            moved = shares(now[0]) - shares(then[0])
            if (unpriced := np.isnan(points) & (moved != 0)).any():
                message = (
                    f"No points are given for {samples.baseline.labels[name][unpriced.argmax()]}."
                )
                result.status, result.detail = "no_data", {"message": message}
            else:
                result.value = float(moved @ np.nan_to_num(points))
        yield result


def _shifts(samples: Samples) -> Iterator[Result]:
    rules, effects = samples.rules, defaultdict(list)
    scorecard = Samples(rules, samples.baseline, samples.comparison, _with_points(rules))
    for effect in _effects(scorecard):
        effects[effect.segment].append(effect)
    for parts in effects.values():
        # If any part has no value, the sum has none, and takes that part's reason.
        first = min(parts, key=lambda part: part.status == "ok")
        total = sum(part.value or 0 for part in parts) if first.status == "ok" else None
        yield replace(first, feature=samples.names[0], metric=SCORE_SHIFT.name, value=total)


def _summary(results: Sequence[Result]) -> str | None:
    whole = [result for result in results if not result.segment and result.value]
    total = next((r.value for r in whole if r.metric == SCORE_SHIFT.name), None)
    if not total or abs(total) < 0.05:
        return None
    effects = (result for result in whole if result.metric == SCORE_EFFECT.name)
    main = max(effects, key=lambda result: (result.value or 0) * total)
    part = abs(main.value or 0)
    share = f", {part:.1f} of them from" if part <= abs(total) else f"; {part:.1f} came from"
    moved = "fell" if total < 0 else "rose"
    return f"The mean score {moved} {abs(total):.1f} points{share} {main.feature}."


SCORE_EFFECT: Metric = Metric(
    name="score_effect",
    label="Points moved",
    measures=(BINS,),
    subjects=_with_points,
    evaluate=_effects,
    method=lambda rules: "is the sum over bins of (current share - reference share) x points.",
    version=2,
    mended=("reference_rows",),
)
SCORE_SHIFT: Metric = Metric(
    name="score_shift",
    label="Score shift",
    measures=(BINS,),
    subjects=lambda rules: (each_score(rules)[:1] or ["(score)"]) if _with_points(rules) else [],
    evaluate=_shifts,
    method=lambda rules: "is the sum of the points moved, over all features.",
    summary=_summary,
    version=2,
    mended=("reference_rows",),
)
