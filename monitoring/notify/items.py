"""A digest's items, in order: the news, with one item for each cause, and then the reminders."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from monitoring.alerts import causes, wording
from monitoring.config.rules import Rules
from monitoring.metrics.declared import METRICS
from monitoring.model.alerts import Notice
from monitoring.model.bands import RANK

# Mail programs cut long messages short, so only so many items, and so many under one, are in full.
IN_FULL, FOLDED_IN_FULL = 10, 3

ACTIVE = {
    "opened": "New",
    "escalated": "Worse",
    "lowered": "Lowered",
    "restated": "Late outcomes",
    "reminder": "Still open",
}
ENDED = {
    "passed": "Came and went",
    "recovered": "Recovered",
    "accepted": "Now taken as usual",
    "closed": "Closed",
    "retired": "No longer in use",
    "withdrawn": "Withdrawn",
    "superseded": "Superseded by a new baseline",
}


@dataclass(frozen=True)
class Item:
    """`brief` stands for its `lines` where space is short. `together` move with its feature."""

    notice: Notice
    lines: list[str]
    brief: str
    chart: list[dict[str, Any]] = field(default_factory=list)
    size: float = 0
    together: Sequence[str] = ()
    own_topic: str = ""

    @property
    def topic(self) -> tuple[str, str]:
        """Items that agree on this can be named in one phrase."""
        return self.notice.alert.metric, self.own_topic

    def title(self, features: Sequence[str]) -> str:
        return wording.topic(self.notice.alert.metric, features, self.own_topic)

    @property
    def tag(self) -> str:
        event, severity = self.notice.event, self.notice.alert.severity.upper()
        return f"{severity}, {ACTIVE[event].lower()}" if event in ACTIVE else ENDED[event]

    @property
    def id(self) -> str | None:
        event = self.notice.event
        return self.notice.alert.id if event in ACTIVE and event != "restated" else None

    @property
    def order(self) -> tuple[Any, ...]:
        event, alert = self.notice.event, self.notice.alert
        later = event == "reminder", event in ENDED, -RANK[alert.severity], alert.kind != "data"
        return *later, not alert.whole, -self.size, alert.key

    def as_line(self, in_full: bool = False) -> str:
        alert, about = self.notice.alert, self.tag + (f", alert {self.id}" if self.id else "")
        said = " ".join(self.lines) if in_full else self.brief
        return f"{self.title([alert.feature])} ({about}): {said}"


# A cause, then what it explains.
Group = list[Item]


def grouped(items: Sequence[Item], rules: Rules) -> list[Group]:
    """`items` are in order. What is open is never grouped with what has ended, nor a reminder."""
    alike = defaultdict[str, list[Item]](list)
    for item in items:
        event = item.notice.event
        alike[event if event in ENDED or event == "reminder" else "news"].append(item)
    reminders, groups = alike.pop("reminder", []), list[Group]()
    for some in alike.values():
        together = {item.notice.alert.key: item.together for item in some}
        under = causes.fold([item.notice.alert for item in some], rules, together)
        keyed = [(item.notice.alert.key, item) for item in some]
        found = {key: [item] for key, item in keyed if under[key] == key}
        for key, item in keyed:
            if key not in found:
                found[under[key]].append(item)
        groups += found.values()
    return groups + [[item] for item in reminders]


def named(group: Group) -> list[Item]:
    """Those of a group that its title and the subject name."""
    return [item for item in group if item.topic == group[0].topic]


def sections(groups: Sequence[Group]) -> list[dict[str, Any]]:
    news = [group for group in groups if group[0].notice.event != "reminder"]
    found = [_section(group, number < IN_FULL) for number, group in enumerate(news)]
    if reminders := [_capital(item.as_line()) for (item,) in groups[len(news) :]]:
        found.append({"title": ACTIVE["reminder"], "lines": reminders})
    return found


def _section(group: Group, in_full: bool) -> dict[str, Any]:
    (item, *folded), alert = group, group[0].notice.alert
    has_room = in_full and len(folded) <= FOLDED_IN_FULL
    explained = [f"With it, {other.as_line(has_room)}" for other in folded]
    return {
        "title": _capital(item.title([one.notice.alert.feature for one in named(group)])),
        "id": item.id,
        "tag": item.tag,
        "band": alert.severity if item.notice.event in ACTIVE else None,
        "lines": (item.lines if in_full else [item.brief]) + explained,
        "chart": item.chart if in_full else [],
        "chart_title": (METRICS[alert.metric].label if item.chart else "")
        + (f" in {alert.segments[0]}" if alert.segments[0] else ""),
    }


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]
