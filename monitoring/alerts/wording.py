"""An alert in words: how far, since when, which bins and segments, and on how many rows."""

from collections.abc import Iterator, Sequence
from typing import Any

from monitoring.alerts.findings import (
    FAILURE,
    OUTCOME_FAILURE,
    PORTFOLIO,
    VOLUME,
    Alert,
    failures,
    is_alarming,
)
from monitoring.config.rules import Rules
from monitoring.model.bands import RANK
from monitoring.model.counts import WHOLE
from monitoring.model.privacy import RARE
from monitoring.model.results import Evaluation, Result

TOPICS = {
    VOLUME: "missing data",
    FAILURE: "no result for",
    OUTCOME_FAILURE: "outcomes could not be measured",
    PORTFOLIO: "many features moved",
    "psi": "drift in",
    "iv": "IV changed for",
    "woe_flips": "WoE reversed for",
    "gini": "Gini fell for",
    "calibration": "more defaults than expected from",
}
NAMED = 5


def topic(metric: str, features: Sequence[str], most: int = 3) -> str:
    more = f" and {len(features) - most} more" if len(features) > most else ""
    return f"{TOPICS[metric]} {', '.join(features[:most])}{more}".strip()


def describe(
    alert: Alert, rules: Rules, verdict: Evaluation, results: Sequence[Result]
) -> list[str]:
    """`results` are all those of the period in which the alert was last seen."""
    since = [f"Since {rules.period.label(alert.since)}."] if alert.since < alert.period else []
    if verdict.alarm and alert.metric in (VOLUME, OUTCOME_FAILURE):
        return [verdict.alarm, "It is not judged until that is mended.", *since]
    if alert.kind == "data":
        failed = failures(rules, verdict, results)
        causes = (cause for subject, cause in failed.items() if alert.feature in ("", subject))
        return [*list(dict.fromkeys(filter(None, causes)))[:NAMED], *since]
    if alert.metric == PORTFOLIO:
        moved = [
            r.feature
            for r in results
            if r.metric == "psi" and not r.segment and is_alarming(r, rules.alerts, "amber")
        ]
        return [f"Amber or red ({len(moved)}): {', '.join(moved[:20])}.", *since]

    own = [
        r for r in results if (r.metric, r.feature) == alert.key and is_alarming(r, rules.alerts)
    ]
    own.sort(key=lambda r: (r.segment != WHOLE, r.p_value or 0, -(r.value or 0)))
    own.sort(key=lambda result: result.segment not in alert.segments)
    if not own:
        return since
    lead, *others = own
    where = f"In {lead.segment}: " if lead.segment else ""
    pooled = f", pooled from {rules.period.label(lead.window_start)}" * (
        lead.window_start < lead.period
    )
    if lead.metric == "calibration":
        first, *grades = _calibration(lead.detail or {})
        lines = [f"{where}{first}{pooled}.", *(f"{grade}." for grade in grades), *since]
    else:
        sizes = f"on {lead.rows:,} rows{pooled}, against {lead.reference_rows:,} in the reference"
        lines = [f"{where}{_figure(lead, rules)}, {sizes}.", *since, *reasons(lead.detail or {})]
    if others:
        named = "; ".join(
            f"{r.segment or 'the whole portfolio'} ({r.value:.2f}, {r.band})"
            for r in others[:NAMED]
        )
        more = f"; and {len(others) - NAMED} more" if len(others) > NAMED else ""
        lines.append(f"Also in {named}{more}.")
    return lines


def _figure(result: Result, rules: Rules) -> str:
    detail = result.detail or {}
    if result.metric == "psi":
        limit = getattr(rules.features[result.feature].thresholds, str(result.band))
        return f"PSI {result.value:.3f} ({result.band} from {limit:g})"
    if result.metric == "woe_flips":
        return f"WoE changed sign in {'; '.join(detail['flipped'])}"
    name = "IV" if result.metric == "iv" else "Gini"
    leak = ", high enough to suggest a leak" * (
        result.metric == "iv" and detail["unbiased"] > detail["reference_unbiased"]
    )
    return (
        f"{name} went from {result.reference_value:.3f} to {result.value:.3f}{leak} "
        f"(95% interval {result.low:.3f} to {result.high:.3f}; {detail['events']:,} events)"
    )


def _calibration(detail: dict[str, Any]) -> Iterator[str]:
    """The row that set the band, the total, and the other grades that are over."""
    worst, overall = detail["worst"], detail["overall"]
    over = [grade for grade in detail["grades"] if RANK[grade.get("band")] and grade != worst]
    for row in [worst, *([] if worst == overall else [overall]), *over[:NAMED]]:
        name = "In total" if row == overall else f"Grade {row['grade']}"
        defaults, rows = _counted(row["defaults"], "default"), _counted(row["rows"], "row")
        yield f"{name}: {defaults} against {row['expected']:,.1f} expected, on {rows}"


def _counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def reasons(detail: dict[str, Any]) -> Iterator[str]:
    for key, name in (("new_values", "New value"), ("unbinned_values", "Rare or new value")):
        if values := detail.get(key):
            listed = ", ".join(
                f"{'too rare to name' if value == RARE else value} ({_counted(n, 'row')})"
                for value, n in values.items()
            )
            yield f"{name}{'s' * (len(values) > 1)}: {listed}."
    if gone := detail.get("vanished_values"):
        yield f"No longer seen: {', '.join(gone)}."
    for one in detail.get("bins", ()):
        yield f"Bin {one['bin']} went from {one['reference']:.1%} to {one['current']:.1%} of rows."
    for column, share in detail.get("mix", {}).items():
        if share >= 0.2:
            yield f"The changed mix of {column} explains {min(share, 1):.0%} of it."


def score_shift(results: Sequence[Result]) -> str | None:
    """Such as: The mean score fell 11 points, 8 of them from utilisation."""
    whole = [result for result in results if result.segment == WHOLE and result.value]
    total = next((r.value for r in whole if r.metric == "score_shift"), None)
    if not total or abs(total) < 0.05:
        return None
    effects = (result for result in whole if result.metric == "score_effect")
    main = max(effects, key=lambda result: (result.value or 0) * total)
    part = abs(main.value or 0)
    share = f", {part:.1f} of them from" if part <= abs(total) else f"; {part:.1f} came from"
    moved = "fell" if total < 0 else "rose"
    return f"The mean score {moved} {abs(total):.1f} points{share} {main.feature}."
