"""What a set of rules would have sent, from stored counts alone. Nothing is sent or stored."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache

from monitoring.alerts.findings import find
from monitoring.alerts.loop import AlertLoop, Memory, News
from monitoring.config.rules import Rules
from monitoring.config.values import with_limits
from monitoring.measures.measure import due_on
from monitoring.model.alerts import Notice
from monitoring.model.bands import RANK
from monitoring.model.counts import Track
from monitoring.model.errors import InputError
from monitoring.model.results import JUDGED, Result
from monitoring.pipeline.archive import Archive
from monitoring.store import evaluations
from monitoring.store.database import Store


@dataclass(frozen=True)
class Trial:
    """The thresholds and alert rules of today's config, with any overrides."""

    rules: Rules
    thresholds: dict[str, float]
    when: str | None = None

    def applied_to(self, stored: Rules) -> Rules:
        """Bins and windows stay as they were: only their counts are in the store."""
        features = {}
        for name, feature in stored.features.items():
            limits = self.rules.features.get(name, feature).thresholds.model_copy(
                update=self.thresholds
            )
            if not 0 < limits.amber <= limits.red:
                raise InputError(
                    f"{name}: amber ({limits.amber}) must lie between 0 and red ({limits.red})."
                )
            features[name] = feature.model_copy(update={"thresholds": limits})
        alerts = self.rules.alerts.model_copy(update={"when": self.when or self.rules.alerts.when})
        target = stored.target and with_limits(stored.target, self.rules.target)
        today = {score.column: score for score in self.rules.scores}
        scores = tuple(with_limits(score, today.get(score.column)) for score in stored.scores)
        changed = {"features": features, "alerts": alerts, "target": target, "scores": scores}
        indicators = {
            name: one.limited_as(self.rules.indicators.get(name, one))
            for name, one in stored.indicators.items()
        }
        moves = {
            c: with_limits(one, self.rules.transitions.get(c))
            for c, one in stored.transitions.items()
        }
        return stored.model_copy(update=changed | {"indicators": indicators, "transitions": moves})


def replay(
    store: Store,
    monitor: str,
    adjust: Callable[[Rules], Rules],
    first: date | None = None,
    last: date | None = None,
) -> Iterator[tuple[date, list[Notice]]]:
    """Each day on which a digest would have gone out, with its notices, worst first."""
    archive, due = Archive(store, monitor), defaultdict(list)
    adjusted = cache(lambda definition: adjust(archive.rules(definition)))
    for track in Track:
        with store.reading() as db:
            evaluated = evaluations.load(db, monitor, track, first, last, status=JUDGED)
        for period, stored in evaluated.items():
            due[due_on(adjusted(stored.definition), track, period)].append(stored)

    memory, previous = Memory(), defaultdict[Track, list[Result]](list)
    for day in sorted(due):
        news: dict[Track, News] = {}
        for stored in due[day]:
            verdict, rules = stored.evaluation, adjusted(stored.definition)
            previous[verdict.track] = archive.recompute(stored, rules, previous[verdict.track])
            findings = news.setdefault(verdict.track, News(verdict.baseline, {})).findings
            findings[verdict.period] = find(rules, verdict, previous[verdict.track])
        rules = adjusted(due[day][0].definition)  # a cohort's may be those of an earlier baseline
        notices = AlertLoop(rules, memory, archive.baseline).advance(day, news)
        if sent := [notice for notice in notices if not notice.quiet]:
            sent.sort(key=lambda one: (one.alert.key not in memory.open, -RANK[one.alert.severity]))
            yield day, sent
