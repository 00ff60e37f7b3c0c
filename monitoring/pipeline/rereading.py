"""Whether a baseline still stands once a file is read with other settings."""

from dataclasses import replace
from typing import Any

import numpy as np

from monitoring.config.settings import Monitor
from monitoring.measures.feature_bins import BINS
from monitoring.model.baseline import Baseline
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
    then, now = baseline.key["reader"], reader(warehouse.monitor)
    # Release 0.1.0 recorded no settings, and read per cents in these workbooks as fractions.
    rescaled = then is None and (warehouse.monitor.source.file or "").endswith((".xls", ".ods"))
    if rescaled or (then or {}) != now:
        # Rows may have been purged since. But another date format can also move them elsewhere.
        same_dates = then is None or then.get("date_format") == now.get("date_format")
        if not _reads_alike(Relation(warehouse, reference=True), baseline, or_fewer=same_dates):
            return baseline
    return baseline if then == now else replace(baseline, key=baseline.key | {"reader": now})


def _reads_alike(past: Relation, baseline: Baseline, or_fewer: bool) -> bool:
    order, then = {BINS: BINS.cells(past.monitor, baseline.bins)}, baseline.counts[BINS.name]
    try:
        span = past.monitor.reference.span
        spans = [volumes.measure(past, [span])[0][0]] if span else None
        (counted,) = counting.count(past, order, spans, by_segment=False)
    except InputError:  # the reference's own file may have been archived
        return or_fewer
    fits = np.less_equal if or_fewer else np.equal
    return all(fits(counted[BINS.name].of(name), then.of(name)).all() for name in order[BINS])
