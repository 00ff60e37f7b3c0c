"""What a view covers: one monitor's stored periods in a range, and the results in them."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import Any

from monitoring.config.rules import Rules
from monitoring.measures.vintages import event_dates, is_checkpoint
from monitoring.metrics.indicators import INDICATOR
from monitoring.metrics.metric import Metric
from monitoring.metrics.psi import PSI
from monitoring.model.counts import Track
from monitoring.model.errors import InputError
from monitoring.model.results import Result
from monitoring.model.segments import WHOLE, Segment
from monitoring.pipeline.archive import Archive
from monitoring.store import evaluations, results
from monitoring.store.database import Store
from monitoring.store.segments import segment_reader
from monitoring.web.states import State, state_of


class NotFoundError(InputError):
    """The store holds nothing under that name, or in that range."""


class Scope:
    """`periods` is the unbroken calendar, so one that was never evaluated shows as a gap.

    With no `first`, it reaches back over `most` periods, or over all.
    """

    def __init__(
        self,
        store: Store,
        name: str,
        first: date | None = None,
        last: date | None = None,
        most: int | None = None,
    ) -> None:
        if first and last and first > last:
            raise InputError(f"The range is reversed: {first} is after {last}.")
        self.store, self.name, self.archive = store, name, Archive(store, name)
        self.at = cache(self._at)
        with store.reading() as db:
            found = {track: evaluations.load(db, name, track, None, last) for track in Track}
        if not (drift := found[Track.drift]):
            raise NotFoundError(
                f"{name} has no results{f' up to {last}' if last else ' yet'}. "
                "`monitoring run` or `monitoring backfill` makes them."
            )
        self.last = max(drift)
        self.rules = self.archive.rules(drift[self.last].definition)
        period = self.rules.period
        self.earliest, self.label = period.containing(min(drift)), period.label
        start = period.shift(self.last, 1 - most) if most else self.earliest
        self.periods = period.between(max(first or start, self.earliest), self.last)
        if not self.periods:
            raise NotFoundError(
                f"{name} has no results from {first}. The latest is for {self.label(self.last)}."
            )
        self.first = self.periods[0]
        self.stored = {
            track: {
                day: one
                for day, one in stored.items()
                if day >= self.first and self.archive.rules(one.definition).period is period
            }
            for track, stored in found.items()
        }

    def rules_at(self, track: Track, period: date) -> Rules:
        return self.archive.rules(self.stored[track][period].definition)

    def latest(self, track: Track, until: date | None = None) -> date | None:
        """The newest period that could be judged: an empty weekend or a young cohort cannot."""
        stored = self.stored[track].items()
        judged = (day for day, one in stored if one.evaluation.status == "ok")
        return max((day for day in judged if day <= (until or self.last)), default=None)

    def latest_vintage(self, until: date | None = None) -> date | None:
        """The cohort that has the latest verdict on young cohorts. Until one has, the newest."""
        stored = self.stored[Track.vintages] if event_dates(self.rules) else {}
        cohorts = [day for day in stored if day <= (until or self.last)]
        tested = [
            day
            for day in cohorts
            if stored[day].evaluation.status != "pending"
            and is_checkpoint(self.rules_at(Track.vintages, day), day)
        ]
        return max(tested or cohorts, default=None)

    def load(
        self, track: Track, periods: Sequence[date], metric: Metric | None = None, **where: Any
    ) -> list[Result]:
        with self.store.reading() as db:
            names = [metric.name] if metric else None
            return results.load(db, self.name, track, names, period=list(periods), **where)

    def _at(self, track: Track, period: date | None) -> list[Result]:
        """The results of one period."""
        return self.load(track, [period]) if period else []

    def series(self, metric: Metric, feature: str, segment: Segment = WHOLE) -> list[Result]:
        periods = list(self.stored[metric.track])
        return self.load(metric.track, periods, metric, segment=segment, feature=feature)

    def state(self, result: Result) -> State:
        """Judged under the rules of its own period."""
        stored = self.stored[result.track][result.period]
        rules = self.archive.rules(stored.definition)
        is_compared = result.metric != INDICATOR.name  # which has the user's own limits
        in_reference = is_compared and rules.in_reference(result.track, result.period)
        return state_of(result, rules.alerts, bool(stored.evaluation.alarm), in_reference)

    def segments(self) -> dict[Segment, State]:
        """Each segment's worst PSI state in the latest period that could be judged."""
        worst: dict[Segment, State] = {}
        for result in self.at(Track.drift, self.latest(Track.drift) or self.last):
            if result.metric == PSI.name:
                before = worst.get(result.segment, State.none)
                worst[result.segment] = max(before, self.state(result))
        return dict(sorted(worst.items()))

    def segment(self, text: str) -> Segment:
        """The segment that an address names."""
        if "\0" not in text:
            with self.store.reading() as db:
                segment = segment_reader(db, self.name)(text)
            feature = next(iter(self.rules.features))
            if not text or segment in self.segments() or self.series(PSI, feature, segment):
                return segment
        raise NotFoundError(f"{self.name} has no segment {text!r} in this range.")
