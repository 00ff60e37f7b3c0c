"""Move a monitor's alert state up to a run's period, inside that run's transaction."""

import logging
from dataclasses import replace
from datetime import date

import sqlalchemy as sa

from monitoring.alerts.decisions import Ending, Notice, Told, announce, gather_reminders, step
from monitoring.alerts.findings import FAILURE, Alert, Key, find, segments_of
from monitoring.config.rules import Rules
from monitoring.model.counts import Track
from monitoring.store import alerts, results
from monitoring.store.runs import Run

log = logging.getLogger(__name__)


def advance(db: sa.Connection, rules: Rules, baseline: int, run: Run) -> list[Notice]:
    """What to tell ops. A period older than the latest stored one changes nothing."""
    today, latest = run.as_of, results.latest_period(db, rules.name)
    if latest != rules.period.latest_ended(today):
        log.info(
            "%s: a later period (%s) is stored, so alerts stay as they are.", rules.name, latest
        )
        return []
    live = _Live(db, rules, baseline, run)
    notices = [notice for track in Track for notice in live.advance(track)]
    notices, told = gather_reminders(notices, live.state, live.told, today, live.is_silenced)
    alerts.save(db, rules.name, live.state, told)
    for notice in notices:
        alerts.log(db, rules.name, notice.event, [notice.alert])
    return notices


class _Live:
    """Each track has its own clock: drift follows the periods, outcomes the matured cohorts."""

    def __init__(self, db: sa.Connection, rules: Rules, baseline: int, run: Run) -> None:
        self.db, self.rules, self.baseline, self.run = db, rules, baseline, run
        self.state, self.told = alerts.load(db, rules.name)
        self.silenced = alerts.silenced(db, rules.name, run.as_of)

    def is_silenced(self, alert: Alert) -> bool:
        return None in self.silenced or alert.feature in self.silenced

    def advance(self, track: Track) -> list[Notice]:
        db, rules, name = self.db, self.rules, self.rules.name
        current = {k: self.state.pop(k) for k, a in list(self.state.items()) if a.track is track}
        heard = {key: self.told.pop(key) for key in current if key in self.told}
        clock, superseded = alerts.clock(db, name, track), list[Told]()
        rebased = clock is not None and clock.baseline != self.baseline
        if clock and rebased:
            current = {
                key: alert for key, alert in current.items() if self._outlives_baseline(alert)
            }
            superseded = [heard.pop(key) for key in list(heard) if key not in current]
            clock = alerts.Clock(clock.period, self.baseline, current)

        # From the clock's period on, which late data may have changed; at first, the latest alone.
        found = results.evaluated(
            db, name, track, clock.period if clock else None, baseline=self.baseline
        )
        verdicts = [one.evaluation for one in found.values() if one.evaluation.status != "pending"]
        verdicts = verdicts if clock else verdicts[-1:]
        rewound = clock if clock and verdicts and verdicts[0].period == clock.period else None
        after = dict(rewound.before if rewound else current)
        late = self._arrived_late(track, clock.period) if clock else []
        seen = list(late)
        ended: dict[Key, Ending] = {}
        for verdict in verdicts:
            findings = find(rules, verdict, results.load(db, name, track, period=verdict.period))
            clock = alerts.Clock(verdict.period, self.baseline, after)
            after, just_ended = step(after, findings, rules)
            ended |= just_ended
            if rewound and verdict.period == rewound.period:
                unfounded = (k for k, a in current.items() if k not in after and a.kind != "data")
                ended |= dict.fromkeys(unfounded, "withdrawn")
            seen += findings.wrong.values()
        if clock:
            alerts.save_clock(db, name, track, clock)

        repeated = len(verdicts) <= bool(rewound)
        notices, told = announce(
            heard,
            after,
            ended,
            rules.alerts,
            self.run.as_of,
            repeated=repeated,
            passed=seen,
            silenced=self.is_silenced,
        )
        self.state |= after
        self.told |= told
        restated = {alert.period for alert in late}
        for index, notice in enumerate(notices):
            alert, key = notice.alert, notice.alert.key
            if track is Track.outcomes and notice.event == "passed" and alert.period in restated:
                notices[index] = replace(notice, event="restated")
            elif repeated and not rebased and current.get(key) != after.get(key):
                notices[index] = replace(notice, correction=True)
        for alert in (one.alert for one in superseded):
            if alert.key in after or self.is_silenced(alert):
                alerts.log(db, name, "superseded", [alert])
            else:
                notices.append(Notice("superseded", alert))
        return notices

    def _arrived_late(self, track: Track, before: date) -> list[Alert]:
        """What late data has just shown to be wrong in periods that the clock has passed."""
        db, name, late = self.db, self.rules.name, list[Alert]()
        for period, keys in results.worsened(db, name, track, self.run.id).items():
            if period < before:
                verdict = results.evaluated(db, name, track, period=period)[period].evaluation
                wrong = find(
                    self.rules, verdict, results.load(db, name, track, period=period)
                ).wrong
                late += [alert for key, alert in wrong.items() if key in keys]
        return late

    def _outlives_baseline(self, alert: Alert) -> bool:
        """Missing data stays missing under a new baseline, if it is still asked for."""
        if alert.metric == FAILURE:
            return alert.feature in (*self.rules.features, *map(segments_of, self.rules.segments))
        return alert.kind == "data" and (alert.track is Track.drift or bool(self.rules.target))
