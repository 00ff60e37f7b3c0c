"""What a run changed in results that were already stored, with enough to undo it."""

from datetime import date
from typing import Any

import sqlalchemy as sa

from monitoring.model.alerts import AlertKey
from monitoring.model.bands import RANK
from monitoring.model.counts import Track
from monitoring.model.plain import plain
from monitoring.store import evaluations
from monitoring.store.database import matching, now, replace
from monitoring.store.evaluations import Stored
from monitoring.store.results import Rows
from monitoring.store.tables import revisions

_NAMING = "metric", "feature", "segment", "cell"


def record(
    db: sa.Connection, monitor: str, old: Stored, new: Stored, before: Rows, after: Rows
) -> None:
    """If anything differs, keep the earlier evaluation and results. `changes` are the main ones."""
    differing = [key for key in before | after if before.get(key) != after.get(key)]
    changes = []
    # A metric that the period did not have before is an addition, and changes no figure.
    for key in (key for key in differing if key[0] in old.versions):
        sides = (("before", before), ("after", after))
        summaries = {side: _summary(rows[key]) for side, rows in sides if key in rows}
        has_come_due = key in before and before[key]["status"] == "pending"
        if summaries.get("before") != summaries.get("after") and not has_come_due:
            changes.append(
                {name: (before.get(key) or after[key])[name] for name in _NAMING} | summaries
            )
    verdict = new.evaluation
    known = old.evaluation.failed_checks
    changes += [
        dict(zip(_NAMING, (*fault.key, "", None), strict=True))
        | {"after": [verdict.status, fault.size, "red", verdict.baseline, True]}
        for fault in verdict.broken
        if fault.key not in known
    ]
    if differing or changes or old.evaluation.rows != verdict.rows:
        earlier = [_plain(before[key]) for key in differing if key in before]
        row = {"revised_at": now(), "previous_run": old.run, "changes": changes}
        row |= {"rows_before": old.evaluation.rows, "rows_after": verdict.rows}
        row |= {"previous": _plain(evaluations.as_row(old)) | {"results": earlier}}
        place = {"track": verdict.track, "period": verdict.period, "run": new.run}
        replace(db, revisions, [row], monitor=monitor, **place)


def _plain(row: dict[str, Any]) -> dict[str, Any]:
    return {name: plain(value) for name, value in row.items() if value is not None}


def _summary(row: dict[str, Any]) -> list[Any]:
    value = None if row["value"] is None else plain(round(row["value"], 9))
    return [row["status"], value, row["band"], row["baseline"], row["significant"]]


def listed(db: sa.Connection, monitor: str, first: date, last: date) -> list[dict[str, Any]]:
    """Those that changed a period's rows, or a result's value or verdict."""
    has_changes = sa.cast(revisions.c.changes, sa.Text) != "[]"
    query = (
        sa.select(*revisions.c["period", "track", "revised_at", "rows_before", "rows_after"])
        .where(revisions.c.monitor == monitor, revisions.c.period.between(first, last))
        .where(has_changes | (revisions.c.rows_before != revisions.c.rows_after))
        .order_by(revisions.c.period, revisions.c.run)
    )
    return [dict(row) for row in db.execute(query).mappings()]


def worsened(db: sa.Connection, monitor: str, track: Track, run: int) -> dict[date, set[AlertKey]]:
    """For each period that a run revised, the metrics and features that may now alarm, or more."""
    where = matching(revisions, monitor=monitor, track=track, run=run)
    return {
        row.period: {
            (change["metric"], change["feature"])
            for change in row.changes
            if "after" in change and _is_worse(change.get("before"), change["after"])
        }
        for row in db.execute(sa.select(revisions).where(where).order_by("period"))
    }


def _is_worse(before: list[Any] | None, after: list[Any]) -> bool:
    _, old_value, old_band, _, was_significant = before or [None] * 5
    _, value, band, _, significant = after
    doubled = float(value or 0) >= 2 * float(old_value or 0) > 0
    return RANK[band] > RANK[old_band] or bool(significant and not was_significant) or doubled
