"""What is watched of the book itself: its indicators, and its accounts' moves between states."""

from typing import Self

from pydantic import Field, FiniteFloat, model_validator

from monitoring.config.values import Model, Text, Thresholds, require
from monitoring.model.bands import Band
from monitoring.model.sums import LEFT
from monitoring.model.values import category

MAX_STATES = 30


class Indicator(Model):
    """A share of the rows, or a column's mean or sum, with the user's own limits."""

    share: Text | None = None
    mean: Text | None = None
    sum: Text | None = None
    amber: FiniteFloat | None = None
    red: FiniteFloat | None = None
    below: bool | None = None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        given = [one for one in (self.share, self.mean, self.sum) if one]
        require(len(given) == 1, "give one of `share`, `mean` and `sum`")
        limits = self.limits
        require(
            not self.share or all(0 < limit < 1 for limit in limits),
            "a share's limits lie between 0 and 1: write 12% as 0.12",
        )
        require(limits or self.below is None, "`below` goes with `amber` or `red`")
        require(
            limits == sorted(limits, reverse=self.is_low_bad),
            f"with `below: {str(self.below).lower()}`, red ({self.red}) must not lie "
            f"{'above' if self.below else 'below'} amber ({self.amber})",
        )
        return self

    @property
    def column(self) -> str | None:
        return self.mean or self.sum

    @property
    def limits(self) -> list[float]:
        """In the order in which they are reached."""
        return [limit for limit in (self.amber, self.red) if limit is not None]

    @property
    def is_low_bad(self) -> bool:
        if self.below is None and len(self.limits) == 2:
            return self.limits[1] < self.limits[0]
        return bool(self.below)

    def limited_as(self, today: Self) -> Self:
        """With today's limits, unless it now measures something else."""
        is_same = (self.share, self.mean, self.sum) == (today.share, today.mean, today.sum)
        return today if is_same else self

    def band(self, value: float) -> Band | None:
        """A value on a limit is in the worse band."""

        def reaches(limit: float | None) -> bool:
            return limit is not None and (value <= limit if self.is_low_bad else value >= limit)

        if not self.limits:
            return None
        return "red" if reaches(self.red) else "amber" if reaches(self.amber) else "green"


class Excess(Thresholds):
    """How many more than the reference would give, as a share of those."""

    amber: FiniteFloat = Field(0.2, gt=0)
    red: FiniteFloat = Field(0.5, gt=0)


class Transitions(Model):
    order: tuple[Text, ...] = Field(min_length=2, max_length=MAX_STATES)
    over: int = Field(1, ge=1, le=366)
    default: Text | None = None
    thresholds: Excess = Excess()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        states = [*map(category, self.order)]
        require(len(set(states)) == len(states), "a state is listed twice in `order`")
        require(all(states) and LEFT not in states, f"no state may be blank, or named {LEFT}")
        require(self.default in (None, self.order[-1]), "`default` must be the last of `order`")
        return self

    @property
    def grades(self) -> int:
        """The number of states that the ECB's tests cover."""
        return len(self.order) - bool(self.default)
