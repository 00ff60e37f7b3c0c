"""What the monitor's page and a feature's page show."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from math import ceil
from typing import Any

from monitoring.alerts import wording
from monitoring.metrics.declared import METRICS, applying
from monitoring.metrics.iv import IV
from monitoring.metrics.metric import Metric
from monitoring.metrics.null_share import NULL_SHARE
from monitoring.metrics.psi import PSI
from monitoring.metrics.psi_alerts import reasons
from monitoring.model.counts import Track
from monitoring.model.errors import suggestion
from monitoring.model.results import Result
from monitoring.model.segments import WHOLE, Segment
from monitoring.web import charts
from monitoring.web.heatmap import Heatmap, heatmap
from monitoring.web.portfolio import Portfolio, portfolio
from monitoring.web.scope import NotFoundError, Scope
from monitoring.web.states import State
from monitoring.web.workings import Working, workings

WOE_COHORTS = 10


@dataclass(frozen=True)
class Trend:
    """A metric over time. `latest` is its last value; with none there is no chart."""

    metric: Metric
    title: str
    chart: bytes | None = None
    latest: Result | None = None
    state: State = State.none
    why_not: str | None = None


@dataclass(frozen=True)
class MonitorView:
    segment: Segment
    drift: Heatmap
    outcomes: Heatmap | None
    volume: bytes
    null_features: list[str]
    nulls: bytes | None
    trends: list[Trend]
    summaries: list[str]
    portfolio: Portfolio


@dataclass(frozen=True)
class FeatureView:
    """`result` is the PSI of the period in focus. `woe` is by bin, then by cohort."""

    name: str
    segment: Segment
    result: Result
    state: State
    chart: bytes
    working: Working | None
    segments: list[tuple[Result, State]]
    reasons: list[str]
    null_share: float | None
    iv: Trend | None = None
    cohorts: list[str] = field(default_factory=list)
    woe: dict[str, dict[str, float]] = field(default_factory=dict)


def _trends(scope: Scope, segment: Segment) -> Iterator[Trend]:
    """Those of today's rules, and of any score that was judged on a cohort in the range."""
    definitions = dict.fromkeys(one.definition for one in scope.stored[Track.outcomes].values())
    subjects = defaultdict[str, dict[str, None]](dict)
    for rules, track in [
        *((scope.rules, track) for track in Track),
        *((scope.archive.rules(one), Track.outcomes) for one in definitions),
    ]:
        for metric in applying(rules, track):
            if metric.chart:
                subjects[metric.name] |= dict.fromkeys(
                    (metric.chart.subjects or metric.subjects)(rules)
                )
    for name, own in subjects.items():
        for subject in own:
            if series := scope.series(METRICS[name], subject, segment):
                is_named = len(own) > 1 or (
                    len(scope.rules.scores) > 1 and subject in scope.rules.features
                )
                yield _trend(scope, METRICS[name], series, f" of {subject}" * is_named)


def _trend(scope: Scope, metric: Metric, series: list[Result], of: str = "") -> Trend:
    assert metric.chart
    title = (metric.chart.title or metric.label) + of
    valued = [result for result in series if result.value is not None]
    if not valued:
        known = [result for result in series if result.status != "pending"] or series
        if not known:
            return Trend(metric, title)
        return Trend(metric, title, state=scope.state(known[-1]), why_not=known[-1].message)
    if metric.chart.against == "thresholds":
        chart = charts.against_thresholds(scope, series, _onset(valued[-1]))
    else:
        percent = metric.format.endswith("%")
        chart = charts.against_reference(scope, series, metric.chart.from_detail, percent)
    return Trend(metric, title, chart, valued[-1], scope.state(valued[-1]))


def _onset(result: Result) -> date | None:
    return None if result.band == "green" else result.since


def monitor_view(scope: Scope, segment: Segment = WHOLE) -> MonitorView:
    rules, drift = scope.rules, heatmap(scope, Track.drift, segment)
    nullable = [row for row in drift.rows if row.nulls[1] > 0]
    nullable.sort(key=lambda row: row.nulls[0] - row.nulls[1])
    null_features = [row.feature for row in nullable[: len(charts.LINE_COLOURS)]]
    nulls = [scope.series(NULL_SHARE, name, segment) for name in null_features]
    return MonitorView(
        segment,
        drift,
        heatmap(scope, Track.outcomes, segment) if rules.target else None,
        charts.volume(scope),
        null_features,
        charts.null_shares(scope, nulls) if nulls else None,
        list(_trends(scope, segment)),
        [] if segment else wording.summaries(scope.at(Track.drift, drift.latest)),
        portfolio(scope, segment),
    )


def feature_view(
    scope: Scope, name: str, segment: Segment = WHOLE, period: date | None = None
) -> FeatureView:
    """In focus is `period`, or else the latest that could be judged."""
    series = [] if "\0" in name else scope.series(PSI, name, segment)
    if not series:
        hint = suggestion(name[:200], scope.rules.features.keys() - {name})
        raise NotFoundError(f"{scope.name} has no results for {name!r} in this range.{hint}")
    by_period = {result.period: result for result in series}
    if period and period not in by_period:
        raise NotFoundError(f"{name} has no result for a period that starts on {period}.")
    result = by_period.get(period or scope.latest(Track.drift) or scope.last, series[-1])
    parts = scope.load(Track.drift, [result.period], PSI, feature=name)
    segments = [(part, scope.state(part)) for part in parts if part.segment]
    segments.sort(key=lambda pair: (-pair[1], -(pair[0].value or 0), pair[0].segment))
    return FeatureView(
        name,
        segment,
        result,
        scope.state(result),
        charts.against_thresholds(scope, series, _onset(result), wide=True),
        next(workings(scope, Track.drift, result.period, [result]), None),
        segments,
        list(reasons(result, with_bins=False)),
        scope.load(Track.drift, [result.period], NULL_SHARE, feature=name, segment=segment)[
            0
        ].value,
        **(_outcomes(scope, name, segment) if scope.rules.target else {}),
    )


def _outcomes(scope: Scope, name: str, segment: Segment) -> dict[str, Any]:
    series = scope.series(IV, name, segment)
    valued = [result for result in series if result.value is not None]
    # Another baseline has other bins.
    valued = [result for result in valued if result.baseline == valued[-1].baseline]
    shown = valued[:: -max(ceil(len(valued) / WOE_COHORTS), 1)][::-1]
    woe: dict[str, dict[str, float]] = {}
    columns = [scope.label(result.period).removeprefix("week of ") for result in shown]
    if shown:
        baseline = scope.archive.baseline(shown[0].baseline)
        woe = {label: {} for label in baseline.labels[name]}
        for column, result in zip(columns, shown, strict=True):
            (working,) = workings(scope, Track.outcomes, result.period, [result])
            for row in working.bins:
                if row["events"] or row["non_events"]:
                    woe[row["bin"]][column] = row["woe"]
        if shown[-1].reference_value is not None:
            columns.insert(0, "Reference")
            for label, value in working.reference_woe().items():
                woe[label]["Reference"] = value
    return {
        "iv": _trend(scope, IV, series),
        "cohorts": columns,
        "woe": {label: values for label, values in woe.items() if values},
    }
