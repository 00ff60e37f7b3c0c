"""What a measure declares."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from monitoring.config.rules import Rules
from monitoring.model.bins import Bins
from monitoring.model.counts import Cells, Layout, Track
from monitoring.model.sums import Sums

OUTCOMES = ("events", "non_events", "unknown")


@dataclass(frozen=True)
class Measure:
    """Something that is counted in each period and segment, and that adds up.

    `cells` says what to count for each subject, given the baseline's bins; none, if it does not
    apply. On the outcomes track, rows are also split by outcome, and amounts cover the known ones.
    Counts are stored under the names of their layers, which by default start with `name`.
    """

    name: str
    track: Track
    cells: Callable[[Rules, Mapping[str, Bins]], Mapping[str, Cells]]
    # Files are read for the features, segments and target, and for these numeric columns too.
    other_columns: Callable[[Rules], Iterable[str]] = lambda rules: ()
    layer_names: tuple[str, ...] = ()
    by_segment: bool = True

    @property
    def by_outcome(self) -> bool:
        return self.track is Track.outcomes

    @property
    def layers(self) -> tuple[str, ...]:
        layers = OUTCOMES if self.by_outcome else ("rows",)
        return self.layer_names or tuple(f"{self.name}: {layer}" for layer in layers)

    def layout(self, cells: Mapping[str, Cells]) -> Layout:
        return Layout(self.layers, {subject: one.size for subject, one in cells.items()})


@dataclass(frozen=True)
class SummedMeasure(Measure):
    """One of the portfolio's own. Its cells are `Sums`, in one layer, and a baseline has none.

    Unless it is `pooled`, a window has only its latest period's.
    """

    pooled: bool = False

    @property
    def layers(self) -> tuple[str, ...]:
        return (self.name,)

    def sums(self, rules: Rules, bins: Mapping[str, Bins]) -> dict[str, Sums]:
        return {name: one for name, one in self.cells(rules, bins).items() if isinstance(one, Sums)}


# Some measures, each with what it counts for each of its subjects.
CountingOrder = Mapping[Measure, Mapping[str, Cells]]
SummingOrder = Mapping[SummedMeasure, Mapping[str, Sums]]


def due_on(rules: Rules, track: Track, period: date) -> date:
    """The first day on which a period's measures on that track can be counted."""
    end = rules.period.span(period).end
    if track is Track.drift or not (target := rules.target):
        return end
    return target.matures_on(end) if track is Track.outcomes else target.reaches_age_on(end, 1)
