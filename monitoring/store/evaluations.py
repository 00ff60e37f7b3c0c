"""Evaluations in the store. Each holds all that its results need, so runs can be removed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from datetime import date, datetime
from typing import Any

import sqlalchemy as sa

from monitoring.metrics.declared import METRICS
from monitoring.model.counts import Track
from monitoring.model.faults import Fault
from monitoring.model.results import Evaluation
from monitoring.store.database import matching, replace
from monitoring.store.tables import evaluations

_FIELDS = [field.name for field in fields(Evaluation)]


@dataclass(frozen=True)
class Stored:
    """An evaluation, with the run, the rules and the versions of the metrics that made it.

    `failed`: a result is an error. `checked_on`: when the warehouse was last seen to agree.
    `stored_at`: when the period was first stored. `judged_at`: when it stopped being pending.
    """

    evaluation: Evaluation
    run: int
    definition: str
    versions: dict[str, int]
    failed: bool
    checked_on: date
    stored_at: datetime
    judged_at: datetime | None

    @property
    def outdated(self) -> set[str]:
        """The metrics that an earlier version judged."""
        return {name for name, version in self.versions.items() if version < METRICS[name].version}


def load(
    db: sa.Connection,
    monitor: str,
    track: Track,
    first: date | None = None,
    last: date | None = None,
    **where: Any,
) -> dict[date, Stored]:
    """From `first` to `last`, oldest first."""
    columns = (*_FIELDS, *(field.name for field in fields(Stored)[1:]))
    found = db.execute(
        sa.select(*evaluations.c[columns])
        .where(matching(evaluations, monitor=monitor, track=track, **where))
        .where(evaluations.c.period.between(first or date.min, last or date.max))
        .order_by(evaluations.c.period)
    )
    return {row.period: Stored(_evaluation(row), *row[len(_FIELDS) :]) for row in found}


def _evaluation(row: sa.Row[Any]) -> Evaluation:
    values = dict(zip(_FIELDS, row, strict=False))
    values |= {"track": Track(row.track), "faults": [Fault(**fault) for fault in row.faults]}
    return Evaluation(**values)


def as_row(stored: Stored) -> dict[str, Any]:
    row = vars(stored.evaluation) | vars(stored)
    del row["evaluation"]
    return row | {"faults": [vars(fault) for fault in stored.evaluation.faults]}


def save(db: sa.Connection, monitor: str, track: Track, new: Mapping[date, Stored]) -> None:
    rows = [as_row(stored) for stored in new.values()]
    replace(db, evaluations, rows, monitor=monitor, track=track.value, period=list(new))


def mark_checked(
    db: sa.Connection, monitor: str, track: Track, periods: Iterable[date], day: date
) -> None:
    where = matching(evaluations, monitor=monitor, track=track, period=list(periods))
    db.execute(evaluations.update().where(where).values(checked_on=day))


def periods(db: sa.Connection, monitor: str, track: Track = Track.drift) -> list[date]:
    where = matching(evaluations, monitor=monitor, track=track)
    return list(db.scalars(sa.select(evaluations.c.period).where(where).order_by("period")))


def latest_period(db: sa.Connection, monitor: str) -> date | None:
    where = matching(evaluations, monitor=monitor, track=Track.drift)
    latest: date | None = db.scalar(sa.select(sa.func.max(evaluations.c.period)).where(where))
    return latest


def undated(db: sa.Connection, monitor: str, periods: Iterable[date]) -> dict[date, int]:
    """The source's undated rows as each of these periods was stored, where they were counted."""
    where = matching(evaluations, monitor=monitor, track=Track.drift, period=list(periods))
    counted = where & evaluations.c.undated.is_not(None)
    found = sa.select(*evaluations.c["period", "undated"]).where(counted).order_by("period")
    return dict(db.execute(found).all())
