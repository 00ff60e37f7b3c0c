"""The rare values that a frozen baseline names, and a new one would not."""

from collections.abc import Iterator
from contextlib import suppress

from monitoring.baseline import Baseline
from monitoring.bins import rare
from monitoring.bins.kinds import MISSING, OTHER, CategoryBins, NumericBins
from monitoring.counts import FINE, WHOLE, Track
from monitoring.errors import MonitoringError
from monitoring.pipeline import fitting, reference
from monitoring.privacy import MIN_ROWS
from monitoring.warehouse.categories import frequencies
from monitoring.warehouse.relation import Relation


def rare_labels(past: Relation, baseline: Baseline) -> dict[str, int]:
    """How many each place has, such as {"the edges of income": 2}."""
    found = dict(_in_stored_counts(past, baseline))
    with suppress(MonitoringError):  # the reference's rows may have been archived
        found |= _in_reference_rows(past, baseline)
    return {place: count for place, count in found.items() if count}


def _in_stored_counts(past: Relation, baseline: Baseline) -> Iterator[tuple[str, int]]:
    segments = baseline.counts[Track.drift].segments
    for column in past.monitor.segments:
        named = (n for n in segments if n.startswith(f"{column}="))
        own = set(named) - {f"{column}={MISSING}", f"{column}={OTHER}"}
        yield f"the segments of {column}", sum(int(segments[n][0, 0] < MIN_ROWS) for n in own)
    for name, feature in past.monitor.features.items():
        if isinstance(bins := baseline.bins[name], CategoryBins):
            rows = segments[WHOLE][0, baseline.layouts[Track.drift].slices[name]]
            groups = (group for group, n in zip(bins.groups, rows, strict=False) if n < MIN_ROWS)
            labels = {label for group in groups for label in group}
            yield f"the categories of {name}", len(labels - set(fitting.given_values(feature)))


def _in_reference_rows(past: Relation, baseline: Baseline) -> Iterator[tuple[str, int]]:
    """Stored counts do not say how many rows hold an edge, or one category of a merged bin."""
    monitor, (spans, rows) = past.monitor, reference.reference_rows(past)
    fitted = {}
    for name, feature in monitor.features.items():
        if isinstance(bins := baseline.bins[name], NumericBins):
            fitted[name] = [bins] * (feature.edges is None)
        elif feature.supervised:
            labels = {label for group in bins.groups for label in group}
            allowed = {*frequencies(past, name, spans), *fitting.given_values(feature)}
            yield f"the categories of {name}", len(labels - allowed)
    if monitor.score and isinstance(fine := baseline.bins.get(FINE), NumericBins):
        fitted[monitor.score.column].append(fitting.without_pd_limits(fine, monitor.score))
    names = [name for name, some in fitted.items() if some]
    for name, values, _ in fitting.samples(past, spans, rows, names):
        dropped: set[float] = set()
        for bins in fitted[name]:
            held = rare.Held(values, bins)
            evenly = monitor.features[name].binning in fitting.EQUAL_WIDTH
            safe = rare.move_off_rare(rare.widen_rare_ends(bins, held) if evenly else bins, held)
            dropped |= set(bins.edges) - set(safe.edges)
        yield f"the edges of {name}", len(dropped)
