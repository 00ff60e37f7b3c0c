"""Amounts are added as whole billionths, so that a sum is exact, in any order and on any engine."""

import numpy as np

from monitoring.model.arrays import Array

BILLION = 10**9
# One row's amount must be smaller than this.
LARGEST = 10**18
# The decimals that are kept of a float, while its size is below each bound. Further ones are noise.
PLACES = (10**6, 9), (10**11, 4), (LARGEST, 2)
# A sum is stored as its billions, units and billionths, since no one of them overflows.
PARTS = np.array([BILLION**2, BILLION, 1], dtype=object)


def in_parts(billionths: int) -> list[int]:
    whole, fraction = divmod(billionths, BILLION)
    return [*divmod(whole, BILLION), fraction]


def from_parts(parts: Array) -> Array:
    """The amounts, each as its nearest float. The last axis has their parts."""
    return np.asarray(parts.astype(object) @ PARTS / BILLION, dtype=float)


def blurred(billionths: int) -> int:
    """Rounded to two digits, for a sum that is one customer's value."""
    return round(billionths, 2 - len(str(abs(billionths))))
