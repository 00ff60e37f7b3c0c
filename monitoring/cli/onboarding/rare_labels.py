"""The rare values that a frozen baseline names, and a new one would not."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from monitoring.measures.feature_bins import BINS
from monitoring.model.baseline import Baseline, fine_bins_name
from monitoring.model.bins import MISSING, OTHER, CategoryBins, NumericBins
from monitoring.model.errors import MonitoringError
from monitoring.model.privacy import MIN_ROWS
from monitoring.model.segments import segments_of
from monitoring.pipeline import fitting, reference
from monitoring.sources.warehouse.categories import frequencies
from monitoring.sources.warehouse.relation import Relation
from monitoring.stats import rare


def rare_labels(past: Relation, baseline: Baseline) -> dict[str, int]:
    """How many each place has, such as {"the edges of income": 2}."""
    found = dict(_in_stored_counts(past, baseline))
    with suppress(MonitoringError):  # the reference's rows may have been archived
        found |= _in_reference_rows(past, baseline)
    return {place: count for place, count in found.items() if count}


def _in_stored_counts(past: Relation, baseline: Baseline) -> Iterator[tuple[str, int]]:
    counts = baseline.counts[BINS.name]
    for column in past.monitor.segments:
        own = (s for s in counts.segments if s.column == column and s.value not in (MISSING, OTHER))
        yield (
            segments_of(column),
            sum(int(counts.segments[s][0, 0] < MIN_ROWS) for s in own),
        )
    for name in past.monitor.features:
        if isinstance(bins := baseline.bins[name], CategoryBins):
            rows = counts.of(name)[0]
            groups = (group for group, n in zip(bins.groups, rows, strict=False) if n < MIN_ROWS)
            labels = {label for group in groups for label in group}
            given = fitting.given_values(past.monitor, name)
            yield f"the categories of {name}", len(labels - set(given))


def _in_reference_rows(past: Relation, baseline: Baseline) -> Iterator[tuple[str, int]]:
    """Stored counts do not say how many rows hold an edge, or one category of a merged bin."""
    monitor, (_, spans, rows) = past.monitor, reference.reference_rows(past)
    fitted: defaultdict[str, list[NumericBins]] = defaultdict(list)
    for name, feature in monitor.features.items():
        if name in baseline.stand_ins:
            continue
        if isinstance(bins := baseline.bins[name], NumericBins):
            if feature.edges is None:
                fitted[name].append(bins)
        elif feature.supervised:
            labels = {label for group in bins.groups for label in group}
            allowed = {*frequencies(past, name, spans), *fitting.given_values(past.monitor, name)}
            yield f"the categories of {name}", len(labels - allowed)
    for score in monitor.scores:
        name = fine_bins_name(score.column)
        if name not in baseline.stand_ins and isinstance(
            fine := baseline.bins.get(name), NumericBins
        ):
            fitted[score.column].append(fitting.without_pd_limits(fine, score))
    for name, values, _ in fitting.samples(past, spans, rows, list(fitted)):
        edges = {edge for bins in fitted[name] for edge in rare.revealing_edges(bins, values)}
        yield f"the edges of {name}", len(edges)
