"""A baseline: bins and counts frozen on the reference."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from monitoring.model.bins import Bins
from monitoring.model.counts import EXPECTED, FINE, GRADED, Counts, Layout, Track
from monitoring.model.privacy import printable_labels


@dataclass(frozen=True)
class Baseline:
    """`meaning` is the part of the config that these bins and counts depend on."""

    version: int
    meaning: dict[str, Any]
    bins: dict[str, Bins]
    counts: dict[Track, Counts]
    matures_on: date | None = None

    def is_mature(self, as_of: date) -> bool:
        return self.matures_on is not None and self.matures_on <= as_of

    @cached_property
    def layouts(self) -> dict[Track, Layout]:
        return layouts(self.bins)

    @cached_property
    def labels(self) -> dict[str, list[str]]:
        return {name: printable_labels(bins) for name, bins in self.bins.items()}


def layouts(bins: dict[str, Bins]) -> dict[Track, Layout]:
    """The score's extra bins come last and are counted for outcomes alone."""
    features = {name: b for name, b in bins.items() if name not in (FINE, GRADED, EXPECTED)}
    return {Track.drift: Layout(features), Track.outcomes: Layout(features | bins)}
