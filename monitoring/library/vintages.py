"""Each cohort's cumulative default rate by month on book, from a table of loans."""

from collections.abc import Hashable
from dataclasses import dataclass
from datetime import date
from typing import Any

import numpy as np
import pandas as pd

from monitoring.config.outcomes import MAX_VINTAGE_MONTHS
from monitoring.library import book
from monitoring.library.features import Table
from monitoring.model import ages
from monitoring.model.arrays import Array
from monitoring.model.errors import InputError
from monitoring.model.sums import ByAge


@dataclass(frozen=True, repr=False, eq=False)
class Curves:
    """By cohort, in loans or amounts: the `events` up to each age, and the whole cohort's size."""

    events: pd.DataFrame
    sizes: "pd.Series[Any]"

    @property
    def table(self) -> pd.DataFrame:
        """The events as a share of their cohort. An age that it has not reached is NaN."""
        return self.events.div(self.sizes, axis="index")

    def __repr__(self) -> str:
        return book.describe("Share with an event, by months on book", self._notes(), self.table)

    def _notes(self) -> dict[str, int]:
        return {}


@dataclass(frozen=True, repr=False, eq=False)
class VintagesResult(Curves):
    """The curves by count."""

    by_exposure: Curves | None
    rows_without_date: int
    rows_without_exposure: int

    def _notes(self) -> dict[str, int]:
        return {
            "Rows with no date, left out": self.rows_without_date,
            "Rows with a null or negative exposure": self.rows_without_exposure,
        }


def vintages(
    frame: pd.DataFrame,
    *,
    time: Hashable,
    event_date: Hashable,
    as_of: date | str,
    months: int = 12,
    period: str = "month",
    exposure: Hashable = None,
) -> VintagesResult:
    """The share of each period's rows whose event came within 1, 2, ... `months` of their own day.

    Events are known up to the day before `as_of`. A row with no event has a null `event_date`.
    """
    table, length, as_of = Table(frame, "table"), book.read_period(period), _read_day(as_of)
    months = book.require_whole("months", months, MAX_VINTAGE_MONTHS)
    cells = ByAge(str(event_date), months=months)
    days, weights = book.Days(table, time), book.read_exposure(table, exposure)
    if not days.distinct:
        raise InputError(f"Column {time!r} has no dates.")
    cohorts = sorted(set(map(length.containing, days.distinct)))
    places = {cohort: place for place, cohort in enumerate(cohorts)}
    classes = days.each(lambda day: places[length.containing(day)]) * cells.classes
    classes += _months_on_book(table, days, event_date, months)
    sums = book.add_up(
        classes[days.is_dated],
        len(cohorts) * cells.classes,
        None if weights is None else weights[days.is_dated],
    )
    by_age = np.array([cells.by_age(cells.gathered(own)) for own in np.split(sums, len(cohorts))])
    reached = [[ages.ages_reached(length.span(one).end, as_of, months)] for one in cohorts]
    index, columns = pd.Index(cohorts, name="cohort"), pd.RangeIndex(1, months + 1, name="age")

    def curves(sizes: Array) -> tuple[pd.DataFrame, "pd.Series[Any]"]:
        events = np.where(columns.to_numpy() <= np.array(reached), sizes[..., 0], np.nan)
        return pd.DataFrame(events, index, columns), pd.Series(sizes[:, 0, 1], index)

    unexposed = sum(sums[:, book.ROWS] - sums[:, book.EXPOSED])
    return VintagesResult(
        *curves(book.rows_in(by_age)),
        by_exposure=None if weights is None else Curves(*curves(book.exposure_in(by_age))),
        rows_without_date=int(np.sum(~days.is_dated)),
        rows_without_exposure=0 if weights is None else unexposed,
    )


def _read_day(as_of: date | str) -> date:
    try:
        return date.fromisoformat(str(as_of)[: len("2026-01-31")])
    except ValueError:
        raise InputError(f"as_of must be a date, such as '2026-01-31', not {as_of!r}.") from None


def _months_on_book(table: Table, days: book.Days, event_date: Hashable, months: int) -> Array:
    """The month of each row's event, from 0. It is `months` for a later event, or for none."""
    events = book.Days(table, event_date)
    gaps = events.each(ages.day_number) - days.each(ages.day_number)
    if len(early := np.flatnonzero(events.is_dated & (gaps < 0))):
        event, loan = (one.distinct[one.codes[early[0]]] for one in (events, days))
        raise InputError(
            f"Column {event_date!r} dates {len(early):,} event(s) before their loan: "
            f"the first is on {event}, for a loan of {loan}."
        )
    month = np.floor(gaps / ages.MONTH_ON_BOOK).astype(int)
    return np.where(events.is_dated, np.minimum(month, months), months)
