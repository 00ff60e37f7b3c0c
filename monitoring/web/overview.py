"""Each monitor's state, freshness and open alerts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from monitoring.alerts import wording
from monitoring.alerts.findings import Alert
from monitoring.model.counts import WHOLE, Track
from monitoring.model.periods import today
from monitoring.pipeline import health
from monitoring.store import alerts
from monitoring.store.database import Store
from monitoring.web.scope import NotFoundError, Scope
from monitoring.web.states import State


@dataclass(frozen=True)
class OpenAlert:
    alert: Alert
    title: str
    lines: list[str]
    acknowledged_by: str | None
    silenced_until: date | None

    @property
    def state(self) -> State:
        return State[self.alert.severity]


@dataclass(frozen=True)
class Summary:
    """A monitor as it stands today. `tally` counts features by state, in the period `judged`."""

    name: str
    problems: list[str]
    scope: Scope | None = None
    judged: date | None = None
    tally: dict[State, int] = field(default_factory=dict)
    alerts: list[OpenAlert] = field(default_factory=list)
    state: State = State.none

    @property
    def needs_attention(self) -> bool:
        return bool(self.problems) or self.state.urgent or self.state is State.none


def summary(store: Store, name: str, broken: str | None = None) -> Summary:
    """`broken` is what is wrong with the monitor's config, which the store cannot know."""
    problems = [broken] if broken else []
    try:
        scope = Scope(store, name)
    except NotFoundError as error:
        return Summary(name, [*problems, str(error)])
    day, judged = today(scope.rules.timezone), scope.latest(Track.drift)
    with store.reading() as db:
        problems += health.problems(db, scope.rules, day)
        (state, told), silenced = alerts.load(db, name), alerts.silenced(db, name, day)
    opened = [
        OpenAlert(
            alert,
            wording.topic(alert.metric, [alert.feature]),
            _lines(scope, alert),
            told[key].acknowledged_by if key in told else None,
            silenced.get(alert.feature) or silenced.get(None),
        )
        for key, alert in sorted(state.items())
    ]
    opened.sort(key=lambda one: (-one.state, not one.alert.whole, -one.alert.period.toordinal()))

    drift = [r for r in scope.at(Track.drift, judged) if r.metric == "psi"]
    tally = Counter(scope.state(result) for result in drift if result.segment == WHOLE)
    # A backfill opens no alerts, so the latest results count as well.
    latest = [*drift, *scope.at(Track.drift, scope.last)]
    latest += scope.at(Track.outcomes, scope.latest(Track.outcomes))
    urgent = (scope.state(r) for r in latest if r.band or not r.segment)
    worst = max(
        [*tally, *(one.state for one in opened), *(one for one in urgent if one.urgent)],
        default=State.none,
    )
    ordered = dict(sorted(tally.items(), reverse=True))
    return Summary(name, problems, scope, judged, ordered, opened, worst)


def _lines(scope: Scope, alert: Alert) -> list[str]:
    if (stored := scope.stored[alert.track].get(alert.period)) is None:
        return []
    rules, results = scope.rules_at(alert.track, alert.period), scope.at(alert.track, alert.period)
    undated = replace(alert, since=alert.period)  # the heading gives the onset
    return wording.describe(undated, rules, stored.evaluation, results)


def summaries(store: Store, names: Sequence[str], broken: Mapping[str, str]) -> list[Summary]:
    """Those that need attention first."""
    found = [summary(store, name, broken.get(name)) for name in names]
    return sorted(found, key=lambda one: (not one.needs_attention, -one.state))
