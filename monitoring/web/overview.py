"""Each monitor's state, freshness and open alerts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from monitoring.alerts import wording
from monitoring.config.settings import Config
from monitoring.metrics.psi import PSI
from monitoring.model.alerts import Alert
from monitoring.model.counts import Track
from monitoring.model.periods import today
from monitoring.model.segments import WHOLE
from monitoring.pipeline import health
from monitoring.store import alerts
from monitoring.store.alerts import OpenAlert
from monitoring.store.database import Store
from monitoring.web.scope import NotFoundError, Scope
from monitoring.web.states import State


@dataclass(frozen=True)
class DescribedAlert(OpenAlert):
    title: str
    lines: list[str]

    @property
    def state(self) -> State:
        return State[self.alert.severity]


@dataclass(frozen=True)
class Summary:
    """A monitor as it stands today. `tally` counts features by state, in the period `judged`."""

    name: str
    owner: str | None
    problems: list[str]
    scope: Scope | None = None
    judged: date | None = None
    tally: dict[State, int] = field(default_factory=dict)
    alerts: list[DescribedAlert] = field(default_factory=list)
    state: State = State.none

    @property
    def needs_attention(self) -> bool:
        return bool(self.problems) or self.state.urgent or self.state is State.none


def summary(store: Store, config: Config, name: str) -> Summary:
    """The config has what the store cannot know: today's owner, and any mistake in the file."""
    owner = config.audience(name).owner
    problems = [config.broken[name]] if name in config.broken else []
    try:
        scope = Scope(store, name)
    except NotFoundError as error:
        return Summary(name, owner, [*problems, str(error)])
    day, judged = today(scope.rules.timezone), scope.latest(Track.drift)
    with store.reading() as db:
        problems += health.problems(db, scope.rules, day)
        found = alerts.open_alerts(db, name, day)
    opened = [
        DescribedAlert(
            **vars(one),
            **_in_words(scope, one.alert),
        )
        for one in found
    ]

    drift = [r for r in scope.at(Track.drift, judged) if r.metric == PSI.name]
    tally = Counter(scope.state(result) for result in drift if result.segment == WHOLE)
    # A backfill opens no alerts, so the latest results count as well.
    latest = [*drift, *scope.at(Track.drift, scope.last)]
    latest += scope.at(Track.outcomes, scope.latest(Track.outcomes))
    latest += scope.at(Track.vintages, scope.latest_vintage())
    urgent = (scope.state(r) for r in latest if r.band or not r.segment)
    worst = max(
        [*tally, *(one.state for one in opened), *(one for one in urgent if one.urgent)],
        default=State.none,
    )
    ordered = dict(sorted(tally.items(), reverse=True))
    return Summary(name, owner, problems, scope, judged, ordered, opened, worst)


def _in_words(scope: Scope, alert: Alert) -> dict[str, Any]:
    """Its title and its lines."""
    own_topic, lines = "", []
    if stored := scope.stored[alert.track].get(alert.period):
        rules, results = (
            scope.rules_at(alert.track, alert.period),
            scope.at(alert.track, alert.period),
        )
        undated = replace(alert, since=alert.period)  # the heading gives the onset
        own_topic = wording.own_topic(alert, rules, results)
        lines = wording.describe(undated, rules, stored.evaluation, results)
    return {"title": wording.topic(alert.metric, [alert.feature], own_topic), "lines": lines}


def summaries(store: Store, config: Config, names: Sequence[str]) -> list[Summary]:
    """Those that need attention first."""
    found = [summary(store, config, name) for name in names]
    return sorted(found, key=lambda one: (not one.needs_attention, -one.state))
