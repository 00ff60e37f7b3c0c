"""Move a monitor's stored alerts up to a run's period, inside that run's transaction."""

import logging
from typing import Any

import sqlalchemy as sa

from monitoring.alerts.findings import Findings, find
from monitoring.alerts.loop import AlertLoop, Clock, News
from monitoring.config.rules import Rules
from monitoring.model.alerts import Notice
from monitoring.model.counts import Track
from monitoring.model.results import Evaluation
from monitoring.store import alerts, baselines, evaluations, results, revisions
from monitoring.store.runs import Run

log = logging.getLogger(__name__)


def advance(db: sa.Connection, rules: Rules, baseline: int, run: Run) -> list[Notice]:
    """What to tell ops. A period older than the latest stored one changes nothing."""
    name, latest = rules.name, evaluations.latest_period(db, rules.name)
    if latest != rules.period.latest_ended(run.as_of):
        log.info("%s: a later period (%s) is stored, so alerts stay as they are.", name, latest)
        return []
    memory, silenced = alerts.load(db, name), alerts.silenced(db, name, run.as_of)
    news = {t: _news(db, rules, baseline, run, t, memory.clocks.get(t)) for t in Track}
    loop = AlertLoop(
        rules,
        memory,
        baselines.loader(db, name),
        lambda alert: None in silenced or alert.feature in silenced,
    )
    notices = loop.advance(run.as_of, news)
    alerts.save(db, name, memory)
    for notice in notices:
        alerts.log(db, name, notice.event, [notice.alert])
    return [notice for notice in notices if not notice.quiet]


def _news(
    db: sa.Connection, rules: Rules, baseline: int, run: Run, track: Track, clock: Clock | None
) -> News:
    def judged(**where: Any) -> list[Evaluation]:
        found = evaluations.load(db, rules.name, track, **where).values()
        return [one.evaluation for one in found if one.evaluation.status != "pending"]

    def findings(verdict: Evaluation) -> Findings:
        return find(rules, verdict, results.load(db, rules.name, track, period=verdict.period))

    if clock is None:  # alerts start with the latest period, not with a backfilled past
        return News(baseline, {one.period: findings(one) for one in judged(baseline=baseline)[-1:]})
    worse = revisions.worsened(db, rules.name, track, run.id)
    late = [
        alert
        for verdict in judged(period=[period for period in worse if period < clock.period])
        for key, alert in findings(verdict).wrong.items()
        if key in worse[verdict.period]
    ]
    since = judged(first=clock.period, baseline=baseline)
    return News(baseline, {one.period: findings(one) for one in since}, late)
