"""In each grade: the rows that have a PD, by outcome, and the sum of those PDs."""

from collections.abc import Mapping

from monitoring.config.rules import Rules
from monitoring.measures.measure import Measure
from monitoring.model.bins import Bins
from monitoring.model.counts import Amount, Cells, Track

# PDs are summed as whole billionths.
PD_SCALE = 10**9


def _cells(rules: Rules, bins: Mapping[str, Bins]) -> dict[str, Cells]:
    if not (score := rules.score) or score.type != "pd":
        return {}
    grades = score.grades or score.column
    return {score.column: Cells(grades, bins[grades], Amount(score.column, PD_SCALE, 0, 1))}


PD_BY_GRADE = Measure("pd_by_grade", Track.outcomes, _cells)
