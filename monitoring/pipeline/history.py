"""Counts and volumes by period: from the store where it has them, else from the warehouse."""

from collections.abc import Iterable, Sequence
from datetime import date

from monitoring.measures import completeness
from monitoring.model.baseline import Baseline
from monitoring.model.bins import CategoryBins
from monitoring.model.counts import WHOLE, Counts, Track, Volume
from monitoring.model.periods import Period, Span
from monitoring.model.results import Evaluation
from monitoring.pipeline.job import Job
from monitoring.sources.warehouse import categories, counting, volumes
from monitoring.store import counts as stored


class History:
    """Whatever comes from the warehouse is kept in `new_counts` and `new_volumes`, to be stored."""

    def __init__(self, job: Job, baseline: Baseline) -> None:
        self.job, self.baseline = job, baseline
        self.new_counts: dict[Track, dict[date, Counts]] = {track: {} for track in Track}
        self.new_volumes: dict[date, Volume] = {}
        self._stored: dict[Track, dict[date, Counts | None]] = {track: {} for track in Track}
        self._spans: dict[date, Span] = {}

    def stored(self, track: Track, periods: Iterable[date]) -> dict[date, Counts]:
        periods, known = list(periods), self._stored[track]
        if unread := [period for period in periods if period not in known]:
            with self.job.store.reading() as db:
                known |= dict.fromkeys(unread)
                known |= stored.load(db, self.job.monitor.name, self.baseline, track, unread)
        return {period: counts for period in periods if (counts := known[period])}

    def fetch(self, track: Track, periods: Sequence[date]) -> Counts:
        new = self.new_counts[track]
        if periods[0] not in new and not self._stored[track].get(periods[0]):
            known = self.stored(track, periods)
            if periods[0] not in known:
                self.count([p for p in periods if p not in known and p not in new], [track])
        return new.get(periods[0]) or self.stored(track, periods[:1])[periods[0]]

    def stored_volumes(self, periods: Iterable[date]) -> dict[date, Volume]:
        with self.job.store.reading() as db:
            return stored.load_volumes(db, self.job.monitor.name, self.baseline.version, periods)

    def measure(self, periods: Iterable[date]) -> None:
        """Take these periods' volumes from the warehouse."""
        if periods := sorted(set(periods) - self._spans.keys()):
            spans = [self.job.monitor.period.span(period) for period in periods]
            measured = volumes.measure(self.job.production, spans)
            for period, (span, volume) in zip(periods, measured, strict=True):
                self._spans[period], self.new_volumes[period] = span, volume

    def judge(self, periods: Sequence[date]) -> dict[date, Evaluation]:
        monitor = self.job.monitor
        needed = {*periods, *(p for one in periods for p in completeness.lookback(monitor, one))}
        known = self.stored_volumes(needed)
        self.measure(needed - known.keys() - self.new_volumes.keys())
        known |= self.new_volumes
        return {
            period: completeness.judge(
                monitor,
                self.baseline.version,
                period,
                known,
                volumes.declared_ready(self.job.production, period),
            )
            for period in periods
        }

    def count(self, periods: Iterable[date], tracks: Sequence[Track]) -> None:
        """Count these periods in the warehouse, in one scan."""
        if not (periods := sorted(periods)):
            return
        monitor = self.job.monitor
        if monitor.kind == "snapshot" or monitor.source.updated or monitor.period is not Period.day:
            self.measure(periods)
        spans = [self._spans.get(period) or monitor.period.span(period) for period in periods]
        counted = counting.count(
            self.job.production,
            self.baseline.bins,
            spans,
            outcomes=Track.outcomes in tracks,
            known_segments=self.baseline.counts[Track.drift].segments,
        )
        if Track.drift in tracks:
            self._name_other_values(counted, spans)
        for period, counts in zip(periods, counted, strict=True):
            for track in tracks:
                self.new_counts[track][period] = counts[track]
            if Track.drift in tracks:
                volume = self.new_volumes.get(period, Volume(0))
                self.new_volumes[period] = volume._replace(rows=counts[Track.drift].rows)

    def outcomes_alone(self, periods: Sequence[date]) -> dict[date, Counts]:
        """These sorted periods' events, non-events and unknown outcomes. No feature is read."""
        if not periods:
            return {}
        monitor = self.job.monitor
        if monitor.kind == "snapshot":
            self.measure(periods)
        spans = [self._spans.get(period) or monitor.period.span(period) for period in periods]
        counted = counting.count(self.job.production, {}, spans, outcomes=True, by_segment=False)
        return {period: one[Track.outcomes] for period, one in zip(periods, counted, strict=True)}

    def _name_other_values(self, counted: list[dict[Track, Counts]], spans: list[Span]) -> None:
        """Naming costs a scan of the column, so it is done only where the other bin has grown."""
        reference = self.baseline.counts[Track.drift].segments[WHOLE][0]
        for name, where in self.baseline.layouts[Track.drift].slices.items():
            if not isinstance(bins := self.baseline.bins[name], CategoryBins):
                continue
            other, grown = where.stop - 2, []
            for index, counts in enumerate(counted):
                whole = counts[Track.drift].segments[WHOLE][0]
                if whole[other] > whole[0] * (1.25 * reference[other] / reference[0] + 0.001):
                    grown.append(index)
            if grown:
                found = categories.other_values(
                    self.job.production, name, bins, [spans[i] for i in grown]
                )
                for index, values in zip(grown, found, strict=True):
                    counted[index][Track.drift].other_values[name] = values
