"""What a monitor measures and when it alerts. Holds no secret, so it is stored with each run."""

from datetime import date
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from monitoring.config.calendars import Holidays, public_holidays
from monitoring.config.features import Feature, Method
from monitoring.config.outcomes import Score, Target
from monitoring.config.portfolio import Indicator, Transitions
from monitoring.config.values import Day, Duration, Model, Text, Zone, require
from monitoring.model.bands import Severity
from monitoring.model.counts import Track
from monitoring.model.periods import DAY, Period, Span

MAX_FEATURES = 2000
MAX_SEGMENT_COLUMNS = 5
MAX_SEGMENTS = 100
MAX_SCORES = 10
MAX_INDICATORS = 50
MAX_TRANSITIONS = 5


def in_full(value: Any) -> Any:
    return {"type": value} if isinstance(value, str) else value


def _scores(value: Any) -> Any:
    return [] if value is None else value if isinstance(value, list | tuple) else [value]


class Reference(Model):
    """The rows that bins are fitted on, and what each period is compared with."""

    first: Day | None = Field(None, alias="from")
    last: Day | None = Field(None, alias="to")
    table: str | None = None
    file: str | None = None
    where: str | None = None
    rolling: Annotated[int, Field(ge=1, le=366)] | Literal["year_before"] | None = None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        require((self.first is None) == (self.last is None), "give both `from` and `to`")
        require(not (self.table and self.file), "give a table or a file, not both")
        require(
            self.first or self.table or self.file or self.where,
            "give `from` and `to`, or a `table`, `file` or `where`"
            + (": a rolling reference still needs rows to fit its bins on" if self.rolling else ""),
        )
        require(not self.span or self.span.start < self.span.end, "`from` is after `to`")
        return self

    @property
    def span(self) -> Span | None:
        return Span(self.first, self.last + DAY) if self.first and self.last else None

    def __str__(self) -> str:
        parts = [self.table or self.file, self.span, self.where and f"where {self.where}"]
        return " ".join(str(part) for part in parts if part)


class PortfolioRule(Model):
    more_than: int = Field(ge=0)
    band: Severity = "amber"
    severity: Severity = "red"


class Alerting(Model):
    when: Literal["significant", "band"] = "significant"
    band: Severity = "amber"
    false_alarm_rate: float = Field(0.01, gt=0, lt=1)
    remind_after: Duration = "7 days"
    recover_after: int = Field(2, ge=1)
    portfolio: tuple[PortfolioRule, ...] = ()


class Rules(Method):
    name: Text = Field(pattern=r"^[A-Za-z0-9_][A-Za-z0-9_.-]*$", max_length=100)
    owner: Text | None = Field(None, max_length=200)
    period: Period = Period.day
    timezone: Zone = "UTC"
    kind: Literal["flow", "snapshot"] = "flow"
    reference: Reference
    features: dict[Text, Annotated[Feature, BeforeValidator(in_full, Feature | str)]] = Field(
        min_length=1, max_length=MAX_FEATURES
    )
    target: Target | None = None
    scores: Annotated[tuple[Score, ...], BeforeValidator(_scores, list[Score] | Score | None)] = (
        Field((), alias="score", max_length=MAX_SCORES)
    )
    segments: tuple[Text, ...] = Field((), max_length=MAX_SEGMENT_COLUMNS)
    exposure: Text | None = None
    indicators: dict[Text, Indicator] = Field({}, max_length=MAX_INDICATORS)
    transitions: dict[Text, Transitions] = Field({}, max_length=MAX_TRANSITIONS)
    window: int = Field(1, ge=1, le=366)
    min_rows: int = Field(200, ge=0)
    recheck: int = Field(7, ge=0, le=366)
    holidays: Holidays = ()
    alerts: Alerting = Alerting()
    # Not a key of the file: what an earlier baseline still counts, but the config no longer has.
    dropped: SkipJsonSchema[tuple[str, ...]] = ()

    @model_validator(mode="before")
    @classmethod
    def _inherit_thresholds(cls, stated: Any) -> Any:
        """A feature that sets one threshold takes the other from its monitor."""
        if not isinstance(stated, dict) or not isinstance(stated.get("features"), dict):
            return stated
        shared, features = stated.get("thresholds"), dict(stated["features"])
        for name, feature in features.items():
            own = feature.get("thresholds") if isinstance(feature, dict) else None
            if isinstance(shared, dict) and isinstance(own, dict):
                features[name] = feature | {"thresholds": shared | own}
        return stated | {"features": features}

    @model_validator(mode="after")
    def _resolve(self) -> Self:
        for number, score in enumerate(self.scores):
            earlier = [one.column for one in self.scores[:number]]
            require(score.column not in earlier, f"the score {score.column} is listed twice")
            kind: Any = "categorical" if score.type == "grade" else "numeric"
            declared = self.features.setdefault(score.column, Feature(type=kind))
            require(declared.type == kind, f"{score.column} is a {score.type}, so it is {kind}")
            if score.grades:
                self.features.setdefault(score.grades, Feature(type="categorical"))
        for name, feature in self.features.items():
            unset = Method.model_fields.keys() - feature.model_fields_set
            if feature.edges is not None or feature.points:
                unset -= {"binning"}
            if inherited := unset & self.model_fields_set:
                feature = feature.model_copy(update={key: getattr(self, key) for key in inherited})
                self.features[name] = feature
            require(
                self.target or not feature.supervised,
                f"{feature.binning} bins for {name} need a target",
            )
        if self.target and self.target.event_date:
            require(self.reference.span, "an `event_date` needs a reference with `from` and `to`")
        require(len(set(self.segments)) == len(self.segments), "a segment is listed twice")
        require(
            self.kind == "snapshot" or not self.transitions, "transitions need `kind: snapshot`"
        )
        return self

    @model_validator(mode="after")
    def _former_names(self) -> Self:
        renames, listed = self.renames, {*self.features, *self.segments}
        for name, feature in self.features.items():
            if was := feature.was:
                said = f"{name} was {was}, which is still a feature, score or segment"
                require(was not in listed, said)
                require(renames[was] == name, f"{name} and {renames[was]} both were {was}")
        return self

    @property
    def renames(self) -> dict[str, str]:
        """Each former name, with the feature that has it."""
        return {feature.was: name for name, feature in self.features.items() if feature.was}

    @property
    def own_reference(self) -> Span | None:
        """The days of the monitored table that the reference takes, which no window may enter."""
        return None if self.reference.table or self.reference.file else self.reference.span

    @property
    def amount_columns(self) -> list[str]:
        """Those that are added up."""
        named = self.exposure, *(indicator.column for indicator in self.indicators.values())
        return [*filter(None, dict.fromkeys(named))]

    def score(self, column: str) -> Score:
        return next(score for score in self.scores if score.column == column)

    def scores_in(self, period: date, throughout: bool = False) -> list[Score]:
        """Those in use in a period: its champion, and then the challengers."""
        days = self.period.span(period)
        return [
            s for s in self.scores if s.is_in_use(days, throughout) and s.column not in self.dropped
        ]

    def out_of_use(self, period: date, even_partly: bool = False) -> set[str]:
        """What is not watched in a period, such as the columns of scores that are not in use.

        A score that was in use for part of it is null for the rest, so is no feature in it.
        """
        every, in_use = (
            {column for score in scores for column in score.columns}
            for scores in (self.scores, self.scores_in(period, throughout=even_partly))
        )
        return (every - in_use).union(self.dropped)

    def is_holiday(self, day: date) -> bool:
        if isinstance(self.holidays, str):
            return day in public_holidays(self.holidays, day.year)
        return day in self.holidays

    def in_reference(self, track: Track, period: date) -> bool:
        """Whether a period shares days with what it is compared with."""
        rolling = track is Track.drift and self.reference.rolling
        span = self.own_reference
        return bool(span and not rolling and span.overlaps(self.period.span(period)))
