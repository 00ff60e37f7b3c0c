"""What the monitor's page shows of the book itself: indicators, transitions and vintages."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from monitoring.measures.transitions import start_of
from monitoring.measures.vintages import event_dates
from monitoring.metrics.declared import METRICS
from monitoring.metrics.indicators import INDICATOR, INDICATOR_BY_EXPOSURE
from monitoring.metrics.vintage_excess import EXCESS
from monitoring.metrics.worsened import WORSENED
from monitoring.model.counts import Track
from monitoring.model.results import Result
from monitoring.model.segments import Segment
from monitoring.web.scope import Scope
from monitoring.web.vintages import Vintages, vintages

# The section of the monitor's page that explains each metric's alerts.
SECTIONS = {INDICATOR.name: "indicators", WORSENED.name: "transitions", EXCESS.name: "vintages"}


@dataclass(frozen=True)
class Moves:
    """One column's moves since `start`, by metric. `cells` are then by earlier and later state."""

    column: str
    start: date
    totals: dict[str, Result]
    cells: dict[str, dict[tuple[str, str], Result]]


@dataclass(frozen=True)
class Portfolio:
    """One segment's latest results. Each indicator is by count, and perhaps by exposure.

    `flagged` are the other segments' results that need attention.
    """

    period: date
    indicators: list[tuple[Result, Result | None]]
    transitions: list[Moves]
    vintages: Vintages | None
    verdict: Result | None
    flagged: list[Result]

    @property
    def sections(self) -> list[str]:
        return [name for name in SECTIONS.values() if getattr(self, name)]


def portfolio(scope: Scope, segment: Segment) -> Portfolio:
    period = scope.latest(Track.drift) or scope.last
    rules = scope.rules_at(Track.drift, period)
    latest = [*scope.at(Track.drift, period), *scope.at(Track.vintages, scope.latest_vintage())]
    own = [result for result in latest if result.segment == segment]
    by_count, by_exposure = (
        {result.feature: result for result in own if result.metric == metric.name}
        for metric in (INDICATOR, INDICATOR_BY_EXPOSURE)
    )
    moves = (_moves(name, start_of(rules, name, period), own) for name in rules.transitions)
    others = (r for r in latest if r.metric in SECTIONS and r.segment and r.segment != segment)
    return Portfolio(
        period,
        [(by_count[name], by_exposure.get(name)) for name in rules.indicators if name in by_count],
        [one for one in moves if WORSENED.name in one.totals],
        vintages(scope, segment) if event_dates(scope.rules) else None,
        next((result for result in own if result.metric == EXCESS.name), None),
        sorted((r for r in others if r.band and scope.state(r).urgent), key=lambda r: r.key),
    )


def _moves(column: str, start: date, results: Sequence[Result]) -> Moves:
    moves = Moves(column, start, {}, {})
    for result in results:
        if result.feature == column and not result.cell:
            moves.totals[result.metric] = result
        elif result.feature == column and result.cell and "from" in result.cell:
            place = result.cell["from"], result.cell["to"]
            moves.cells.setdefault(result.metric, {})[place] = result
    return moves


def explanation(scope: Scope, result: Result) -> str:
    """Why a result is in its band, in its alert's words, or else why it has no value."""
    if (alerts := METRICS[result.metric].alerts) and result.band in ("amber", "red"):
        return " ".join(alerts.sentences(result, scope.rules_at(result.track, result.period)))
    return result.message or ""
