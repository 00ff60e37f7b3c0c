"""Whether a monitor's silence can be trusted."""

from datetime import date, timedelta

import sqlalchemy as sa

from monitoring.config.rules import Rules
from monitoring.model.periods import DAY
from monitoring.store import evaluations, outbox, runs
from monitoring.store.database import now

STUCK_AFTER = timedelta(minutes=30)


def problems(db: sa.Connection, rules: Rules, today: date) -> list[str]:
    """Staleness, a failed run, and stuck or refused mail. A period has a day to be stored."""
    found = []
    latest, due = evaluations.latest_period(db, rules.name), rules.period.latest_ended(today - DAY)
    if latest is None:
        found.append("stale: it has no results")
    elif latest < due:
        label = rules.period.label
        found.append(f"stale: the latest result is for {label(latest)}, and {label(due)} is due")
    if (run := runs.latest(db, rules.name)) and run["status"] != "succeeded":
        found.append(f"the last run failed: {run['error'] or runs.LOST}")
    unsent = outbox.unsent(db, rules.name)
    if stuck := [row for row in unsent if row.attempts or now() - row.created_at > STUCK_AFTER]:
        found.append(f"{len(stuck)} message(s) stuck: {stuck[0].error or 'never tried'}")
    for who, why in outbox.refusals(db, rules.name).items():
        found.append(f"alerts do not reach {who}: {why}")
    return found
