"""What the monitor's page and a feature's page show."""

from dataclasses import dataclass, field
from datetime import date
from math import ceil
from typing import Any

from monitoring.alerts import wording
from monitoring.model.counts import WHOLE, Track
from monitoring.model.errors import suggestion
from monitoring.model.results import Result
from monitoring.web import charts
from monitoring.web.heatmap import METRIC, Heatmap, heatmap
from monitoring.web.scope import NotFoundError, Scope
from monitoring.web.states import State
from monitoring.web.workings import Working, workings

WOE_COHORTS = 10


@dataclass(frozen=True)
class Trend:
    """A metric over time. `latest` is its last value; with none there is no chart."""

    chart: bytes | None = None
    latest: Result | None = None
    state: State = State.none
    why_not: str | None = None


@dataclass(frozen=True)
class MonitorView:
    segment: str
    drift: Heatmap
    outcomes: Heatmap | None
    volume: bytes
    null_features: list[str]
    nulls: bytes | None
    trends: dict[str, Trend]
    score_shift: str | None


@dataclass(frozen=True)
class FeatureView:
    """`result` is the PSI of the period in focus. `woe` is by bin, then by cohort."""

    name: str
    segment: str
    result: Result
    state: State
    chart: bytes
    working: Working | None
    segments: list[tuple[Result, State]]
    reasons: list[str]
    iv: Trend | None = None
    cohorts: list[str] = field(default_factory=list)
    woe: dict[str, dict[str, float]] = field(default_factory=dict)


def _trend(scope: Scope, series: list[Result]) -> Trend:
    valued = [result for result in series if result.value is not None]
    if not valued:
        known = [result for result in series if result.status != "pending"] or series
        if not known:
            return Trend()
        return Trend(state=scope.state(known[-1]), why_not=known[-1].message)
    latest = valued[-1]
    if latest.metric == "psi":
        chart = charts.psi(scope, series, _onset(latest))
    else:
        chart = charts.estimate(scope, series, percent=latest.metric == "event_rate")
    return Trend(chart, latest, scope.state(latest))


def _onset(result: Result) -> date | None:
    return None if result.band == "green" else result.since


def monitor_view(scope: Scope, segment: str = WHOLE) -> MonitorView:
    scope.require_segment(segment)
    rules, drift = scope.rules, heatmap(scope, Track.drift, segment)
    nullable = [row for row in drift.rows if row.nulls[1] > 0]
    nullable.sort(key=lambda row: row.nulls[0] - row.nulls[1])
    null_features = [row.feature for row in nullable[: len(charts.LINE_COLOURS)]]
    nulls = [scope.null_shares(name, segment) for name in null_features]

    wanted = []
    if score := rules.score:
        wanted.append((Track.drift, "psi", score.column))
        if rules.target:
            wanted.append((Track.outcomes, "gini", score.column))
        if rules.target and score.type == "pd":
            wanted.append((Track.outcomes, "calibration", score.column))
    if rules.target:
        wanted.append((Track.outcomes, "event_rate", rules.target.name))
    return MonitorView(
        segment,
        drift,
        heatmap(scope, Track.outcomes, segment) if rules.target else None,
        charts.volume(scope),
        null_features,
        charts.null_shares(scope, nulls) if nulls else None,
        {one[1]: _trend(scope, scope.series(*one, segment)) for one in wanted},
        None if segment else wording.score_shift(scope.at(Track.drift, drift.latest)),
    )


def feature_view(
    scope: Scope, name: str, segment: str = WHOLE, period: date | None = None
) -> FeatureView:
    """In focus is `period`, or else the latest that could be judged."""
    scope.require_segment(segment)
    series = [] if "\0" in name else scope.series(Track.drift, "psi", name, segment)
    if not series:
        hint = suggestion(name[:200], scope.rules.features.keys() - {name})
        raise NotFoundError(f"{scope.name} has no results for {name!r} in this range.{hint}")
    by_period = {result.period: result for result in series}
    if period and period not in by_period:
        raise NotFoundError(f"{name} has no result for a period that starts on {period}.")
    result = by_period.get(period or scope.latest(Track.drift) or scope.last, series[-1])
    parts = scope.load(Track.drift, [result.period], feature=name, metric="psi")
    segments = [(part, scope.state(part)) for part in parts if part.segment]
    segments.sort(key=lambda pair: (-pair[1], -(pair[0].value or 0), pair[0].segment))
    return FeatureView(
        name,
        segment,
        result,
        scope.state(result),
        charts.psi(scope, series, _onset(result), wide=True),
        next(workings(scope, Track.drift, result.period, [result]), None),
        segments,
        list(wording.reasons((result.detail or {}) | {"bins": ()})),
        **(_outcomes(scope, name, segment) if scope.rules.target else {}),
    )


def _outcomes(scope: Scope, name: str, segment: str) -> dict[str, Any]:
    series = scope.series(Track.outcomes, METRIC[Track.outcomes], name, segment)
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
        "iv": _trend(scope, series),
        "cohorts": columns,
        "woe": {label: values for label, values in woe.items() if values},
    }
