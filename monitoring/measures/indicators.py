"""The sums behind each indicator, by count and by exposure."""

from collections.abc import Mapping

from monitoring.config.portfolio import Indicator
from monitoring.config.rules import Rules
from monitoring.measures.measure import SummedMeasure
from monitoring.model.bins import Bins
from monitoring.model.counts import Track
from monitoring.model.sums import ByCondition, Sums, Term


def sums_of(indicator: Indicator, weight: str | None = None) -> Sums:
    """A column's first class is the rows that have a number, and its last term their sum."""
    weights = (Term(weight=weight),) if weight else ()
    if column := indicator.column:
        return Sums(column, terms=(*weights, Term(column, weight)))
    return ByCondition(sql=indicator.share or "", terms=weights)


def weighted(rules: Rules) -> list[str]:
    """A sum is an amount already."""
    return [name for name, one in rules.indicators.items() if rules.exposure and not one.sum]


def _by_count(rules: Rules, _: Mapping[str, Bins]) -> dict[str, Sums]:
    return {name: sums_of(one) for name, one in rules.indicators.items()}


def _by_exposure(rules: Rules, _: Mapping[str, Bins]) -> dict[str, Sums]:
    return {name: sums_of(rules.indicators[name], rules.exposure) for name in weighted(rules)}


INDICATORS = SummedMeasure("indicators", Track.drift, _by_count, lambda rules: rules.amount_columns)
INDICATORS_BY_EXPOSURE = SummedMeasure("indicators_by_exposure", Track.drift, _by_exposure)
