"""Since when: the first period of a result's unbroken run away from the reference.

Evaluation marks a result that is away with its own period. Joining those marks into runs is
redone from the store on each write, so the order in which periods arrive makes no difference.
"""

from collections.abc import Sequence
from datetime import date

import sqlalchemy as sa

from monitoring.model.counts import Track
from monitoring.model.results import Result
from monitoring.store import results as stored

Onsets = dict[tuple[int, tuple[str, str, str]], date]


def join(earlier: Onsets, results: Sequence[Result]) -> Onsets:
    """Set each result's onset from the period before. An unknown result does not break a run."""
    for result in results:
        if result.since or result.status != "ok":
            own = result.period if result.status == "ok" else None
            result.since = earlier.get((result.baseline, result.key), own)
    return of(results)


def of(results: Sequence[Result]) -> Onsets:
    return {(result.baseline, result.key): result.since for result in results if result.since}


def link(db: sa.Connection, monitor: str, track: Track, new: stored.ByPeriod) -> None:
    """Set the onsets of results about to be stored, and mend those of later stored periods."""
    timeline = sorted({*stored.periods(db, monitor, track), *new})
    onsets: Onsets | None = None
    for previous, period in zip([None, *timeline], timeline, strict=False):
        if period in new:
            if onsets is None:
                onsets = of(stored.load(db, monitor, track, period=previous)) if previous else {}
            onsets = join(onsets, new[period])
        elif onsets is not None:
            results = stored.load(db, monitor, track, period=period)
            before = [result.since for result in results]
            onsets = join(onsets, results)
            moved = [r for r, since in zip(results, before, strict=True) if r.since != since]
            for result in moved:
                stored.save_onset(db, monitor, result)
            if not moved:
                onsets = None
