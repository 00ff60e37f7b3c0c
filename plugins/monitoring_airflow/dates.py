"""What an Airflow run's date and type mean for a monitor."""

from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import Literal
from zoneinfo import ZoneInfo

from monitoring.model.periods import DAY, today


def as_of(logical_date: datetime | None, timezone: str, typed_in: tzinfo | None = None) -> date:
    """The day after the logical date; today if there is none, or it is not over yet.

    `typed_in` is Airflow's own zone, for a date that a person gave.
    """
    if logical_date is None:
        return today(timezone)
    # A bare date reaches us as its first moment in Airflow's zone or in UTC. In the monitor's
    # zone, that moment can belong to the day before.
    moment = logical_date.astimezone(UTC)
    bare_in = (zone for zone in (typed_in, UTC) if zone and _starts_a_day(moment, zone))
    day = moment.astimezone(next(bare_in, ZoneInfo(timezone))).date()
    return min(day + DAY, today(timezone))


def _starts_a_day(moment: datetime, zone: tzinfo) -> bool:
    """Not always at midnight: some zones put their clocks forward then."""
    just_before = moment - timedelta(microseconds=1)
    return just_before.astimezone(zone).date() != moment.astimezone(zone).date()


def kind(run_type: str, day: date, timezone: str) -> Literal["run", "quiet"]:
    stale = run_type == "scheduled" and day < today(timezone)
    return "quiet" if stale or run_type == "backfill" else "run"
