"""Baselines in the store. A version's bins and counts never change; measures may be added."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, replace
from datetime import date
from functools import cache
from typing import Any

import sqlalchemy as sa

from monitoring.config.rules import Rules
from monitoring.metrics.declared import METRICS, needed_by
from monitoring.model.baseline import OF_REFERENCE, Baseline, fine_bins_name
from monitoring.model.bins import Bins, CategoryBins, NumericBins
from monitoring.model.counts import ByMeasure, Counts, Layout
from monitoring.model.errors import StoreError
from monitoring.model.periods import Span
from monitoring.model.privacy import printable_labels
from monitoring.store import counts
from monitoring.store.database import matching, now
from monitoring.store.segments import segment_reader
from monitoring.store.tables import baselines, reference_counts


def _stated(bins: Bins) -> dict[str, Any]:
    """Postgres cannot query JSON that holds a NUL, so such a category is a list of its pieces."""
    stated = {**asdict(bins), "labels": printable_labels(bins)}
    if isinstance(bins, CategoryBins):
        stated["groups"] = [[v.split("\0") if "\0" in v else v for v in g] for g in bins.groups]
    return stated


def _all_stated(every: dict[str, Bins]) -> dict[str, Any]:
    return {name: _stated(bins) for name, bins in every.items()}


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
    if "(score)" in bins:  # as it was named while a monitor could have only one
        bins[fine_bins_name(row.meaning["score"]["column"])] = bins.pop("(score)")
    known = row.known and {name: _bins(stated) for name, stated in row.known.items()}
    stand_ins = {
        name: Span(*map(date.fromisoformat, stated["stand_in"]))
        for name, stated in row.bins.items()
        if "stand_in" in stated
    }
    key = _key(row._mapping)
    return Baseline(row.version, key, bins, _counts(db, row), row.matures_on, known, stand_ins)


def _counts(db: sa.Connection, baseline: sa.Row[Any]) -> ByMeasure:
    where = matching(reference_counts, monitor=baseline.monitor, baseline=baseline.version)
    rows, found = db.execute(sa.select(reference_counts).where(where)).all(), {}
    measures = {measure.name: measure.layers for measure in needed_by(METRICS.values())}
    measures |= {row.layer: (row.layer,) for row in rows if row.layer.startswith(OF_REFERENCE)}
    for measure, layers in measures.items():
        if own := [row for row in rows if row.layer in layers]:
            cells = max((row.bins for row in own), key=len)
            layout = Layout(layers, {name: len(counts) for name, counts in cells.items()})
            found[measure] = counts.from_rows(own, layout, segment_reader(db, baseline.monitor))
    return found


def loader(db: sa.Connection, monitor: str) -> Callable[[int], Baseline]:
    """Gives a version that results refer to, and reads each one once."""

    @cache
    def stored(version: int) -> Baseline:
        if baseline := load(db, monitor, version):
            return baseline
        raise StoreError(f"Baseline {version} of {monitor} is not in the store.")

    return stored


def _key(row: sa.RowMapping) -> dict[str, Any]:
    """The reader's settings have their own column, as they may change. Format 0001 lacks them."""
    return {**row["meaning"], "reader": row["reader"]}


def keys(db: sa.Connection, monitor: str) -> dict[int, dict[str, Any]]:
    return {row["version"]: _key(row) for row in versions(db, monitor)}


def save_reader(db: sa.Connection, monitor: str, baseline: Baseline) -> None:
    """For this version, and for the earlier ones that were read as it was."""
    known = keys(db, monitor)
    alike = [v for v in known if known[v]["reader"] == known[baseline.version]["reader"]]
    where = matching(baselines, monitor=monitor, version=alike)
    db.execute(baselines.update().where(where).values(reader=baseline.key["reader"]))


def versions(db: sa.Connection, monitor: str) -> Sequence[sa.RowMapping]:
    columns = (column for column in baselines.c if column.name not in ("bins", "known"))
    listed = sa.select(*columns).where(baselines.c.monitor == monitor).order_by(baselines.c.version)
    return db.execute(listed).mappings().all()


def add(db: sa.Connection, monitor: str, baseline: Baseline, who: str, why: str) -> Baseline:
    """Store it as the next version."""
    baseline = replace(baseline, version=max(keys(db, monitor), default=0) + 1)
    insert(db, monitor, baseline, who, why)
    return baseline


def insert(db: sa.Connection, monitor: str, baseline: Baseline, who: str, why: str) -> None:
    bins = _all_stated(baseline.bins)
    for name, span in baseline.stand_ins.items():
        bins[name]["stand_in"] = [*map(str, span)]
    db.execute(
        baselines.insert().values(
            monitor=monitor,
            version=baseline.version,
            meaning={name: part for name, part in baseline.key.items() if name != "reader"},
            reader=baseline.key["reader"],
            bins=bins,
            known=baseline.known and _all_stated(baseline.known),
            matures_on=baseline.matures_on,
            created_at=now(),
            created_by=who,
            reason=why,
        )
    )
    add_counts(db, monitor, baseline.version, baseline.counts.values())


def check_names(db: sa.Connection, rules: Rules, version: int) -> None:
    """Counts that were taken before a rename must not be stored after it."""
    if gone := rules.features.keys() - keys(db, rules.name)[version]["features"].keys():
        raise StoreError(f"Another run has renamed {min(gone)} since this one began. Run it again.")


def add_known(
    db: sa.Connection, monitor: str, version: int, known: dict[str, Bins]
) -> dict[str, Bins] | None:
    """Returns those that are stored, which are another run's if it got there first."""
    where = matching(baselines, monitor=monitor, version=version) & baselines.c.known.is_(None)
    db.execute(baselines.update().where(where).values(known=_all_stated(known)))
    return loader(db, monitor)(version).known


def add_counts(db: sa.Connection, monitor: str, version: int, added: Iterable[Counts]) -> None:
    key = {"monitor": monitor, "baseline": version}
    if rows := [row | key for one in added for row in counts.to_rows(one)]:
        db.execute(reference_counts.insert(), rows)
