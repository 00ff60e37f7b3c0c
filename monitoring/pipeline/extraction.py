"""Take from the warehouse all that a chunk of periods needs, from one snapshot of it."""

import logging
from dataclasses import dataclass, replace
from datetime import date

from monitoring.measures import windows
from monitoring.measures.completeness import lacking_outcomes
from monitoring.model.baseline import Baseline
from monitoring.model.counts import WHOLE, Counts, Track, Volume
from monitoring.model.results import Evaluation, Status
from monitoring.pipeline.history import History
from monitoring.pipeline.job import Job
from monitoring.pipeline.planning import Need, Plan, is_mature
from monitoring.store import results

log = logging.getLogger(__name__)

# Up to this many rows, recent periods are simply recounted, which also finds edited values.
RECOUNT_ROWS = 100_000

_NO_REFERENCE = "The reference's outcomes could not be counted; `monitoring check` says why."


@dataclass(frozen=True)
class Extract:
    """Counts and volumes to store, and the comparisons to evaluate."""

    baseline: int
    counts: dict[Track, dict[date, Counts]]
    volumes: dict[date, Volume]
    comparisons: list[windows.Comparison]


def extract(job: Job, baseline: Baseline, as_of: date, plan: Plan) -> Extract:
    return _Extraction(job, baseline, as_of, plan).run()


class _Extraction:
    def __init__(self, job: Job, baseline: Baseline, as_of: date, plan: Plan) -> None:
        self.job, self.monitor, self.baseline, self.as_of = job, job.monitor, baseline, as_of
        self.plan, self.history = dict(plan), History(job, baseline)
        with job.store.reading() as db:
            self.drift, self.outcomes = (
                {
                    period: found.evaluation
                    for period, found in results.evaluated(
                        db, self.monitor.name, track, period=list(plan)
                    ).items()
                }
                for track in Track
            )

    def needing(self, need: Need) -> set[date]:
        return {period for period, needs in self.plan.items() if need & needs}

    def run(self) -> Extract:
        self._spare_purged()
        history, checked = self.history, self.needing(Need.CHECK)
        recount = self.needing(Need.COUNT) | self._suspects(checked)
        mature = {period for period in recount if self._mature(period)}
        history.count(mature, list(Track))
        history.count(recount - mature, [Track.drift])
        history.count(filter(self._mature, self.needing(Need.MATURE) - mature), [Track.outcomes])
        changed = {track: self._changed(track) for track in Track}

        due = self.needing(Need.COUNT | Need.REUSE)
        verdicts = history.judge(sorted(due | (checked & self.drift.keys())))
        due |= {p for p in verdicts.keys() - due if self._differs(verdicts[p], changed)}
        cohorts = (due | self.needing(Need.MATURE)) if self.monitor.target else set()
        comparisons = [self._compare(verdicts[period]) for period in sorted(due)]
        comparisons += [self._cohort(period, verdicts.get(period)) for period in sorted(cohorts)]
        for track, done in zip(Track, (due, cohorts), strict=True):
            comparisons += map(self._compare, self._dependents(track, changed[track], done))
        self.job.warehouse.release()
        return Extract(self.baseline.version, history.new_counts, history.new_volumes, comparisons)

    def _mature(self, period: date) -> bool:
        # Running an old date again must not undo outcomes that a later run filled in.
        filled = period in self.outcomes and self.outcomes[period].status == "ok"
        due = is_mature(self.monitor, self.baseline, period, self.as_of)
        return Track.outcomes in self.baseline.counts and (due or filled)

    def _spare_purged(self) -> None:
        """Many tables keep recent rows only. What was measured before they went still stands."""
        history, asked = self.history, self.needing(Need.COUNT)
        periods = self.needing(Need.SPARE) & self.needing(Need.COUNT | Need.CHECK)
        had = {p: Volume(v.rows) for p, v in self.drift.items()} | history.stored_volumes(periods)
        history.measure(periods)
        gone = [
            p for p in periods if not history.new_volumes[p].rows and had.get(p, Volume(0)).rows
        ]
        for period in gone:
            history.new_volumes[period] = had[period]
            self.plan[period] &= Need.MATURE
        if kept := asked.intersection(gone):
            log.warning(
                "%s: %s period(s) from %s no longer have rows, and keep their results.",
                *(self.monitor.name, len(kept), min(kept)),
            )

    def _suspects(self, periods: set[date]) -> set[date]:
        """Those of these periods whose stored counts may no longer be the warehouse's."""
        history = self.history
        before, counted = history.stored_volumes(periods), history.stored(Track.drift, periods)
        history.measure(periods)
        now = history.new_volumes
        small = sum(now[period].rows for period in counted) <= RECOUNT_ROWS
        return {
            *(p for p, old in counted.items() if small or old.errors or before.get(p) != now[p]),
            *(p for p in periods if p in self.drift and self.drift[p].rows != now[p].rows),
        }

    def _changed(self, track: Track) -> set[date]:
        """The recounted periods whose counts differ. The others need not be stored again."""
        new = self.history.new_counts[track]
        old = self.history.stored(track, new)
        for period, stored in old.items():
            # Nor may a column that has since been dropped take earlier results with it.
            spoilt = new[period].errors.keys() - stored.errors.keys()
            same_rows = stored.rows == new[period].rows or track is Track.outcomes
            if (
                spoilt and same_rows and not self.plan[period] & (Need.COUNT | Need.MATURE)
            ) or stored == new[period]:
                del new[period]
        return old.keys() & new.keys()

    def _differs(self, verdict: Evaluation, changed: dict[Track, set[date]]) -> bool:
        old = self.drift[verdict.period]
        if old.baseline != verdict.baseline:  # it keeps its version unless its rows have changed
            return old.rows != verdict.rows
        recounted = any(verdict.period in periods for periods in changed.values())
        return recounted or (old.status, old.rows) != (verdict.status, verdict.rows)

    def _compare(self, verdict: Evaluation) -> windows.Comparison:
        return windows.compare(self.monitor, self.baseline, verdict, self.history.fetch)

    def _cohort(self, period: date, drift: Evaluation | None) -> windows.Comparison:
        rows, errors, alarm = (drift or self.drift[period]).rows, {}, None
        status: Status = "pending"
        if self._mature(period):
            counts = self.history.fetch(Track.outcomes, [period])
            if rows and not counts.rows and not counts.errors:
                alarm = "Its rows went from the source before their outcomes matured."
            rows, errors = counts.rows, counts.errors
            status = "ok" if rows else "no_data"
        elif is_mature(self.monitor, self.baseline, period, self.as_of):
            errors = dict.fromkeys(self.monitor.features, _NO_REFERENCE)
        verdict = Evaluation(
            Track.outcomes, period, self.baseline.version, status, rows, None, alarm
        )
        comparison = self._compare(verdict)
        if status == "ok":
            reference = self.baseline.counts[Track.outcomes].segments[WHOLE][:, 0].tolist()
            # A small book's dead feed shows only over the pooled window.
            for seen in (counts.segments[WHOLE], comparison.windows[0].counts):
                if alarm := lacking_outcomes(seen[:, 0].tolist(), reference):
                    return self._compare(replace(verdict, alarm=alarm))
        if errors and status != "ok":
            return replace(comparison, evaluation=replace(verdict, status="error"), errors=errors)
        return comparison

    def _dependents(self, track: Track, changed: set[date], done: set[date]) -> list[Evaluation]:
        """Stored periods that pooled, or were set against, counts that have changed."""
        if not changed:
            return []
        with self.job.store.reading() as db:
            later = results.evaluated(
                db, self.monitor.name, track, min(changed), baseline=self.baseline.version
            )
        names = set(map(str, changed))
        return [
            found.evaluation
            for period, found in later.items()
            if period not in done and names.intersection(found.evaluation.inputs)
        ]
