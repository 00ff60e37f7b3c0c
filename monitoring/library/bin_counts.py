"""Two vectors of counts over one feature's bins, and their divergence."""

from dataclasses import dataclass

import numpy as np

from monitoring.library.binning import FittedBins
from monitoring.library.options import Options
from monitoring.model.arrays import Array
from monitoring.stats.divergence import divergence, js_distance
from monitoring.stats.noise import effective_counts, p_value


@dataclass(frozen=True, eq=False)
class BinCounts:
    """Reference and current rows, or events and non-events.

    With `fitted` bins the last is the missing one; counts given by the user have `names` instead.
    With row weights the counts are sums of those, and `squares` are the sums of their squares.
    """

    first: Array
    second: Array
    fitted: FittedBins | None = None
    names: tuple[str, ...] = ()
    new: tuple[str, ...] = ()
    vanished: tuple[str, ...] = ()
    values: tuple[Array, Array] | None = None
    value_weights: tuple[Array | None, Array | None] = (None, None)
    squares: tuple[Array, Array] | None = None

    @property
    def labels(self) -> list[str]:
        return self.fitted.labels if self.fitted else list(self.names)

    def null_share(self, side: int) -> float | None:
        rows = (self.first, self.second)[side]
        return rows.item(-1) / sum(rows.tolist()) if self.fitted else None

    def all_null(self, side: int) -> bool:
        return self.null_share(side) == 1


@dataclass(frozen=True, eq=False)
class FeatureDivergence:
    """`counts` are those that took part, without excluded nulls, and `sizes` are their sums.

    The tests of noise take the `effective` counts and sizes, which differ only with row weights.
    """

    counts: Array
    sizes: tuple[int, int]
    effective: Array
    effective_sizes: tuple[float, float]
    value: float
    log_ratio: Array
    contributions: Array
    bins: int
    smoothed: bool
    p_value: float
    js_distance: float


def divergences(features: list[BinCounts], options: Options) -> list[FeatureDivergence]:
    """All features in one padded array, since on small samples numpy's calls take the time."""
    if not features:
        return []
    widths = [len(counts.first) for counts in features]
    table = np.zeros((2, len(features), max(widths)))
    for row, (counts, width) in enumerate(zip(features, widths, strict=True)):
        kept = width - (options.missing == "exclude")
        table[0, row, :kept], table[1, row, :kept] = counts.first[:kept], counts.second[:kept]
    effective = table.copy()
    for row, (counts, width) in enumerate(zip(features, widths, strict=True)):
        if counts.squares is not None:
            own = table[:, row, :width]
            effective[:, row, :width] = effective_counts(own, np.stack(counts.squares) * (own > 0))
    first, second = table
    found = divergence(first, second, options.smoother)
    p_values, distances = p_value(*effective), js_distance(first, second)
    sizes = table.sum(axis=-1).round().astype(int).T.tolist()
    effective_sizes = effective.sum(axis=-1).T.tolist()
    return [
        FeatureDivergence(
            table[:, row, :width],
            tuple(sizes[row]),
            effective[:, row, :width],
            tuple(effective_sizes[row]),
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
