"""One message per monitor, run and route, put in the outbox with the results behind it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from math import isfinite
from typing import Any
from urllib.parse import quote

import sqlalchemy as sa

from monitoring.alerts import wording
from monitoring.alerts.findings import is_alarming
from monitoring.config.rules import Rules
from monitoring.config.settings import Monitor, Route, Settings
from monitoring.metrics.declared import METRICS
from monitoring.model.alerts import VOLUME, Notice
from monitoring.model.bands import RANK
from monitoring.model.counts import Track
from monitoring.model.results import Evaluation, Result
from monitoring.model.segments import WHOLE
from monitoring.notify.message import render
from monitoring.store import evaluations, outbox, results

CHART_PERIODS = 14
IN_FULL = 10

_ACTIVE = {
    "opened": "New",
    "escalated": "Worse",
    "lowered": "Lowered",
    "restated": "Late outcomes",
    "reminder": "Still open",
}
_ENDED = {
    "passed": "Came and went",
    "recovered": "Recovered",
    "closed": "Closed",
    "withdrawn": "Withdrawn",
    "superseded": "Superseded by a new baseline",
}


@dataclass(frozen=True)
class _Item:
    notice: Notice
    lines: list[str]
    chart: list[dict[str, Any]]
    size: float

    @property
    def order(self) -> tuple[Any, ...]:
        event, alert = self.notice.event, self.notice.alert
        later = event in _ENDED, event == "reminder", -RANK[alert.severity], alert.kind != "data"
        return *later, not alert.whole, -self.size, alert.key


def hears(route: Route, notice: Notice) -> bool:
    severity = "red" if notice.event == "lowered" else notice.alert.severity
    return notice.alert.kind in route.kinds and RANK[severity] >= RANK[route.severity]


def subject(rules: Rules, period: date, notices: Sequence[Notice]) -> str:
    """Says what happened. `notices` come worst first."""
    news = [n for n in notices if n.event in _ACTIVE and n.event != "reminder"]
    chosen = news or [n for n in notices if n.event == notices[0].event]
    features = defaultdict(list)
    for notice in chosen:
        features[notice.alert.metric].append(notice.alert.feature)
    what = "; ".join(wording.topic(metric, names) for metric, names in list(features.items())[:3])
    first = chosen[0]
    tag = first.alert.severity.upper() if news else (_ACTIVE | _ENDED)[first.event]
    if first.event in ("escalated", "restated"):
        tag += f", {_ACTIVE[first.event].lower()}"
    correction = "Correction: " * any(notice.correction for notice in notices)
    return f"{correction}[{tag}] {rules.name} {rules.period.label(period)}: {what}"


def enqueue(
    db: sa.Connection, settings: Settings, monitor: Monitor, period: date, notices: Sequence[Notice]
) -> None:
    if not (notices and monitor.notify):
        return

    @cache
    def stored(track: Track, when: date) -> tuple[Evaluation, list[Result]]:
        found = evaluations.load(db, monitor.name, track, period=when)[when]
        return found.evaluation, results.load(db, monitor.name, track, period=when)

    items = []
    for notice in notices:
        alert = notice.alert
        if notice.event in _ENDED and notice.event != "passed":
            lines = [f"It began in {monitor.period.label(alert.since)}."]
            if notice.event == "closed":
                where = ", ".join(map(str, alert.segments))
                lines.append(f"There are no longer enough rows in {where} to judge it.")
            if alert.metric == VOLUME and (owed := _short(db, monitor, alert.since, period)):
                listed = ", ".join(owed[:10]) + f" and {len(owed) - 10} more" * (len(owed) > 10)
                lines.append(f"Data arrives again, but is still missing for {listed}.")
            items.append(_Item(notice, lines, [], 0))
            continue
        verdict, measured = stored(alert.track, alert.period)
        lines = wording.describe(alert, monitor, verdict, measured)
        if alert.period != period:
            what = "Cohort" if alert.track is Track.outcomes else "Last seen"
            lines.insert(0, f"{what}: {monitor.period.label(alert.period)}.")
        sizes = [r.value or 0 for r in measured if r.key[:3] == (*alert.key, alert.segments[0])]
        items.append(_Item(notice, lines, _chart(db, monitor, notice), max(sizes, default=0)))
    items.sort(key=lambda item: item.order)

    verdict, measured = stored(Track.drift, period)
    for route in {route.name: route for route in monitor.notify}.values():
        if heard := [item for item in items if hears(route, item.notice)]:
            drifted = any(item.notice.alert.kind == "drift" for item in heard)
            message = render(
                subject(monitor, period, [item.notice for item in heard]),
                intro=[
                    f"{verdict.rows:,} rows, against baseline {verdict.baseline}.",
                    "This replaces the earlier verdict on this period: its data or rules changed."
                    * any(item.notice.correction for item in heard),
                    *(wording.summaries(measured) if drifted else ()),
                ],
                sections=[_section(item, i < IN_FULL) for i, item in enumerate(heard)],
                link=_link(settings, monitor),
            )
            outbox.add(db, monitor.name, route.name, message)


def _short(db: sa.Connection, rules: Rules, first: date, last: date) -> list[str]:
    """The periods of a range that lack rows."""
    found = evaluations.load(db, rules.name, Track.drift, first, last)
    return [rules.period.label(period) for period, one in found.items() if one.evaluation.alarm]


def _section(item: _Item, in_full: bool) -> dict[str, Any]:
    event, alert = item.notice.event, item.notice.alert
    title = wording.topic(alert.metric, [alert.feature])
    return {
        "title": title[0].upper() + title[1:],
        "id": alert.id if event in _ACTIVE and event != "restated" else None,
        "tag": f"{alert.severity.upper()}, {_ACTIVE[event].lower()}"
        if event in _ACTIVE
        else _ENDED[event],
        "band": alert.severity if event in _ACTIVE else None,
        # Mail programs cut long messages short.
        "lines": item.lines if in_full else item.lines[:1],
        "chart": item.chart if in_full else [],
        "chart_title": (METRICS[alert.metric].label if item.chart else "")
        + (f" in {alert.segments[0]}" if alert.segments[0] else ""),
    }


def _chart(db: sa.Connection, rules: Rules, notice: Notice) -> list[dict[str, Any]]:
    alert = notice.alert
    metric = METRICS.get(alert.metric)
    if not (metric and metric.alerts and metric.alerts.charted):
        return []
    periods = [alert.period, *rules.period.before(alert.period, CHART_PERIODS - 1)]
    where = {"period": periods, "feature": alert.feature, "segment": alert.segments[0]}
    series = results.load(db, rules.name, alert.track, [alert.metric], **where)
    top = max((r.value for r in series if r.value and isfinite(r.value)), default=0)
    bars = [
        {
            "label": rules.period.label(result.period),
            "value": result.value,
            "height": min(max((result.value or 0) / top, 0), 1),
            "band": result.band if is_alarming(result, rules.alerts, "amber") else None,
        }
        for result in (series if top > 0 else [])
    ]
    return bars if len(bars) > 1 else []


def _link(settings: Settings, rules: Rules) -> str | None:
    base = settings.dashboard_url
    return base and f"{base.rstrip('/')}/monitors/{quote(rules.name)}"


def enqueue_summary(
    db: sa.Connection, settings: Settings, monitor: Monitor, periods: Sequence[date]
) -> None:
    """What a backfill found in the whole portfolio, in one message."""
    alarming: dict[tuple[str, str], list[Result]] = defaultdict(list)
    for track in Track:
        where = {"period": list(periods), "segment": WHOLE, "band": ["amber", "red"]}
        for result in results.load(db, monitor.name, track, None, **where):
            if is_alarming(result, monitor.alerts):
                alarming[result.metric, result.feature].append(result)
    label = monitor.period.label
    lines = [
        f"{wording.topic(metric, [feature])}: {len(found)} periods, "
        f"{label(found[0].period)} to {label(found[-1].period)}"
        for (metric, feature), found in sorted(alarming.items(), key=lambda pair: -len(pair[1]))
    ]
    short = _short(db, monitor, periods[0], periods[-1])
    message = render(
        f"[Backfill] {monitor.name} {label(periods[0])} to {label(periods[-1])}",
        intro=[f"{len(periods):,} periods, {len(short):,} of them with missing data."],
        sections=[{"title": "Found", "lines": lines or ["No drift."]}],
        link=_link(settings, monitor),
    )
    if monitor.notify:
        outbox.add(db, monitor.name, outbox.EVERYONE, message)
