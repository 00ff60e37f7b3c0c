"""Times that have moved, as they do when a feed changes its time zone."""

from collections.abc import Iterator

import numpy as np

from monitoring.measures.known_values import HOURS_IN_A_BIN
from monitoring.measures.past import Past
from monitoring.model.arrays import Array
from monitoring.model.faults import TIMES_MOVED, Fault
from monitoring.stats.rhythm import median
from monitoring.stats.usual import Usual

# The share of rows, beyond the usual, that must have changed their hours.
LARGE = 0.2
# Sampling alone misplaces under this many times the root of the number of rows.
BY_CHANCE = 2.5
RARELY = 1e-4


def faults(past: Past, now: Array, earlier: Array, repeats: float) -> Iterator[Fault]:
    """Each has the rows in each bin of hours. `earlier` has NaN for periods that take no part."""
    rows = np.where(earlier.sum(axis=1) > 0, earlier.sum(axis=1), np.nan)[:, None]
    if not now.any() or np.isnan(rows).all():
        return
    shares = np.vstack([now / now.sum(), earlier / rows])
    profile = median(shares[1:])
    profile = profile / max(profile.sum(), 1e-9)
    turns = np.array([np.roll(profile, turn) for turn in range(len(profile))])
    misplaced = np.abs(shares[:, None] - turns).sum(axis=-1) / 2
    # The clocks change twice a year, so a move by one bin is none.
    apart = misplaced[:, [-1, 0, 1]].min(axis=1, keepdims=True)
    if apart[0, 0] <= LARGE:
        return
    usual = Usual(past.days, apart[1:], 0.25 / rows)
    level, unsure = usual.nearest(past.period, apart[0], past.period in past.holidays)
    move = float(apart[0, 0] - level[0])
    if not move > max(LARGE, BY_CHANCE * np.sqrt(repeats / now.sum())):
        return
    finding = f"{apart[0, 0]:.0%} of the rows are stamped at unusual hours of the day"
    if misplaced[0].min() < apart[0, 0] / 2:
        hours = (int(misplaced[0].argmin()) * HOURS_IN_A_BIN + 11) % 24 - 11
        way = "later" if hours > 0 else "earlier"
        finding = f"The rows' times are about {abs(hours)} hours {way} in the day than usual"
    is_beyond = usual.tail(np.array([move]), usual.variance * (1 + unsure))[0] < RARELY
    yield Fault(TIMES_MOVED, "", finding, state="broken" if is_beyond else "doubtful")
