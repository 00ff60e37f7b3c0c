"""The options of the public functions, checked once."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from numbers import Real
from typing import Any, Literal

import pandas as pd

from monitoring.model.bands import AMBER, RED
from monitoring.model.binning import BinOptions, check_choice, check_edges
from monitoring.model.categories import check_groups, check_order
from monitoring.model.errors import InputError, suggestion
from monitoring.stats.divergence import SENSITIVITY_ALPHAS, Smoothing
from monitoring.stats.noise import critical_value

BY_FEATURE = ("edges", "special", "groups", "order")
_SHARED = (*(one.name for one in fields(BinOptions)), *BY_FEATURE, "categorical", "alphas")
_BANDS = ("amber", "red", "threshold")
COUNTS_OPTIONS = ("smoothing", "alpha", "floor", "alphas", *_BANDS)
IV_OPTIONS = (*_SHARED, "event")
PSI_OPTIONS = (*IV_OPTIONS, *_BANDS, "fit_on")
RANKING_OPTIONS = ("event", "special", "order", "higher_is", "weights")
CALIBRATION_OPTIONS = ("event", "bins", "edges", "closed", "groups", "order")


@dataclass(frozen=True)
class Options(BinOptions):
    edges: tuple[Any, ...] | None = None
    special: tuple[Any, ...] = ()
    groups: tuple[tuple[str, ...], ...] | None = None
    order: tuple[str, ...] = ()
    categorical: bool = False
    fit_on: Literal["reference", "both"] = "reference"
    alphas: tuple[float, ...] = SENSITIVITY_ALPHAS
    amber: float | None = None
    red: float = RED
    threshold: float | Literal["auto"] | None = None
    event: Any = None
    smoother: Smoothing = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.check()
        check_choice("fit_on", self.fit_on, ("reference", "both"))
        check_choice("categorical", self.categorical, (False, True))
        for name in ("alpha", "floor", *_BANDS):
            value = getattr(self, name)
            if not isinstance(value, Real | None) and (name, value) != ("threshold", "auto"):
                raise InputError(f"{name} must be a number, not {value!r}.")
        object.__setattr__(self, "smoother", Smoothing(self.smoothing, self.alpha, self.floor))
        for alpha in self.alphas:
            Smoothing(alpha=alpha)  # raises if it is out of range
        if self.as_categories and self.edges is not None:
            raise InputError(
                "edges apply to numbers, so they cannot go with categorical, groups or order."
            )
        if self.edges and all(isinstance(edge, Real) for edge in self.edges):
            check_edges(self.edges)  # dates are checked once their feature is known
        amber, red = self.limits(1, 1, 2)
        if not 0 < amber <= red:
            raise InputError(f"Bands need 0 < amber <= red; got amber {amber} and red {red}.")

    @classmethod
    def read(cls, given: Mapping[str, Any], known: tuple[str, ...]) -> "Options":
        """From keyword arguments, where None stands for the default."""
        for name in given:
            if name not in known:
                raise InputError(f"Unknown option {name!r}.{suggestion(name, known)}")
        values = {name: value for name, value in given.items() if value is not None}
        for name in values.keys() & {"edges", "special", "alphas"}:
            values[name] = as_tuple(values[name])
        if "groups" in values:
            if isinstance(values["groups"], Mapping):
                raise InputError("groups must be a list of lists, such as [['A'], ['B', 'C']].")
            groups = [_listed(group) for group in as_tuple(values["groups"])]
            values["groups"] = check_groups(groups, values.get("special", ()))
        if "order" in values:
            if isinstance(values["order"], set | frozenset):
                raise InputError("order must be a list: a set has no order.")
            values["order"] = check_order(_listed(values["order"]))
        return cls(**values)

    @property
    def as_categories(self) -> bool:
        return self.categorical or self.groups is not None or bool(self.order)

    @property
    def has_given_bins(self) -> bool:
        return self.edges is not None or self.groups is not None

    def limits(self, reference_rows: float, rows: float, bins: int) -> tuple[float, float]:
        """The PSI at which amber starts, and red."""
        if self.threshold == "auto":
            size = (max(reference_rows, 1), max(rows, 1), max(bins, 2))
            return critical_value(*size, level=0.95), critical_value(*size)
        red = self.red if self.threshold is None else self.threshold
        return min(AMBER, red) if self.amber is None else self.amber, red


def _listed(categories: Any) -> list[Any]:
    """With a null as blank text, so that it is not taken for the category "None" or "nan"."""
    return ["" if pd.isna(value) is True else value for value in as_tuple(categories)]


def as_tuple(values: Any) -> tuple[Any, ...]:
    """A collection as a tuple, and a lone value as a tuple of one."""
    lone = isinstance(values, str) or not isinstance(values, Iterable)
    return (values,) if lone else tuple(values)
