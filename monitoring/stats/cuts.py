"""Inner edges from a sample's values alone. It is sorted, finite and not empty."""

import math

import numpy as np

from monitoring.model.arrays import Array
from monitoring.model.binning import Closed
from monitoring.stats.sorted_sample import SortedSample


def shortest(value: float, like: Array) -> float:
    """`value` at the precision of `like`, so that a 4-byte 0.7 is 0.7 and not 0.699999988."""
    return float(str(np.float32(value)) if like.itemsize == 4 else value) + 0.0


def quantile_edges(sample: SortedSample, bins: int, closed: Closed) -> list[float]:
    """Equal frequency. A value that fills a bin gets its own, as do all if there are few."""
    ordered, quantiles = sample.values, _quantiles(sample, bins)
    changes = ordered[1:] != ordered[:-1]
    gaps = np.count_nonzero(changes)
    if bins <= gaps == len(changes) and sample.running is None:  # no value repeats
        return [edge for _, edge, _ in quantiles]
    if gaps < bins:
        candidates, enough, quantiles = np.append(ordered[0], ordered[1:][changes]), 2.0, []
        edges: list[float] = (candidates[1:] if closed == "left" else candidates[:-1]).tolist()
    else:
        # Any value with a bin's worth of rows is at one of these positions.
        candidates = ordered[
            sample.position(np.arange(0, sample.rows, max(sample.rows // bins, 1)))
        ]
        enough, edges = max(sample.rows / bins, 2), []
    starts, stops = ordered.searchsorted(candidates), ordered.searchsorted(candidates, "right")
    heavy = sample.rows_before(stops) - sample.rows_before(starts) >= enough
    points = set(candidates[heavy].tolist())
    # An edge beside a heavy value would only leave a sliver that holds no reference row.
    edges += [edge for low, edge, high in quantiles if low not in points and high not in points]
    for start, stop in set(zip(starts[heavy].tolist(), stops[heavy].tolist(), strict=True)):
        beyond = ordered[stop : stop + 1] if closed == "left" else ordered[:start][-1:]
        edges += [ordered[start], _beside(ordered[start], beyond, closed)]
    return edges


def plain_quantile_edges(sample: SortedSample, bins: int) -> list[float]:
    """Interpolated quantiles without repeats, and without those equal to either extreme."""
    ordered = sample.values
    edges = {shortest(edge, ordered) for _, edge, _ in _quantiles(sample, bins)}
    return sorted(edges - {shortest(ordered[0], ordered), shortest(ordered[-1], ordered)})


def uniform_edges(ordered: Array, bins: int) -> list[float]:
    low, high = shortest(ordered[0], ordered), shortest(ordered[-1], ordered)
    return [_between(low, high, step / bins) for step in range(1, bins)]


def doane_bins(sample: SortedSample) -> int:
    """Doane's number of bins, for a sample of at least two distinct values."""
    ordered, weights, size = sample.values, sample.weights, sample.rows
    if size < 3:
        return 2
    centred = ordered.astype(float) / np.abs(ordered[[0, -1]]).max()  # scaled against overflow
    centred -= np.average(centred, weights=weights)
    squares = centred * centred
    variance = np.average(squares, weights=weights)
    skewness = np.average(squares * centred, weights=weights) / variance**1.5
    spread = math.sqrt(6 * (size - 2) / ((size + 1) * (size + 3)))
    return math.ceil(1 + math.log2(size) + math.log2(1 + abs(skewness) / spread))


def _quantiles(sample: SortedSample, bins: int) -> list[tuple[float, float, float]]:
    """Each inner quantile, between the two values it is interpolated from."""
    ordered = sample.values
    found, last, narrow = [], max(sample.rows - 1, 0), ordered.dtype == np.float32
    for step in range(1, bins):
        index, remainder = divmod(last * step, bins)
        low = ordered.item(sample.position(index))
        high = ordered.item(sample.position(index + 1)) if remainder else low
        a, b = (shortest(low, ordered), shortest(high, ordered)) if narrow else (low, high)
        found.append((low, _between(a, b, remainder / bins), high))
    return found


def _between(low: float, high: float, fraction: float) -> float:
    if low == high:
        return low
    exact = low * (1 - fraction) + high * fraction
    # An edge of 0.30000000000000004 would put the value 0.3 on the wrong side.
    tidy = float(f"{exact:.15g}")
    return tidy if low < tidy < high else min(max(exact, low), high)


def _beside(value: np.floating, beyond: Array, closed: Closed) -> float:
    """The other edge of a value's own bin, no further off than the neighbouring value `beyond`.

    It is a step in the sixth digit, not the adjacent float, so that the bin survives rounding
    to 4 bytes and no database meets a subnormal number.
    """
    sign, plain = 1 if closed == "left" else -1, shortest(float(value), beyond)
    step = 10.0 ** min(math.floor(math.log10(abs(plain))) - 5, 0) if plain else 1e-9
    with np.errstate(over="ignore"):
        adjacent = float(np.nextafter(value, value.dtype.type(sign * np.inf)))
    edge = max(sign * float(f"{plain + sign * step:.15g}"), sign * adjacent)
    return float(sign * min([edge, *(sign * beyond).tolist()]))
