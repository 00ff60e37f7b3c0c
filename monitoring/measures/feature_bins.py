"""The rows in each bin of each feature: when the period ends, and by outcome once mature."""

from collections.abc import Mapping

from monitoring.config.rules import Rules
from monitoring.measures.measure import OUTCOMES, Measure
from monitoring.model.baseline import fine_bins_name
from monitoring.model.bins import Bins
from monitoring.model.counts import Cells, Track


def _cells(rules: Rules, bins: Mapping[str, Bins]) -> dict[str, Cells]:
    return {name: Cells(name, own) for name, own in bins.items() if name in rules.features}


BINS = Measure("bins", Track.drift, _cells, layer_names=("rows",))
BINS_BY_OUTCOME = Measure("bins_by_outcome", Track.outcomes, _cells, layer_names=OUTCOMES)
# Stands in for BINS as the recent past of a monitor with too many segments to read them all.
PORTFOLIO_BINS = Measure("portfolio_bins", Track.drift, _cells, by_segment=False)

# The totals of these say how many rows, or events, a period has.
LEADING_MEASURE = {measure.track: measure.name for measure in (BINS, BINS_BY_OUTCOME)}


def bins_name(measure: Measure, subject: str) -> str:
    """The baseline's bins that a subject's counts go with: the feature's, or else the score's."""
    return subject if measure.cells is _cells else fine_bins_name(subject)
