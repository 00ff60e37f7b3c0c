"""What evaluating a period gives."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

from monitoring.model.bands import Band
from monitoring.model.counts import Track

Status = Literal["ok", "pending", "no_data", "incomplete", "error"]

# Goes up when a release judges the same counts differently: see pipeline/methods.py.
METHOD = 2


@dataclass(frozen=True)
class Evaluation:
    """The verdict on one period's data, on one track.

    `alarm` says which rows or outcomes it lacks. An empty weekend lacks none.
    `inputs` are the other periods whose counts its results depend on.
    """

    track: Track
    period: date
    baseline: int
    status: Status
    rows: int
    expected_rows: float | None = None
    alarm: str | None = None
    inputs: list[str] = field(default_factory=list)


@dataclass
class Result:
    """One metric of one feature, period and segment. Unknown is None, never 0."""

    track: Track
    period: date
    segment: str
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
    js_distance: float | None = None
    null_share: float | None = None
    since: date | None = None
    detail: dict[str, Any] | None = None

    @property
    def key(self) -> tuple[str, str, str]:
        return self.metric, self.feature, self.segment

    @property
    def message(self) -> str | None:
        return (self.detail or {}).get("message")
