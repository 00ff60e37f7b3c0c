"""The monotonic merge of adjacent fine bins with the highest information value."""

import numpy as np

from monitoring.model.arrays import Array

MIN_SHARE = 0.05
MAX_MERGED = 20


def best_merge(
    events: Array, others: Array, rows: Array, totals: tuple[float, float, float], bins: int
) -> list[int]:
    """Which inner boundaries to keep, for at most `bins` bins of at least 5% each.

    The arrays are running sums at each boundary, from zero. `totals` are those of the whole
    sample, missing and special values included. Boundary `i` follows the first `i` fine bins.
    """
    a, b, size = (np.abs(sums[:, None] - sums).astype(float) for sums in (events, others, rows))
    # A bin of one class has no finite IV, so it is scored with half a row added to each.
    pure = 0.5 * ((a == 0) | (b == 0))
    first, second = (a + pure) / totals[0], (b + pure) / totals[1]
    gain = (second - first) * np.log(second / first)
    gain[np.tri(len(rows), dtype=bool) | (size < MIN_SHARE * totals[2] - 1e-9)] = -np.inf
    rate = a / np.maximum(size, 1)
    rising = np.argsort(rate, axis=1, kind="stable")
    found = [_best_path(gain, order, min(bins, MAX_MERGED)) for order in (rising, rising[:, ::-1])]
    return max(found, key=lambda path: round(path[0], 12))[1]


def _best_path(gain: Array, order: Array, bins: int) -> tuple[float, list[int]]:
    """A dynamic programme whose state is the last bin, and whose every round allows one more.

    Row `i` of `order` ranks by event rate all bins that end or start at boundary `i`, so the
    best bin that may precede each is a running maximum along that row.
    """
    size = len(gain)
    row = np.arange(size)[:, None]
    rank = np.empty_like(order)
    rank[row, order] = np.arange(size)
    mirror = order * size + rank[order, row]  # the same bin, in the row of its other boundary
    ranked_gain = gain[row, order]
    # Each entry is the best total of a merge whose last bin ends at that row's boundary.
    rounds = [np.full((size, size), -np.inf)]
    for _ in range(bins):
        before = np.maximum.accumulate(rounds[-1], axis=1)
        before[0] = 0
        after = (before + ranked_gain).take(mirror)
        if np.array_equal(after, rounds[-1]):
            break
        rounds.append(after)
    scores = np.array([totals[-1].max() for totals in rounds])
    if scores[-1] == -np.inf:
        return 0.0, []
    fewest = int(np.argmax(scores >= scores[-1] - 1e-12))
    kept, end, limit = [], size - 1, size
    for totals in rounds[fewest:0:-1]:
        start = int(order[end, totals[end, :limit].argmax()])
        if start == 0:
            break
        kept.append(start)
        end, limit = start, rank[start, end]
    return float(scores[-1]), kept[::-1]
