"""Baselines in the store. A version is written once; only its outcomes are added later."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

import sqlalchemy as sa

from monitoring.baseline import Baseline, layouts
from monitoring.bins.kinds import Bins, CategoryBins, NumericBins
from monitoring.counts import Track
from monitoring.store import counts
from monitoring.store.database import matching, now
from monitoring.store.tables import baselines, reference_counts


def _bins(stated: dict[str, Any]) -> Bins:
    if "groups" in stated:
        return CategoryBins(tuple(map(tuple, stated["groups"])))
    edges, special = tuple(stated["edges"]), tuple(stated["special"])
    # A baseline that was counted without a tolerance goes on without one.
    return NumericBins(edges, stated["closed"], special, stated.get("tolerance", 0.0))


def load(db: sa.Connection, monitor: str, version: int | None = None) -> Baseline | None:
    """That version, or the latest."""
    where = matching(baselines, monitor=monitor, **({"version": version} if version else {}))
    newest = sa.select(baselines).where(where).order_by(baselines.c.version.desc()).limit(1)
    if (row := db.execute(newest).first()) is None:
        return None
    bins = {name: _bins(stated) for name, stated in row.bins.items()}
    where = matching(reference_counts, monitor=monitor, baseline=row.version)
    rows = db.execute(sa.select(reference_counts).where(where)).all()
    reference = {
        track: counts.from_rows(own, track, layout)
        for track, layout in layouts(bins).items()
        if (own := [one for one in rows if one.layer in track.layers])
    }
    return Baseline(row.version, row.meaning, bins, reference, row.matures_on)


def versions(db: sa.Connection, monitor: str) -> Sequence[sa.RowMapping]:
    columns = (column for column in baselines.c if column.name != "bins")
    listed = sa.select(*columns).where(baselines.c.monitor == monitor).order_by(baselines.c.version)
    return db.execute(listed).mappings().all()


def add(db: sa.Connection, monitor: str, baseline: Baseline, who: str, why: str) -> Baseline:
    """Store it as the next version."""
    baseline = replace(baseline, version=len(versions(db, monitor)) + 1)
    db.execute(
        baselines.insert().values(
            monitor=monitor,
            version=baseline.version,
            meaning=baseline.meaning,
            bins={name: {**asdict(b), "labels": b.labels} for name, b in baseline.bins.items()},
            matures_on=baseline.matures_on,
            created_at=now(),
            created_by=who,
            reason=why,
        )
    )
    for track in baseline.counts:
        add_counts(db, monitor, baseline, track)
    return baseline


def add_counts(db: sa.Connection, monitor: str, baseline: Baseline, track: Track) -> None:
    rows = counts.to_rows(baseline.counts[track], track, baseline.layouts[track])
    key = {"monitor": monitor, "baseline": baseline.version}
    db.execute(reference_counts.insert(), [row | key for row in rows])
