"""Counts in the store: a row per layer and segment, holding each subject's cells.

Each measure has layers of its own, so one is added, counted again or dropped without the others.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from datetime import date
from typing import Any

import sqlalchemy as sa

from monitoring.measures.feature_bins import BINS_BY_OUTCOME
from monitoring.model.arrays import Array
from monitoring.model.counts import ByMeasure, Counts, Layout, Volume
from monitoring.model.segments import WHOLE, Segment
from monitoring.store import tables
from monitoring.store.database import matching, now, replace
from monitoring.store.segments import segment_reader

_NOTES = "errors", "segment_errors", "other_values"


def to_rows(counts: Counts) -> Iterator[dict[str, Any]]:
    """Cells that are all zero are left out, except in the first row, which also has the notes."""
    layout, notes = counts.layout, {name: getattr(counts, name) for name in _NOTES}
    for segment, layers in counts.segments.items():
        for layer, values in zip(layout.layers, layers.tolist(), strict=True):
            is_first = not segment and layer == layout.layers[0]
            slices = layout.slices if is_first or any(values[1:]) else {}
            yield {
                "layer": layer,
                "segment": str(segment),
                "rows": values[0],
                "bins": {name: values[where] for name, where in slices.items()},
                "notes": notes if is_first and any(notes.values()) else None,
            }


def from_rows(rows: Iterable[Any], layout: Layout, segment: Callable[[str], Segment]) -> Counts:
    found, notes = defaultdict[Segment, Array](layout.zeros), dict[str, Any]()
    for row in rows:
        values = [row.rows, *(count for name in layout.sizes for count in row.bins.get(name, ()))]
        found[segment(row.segment)][layout.layers.index(row.layer), : len(values)] = values
        notes = row.notes or notes
    return Counts(layout, {one: found[one] for one in sorted(found)}, **notes)


def load(
    db: sa.Connection,
    monitor: str,
    version: int,
    layouts: Mapping[str, Layout],
    periods: Iterable[date],
) -> dict[date, ByMeasure]:
    """Those of these measures that each period has."""
    measures = {layer: name for name, layout in layouts.items() for layer in layout.layers}
    where = {"baseline": version, "layer": list(measures), "period": list(periods)}
    rows, segment = defaultdict(list), segment_reader(db, monitor)
    for row in db.execute(
        sa.select(tables.counts).where(matching(tables.counts, monitor=monitor, **where))
    ):
        rows[row.period, measures[row.layer]].append(row)
    found = defaultdict[date, ByMeasure](dict)
    for (period, measure), own in rows.items():
        found[period][measure] = from_rows(own, layouts[measure], segment)
    return dict(found)


def save(db: sa.Connection, monitor: str, version: int, counted: Mapping[date, ByMeasure]) -> None:
    """Any counts that these replace are kept, with the moment of that."""
    layouts = {name: one.layout for own in counted.values() for name, one in own.items()}
    stored = load(db, monitor, version, layouts, counted) if layouts else {}
    for measure, layout in layouts.items():
        # A run that raced this one may have stored the same counts already.
        changed = {
            period: own[measure]
            for period, own in counted.items()
            if measure in own and own[measure] != stored.get(period, {}).get(measure)
        }
        rows = [{"period": p, **row} for p, one in changed.items() for row in to_rows(one)]
        where = {"baseline": version, "layer": list(layout.layers), "period": list(changed)}
        if changed.keys() & stored.keys():
            _keep(db, matching(tables.counts, monitor=monitor, **where))
        replace(db, tables.counts, rows, monitor=monitor, **where)


def copy(
    db: sa.Connection,
    monitor: str,
    old: int,
    new: int,
    layout: Layout,
    subjects: Collection[str],
    periods: Iterable[date],
) -> None:
    """One measure's counts, from one baseline to another. Only `subjects` keep their cells."""
    for period in periods:
        where = {"monitor": monitor, "layer": list(layout.layers), "period": period}
        found = sa.select(tables.counts).where(matching(tables.counts, baseline=old, **where))
        rows = [dict(row) for row in db.execute(found).mappings()]
        for row in rows:
            kept = {name: cells for name, cells in row["bins"].items() if name in subjects}
            row["bins"] = {name: kept.get(name, [0] * size) for name, size in layout.sizes.items()}
        replace(db, tables.counts, rows, baseline=new, **where)


def _keep(db: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    old = sa.select(tables.counts, sa.literal(now(), tables.Moment)).where(which)
    columns = [*tables.counts.c.keys(), "replaced_at"]
    db.execute(tables.replaced_counts.insert().from_select(columns, old))


def outcome_totals(
    db: sa.Connection, monitor: str, periods: list[date]
) -> dict[tuple[int, date], list[int]]:
    """The portfolio's events, non-events and unknown outcomes, by baseline and period."""
    layers, totals = BINS_BY_OUTCOME.layers, dict[tuple[int, date], list[int]]()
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
