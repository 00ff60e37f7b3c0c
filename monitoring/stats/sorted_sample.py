"""A sample in order, in which a value of weight 3 stands for three rows."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from monitoring.model.arrays import Array
from monitoring.model.binning import Closed


@dataclass(frozen=True)
class SortedSample:
    """`running` is the weight before each value, then the total. It is None without weights."""

    values: Array
    running: Array | None = None

    @classmethod
    def of(cls, values: Array, weights: Array | None = None, where: Array | None = None) -> Self:
        if where is not None:
            values, weights = values[where], None if weights is None else weights[where]
        if weights is None:
            return cls(np.sort(values))
        order = np.argsort(values)
        return cls(values[order], np.append(0, weights[order].cumsum()))

    @property
    def rows(self) -> float:
        return len(self.values) if self.running is None else self.running.item(-1)

    @property
    def weights(self) -> Array | None:
        return None if self.running is None else np.diff(self.running)

    def finite(self) -> "SortedSample":
        """Without the infinities and NaN at the ends."""
        limit = self.values.dtype.type(np.inf)
        start, stop = self.values.searchsorted(-limit, "right"), self.values.searchsorted(limit)
        if self.running is None:
            return SortedSample(self.values[start:stop])
        running = self.running[start : stop + 1] - self.running[start]
        return SortedSample(self.values[start:stop], running)

    def rows_before(self, positions: Array) -> Array:
        """The rows that come before these positions in `values`."""
        return positions if self.running is None else self.running[positions]

    def rows_below(self, limits: Array, side: Closed = "left") -> Array:
        """The rows under each limit; with the "right" side, those on it too."""
        return self.rows_before(self.values.searchsorted(limits, side))

    def position(self, rows: Array | float) -> Any:
        """Where in `values` the rows with these numbers are, counted from 0."""
        return rows if self.running is None else self.running[1:-1].searchsorted(rows, "right")
