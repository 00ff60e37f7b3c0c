"""What a table of moves between ordered states shows.

A table has a row for each earlier state, from best to worst. Its columns are the later states, then
the accounts that left, then all of the row's accounts.
"""

from math import sqrt

import numpy as np
from scipy import special

from monitoring.model.arrays import Array


def worsened(table: Array) -> Array:
    """By earlier state. Tables may be stacked."""
    return np.asarray(np.triu(table[..., :-2], 1).sum(axis=-1))


def cured(table: Array) -> Array:
    return np.asarray(np.tril(table[..., :-2], -1).sum(axis=-1))


def left(table: Array) -> Array:
    return table[..., -2]


def bandwidths(table: Array, grades: int) -> dict[str, float | None]:
    """The ECB's, over the first so many states. `above` the diagonal are the moves to worse."""
    start, end = np.indices((grades, grades))
    furthest, found = np.maximum(start, grades - 1 - start), {}
    for side, on_side in (("above", end > start), ("below", end < start)):
        moves = table[:grades, :grades] * on_side
        most = float((furthest * moves).sum())
        found[side] = float((abs(end - start) * moves).sum()) / most if most else None
    return found


def z_test(table: Array, start: int, end: int) -> tuple[float, float] | None:
    """The ECB's z and p-value, which is small if a cell is fuller than the next one inwards."""
    if start == end or not (accounts := int(table[start, -1])):
        return None
    inwards = end - 1 if end > start else end + 1
    own, inner = (int(table[start, column]) / accounts for column in (end, inwards))
    variance = (own * (1 - own) + inner * (1 - inner) + 2 * own * inner) / accounts
    if variance <= 0:
        return None
    z = (inner - own) / sqrt(variance)
    return z, float(special.ndtr(z))
