"""In each grade: the rows that have a PD, by outcome, and the sum of those PDs."""

from collections.abc import Mapping

from monitoring.config.rules import Rules
from monitoring.measures.measure import Measure
from monitoring.model.bins import Bins
from monitoring.model.counts import Amount, Cells, Track

# PDs are summed as whole billionths.
PD_SCALE = 10**9


def _cells(rules: Rules, bins: Mapping[str, Bins]) -> dict[str, Cells]:
    graded = {pd.column: pd.grades or pd.column for pd in rules.scores if pd.type == "pd"}
    return {
        pd: Cells(grades, bins[grades], Amount(pd, PD_SCALE, 0, 1)) for pd, grades in graded.items()
    }


PD_BY_GRADE = Measure("pd_by_grade", Track.outcomes, _cells)
