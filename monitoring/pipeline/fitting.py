"""Fit a monitor's bins on its reference, from queries whose results do not grow with the rows."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from math import inf, nextafter

import numpy as np

from monitoring.config.features import Feature
from monitoring.config.outcomes import Score
from monitoring.config.rules import Rules
from monitoring.measures.feature_bins import BINS_BY_OUTCOME
from monitoring.model.arrays import Array
from monitoring.model.baseline import fine_bins_name
from monitoring.model.bins import MAX_CATEGORIES, MISSING, OTHER, Bins, CategoryBins, NumericBins
from monitoring.model.categories import (
    MAX_DECLARED,
    check_groups,
    check_order,
    require_placed,
    sorted_grades,
)
from monitoring.model.counts import UNKNOWN, Cells, Counts
from monitoring.model.errors import InputError
from monitoring.model.privacy import quoted
from monitoring.model.segments import segments_of
from monitoring.model.values import category
from monitoring.sources.warehouse.categories import frequencies
from monitoring.sources.warehouse.counting import Spans, count
from monitoring.sources.warehouse.relation import Relation
from monitoring.sources.warehouse.sampling import sample
from monitoring.sources.warehouse.targets import Outcome
from monitoring.stats import rare
from monitoring.stats.fitting import fit_categories, fit_numeric, grouped, merge_categories
from monitoring.stats.limits import known_range

SAMPLED_AT_ONCE = 50
FINE_BINS = 200
# The most values that are known of one long code, and of all of a monitor's.
CODES, ALL_CODES = 5000, 20_000
LARGE_SEGMENT = 0.02


def fit(
    relation: Relation, spans: Spans, rows: int, kept: dict[str, Bins], names: Collection[str]
) -> tuple[dict[str, Bins], dict[str, Bins]]:
    """The bins of those `names`, for features and for scores; and those features' known values.

    Bins in `kept` are not fitted again.
    """
    monitor, bins, known = relation.monitor, dict(kept), dict[str, Bins | None]()
    features = {name: feature for name, feature in monitor.features.items() if name in names}
    numeric = [name for name, feature in features.items() if feature.type == "numeric"]
    for name, feature in features.items():
        if feature.type == "categorical":
            bins[name] = bins.get(name) or _categories(relation, spans, name, feature)
    codes = [n for n in features if isinstance(own := bins.get(n), CategoryBins) and own.is_full]
    for name in codes:
        most = min(max(ALL_CODES // len(codes), 2 * MAX_CATEGORIES), CODES)
        known[name] = _known_codes(relation, spans, name, most)
    supervised = any(name not in kept for name in numeric)
    for name, values, target in samples(relation, spans, rows, numeric, with_target=supervised):
        feature = monitor.features[name]
        if name not in kept:
            fitted = _ranges(values, feature, target)
            is_given = feature.edges is not None
            bins[name] = fitted if is_given else rare.hide_rare(fitted, values, feature.binning)
        known[name] = known_range(values, bins[name])

    bins = {name: bins[name] for name in features}
    for score in monitor.scores:
        if (name := fine_bins_name(score.column)) in names:
            bins[name] = _fine(relation, spans, rows, score)
    return bins, {name: one for name in features if (one := known.get(name))}


def _known_codes(relation: Relation, spans: Spans, name: str, most: int) -> CategoryBins:
    """One bin for all the values of a long code that are not rare."""
    return CategoryBins((tuple(sorted(frequencies(relation, name, spans, most=most))),))


def known_segments(rules: Rules, counts: Counts) -> dict[str, Bins]:
    """For each segment column, a bin for each of the reference's larger segments."""
    large = [s for s, own in counts.segments.items() if own[0, 0] >= LARGE_SEGMENT * counts.rows]
    named = [segment for segment in large if segment.value not in (MISSING, OTHER)]
    return {
        segments_of(column): CategoryBins(tuple((s.value,) for s in named if s.column == column))
        for column in rules.segments
    }


def samples(
    relation: Relation, spans: Spans, rows: int, names: Sequence[str], with_target: bool = False
) -> Iterator[tuple[str, Array, Array | None]]:
    """Each numeric feature's sample and, if asked, the target that supervised bins need."""
    monitor = relation.monitor
    for first in range(0, len(names), SAMPLED_AT_ONCE):
        some = names[first : first + SAMPLED_AT_ONCE]
        values = [relation.number(name) for name in some]
        supervised = with_target and any(monitor.features[name].supervised for name in some)
        if supervised and monitor.target:
            values.append(Outcome(relation, monitor.target, spans).as_number(spans))
        fetched = sample(relation, values, spans, rows)
        for name, column in zip(some, fetched, strict=False):
            narrow = relation.column(name)[1] == "float4"
            own = column.astype(np.float32) if narrow else column
            yield name, own, fetched[-1] if supervised else None


def given_values(rules: Rules, name: str) -> list[str]:
    """A feature's categories that the config names. They are no secret, however rare."""
    feature = rules.features[name]
    in_groups = (value for group in feature.groups or () for value in group)
    order = (grade for score in rules.scores if score.column == name for grade in score.order)
    return [*_special(feature), *map(category, [*in_groups, *(feature.order or ())]), *order]


def _special(feature: Feature) -> list[str]:
    return [*feature.special, *(feature.points.values if feature.points else ())]


def _ranges(values: Array, feature: Feature, target: Array | None = None) -> NumericBins:
    options = feature.model_dump(include={"binning", "bins", "edges", "closed"})
    return fit_numeric(values, special=[*map(float, feature.special)], target=target, **options)


def _categories(relation: Relation, spans: Spans, name: str, feature: Feature) -> CategoryBins:
    special, given = _special(feature), given_values(relation.monitor, name)
    if feature.groups is not None:
        return grouped(check_groups(feature.groups), special)
    seen = frequencies(relation, name, spans, given)
    order = _order(relation.monitor, name, list(seen))
    if order:
        try:
            require_placed(seen, order, special)
        except InputError as error:
            raise InputError(f"For the feature {name}, {error}") from None
    if not feature.supervised:
        return fit_categories(seen, special=special, order=order)
    # An order names its categories, so those that are rare or absent are merged as well.
    bins = fit_categories(dict.fromkeys(order, 1) or seen, special=special, limit=MAX_DECLARED)
    wanted = {BINS_BY_OUTCOME: {name: Cells(name, bins)}}
    (counted,) = count(relation, wanted, spans, by_segment=False)
    by_outcome = counted[BINS_BY_OUTCOME.name].of(name)[:UNKNOWN].tolist()
    events, non_events = (dict(zip(bins.labels[:-2], n, strict=False)) for n in by_outcome)
    return merge_categories(
        events, non_events, binning=feature.binning, bins=feature.bins, special=special, order=order
    )


def _order(rules: Rules, name: str, seen: list[str]) -> Sequence[str]:
    """A feature's own order. Failing that, grades that are to be merged have the score's."""
    feature = rules.features[name]
    scores = [score for score in rules.scores if name in score.columns]
    if feature.order or not (scores and feature.supervised):
        return check_order(feature.order or ())
    given = next((score.order for score in scores if score.order), ())
    return [*map(category, given)] or sorted_grades(seen)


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
                f"`score.order` lacks the grade {quoted(unplaced[0])}. Add it, or list it as "
                f"`special` for the feature {score.column} if it has no rank."
            )
        ordered = score.order or feature.order or sorted_grades(seen)
        return CategoryBins(tuple((grade,) for grade in ordered))
    ((_, values, _),) = samples(relation, spans, rows, [score.column])
    bins = fit_numeric(values, bins=FINE_BINS, special=[*map(float, feature.special)])
    if edges := rare.hide_rare(bins, values).edges:
        low, high = edges[0], edges[-1]
        grid = np.linspace(2 * low - high, 2 * high - low, FINE_BINS // 2).tolist()
        edges = tuple(sorted({*edges, *grid}))
    bins = rare.move_off_rare(replace(bins, edges=edges, tolerance=0.0), values)
    if score.type == "pd":
        above_one = nextafter(1, inf) if values.dtype == float else 1 + 2**-23
        bins = replace(bins, edges=(0.0, *without_pd_limits(bins, score).edges, above_one))
    return bins


def without_pd_limits(bins: NumericBins, score: Score) -> NumericBins:
    """A PD's first and last fine edges are fixed, to catch values outside 0 to 1."""
    return replace(bins, edges=tuple(e for e in bins.edges if score.type != "pd" or 0 < e <= 1))
