"""What ops are told: the difference between the open alerts and what they last heard."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from monitoring.config.rules import Alerting
from monitoring.metrics.declared import METRICS
from monitoring.metrics.metric import Alerts
from monitoring.model.alerts import Alert, AlertKey, Ending, Notice, Place
from monitoring.model.bands import RANK
from monitoring.model.periods import add_duration
from monitoring.model.segments import WHOLE, Segment


@dataclass(frozen=True)
class AnnouncedAlert:
    """An open alert as ops last heard of it, with the largest size they know of in each place."""

    alert: Alert
    on: date
    acknowledged_by: str | None = None
    acknowledged_until: date | None = None

    def including(self, alert: Alert) -> Alert:
        """The alert as it is now, with the larger of its sizes and those already known."""
        sizes = {at: max(size, self.alert.sizes.get(at, 0)) for at, size in alert.sizes.items()}
        return replace(alert, sizes=sizes)

    def acknowledged(self, alert: Alert, who: str, until: date | None) -> "AnnouncedAlert":
        """Whoever acknowledges an alert has seen it as it is now."""
        return AnnouncedAlert(self.including(alert), self.on, who, until)

    def is_acknowledged(self, today: date) -> bool:
        return bool(self.acknowledged_by) and today <= (self.acknowledged_until or date.max)

    def outgrown_in(self, alert: Alert) -> tuple[Segment, ...]:
        """The segments where the alert is new, or much larger than ops know.

        What they know of the whole portfolio stands for its segments and their parts too.
        """
        declared = METRICS[alert.metric].alerts if alert.metric in METRICS else None
        factor, grown = (declared or Alerts).worse_at, set()
        for place, size in alert.sizes.items():
            wider = place, Place(place.segment), Place(WHOLE, place.part), Place()
            if size >= factor * max(self.alert.sizes.get(at, 0) for at in wider):
                grown.add(place.segment)
        return tuple(sorted(grown))


def announce(
    announced: Mapping[AlertKey, AnnouncedAlert],
    state: Mapping[AlertKey, Alert],
    ended: Mapping[AlertKey, Ending],
    rules: Alerting,
    today: date,
    *,
    repeated: bool,
    passed: Iterable[Alert],
    silenced: Callable[[Alert], bool],
) -> tuple[list[Notice], dict[AlertKey, AnnouncedAlert]]:
    """The difference between what ops know and what is so, and what they know afterwards.

    `repeated`: the period was judged before. `passed`: alerts seen in periods that no run
    announced. The end of an alert that was never announced is not announced either.
    """
    notices, known = [], {}
    for key, alert in state.items():
        heard = announced.get(key)
        notice = _news(heard, alert, rules, today, repeated) if heard else Notice("opened", alert)
        if notice and not silenced(alert):
            notices.append(notice)
            said = heard.including(alert) if heard and notice.event != "lowered" else alert
            known[key] = AnnouncedAlert(said, today)
        elif heard:
            # Where a place has been forgotten, its return will be news.
            sizes = {at: size for at, size in heard.alert.sizes.items() if at in alert.sizes}
            known[key] = replace(heard, alert=replace(heard.alert, sizes=sizes))
    for key, heard in announced.items():
        if key not in state and not silenced(heard.alert):
            notices.append(Notice(ended.get(key, "recovered"), heard.alert))
    missed = {}
    for alert in sorted(passed, key=lambda one: (RANK[one.severity], one.whole)):  # worst last
        heard = known.get(alert.key) or announced.get(alert.key)
        if not silenced(alert) and (
            segments := heard.outgrown_in(alert) if heard else alert.segments
        ):
            missed[alert.key] = Notice("passed", replace(alert, segments=segments))
    return [*notices, *missed.values()], known


def _news(
    heard: AnnouncedAlert, alert: Alert, rules: Alerting, today: date, repeated: bool
) -> Notice | None:
    change, grown = RANK[alert.severity] - RANK[heard.alert.severity], heard.outgrown_in(alert)
    if change > 0 or grown:
        return Notice("escalated", replace(alert, segments=grown or alert.segments))
    if change < 0:
        return Notice("lowered", alert)
    due = add_duration(heard.on, rules.remind_after) <= today and not heard.is_acknowledged(today)
    # Between a monthly monitor's periods there is nothing new to say, unless data is still owed.
    news = not repeated or alert.kind == "data"
    return Notice("reminder", alert) if due and news and alert.is_current else None


def gather_reminders(
    notices: Sequence[Notice],
    state: Mapping[AlertKey, Alert],
    announced: Mapping[AlertKey, AnnouncedAlert],
    today: date,
    silenced: Callable[[Alert], bool],
) -> tuple[list[Notice], dict[AlertKey, AnnouncedAlert]]:
    """One reminder brings the others forward, so that a week has one such message, not many."""
    due = any(notice.event == "reminder" for notice in notices)
    early = [
        state[key]
        for key, heard in announced.items()
        if due
        and heard.on < today
        and state[key].is_current
        and not (heard.is_acknowledged(today) or silenced(state[key]))
    ]
    reminded = {a.key: AnnouncedAlert(announced[a.key].including(a), today) for a in early}
    return [*notices, *(Notice("reminder", alert) for alert in early)], {**announced, **reminded}
