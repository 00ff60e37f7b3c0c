"""Verify stored results against what their stored counts and rules give."""

from dataclasses import dataclass, field, fields
from datetime import date
from math import isclose
from typing import Any

from monitoring.metrics.declared import METRICS
from monitoring.model.counts import Track
from monitoring.model.errors import StoreError
from monitoring.model.results import Result, ResultKey
from monitoring.model.segments import WHOLE
from monitoring.pipeline.archive import Archive
from monitoring.store import evaluations, results
from monitoring.store.database import Store

_FIELDS = [one.name for one in fields(Result)]
_DEPEND_ON_OTHERS = "significant", "since"

# Each column that differs, with its stored and its recomputed value.
Differences = dict[str, tuple[Any, Any]]


@dataclass
class Audit:
    """`judged_earlier` counts the results that differ only where a rule has since been mended."""

    recomputed: int = 0
    judged_earlier: int = 0
    differences: list[dict[str, Any]] = field(default_factory=list)

    def add(self, monitor: str, period: date, key: ResultKey, *difference: Any) -> None:
        metric, feature, segment, _ = key
        names = "monitor period metric feature segment column stored recomputed"
        row = monitor, period, metric, feature, str(segment), *difference
        self.differences.append(dict(zip(names.split(), row, strict=True)))


def verify(store: Store, monitor: str, audit: Audit) -> None:
    """Add each way in which a stored result differs from what is worked out again."""
    archive = Archive(store, monitor)
    for track in Track:
        with store.reading() as db:
            evaluated = evaluations.load(db, monitor, track)
        previous: list[Result] = []
        for period, made in evaluated.items():
            with store.reading() as db:
                stored = results.load(db, monitor, track, list(made.versions), period=period)
            try:
                again = stored  # where counting itself failed, there is nothing to work from
                if made.evaluation.status != "error":
                    again = archive.recompute(made, archive.rules(made.definition), previous)
            except (StoreError, ValueError, IndexError) as error:
                audit.add(monitor, period, ("", "", WHOLE, ""), "counts", "unreadable", str(error))
                continue
            outdated = made.outdated
            old, new = ({result.key: result for result in side} for side in (stored, again))
            for key in old | new:
                found = _differences(old.get(key), new.get(key))
                if found and outdated:
                    found = _not_mended(found, old.get(key), key[0] in outdated)
                    audit.judged_earlier += not found
                for column, values in found.items():
                    audit.add(monitor, period, key, column, *values)
            audit.recomputed += len(stored)
            previous = stored if outdated else again


def _differences(old: Result | None, new: Result | None) -> Differences:
    if old is None or new is None:
        return {"exists": (old is not None, new is not None)}
    if old == new:
        return {}
    pairs = ((name, getattr(old, name), getattr(new, name)) for name in _FIELDS)
    return {name: (before, after) for name, before, after in pairs if not _same(before, after)}


def _not_mended(found: Differences, old: Result | None, outdated: bool) -> Differences:
    """Those that no earlier version explains, of this metric or of another in its period."""
    mended = set(_DEPEND_ON_OTHERS)
    if old and outdated:
        # A version may differ in when there is enough to judge. It never changes a real value.
        if not old.value and found.keys() & {"exists", "status"}:
            return {}
        mended |= {"detail", *METRICS[old.metric].mended}
    return {column: values for column, values in found.items() if column not in mended}


def _same(a: Any, b: Any) -> bool:
    """Equal, but for the last digits, which may vary with the processor."""
    if isinstance(a, float) and isinstance(b, float):
        return isclose(a, b, rel_tol=1e-9, abs_tol=1e-12)
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_same(a[key], b[key]) for key in a)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(_same, a, b))
    return bool(a == b)
