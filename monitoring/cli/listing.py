"""The rows that `monitoring results` lists."""

import sys
from collections.abc import Iterator
from datetime import date
from itertools import groupby
from typing import Any

from monitoring.config.settings import Config
from monitoring.metrics.declared import METRICS
from monitoring.model.counts import Track
from monitoring.pipeline.archive import Archive
from monitoring.store import evaluations, results
from monitoring.store.database import Store
from monitoring.web.cells import cell_order
from monitoring.web.scope import Scope

Row = dict[str, Any]


def listed(
    store: Store, config: Config, name: str, first: date | None, last: date | None
) -> Iterator[Row]:
    """A range or, with none, the latest period after the latest verdict on vintages."""
    if first and name in config.monitors:
        first = config.monitors[name].period.containing(first)
    with store.reading() as db:
        stored = evaluations.load(db, name, Track.drift, first, last)
        has_any = bool(evaluations.latest_period(db, name))
    if not stored:
        print(f"{name} has no results{' in that range' * has_any}.", file=sys.stderr)
        return
    archive, periods = Archive(store, name), list(stored)
    if not (first or last):
        periods, cohort = periods[-1:], Scope(store, name).latest_vintage()
        if cohort in stored and cohort not in periods:
            rows = _rows(archive, stored[cohort])
            yield from (row for row in rows if METRICS[row["metric"]].track is Track.vintages)
    for period in periods:
        yield from _rows(archive, stored[period])


def _rows(archive: Archive, stored: evaluations.Stored) -> Iterator[Row]:
    rules = archive.rules(stored.definition)
    with archive.store.reading() as db:
        found = list(results.view_rows(db, archive.monitor, stored.evaluation.period))
    for _, cells in groupby(found, lambda row: (row["segment"], row["metric"], row["feature"])):
        for row in sorted(cells, key=lambda row: cell_order(rules, row["feature"], row["cell"])):
            yield {**row, "note": (row["detail"] or {}).get("message")}
