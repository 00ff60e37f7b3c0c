"""Events and non-events by a champion's band and a challenger's, for a paired test of the two."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date
from itertools import chain
from math import ceil

from monitoring.config.outcomes import Score
from monitoring.config.rules import Rules
from monitoring.measures.measure import Measure
from monitoring.measures.score_bins import fine_bins, ranks
from monitoring.model.arrays import Array
from monitoring.model.baseline import pair_subject
from monitoring.model.bins import Bins, CategoryBins
from monitoring.model.counts import UNKNOWN, Cells, Track

# The table has this many bands each way, at most.
BANDS = 25


def pairs(rules: Rules) -> Iterator[tuple[Score, Score]]:
    """Each score that can be the champion, with each that can then be its challenger."""
    for number, champion in enumerate(rules.scores):
        for challenger in rules.scores[number + 1 :]:
            first = max(champion.first or date.min, challenger.first or date.min)
            if first <= min(champion.last or date.max, challenger.last or date.max):
                yield champion, challenger
        if not (champion.first or champion.last):
            return


def pair_name(champion: Score, challenger: Score) -> str:
    return pair_subject(champion.column, challenger.column)


def bands(bins: Mapping[str, Bins], score: Score) -> Bins:
    """The score's fine bins, joined with their neighbours."""
    fine = fine_bins(bins, score)
    if isinstance(fine, CategoryBins):
        step = ceil(len(fine.groups) / BANDS) or 1
        runs = (fine.groups[start : start + step] for start in range(0, len(fine.groups), step))
        return CategoryBins(tuple(tuple(chain(*run)) for run in runs))
    step = ceil((len(fine.edges) + 1) / BANDS)
    return replace(fine, edges=fine.edges[step - 1 :: step])


def _cells(rules: Rules, bins: Mapping[str, Bins]) -> dict[str, Cells]:
    def cells(score: Score) -> Cells:
        return Cells(score.column, bands(bins, score))

    return {pair_name(a, b): replace(cells(a), across=cells(b)) for a, b in pairs(rules)}


SCORE_PAIRS = Measure("score_pairs", Track.outcomes, _cells)


def ranked_table(
    counts: Array, bins: Mapping[str, Bins], champion: Score, challenger: Score
) -> Array:
    """Of the rows that both scored: (events and non-events, champion's rank, challenger's rank)."""
    first, second = bands(bins, champion), bands(bins, challenger)
    table = counts[:UNKNOWN].reshape(UNKNOWN, first.size, second.size)
    return table[:, ranks(first, champion)][:, :, ranks(second, challenger)]
