"""Counts and volumes by period: from the store where it has them, else from the warehouse."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import date
from functools import cached_property, partial
from itertools import chain

from monitoring.measures import past, transitions
from monitoring.measures.feature_bins import BINS, BINS_BY_OUTCOME
from monitoring.measures.measure import CountingOrder, Measure
from monitoring.measures.past import Past
from monitoring.metrics import declared
from monitoring.model.baseline import Baseline
from monitoring.model.bins import CategoryBins
from monitoring.model.counts import ByMeasure, Counts, Layout, Track, Volume
from monitoring.model.periods import Period, Span
from monitoring.model.segments import Segment
from monitoring.pipeline.job import Job
from monitoring.sources.warehouse import categories, counting, moves, summing, volumes
from monitoring.stats.divergence import shares
from monitoring.store import counts

# A large book's past is counted in several queries, so that each stays within its time limit.
SCAN_ROWS = 20_000_000


class History:
    """Whatever comes from the warehouse is kept in `new_counts` and `new_volumes`, to be stored."""

    def __init__(self, job: Job, baseline: Baseline) -> None:
        self.job, self.baseline = job, baseline
        self.new_counts: dict[Track, dict[date, ByMeasure]] = {track: {} for track in Track}
        self.new_volumes: dict[date, Volume] = {}
        self._stored = {track: defaultdict[date, ByMeasure](dict) for track in Track}
        self._asked = defaultdict[date, set[str]](set)  # the measures looked for in the store
        self._found: dict[date, tuple[Span, Volume]] = {}
        self._measured: set[date] = set()
        self._repeats: dict[date, int] = {}

    @cached_property
    def layouts(self) -> dict[Track, dict[str, Layout]]:
        """Of the measures that each track's metrics need."""
        rules, bins = self.job.monitor, self.baseline.bins
        return {t: declared.layouts(rules, bins, declared.applying(rules, t)) for t in Track}

    @cached_property
    def _past_order(self) -> CountingOrder:
        return past.counting_order(self.job.monitor, self.baseline)

    @cached_property
    def _past_layouts(self) -> dict[str, Layout]:
        return {one.name: one.layout(cells) for one, cells in self._past_order.items()}

    def stored(self, track: Track, periods: Iterable[date]) -> dict[date, ByMeasure]:
        """All that the store has of those periods whose metrics' measures were counted."""
        periods, known = list(periods), self._stored[track]
        self._load(track, self.layouts[track], periods)
        if track is Track.drift:
            self._load(track, self._past_layouts, periods)
            return {period: known[period] for period in periods if BINS.name in known[period]}
        return {period: known[period] for period in periods if known[period]}

    def _load(self, track: Track, layouts: dict[str, Layout], periods: Iterable[date]) -> None:
        known, asked, name = self._stored[track], self._asked, self.job.monitor.name
        unread = [period for period in periods if layouts.keys() - asked[period]]
        wanted = {m: one for m, one in layouts.items() if any(m not in asked[p] for p in unread)}
        if unread:
            with self.job.store.reading() as db:
                found = counts.load(db, name, self.baseline.version, wanted, unread)
            for period in unread:
                known[period] |= found.get(period, {})
                asked[period] |= wanted.keys()

    def _in_hand(self, track: Track, period: date) -> ByMeasure:
        return self._stored[track][period] | self.new_counts[track].get(period, {})

    def _lacking(self, track: Track, layouts: dict[str, Layout], period: date) -> frozenset[str]:
        return frozenset(layouts.keys() - self._in_hand(track, period).keys())

    def _gather(self, track: Track, layouts: dict[str, Layout], periods: Iterable[date]) -> None:
        """Have these measures of these periods in hand, counting what the store lacks."""
        lacking = partial(self._lacking, track, layouts)
        self._load(track, layouts, needy := [period for period in periods if lacking(period)])
        for measures in {*map(lacking, needy)} - {frozenset()}:
            alike = [period for period in needy if lacking(period) == measures]
            self.count(alike, [track], only=measures)

    def fetch(self, track: Track, periods: Sequence[date]) -> ByMeasure:
        """The first period's counts. If they are not in hand, the others are gathered with them."""
        if self._lacking(track, self.layouts[track], periods[0]):
            self._gather(track, self.layouts[track], periods)
        return self._in_hand(track, periods[0])

    def gathered(
        self, track: Track, measures: Collection[str], periods: Sequence[date]
    ) -> dict[date, ByMeasure]:
        """These periods' counts of these measures, with whatever else is in hand of them."""
        layouts = {name: one for name, one in self.layouts[track].items() if name in measures}
        self._gather(track, layouts, periods)
        return {period: self._in_hand(track, period) for period in periods}

    def in_hand(self, track: Track, periods: Collection[date]) -> dict[date, ByMeasure]:
        """What is stored or was counted of these periods, without counting any more."""
        self._load(track, self.layouts[track], periods)
        return {period: self._in_hand(track, period) for period in periods}

    def pasts(self, periods: Collection[date]) -> dict[date, Past]:
        """Each period's past. Its own counts of the same measures are then in hand too."""
        rules, drift = self.job.monitor, Track.drift
        earlier = {period: past.lookback(rules, period) for period in periods}
        needed = {*periods, *chain(*earlier.values())}
        self._load(drift, self._past_layouts, needed)
        lacking = {p for p in needed if self._lacking(drift, self._past_layouts, p)}
        known, rows, scans = self.volumes(lacking) if lacking else {}, 0, defaultdict(list)
        for period in sorted(lacking):
            rows += known[period].rows
            scans[rows // SCAN_ROWS].append(period)
        for some in scans.values():
            self._gather(drift, self._past_layouts, some)
        held = {period: self._in_hand(drift, period) for period in needed}
        return {one: Past(rules, one, {p: held[p] for p in earlier[one]}) for one in periods}

    def recent(self, period: date) -> ByMeasure:
        """The counts of a period whose past has been gathered."""
        return self._in_hand(Track.drift, period)

    def stored_volumes(self, periods: Iterable[date]) -> dict[date, Volume]:
        with self.job.store.reading() as db:
            return counts.load_volumes(db, self.job.monitor.name, self.baseline.version, periods)

    def measure(self, periods: Iterable[date]) -> None:
        """Take these periods' volumes from the warehouse."""
        self._find(periods := set(periods))
        self.new_volumes |= {p: self._found[p][1] for p in periods - self._measured}
        self._measured |= periods

    def _find(self, periods: Iterable[date]) -> None:
        if periods := sorted(set(periods) - self._found.keys()):
            spans = [self.job.monitor.period.span(period) for period in periods]
            self._found |= zip(periods, volumes.measure(self.job.production, spans), strict=True)

    def volumes(self, periods: set[date]) -> dict[date, Volume]:
        known = self.stored_volumes(periods - self.new_volumes.keys())
        self.measure(periods - known.keys() - self.new_volumes.keys())
        return known | self.new_volumes

    def count(
        self, periods: Iterable[date], tracks: Sequence[Track], only: Collection[str] = ()
    ) -> None:
        """Count these tracks' measures, or `only` some, for all these periods at once."""
        if not (periods := sorted(periods)):
            return
        monitor, bins = self.job.monitor, self.baseline.bins
        order = declared.counting_order(monitor, bins, *tracks)
        order = {**order, **(self._past_order if Track.drift in tracks else {})}
        if order := {one: cells for one, cells in order.items() if one.name in only or not only}:
            self._count(periods, order)
        sums = declared.summing_order(monitor, bins, *tracks)
        sums = {one: own for one, own in sums.items() if one.name in only or not only}
        if joined := {one: own for one, own in sums.items() if one.name in transitions.MEASURES}:
            found = moves.follow(self.job.production, joined, periods, self, self._known)
            self._keep(periods, joined, found)
        if rest := {one: own for one, own in sums.items() if one not in joined}:
            source, spans = self.job.production, self.spans(periods)
            self._keep(
                periods, rest, summing.add_up(source, rest, spans, known_segments=self._known)
            )

    @property
    def _known(self) -> Collection[Segment]:
        return self.baseline.counts[BINS.name].segments

    def _keep(
        self, periods: list[date], measures: Iterable[Measure], counted: list[ByMeasure]
    ) -> None:
        for period, found in zip(periods, counted, strict=True):
            for measure in measures:
                own = self.new_counts[measure.track].setdefault(period, {})
                own[measure.name] = found[measure.name]

    def repeated_ids(self, periods: Sequence[date]) -> list[int]:
        """How many of each period's rows repeat an id of that period."""
        if unknown := sorted(set(periods) - self._repeats.keys()):
            column, spans = self.job.monitor.source.id or "", self.spans(unknown)
            found = volumes.repeated_within(self.job.production, column, spans)
            self._repeats |= zip(unknown, found, strict=True)
        return [self._repeats[period] for period in periods]

    def _count(self, periods: list[date], order: CountingOrder) -> None:
        monitor = self.job.monitor
        if BINS in order and (monitor.source.updated or monitor.period is not Period.day):
            self.measure(periods)  # a volume is then more than the rows that are counted below
        spans, by_segment = self.spans(periods), any(one.by_segment for one in order)
        counted = counting.count(
            self.job.production, order, spans, by_segment=by_segment, known_segments=self._known
        )
        self._keep(periods, order, counted)
        if BINS in order:
            for period, found in zip(periods, counted, strict=True):
                volume = self.new_volumes.get(period, Volume(0))
                self.new_volumes[period] = volume._replace(rows=found[BINS.name].rows)
            self._name_other_values([found[BINS.name] for found in counted], spans)

    def outcome_totals(self, periods: Sequence[date]) -> dict[date, list[int]]:
        """These sorted periods' events, non-events and unknown outcomes, where they can be told."""
        if not periods:
            return {}
        spans = self.spans(periods)
        counted = counting.count(
            self.job.production, {BINS_BY_OUTCOME: {}}, spans, by_segment=False
        )
        found = zip(periods, (one[BINS_BY_OUTCOME.name] for one in counted), strict=True)
        return {period: one.totals for period, one in found if not one.errors}

    def spans(self, periods: Sequence[date]) -> list[Span]:
        """The days that stand for each period. For a snapshot, that is its last day with rows."""
        if self.job.monitor.kind == "flow":
            return [self.job.monitor.period.span(period) for period in periods]
        self._find(periods)
        return [self._found[period][0] for period in periods]

    def _name_other_values(self, counted: list[Counts], spans: list[Span]) -> None:
        """Naming costs a scan of the column, so it is done only where the other bin has grown."""
        reference = self.baseline.counts[BINS.name]
        for name in reference.layout.sizes:
            if not isinstance(bins := self.baseline.bins[name], CategoryBins):
                continue
            other = len(bins.groups)
            limit = min(1.25 * shares(reference.of(name)[0])[other] + 0.001, 0.999)
            grown = [
                i for i, one in enumerate(counted) if one.of(name)[0, other] > one.rows * limit
            ]
            if grown:
                some = [spans[index] for index in grown]
                found = categories.other_values(self.job.production, name, bins, some)
                for index, values in zip(grown, found, strict=True):
                    counted[index].other_values[name] = values
