"""PSI and IV of every column of a DataFrame. One feature's failure is that feature's row."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from monitoring.library.bin_counts import BinCounts
from monitoring.library.drift import count_samples, psi_results
from monitoring.library.features import FeatureOptions, Table, for_each
from monitoring.library.information import count_outcomes, iv_results
from monitoring.library.options import IV_OPTIONS, PSI_OPTIONS
from monitoring.library.results import IVResult, PSIResult
from monitoring.library.target import Target, read_target
from monitoring.library.weights import for_both_samples
from monitoring.model.errors import InputError

SIGNIFICANCE = 0.005

_PSI_COLUMNS = {
    **{"psi": float, "band": object, "status": object, "p_value": float, "significant": bool},
    **dict.fromkeys(["js_distance", "reference_null_share", "null_share"], float),
    **{"reference_rows": int, "rows": int, "bins": int, "smoothed": bool},
    **{"top_bin": object, "note": object},
}
_DISTANCES = ("wasserstein", "ks", "ks_p_value", "chi_square", "chi_square_p_value")
_IV_COLUMNS = {
    **{"iv": float, "strength": object, "status": object},
    **dict.fromkeys(["iv_low", "iv_high", "p_value", "null_share"], float),
    **{"rows": int, "bins": int, "smoothed": bool, "note": object},
}


def compare(
    reference: pd.DataFrame,
    current: pd.DataFrame,
    *,
    target: Hashable | None = None,
    weights: Any = None,
    distances: bool = False,
    **options: Any,
) -> pd.DataFrame:
    """PSI of each column, indexed by feature. Takes the options of `psi`.

    `categorical` lists columns of numbers to read as codes; `groups` and `order` are mappings by
    feature, and `edges` and `special` may be. `target` names the reference's outcome, for
    `monotonic` and `optimal` bins. `weights` names a column of both tables, or is a pair.
    `distances` adds Wasserstein, KS and chi-square, which are slower.
    """
    before, after = Table(reference, "reference"), Table(current, "current sample")
    for table, own in zip((before, after), for_both_samples(weights), strict=True):
        table.weigh(own, f"the {table.name}'s weights")
    columns = before.series | after.series
    chosen = FeatureOptions(options, PSI_OPTIONS, columns)
    outcomes = None
    if target is not None:
        outcomes = read_target(before.column(target), chosen.shared.event)
    elif chosen.shared.supervised:
        raise InputError(f"binning {chosen.shared.binning!r} needs a target.")

    def work(feature: Hashable) -> tuple[BinCounts, dict[str, float | None]]:
        pair = before.column(feature), after.column(feature)
        counts = count_samples(*pair, chosen.of(feature, *pair), outcomes, distances)
        if not distances:
            return counts, {}
        measured = _distances(psi_results([counts], chosen.shared)[0])
        return replace(counts, values=None, value_weights=(None, None)), measured

    others = {target, before.weights_column, after.weights_column} - {None}
    features = [name for name in columns if name not in others]
    found = for_each(work, features, before.rows + after.rows)
    done = {name: pair for name, pair in found.items() if not isinstance(pair, InputError)}
    counted = [counts for counts, _ in done.values()]
    results = dict(zip(done, psi_results(counted, chosen.shared), strict=True))
    level = SIGNIFICANCE / max(sum(r.value is not None for r in results.values()), 1)
    rows, sizes = {}, {"reference_rows": before.weighted_rows, "rows": after.weighted_rows}
    for name in features:
        row: dict[str, Any] = dict(sizes)
        if name in results:
            result = results[name]
            row |= _shared_columns(result) | done[name][1]
            row |= {
                "psi": result.value,
                "band": result.band,
                "significant": result.p_value is not None and result.p_value < level,
                "js_distance": result.js_distance,
                "reference_null_share": result.reference_null_share,
                "top_bin": result.top_bin if result.band != "green" else None,
            }
        else:
            absent = name not in before.series or name not in after.series
            row |= {"status": "no_data" if absent else "error", "note": str(found[name])}
        rows[name] = row
    return _frame(rows, _PSI_COLUMNS | dict.fromkeys(_DISTANCES if distances else (), float))


def information_values(
    frame: pd.DataFrame, target: Any, *, weights: Any = None, **options: Any
) -> pd.DataFrame:
    """IV of each column, highest first. `target` and `weights` are each a name, or values.

    Takes the options of `iv`, with those that go by feature as in `compare`.
    """
    table = Table(frame, "table")
    table.weigh(weights, "weights")
    chosen = FeatureOptions(options, IV_OPTIONS, table.series)
    named = isinstance(target, Hashable)
    column = table.column(target) if named else table.weights.column(target)
    outcomes = read_target(column, chosen.shared.event)
    others = {target if named else None, table.weights_column} - {None}
    features = [name for name in table.series if name not in others]
    rows = {}
    for name, result in iv_by_feature(table, features, outcomes, chosen).items():
        row: dict[str, Any] = {"rows": round(outcomes.rows)}
        if isinstance(result, InputError):
            row |= {"status": "error", "note": str(result)}
        else:
            low, high = result.interval or (None, None)
            row |= _shared_columns(result)
            row |= {"iv": result.value, "strength": result.strength, "iv_low": low, "iv_high": high}
        rows[name] = row
    values = _frame(rows, _IV_COLUMNS).sort_values("iv", ascending=False, kind="stable")
    values.attrs["event"] = outcomes.event
    return values


def iv_by_feature(
    table: Table, features: list[Any], target: Target, options: FeatureOptions
) -> dict[Any, IVResult | InputError]:
    table.weights.require_length(table.rows)
    target.require_length(table.rows if table.weights.values is None else len(table.weights.values))

    def work(feature: Hashable) -> BinCounts:
        column = table.column(feature)
        return count_outcomes(column, target, options.of(feature, column))

    found = for_each(work, features, table.rows)
    counted = [one for one in found.values() if isinstance(one, BinCounts)]
    results = iter(iv_results(counted, target, options.shared))
    return {n: next(results) if isinstance(one, BinCounts) else one for n, one in found.items()}


def _shared_columns(result: PSIResult | IVResult) -> dict[str, Any]:
    return {
        "status": "no_data" if result.value is None else "ok",
        "p_value": result.p_value,
        "null_share": result.null_share,
        "bins": result.bins,
        "smoothed": result.smoothed,
        "note": result.note,
    }


def _distances(result: PSIResult) -> dict[str, float | None]:
    ks, chi_square = result.ks or (None, None), result.chi_square or (None, None)
    return dict(zip(_DISTANCES, (result.wasserstein, *ks, *chi_square), strict=True))


def _frame(rows: Mapping[Any, Mapping[str, Any]], columns: Mapping[str, type]) -> pd.DataFrame:
    data: dict[str, Any] = {
        name: np.array([row.get(name, 0 if kind is int else None) for row in rows.values()], kind)
        for name, kind in columns.items()
    }
    return pd.DataFrame(data, pd.Index(list(rows), name="feature", tupleize_cols=False), copy=False)
