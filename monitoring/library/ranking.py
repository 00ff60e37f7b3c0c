"""AUC, Gini and KS of a score, by the monitor's formulas on a bin for each distinct score."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from monitoring.library.binning import fit
from monitoring.library.columns import Column
from monitoring.library.counting import locate, weigh
from monitoring.library.options import RANKING_OPTIONS, Options
from monitoring.library.target import read_events
from monitoring.library.weights import read_weights
from monitoring.model.arrays import Array
from monitoring.model.binning import check_choice
from monitoring.model.bins import CategoryBins
from monitoring.model.categories import require_placed, sorted_grades
from monitoring.model.errors import InputError
from monitoring.model.values import category
from monitoring.stats.noise import effective_counts
from monitoring.stats.score import Discrimination, discrimination


class Estimate(NamedTuple):
    """`error` is the standard error."""

    value: float
    error: float


def auc(score: Any, target: Any, **options: Any) -> Estimate:
    """The chance that an event is scored riskier than a non-event, with ties as half.

    `higher_is` is "riskier" unless you say "safer". Grades go by their `order`. Rows with a null
    target, or a null or `special` score, are left out. Takes `event` and `weights` as `iv` does.
    """
    found = _discrimination(score, target, **options)
    return Estimate(found.auc, found.auc_error)


def gini(score: Any, target: Any, **options: Any) -> Estimate:
    """2 x AUC - 1. Takes the options of `auc`."""
    found = _discrimination(score, target, **options)
    return Estimate(found.gini, 2 * found.auc_error)


def ks(score: Any, target: Any, **options: Any) -> Estimate:
    """The largest gap between the two classes' cumulative shares. Takes the options of `auc`."""
    found = _discrimination(score, target, **options)
    return Estimate(found.ks, found.ks_error)


def _discrimination(
    score: Any, target: Any, higher_is: str = "riskier", weights: Any = None, **options: Any
) -> Discrimination:
    chosen = Options.read(options, RANKING_OPTIONS)
    check_choice("higher_is", higher_is, ("riskier", "safer"))
    rows = read_weights(weights)
    outcomes = read_events(rows.column(target), chosen.event)
    column = outcomes.align(rows.column(score), "score")
    ranks, size = _ranks(column, chosen)
    counts = []
    for name, outcome in (("event", 1), ("non-event", 0)):
        own = (outcomes.values == outcome) & (ranks < size)
        if not own.any():
            raise InputError(f"No {name} has a score.")
        sums = effective_counts(*weigh(ranks[own], column.weights_of(own), size))
        counts.append(sums[::-1] if higher_is == "safer" else sums)
    return discrimination(*counts)


def _ranks(column: Column, options: Options) -> tuple[Array, int]:
    """Each row's rank from 0, and how many ranks there are. A row with none has a higher number."""
    if column.kind == "categories" or options.order:
        special, names = [*map(category, options.special)], column.categories.names
        order = options.order or column.order or sorted_grades(names)
        require_placed(names, order, special)
        grades = tuple((grade,) for grade in order if grade not in special)
        return locate(column, CategoryBins(grades)), len(grades)
    one_range = fit([column], column.kind, replace(options, edges=())).bins
    ranged = locate(column, one_range) == 0  # neither special nor null
    distinct, ranks = np.unique(column.numbers, return_inverse=True)
    return np.where(ranged, ranks, len(distinct)), len(distinct)
