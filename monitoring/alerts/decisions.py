"""An alert's life cycle, and what ops are told of it. Pure: the date is passed in."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from monitoring.alerts.findings import Alert, Findings, Key, Place
from monitoring.config.rules import Alerting, Rules
from monitoring.model.bands import RANK
from monitoring.model.counts import WHOLE
from monitoring.model.periods import Period, add_duration

Ending = Literal["recovered", "closed", "withdrawn", "superseded"]
Event = Literal["opened", "escalated", "lowered", "reminder", "passed", "restated"] | Ending
State = Mapping[Key, Alert]

# An alert is worse once its size has grown by this factor. PSI goes with the square of a shift.
GROWTH, PSI_GROWTH = 1.5, 2.0
# A place is forgotten when this many periods were judged without it. Days must outlast a holiday.
FORGOTTEN_AFTER, FORGOTTEN_AFTER_DAYS = 3, 14


@dataclass(frozen=True)
class Told:
    """An open alert as ops last heard of it, with the largest size they know of in each place."""

    alert: Alert
    on: date
    acknowledged_by: str | None = None

    def including(self, alert: Alert) -> Alert:
        sizes = {at: max(size, self.alert.sizes.get(at, 0)) for at, size in alert.sizes.items()}
        return replace(alert, sizes=sizes)

    def acknowledged(self, alert: Alert, who: str) -> "Told":
        """Whoever acknowledges an alert has seen it as it is now."""
        return Told(self.including(alert), self.on, who)

    def outgrown_in(self, alert: Alert) -> tuple[str, ...]:
        """The segments where the alert is new, or much larger than ops know.

        What they know of the whole portfolio stands for its segments and grades too.
        """
        factor, grown = PSI_GROWTH if alert.metric == "psi" else GROWTH, set()
        for place, size in alert.sizes.items():
            wider = place, Place(place.segment), Place(WHOLE, place.grade), Place()
            if size >= factor * max(self.alert.sizes.get(at, 0) for at in wider):
                grown.add(place.segment)
        return tuple(sorted(grown))


@dataclass(frozen=True)
class Notice:
    event: Event
    alert: Alert
    correction: bool = False


def step(
    state: State, findings: Findings, rules: Rules
) -> tuple[dict[Key, Alert], dict[Key, Ending]]:
    """The open alerts after one more period, and those that ended. Unknown resolves none."""
    after, ended = dict(findings.wrong), dict[Key, Ending]()
    for key, old in state.items():
        alert = _aged(old, findings, rules) if (*key, WHOLE) in findings.measured else old
        results = {(*key, segment) for segment in alert.segments}
        if seen := findings.wrong.get(key):
            after[key] = replace(
                seen,
                id=alert.id,
                severity=max(alert.severity, seen.severity, key=RANK.__getitem__),
                whole=alert.whole or seen.whole,
                since=min(alert.since, seen.since),
                sizes=alert.sizes | seen.sizes,
                unseen={at: count for at, count in alert.unseen.items() if at not in seen.sizes},
            )
        elif not results:
            ended[key] = "closed"
        elif results & findings.lingering:
            after[key] = replace(alert, clean=0)
        elif not results <= findings.measured:
            after[key] = alert
        elif alert.clean + 1 < (1 if alert.kind == "data" else rules.alerts.recover_after):
            after[key] = replace(alert, clean=alert.clean + 1)
        else:
            ended[key] = "recovered"
    return after, ended


def _aged(alert: Alert, findings: Findings, rules: Rules) -> Alert:
    """One judged period later, without the places that have gone unseen for too long."""
    usual = FORGOTTEN_AFTER_DAYS if rules.period is Period.day else FORGOTTEN_AFTER
    limit = max(usual, rules.alerts.recover_after + 1)
    unseen = {
        place: alert.unseen.get(place, 0) + 1
        for place in alert.sizes
        if place.grade or (*alert.key, place.segment) not in findings.lingering
    }
    kept = {place: size for place, size in alert.sizes.items() if unseen.get(place, 0) < limit}
    return replace(
        alert,
        segments=tuple(segment for segment in alert.segments if Place(segment) in kept),
        sizes=kept,
        unseen={place: count for place, count in unseen.items() if place in kept},
    )


def announce(
    told: Mapping[Key, Told],
    state: State,
    ended: Mapping[Key, Ending],
    rules: Alerting,
    today: date,
    *,
    repeated: bool = False,
    passed: Iterable[Alert] = (),
    silenced: Callable[[Alert], bool] = lambda alert: False,
) -> tuple[list[Notice], dict[Key, Told]]:
    """The difference between what ops know and what is so, and what they know afterwards.

    `repeated`: the period was judged before. `passed`: alerts seen in periods that no run
    announced. The end of an alert that was never announced is not announced either.
    """
    notices, known = [], {}
    for key, alert in state.items():
        heard = told.get(key)
        notice = _news(heard, alert, rules, today, repeated) if heard else Notice("opened", alert)
        if notice and not silenced(alert):
            notices.append(notice)
            corrected = notice.event == "lowered"
            known[key] = Told(heard.including(alert) if heard and not corrected else alert, today)
        elif heard:
            # Where a place has been forgotten, its return will be news.
            sizes = {at: size for at, size in heard.alert.sizes.items() if at in alert.sizes}
            known[key] = replace(heard, alert=replace(heard.alert, sizes=sizes))
    for key, heard in told.items():
        if key not in state and not silenced(heard.alert):
            notices.append(Notice(ended.get(key, "recovered"), heard.alert))
    missed = {}
    for alert in sorted(passed, key=lambda one: (RANK[one.severity], one.whole)):  # worst last
        heard = known.get(alert.key) or told.get(alert.key)
        if not silenced(alert) and (
            segments := heard.outgrown_in(alert) if heard else alert.segments
        ):
            missed[alert.key] = Notice("passed", replace(alert, segments=segments))
    return [*notices, *missed.values()], known


def _news(heard: Told, alert: Alert, rules: Alerting, today: date, repeated: bool) -> Notice | None:
    change, grown = RANK[alert.severity] - RANK[heard.alert.severity], heard.outgrown_in(alert)
    if change > 0 or grown:
        return Notice("escalated", replace(alert, segments=grown or alert.segments))
    if change < 0:
        return Notice("lowered", alert)
    due = add_duration(heard.on, rules.remind_after) <= today and not heard.acknowledged_by
    # Between a monthly monitor's periods there is nothing new to say, unless data is still owed.
    news = not repeated or alert.kind == "data"
    return Notice("reminder", alert) if due and news and alert.is_current else None


def gather_reminders(
    notices: Sequence[Notice],
    state: State,
    told: Mapping[Key, Told],
    today: date,
    silenced: Callable[[Alert], bool] = lambda alert: False,
) -> tuple[list[Notice], dict[Key, Told]]:
    """One reminder brings the others forward, so that a week has one such message, not many."""
    due = any(notice.event == "reminder" for notice in notices)
    early = [
        state[key]
        for key, heard in told.items()
        if due
        and heard.on < today
        and state[key].is_current
        and not (heard.acknowledged_by or silenced(state[key]))
    ]
    return (
        [*notices, *(Notice("reminder", alert) for alert in early)],
        {**told, **{alert.key: Told(told[alert.key].including(alert), today) for alert in early}},
    )
