"""Which alerts are likely to have one cause, so that a message can tell them as one item."""

from collections.abc import Collection, Mapping, Sequence

from monitoring.config.rules import Rules
from monitoring.model.alerts import Alert, AlertKey
from monitoring.model.faults import COLUMN_CHECKS, PERIOD_CHECKS, SURPLUS, UNDATED, VOLUME
from monitoring.model.segments import segments_of

# Rows that are lost or repeated can move any feature.
_OF_ROWS = UNDATED, VOLUME, SURPLUS


def fold(
    alerts: Sequence[Alert], rules: Rules, together: Mapping[AlertKey, Collection[str]]
) -> dict[AlertKey, AlertKey]:
    """Each alert with the one that it is told under, which is itself if none explains it.

    `alerts` come worst first. `together` has the features that move with each one's.
    """
    causes: dict[AlertKey, AlertKey] = {}
    earlier: list[Alert] = []
    for alert in sorted(alerts, key=lambda one: _depth(one, rules)):
        linked = {alert.feature, *together.get(alert.key, ())}
        linked = linked.union(*(one.columns for one in rules.scores if one.columns & linked))
        found = (causes[one.key] for one in earlier if _explains(one, alert, rules, linked))
        causes[alert.key] = next(found, alert.key)
        earlier.append(alert)
    return causes


def _depth(alert: Alert, rules: Rules) -> tuple[int, int]:
    """Causes come before their effects: a dead segment before the rows that it takes away."""
    if alert.metric in PERIOD_CHECKS:
        return 1, PERIOD_CHECKS.index(alert.metric)
    if alert.metric in COLUMN_CHECKS:
        return 0 if alert.feature in rules.segments else 2, COLUMN_CHECKS.index(alert.metric)
    return 3 if alert.kind == "data" else 4, 0


def _explains(cause: Alert, alert: Alert, rules: Rules, linked: Collection[str]) -> bool:
    if cause.track is not alert.track or cause.period != alert.period:
        return False
    is_new_drift = alert.kind == "drift" and alert.since >= cause.since
    if cause.metric in PERIOD_CHECKS:
        return alert.metric in PERIOD_CHECKS or (is_new_drift and cause.metric in _OF_ROWS)
    if cause.metric in COLUMN_CHECKS:
        is_of_rows = alert.metric == VOLUME or alert.feature == segments_of(cause.feature)
        if cause.feature in rules.segments and (is_new_drift or is_of_rows):
            return True
        # One failed join empties many columns at once.
        is_alike = (alert.metric, alert.since) == (cause.metric, cause.since)
        return is_alike or cause.feature in linked
    is_alike = cause.kind == "drift" or (cause.kind == "outcomes" and cause.metric == alert.metric)
    return is_alike and bool(cause.feature) and cause.feature in linked
