"""A backfill's one message."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

import sqlalchemy as sa

from monitoring.alerts import wording
from monitoring.alerts.findings import is_alarming
from monitoring.config.settings import Monitor, Settings
from monitoring.model.counts import Track
from monitoring.model.segments import WHOLE
from monitoring.notify.digest import lacking_rows, link
from monitoring.notify.message import render
from monitoring.store import evaluations, outbox, results


def enqueue(
    db: sa.Connection, settings: Settings, monitor: Monitor, periods: Sequence[date]
) -> None:
    """What a backfill found in the whole portfolio, in one message."""
    alarming: dict[tuple[str, str], list[date]] = defaultdict(list)
    for day, one in evaluations.load(
        db, monitor.name, Track.drift, periods[0], periods[-1]
    ).items():
        for key in {fault.key for fault in one.evaluation.broken}:
            alarming[key].append(day)
    for track in Track:
        where = {"period": list(periods), "segment": WHOLE, "band": ["amber", "red"]}
        for result in results.load(db, monitor.name, track, None, **where):
            if is_alarming(result, monitor.alerts):
                alarming[result.metric, result.feature].append(result.period)
    label = monitor.period.label
    lines = [
        f"{wording.topic(metric, [feature])}: {len(found)} periods, "
        f"{label(found[0])} to {label(found[-1])}"
        for (metric, feature), found in sorted(alarming.items(), key=lambda pair: -len(pair[1]))
    ]
    short = lacking_rows(db, monitor, periods[0], periods[-1])
    message = render(
        f"[Backfill] {monitor.name} {label(periods[0])} to {label(periods[-1])}",
        intro=[f"{len(periods):,} periods, {len(short):,} of them with missing data."],
        sections=[{"title": "Found", "lines": lines or ["No drift."]}],
        link=link(settings, monitor),
        owner=monitor.owner,
    )
    if monitor.notify:
        outbox.add(db, monitor.name, outbox.EVERYONE, message)
