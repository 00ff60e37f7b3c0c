"""The options of the public functions, checked once."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from numbers import Real
from typing import Any, Literal

from monitoring.model.bands import AMBER, RED
from monitoring.model.bins import Closed
from monitoring.model.errors import InputError, suggestion
from monitoring.stats.divergence import SENSITIVITY_ALPHAS, Rule, Smoothing
from monitoring.stats.fitting import Binning, check_edges, check_rule
from monitoring.stats.noise import critical_value

_BINS = ("binning", "bins", "edges", "closed", "special", "missing", "categorical")
_SMOOTHING = ("smoothing", "alpha", "floor", "alphas")
COUNTS_OPTIONS = (*_SMOOTHING, "amber", "red", "threshold")
PSI_OPTIONS = (*_BINS, *COUNTS_OPTIONS, "fit_on", "event")
IV_OPTIONS = (*_BINS, *_SMOOTHING, "event")


@dataclass(frozen=True)
class Options:
    binning: Binning = "quantile"
    bins: int | None = None
    edges: tuple[Any, ...] | None = None
    closed: Closed = "left"
    special: tuple[Any, ...] = ()
    missing: Literal["bin", "exclude"] = "bin"
    categorical: bool = False
    fit_on: Literal["reference", "both"] = "reference"
    smoothing: Rule = Smoothing.rule
    alpha: float = Smoothing.alpha
    floor: float = Smoothing.floor
    alphas: tuple[float, ...] = SENSITIVITY_ALPHAS
    amber: float | None = None
    red: float = RED
    threshold: float | Literal["auto"] | None = None
    event: Any = None
    smoother: Smoothing = field(init=False, repr=False)

    def __post_init__(self) -> None:
        check_rule(self.binning, self.bins, self.closed)
        for name, allowed in (
            ("missing", ("bin", "exclude")),
            ("fit_on", ("reference", "both")),
            ("categorical", (False, True)),
        ):
            if getattr(self, name) not in allowed:
                raise InputError(f"{name} must be one of {allowed}, not {getattr(self, name)!r}.")
        for name in ("alpha", "floor", "amber", "red", "threshold"):
            value = getattr(self, name)
            if not isinstance(value, Real | None) and (name, value) != ("threshold", "auto"):
                raise InputError(f"{name} must be a number, not {value!r}.")
        object.__setattr__(self, "smoother", Smoothing(self.smoothing, self.alpha, self.floor))
        for alpha in self.alphas:
            Smoothing(alpha=alpha)
        if self.categorical and self.edges is not None:
            raise InputError("edges apply to numbers, so they cannot go with categorical.")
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
            values[name] = listed(values[name])
        return cls(**values)

    def limits(self, reference_rows: float, rows: float, bins: int) -> tuple[float, float]:
        """The PSI at which amber starts, and red."""
        if self.threshold == "auto":
            size = (max(reference_rows, 1), max(rows, 1), max(bins, 2))
            return critical_value(*size, level=0.95), critical_value(*size)
        red = self.red if self.threshold is None else self.threshold
        return min(AMBER, red) if self.amber is None else self.amber, red


def listed(values: Any) -> tuple[Any, ...]:
    """A collection as a tuple, and a lone value as a tuple of one."""
    lone = isinstance(values, str) or not isinstance(values, Iterable)
    return (values,) if lone else tuple(values)
