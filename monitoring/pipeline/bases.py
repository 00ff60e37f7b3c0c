"""Which baseline judges a cohort's outcomes. They mature long after the config may have changed.

It is today's, but for two cases. A cohort stays with the score that was its champion when it was
stored. And until a new reference has matured, outcomes keep the last one that did.
"""

import logging
from collections.abc import Iterator
from datetime import date
from functools import cache, cached_property
from typing import Any, NamedTuple

from monitoring.config.outcomes import Score
from monitoring.config.settings import Monitor
from monitoring.config.values import with_limits
from monitoring.measures.feature_bins import BINS_BY_OUTCOME
from monitoring.measures.measure import due_on
from monitoring.metrics.metric import each_score
from monitoring.model.baseline import Baseline
from monitoring.model.counts import Track
from monitoring.model.errors import InputError
from monitoring.model.segments import segments_of
from monitoring.pipeline.archive import Archive
from monitoring.pipeline.baseline_key import baseline_key
from monitoring.pipeline.freezing import with_due_measures
from monitoring.pipeline.job import Job
from monitoring.store import baselines, evaluations, runs
from monitoring.store.evaluations import Stored

log = logging.getLogger(__name__)

# What an earlier baseline takes from the rules that it was frozen under, and that part of its key.
_OWN_RULES = "reference", "features", "scores", "segments", "exposure"
_OWN_KEY = "reference", "features", "score", "other_scores", "segments", "exposure"


class Basis(NamedTuple):
    """A baseline, with a job under the rules that go with it."""

    job: Job
    baseline: Baseline

    @property
    def has_outcomes(self) -> bool:
        return BINS_BY_OUTCOME.name in self.baseline.counts


class Bases:
    """The basis of each cohort, as the store stood when a run began."""

    def __init__(self, job: Job, baseline: Baseline, as_of: date, can_store: bool = True) -> None:
        self.today, self.as_of, self._can_store = Basis(job, baseline), as_of, can_store
        self.of = cache(self._choose)
        self._final: set[date] = set()  # judged on a score whose column has since gone
        self._archive = Archive(job.store, job.monitor.name)
        self._has_column, self._counted = cache(self._find_column), cache(self._count)

    def is_due(self, cohort: date) -> bool:
        return due_on(self.today.job.monitor, Track.outcomes, cohort) <= self.as_of

    def is_mature(self, cohort: date) -> bool:
        """A cohort waits for its reference too, since that is what it is judged against."""
        is_ready = self.is_due(cohort) and self.of(cohort).baseline.is_mature(self.as_of)
        return is_ready and cohort not in self._final

    def latest(self) -> Basis:
        """That of the latest cohort that is due."""
        period = self.today.job.monitor.period
        cohort = period.latest_ended(self.as_of)
        while not self.is_due(cohort):
            cohort = period.shift(cohort, -1)
        return self.of(cohort)

    def _choose(self, cohort: date) -> Basis:
        rules = self.today.job.monitor
        if not (rules.target and self._earlier):
            return self.today
        stored = self._cohorts.get(cohort)
        is_judged = stored and stored.evaluation.status == "ok"
        is_due = bool(is_judged) or self.is_due(cohort)
        if stored and (retired := self._retired_champion(stored)):
            found = [*self._candidates(cohort, retired)]
            if found and is_due:
                if not self._has_column(found[0].job, retired.column) and is_judged:
                    self._final.add(cohort)
                found[0] = self._counted(found[0].job, found[0].baseline.version)
            if found:
                return next((one for one in found if one.has_outcomes), found[0])
        if self.today.has_outcomes or self.today.baseline.is_mature(self.as_of) or not is_due:
            return self.today
        return next((one for one in self._candidates(cohort) if one.has_outcomes), self.today)

    def _retired_champion(self, stored: Stored) -> Score | None:
        """The cohort's own, if other scores have replaced it and none is dated back to it."""
        cohort, rules = stored.evaluation.period, self.today.job.monitor
        champion = next(iter(self._archive.rules(stored.definition).scores_in(cohort)), None)
        is_replaced = champion and rules.scores and champion.column not in each_score(rules)
        is_claimed = any(score.first for score in rules.scores_in(cohort))
        return champion if is_replaced and not is_claimed else None

    def _candidates(self, cohort: date, retired: Score | None = None) -> Iterator[Basis]:
        """The earlier baselines, newest first. Given a retired score, those that have it."""
        for version, then in self._earlier.items():
            if not retired or retired.column in self._archive.baseline(version).scores:
                rules = _for_cohort(self.today.job.monitor, then, cohort, retired)
                yield Basis(self.today.job.under(rules), self._archive.baseline(version))

    @cached_property
    def _earlier(self) -> dict[int, Monitor]:
        """Each earlier version that could serve, newest first, with the rules that fit it."""
        job, today = self.today
        with job.store.reading() as db:
            keys = {
                version: key
                for version, key in reversed(baselines.keys(db, job.monitor.name).items())
                if version != today.version and _outcome(key) == _outcome(today.key)
            }
            used = runs.definitions_of(db, job.monitor.name) if keys else []
        found: dict[int, Monitor] = {}
        for rules in map(self._archive.rules, used):
            then = job.monitor.model_copy(
                update={name: getattr(rules, name) for name in _OWN_RULES}
            )
            own = baseline_key(then)
            for version, key in keys.items():
                if all(key.get(part) == own.get(part) for part in _OWN_KEY):
                    found.setdefault(version, then)
        return {version: found[version] for version in keys if version in found}

    @cached_property
    def _cohorts(self) -> dict[date, Stored]:
        job = self.today.job
        with job.store.reading() as db:
            return evaluations.load(db, job.monitor.name, Track.outcomes)

    def _count(self, job: Job, version: int) -> Basis:
        """Its reference may have matured since it was replaced."""
        baseline = self._archive.baseline(version)
        return Basis(
            job, with_due_measures(job, baseline, self.as_of) if self._can_store else baseline
        )

    def _find_column(self, job: Job, column: str) -> bool:
        log.info(
            "%s: cohorts that %s scored stay with it. To judge them on today's score, give that an "
            "earlier `from` or, if the column was only renamed, a `was`.",
            *(job.monitor.name, column),
        )
        try:
            job.production.column(column)
        except InputError:
            return False
        return True


def _outcome(key: dict[str, Any]) -> list[Any]:
    """What a row's outcome is. Baselines that differ on this cannot serve for one another."""
    return [key["kind"], key.get("target", {}) | {"matures_after": None}]


def _for_cohort(today: Monitor, then: Monitor, cohort: date, retired: Score | None) -> Monitor:
    """The earlier rules with today's limits. What the config has dropped is no longer watched."""
    scores = {score.column: score for score in today.scores}
    kept = {
        name
        for name, feature in then.features.items()
        if name in today.features and today.features[name].type == feature.type
    }
    kept = (kept - today.out_of_use(cohort)) | (retired.columns if retired else set())
    segments = [segments_of(column) for column in then.segments if column not in today.segments]
    return then.model_copy(
        update={
            "scores": tuple(with_limits(one, scores.get(one.column)) for one in then.scores),
            "dropped": (*sorted(then.features.keys() - kept), *segments),
        }
    )
