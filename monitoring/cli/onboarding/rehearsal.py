"""Read a monitor's source as a run would, going on past each problem, and store nothing."""

from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from monitoring.cli.onboarding.rare_labels import rare_labels
from monitoring.cli.onboarding.report import Report
from monitoring.cli.onboarding.survey import rows_by_day, stray_text
from monitoring.config.settings import Monitor
from monitoring.model.baseline import Baseline
from monitoring.model.bins import CategoryBins
from monitoring.model.counts import WHOLE, Track
from monitoring.model.periods import DAY, Span
from monitoring.model.privacy import MIN_ROWS
from monitoring.pipeline import planning, reference
from monitoring.pipeline.rereading import carried_over
from monitoring.sources.warehouse import counting, volumes
from monitoring.sources.warehouse.connection import Warehouse
from monitoring.sources.warehouse.relation import Relation
from monitoring.sources.warehouse.segments import SegmentColumn
from monitoring.sources.warehouse.targets import Outcome

NAMED_PERIODS = 3
PERIODS_AT_ONCE = 50


class _Recorded(Warehouse):
    statements: list[Any]

    def rows(self, statement: sa.ClauseElement) -> Sequence[Any]:
        self.statements.append(statement)
        return super().rows(statement)


def rehearse(
    monitor: Monitor, folder: Path, frozen: Baseline | None, as_of: date, report: Report, sql: bool
) -> None:
    name, period = monitor.name, planning.period_for(monitor, as_of)
    label, problems = monitor.period.label(period), report.tally["problem"]
    with _Recorded(monitor, folder) as warehouse:
        warehouse.statements = []
        production, past = Relation(warehouse), Relation(warehouse, reference=True)
        if production.kinds:  # if it cannot be reached, nothing more can be learnt
            report.add("ok", name, f"can read {production.name}.")
        spans = _dates(production, period, report)
        _columns(production, report)
        _segments_by_period(production, report)
        with report.trying(name):
            if (ready := volumes.declared_ready(production, period)) is not None:
                answer = (
                    f"the readiness query says that {label} is {'' if ready else 'not '}loaded."
                )
                report.add("ok" if ready else "warning", name, answer)

        frozen = frozen and carried_over(warehouse, frozen)
        # A frozen reference is not read again, so its rows may since have been archived.
        baseline = frozen if frozen and frozen.meaning == reference.meaning(monitor) else None
        if baseline is None or (monitor.target and Track.outcomes not in baseline.counts):
            with report.trying(name):
                _reference(past, report)
            if report.tally["problem"] == problems:
                fitted = reference.fit_baseline(past, as_of, frozen)
                baseline = baseline or fitted
        if baseline:
            _unwatched_features(monitor, baseline, report)
        if frozen and baseline:
            _rare_labels(past, baseline, report)
        if baseline is None or report.tally["problem"] > problems:
            if sql:
                report.add("warning", name, "its SQL can be shown once its problems are mended.")
            return

        warehouse.statements = []
        mature = planning.is_mature(monitor, baseline, period, as_of)
        known = baseline.counts[Track.drift].segments
        (counts,) = counting.count(
            production, baseline.bins, spans, outcomes=mature, known_segments=known
        )
        for error in (error for one in counts.values() for error in one.errors.values()):
            report.add("problem", name, error)
        if counts[Track.drift].rows:
            report.add("ok", name, f"counted {len(monitor.features)} features in {label}.")
        else:
            report.add("warning", name, f"{label}, which a run would evaluate, has no rows.")
        if baseline.version:
            report.add("ok", name, f"baseline {baseline.version} is frozen, and fits the config.")
        elif frozen:
            report.add("warning", name, "the config has changed: a run will freeze a new baseline.")
        for statement in warehouse.statements if sql else ():
            report.show(f"\n-- {name}, {label}\n{warehouse.sql(statement)};\n")


def _dates(relation: Relation, period: date, report: Report) -> counting.Spans:
    """The days that stand for the period; None if the time column is of no use."""
    monitor = relation.monitor
    with report.trying(monitor.name):
        ((span, _),) = volumes.measure(relation, [monitor.period.span(period)])
        if undated := volumes.undated_rows(relation):
            text = f"{undated:,} rows have no {monitor.source.time}, so they are in no period."
            report.add("warning", monitor.name, text)
        return [span]
    return None


def _columns(relation: Relation, report: Report) -> None:
    """Stray text and outcomes are sought in all rows, since a backfill may reach any of them."""
    monitor, numeric = relation.monitor, []
    for name, feature in monitor.features.items():
        with report.trying(monitor.name):
            relation.column(name)
            if feature.type == "numeric":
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


def _reference(relation: Relation, report: Report) -> None:
    monitor = relation.monitor
    spans, rows = reference.reference_rows(relation)
    if rows < monitor.min_rows:
        text = f"the reference has only {rows:,} rows, too few to show any but large shifts."
        report.add("warning", monitor.name, text)
    else:
        report.add("ok", monitor.name, f"the reference ({monitor.reference}) has {rows:,} rows.")
    if monitor.reference.table or monitor.reference.file:
        _columns(relation, report)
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
    whole = baseline.counts[Track.drift].segments[WHOLE][0]
    for name, where in baseline.layouts[Track.drift].slices.items():
        if not whole[where][:-1].any():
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
