"""What a set of rules would have sent, from stored counts alone. Nothing is sent or stored."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date

from monitoring.alerts.decisions import Ending, Notice, Told, announce, gather_reminders, step
from monitoring.alerts.findings import Alert, Key, find
from monitoring.config.rules import Rules
from monitoring.config.values import Model
from monitoring.model.bands import RANK
from monitoring.model.counts import Track
from monitoring.model.errors import InputError
from monitoring.pipeline import onsets
from monitoring.pipeline.audit import Archive
from monitoring.store import results
from monitoring.store.database import Store

_JUDGED = ["ok", "no_data", "incomplete"]


@dataclass(frozen=True)
class Trial:
    """The thresholds and alert rules of today's config, with any overrides."""

    rules: Rules
    thresholds: dict[str, float]
    when: str | None = None

    def applied_to(self, stored: Rules) -> Rules:
        """Bins and windows stay as they were: only their counts are in the store."""
        features = {}
        for name, feature in stored.features.items():
            limits = self.rules.features.get(name, feature).thresholds.model_copy(
                update=self.thresholds
            )
            if not 0 < limits.amber <= limits.red:
                raise InputError(
                    f"{name}: amber ({limits.amber}) must lie between 0 and red ({limits.red})."
                )
            features[name] = feature.model_copy(update={"thresholds": limits})
        alerts = self.rules.alerts.model_copy(update={"when": self.when or self.rules.alerts.when})
        changes = {
            "features": features,
            "alerts": alerts,
            "target": _with(stored.target, self.rules.target, "iv_fall"),
            "score": _with(stored.score, self.rules.score, "gini_fall", "excess_defaults"),
        }
        return stored.model_copy(update=changes)


def _with(stored: Model | None, current: Model | None, *names: str) -> Model | None:
    """The stored settings, with those of these names as they are today."""
    if stored is None or current is None:
        return stored
    return stored.model_copy(update={name: getattr(current, name) for name in names})


def replay(
    store: Store,
    monitor: str,
    adjust: Callable[[Rules], Rules],
    first: date | None = None,
    last: date | None = None,
) -> Iterator[tuple[date, list[Notice]]]:
    """Each day on which a digest would have gone out, with its notices, worst first."""
    archive, adjusted = Archive(store, monitor), dict[str, Rules]()
    due = defaultdict(list)
    for track in Track:
        with store.reading() as db:
            evaluated = results.evaluated(db, monitor, track, first, last, status=_JUDGED)
        for period, found in evaluated.items():
            if found.definition not in adjusted:
                adjusted[found.definition] = adjust(archive.rules(found.definition))
            rules = adjusted[found.definition]
            day = rules.period.span(period).end
            if track is Track.outcomes and rules.target:
                day = rules.target.matures_on(day)
            due[day].append((rules, found.evaluation))

    states: dict[tuple[Track, int], dict[Key, Alert]] = defaultdict(dict)
    earlier: dict[Track, onsets.Onsets] = defaultdict(dict)
    told: dict[Key, Told] = {}
    for day, verdicts in sorted(due.items()):
        ended: dict[Key, Ending] = {}
        for rules, verdict in verdicts:
            track, measured = verdict.track, archive.recompute(rules, verdict)
            earlier[track] = onsets.join(earlier[track], measured)
            for superseded in [k for k in states if k[0] is track and k[1] != verdict.baseline]:
                gone = states.pop(superseded)
                told = {key: heard for key, heard in told.items() if key not in gone}
            place = track, verdict.baseline
            states[place], just_ended = step(states[place], find(rules, verdict, measured), rules)
            ended |= just_ended
        state = {key: alert for one in states.values() for key, alert in one.items()}
        notices, told = announce(told, state, ended, rules.alerts, day)
        notices, told = gather_reminders(notices, state, told, day)
        if notices:
            yield (
                day,
                sorted(notices, key=lambda n: (n.alert.key in ended, -RANK[n.alert.severity])),
            )
