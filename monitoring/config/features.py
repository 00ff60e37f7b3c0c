"""How a feature is binned, smoothed, banded and priced."""

from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, FiniteFloat, model_validator

from monitoring.config.values import Model, Text, Thresholds, require
from monitoring.model.binning import MAX_BINS, MIN_BINS, Binning, BinOptions, Closed, Missing, Rule
from monitoring.model.bins import MAX_CATEGORIES
from monitoring.stats.divergence import Smoothing


class Method(Model):
    """Options that a monitor sets for all its features, and a feature for itself."""

    binning: Binning = BinOptions.binning
    bins: int | None = Field(BinOptions.bins, ge=MIN_BINS, le=MAX_BINS)
    closed: Closed = BinOptions.closed
    missing: Missing = BinOptions.missing
    smoothing: Rule = BinOptions.smoothing
    alpha: FiniteFloat = Field(BinOptions.alpha, ge=0)
    floor: float = Field(BinOptions.floor, gt=0, lt=1)
    thresholds: Thresholds = Thresholds()

    @property
    def smoother(self) -> Smoothing:
        return Smoothing(self.smoothing, self.alpha, self.floor)

    @property
    def supervised(self) -> bool:
        return BinOptions(self.binning).supervised


class Points(Model):
    """A scorecard's points for one feature."""

    ranges: tuple[FiniteFloat, ...] = ()
    values: dict[Text, FiniteFloat] = Field({}, max_length=MAX_CATEGORIES)
    other: FiniteFloat | None = None
    missing: FiniteFloat | None = None


class Feature(Method):
    type: Literal["numeric", "categorical"]
    was: Text | None = None
    edges: Annotated[tuple[FiniteFloat, ...], Field(max_length=MAX_BINS - 1)] | None = None
    special: tuple[Text, ...] = Field((), max_length=MAX_CATEGORIES)
    points: Points | None = None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        require(len(set(self.special)) == len(self.special), "a special value is listed twice")
        if self.type == "categorical":
            require(self.edges is None, "edges are for numeric features")
            require(not (self.points and self.points.ranges), "give points by `values`")
            return self
        require(all(a < b for a, b in pairwise(self.edges or ())), "edges must rise strictly")
        try:
            require(all(abs(float(value)) < float("inf") for value in self.special), "")
        except ValueError:
            raise ValueError("special values of a numeric feature are finite numbers") from None
        if self.points:
            require(
                self.edges is not None and len(self.points.ranges) == len(self.edges) + 1,
                "points need the scorecard's edges, and one more entry in `ranges` than edges",
            )
        return self
