"""Move a monitor's stored alerts up to a run's period, inside that run's transaction."""

import logging
from collections.abc import Mapping
from datetime import date
from functools import cache, partial
from typing import Any

import sqlalchemy as sa

from monitoring.alerts.findings import Findings, find
from monitoring.alerts.loop import AlertLoop, Clock, News
from monitoring.config.rules import Rules
from monitoring.measures.vintages import is_checkpoint
from monitoring.model.alerts import Notice
from monitoring.model.counts import Track
from monitoring.store import alerts, baselines, evaluations, results, revisions, runs
from monitoring.store.evaluations import Stored
from monitoring.store.runs import Run

log = logging.getLogger(__name__)


def advance(
    db: sa.Connection, rules: Rules, versions: Mapping[Track, int], run: Run
) -> list[Notice]:
    """What to tell ops, given each track's baseline. An old period changes nothing."""
    name, latest = rules.name, evaluations.latest_period(db, rules.name)
    if latest != rules.period.latest_ended(run.as_of):
        log.info("%s: a later period (%s) is stored, so alerts stay as they are.", name, latest)
        return []
    memory, silenced = alerts.load(db, name), alerts.silenced(db, name, run.as_of)
    news = {t: _news(db, rules, versions[t], run, t, memory.clocks.get(t)) for t in Track}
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
    rules_of = cache(partial(runs.rules_in_force, db, rules))

    def judged(**where: Any) -> dict[date, Stored]:
        found = evaluations.load(db, rules.name, track, **where).items()
        return {period: one for period, one in found if one.evaluation.status != "pending"}

    def findings(stored: Stored) -> Findings:
        verdict, own = stored.evaluation, rules_of(stored.definition)
        return find(own, verdict, results.load(db, rules.name, track, period=verdict.period))

    if clock is None:  # alerts start with the latest period, not with a backfilled past
        stored = judged(baseline=baseline)
        tested = [p for p in stored if track is not Track.vintages or is_checkpoint(rules, p)]
        return News(baseline, {period: findings(stored[period]) for period in tested[-1:]})
    worse = revisions.worsened(db, rules.name, track, run.id)
    late = [
        alert
        for period, one in judged(period=[p for p in worse if p < clock.period]).items()
        for key, alert in findings(one).wrong.items()
        if key in worse[period]
    ]
    since = judged(first=clock.period, baseline=baseline)
    return News(baseline, {period: findings(one) for period, one in since.items()}, late)
