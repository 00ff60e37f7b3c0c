"""Check a monitor's source, going on past each problem; then make a run that stores nothing."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

import sqlalchemy as sa

from monitoring.cli.onboarding.rare_labels import rare_labels
from monitoring.cli.onboarding.report import Report
from monitoring.cli.onboarding.survey import rows_by_day, stray_text
from monitoring.config.settings import Monitor
from monitoring.measures.feature_bins import BINS, BINS_BY_OUTCOME
from monitoring.model.baseline import Baseline
from monitoring.model.bins import CategoryBins
from monitoring.model.periods import DAY, Span
from monitoring.model.privacy import MIN_ROWS
from monitoring.pipeline import planning, reference, steps, unchanged
from monitoring.pipeline.baseline_key import baseline_key
from monitoring.pipeline.job import Job
from monitoring.pipeline.rereading import carried_over
from monitoring.pipeline.stand_ins import binned_columns
from monitoring.sources.warehouse import counting, volumes
from monitoring.sources.warehouse.connection import Warehouse
from monitoring.sources.warehouse.relation import Relation
from monitoring.sources.warehouse.segments import SegmentColumn
from monitoring.sources.warehouse.targets import Outcome
from monitoring.store import baselines

NAMED_PERIODS = 3
PERIODS_AT_ONCE = 50


class RecordingWarehouse(Warehouse):
    """Keeps each statement that it runs, for `check --sql`."""

    statements: list[sa.ClauseElement]

    def rows(self, statement: sa.ClauseElement) -> Sequence[Any]:
        self.statements.append(statement)
        return super().rows(statement)


def check_source(job: Job, as_of: date, report: Report, sql: bool) -> None:
    monitor, problems = job.monitor, report.tally["problem"]
    period = planning.period_for(monitor, as_of)
    name, label = monitor.name, monitor.period.label(period)
    with RecordingWarehouse(monitor, job.config.folder) as warehouse:
        job.warehouse, warehouse.statements = warehouse, []
        _production(job.production, period, report)
        baseline = _baseline(
            job, as_of, report, can_fit=lambda: report.tally["problem"] == problems
        )
        if baseline is None or report.tally["problem"] > problems:
            if sql:
                report.add("warning", name, "its SQL can be shown once its problems are mended.")
            return

        warehouse.statements = []
        verdict, failures = steps.dry_run(job, baseline, as_of)
        for failure in failures:
            report.add("problem", name, failure)
        if verdict.rows:
            report.add("ok", name, f"counted {len(monitor.features)} features in {label}.")
        else:
            report.add("warning", name, f"{label}, which a run would evaluate, has no rows.")
        for statement in warehouse.statements if sql else ():
            report.show(f"\n-- {name}, {label}\n{warehouse.sql(statement)};\n")


def _production(relation: Relation, period: date, report: Report) -> None:
    name, label = relation.monitor.name, relation.monitor.period.label(period)
    if relation.kinds:  # if it cannot be reached, nothing more can be learnt
        report.add("ok", name, f"can read {relation.name}.")
    _dates(relation, period, report)
    _columns(relation, report)
    if identifier := relation.monitor.source.id:
        with report.trying(name):
            relation.column(identifier)
    _segments_by_period(relation, report)
    with report.trying(name):
        if (ready := volumes.declared_ready(relation, period)) is not None:
            answer = f"the readiness query says that {label} is {'' if ready else 'not '}loaded."
            report.add("ok" if ready else "warning", name, answer)


def _baseline(
    job: Job, as_of: date, report: Report, can_fit: Callable[[], bool]
) -> Baseline | None:
    """The baseline that a run would use, unless there are problems that would stop its fitting."""
    monitor, past = job.monitor, Relation(job.warehouse, reference=True)
    with job.store.reading() as db:
        stored = baselines.load(db, monitor.name)
    stored = stored and carried_over(job.warehouse, stored)
    key = baseline_key(monitor)
    fits = stored is not None and stored.key == key
    # Frozen counts are not taken again, so the reference's rows may since have been archived.
    is_frozen = stored and unchanged.counting(stored, key)
    if not (stored and is_frozen) or (monitor.target and BINS_BY_OUTCOME.name not in stored.counts):
        with report.trying(monitor.name):
            _reference(past, stored, report)
    if not (fits or can_fit()):
        return None
    baseline = reference.for_config(job, stored, as_of)
    _unwatched_features(monitor, baseline, report)
    if stored and fits:
        report.add("ok", monitor.name, f"baseline {stored.version} is frozen, and fits the config.")
    elif stored:
        text = "the config has changed: a run will freeze a new baseline."
        report.add("warning", monitor.name, text)
    columns = binned_columns(monitor)
    for name, span in sorted({(columns[name], own) for name, own in baseline.stand_ins.items()}):
        report.add("ok", monitor.name, f"for {name}, {span} stands in for the reference.")
    if stored:
        _rare_labels(past, baseline, report)
    added = reference.due_measures(job, baseline, as_of) if can_fit() else {}
    return replace(baseline, counts=baseline.counts | added)


def _dates(relation: Relation, period: date, report: Report) -> None:
    monitor = relation.monitor
    with report.trying(monitor.name):
        volumes.measure(relation, [monitor.period.span(period)])
        if undated := volumes.undated_rows(relation):
            text = f"{undated:,} rows have no {monitor.source.time}, so they are in no period."
            report.add("warning", monitor.name, text)


def _columns(relation: Relation, report: Report, skipped: Collection[str] = ()) -> None:
    """Stray text and outcomes are sought in all rows, since a backfill may reach any of them."""
    monitor, numeric = relation.monitor, []
    for name in (name for name in monitor.features if name not in skipped):
        with report.trying(monitor.name):
            relation.column(name)
            if monitor.features[name].type == "numeric":
                relation.number(name)
                numeric.append(name)
    with report.trying(monitor.name):
        for name, example in stray_text(relation, numeric).items():
            text = f"{name} is declared numeric, but holds the text {example!r}."
            report.add("problem", monitor.name, text)
    if (target := monitor.target) and target.column:
        with report.trying(monitor.name):
            Outcome(relation, target, None).held(None)
    if target and target.event_date:
        with report.trying(monitor.name):
            relation.time_column(target.event_date)


def _reference(relation: Relation, stored: Baseline | None, report: Report) -> None:
    monitor = relation.monitor
    _, spans, rows = reference.reference_rows(relation)
    if rows < monitor.min_rows:
        text = f"the reference has only {rows:,} rows, too few to show any but large shifts."
        report.add("warning", monitor.name, text)
    else:
        report.add("ok", monitor.name, f"the reference ({monitor.reference}) has {rows:,} rows.")
    if monitor.reference.table or monitor.reference.file:
        _columns(relation, report, skipped=reference.late_columns(monitor, stored))
    _segments(relation, spans, report)


def _segments(relation: Relation, spans: counting.Spans, report: Report) -> None:
    for name in relation.monitor.segments:
        with report.trying(relation.monitor.name):
            for error in SegmentColumn(relation, name).errors(spans):
                report.add("problem", relation.monitor.name, error)


def _segments_by_period(relation: Relation, report: Report) -> None:
    """The limit holds for each period, and a backfill may reach any of them."""
    name = relation.monitor.name
    for column in relation.monitor.segments:
        with report.trying(name):
            segments = SegmentColumn(relation, column)
            if not segments.errors(None):  # then no part of the table has too many values
                continue
            errors = [error for some in _all_spans(relation) for error in segments.errors(some)]
            for error in errors[-NAMED_PERIODS:]:
                report.add("problem", name, error)
            if earlier := errors[:-NAMED_PERIODS]:
                text = f"{column} also has too many values in {len(earlier):,} earlier period(s)."
                report.add("problem", name, text)


def _all_spans(relation: Relation) -> Iterator[list[Span]]:
    """The days that stand for each period with rows, in chunks."""
    period = relation.monitor.period
    # The warehouse's own day may be the one before or after the monitor's.
    days = (day + shift * DAY for day in rows_by_day(relation) for shift in (-1, 0, 1))
    spans = sorted({period.span(period.containing(day)) for day in days})
    for first in range(0, len(spans), PERIODS_AT_ONCE):
        some = spans[first : first + PERIODS_AT_ONCE]
        yield [span for span, _ in volumes.measure(relation, some)]


def _unwatched_features(monitor: Monitor, baseline: Baseline, report: Report) -> None:
    for name in monitor.features:
        if not baseline.counts[BINS.name].of(name)[0, :-1].any():
            report.add("warning", monitor.name, f"{name} is all null in the reference.")
        elif baseline.bins[name] == CategoryBins(()):
            text = (
                f"no value of {name} has {MIN_ROWS} rows in the reference, so only its share of "
                "nulls is watched. Group its values in a `query`, or lengthen the reference."
            )
            report.add("warning", monitor.name, text)


def _rare_labels(past: Relation, baseline: Baseline, report: Report) -> None:
    for place, count in rare_labels(past, baseline).items():
        text = (
            f"{place} show {count:,} value(s) that fewer than {MIN_ROWS} rows of the reference "
            "hold. `monitoring baseline new` would drop such labels."
        )
        report.add("warning", past.monitor.name, text)
