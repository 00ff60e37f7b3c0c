"""How an alert opens, lasts and ends, one period at a time."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from monitoring.alerts.findings import Findings
from monitoring.config.rules import Rules
from monitoring.metrics.declared import LEADING_METRIC, METRICS, applying
from monitoring.model.alerts import FAILURE, Alert, AlertKey, Ending, Place
from monitoring.model.bands import RANK
from monitoring.model.baseline import Baseline
from monitoring.model.faults import COLUMN_CHECKS, VOLUME
from monitoring.model.periods import Period
from monitoring.model.segments import WHOLE, segments_of

# A place is forgotten when this many periods were judged without it. Days must outlast a holiday.
FORGOTTEN_AFTER, FORGOTTEN_AFTER_DAYS = 3, 14
CLEAN_AFTER_SHORTFALL = 3


def step(
    state: Mapping[AlertKey, Alert], findings: Findings, rules: Rules
) -> tuple[dict[AlertKey, Alert], dict[AlertKey, Ending]]:
    """The open alerts after one more period, and those that ended. Unknown resolves none."""
    after, ended = dict(findings.wrong), dict[AlertKey, Ending]()
    for key, old in state.items():
        alert = _aged(old, findings, rules) if (*key, WHOLE) in findings.measured else old
        results = {(*key, segment) for segment in alert.segments}
        if seen := findings.wrong.get(key):
            after[key] = replace(
                seen,
                id=alert.id,
                severity=max(alert.severity, seen.severity, key=RANK.__getitem__),
                whole=alert.whole or seen.whole,
                since=min(alert.since, seen.since),
                sizes=alert.sizes | seen.sizes,
                unseen={at: count for at, count in alert.unseen.items() if at not in seen.sizes},
            )
        elif alert.feature in findings.out_of_use:
            ended[key] = "retired"
        elif not results:
            ended[key] = "closed"
        elif results & findings.lingering:
            after[key] = replace(alert, clean=0)
        elif not results <= findings.measured:
            after[key] = alert
        elif alert.clean + 1 < _clean_periods_needed(alert, findings.period, rules):
            after[key] = replace(alert, clean=alert.clean + 1)
        else:
            is_usual = key in findings.accepted and _has_lasted(alert, findings.period, rules)
            ended[key] = "accepted" if is_usual else "recovered"
    return after, ended


def _clean_periods_needed(alert: Alert, period: date, rules: Rules) -> int:
    if alert.kind != "data" or alert.metric in COLUMN_CHECKS:  # which ends with the drift it caused
        return rules.alerts.recover_after
    # In a noisy book, one day of a long shortfall may well look whole.
    is_shortfall = alert.metric == VOLUME and alert.sizes.get(Place()) == 1
    is_long = rules.period is Period.day and _has_lasted(alert, period, rules)
    return CLEAN_AFTER_SHORTFALL if is_shortfall and is_long else 1


def _has_lasted(alert: Alert, period: date, rules: Rules) -> bool:
    """Whether, by that period, it has been open for long enough to have changed what is usual."""
    return period >= rules.period.shift(alert.since, 7 if rules.period is Period.day else 2)


def _aged(alert: Alert, findings: Findings, rules: Rules) -> Alert:
    """One judged period later, without the places that have gone unseen for too long."""
    usual = FORGOTTEN_AFTER_DAYS if rules.period is Period.day else FORGOTTEN_AFTER
    limit = max(usual, rules.alerts.recover_after + 1)
    unseen = {
        place: alert.unseen.get(place, 0) + 1
        for place in alert.sizes
        if place.part or (*alert.key, place.segment) not in findings.lingering
    }
    kept = {place: size for place, size in alert.sizes.items() if unseen.get(place, 0) < limit}
    return replace(
        alert,
        segments=tuple(segment for segment in alert.segments if Place(segment) in kept),
        sizes=kept,
        unseen={place: count for place, count in unseen.items() if place in kept},
    )


def carried_on(alert: Alert, rules: Rules, before: Baseline, after: Baseline) -> Alert | None:
    """What is left of an alert under a new baseline: all that means the same as it did."""
    if alert.metric == FAILURE:
        named = (name for one in applying(rules, alert.track) for name in one.subjects(rules))
        return alert if alert.feature in (*named, *map(segments_of, rules.segments)) else None
    if alert.metric in COLUMN_CHECKS:
        return alert if alert.feature in (*rules.features, *rules.segments) else None
    if alert.kind == "data":
        return alert if applying(rules, alert.track) else None
    metric = METRICS.get(alert.metric) or LEADING_METRIC[alert.track]
    sizes = {at: n for at, n in alert.sizes.items() if at.segment.column in ("", *rules.segments)}
    segments = tuple(segment for segment in alert.segments if Place(segment) in sizes)
    if segments and metric.continues(alert.feature, before, after):
        return replace(alert, segments=segments, sizes=sizes)
    return None
