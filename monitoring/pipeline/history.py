"""Counts and volumes by period: from the store where it has them, else from the warehouse."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date
from functools import cached_property

from monitoring.measures import completeness
from monitoring.measures.feature_bins import BINS, BINS_BY_OUTCOME
from monitoring.metrics import declared
from monitoring.model.baseline import Baseline
from monitoring.model.bins import CategoryBins
from monitoring.model.counts import ByMeasure, Counts, Layout, Track, Volume
from monitoring.model.periods import Period, Span
from monitoring.model.results import Evaluation
from monitoring.pipeline.job import Job
from monitoring.sources.warehouse import categories, counting, volumes
from monitoring.store import counts


class History:
    """Whatever comes from the warehouse is kept in `new_counts` and `new_volumes`, to be stored."""

    def __init__(self, job: Job, baseline: Baseline) -> None:
        self.job, self.baseline = job, baseline
        self.new_counts: dict[Track, dict[date, ByMeasure]] = {track: {} for track in Track}
        self.new_volumes: dict[date, Volume] = {}
        self._stored: dict[Track, dict[date, ByMeasure]] = {track: {} for track in Track}
        self._spans: dict[date, Span] = {}

    @cached_property
    def layouts(self) -> dict[Track, dict[str, Layout]]:
        rules, bins = self.job.monitor, self.baseline.bins
        return {t: declared.layouts(rules, bins, declared.applying(rules, t)) for t in Track}

    def stored(self, track: Track, periods: Iterable[date]) -> dict[date, ByMeasure]:
        periods, known = list(periods), self._stored[track]
        if unread := [period for period in periods if period not in known]:
            name, version = self.job.monitor.name, self.baseline.version
            with self.job.store.reading() as db:
                known |= {period: {} for period in unread}
                known |= counts.load(db, name, version, self.layouts[track], unread)
        return {period: known[period] for period in periods if known[period]}

    def fetch(self, track: Track, periods: Sequence[date]) -> ByMeasure:
        """The first period's counts. What it lacks is counted, also for the others that lack it."""

        def in_hand(period: date) -> ByMeasure:
            return self._stored[track].get(period, {}) | self.new_counts[track].get(period, {})

        wanted = self.layouts[track].keys()
        if wanted - in_hand(periods[0]).keys():
            self.stored(track, periods)
        if lacking := wanted - in_hand(periods[0]).keys():
            self.count([p for p in periods if lacking.isdisjoint(in_hand(p))], [track], lacking)
        return in_hand(periods[0])

    def stored_volumes(self, periods: Iterable[date]) -> dict[date, Volume]:
        with self.job.store.reading() as db:
            return counts.load_volumes(db, self.job.monitor.name, self.baseline.version, periods)

    def measure(self, periods: Iterable[date]) -> None:
        """Take these periods' volumes from the warehouse."""
        if periods := sorted(set(periods) - self._spans.keys()):
            spans = [self.job.monitor.period.span(period) for period in periods]
            measured = volumes.measure(self.job.production, spans)
            for period, (span, volume) in zip(periods, measured, strict=True):
                self._spans[period], self.new_volumes[period] = span, volume

    def judge(self, periods: Sequence[date]) -> dict[date, Evaluation]:
        """Whether each period has the rows that it should."""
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

    def count(
        self, periods: Iterable[date], tracks: Sequence[Track], only: Collection[str] = ()
    ) -> None:
        """Count these tracks' measures, or `only` some, for these periods in one scan."""
        if not (periods := sorted(periods)):
            return
        monitor, known = self.job.monitor, self.baseline.counts[BINS.name].segments
        if monitor.source.updated or monitor.period is not Period.day:
            self.measure(periods)  # a volume is then more than the rows that are counted below
        order = declared.counting_order(monitor, self.baseline.bins, *tracks)
        order = {one: cells for one, cells in order.items() if one.name in only or not only}
        spans = self._spans_of(periods)
        counted = counting.count(self.job.production, order, spans, known_segments=known)
        for period, found in zip(periods, counted, strict=True):
            for measure in order:
                own = self.new_counts[measure.track].setdefault(period, {})
                own[measure.name] = found[measure.name]
            if BINS in order:
                volume = self.new_volumes.get(period, Volume(0))
                self.new_volumes[period] = volume._replace(rows=found[BINS.name].rows)
        if BINS in order:
            self._name_other_values([found[BINS.name] for found in counted], spans)

    def outcome_totals(self, periods: Sequence[date]) -> dict[date, list[int]]:
        """These sorted periods' events, non-events and unknown outcomes, where they can be told."""
        if not periods:
            return {}
        spans = self._spans_of(periods)
        counted = counting.count(
            self.job.production, {BINS_BY_OUTCOME: {}}, spans, by_segment=False
        )
        found = zip(periods, (one[BINS_BY_OUTCOME.name] for one in counted), strict=True)
        return {period: one.totals for period, one in found if not one.errors}

    def _spans_of(self, periods: Sequence[date]) -> list[Span]:
        if self.job.monitor.kind == "snapshot":
            self.measure(periods)  # which finds each one's last day with rows
        return [self._spans.get(one) or self.job.monitor.period.span(one) for one in periods]

    def _name_other_values(self, counted: list[Counts], spans: list[Span]) -> None:
        """Naming costs a scan of the column, so it is done only where the other bin has grown."""
        reference = self.baseline.counts[BINS.name]
        for name in reference.layout.sizes:
            if not isinstance(bins := self.baseline.bins[name], CategoryBins):
                continue
            other = len(bins.groups)
            limit = 1.25 * reference.of(name)[0, other] / reference.rows + 0.001
            grown = [
                i for i, one in enumerate(counted) if one.of(name)[0, other] > one.rows * limit
            ]
            if grown:
                some = [spans[index] for index in grown]
                found = categories.other_values(self.job.production, name, bins, some)
                for index, values in zip(grown, found, strict=True):
                    counted[index].other_values[name] = values
