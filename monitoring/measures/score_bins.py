"""Each score's events and non-events, in bins that are narrow enough for AUC."""

from collections.abc import Mapping

import numpy as np

from monitoring.config.outcomes import Score
from monitoring.config.rules import Rules
from monitoring.measures.measure import Measure
from monitoring.model.arrays import Array
from monitoring.model.baseline import fine_bins_name
from monitoring.model.bins import Bins, CategoryBins
from monitoring.model.counts import UNKNOWN, Cells, Track


def fine_bins(bins: Mapping[str, Bins], score: Score) -> Bins:
    return bins[fine_bins_name(score.column)]


def _cells(rules: Rules, bins: Mapping[str, Bins]) -> dict[str, Cells]:
    return {score.column: Cells(score.column, fine_bins(bins, score)) for score in rules.scores}


SCORE_BINS = Measure("score_bins", Track.outcomes, _cells)


def ranks(bins: Bins, score: Score) -> Array:
    """The bins from safest to riskiest, without those of missing, special or unknown scores."""
    ordered = len(bins.groups) if isinstance(bins, CategoryBins) else len(bins.edges) + 1
    return np.arange(ordered)[:: -1 if score.higher_is == "safer" else 1]


def ranked(counts: Array, bins: Bins, score: Score) -> Array:
    """From (..., layer, bin) to the events and non-events in each of `ranks`."""
    return counts[..., :UNKNOWN, ranks(bins, score)]


def pd_error(ranked: Array, score: Score) -> str | None:
    """A PD's first bin lies below 0, and its last above 1."""
    if score.type == "pd" and (outside := ranked[:, [0, -1]].sum()):
        return (
            f"{score.column} is a PD, but {outside:,} rows lie outside 0 to 1. Is it a percentage?"
        )
    return None
