"""The rows with values that the reference knew, and the rows in each segment and hour."""

from collections.abc import Mapping

from monitoring.config.rules import Rules
from monitoring.measures.measure import Measure
from monitoring.model.bins import Bins, NumericBins
from monitoring.model.counts import Cells, Track
from monitoring.model.segments import segments_of

HOURS = "(hours)"
HOURS_IN_A_BIN = 2
# The first cells of a numeric feature, and of a long code.
BELOW, INSIDE, ABOVE = range(3)
KNOWN, UNKNOWN = range(2)


def _cells(rules: Rules, known: Mapping[str, Bins]) -> dict[str, Cells]:
    columns = {name: name for name in rules.features} | {segments_of(c): c for c in rules.segments}
    cells = {name: Cells(columns[name], bins) for name, bins in known.items()}
    hours = NumericBins(tuple(range(HOURS_IN_A_BIN, 24, HOURS_IN_A_BIN)))
    return cells | {HOURS: Cells("", hours, by_hour=True)}


# It takes a baseline's `known`, in place of its bins.
KNOWN_VALUES = Measure("known_values", Track.drift, _cells, by_segment=False)
