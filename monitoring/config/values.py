"""The kinds of value that the config's models are made of."""

from datetime import date
from typing import Annotated, Any, Self, TypeVar
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    FiniteFloat,
    model_validator,
)

from monitoring.model.bands import AMBER, RED
from monitoring.model.periods import add_duration
from monitoring.model.values import as_text


def _known_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"{name!r} is not a time zone; use a name such as Europe/London") from None
    return name


def _as_text(value: Any) -> Any:
    return as_text(value) if isinstance(value, int | float | date) else value


def _duration(text: Any) -> Any:
    try:
        if add_duration(date(2000, 1, 1), text) >= date(2000, 1, 1):
            return text
    except (ValueError, AttributeError, OverflowError):
        pass
    raise ValueError("write a number and a unit, such as '90 days' or '12 months'")


Text = Annotated[str, BeforeValidator(_as_text), Field(min_length=1)]
Zone = Annotated[str, AfterValidator(_known_zone)]
Duration = Annotated[str, BeforeValidator(_duration)]
Day = Annotated[date, Field(ge=date(1900, 1, 1), le=date(2999, 12, 31))]


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def require(condition: object, message: str) -> None:
    if not condition:
        raise ValueError(message)


class Thresholds(Model):
    amber: FiniteFloat = Field(AMBER, gt=0)
    red: FiniteFloat = Field(RED, gt=0)

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        hint = "" if len(self.model_fields_set) == 2 else ", so set both"
        problem = f"amber ({self.amber}) must not exceed red ({self.red}){hint}"
        require(self.amber <= self.red, problem)
        return self


M = TypeVar("M", bound=Model)


def with_limits(then: M, today: M | None) -> M:
    """A section of stored rules, with its thresholds as they are today."""
    limits = {name: value for name, value in today or () if isinstance(value, Thresholds)}
    return then.model_copy(update=limits)
