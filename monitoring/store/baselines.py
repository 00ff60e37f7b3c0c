"""Baselines in the store. A version's bins and counts never change; its outcomes come later."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

import sqlalchemy as sa

from monitoring.model.baseline import Baseline, layouts
from monitoring.model.bins import Bins, CategoryBins, NumericBins
from monitoring.model.counts import Track
from monitoring.model.privacy import printable_labels
from monitoring.store import counts
from monitoring.store.database import matching, now
from monitoring.store.tables import baselines, reference_counts


def _stated(bins: Bins) -> dict[str, Any]:
    """Postgres cannot query JSON that holds a NUL, so such a category is a list of its pieces."""
    stated = {**asdict(bins), "labels": printable_labels(bins)}
    if isinstance(bins, CategoryBins):
        stated["groups"] = [[v.split("\0") if "\0" in v else v for v in g] for g in bins.groups]
    return stated


def _category(stated: str | list[str]) -> str:
    return stated if isinstance(stated, str) else "\0".join(stated)


def _bins(stated: dict[str, Any]) -> Bins:
    if "groups" in stated:
        return CategoryBins(tuple(tuple(map(_category, group)) for group in stated["groups"]))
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
    return Baseline(row.version, _meaning(row._mapping), bins, reference, row.matures_on)


def _meaning(row: sa.RowMapping) -> dict[str, Any]:
    """The reader's settings have their own column, as they may change. Format 0001 lacks them."""
    return {**row["meaning"], "reader": row["reader"]}


def meanings(db: sa.Connection, monitor: str) -> dict[int, dict[str, Any]]:
    return {row["version"]: _meaning(row) for row in versions(db, monitor)}


def save_reader(db: sa.Connection, monitor: str, baseline: Baseline) -> None:
    """For this version, and for the earlier ones that were read as it was."""
    known = meanings(db, monitor)
    alike = [v for v in known if known[v]["reader"] == known[baseline.version]["reader"]]
    where = matching(baselines, monitor=monitor, version=alike)
    db.execute(baselines.update().where(where).values(reader=baseline.meaning["reader"]))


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
            meaning={key: part for key, part in baseline.meaning.items() if key != "reader"},
            reader=baseline.meaning["reader"],
            bins={name: _stated(bins) for name, bins in baseline.bins.items()},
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
