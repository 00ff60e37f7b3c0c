"""Freeze a baseline when there is none, or when the config changes what one means."""

import hashlib
import logging
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

import numpy as np
import sqlalchemy as sa

from monitoring.config.connections import database_url
from monitoring.config.settings import Monitor
from monitoring.metrics.calibration import pd_error
from monitoring.model.baseline import Baseline
from monitoring.model.counts import EVENTS, NON_EVENTS, WHOLE, Counts, Track
from monitoring.model.errors import ConfigError, InputError
from monitoring.model.periods import today
from monitoring.pipeline.fitting import fit
from monitoring.pipeline.job import Job
from monitoring.pipeline.rereading import carried_over, reader
from monitoring.sources.warehouse import counting, volumes
from monitoring.sources.warehouse.relation import Relation
from monitoring.sources.warehouse.targets import Outcome
from monitoring.stats.divergence import MIN_VALUES
from monitoring.store import baselines

log = logging.getLogger(__name__)

# A reference that has shrunk below this share of its rows is no longer the one that was frozen.
KEPT_SHARE = 0.9

_POPULATION = ("source", "reader", "reference", "timezone", "kind")
_BINNING = {"type", "binning", "bins", "edges", "closed", "special"}


def meaning(monitor: Monitor) -> dict[str, Any]:
    """What bins and counts depend on. A new host, password, threshold or recipient is not that."""
    source, query = monitor.source, " ".join((monitor.source.query or "").split())
    stated = monitor.model_dump(
        mode="json",
        by_alias=True,
        exclude_none=True,
        include={
            **dict.fromkeys(("period", "timezone", "kind", "segments"), True),
            "source": {
                "table",
                "file",
                "time",
                "timezone",
                "airflow_connection",
                "decimal",
                "sheet",
            },
            "reference": {"first", "last", "table", "file", "where"},
            "target": {"column", "event", "event_date", "horizon", "matures_after"},
            "score": {"column", "type", "order", "grades"},
            "features": {"__all__": _BINNING},
        },
    )
    if source.url:
        database = database_url(source.url.get_secret_value(), Path(), "source.url").database
        stated["source"]["database"] = Path(database or "").name
    if query:  # it may hold a secret from the environment
        stated["source"]["query"] = hashlib.sha256(query.encode()).hexdigest()[:16]
    for name, feature in monitor.features.items():
        if feature.points and feature.type == "categorical":
            stated["features"][name]["special"] += sorted(feature.points.values)
    return stated | {"reader": reader(monitor)}


def ensure_baseline(job: Job, as_of: date) -> Baseline:
    """The baseline for today's config, with its outcomes counted if they have matured."""
    name = job.monitor.name
    with job.store.reading() as db:
        baseline = baselines.load(db, name)
    if baseline and (carried := carried_over(job.warehouse, baseline)).meaning != baseline.meaning:
        with job.store.writing(name) as db:
            baselines.save_reader(db, name, baseline := carried)
    if baseline is None or baseline.meaning != meaning(job.monitor):
        fitted = fit_baseline(Relation(job.warehouse, reference=True), as_of, baseline)
        why = _changes(baseline.meaning, fitted.meaning) if baseline else "First run."
        with job.store.writing(name) as db:
            baseline = baselines.load(db, name)  # another run may have got there first
            if baseline is None or baseline.meaning != fitted.meaning:
                baseline = baselines.add(db, name, fitted, "monitoring", why)
                log.info("%s: froze baseline %s. %s", name, baseline.version, why)
    if Track.outcomes not in baseline.counts and baseline.is_mature(as_of):
        baseline = _with_outcomes(job, baseline)
    return baseline


def new_baseline(job: Job, as_of: date, who: str, why: str) -> Baseline:
    """Fit everything afresh, on the reference as it is now."""
    with job.store.reading() as db:
        _check_period(job.monitor, baselines.load(db, job.monitor.name))
    fitted = fit_baseline(Relation(job.warehouse, reference=True), as_of)
    with job.store.writing(job.monitor.name) as db:
        return baselines.add(db, job.monitor.name, fitted, who, why)


def _changes(old: dict[str, Any], new: dict[str, Any]) -> str:
    changed = sorted(key for key in {*old, *new} if old.get(key) != new.get(key))
    return f"The config changed: {', '.join(changed)}."


def _check_period(monitor: Monitor, previous: Baseline | None) -> None:
    if previous and previous.meaning["period"] != monitor.period:
        raise ConfigError(
            f"Its history is by {previous.meaning['period']}, which results by {monitor.period} "
            "would overwrite. Give the monitor a new name to change its period."
        )


def reference_rows(relation: Relation) -> tuple[counting.Spans, int]:
    monitor, spans = relation.monitor, None
    if span := monitor.reference.span:
        if span.end > today(monitor.timezone):
            raise InputError(f"The reference ({span}) is not over yet, so it cannot be frozen.")
        ((span, volume),) = volumes.measure(relation, [span])
        spans, rows = [span], volume.rows
    else:
        rows = relation.warehouse.rows(relation.select(sa.func.count()))[0][0]
    if rows < MIN_VALUES:
        raise InputError(
            f"The reference ({monitor.reference}) is {'too small' if rows else 'empty'}: it "
            f"matches {rows or 'no'} rows of {relation.name}, and needs at least {MIN_VALUES}."
        )
    return spans, rows


def fit_baseline(relation: Relation, as_of: date, previous: Baseline | None = None) -> Baseline:
    """A baseline not yet stored. Features that `previous` binned the same way keep their bins."""
    monitor, stated = relation.monitor, meaning(relation.monitor)
    _check_period(monitor, previous)
    if previous and (narrowed := _narrowed(previous, stated)):
        return narrowed
    for name in (*monitor.features, *monitor.segments):
        relation.column(name)
    spans, rows = reference_rows(relation)
    same_rows = previous and all(previous.meaning[key] == stated[key] for key in _POPULATION)
    if previous and same_rows and rows < KEPT_SHARE * (had := previous.counts[Track.drift].rows):
        raise InputError(
            f"The config changed, so the reference must be counted again, but it now has {rows:,} "
            f"of its {had:,} rows. Restore them, or accept that with `monitoring baseline new`."
        )
    target, window = monitor.target, monitor.reference.span
    if target:
        Outcome(relation, target, spans).held(spans)
    matures_on = (target.matures_on(window.end) if window else date.min) if target else None
    baseline = Baseline(0, stated, {}, {}, matures_on)
    if not baseline.is_mature(as_of) and any(f.supervised for f in monitor.features.values()):
        raise InputError(f"Supervised bins need the reference's outcomes, due on {matures_on}.")

    kept = {
        name: previous.bins[name]
        for name, feature in monitor.features.items()
        if previous
        and same_rows
        and previous.meaning["features"].get(name) == stated["features"][name]
        and (not feature.supervised or previous.meaning.get("target") == stated.get("target"))
    }
    baseline = replace(baseline, bins=fit(relation, spans, rows, kept))
    counts = _count(relation, baseline, spans, outcomes=baseline.is_mature(as_of))
    relation.warehouse.release()
    return replace(baseline, counts=counts)


def _narrowed(previous: Baseline, stated: dict[str, Any]) -> Baseline | None:
    """Where features were only removed, the rest keep their counts, whatever the source holds."""
    before = previous.meaning["features"]
    left = {name: before.get(name) for name in stated["features"]}
    if previous.meaning | {"features": left} != stated:
        return None
    bins = {name: b for name, b in previous.bins.items() if name in left or name not in before}
    counts = {}
    for track, old in previous.counts.items():
        slices = (where for name, where in previous.layouts[track].slices.items() if name in bins)
        columns = np.r_[0, *slices]
        counts[track] = Counts({name: a[:, columns] for name, a in old.segments.items()})
    return Baseline(0, stated, bins, counts, previous.matures_on)


def _count(
    relation: Relation, baseline: Baseline, spans: counting.Spans, *, outcomes: bool
) -> dict[Track, Counts]:
    known = baseline.counts[Track.drift].segments if baseline.counts else ()
    (counts,) = counting.count(
        relation, baseline.bins, spans, outcomes=outcomes, known_segments=known
    )
    monitor = relation.monitor
    problems = [error for one in counts.values() for error in one.errors.values()]
    if outcomes and monitor.target and not problems:
        whole, target = counts[Track.outcomes].segments[WHOLE], monitor.target
        if not whole[EVENTS, 0] or not whole[NON_EVENTS, 0]:
            problems.append(
                f"the target {target.name} has {whole[EVENTS, 0]:,} events ({target.event!r}) and "
                f"{whole[NON_EVENTS, 0]:,} non-events. Check `event` and `matures_after`."
            )
        elif monitor.score and (error := pd_error(baseline, monitor.score, whole)):
            problems.append(error)
    if problems:
        raise InputError(f"In the reference, {' '.join(dict.fromkeys(problems))}")
    return counts


def _with_outcomes(job: Job, baseline: Baseline) -> Baseline:
    relation, name = Relation(job.warehouse, reference=True), job.monitor.name
    try:
        counts = _count(relation, baseline, reference_rows(relation)[0], outcomes=True)
    except InputError as error:
        # Drift is still monitored. Mature cohorts report the failure, and are tried again.
        log.warning("%s: %s", name, error)
        return baseline
    with job.store.writing(name) as db:
        current = baselines.load(db, name, baseline.version) or baseline
        if Track.outcomes not in current.counts:
            current = replace(current, counts={**counts, Track.drift: current.counts[Track.drift]})
            baselines.add_counts(db, name, current, Track.outcomes)
    return current
