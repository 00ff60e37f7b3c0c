"""Rows that were loaded more than once, as a period's counts show them."""

from collections.abc import Iterator

import numpy as np

from monitoring.measures.past import Past
from monitoring.model.arrays import Array
from monitoring.model.faults import SURPLUS, Fault
from monitoring.stats.rhythm import WEEK, Groups

# Fewer bins than the first could all be even by chance, and fewer than the second repeat.
BINS_FOR_MULTIPLES, BINS_FOR_COPIES = 16, 5
LEAST_ROWS = 50
# Where customers come back with like rows, fewer than this may all have done so equally often.
REPEATING, CUSTOMERS = 1.5, 100
# What this share of like periods has is the book's habit, and no fault.
HABIT = 0.5


def faults(
    past: Past, features: Groups, now: Array, earlier: Array, repeats: float
) -> Iterator[Fault]:
    """`now` has every feature's bins side by side, and `earlier` a row of them for each period."""
    label, held = past.rules.period.label, earlier.sum(axis=1) > 0
    rows, free = int(features.sum(now).max()), (now > 0).sum() - (features.sum(now) > 0).sum()
    if rows < LEAST_ROWS:
        return

    def fault(finding: str, also_in: Array, known: Array, size: float = 1) -> Fault:
        like = slice(WEEK - 1, None, WEEK) if past.days and known[WEEK - 1 :: WEEK].any() else ...
        is_habit = known.any() and also_in[like][known[like]].mean() >= HABIT
        return Fault(SURPLUS, "", finding, size=size, state="accepted" if is_habit else "broken")

    times = int(np.gcd.reduce(now.astype(int)))
    has_enough = free >= BINS_FOR_MULTIPLES and (repeats < REPEATING or rows >= times * CUSTOMERS)
    # Quantile bins that were fitted on this very period hold equal rows by design.
    is_fitted = past.rules.own_reference == past.rules.period.span(past.period)
    if times > 1 and has_enough and not is_fitted:
        often = "twice" if times == 2 else f"{times} times"
        evidence = f"it has {rows:,} rows, and every bin of every feature a multiple of {times}"
        finding = f"{label(past.period)} was loaded {often}: {evidence}"
        yield fault(finding, (earlier % times).sum(axis=1) == 0, held, times)

    copied = np.flatnonzero((earlier == now).all(axis=1))
    is_unchanged = past.rules.kind == "snapshot" and past.period in past.holidays
    if len(copied) and free >= BINS_FOR_COPIES and not is_unchanged:
        source = label(past.periods[copied[-1]])
        evidence = "the two have the same count in every bin of every feature"
        finding = f"The rows of {source} were loaded again as {label(past.period)}: {evidence}"
        yield fault(finding, (earlier[:-1] == earlier[1:]).all(axis=1), held[:-1] & held[1:])
