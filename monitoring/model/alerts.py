"""Alerts, and what is said of them."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple

from monitoring.model.bands import Severity
from monitoring.model.counts import Track
from monitoring.model.segments import WHOLE, Segment

AlertKind = Literal["data", "drift", "outcomes"]
Ending = Literal["recovered", "accepted", "closed", "retired", "withdrawn", "superseded"]
Event = Literal["opened", "escalated", "lowered", "reminder", "passed", "restated"] | Ending
AlertKey = tuple[str, str]

# Alerts that are named after neither a metric nor a check of the feed.
FAILURE, OUTCOME_FAILURE, PORTFOLIO = "failure", "outcome_failure", "portfolio"
# The two alerts of the vintages track.
VINTAGE_FAILURE, VINTAGE_EXCESS = "vintage_failure", "vintage_excess"


class Place(NamedTuple):
    """Where an alert holds: in a segment, and perhaps in one part of it, such as a grade."""

    segment: Segment = WHOLE
    part: str = ""


@dataclass(frozen=True)
class Alert:
    """One per metric and feature: its segments fold into it.

    `period` is the last in which it was seen, and `clean` counts the clean ones since.
    `severity` and `whole` (not in segments alone) keep the worst reached, so nothing flaps.
    `sizes` has each place where it was seen lately, and `unseen` for how many periods it was not.
    """

    id: str
    metric: str
    feature: str
    kind: AlertKind
    severity: Severity
    since: date
    period: date
    whole: bool = True
    segments: tuple[Segment, ...] = (WHOLE,)
    clean: int = 0
    sizes: dict[Place, float] = field(default_factory=dict)
    unseen: dict[Place, int] = field(default_factory=dict)

    @property
    def is_current(self) -> bool:
        """Whether it still held when its metric was last judged."""
        return any(Place(segment) not in self.unseen for segment in self.segments)

    @property
    def key(self) -> AlertKey:
        return self.metric, self.feature

    @property
    def track(self) -> Track:
        if self.metric in (VINTAGE_FAILURE, VINTAGE_EXCESS):
            return Track.vintages
        outcomes = self.kind == "outcomes" or self.metric == OUTCOME_FAILURE
        return Track.outcomes if outcomes else Track.drift


@dataclass(frozen=True)
class Notice:
    """A `correction` replaces a verdict on the same period. A `quiet` one is only logged."""

    event: Event
    alert: Alert
    correction: bool = False
    quiet: bool = False
