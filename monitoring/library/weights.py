"""Row weights, checked once. A weight counts as that many rows."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from monitoring.library.columns import Column
from monitoring.model.arrays import Array
from monitoring.model.errors import InputError

_LARGEST_SUM = 2**52


@dataclass(frozen=True)
class Weights:
    """`values` are those of the `kept` rows, which weigh more than 0. Both are None without any."""

    name: str = "weights"
    values: Array | None = None
    kept: Array | None = None

    def require_length(self, rows: int) -> None:
        if self.kept is not None and rows != len(self.kept):
            raise InputError(
                f"There are {rows} rows, but {len(self.kept)} values in {self.name}: "
                "their lengths must be equal."
            )

    def column(self, values: Any) -> Column:
        """The kept rows of a feature or a target, with their weights."""
        column = Column(values)
        if self.values is None or self.kept is None:
            return column
        self.require_length(len(column))
        is_whole = len(self.values) == len(column)
        return Column(column.series if is_whole else column.series[self.kept], self.values)


UNWEIGHTED = Weights()


def read_weights(given: Any, name: str = "weights") -> Weights:
    if given is None:
        return UNWEIGHTED
    try:
        weights = Column(given).numbers.astype(float)
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    if len(wrong := np.flatnonzero(~(np.isfinite(weights) & (weights >= 0)))):
        raise InputError(
            f"{name} must be finite, not null and not negative, but the weight at position "
            f"{wrong[0]} is {weights[wrong[0]]:g}."
        )
    rows, total = np.count_nonzero(weights), weights.sum()
    if not rows:
        raise InputError(f"{name} must have a weight above zero.")
    if total >= _LARGEST_SUM:
        raise InputError(f"The sum of {name} must be under 2^52. Use a larger unit.")
    if total < rows:  # shares, or the like, which would count as too few rows to bin or smooth
        weights, total = weights / total * rows, rows
    # As multiples of this step, weights add up exactly, whatever the order of the rows.
    step = 2 * np.spacing(float(total))
    weights = np.round(weights / step) * step
    kept = weights > 0
    return Weights(name, weights[kept].astype(float if (weights % 1).any() else np.int64), kept)


def is_name(weights: Any) -> bool:
    return isinstance(weights, str | int)


def for_both_samples(weights: Any) -> tuple[Any, Any]:
    """The reference's weights and the current sample's. None, or a column's name, serves both."""
    if isinstance(weights, tuple | list) and len(weights) == 2:
        return weights[0], weights[1]
    if weights is None or is_name(weights):
        return weights, weights
    raise InputError("weights must be a pair: the reference's, and the current sample's.")
