"""Work results out again from the store alone."""

from collections.abc import Sequence
from datetime import date
from functools import cache, lru_cache

from monitoring.config.rules import Rules
from monitoring.measures import cohorts, evidence, transitions, vintages, windows
from monitoring.measures.past import Past, bins_measure, lookback
from monitoring.measures.windows import Comparison
from monitoring.metrics import declared
from monitoring.metrics.declared import METRICS
from monitoring.metrics.evaluation import conclude, evaluate
from monitoring.metrics.metric import Metric
from monitoring.metrics.onsets import join_onsets
from monitoring.metrics.transitions import TRANSITION
from monitoring.model.baseline import Baseline
from monitoring.model.counts import ByMeasure, Layout, Track
from monitoring.model.errors import StoreError
from monitoring.model.results import Result
from monitoring.store import baselines, counts, runs
from monitoring.store.database import Store
from monitoring.store.evaluations import Stored


class Archive:
    """One monitor's stored baselines, rules and counts, each read once."""

    def __init__(self, store: Store, monitor: str) -> None:
        self.store, self.monitor = store, monitor
        self.baseline, self.rules = cache(self._baseline), cache(self._rules)
        self._layouts = cache(self._work_out_layouts)
        self._counts = lru_cache(256)(self._read_counts)
        self._earlier = lru_cache(128)(self._read_earlier)

    def _baseline(self, version: int) -> Baseline:
        with self.store.reading() as db:
            return baselines.loader(db, self.monitor)(version)

    def _rules(self, definition: str) -> Rules:
        with self.store.reading() as db:
            return runs.rules(db, definition)

    def _work_out_layouts(self, definition: str, version: int, *metrics: str) -> dict[str, Layout]:
        bins = self.baseline(version).bins
        return declared.layouts(self.rules(definition), bins, (METRICS[name] for name in metrics))

    def _read_counts(self, period: date, definition: str, version: int, *metrics: str) -> ByMeasure:
        return self._read_periods([period], definition, version, *metrics)[period]

    def _read_periods(
        self, periods: Sequence[date], definition: str, version: int, *metrics: str
    ) -> dict[date, ByMeasure]:
        layouts = self._layouts(definition, version, *metrics)
        with self.store.reading() as db:
            found = counts.load(db, self.monitor, version, layouts, periods)
        for period in periods:
            if lacking := layouts.keys() - found.setdefault(period, {}).keys():
                raise StoreError(f"The counts of {period} ({min(lacking)}) are not in the store.")
        return found

    def metrics(self, stored: Stored) -> list[Metric]:
        """Those that the period's run computed."""
        rules, track = self.rules(stored.definition), stored.evaluation.track
        return [one for one in declared.applying(rules, track) if one.name in stored.versions]

    def comparison(self, stored: Stored) -> Comparison:
        """The windows and reference counts behind a stored period's results."""
        verdict = stored.evaluation
        names = [one.name for one in self.metrics(stored)]
        made_by = stored.definition, verdict.baseline, *names
        if verdict.track is Track.vintages:
            rules, baseline = self.rules(stored.definition), self.baseline(verdict.baseline)
            own = [] if verdict.status == "pending" else [verdict.period]
            own += map(date.fromisoformat, verdict.inputs)
            counted = self._read_periods(own, stored.definition, verdict.baseline, *names)
            return vintages.compare(rules, baseline, verdict, self._layouts(*made_by), counted)
        return windows.compare(
            self.rules(stored.definition),
            self.baseline(verdict.baseline),
            verdict,
            self._layouts(*made_by),
            lambda _, periods: self._counts(periods[0], *made_by),
            lambda periods: str(periods[0]) in verdict.left_out,
            declared.unpooled(),
        )

    def _past(self, stored: Stored) -> Past:
        """Those of the earlier periods that the run had."""
        verdict, rules = stored.evaluation, self.rules(stored.definition)
        periods = (p for p in lookback(rules, verdict.period) if str(p) in verdict.inputs)
        found = {p: self._earlier(p, stored.definition, verdict.baseline) for p in periods}
        return Past(rules, verdict.period, found)

    def _earlier_cohorts(self, stored: Stored) -> dict[date, ByMeasure]:
        """Those that the run had, with the counts of their scores."""
        verdict, rules = stored.evaluation, self.rules(stored.definition)
        names = [
            metric.name
            for metric in self.metrics(stored)
            if all(measure.name in cohorts.FOLLOWED for measure in metric.measures)
        ]
        periods = (p for p in cohorts.earlier(rules, verdict.period) if str(p) in verdict.inputs)
        return {p: self._counts(p, stored.definition, verdict.baseline, *names) for p in periods}

    def _read_earlier(self, period: date, definition: str, version: int) -> ByMeasure:
        baseline = self.baseline(version)
        measure = bins_measure(baseline)
        layout = measure.layout(measure.cells(self.rules(definition), baseline.bins))
        with self.store.reading() as db:
            found = counts.load(db, self.monitor, version, {measure.name: layout}, [period])
        return found.get(period, {})

    def recompute(self, stored: Stored, rules: Rules, previous: Sequence[Result]) -> list[Result]:
        """A period's results under these rules. `previous` are those of the period before."""
        verdict, comparison = stored.evaluation, self.comparison(stored)
        baseline = self.baseline(verdict.baseline)
        if verdict.track is Track.drift and verdict.status == "ok":
            comparison = evidence.weigh(baseline, comparison, self._past(stored))
            if rules.transitions:
                made_by = stored.definition, verdict.baseline, TRANSITION.name
                matrices = self._read_periods(transitions.past(rules, verdict.period), *made_by)
                comparison = transitions.with_past(rules, comparison, matrices)
        elif verdict.track is Track.outcomes and verdict.status == "ok":
            earlier = self._earlier_cohorts(stored)
            comparison = cohorts.with_earlier(rules, baseline, comparison, earlier)
        found = evaluate(rules, baseline, [comparison], metrics=self.metrics(stored))
        conclude(rules, verdict, found)
        join_onsets(previous, found, self.baseline)
        return found
