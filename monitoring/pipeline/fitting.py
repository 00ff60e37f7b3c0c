"""Fit a monitor's bins on its reference, from queries whose results do not grow with the rows."""

import re
from collections.abc import Sequence
from contextlib import suppress
from math import inf, nextafter

import numpy as np

from monitoring.baseline import layouts
from monitoring.bins.fitting import fit_categories, fit_numeric, merge_categories
from monitoring.bins.kinds import Bins, CategoryBins, NumericBins
from monitoring.config.features import Feature
from monitoring.config.outcomes import Score
from monitoring.counts import EXPECTED, FINE, GRADED, WHOLE, Track
from monitoring.errors import InputError
from monitoring.metrics.divergence import Array
from monitoring.values import category
from monitoring.warehouse.categories import frequencies
from monitoring.warehouse.counting import Spans, count
from monitoring.warehouse.relation import Relation
from monitoring.warehouse.sampling import sample
from monitoring.warehouse.targets import Outcome

SAMPLED_AT_ONCE = 50
FINE_BINS = 200


def fit(relation: Relation, spans: Spans, rows: int, kept: dict[str, Bins]) -> dict[str, Bins]:
    """Bins for every feature, then for the score. Those in `kept` are not fitted again."""
    monitor, bins = relation.monitor, dict(kept)
    sampled = []
    for name, feature in monitor.features.items():
        if name in bins:
            continue
        if feature.type == "categorical":
            bins[name] = _categories(relation, spans, name, feature)
        elif feature.edges is None:
            sampled.append(name)
        else:
            bins[name] = _ranges(np.empty(0), feature)
    for first in range(0, len(sampled), SAMPLED_AT_ONCE):
        names = sampled[first : first + SAMPLED_AT_ONCE]
        supervised = any(monitor.features[name].supervised for name in names)
        columns, target = _sample(relation, spans, rows, names, supervised)
        for name, values in zip(names, columns, strict=True):
            bins[name] = _ranges(values, monitor.features[name], target)

    bins = {name: bins[name] for name in monitor.features}
    if (score := monitor.score) and monitor.target:
        bins[FINE] = _fine(relation, spans, rows, score)
        if score.type == "pd":
            bins[GRADED] = bins[EXPECTED] = bins[score.grades or score.column]
    return bins


def _sample(
    relation: Relation, spans: Spans, rows: int, names: Sequence[str], supervised: bool = False
) -> tuple[list[Array], Array | None]:
    values = [relation.number(name) for name in names]
    if supervised and (target := relation.monitor.target):
        values.append(Outcome(relation, target, spans).as_number(spans))
    fetched = sample(relation, values, spans, rows)
    columns = [
        column.astype(np.float32) if relation.column(name)[1] == "float4" else column
        for name, column in zip(names, fetched, strict=False)
    ]
    return columns, fetched[-1] if supervised else None


def _ranges(values: Array, feature: Feature, target: Array | None = None) -> NumericBins:
    options = feature.model_dump(include={"binning", "bins", "edges", "closed"})
    return fit_numeric(values, special=[*map(float, feature.special)], target=target, **options)


def _categories(relation: Relation, spans: Spans, name: str, feature: Feature) -> CategoryBins:
    special = [*feature.special, *(feature.points.values if feature.points else ())]
    bins = fit_categories(frequencies(relation, name, spans), special=special)
    if not feature.supervised:
        return bins
    counts = count(relation, {name: bins}, spans, outcomes=True)[0][Track.outcomes].segments[WHOLE]
    where = layouts({name: bins})[Track.outcomes].slices[name]
    events, non_events = (
        dict(zip(bins.labels[:-2], layer[where].tolist(), strict=False)) for layer in counts[:2]
    )
    return merge_categories(
        events, non_events, binning=feature.binning, bins=feature.bins, special=special
    )


def _natural(label: str) -> list[object]:
    """Sorts A2 before A10."""
    return [int(part) if i % 2 else part for i, part in enumerate(re.split(r"(\d+)", label))]


def _fine(relation: Relation, spans: Spans, rows: int, score: Score) -> Bins:
    """Bins narrow enough for AUC, also where the scores later move beyond the reference's."""
    feature = relation.monitor.features[score.column]
    if score.type == "grade":
        seen = [
            g
            for g in frequencies(relation, score.column, spans)
            if g not in map(category, feature.special)
        ]
        if score.order and (unplaced := sorted(set(seen) - set(map(category, score.order)))):
            raise InputError(
                f"`score.order` lacks the grade {unplaced[0]!r}. Add it, or list it as "
                f"`special` for the feature {score.column} if it has no rank."
            )
        ordered = score.order or sorted(seen, key=_natural)
        with suppress(ValueError):
            ordered = score.order or sorted(seen, key=float)
        return CategoryBins(tuple((grade,) for grade in ordered))
    (values,), _ = _sample(relation, spans, rows, [score.column])
    bins = fit_numeric(values, bins=FINE_BINS, special=[*map(float, feature.special)])
    edges = set(bins.edges)
    if edges:
        low, high = min(edges), max(edges)
        edges.update(np.linspace(2 * low - high, 2 * high - low, FINE_BINS // 2).tolist())
    if score.type == "pd":
        above_one = nextafter(1, inf) if values.dtype == float else 1 + 2**-23
        edges = {0.0, above_one, *(edge for edge in edges if 0 < edge <= 1)}
    return NumericBins(tuple(sorted(edges)), "left", bins.special)
