"""Weight of evidence and information value of one feature."""

from typing import Any

import numpy as np

from monitoring.library.bin_counts import BinCounts, divergences
from monitoring.library.binning import common_kind, fit
from monitoring.library.columns import Column
from monitoring.library.counting import count, count_numbers, locate, weigh
from monitoring.library.options import IV_OPTIONS, Options
from monitoring.library.results import IVResult
from monitoring.library.target import Target, read_target
from monitoring.library.weights import read_weights
from monitoring.model.bins import NumericBins


def iv(feature: Any, target: Any, *, weights: Any = None, **options: Any) -> IVResult:
    """How well `feature` tells events from non-events. Rows are matched by position.

    `event` names the target's event; without it, that is the larger of two numbers or the rarer
    of two texts, and a target of three or more numbers is continuous. Null targets are left out.
    Each of `weights` counts as that many rows.
    Bins: `binning`, `bins`, `edges`, `closed`, `special`, `missing`, `categorical`, `groups`,
    `order`.
    Smoothing: `smoothing`, `alpha`, `floor`, `alphas`.
    """
    chosen = Options.read(options, IV_OPTIONS)
    rows = read_weights(weights)
    outcomes = read_target(rows.column(target), chosen.event)
    return iv_results([count_outcomes(rows.column(feature), outcomes, chosen)], outcomes, chosen)[0]


def count_outcomes(feature: Column, target: Target, options: Options) -> BinCounts:
    """Events and non-events by bin; for a continuous target, its sum and the rows."""
    column = target.align(feature)
    fitted = fit([column], common_kind([column], options), options, target)
    bins = fitted.bins
    if target.event is None:
        sums = np.bincount(locate(column, bins), column.weighted(target.values), bins.size)
        return BinCounts(sums, count(column, bins), fitted)
    if column.weights is not None:
        places, is_event = locate(column, bins), target.values == 1
        (events, first), (others, second) = (
            weigh(places[rows], column.weights[rows], bins.size) for rows in (is_event, ~is_event)
        )
        return BinCounts(events, others, fitted, squares=(first, second))
    if isinstance(bins, NumericBins):
        events = count_numbers(column.numbers[target.event_rows], bins)
    else:
        events = np.bincount(locate(column, bins)[target.event_rows], minlength=bins.size)
    return BinCounts(events, count(column, bins) - events, fitted)


def iv_results(features: list[BinCounts], target: Target, options: Options) -> list[IVResult]:
    results = []
    for counts, divergence in zip(features, divergences(features, options), strict=True):
        note = ""
        if counts.all_null(0) and counts.all_null(1):
            note = "all null"
        elif not divergence.counts.any(axis=1).all():
            note = "only one class is left once nulls are excluded"
        results.append(
            IVResult(
                counts=counts,
                divergence=divergence,
                options=options,
                value=None if note else divergence.value,
                p_value=None if note or target.event is None else divergence.p_value,
                note=note or (counts.fitted.advice if counts.fitted else ""),
                event=target.event,
                target_mean=target.mean,
            )
        )
    return results
