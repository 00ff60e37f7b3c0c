"""The divergence behind both PSI and IV.

Counts run along the last axis, so one call scores one feature or a whole table of them. A bin
empty in both samples takes no part, which makes padding with zeros harmless.
"""

from dataclasses import dataclass
from typing import get_args

import numpy as np

from monitoring.model.arrays import Array
from monitoring.model.binning import BinOptions, Rule
from monitoring.model.errors import InputError

MIN_VALUES = 10
USELESS_IV = 0.02
SENSITIVITY_ALPHAS = (0.5, 1.0, 5.0)


@dataclass(frozen=True)
class Smoothing:
    """What to do about a bin that is empty in one sample."""

    rule: Rule = BinOptions.smoothing
    alpha: float = BinOptions.alpha
    floor: float = BinOptions.floor

    def __post_init__(self) -> None:
        if self.rule not in get_args(Rule):
            raise InputError(f"smoothing must be one of {get_args(Rule)}, not {self.rule!r}.")
        if not 0 <= self.alpha < np.inf:
            raise InputError(f"alpha must be a finite number, not negative; got {self.alpha}.")
        if not 0 < self.floor < 1:
            raise InputError(f"floor must lie between 0 and 1; got {self.floor}.")

    def __str__(self) -> str:
        if self.rule == "none":
            return "none"
        return f"floor {self.floor:g}" if self.rule == "floor" else f"{self.rule} {self.alpha:g}"


@dataclass(frozen=True)
class Divergence:
    """Smoothed shares of two samples, and each bin's ln(second / first) and contribution."""

    first: Array
    second: Array
    log_ratio: Array
    contributions: Array
    value: Array
    bins: Array
    smoothed: Array


def shares(counts: Array) -> Array:
    """Each bin's share of its sample; all zero for an empty sample."""
    total = counts.sum(axis=-1, keepdims=True)
    return np.asarray(counts / np.where(total > 0, total, 1))


def divergence(first: Array, second: Array, smoothing: Smoothing) -> Divergence:
    """PSI of (reference, current) counts; IV of (events, non-events), with WoE as `log_ratio`."""
    used = (first > 0) | (second > 0)
    lopsided = ((first > 0) != (second > 0)).any(axis=-1)
    if smoothing.rule in ("when_empty", "additive"):
        smoothed = (lopsided | (smoothing.rule == "additive")) & (smoothing.alpha > 0)
        added = smoothing.alpha * (used & np.asarray(smoothed)[..., None])
        a, b = shares(first + added), shares(second + added)
    else:
        smoothed = lopsided & (smoothing.rule == "floor")
        floor = smoothing.floor * used * (smoothing.rule == "floor")
        a, b = (np.where(counts > 0, shares(counts), floor) for counts in (first, second))
    with np.errstate(divide="ignore", invalid="ignore"):
        log_ratio = np.where(used, np.log(b / a), 0.0)
    contributions = (b - a) * log_ratio
    return Divergence(
        a, b, log_ratio, contributions, contributions.sum(axis=-1), used.sum(axis=-1), smoothed
    )


def js_distance(first: Array, second: Array) -> Array:
    """Jensen-Shannon distance of the raw shares, in natural logarithms as scipy's default."""
    a, b = shares(first), shares(second)
    middle = (a + b) / 2
    with np.errstate(divide="ignore", invalid="ignore"):
        terms = np.where(a > 0, a * np.log(a / middle), 0) + np.where(
            b > 0, b * np.log(b / middle), 0
        )
    return np.asarray(np.sqrt(np.maximum(terms.sum(axis=-1) / 2, 0)))


def sensitivity(
    first: Array, second: Array, alphas: tuple[float, ...] = SENSITIVITY_ALPHAS
) -> dict[float, float]:
    """One feature's divergence under additive smoothing at each alpha, on the same counts."""
    return {a: float(divergence(first, second, Smoothing("additive", a)).value) for a in alphas}


def strength(iv: float) -> str:
    for limit, label in ((USELESS_IV, "useless"), (0.1, "weak"), (0.3, "medium")):
        if iv < limit:
            return label
    return "strong" if iv <= 0.5 else "suspicious"
