"""A monitor's target, and the score that should predict it."""

from datetime import date, timedelta
from typing import Literal, Self

from pydantic import (
    Field,
    FiniteFloat,
    model_validator,
)

from monitoring.config.portfolio import Excess
from monitoring.config.values import Day, Duration, Model, Text, Thresholds, require
from monitoring.model import ages
from monitoring.model.bins import MAX_CATEGORIES
from monitoring.model.periods import DAY, Span, add_duration

LEAST_EVENTS = 10
MAX_VINTAGE_MONTHS = 120


class IVFall(Thresholds):
    amber: FiniteFloat = Field(0.3, gt=0)
    red: FiniteFloat = Field(0.5, gt=0)


class GiniFall(Thresholds):
    amber: FiniteFloat = Field(0.05, gt=0)
    red: FiniteFloat = Field(0.10, gt=0)


class FewerDefaults(Thresholds):
    amber: FiniteFloat = Field(0.2, gt=0)
    red: FiniteFloat = Field(0.5, gt=0)


class Target(Model):
    column: Text | None = None
    event: Text = "1"
    event_date: Text | None = None
    horizon: Duration | None = None
    matures_after: Duration | None = None
    min_events: int = Field(50, ge=1)
    iv_fall: IVFall = IVFall()
    vintage_months: int | None = Field(None, ge=1, le=MAX_VINTAGE_MONTHS)
    vintage_excess: Excess = Excess()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        require(self.column or self.event_date, "give a `column`, or an `event_date`")
        require(bool(self.event_date) == bool(self.horizon), "`event_date` goes with `horizon`")
        require(self.event_date or not self.vintage_months, "vintages need an `event_date`")
        if self.horizon and self.matures_after:
            day = date(2000, 1, 1)
            require(
                add_duration(day, self.matures_after) >= add_duration(day, self.horizon),
                "`matures_after` must not be shorter than `horizon`",
            )
        return self

    @property
    def name(self) -> str:
        return self.column or self.event_date or ""

    @property
    def least_events(self) -> int:
        """Under this many events, or non-events, no outcome metric is given."""
        return min(LEAST_EVENTS, self.min_events)

    def matures_on(self, end: date) -> date:
        return add_duration(end, self.matures_after or self.horizon or "0 days")

    @property
    def months(self) -> int:
        """The oldest age of its vintages: by default the horizon, to the nearest month."""
        start = date(2000, 1, 1)
        days = (add_duration(start, self.horizon or "0 days") - start).days
        return self.vintage_months or min(max(round(days * 12 / 365.25), 1), MAX_VINTAGE_MONTHS)

    def _recording_lag(self, end: date) -> timedelta:
        return self.matures_on(end) - add_duration(end, self.horizon or "0 days")

    def reaches_age_on(self, end: date, age: int) -> date:
        return ages.reached_on(end, age) + self._recording_lag(end)

    def ages_reached(self, end: date, as_of: date) -> int:
        return ages.ages_reached(end, as_of, self.months, self._recording_lag(end))


class Score(Model):
    column: Text
    type: Literal["score", "grade", "pd"] = "score"
    higher_is: Literal["safer", "riskier"] | None = None
    order: tuple[Text, ...] = Field((), max_length=MAX_CATEGORIES)
    grades: Text | None = None
    first: Day | None = Field(None, alias="from")
    last: Day | None = Field(None, alias="to")
    initial_auc: float | None = Field(None, gt=0, le=1)
    gini_fall: GiniFall = GiniFall()
    excess_defaults: Excess = Excess()
    fewer_defaults: FewerDefaults = FewerDefaults()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.type == "pd":
            require(self.higher_is != "safer", "a higher PD is always riskier")
        else:
            require(self.higher_is, "say whether `higher_is` safer or riskier")
            require(not self.grades, "`grades` goes with `type: pd`")
        require(self.type == "grade" or not self.order, "`order` goes with `type: grade`")
        require((self.first or date.min) <= (self.last or date.max), "`from` is after `to`")
        return self

    @property
    def columns(self) -> set[str]:
        return {self.column, self.grades or self.column}

    def is_in_use(self, days: Span, throughout: bool = False) -> bool:
        """On any of these days, or on all."""
        on = days.start, days.end - DAY
        latest_first, earliest_last = on if throughout else reversed(on)
        return (self.first or date.min) <= latest_first and earliest_last <= (self.last or date.max)
