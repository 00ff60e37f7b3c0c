"""One day of alerting, for live runs and for replay alike."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from monitoring.alerts.announcements import AnnouncedAlert, announce, gather_reminders
from monitoring.alerts.findings import Findings
from monitoring.alerts.life_cycle import carried_on, step
from monitoring.config.rules import Rules
from monitoring.model.alerts import Alert, AlertKey, Ending, Notice
from monitoring.model.baseline import Baseline
from monitoring.model.counts import Track


@dataclass(frozen=True)
class Clock:
    """The last period that a track's alerts have seen, and the alerts that were open before it."""

    period: date
    baseline: int
    before: Mapping[AlertKey, Alert]


@dataclass
class Memory:
    """All that is remembered from one day to the next."""

    open: dict[AlertKey, Alert] = field(default_factory=dict)
    announced: dict[AlertKey, AnnouncedAlert] = field(default_factory=dict)
    clocks: dict[Track, Clock] = field(default_factory=dict)


@dataclass(frozen=True)
class News:
    """One track's findings by period, from its clock's on. That one may have been judged again.

    `late` are alerts that late data has just shown in periods before the clock's.
    """

    baseline: int
    findings: dict[date, Findings]
    late: Sequence[Alert] = ()


@dataclass(frozen=True)
class AlertLoop:
    """`advance` changes `memory`. `baseline` gives a baseline by its version."""

    rules: Rules
    memory: Memory
    baseline: Callable[[int], Baseline]
    is_silenced: Callable[[Alert], bool] = lambda alert: False

    def advance(self, today: date, news: Mapping[Track, News]) -> list[Notice]:
        memory = self.memory
        notices = [one for track in news for one in self._advance(today, track, news[track])]
        notices, memory.announced = gather_reminders(
            notices, memory.open, memory.announced, today, self.is_silenced
        )
        return notices

    def _advance(self, today: date, track: Track, news: News) -> list[Notice]:
        clock = self.memory.clocks.get(track)
        rebased = clock is not None and clock.baseline != news.baseline
        superseded = self._rebase(track, news.baseline) if rebased else []
        before, announced = self._take(track)
        after, ended = self._step(track, news, before)

        repeated = all(clock and period == clock.period for period in news.findings)
        found = (alert for findings in news.findings.values() for alert in findings.wrong.values())
        notices, announced = announce(
            announced,
            after,
            ended,
            self.rules.alerts,
            today,
            repeated=repeated,
            passed=[*news.late, *found],
            silenced=self.is_silenced,
        )
        self.memory.open |= after
        self.memory.announced |= announced

        def labelled(notice: Notice) -> Notice:
            alert = notice.alert
            is_late = notice.event == "passed" and alert.period in {a.period for a in news.late}
            if is_late and track is not Track.drift:
                return replace(notice, event="restated")
            changed = before.get(alert.key) != after.get(alert.key)
            return replace(notice, correction=repeated and changed and not rebased)

        # One that opens again under the new baseline is announced as new, and not as ended too.
        endings = [
            Notice("superseded", alert, quiet=alert.key in after or self.is_silenced(alert))
            for alert in superseded
        ]
        return [*endings, *map(labelled, notices)]

    def _take(self, track: Track) -> tuple[dict[AlertKey, Alert], dict[AlertKey, AnnouncedAlert]]:
        """Remove a track's open alerts from the memory, with what was announced of them."""
        memory = self.memory
        keys = [key for key, alert in memory.open.items() if alert.track is track]
        announced = {key: memory.announced.pop(key) for key in keys if key in memory.announced}
        return {key: memory.open.pop(key) for key in keys}, announced

    def _rebase(self, track: Track, version: int) -> list[Alert]:
        """Keep what carries on under a new baseline. Returns the announced alerts that do not."""
        clock = self.memory.clocks[track]
        old, new = self.baseline(clock.baseline), self.baseline(version)

        def kept(alerts: Mapping[AlertKey, Alert]) -> dict[AlertKey, Alert]:
            carried = (carried_on(alert, self.rules, old, new) for alert in alerts.values())
            return {alert.key: alert for alert in carried if alert}

        before, announced = self._take(track)
        after = kept(before)
        self.memory.open |= after
        self.memory.announced |= {key: one for key, one in announced.items() if key in after}
        self.memory.clocks[track] = Clock(clock.period, version, kept(clock.before))
        return [one.alert for key, one in announced.items() if key not in after]

    def _step(
        self, track: Track, news: News, before: dict[AlertKey, Alert]
    ) -> tuple[dict[AlertKey, Alert], dict[AlertKey, Ending]]:
        """The open alerts after these periods, and how the others ended. Moves the clock on."""
        clock, alerts, ended = self.memory.clocks.get(track), before, dict[AlertKey, Ending]()
        for period, findings in news.findings.items():
            judged_again = clock is not None and period == clock.period
            start = clock.before if clock and judged_again else alerts
            self.memory.clocks[track] = Clock(period, news.baseline, start)
            alerts, just_ended = step(start, findings, self.rules)
            ended |= just_ended
            if judged_again:
                gone = (key for key, a in before.items() if key not in alerts and a.kind != "data")
                ended |= dict.fromkeys(gone, "withdrawn")
            # Ops have not heard that it ended, so one that is found again keeps its id.
            alerts = {key: replace(a, id=before.get(key, a).id) for key, a in alerts.items()}
        return alerts, ended
