"""Evaluations and results in the store."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from datetime import date
from typing import Any

import sqlalchemy as sa

from monitoring.model.bands import RANK
from monitoring.model.counts import Track
from monitoring.model.plain import plain
from monitoring.model.results import METHOD, Evaluation, Result
from monitoring.store import tables
from monitoring.store.database import matching, now, replace
from monitoring.store.tables import evaluations, metrics

_RESULT = [field.name for field in fields(Result)]
_EVALUATION = [field.name for field in fields(Evaluation)]

ByPeriod = Mapping[date, Sequence[Result]]


@dataclass(frozen=True)
class Stored:
    """An evaluation, the run that made it and that run's rules.

    `failed`: a result is an error. `checked_on`: when the warehouse was last seen to agree.
    """

    evaluation: Evaluation
    run: int
    definition: str
    failed: bool
    method: int
    checked_on: date


def evaluated(
    db: sa.Connection,
    monitor: str,
    track: Track,
    first: date | None = None,
    last: date | None = None,
    **where: Any,
) -> dict[date, Stored]:
    """Stored evaluations from `first` to `last`, oldest first."""
    found = db.execute(
        sa.select(
            *evaluations.c[tuple(_EVALUATION)],
            evaluations.c.run,
            tables.runs.c.definition,
            *evaluations.c["failed", "method"],
            sa.func.coalesce(evaluations.c.checked_on, tables.runs.c.as_of),
        )
        .join(tables.runs, tables.runs.c.id == evaluations.c.run)
        .where(matching(evaluations, monitor=monitor, track=track, **where))
        .where(evaluations.c.period.between(first or date.min, last or date.max))
        .order_by(evaluations.c.period)
    )
    split = len(_EVALUATION)
    return {row.period: Stored(Evaluation(track, *row[1:split]), *row[split:]) for row in found}


def mark_checked(
    db: sa.Connection, monitor: str, track: Track, periods: Iterable[date], day: date
) -> None:
    where = matching(evaluations, monitor=monitor, track=track, period=list(periods))
    db.execute(evaluations.update().where(where).values(checked_on=day))


def periods(db: sa.Connection, monitor: str, track: Track) -> list[date]:
    where = matching(evaluations, monitor=monitor, track=track)
    return list(db.scalars(sa.select(evaluations.c.period).where(where).order_by("period")))


def latest_period(db: sa.Connection, monitor: str) -> date | None:
    where = matching(evaluations, monitor=monitor, track=Track.drift)
    latest: date | None = db.scalar(sa.select(sa.func.max(evaluations.c.period)).where(where))
    return latest


def load(db: sa.Connection, monitor: str, track: Track, **where: Any) -> list[Result]:
    """Results that match. Name a `period`, or a list of them, for the index to be used."""
    found = db.execute(
        sa.select(*metrics.c[tuple(_RESULT[1:])])
        .where(matching(metrics, monitor=monitor, track=track, **where))
        .order_by(metrics.c.period)
    )
    return [Result(track, *row) for row in found]


def save(
    db: sa.Connection, monitor: str, run: int, verdicts: Sequence[Evaluation], results: ByPeriod
) -> None:
    """Replace these periods of one track, recording a revision where an earlier result changes."""
    track, written = verdicts[0].track, [verdict.period for verdict in verdicts]
    before = evaluated(db, monitor, track, period=written)
    for verdict in verdicts:
        if (old := before.get(verdict.period)) and old.evaluation.status != "pending":
            _record_revision(db, monitor, run, old, verdict, results[verdict.period])
    where = {"monitor": monitor, "track": track.value, "period": written}
    rows = [
        asdict(verdict)
        | {"run": run, "method": METHOD}
        | {"failed": any(r.status == "error" for r in results[verdict.period])}
        for verdict in verdicts
    ]
    replace(db, evaluations, rows, **where)
    replace(db, metrics, [vars(r) for period in written for r in results[period]], **where)


def _record_revision(
    db: sa.Connection, monitor: str, run: int, old: Stored, new: Evaluation, after: Sequence[Result]
) -> None:
    seen: dict[tuple[str, str, str], dict[str, Any]] = defaultdict(dict)
    for side, results in (
        ("before", load(db, monitor, new.track, period=new.period)),
        ("after", after),
    ):
        for result in results:
            value = None if result.value is None else plain(round(result.value, 9))
            verdict = [result.band, result.baseline, result.significant]
            seen[result.key][side] = [result.status, value, *verdict]
    changes = [
        {"metric": metric, "feature": feature, "segment": segment, **sides}
        for (metric, feature, segment), sides in seen.items()
        if sides.get("before") != sides.get("after")
    ]
    if changes or old.evaluation.rows != new.rows:
        row = {"revised_at": now(), "previous_run": old.run, "changes": changes}
        row |= {"rows_before": old.evaluation.rows, "rows_after": new.rows}
        key = {"monitor": monitor, "track": new.track, "period": new.period, "run": run}
        replace(db, tables.revisions, [row], **key)


def worsened(
    db: sa.Connection, monitor: str, track: Track, run: int
) -> dict[date, set[tuple[str, str]]]:
    """For each period that a run revised, the metrics and features that may now alarm, or more."""
    where = matching(tables.revisions, monitor=monitor, track=track, run=run)
    return {
        row.period: {
            (change["metric"], change["feature"])
            for change in row.changes
            if "after" in change and _is_worse(change.get("before"), change["after"])
        }
        for row in db.execute(sa.select(tables.revisions).where(where).order_by("period"))
    }


def _is_worse(before: list[Any] | None, after: list[Any]) -> bool:
    _, old_value, old_band, _, was_significant = before or [None] * 5
    _, value, band, _, significant = after
    doubled = float(value or 0) >= 2 * float(old_value or 0) > 0
    return RANK[band] > RANK[old_band] or bool(significant and not was_significant) or doubled


def save_onset(db: sa.Connection, monitor: str, result: Result) -> None:
    key = {c.name: getattr(result, c.name, monitor) for c in metrics.primary_key}
    db.execute(metrics.update().where(matching(metrics, **key)).values(since=result.since))


def view_rows(db: sa.Connection, monitor: str, period: date) -> Iterator[sa.RowMapping]:
    """One period of `monitoring_results`: the whole portfolio first, then each segment."""
    view = tables.results
    found = db.execute(sa.select(view).where(view.c.monitor == monitor, view.c.period == period))
    yield from sorted(
        found.mappings(),
        key=lambda row: (row.segment or "", row.metric != "psi", row.metric, row.feature),
    )
