"""The binning options of the config, the library and the command line. Imports no numpy."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from numbers import Integral
from typing import Literal, get_args

from monitoring.model.errors import InputError

Binning = Literal["quantile", "uniform", "doane", "monotonic", "optimal"]
Closed = Literal["left", "right"]
Missing = Literal["bin", "exclude"]
Rule = Literal["when_empty", "additive", "floor", "none"]

SUPERVISED = ("monotonic", "optimal")
MIN_BINS, DEFAULT_BINS, MAX_BINS = 2, 10, 1000


@dataclass(frozen=True)
class BinOptions:
    """Each option with its default. `Smoothing` checks the last three."""

    binning: Binning = "quantile"
    bins: int | None = None
    closed: Closed = "left"
    missing: Missing = "bin"
    smoothing: Rule = "when_empty"
    alpha: float = 0.5
    floor: float = 1e-4

    @property
    def supervised(self) -> bool:
        return self.binning in SUPERVISED

    def check(self) -> None:
        check_choice("binning", self.binning, get_args(Binning))
        is_whole = isinstance(self.bins, Integral)
        if self.bins is not None and not (is_whole and MIN_BINS <= self.bins <= MAX_BINS):
            raise InputError(
                f"bins must be a whole number from {MIN_BINS} to {MAX_BINS}, not {self.bins!r}. "
                "To give the edges yourself, use edges."
            )
        if self.closed not in get_args(Closed):
            raise InputError(f"closed must be 'left' or 'right', not {self.closed!r}.")
        check_choice("missing", self.missing, get_args(Missing))


def check_choice(name: str, value: object, allowed: tuple[object, ...]) -> None:
    if value not in allowed:
        raise InputError(f"{name} must be one of {allowed}, not {value!r}.")


def check_edges(edges: Sequence[float]) -> tuple[float, ...]:
    inner = tuple(map(float, edges))
    if len(inner) >= MAX_BINS:
        raise InputError(f"edges gives {len(inner) + 1} bins; the limit is {MAX_BINS}.")
    if not all(map(math.isfinite, inner)):
        raise InputError("edges must be finite: give the inner ones, as the end bins are open.")
    for low, high in pairwise(inner):
        if low >= high:
            raise InputError(f"edges must be sorted and distinct, but {high:g} follows {low:g}.")
    return inner
