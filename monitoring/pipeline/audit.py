"""Work results out again from the store alone: to verify them, or to try other rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields
from datetime import date
from functools import cache, lru_cache
from math import isclose
from typing import Any, NamedTuple

from monitoring.config.rules import Rules
from monitoring.measures import windows
from monitoring.metrics.evaluation import conclude, evaluate
from monitoring.model.baseline import Baseline
from monitoring.model.counts import Counts, Track
from monitoring.model.errors import StoreError
from monitoring.model.results import METHOD, Evaluation, Result
from monitoring.pipeline import methods, onsets
from monitoring.store import baselines, counts, results, runs
from monitoring.store.database import Store


class Archive:
    """One monitor's stored baselines, rules and counts, each read once."""

    def __init__(self, store: Store, monitor: str) -> None:
        self.store, self.monitor = store, monitor
        self.baseline, self.rules = cache(self._baseline), cache(self._rules)
        self._counts = lru_cache(128)(self._read_counts)

    def _baseline(self, version: int) -> Baseline:
        with self.store.reading() as db:
            if baseline := baselines.load(db, self.monitor, version):
                return baseline
        raise StoreError(f"Baseline {version} of {self.monitor} is not in the store.")

    def _rules(self, definition: str) -> Rules:
        with self.store.reading() as db:
            return runs.rules(db, definition)

    def _read_counts(self, version: int, track: Track, period: date) -> Counts:
        baseline = self.baseline(version)
        with self.store.reading() as db:
            if found := counts.load(db, self.monitor, baseline, track, [period]):
                return found[period]
        raise StoreError(f"The {track} counts of {period} are not in the store.")

    def comparison(self, rules: Rules, verdict: Evaluation) -> windows.Comparison:
        """The windows and reference counts behind a stored period's results."""
        return windows.compare(
            rules,
            self.baseline(verdict.baseline),
            verdict,
            lambda track, periods: self._counts(verdict.baseline, track, periods[0]),
        )

    def recompute(self, rules: Rules, verdict: Evaluation) -> list[Result]:
        comparison, baseline = self.comparison(rules, verdict), self.baseline(verdict.baseline)
        evaluated = evaluate(rules, baseline, [comparison], list(rules.features))
        return conclude(rules, comparison, evaluated)


@dataclass
class Audit:
    """`judged_earlier` counts the results that differ only where a rule has since been mended."""

    recomputed: int = 0
    judged_earlier: int = 0
    differences: list[dict[str, Any]] = field(default_factory=list)


def verify(store: Store, monitor: str, audit: Audit) -> None:
    """Add each way in which a stored result differs from what its counts and rules give."""
    archive = Archive(store, monitor)
    for track in Track:
        with store.reading() as db:
            evaluated = results.evaluated(db, monitor, track)
        earlier: onsets.Onsets = {}
        for period, found in evaluated.items():
            with store.reading() as db:
                stored = results.load(db, monitor, track, period=period)
            place = {"monitor": monitor, "period": period}
            try:
                rules, verdict = archive.rules(found.definition), found.evaluation
                # Where counting itself failed, there is nothing to work from.
                again = stored if verdict.status == "error" else archive.recompute(rules, verdict)
            except (StoreError, ValueError, IndexError) as error:
                unreadable = _Difference(("", "", ""), "counts", "unreadable", str(error))
                audit.differences.append(place | unreadable.row())
                continue
            earlier = onsets.join(earlier, again)
            differences = list(_differences(stored, again))
            if found.method < METHOD:
                left = list(_unexplained(differences, rules, stored, again))
                audit.judged_earlier += len({d.key for d in differences} - {d.key for d in left})
                differences, earlier = left, onsets.of(stored)
            audit.differences += [place | difference.row() for difference in differences]
            audit.recomputed += len(stored)


class _Difference(NamedTuple):
    key: tuple[str, str, str]
    column: str
    stored: Any
    recomputed: Any

    def row(self) -> dict[str, Any]:
        names = ("metric", "feature", "segment", *self._fields[1:])
        return dict(zip(names, (*self.key, *self[1:]), strict=True))


def _unexplained(
    differences: Sequence[_Difference],
    rules: Rules,
    stored: Sequence[Result],
    again: Sequence[Result],
) -> Iterator[_Difference]:
    is_mended = methods.mended(rules, stored, again)
    for one in differences:
        reworded = one.column == "detail" and _same(
            methods.figures(one.stored or {}), methods.figures(one.recomputed or {})
        )
        if not (reworded or is_mended(one.key, one.column)):
            yield one


def _differences(stored: Sequence[Result], again: Sequence[Result]) -> Iterator[_Difference]:
    old, new = ({result.key: result for result in side} for side in (stored, again))
    for key in old | new:
        if key not in old or key not in new:
            yield _Difference(key, "exists", key in old, key in new)
        elif old[key] != new[key]:
            for column in (one.name for one in fields(Result)):
                before, after = getattr(old[key], column), getattr(new[key], column)
                if not _same(before, after):
                    yield _Difference(key, column, before, after)


def _same(a: Any, b: Any) -> bool:
    """Equal, but for the last digits, which may vary with the processor."""
    if isinstance(a, float) and isinstance(b, float):
        return isclose(a, b, rel_tol=1e-9, abs_tol=1e-12)
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_same(a[key], b[key]) for key in a)
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(_same, a, b))
    return bool(a == b)
