"""Keep vintages up to date: count a cohort at each new age, and when late data changes it."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import date
from functools import cached_property

import numpy as np

from monitoring.measures import vintages
from monitoring.measures.vintages import VINTAGES
from monitoring.measures.windows import Comparison
from monitoring.metrics import declared
from monitoring.model.baseline import MONITORED_ROWS
from monitoring.model.counts import ByMeasure, Track
from monitoring.model.results import Evaluation, Status
from monitoring.model.segments import WHOLE
from monitoring.pipeline.history import History
from monitoring.sources.warehouse import summing
from monitoring.store import baselines, counts, evaluations
from monitoring.store.evaluations import Stored

# Another baseline's counts of a cohort still say what it was, if these have not changed.
_UNCHANGED = *MONITORED_ROWS, "target", "segments", "exposure", "vintage_months"


class Ageing:
    def __init__(self, history: History, as_of: date) -> None:
        self.history, self.as_of, self.rules = history, as_of, history.job.monitor
        self._recounted: set[date] = set()

    @cached_property
    def _stored(self) -> dict[date, Stored]:
        with self.history.job.store.reading() as db:
            return evaluations.load(db, self.rules.name, Track.vintages)

    def comparisons(self, rows: Mapping[date, int], restated: Collection[date]) -> list[Comparison]:
        """Of the cohorts that have these `rows`, and of others that counting them has changed.

        Only a `restated` cohort may shrink.
        """
        rules, known = self.rules, self.history.stored(Track.vintages, rows)
        cohorts = {one for one in rows if one in known or self._age(one)}
        young, due = rows.keys() - cohorts, set(cohorts)
        while due := due - self._recounted:
            cohorts |= self._count(due, restated)
            due = self._stale(cohorts)
        needed = cohorts.union(*(vintages.inputs(rules, one) for one in cohorts))
        counted = self.history.in_hand(Track.vintages, needed)
        verdicts = [self._verdict(one, "pending", rows[one]) for one in young if self._is_new(one)]
        for cohort in cohorts:
            own = counted[cohort][VINTAGES.name]
            if own.rows or own.errors:
                verdicts.append(self._verdict(cohort, "ok", own.rows))
            elif cohort in restated or self._is_new(cohort):  # else it keeps the results it had
                verdicts.append(self._verdict(cohort, "no_data", 0))
        baseline, layouts = self.history.baseline, self.history.layouts[Track.vintages]
        verdicts.sort(key=lambda one: one.period)
        return [vintages.compare(rules, baseline, one, layouts, counted) for one in verdicts]

    def _age(self, cohort: date) -> int:
        return vintages.ages_reached(self.rules, cohort, self.as_of)

    def _is_new(self, cohort: date) -> bool:
        """Whether it has no values to lose."""
        stored = self._stored.get(cohort)
        return not (stored and stored.evaluation.status == "ok" and stored.evaluation.rows)

    def _verdict(self, cohort: date, status: Status, rows: int) -> Evaluation:
        return Evaluation(Track.vintages, cohort, self.history.baseline.version, status, rows)

    def _stale(self, cohorts: Iterable[date]) -> set[date]:
        """The cohorts that these are tested with, where they lack an age that they have reached."""
        needed = {one for cohort in cohorts for one in vintages.inputs(self.rules, cohort)}
        known = self.history.in_hand(Track.vintages, needed)
        return {
            one
            for one in needed
            if not (own := known[one].get(VINTAGES.name))
            or (own.rows and vintages.ages_counted(self.rules, own) < self._age(one))
        }

    def _count(self, cohorts: set[date], restated: Collection[date]) -> set[date]:
        """Returns the stored cohorts whose results this changes."""
        history, rules = self.history, self.rules
        before, originated = history.stored(Track.vintages, cohorts), self._originated(cohorts)
        history.count(cohorts, [Track.vintages])
        self._recounted |= cohorts
        new = history.new_counts[Track.vintages]
        for cohort in cohorts:
            new[cohort] = self._as_known(
                cohort, new[cohort], originated[cohort], cohort in restated
            )
        changed = {cohort for cohort, old in before.items() if old != new[cohort]}

        def looks_otherwise(checkpoint: date, cohort: date) -> bool:
            sides = before[cohort][VINTAGES.name], new[cohort][VINTAGES.name]
            old, now = (vintages.seen_from(rules, checkpoint, cohort, side) for side in sides)
            is_same = old.keys() == now.keys() and all(np.array_equal(old[s], now[s]) for s in old)
            return not is_same or sides[0].errors != sides[1].errors

        return {
            period
            for period, stored in self._stored.items()
            if stored.evaluation.baseline == history.baseline.version
            if period in changed
            or any(
                looks_otherwise(period, cohort)
                for cohort in changed.intersection(
                    map(date.fromisoformat, stored.evaluation.inputs)
                )
            )
        }

    def _as_known(self, cohort: date, new: ByMeasure, old: ByMeasure, afresh: bool) -> ByMeasure:
        """Running an old date again must not undo ages that a later run filled in."""
        rules = self.rules
        ages = max(
            [self._age(cohort), *(vintages.ages_counted(rules, one) for one in old.values())]
        )
        for one in new.values():
            vintages.cut_to(rules, one, ages)
        kept = () if afresh else old.keys() & new.keys()
        return new | {name: vintages.as_originated(rules, old[name], new[name]) for name in kept}

    def _originated(self, cohorts: Collection[date]) -> dict[date, ByMeasure]:
        """Each one's stored counts: under this baseline or else, if alike, under its own."""
        history, name = self.history, self.rules.name
        found = defaultdict[date, ByMeasure](dict, history.stored(Track.vintages, cohorts))
        by_version = defaultdict(list)
        for cohort in self._stored.keys() & cohorts - found.keys():
            by_version[self._stored[cohort].evaluation.baseline].append(cohort)
        with history.job.store.reading() as db:
            keys, today = baselines.keys(db, name) if by_version else {}, history.baseline.key
            for version, some in by_version.items():
                if all(keys[version].get(part) == today.get(part) for part in _UNCHANGED):
                    found |= counts.load(db, name, version, history.layouts[Track.vintages], some)
        return found

    def restated(self, cohorts: Collection[date]) -> set[date]:
        """Those whose whole portfolio's vintage is no longer as it is stored."""
        history, before = self.history, self._originated(cohorts)
        if not (known := sorted(one for one in cohorts if before[one])):
            return set()
        order = declared.summing_order(self.rules, history.baseline.bins, Track.vintages)
        spans = history.spans(known)
        counted = summing.add_up(history.job.production, order, spans, by_segment=False)
        return {
            cohort
            for cohort, new in zip(known, counted, strict=True)
            for name, now in self._as_known(cohort, new, before[cohort], afresh=False).items()
            if not now.errors  # a column that has gone must not take old results with it
            and not np.array_equal(now.segments[WHOLE], before[cohort][name].segments[WHOLE])
        }
