"""The verdict on a period's feed, and its windows: the order of steps for each."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property

from monitoring.measures import cohorts, completeness, evidence, transitions, undated, windows
from monitoring.measures.feed import FeedChecks
from monitoring.measures.past import lookback
from monitoring.measures.windows import Comparison
from monitoring.metrics.declared import unpooled
from monitoring.metrics.phrases import counted
from monitoring.model.counts import Track
from monitoring.model.errors import InputError
from monitoring.model.faults import REPEATED_IDS, UNDATED, Fault
from monitoring.model.periods import DAY, today
from monitoring.model.results import Evaluation
from monitoring.pipeline.history import History
from monitoring.sources.warehouse import volumes
from monitoring.store import evaluations


class Judge:
    def __init__(self, history: History) -> None:
        self.history, self.job, self.rules = history, history.job, history.job.monitor
        self._feed_faults: dict[date, list[Fault]] = {}
        self._failed: dict[date, set[tuple[str, str]]] = {}

    @cached_property
    def _checks(self) -> FeedChecks:
        return FeedChecks(self.rules, self.history.baseline)

    def volumes(self, periods: Sequence[date], ask: bool = True) -> dict[date, Evaluation]:
        """Whether each period has the rows that it should. `ask` the readiness query, if any."""
        rules, version = self.rules, self.history.baseline.version
        known = self.history.volumes({*periods, *(p for q in periods for p in lookback(rules, q))})
        ready = {p: volumes.declared_ready(self.job.production, p) for p in periods if ask}
        return {p: completeness.judge(rules, version, p, known, ready.get(p)) for p in periods}

    def with_faults(
        self, verdicts: Mapping[date, Evaluation], stored: Mapping[date, Evaluation]
    ) -> dict[date, Evaluation]:
        """What only the source's rows can show is kept as it is `stored`, unless they were read."""
        found = self._with_feed(verdicts)
        read = [period for period in found if period in self.history.new_counts[Track.drift]]
        repeated = dict(self._repeated_ids(read))
        for period, verdict in found.items():
            old = stored.get(period, verdict)
            kept = (UNDATED,) if period in read else (UNDATED, REPEATED_IDS)
            faults = [*verdict.faults, *(fault for fault in old.faults if fault.check in kept)]
            faults += [repeated[period]] if period in repeated else []
            found[period] = replace(verdict, faults=faults, undated=old.undated)
        return found

    def _with_feed(self, verdicts: Mapping[date, Evaluation]) -> dict[date, Evaluation]:
        whole = [period for period, verdict in verdicts.items() if verdict.status == "ok"]
        for period, past in self.history.pasts(set(whole) - self._feed_faults.keys()).items():
            every, unused = (
                self._checks.faults(past, self.history.recent(period)),
                self.rules.out_of_use(period, even_partly=True),
            )
            self._feed_faults[period] = [fault for fault in every if fault.key[1] not in unused]
        found = dict(verdicts)
        for period in whole:
            faults = [*self._feed_faults[period], *verdicts[period].faults]
            found[period] = replace(verdicts[period], faults=faults)
        return found

    def _repeated_ids(self, periods: Collection[date]) -> Iterator[tuple[date, Fault]]:
        rules, column = self.rules, self.rules.source.id
        if not (column and periods):
            return
        # A snapshot holds the same accounts as the one before.
        before = {rules.period.shift(one, -1) for one in periods if rules.kind == "flow"}
        asked = sorted({*periods, *before})
        try:
            if before:
                found = volumes.repeated_ids(self.job.production, column, self.history.spans(asked))
            else:
                found = [(own, 0) for own in self.history.repeated_ids(asked)]
        except InputError as error:
            finding = f"Repeated ids cannot be looked for: {error}".removesuffix(".")
            yield from ((period, Fault(REPEATED_IDS, "", finding)) for period in periods)
            return
        for period, (own, earlier) in zip(asked, found, strict=True):
            parts = [f"{counted(own, 'row')} with the {column} of another"] if own else []
            if earlier:
                parts.append(
                    f"{counted(earlier, 'row')} whose {column} was in the {rules.period} before"
                )
            if parts and period in periods:
                finding = f"{rules.period.label(period)} has {', and '.join(parts)}"
                yield period, Fault(REPEATED_IDS, "", finding, size=own + earlier)

    def with_undated(self, verdict: Evaluation, is_live: bool) -> Evaluation:
        """For the newest period. A backfill only notes their number, as it cannot date them."""
        rules = self.rules
        future = rules.period.span(rules.period.containing(today(rules.timezone) + DAY)).end
        rows = volumes.undated_rows(self.job.production, or_from=future)
        faults = verdict.faults
        if is_live:
            with self.job.store.reading() as db:
                earlier = evaluations.undated(db, rules.name, lookback(rules, verdict.period))
            faults = [fault for fault in faults if fault.check != UNDATED]
            faults += undated.faults(rules, verdict, rows, earlier)
        return replace(verdict, faults=faults, undated=rows)

    def compare(self, verdict: Evaluation) -> Comparison:
        history, track = self.history, verdict.track
        layouts = history.layouts[track]
        # Pooling must go on through a lasting fault, or it would hide every other drift.
        shared = set() if self.rules.reference.rolling else verdict.failed_checks

        def is_left_out(periods: Sequence[date]) -> bool:
            return track is Track.drift and bool(self._failed_checks(periods) - shared)

        found = windows.compare(
            self.rules, history.baseline, verdict, layouts, history.fetch, is_left_out, unpooled()
        )
        if verdict.status != "ok":
            return found
        if track is Track.outcomes:
            periods = cohorts.earlier(self.rules, verdict.period)
            earlier = history.gathered(track, cohorts.FOLLOWED, periods)
            return cohorts.with_earlier(self.rules, history.baseline, found, earlier)
        past = history.pasts([verdict.period])[verdict.period]
        found = evidence.weigh(history.baseline, found, past)
        return self._with_transitions(found) if self.rules.transitions else found

    def _with_transitions(self, comparison: Comparison) -> Comparison:
        verdict, period = comparison.evaluation, comparison.evaluation.period

        def failed(one: date) -> set[tuple[str, str]]:
            return verdict.failed_checks if one == period else self._failed_checks([one])

        faults = [*verdict.faults, *transitions.faults(self.rules, verdict, failed)]
        comparison = replace(comparison, evaluation=replace(verdict, faults=faults))
        earlier = transitions.past(self.rules, period)
        counted = self.history.gathered(Track.drift, [transitions.TRANSITIONS.name], earlier)
        return transitions.with_past(self.rules, comparison, counted)

    def _failed_checks(self, periods: Sequence[date]) -> set[tuple[str, str]]:
        """The first period's, from counts alone, so that the order of runs makes no difference."""
        if periods[0] not in self._failed:
            verdicts = self.volumes([one for one in periods if one not in self._failed], ask=False)
            # A readiness query may know nothing of old periods, so it can only excuse one.
            if self.rules.source.ready:
                verdicts |= self.volumes([p for p, one in verdicts.items() if one.failed_checks])
            self._failed |= {p: one.failed_checks for p, one in self._with_feed(verdicts).items()}
        return self._failed[periods[0]]
