"""An alert in words: how far, since when, which bins and segments, and on how many rows."""

from collections.abc import Sequence

from monitoring.alerts.findings import failures, is_alarming
from monitoring.config.rules import Rules
from monitoring.metrics.declared import LEADING_METRIC, METRICS
from monitoring.metrics.metric import Alerts
from monitoring.model import faults
from monitoring.model.alerts import FAILURE, OUTCOME_FAILURE, PORTFOLIO, VINTAGE_FAILURE, Alert
from monitoring.model.results import Evaluation, Result

TOPICS = {
    faults.UNDATED: "undated rows",
    faults.VOLUME: "missing data",
    faults.SURPLUS: "repeated or extra rows",
    faults.REPEATED_IDS: "repeated ids",
    faults.TIMES_MOVED: "timestamps have moved",
    faults.NULLS: "more nulls in",
    faults.OUT_OF_RANGE: "values out of range in",
    faults.UNKNOWN_VALUES: "unknown values in",
    faults.SEGMENT_STOPPED: "a segment has stopped in",
    faults.FROZEN: "frozen values in",
    FAILURE: "no result for",
    OUTCOME_FAILURE: "outcomes could not be measured",
    VINTAGE_FAILURE: "vintages could not be measured",
    PORTFOLIO: "many features moved",
}
NAMED = 5


def _declared(metric: str) -> Alerts:
    alerts = METRICS[metric].alerts
    assert alerts, "only a metric that declares alerts raises them"
    return alerts


def topic(metric: str, features: Sequence[str], own_words: str = "", most: int = 3) -> str:
    more = f" and {len(features) - most} more" if len(features) > most else ""
    words = own_words or TOPICS.get(metric) or _declared(metric).topic
    return f"{words} {', '.join(features[:most])}{more}".strip()


def own_topic(alert: Alert, rules: Rules, results: Sequence[Result]) -> str:
    """The words for `topic` that say which way this alert went, if its metric has any."""
    own = _alarming(alert, rules, results)
    words = _declared(alert.metric).own_topic if own else None
    return words(own[0]) if words else ""


def _alarming(alert: Alert, rules: Rules, results: Sequence[Result]) -> list[Result]:
    """The results behind an alert, the one to lead with first."""
    own = [r for r in results if r.key[:2] == alert.key and is_alarming(r, rules.alerts)]
    own.sort(key=lambda r: (bool(r.segment), r.p_value or 0, -(r.value or 0)))
    return sorted(own, key=lambda result: result.segment not in alert.segments)


def onset(alert: Alert, rules: Rules) -> list[str]:
    return [f"Since {rules.period.label(alert.since)}."] if alert.since < alert.period else []


def describe(
    alert: Alert, rules: Rules, verdict: Evaluation, results: Sequence[Result]
) -> list[str]:
    """`results` are all those of the period in which the alert was last seen."""
    since = onset(alert, rules)
    if verdict.alarm and alert.metric in (faults.VOLUME, OUTCOME_FAILURE):
        return [verdict.alarm, "It is not judged until that is mended.", *since]
    if found := [str(fault) for fault in verdict.broken if fault.key == alert.key]:
        return [*found, *since]
    if alert.kind == "data":
        failed = failures(verdict, results)
        causes = (cause for subject, cause in failed.items() if alert.feature in ("", subject))
        return [*list(dict.fromkeys(causes))[:NAMED], *since]
    if alert.metric == PORTFOLIO:
        whole = (r for r in results if r.metric == LEADING_METRIC[r.track].name and not r.segment)
        moved = [r.feature for r in whole if is_alarming(r, rules.alerts, "amber")]
        return [f"Amber or red ({len(moved)}): {', '.join(moved[:20])}.", *since]

    if not (own := _alarming(alert, rules, results)):
        return since
    (lead, *others), declared = own, _declared(alert.metric)
    first, *rest = declared.sentences(lead, rules)
    where = f"In {lead.segment}: " if lead.segment else ""
    lines = [where + first, *rest, *since, *declared.reasons(lead)]
    if others:
        named = "; ".join(
            f"{r.segment or 'the whole portfolio'} ({declared.figure(r, rules)}, {r.band})"
            for r in others[:NAMED]
        )
        more = f"; and {len(others) - NAMED} more" if len(others) > NAMED else ""
        lines.append(f"Also in {named}{more}.")
    return lines


def summaries(results: Sequence[Result]) -> list[str]:
    """What the metrics have to say of one period's results as a whole."""
    said = (metric.summary(results) for metric in METRICS.values() if metric.summary)
    return [sentence for sentence in said if sentence]
