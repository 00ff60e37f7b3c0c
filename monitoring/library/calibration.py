"""The defaults that happened against those that PDs expected, by the monitor's formulas."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from monitoring.library.binning import fit
from monitoring.library.counting import locate, weigh
from monitoring.library.options import CALIBRATION_OPTIONS, Options
from monitoring.library.results import Statistic
from monitoring.library.target import read_events
from monitoring.library.weights import read_weights
from monitoring.model.arrays import Array
from monitoring.model.categories import sorted_grades
from monitoring.model.errors import InputError
from monitoring.stats.calibration import WOBBLES, binomial_p, hosmer_lemeshow, jeffreys_p, miss_p
from monitoring.stats.noise import effective_counts

TOTAL = "(all)"


@dataclass(frozen=True, repr=False, eq=False)
class CalibrationResult:
    """`table` has a row for each grade, and a last one for them all."""

    table: pd.DataFrame
    hosmer_lemeshow: Statistic

    @property
    def value(self) -> float:
        """Defaults over those expected."""
        return float(self.table["ratio"].iloc[-1])

    @property
    def p_value(self) -> float:
        """Of a miss this large in the total, either way."""
        return float(self.table["p_value"].iloc[-1])

    def __repr__(self) -> str:
        headline = (
            f"Defaults are {self.value:.2f} times those expected, p = {self.p_value:.2g}; "
            f"Hosmer-Lemeshow p = {self.hosmer_lemeshow.p_value:.2g}"
        )
        table = self.table.to_string(float_format="{:.4f}".format, index_names=False)
        return f"{headline}\n\n{table}"


def calibration(
    pds: Any, target: Any, *, grades: Any = None, weights: Any = None, **options: Any
) -> CalibrationResult:
    """Defaults against the sum of `pds`, in total and by grade.

    `grades` holds each row's, and takes `order` or `groups`. Without it, the PDs are binned by
    `bins`, `edges` and `closed`. Rows with a null PD or target are left out. Takes `event` and
    `weights` as `iv` does.
    """
    chosen, rows = Options.read(options, CALIBRATION_OPTIONS), read_weights(weights)
    outcomes = read_events(rows.column(target), chosen.event, needs_both=False)
    column = outcomes.align(rows.column(pds), "column of PDs")
    if outside := np.count_nonzero((column.numbers < 0) | (column.numbers > 1)):
        raise InputError(f"{outside:,} PDs lie outside 0 to 1. Are they percentages?")
    if not (column.numbers > 0).any():
        raise InputError("Every PD is zero or null.")
    if grades is None and chosen.as_categories:
        raise InputError("order and groups go with grades.")
    if grades is not None and (chosen.bins or chosen.edges is not None):
        raise InputError("bins and edges cut the PDs, so they cannot go with grades.")
    if grades is None:
        graded, bins = column, fit([column], "numbers", chosen).bins
    else:
        graded = outcomes.align(rows.column(grades), "column of grades")
        order = chosen.order or graded.order or sorted_grades(graded.categories.names)
        bins = fit([graded], "categories", replace(chosen, order=tuple(order))).bins

    scored = ~np.isnan(column.numbers)
    places = locate(graded, bins)[scored]
    sizes, squares = weigh(places, column.weights_of(scored), bins.size)
    defaults, expected = (
        np.bincount(places, column.weighted(amounts)[scored], bins.size)
        for amounts in (outcomes.values, column.numbers.astype(float))
    )
    sums = {"rows": sizes, "defaults": defaults.astype(sizes.dtype), "expected": expected}
    used = np.flatnonzero(sizes)
    table = pd.DataFrame(
        {name: _with_total(own[used]) for name, own in sums.items()},
        pd.Index([*np.array(bins.labels, object)[used], TOTAL], name="grade"),
    )
    return _tested(table, _with_total(squares[used]))


def _with_total(by_grade: Array) -> Array:
    return np.append(by_grade, by_grade.sum())


def _tested(table: pd.DataFrame, squares: Array) -> CalibrationResult:
    """Each row of the table is tested at its own effective size."""
    sums = table.to_numpy(float).T
    rows = effective_counts(sums[0][:, None], squares[:, None])[:, 0]
    effective = sums * (rows / sums[0])
    _, defaults, expected = effective
    tests = rows, defaults, np.minimum(expected / rows, 1)
    table = table.assign(
        ratio=table["defaults"] / table["expected"],
        p_value=miss_p(effective, WOBBLES == 0, months=1),  # one cohort can show no wobble
        jeffreys_p=[*map(jeffreys_p, *tests)],
        binomial_p=[*map(binomial_p, *tests)],
    )
    return CalibrationResult(table, Statistic(*hosmer_lemeshow(*effective[:, :-1])))
