"""Counts in the store: a row per layer and segment, holding each feature's counts by bin."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import Any

import sqlalchemy as sa

from monitoring.model.baseline import Baseline
from monitoring.model.counts import WHOLE, Counts, Layout, Track, Volume
from monitoring.store import tables
from monitoring.store.database import matching, replace


def to_rows(counts: Counts, track: Track, layout: Layout) -> Iterator[dict[str, Any]]:
    notes = {"errors": counts.errors, "other_values": counts.other_values}
    for segment, layers in counts.segments.items():
        for layer, values in zip(track.layers, layers.tolist(), strict=True):
            slices = layout.slices if any(values[1:]) else {}
            noted = segment == WHOLE and layer == track.layers[0] and any(notes.values())
            yield {
                "layer": layer,
                "segment": segment,
                "rows": values[0],
                "bins": {name: values[where] for name, where in slices.items()},
                "notes": notes if noted else None,
            }


def from_rows(rows: Iterable[Any], track: Track, layout: Layout) -> Counts:
    segments, notes = {}, dict[str, Any]()
    for row in sorted(rows, key=lambda row: row.segment):
        if row.segment not in segments:
            segments[row.segment] = layout.zeros(len(track.layers))
        values = [count for name in layout.slices for count in row.bins.get(name, ())]
        segments[row.segment][track.layers.index(row.layer), : 1 + len(values)] = row.rows, *values
        notes = row.notes or notes
    return Counts(segments, **notes)


def load(
    db: sa.Connection, monitor: str, baseline: Baseline, track: Track, periods: Iterable[date]
) -> dict[date, Counts]:
    where = matching(
        tables.counts,
        monitor=monitor,
        baseline=baseline.version,
        layer=list(track.layers),
        period=list(periods),
    )
    found = defaultdict(list)
    for row in db.execute(sa.select(tables.counts).where(where)):
        found[row.period].append(row)
    return {
        period: from_rows(rows, track, baseline.layouts[track]) for period, rows in found.items()
    }


def save(
    db: sa.Connection, monitor: str, baseline: Baseline, track: Track, counts: Mapping[date, Counts]
) -> None:
    rows = [
        {"period": period, **row}
        for period, one in counts.items()
        for row in to_rows(one, track, baseline.layouts[track])
    ]
    where = {"layer": list(track.layers), "period": list(counts)}
    replace(db, tables.counts, rows, monitor=monitor, baseline=baseline.version, **where)


def outcome_totals(
    db: sa.Connection, monitor: str, periods: list[date]
) -> dict[tuple[int, date], list[int]]:
    """The portfolio's events, non-events and unknown outcomes, by baseline and period."""
    layers, totals = Track.outcomes.layers, dict[tuple[int, date], list[int]]()
    where = matching(
        tables.counts, monitor=monitor, layer=list(layers), period=periods, segment=WHOLE
    )
    found = sa.select(*tables.counts.c["baseline", "period", "layer", "rows"]).where(where)
    for baseline, period, layer, rows in db.execute(found):
        totals.setdefault((baseline, period), [0, 0, 0])[layers.index(layer)] = rows
    return totals


def load_volumes(
    db: sa.Connection, monitor: str, version: int, periods: Iterable[date]
) -> dict[date, Volume]:
    where = matching(tables.volumes, monitor=monitor, baseline=version, period=list(periods))
    found = db.execute(sa.select(tables.volumes).where(where))
    return {row.period: Volume(row.rows, row.updated, row.closing_rows) for row in found}


def save_volumes(
    db: sa.Connection, monitor: str, version: int, volumes: Mapping[date, Volume]
) -> None:
    rows = [{"period": period, **volume._asdict()} for period, volume in volumes.items()]
    replace(db, tables.volumes, rows, monitor=monitor, baseline=version, period=list(volumes))
