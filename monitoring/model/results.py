"""What evaluating a period gives."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

from monitoring.model.bands import Band
from monitoring.model.counts import Track
from monitoring.model.faults import VOLUME, Fault
from monitoring.model.segments import Segment

Status = Literal["ok", "pending", "no_data", "incomplete", "error"]
# An evaluation with one of these rests on counts: it is neither awaited nor failed.
JUDGED = ["ok", "no_data", "incomplete"]


@dataclass(frozen=True)
class Evaluation:
    """The verdict on one period's data, on one track.

    `alarm` says which rows or outcomes it lacks. An empty weekend lacks none.
    `inputs` are the other periods whose counts its results depend on, and `left_out` those
    of them that were broken, and so are in no window or rolling reference.
    `undated` is how many rows of the whole source had no date, or a future one, when it was new.
    """

    track: Track
    period: date
    baseline: int
    status: Status
    rows: int
    expected_rows: float | None = None
    alarm: str | None = None
    inputs: list[str] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    undated: int | None = None

    @property
    def broken(self) -> list[Fault]:
        return [fault for fault in self.faults if fault.state == "broken"]

    @property
    def failed_checks(self) -> set[tuple[str, str]]:
        lacking = {(VOLUME, "")} if self.alarm else set()
        return lacking | {fault.key for fault in self.broken}


ResultKey = tuple[str, str, Segment, str]


@dataclass(slots=True)
class Result:
    """One metric of one feature, period and segment. Unknown is None, never 0.

    `cell` tells apart the results of a metric that has several there, such as {"age": 6}.
    """

    track: Track
    period: date
    segment: Segment
    feature: str
    metric: str
    baseline: int
    status: Status
    window_start: date
    rows: int | None = None
    reference_rows: int | None = None
    value: float | None = None
    band: Band | None = None
    p_value: float | None = None
    significant: bool | None = None
    reference_value: float | None = None
    low: float | None = None
    high: float | None = None
    bins: int | None = None
    smoothing: str | None = None
    since: date | None = None
    detail: Mapping[str, Any] | None = None
    cell: dict[str, Any] | None = None
    noise_level: float | None = None

    @property
    def key(self) -> ResultKey:
        """Its metric, feature, segment and cell, which are unique within a period."""
        cell = json.dumps(self.cell, sort_keys=True) if self.cell else ""
        return self.metric, self.feature, self.segment, cell

    @property
    def alert_band(self) -> Band | None:
        """Its band or, where pooling has diluted a clear change, that of its period alone."""
        alone = (self.detail or {}).get("alone")
        return alone["band"] if alone else self.band

    @property
    def message(self) -> str | None:
        return (self.detail or {}).get("message")
