"""Fit and count a baseline on the reference. Nothing here writes to the store."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

import sqlalchemy as sa

from monitoring.config.settings import Monitor
from monitoring.measures.feature_bins import BINS, BINS_BY_OUTCOME
from monitoring.measures.measure import CountingOrder
from monitoring.measures.score_bins import SCORE_BINS, fine_bins, pd_error, ranked
from monitoring.metrics.declared import counting_order
from monitoring.model.baseline import POPULATION, Baseline
from monitoring.model.bins import Bins
from monitoring.model.counts import ByMeasure, Track
from monitoring.model.errors import ConfigError, InputError, WarehouseError
from monitoring.model.periods import Span, today
from monitoring.pipeline.baseline_key import baseline_key
from monitoring.pipeline.fitting import fit, known_segments
from monitoring.pipeline.job import Job
from monitoring.sources.warehouse import counting, volumes
from monitoring.sources.warehouse.relation import Relation
from monitoring.sources.warehouse.targets import Outcome
from monitoring.stats.divergence import MIN_VALUES

# A reference that has shrunk below this share of its rows is no longer the one that was frozen.
KEPT_SHARE = 0.9


def for_config(job: Job, stored: Baseline | None, as_of: date) -> Baseline:
    """The stored baseline if it fits the config; else a new one, of version 0 until stored."""
    if stored and stored.key == baseline_key(job.monitor):
        return stored
    return fit_baseline(Relation(job.warehouse, reference=True), as_of, stored)


def due_measures(job: Job, baseline: Baseline, as_of: date) -> ByMeasure:
    """The reference's counts that the baseline lacks, such as outcomes that have just matured."""
    if not (order := _lacking(job.monitor, baseline, as_of)):
        return {}
    relation = Relation(job.warehouse, reference=True)
    return _count(relation, baseline, order, reference_rows(relation)[0])


def _lacking(monitor: Monitor, baseline: Baseline, as_of: date) -> CountingOrder:
    tracks = Track if baseline.is_mature(as_of) else [Track.drift]
    order = counting_order(monitor, baseline.bins, *tracks)
    return {one: cells for one, cells in order.items() if one.name not in baseline.counts}


def check_period(monitor: Monitor, previous: Baseline | None) -> None:
    if previous and previous.key["period"] != monitor.period:
        raise ConfigError(
            f"Its history is by {previous.key['period']}, which results by {monitor.period} "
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
    monitor, stated = relation.monitor, baseline_key(relation.monitor)
    check_period(monitor, previous)
    if previous and (narrowed := _narrowed(previous, stated)):
        return narrowed
    for name in (*monitor.features, *monitor.segments):
        relation.column(name)
    spans, rows = reference_rows(relation)
    same_rows = previous and all(previous.key[part] == stated[part] for part in POPULATION)
    if previous and same_rows and rows < KEPT_SHARE * (had := previous.counts[BINS.name].rows):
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
        and previous.key["features"].get(name) == stated["features"][name]
        and (not feature.supervised or previous.key.get("target") == stated.get("target"))
    }
    bins, known = fit(relation, spans, rows, kept)
    baseline = replace(baseline, bins=bins)
    counts = _count(relation, baseline, _lacking(monitor, baseline, as_of), spans)
    relation.warehouse.release()
    known |= known_segments(monitor, counts[BINS.name])
    return replace(baseline, counts=counts, known=known)


def fit_known(
    job: Job, baseline: Baseline, older: Span | None, latest: Sequence[Span]
) -> dict[str, Bins] | None:
    """The known values of a baseline that was frozen without them. None if no rows can tell.

    If most of the reference has gone, the first span that has rows takes its place. The `latest`
    give no long code's values, since the periods that show what is usual would know them all.
    """

    def fitted(relation: Relation, spans: counting.Spans, rows: int) -> dict[str, Bins]:
        known = fit(relation, spans, rows, baseline.bins)[1]
        return known | known_segments(job.monitor, baseline.counts[BINS.name])

    with suppress(InputError, WarehouseError):  # its own table or file may have been archived
        relation = Relation(job.warehouse, reference=True)
        spans, rows = reference_rows(relation)
        if rows >= baseline.counts[BINS.name].rows / 2:
            return fitted(relation, spans, rows)
    for one in filter(None, [older, *latest]):
        with suppress(InputError):  # the run itself reports a column that has gone
            ((span, volume),) = volumes.measure(job.production, [one])
            if volume.rows >= MIN_VALUES:
                known, features = fitted(job.production, [span], volume.rows), job.monitor.features
                codes = [name for name in features if features[name].type == "categorical"]
                return {n: own for n, own in known.items() if one == older or n not in codes}
    return None


def _narrowed(previous: Baseline, stated: dict[str, Any]) -> Baseline | None:
    """Where features were only removed, the rest keep their counts, whatever the source holds."""
    before = previous.key["features"]
    left = {name: before.get(name) for name in stated["features"]}
    if previous.key | {"features": left} != stated:
        return None
    removed = before.keys() - left.keys()
    bins = {name: own for name, own in previous.bins.items() if name not in removed}
    counts = {measure: old.without(removed) for measure, old in previous.counts.items()}
    known = previous.known and {n: own for n, own in previous.known.items() if n not in removed}
    return Baseline(0, stated, bins, counts, previous.matures_on, known)


def _count(
    relation: Relation, baseline: Baseline, order: CountingOrder, spans: counting.Spans
) -> ByMeasure:
    known = baseline.counts[BINS.name].segments if baseline.counts else ()
    (counted,) = counting.count(relation, order, spans, known_segments=known)
    problems = [e for one in counted.values() for e in (one.segment_errors | one.errors).values()]
    problem = " ".join(dict.fromkeys(problems)) or _unusable(relation.monitor, baseline, counted)
    if problem:
        raise InputError(f"In the reference, {problem}")
    return counted


def _unusable(monitor: Monitor, baseline: Baseline, counted: ByMeasure) -> str | None:
    """Why the reference's outcomes or scores cannot be judged against, if so."""
    if (target := monitor.target) and (outcomes := counted.get(BINS_BY_OUTCOME.name)):
        events, non_events, _ = outcomes.totals
        if not (events and non_events):
            return (
                f"the target {target.name} has {events:,} events ({target.event!r}) and "
                f"{non_events:,} non-events. Check `event` and `matures_after`."
            )
    for score in monitor.scores if SCORE_BINS.name in counted else ():
        counts = counted[SCORE_BINS.name].of(score.column)
        if problem := pd_error(ranked(counts, fine_bins(baseline.bins, score), score), score):
            return problem
    return None
