"""Fit a baseline, keeping all that the config has not changed. Nothing here writes to the store."""

import logging
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date

import sqlalchemy as sa

from monitoring.config.settings import Monitor
from monitoring.measures.feature_bins import BINS, LEADING_MEASURE
from monitoring.measures.measure import CountingOrder
from monitoring.metrics.declared import counting_order
from monitoring.model.baseline import Baseline
from monitoring.model.bins import Bins
from monitoring.model.counts import ByMeasure, Track
from monitoring.model.errors import ConfigError, InputError, WarehouseError
from monitoring.model.periods import Span, today
from monitoring.pipeline import reference_counts, stand_ins, unchanged
from monitoring.pipeline.baseline_key import baseline_key
from monitoring.pipeline.fitting import fit, known_segments
from monitoring.pipeline.job import Job
from monitoring.pipeline.reference_counts import Rows
from monitoring.pipeline.stand_ins import binned_columns, is_of_score
from monitoring.sources.warehouse import counting, volumes
from monitoring.sources.warehouse.relation import Relation
from monitoring.sources.warehouse.targets import Outcome
from monitoring.stats.divergence import MIN_VALUES

log = logging.getLogger(__name__)

# A reference that has shrunk below this share of its rows is no longer the one that was frozen.
KEPT_SHARE = 0.9


def for_config(job: Job, stored: Baseline | None, as_of: date) -> Baseline:
    """The stored baseline if it fits the config; else a new one, of version 0 until stored."""
    relation = Relation(job.warehouse, reference=True)
    if not stored or stored.key != baseline_key(job.monitor):
        return fit_baseline(relation, as_of, stored)
    try:
        overdue = stand_ins.overdue(job.production, stored, as_of)
        if overdue or unchanged.awaits_outcomes(job.monitor, stored, as_of):
            fitted = _extended(relation, as_of, stored, overdue)
            is_same = all(own == stored.counts.get(name) for name, own in fitted.counts.items())
            return stored if is_same and not overdue else fitted
    except InputError as error:  # the stored one still serves, and the next run tries again
        log.warning("%s: %s", job.monitor.name, error)
    return stored


def due_measures(job: Job, baseline: Baseline, as_of: date) -> ByMeasure:
    """The reference's counts that the baseline lacks, such as outcomes that have just matured."""
    if not (order := _lacking(job.monitor, baseline, as_of)):
        return {}
    reference = reference_rows(Relation(job.warehouse, reference=True))
    return reference_counts.count(job.production, reference, baseline, order, as_of)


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


def reference_rows(relation: Relation) -> Rows:
    monitor = relation.monitor
    if span := monitor.reference.span:
        if span.end > today(monitor.timezone):
            raise InputError(f"The reference ({span}) is not over yet, so it cannot be frozen.")
        found = Rows.within(relation, span)
    else:
        ((rows,),) = relation.warehouse.rows(relation.select(sa.func.count()))
        found = Rows(relation, None, rows)
    if (rows := found.number) < MIN_VALUES:
        raise InputError(
            f"The reference ({monitor.reference}) is {'too small' if rows else 'empty'}: it "
            f"matches {rows or 'no'} rows of {relation.name}, and needs at least {MIN_VALUES}."
        )
    return found


def fit_baseline(
    relation: Relation, as_of: date, previous: Baseline | None = None, afresh: bool = False
) -> Baseline:
    """A baseline not yet stored. Unless `afresh`, it keeps what it can of the previous one."""
    monitor, stated = relation.monitor, baseline_key(relation.monitor)
    check_period(monitor, previous)
    same_rows = previous if previous and not afresh and unchanged.rows(previous, stated) else None
    if same_rows and unchanged.counting(same_rows, stated):
        return _extended(relation, as_of, same_rows, {})
    late = late_columns(monitor, previous)
    for name in (*monitor.features, *monitor.segments):
        if name not in late:
            relation.column(name)
    reference = reference_rows(relation)
    if same_rows and reference.number < KEPT_SHARE * (had := same_rows.counts[BINS.name].rows):
        raise InputError(
            "The segments or the target changed, so the reference must be counted again, but it "
            f"now has {reference.number:,} of its {had:,} rows. Restore them, or accept that with "
            "`monitoring baseline new`."
        )
    target, window = monitor.target, monitor.reference.span
    if target:
        Outcome(relation, target, reference.spans).held(reference.spans)
    matures_on = (target.matures_on(window.end) if window else date.min) if target else None
    kept = unchanged.feature_bins(same_rows, stated) if same_rows else {}
    blank = Baseline(0, stated, kept, {}, matures_on, {})
    baseline = _fitted(relation, reference, blank, binned_columns(monitor), late, as_of)
    order = _lacking(monitor, baseline, as_of)
    counts = reference_counts.count(Relation(relation.warehouse), reference, baseline, order, as_of)
    relation.warehouse.release()
    known = (baseline.known or {}) | known_segments(monitor, counts[BINS.name])
    return replace(baseline, counts=counts, known=known)


def _extended(
    relation: Relation, as_of: date, previous: Baseline, overdue: dict[str, Span]
) -> Baseline:
    """Only what is new is fitted and counted. The rest stays, whatever the source now holds."""
    monitor, reference = relation.monitor, intact(relation, previous)
    kept = unchanged.part(monitor, previous, overdue)
    kept = replace(kept, stand_ins=kept.stand_ins | overdue)
    new = [name for name in binned_columns(monitor) if name not in kept.bins]
    baseline = _fitted(relation, reference, kept, new, late_columns(monitor, previous), as_of)
    tracks = (track for track, leading in LEADING_MEASURE.items() if leading in previous.counts)
    order = counting_order(monitor, baseline.bins, *tracks)
    counts = reference_counts.count(Relation(relation.warehouse), reference, baseline, order, as_of)
    relation.warehouse.release()
    return replace(baseline, counts=counts)


def intact(relation: Relation, frozen: Baseline) -> Rows | None:
    """The reference, unless its rows have been purged, or its own table or file archived."""
    try:
        found = reference_rows(relation) if _is_there(relation) else None
    except InputError:
        return None
    return found if found and found.number >= KEPT_SHARE * frozen.counts[BINS.name].rows else None


def _is_there(relation: Relation) -> bool:
    """Only its columns are asked for, so that a query that times out is not taken for a purge."""
    try:
        return not relation.monitor.reference.table or bool(relation.kinds)
    except WarehouseError:
        return False


def late_columns(monitor: Monitor, previous: Baseline | None) -> set[str]:
    """Those that may have come after the reference. In any other, its nulls are a finding."""
    return {
        name
        for name in monitor.features
        if is_of_score(monitor, name)
        or (previous and (name not in previous.bins or name in previous.stand_ins))
    }


def _fitted(
    relation: Relation,
    reference: Rows | None,
    baseline: Baseline,
    names: Collection[str],
    late: set[str],
    as_of: date,
) -> Baseline:
    """With these bins and their known values too, each from the reference or from a stand-in."""
    monitor, source = relation.monitor, Relation(relation.warehouse)
    columns = binned_columns(monitor)
    unplaced = {name: columns[name] for name in names if name not in baseline.stand_ins}
    lacking = set(unplaced.values())
    if reference:
        lacking = stand_ins.empty_in(relation, reference.spans, lacking & late)
    found = stand_ins.find(source, sorted(lacking), as_of)
    spans = baseline.stand_ins | {n: found[c] for n, c in unplaced.items() if c in found}

    alike = defaultdict(list)
    for name in names:
        alike[spans.get(name)].append(name)
    bins, known = dict(baseline.bins), dict[str, Bins]()
    for span, some in alike.items():
        rows = Rows.within(source, span) if span else reference or _latest(source, some, as_of)
        supervised = any(monitor.features[columns[name]].supervised for name in some)
        if supervised and not (span or baseline.is_mature(as_of)):
            raise InputError(
                f"Supervised bins need the reference's outcomes, due on {baseline.matures_on}."
            )
        own_bins, own_known = fit(*rows, baseline.bins, some)
        bins, known = bins | own_bins, known | own_known
    return replace(
        baseline,
        bins={name: bins[name] for name in columns},
        known=None if baseline.known is None else baseline.known | known,
        stand_ins=spans,
    )


def _latest(source: Relation, names: Iterable[str], as_of: date) -> Rows:
    """A score with no values yet waits for its stand-in, with the bins that nulls give."""
    monitor, columns = source.monitor, binned_columns(source.monitor)
    for name in names:
        if not is_of_score(monitor, columns[name]):
            period = "mature" if monitor.features[name].supervised else "ended"
            raise InputError(
                f"{name} has nothing to be compared with: the reference has lost its rows, and "
                f"no {period} {monitor.period} after it has {MIN_VALUES} values of {name}."
            )
    return Rows.within(source, monitor.period.span(monitor.period.latest_ended(as_of)))


def fit_known(
    job: Job, baseline: Baseline, older: Span | None, latest: Sequence[Span]
) -> dict[str, Bins] | None:
    """The known values of a baseline that was frozen without them. None if no rows can tell.

    If most of the reference has gone, the first span that has rows takes its place. The `latest`
    give no long code's values, since the periods that show what is usual would know them all.
    """

    def fitted(relation: Relation, spans: counting.Spans, rows: int) -> dict[str, Bins]:
        known = fit(relation, spans, rows, baseline.bins, job.monitor.features)[1]
        return known | known_segments(job.monitor, baseline.counts[BINS.name])

    with suppress(InputError, WarehouseError):  # its own table or file may have been archived
        relation = Relation(job.warehouse, reference=True)
        _, spans, rows = reference_rows(relation)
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
