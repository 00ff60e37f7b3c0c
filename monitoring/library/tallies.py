"""Two vectors of counts over one feature's bins, and their divergence."""

from dataclasses import dataclass

import numpy as np

from monitoring.library.binning import Fitted
from monitoring.library.options import Options
from monitoring.model.arrays import Array
from monitoring.stats.divergence import divergence, js_distance
from monitoring.stats.noise import p_value


@dataclass(frozen=True, eq=False)
class Tally:
    """Reference and current rows, or events and non-events.

    With `fitted` bins the last is the missing one; counts given by the user have `names` instead.
    """

    first: Array
    second: Array
    fitted: Fitted | None = None
    names: tuple[str, ...] = ()
    new: tuple[str, ...] = ()
    vanished: tuple[str, ...] = ()
    values: tuple[Array, Array] | None = None

    @property
    def labels(self) -> list[str]:
        return self.fitted.labels if self.fitted else list(self.names)

    def null_share(self, side: int) -> float | None:
        counts = (self.first, self.second)[side]
        return counts.item(-1) / sum(counts.tolist()) if self.fitted else None

    def all_null(self, side: int) -> bool:
        return self.null_share(side) == 1


@dataclass(frozen=True, eq=False)
class Measured:
    """One tally's divergence. `counts` are those that took part, and `sizes` their sums."""

    counts: Array
    sizes: tuple[int, int]
    value: float
    log_ratio: Array
    contributions: Array
    bins: int
    smoothed: bool
    p_value: float
    js_distance: float


def measure(tallies: list[Tally], options: Options) -> list[Measured]:
    """All features in one pass, padded with empty bins: on small samples, calls are the cost."""
    if not tallies:
        return []
    widths = [len(tally.first) for tally in tallies]
    table = np.zeros((2, len(tallies), max(widths)))
    for row, (tally, width) in enumerate(zip(tallies, widths, strict=True)):
        kept = width - (options.missing == "exclude")
        table[0, row, :kept], table[1, row, :kept] = tally.first[:kept], tally.second[:kept]
    first, second = table
    found = divergence(first, second, options.smoother)
    p_values, distances = p_value(first, second), js_distance(first, second)
    sizes = table.sum(axis=-1).round().astype(int).T.tolist()
    return [
        Measured(
            table[:, row, :width],
            tuple(sizes[row]),
            found.value.item(row),
            found.log_ratio[row, :width],
            found.contributions[row, :width],
            found.bins.item(row),
            found.smoothed.item(row),
            p_values.item(row),
            distances.item(row),
        )
        for row, width in enumerate(widths)
    ]
