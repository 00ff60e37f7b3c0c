"""Split one table's rows into a reference and a current sample."""

from typing import Any

import numpy as np
import pandas as pd

from monitoring.library.columns import Column
from monitoring.model.arrays import Array
from monitoring.model.errors import InputError
from monitoring.model.values import category
from monitoring.stats.sorted_sample import SortedSample


def split(column: Column, cut_off: Any, fraction: float, distinct: bool) -> tuple[Array, Any]:
    """A mask of the rows at or before the cut-off (or among its values), and the cut-off."""
    series = column.series
    if column.kind == "numbers" and series.dtype.kind not in "iuf":
        series = pd.Series(column.numbers)
    if series.isna().any() or (column.kind == "categories" and column.categories.rows[0]):
        raise InputError("The split column has nulls, whose rows belong to neither sample.")
    if isinstance(series.dtype, pd.CategoricalDtype) and not series.dtype.ordered:
        column = Column(series.astype(series.dtype.categories.dtype), column.weights)
        series = column.series
    try:
        if cut_off is None:
            cut_off = _quantile(column, fraction, distinct)
        several = pd.api.types.is_list_like(cut_off) and not isinstance(series.iloc[0], tuple)
        cuts = list(cut_off) if several else [cut_off]
        if column.kind == "dates":
            series, cuts = _as_timestamps(series, cuts)
        if not several and column.kind == "numbers" and isinstance(cut_off, str):
            cuts = [float(cut_off)]
        if not several:
            mask = (series <= cuts[0]).to_numpy(bool)
        elif column.kind == "dates":
            mask = series.isin(cuts).to_numpy(bool)
        else:
            wanted, coded = set(map(category, cuts)), column.categories
            mask = np.array([False, *(name in wanted for name in coded.names)])[coded.codes]
    except (TypeError, ValueError) as error:
        raise InputError(f"The split column cannot be cut at {cut_off!r}: {error}") from None
    return mask, cut_off


def _quantile(column: Column, fraction: float, distinct: bool) -> Any:
    if column.kind == "numbers":
        numbers = column.numbers
        if distinct or column.weights is None:
            return float(np.quantile(np.unique(numbers) if distinct else numbers, fraction))
        sample = SortedSample.of(numbers, column.weights)
        row, rest = divmod((sample.rows - 1) * fraction, 1)
        return float(np.quantile(sample.values[sample.position(np.array([row, row + 1]))], rest))
    # Dates and text cannot be interpolated: take the value whose running share is nearest.
    rows: pd.Series[Any]
    if column.weights is None:
        rows = column.series.value_counts(sort=False).sort_index()
    else:
        rows = pd.Series(column.weights).groupby(column.series.array, observed=True).sum()
    rows = rows[rows > 0]
    running = np.arange(1, len(rows) + 1) if distinct else rows.to_numpy().cumsum()
    return rows.index[int(np.abs(running / running[-1] - fraction).argmin())]


def _as_timestamps(series: "pd.Series[Any]", cuts: list[Any]) -> tuple["pd.Series[Any]", list[Any]]:
    """Dates, text and timestamps made comparable. A cut-off with no zone is in the column's."""
    stamps = series if series.dtype.kind == "M" else pd.Series(map(pd.Timestamp, series))
    zone = getattr(stamps.iloc[0], "tzinfo", None)
    times: list[Any] = [pd.Timestamp(cut) for cut in cuts]
    cuts = [time if time.tzinfo else time.tz_localize(zone) for time in times]
    return pd.Series(pd.DatetimeIndex(stamps)), cuts
