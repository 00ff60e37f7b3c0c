"""One message per monitor, run and route, put in the outbox with the results behind it."""

from collections import defaultdict
from collections.abc import Sequence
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
from monitoring.model.alerts import VINTAGE_EXCESS, Notice
from monitoring.model.bands import RANK
from monitoring.model.counts import Track
from monitoring.model.faults import VOLUME
from monitoring.model.results import Evaluation, Result
from monitoring.notify.items import ACTIVE, ENDED, Item, grouped, named, sections
from monitoring.notify.message import render
from monitoring.store import evaluations, outbox, results, runs

CHART_PERIODS = 14


def hears(route: Route, notice: Notice) -> bool:
    severity = "red" if notice.event == "lowered" else notice.alert.severity
    return notice.alert.kind in route.kinds and RANK[severity] >= RANK[route.severity]


def subject(rules: Rules, period: date, items: Sequence[Item]) -> str:
    """Says what happened. `items` come worst first."""
    notices = [item.notice for item in items]
    news = [one for one in items if one.notice.event in ACTIVE and one.notice.event != "reminder"]
    chosen = news or [one for one in items if one.notice.event == notices[0].event]
    alike = defaultdict(list)
    for item in chosen:
        alike[item.topic].append(item)
    titles = [some[0].title([one.notice.alert.feature for one in some]) for some in alike.values()]
    first, what = chosen[0].notice, "; ".join(titles[:3])
    tag = first.alert.severity.upper() if news else (ACTIVE | ENDED)[first.event]
    if first.event in ("escalated", "restated"):
        tag += f", {ACTIVE[first.event].lower()}"
    correction = "Correction: " * any(notice.correction for notice in notices)
    return f"{correction}[{tag}] {rules.name} {rules.period.label(period)}: {what}"


def enqueue(
    db: sa.Connection, settings: Settings, monitor: Monitor, period: date, notices: Sequence[Notice]
) -> None:
    if not (notices and monitor.notify):
        return

    @cache
    def stored(track: Track, when: date) -> tuple[Rules, Evaluation, list[Result]]:
        found = evaluations.load(db, monitor.name, track, period=when)[when]
        rules = runs.rules_in_force(db, monitor, found.definition)
        return rules, found.evaluation, results.load(db, monitor.name, track, period=when)

    items = []
    for notice in notices:
        if notice.event in ENDED and notice.event != "passed":
            lines = _ending(db, monitor, period, notice)
            items.append(Item(notice, lines, brief=lines[0]))
        else:
            found = stored(notice.alert.track, notice.alert.period)
            items.append(_described(db, period, notice, *found))
    items.sort(key=lambda item: item.order)

    _, verdict, measured = stored(Track.drift, period)
    for route in {route.name: route for route in monitor.notify}.values():
        if heard := [item for item in items if hears(route, item.notice)]:
            drifted = any(item.notice.alert.kind == "drift" for item in heard)
            groups = grouped(heard, monitor)
            message = render(
                subject(monitor, period, [n for group in groups for n in named(group)]),
                intro=[
                    f"{verdict.rows:,} rows, against baseline {verdict.baseline}.",
                    "This replaces the earlier verdict on this period: its data or rules changed."
                    * any(item.notice.correction for item in heard),
                    *(wording.summaries(measured) if drifted else ()),
                ],
                sections=sections(groups),
                link=link(settings, monitor),
                owner=monitor.owner,
            )
            outbox.add(db, monitor.name, route.name, message)


def _described(
    db: sa.Connection,
    period: date,
    notice: Notice,
    rules: Rules,
    verdict: Evaluation,
    measured: Sequence[Result],
) -> Item:
    alert = notice.alert
    lines, dated = wording.describe(alert, rules, verdict, measured), []
    if alert.period != period:
        what = "Last seen" if alert.track is Track.drift else "Cohort"
        what = "Newest cohort" if alert.metric == VINTAGE_EXCESS else what
        dated = [f"{what}: {rules.period.label(alert.period)}."]
    brief = " ".join(dict.fromkeys([*lines[:1], *dated, *wording.onset(alert, rules)]))
    own = [r for r in measured if r.key[:3] == (*alert.key, alert.segments[0])]
    size = max((result.value or 0 for result in own), default=0)
    together = [name for r in own for name in (r.detail or {}).get("moves_with", ())]
    chart = [] if notice.event == "reminder" else _chart(db, rules, notice)
    return Item(
        notice,
        dated + lines,
        brief,
        chart,
        size,
        together,
        wording.own_topic(alert, rules, measured),
    )


def _ending(db: sa.Connection, rules: Rules, period: date, notice: Notice) -> list[str]:
    alert = notice.alert
    lines = [f"It began in {rules.period.label(alert.since)}."]
    if notice.event == "closed":
        where = ", ".join(map(str, alert.segments))
        lines.append(f"There are no longer enough rows in {where} to judge it.")
    if notice.event == "accepted":
        later = evaluations.load(db, rules.name, Track.drift, alert.period, period).values()
        found = (f for one in later for f in one.evaluation.faults if f.key == alert.key)
        lines[:0] = [str(fault) for fault in found if fault.state == "accepted"][-1:]
    elif alert.metric == VOLUME and (owed := lacking_rows(db, rules, alert.since, period)):
        listed = ", ".join(owed[:10]) + f" and {len(owed) - 10} more" * (len(owed) > 10)
        lines.append(f"Data arrives again, but is still missing for {listed}.")
    return lines


def lacking_rows(db: sa.Connection, rules: Rules, first: date, last: date) -> list[str]:
    """The periods of a range that lack rows."""
    found = evaluations.load(db, rules.name, Track.drift, first, last)
    return [rules.period.label(period) for period, one in found.items() if one.evaluation.alarm]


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


def link(settings: Settings, rules: Rules) -> str | None:
    base = settings.dashboard_url
    return base and f"{base.rstrip('/')}/monitors/{quote(rules.name)}"
