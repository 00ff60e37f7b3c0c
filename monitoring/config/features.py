"""How a feature is binned, smoothed, banded and priced."""

from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, FiniteFloat, model_validator

from monitoring.config.values import Model, Text, Thresholds, require
from monitoring.model.binning import MAX_BINS, MIN_BINS, Binning, BinOptions, Closed, Missing, Rule
from monitoring.model.bins import MAX_CATEGORIES
from monitoring.model.categories import check_groups, check_order
from monitoring.model.errors import InputError
from monitoring.model.privacy import quoted
from monitoring.model.values import category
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


def _group(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Group = Annotated[tuple[Text, ...], BeforeValidator(_group, tuple[Text, ...] | Text)]


class Points(Model):
    """A scorecard's points for one feature."""

    ranges: tuple[FiniteFloat, ...] = ()
    groups: tuple[FiniteFloat, ...] = ()
    values: dict[Text, FiniteFloat] = Field({}, max_length=MAX_CATEGORIES)
    other: FiniteFloat | None = None
    missing: FiniteFloat | None = None


class Feature(Method):
    type: Literal["numeric", "categorical"]
    was: Text | None = None
    edges: Annotated[tuple[FiniteFloat, ...], Field(max_length=MAX_BINS - 1)] | None = None
    special: tuple[Text, ...] = Field((), max_length=MAX_CATEGORIES)
    groups: tuple[Group, ...] | None = None
    order: tuple[Text, ...] | None = None
    points: Points | None = None

    @property
    def supervised(self) -> bool:
        return super().supervised and self.groups is None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        require(len(set(self.special)) == len(self.special), "a special value is listed twice")
        if self.points:
            require(
                len(self.points.groups) == len(self.groups or ()),
                "`points.groups` needs one entry for each of the feature's `groups`",
            )
        if self.type == "categorical":
            self._check_categories()
        else:
            self._check_numbers()
        return self

    def _check_categories(self) -> None:
        points = self.points or Points()
        require(self.edges is None, "edges are for numeric features")
        require(not points.ranges, "give points by `values` or `groups`")
        try:
            check_order(self.order or ())
            groups = check_groups(self.groups or (), self.special)
        except InputError as error:
            raise ValueError(str(error).removesuffix(".")) from None
        for name in points.values:
            require(
                not any(category(name) in group for group in groups),
                f"{quoted(name)} is in a group, so its points belong in `points.groups`",
            )

    def _check_numbers(self) -> None:
        require(
            self.groups is None and self.order is None,
            "`groups` and `order` are for categorical features",
        )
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
