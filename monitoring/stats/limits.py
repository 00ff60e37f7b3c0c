"""The range of a feature's values in the reference, stated so that it shows no customer's value."""

import math

import numpy as np

from monitoring.model.arrays import Array
from monitoring.model.bins import Bins, NumericBins
from monitoring.model.privacy import MIN_ROWS
from monitoring.stats.fitting import in_ranges

# A value this many times the width of the middle 98% beyond it is junk, and no part of the range.
FAR_OUT = 20
BEYOND_ZERO = 1e-9
LARGEST = 1e300


def known_range(values: Array, bins: Bins) -> NumericBins | None:
    """Three ranges: below these values, among them, and above. Special values stay apart."""
    if not isinstance(bins, NumericBins):
        return None
    ranged = values[in_ranges(values, bins)].astype(float)
    if not len(ranged := ranged[np.abs(ranged) < LARGEST]):
        return None
    # Without its zeros, the middle of a sparse amount is among its real values.
    low, high = np.quantile(ranged[ranged != 0] if ranged.any() else ranged, [0.01, 0.99])
    if width := FAR_OUT * (high - low):
        ranged = ranged[(ranged == 0) | ((ranged >= low - width) & (ranged <= high + width))]
    return NumericBins((-_above(-ranged), _above(ranged)), "left", bins.special, bins.tolerance)


def _above(values: Array) -> float:
    """The next round number: of two digits, or of one if few rows hold the greatest value."""
    if not (top := float(values.max())):
        return BEYOND_ZERO
    digits = 2 if (values == top).sum() >= MIN_ROWS else 1
    place = math.floor(math.log10(max(abs(top), BEYOND_ZERO))) - digits + 1
    return float(f"{math.floor(top / 10.0**place + 1e-6) + 1}e{place}") or BEYOND_ZERO
