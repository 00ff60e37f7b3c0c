"""Features by period, worst first. The store does the grouping, so a long range stays quick."""

from dataclasses import dataclass, field
from datetime import date
from functools import cache
from itertools import groupby
from math import ceil
from typing import Any, NamedTuple

from monitoring.metrics.declared import LEADING_METRIC
from monitoring.model.counts import Track
from monitoring.model.periods import Period
from monitoring.model.results import Result
from monitoring.model.segments import Segment
from monitoring.store import results
from monitoring.web.scope import Scope
from monitoring.web.states import State, state_of

MAX_COLUMNS = 62


class Cell(NamedTuple):
    """The worst state among a column's periods, and the last period to have it."""

    state: State = State.none
    period: date | None = None


class _Verdict(NamedTuple):
    status: str
    band: str | None
    significant: bool | None


@dataclass
class Row:
    """`nulls` is the least and the greatest null share in the range."""

    feature: str
    cells: list[Cell]
    latest: Result | None = None
    state: State = State.none
    nulls: tuple[float, float] = (1.0, 0.0)

    @property
    def worst(self) -> State:
        return max(cell.state for cell in self.cells)

    @property
    def badness(self) -> tuple[float, ...]:
        """What is wrong now comes first, then what was."""
        value = (self.latest and self.latest.value) or 0
        if self.state.urgent:
            return 1, self.state, value
        flagged = sum(state for state, _ in self.cells if state > State.missing)
        return 0, flagged, self.state, value


@dataclass(frozen=True)
class Heatmap:
    track: Track
    segment: Segment
    columns: list[list[date]]
    latest: date | None
    rows: list[Row] = field(default_factory=list)


def columns_of(scope: Scope) -> list[list[date]]:
    """Runs of equal length, counted back from the last period. Days go by whole weeks."""
    periods = scope.periods
    size = ceil(len(periods) / MAX_COLUMNS)
    if size > 2 and scope.rules.period is Period.day:
        size = 7 * ceil(size / 7)
    return [periods[max(end - size, 0) : end] for end in range(len(periods), 0, -size)][::-1]


def heatmap(scope: Scope, track: Track, segment: Segment) -> Heatmap:
    columns, stored, metric = columns_of(scope), scope.stored[track], LEADING_METRIC[track]

    def judged_alike(period: date) -> tuple[str, bool, bool]:
        in_reference = scope.rules_at(track, period).in_reference(track, period)
        return stored[period].definition, bool(stored[period].evaluation.alarm), in_reference

    @cache
    def state_under(alike: tuple[str, bool, bool], *verdict: Any) -> State:
        definition, *of_period = alike
        return state_of(_Verdict(*verdict), scope.archive.rules(definition).alerts, *of_period)

    rows: dict[str, Row] = {}
    with scope.store.reading() as db:
        for index, column in enumerate(columns):
            present = sorted((period for period in column if period in stored), key=judged_alike)
            for alike, periods in groupby(present, judged_alike):
                found = results.verdicts(db, scope.name, metric, segment, list(periods))
                for feature, status, band, significant, period, least, most in found:
                    if (row := rows.get(feature)) is None:
                        row = rows[feature] = Row(feature, [Cell()] * len(columns))
                    state = state_under(alike, status, band, significant)
                    if row.cells[index].period is None or state > row.cells[index].state:
                        row.cells[index] = Cell(state, period)
                    if most is not None:
                        row.nulls = min(row.nulls[0], least), max(row.nulls[1], most)

    latest = scope.latest(track)
    for result in scope.at(track, latest):
        if (result.metric, result.segment) == (metric.name, segment) and result.feature in rows:
            rows[result.feature].latest, rows[result.feature].state = result, scope.state(result)
    ordered = sorted(rows.values(), key=lambda row: row.feature)
    ordered.sort(key=lambda row: row.badness, reverse=True)
    return Heatmap(track, segment, columns, latest, ordered)
