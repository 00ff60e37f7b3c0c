"""How a result looks to a reader. Each state has its own mark, so colour is never needed."""

from enum import IntEnum
from typing import Any

from monitoring.alerts.findings import is_beyond_noise
from monitoring.config.rules import Alerting


class State(IntEnum):
    """Least urgent first: a cell that covers several periods shows the highest."""

    none = 0
    pending = 1
    unjudged = 2
    reference = 3
    green = 4
    noise = 5
    missing = 6
    error = 7
    amber = 8
    red = 9

    @property
    def label(self) -> str:
        return _WORDS[self.name][0]

    @property
    def mark(self) -> str:
        return _WORDS[self.name][1]

    @property
    def urgent(self) -> bool:
        return self >= State.missing


_WORDS = {
    "none": ("No data", ""),
    "pending": ("Pending", "·"),
    "unjudged": ("No reference", "○"),
    "reference": ("In the reference", "="),
    "green": ("Green", ""),
    "noise": ("In a band, within noise", "~"),
    "missing": ("Rows missing", "?"),
    "error": ("Failed", "\N{MULTIPLICATION SIGN}"),
    "amber": ("Amber", "!"),
    "red": ("Red", "▲"),
}


def state_of(result: Any, alerting: Alerting, alarm: bool, in_reference: bool) -> State:
    """`result` has a status, a band and `significant`. `alarm`: its period lacks rows."""
    if result.status == "ok":
        if result.band in ("amber", "red"):
            return State[result.band] if is_beyond_noise(result, alerting) else State.noise
        if in_reference:
            return State.reference
        return State.green if result.band else State.unjudged
    if result.status in ("error", "pending"):
        return State[result.status]
    return State.missing if alarm or result.status == "incomplete" else State.none
