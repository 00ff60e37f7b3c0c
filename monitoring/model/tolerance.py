"""Floats that differ only by how they were computed or stored are the same number.

0.1 + 0.7 is just under 0.8, and a 4-byte 0.7 that was widened to 8 bytes is 0.699999988.
"""

import math
from collections.abc import Sequence

import numpy as np

from monitoring.model.arrays import Array

# The tolerance is one unit in the 12th digit of a feature's largest value, up to a limit.
EXACT_DIGITS, MAX_TOLERANCE = 12, 1e-7
# A number and its 4-byte form count as equal only if they are this close.
LARGEST_WIDENING = 1e-4


def tolerance_for(numbers: Sequence[float]) -> float:
    """How far apart two forms of one number may be, in a feature of this size."""
    digits = math.ceil(math.log10(max(map(abs, numbers), default=0) or 1))
    return min(float(f"1e{digits - EXACT_DIGITS}"), MAX_TOLERANCE)


def forms(number: float, tolerance: float) -> tuple[float, float]:
    """The least and the greatest float that stand for `number`."""
    low = high = number
    short = float(f"{number:.6g}")  # 4 bytes hold six digits
    if tolerance and abs(short) < 1e6 and abs(short - number) <= abs(number) * 1e-7 + tolerance:
        widened = float(np.float32(short))
        is_either = abs(short - number) <= tolerance or number == widened
        if is_either and abs(short - widened) < LARGEST_WIDENING:
            low, _, high = sorted([number, short, widened])
    # The margin never reaches zero, since an edge such as 1e-9 is there to set zero apart.
    margin = min(tolerance, abs(number) / 2) if number else tolerance
    return low - margin, high + margin


def unified(ordered: Array, tolerance: float, bins: int) -> Array:
    """A sorted sample with one form of each number, so that repeated values can be found."""
    # A quick test for repeats: a value that fills a bin would be at two of these positions.
    probes = ordered[:: max(len(ordered) // (2 * bins), 1)]
    if not tolerance or not (probes[1:] <= probes[:-1] + LARGEST_WIDENING).any():
        return ordered
    starts = np.flatnonzero(np.append(True, ordered[1:] != ordered[:-1]))
    distinct = ordered[starts]
    distinct[np.abs(distinct) <= tolerance] = 0
    low, high = distinct[:-1], distinct[1:]
    with np.errstate(over="ignore"):
        widened = (low.astype(np.float32) == high) | (high.astype(np.float32) == low)
        is_new = high - low > np.where(widened, LARGEST_WIDENING, tolerance)
    kept = np.append(True, is_new)
    return np.repeat(distinct[kept], np.diff(starts[kept], append=len(ordered)))
