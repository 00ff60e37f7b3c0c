"""What each of the demo's synthetic books declares."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from monitoring.config.settings import Config
from monitoring.model.arrays import Array
from monitoring.model.periods import Period, Span, today


class Planted(NamedTuple):
    """An event, the number of the period in which it starts, and the alert that reports it."""

    what: str
    start: int
    metric: str
    feature: str


class Book(NamedTuple):
    """Of its `length` periods, the first are the reference and the last are run one by one.

    `generate` makes its columns, given its first day.
    """

    name: str
    period: Period
    length: int
    reference_length: int
    live_length: int
    generate: Callable[[date], dict[str, Array]]
    planted: tuple[Planted, ...]

    def reference(self) -> Span:
        """Its first periods, were it to end with the last period that is over today."""
        first = self.period.shift(self.period.containing(today("UTC")), -self.length)
        return Span(first, self.period.shift(first, self.reference_length))

    def periods(self, config: Config) -> list[date]:
        """Oldest first, as it was written."""
        first = config.monitor(self.name).reference.first
        assert first
        return [self.period.shift(first, number) for number in range(self.length)]
