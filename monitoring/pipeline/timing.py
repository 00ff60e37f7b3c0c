"""When a run may go ahead: never as of a future day, and not while its data is still awaited."""

from datetime import date, datetime, timedelta

from monitoring.config.rules import Rules
from monitoring.config.settings import Monitor
from monitoring.model.errors import FutureDayError
from monitoring.model.periods import today
from monitoring.sources.warehouse.times import midnight


def day_of_run(rules: Rules, as_of: date | None) -> date:
    """That day, or today. A later one would store young cohorts as mature, for good."""
    latest = today(rules.timezone)
    if as_of and as_of > latest:
        raise FutureDayError(
            f"--as-of {as_of} is in the future: in {rules.timezone} it is {latest}."
        )
    return as_of or latest


def deadline(monitor: Monitor, day: date) -> datetime:
    """When a run on that day stops waiting for its period's data."""
    end = midnight(monitor.period.containing(day), monitor.timezone)
    return end + timedelta(hours=monitor.source.wait_hours)
