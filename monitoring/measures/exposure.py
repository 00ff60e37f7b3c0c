"""Exposure in each grade, and by outcome. Windows pool these as they do the rows."""

from collections.abc import Mapping

from monitoring.config.rules import Rules
from monitoring.measures.measure import SummedMeasure
from monitoring.model.bins import Bins
from monitoring.model.counts import Track
from monitoring.model.sums import ByOutcome, Sums, Term


def graded(rules: Rules) -> list[str]:
    columns = (score.column if score.type == "grade" else score.grades for score in rules.scores)
    return list(dict.fromkeys(filter(None, columns)))


def weights(rules: Rules) -> tuple[Term, ...]:
    return (Term(weight=rules.exposure),) if rules.exposure else ()


def _by_grade(rules: Rules, bins: Mapping[str, Bins]) -> dict[str, Sums]:
    terms = weights(rules)
    return {column: Sums(column, bins[column], terms=terms) for column in graded(rules) if terms}


def _by_outcome(rules: Rules, _: Mapping[str, Bins]) -> dict[str, Sums]:
    target, terms = rules.target, weights(rules)
    return {target.name: ByOutcome(target.name, terms=terms)} if target and terms else {}


EXPOSURE_BY_GRADE = SummedMeasure("exposure_by_grade", Track.drift, _by_grade, pooled=True)
EXPOSURE_BY_OUTCOME = SummedMeasure("exposure_by_outcome", Track.outcomes, _by_outcome, pooled=True)
