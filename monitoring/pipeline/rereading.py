"""Whether a baseline still stands once a file is read with other settings."""

from dataclasses import replace
from typing import Any

from monitoring.config.settings import Monitor
from monitoring.model.baseline import Baseline
from monitoring.model.counts import WHOLE, Layout, Track
from monitoring.model.errors import InputError
from monitoring.sources.warehouse import counting, volumes
from monitoring.sources.warehouse.connection import Warehouse
from monitoring.sources.warehouse.relation import Relation


def reader(monitor: Monitor) -> dict[str, Any]:
    names = {"encoding", "delimiter", "date_format", "header_row"}
    return monitor.source.model_dump(include=names, exclude_none=True)


def carried_over(warehouse: Warehouse, baseline: Baseline) -> Baseline:
    """The baseline with today's reader settings, if they read its reference as it was counted.

    Otherwise it is returned as it is, and so no longer fits the config.
    """
    then, now = baseline.meaning["reader"], reader(warehouse.monitor)
    # Release 0.1.0 recorded no settings, and read per cents in these workbooks as fractions.
    rescaled = then is None and (warehouse.monitor.source.file or "").endswith((".xls", ".ods"))
    if rescaled or (then or {}) != now:
        # Rows may have been purged since. But another date format can also move them elsewhere.
        same_dates = then is None or then.get("date_format") == now.get("date_format")
        if not _reads_alike(Relation(warehouse, reference=True), baseline, or_fewer=same_dates):
            return baseline
    return replace(baseline, meaning=baseline.meaning | {"reader": now})


def _reads_alike(past: Relation, baseline: Baseline, or_fewer: bool) -> bool:
    monitor, slices = past.monitor, baseline.layouts[Track.drift].slices
    bins = {name: baseline.bins[name] for name in slices if name in monitor.features}
    try:
        span = monitor.reference.span
        spans = [volumes.measure(past, [span])[0][0]] if span else None
        (counted,) = counting.count(past, bins, spans, outcomes=False, by_segment=False)
    except InputError:  # the reference's own file may have been archived
        return or_fewer
    now, then = (c[Track.drift].segments[WHOLE][0] for c in (counted, baseline.counts))
    return all(
        (now[where] <= then[slices[name]] if or_fewer else now[where] == then[slices[name]]).all()
        for name, where in Layout(bins).slices.items()
    )
