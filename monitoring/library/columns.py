"""Any list, array or Series, read as numbers or as categories."""

import math
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd
import pyarrow as pa
from pandas.api.types import infer_dtype

from monitoring.model.arrays import Array
from monitoring.model.bins import MAX_CATEGORIES
from monitoring.model.categories import MAX_DECLARED
from monitoring.model.errors import InputError
from monitoring.model.values import category, is_missing_word, is_zero_padded, number

Contents = Literal["numbers", "dates", "durations", "categories", "nothing"]

_INFERRED: dict[str, Contents] = {
    **dict.fromkeys(["integer", "floating", "mixed-integer-float", "decimal"], "numbers"),
    **dict.fromkeys(["date", "datetime", "datetime64"], "dates"),
    **dict.fromkeys(["timedelta", "timedelta64"], "durations"),
}
# Text with at most this many distinct decimals, such as 1.1 and 1.2, is read as codes.
_FEW_FRACTIONS = 10
_SAMPLE = 2000


@dataclass(frozen=True)
class Categories:
    """Distinct names, and each row's position among them, counted from 1 with 0 for null."""

    names: list[str]
    codes: Array
    rows: Array

    def frequencies(self, amounts: Array | None = None) -> dict[str, Any]:
        """Each name's rows, or its sum of `amounts`."""
        totals = self.rows if amounts is None else totals_by(self.codes, amounts, len(self.rows))
        return dict(zip(self.names, totals[1:].tolist(), strict=True))


class Column:
    """One feature's values, by position. Conversions are cached, and never change the input."""

    def __init__(self, values: Any, weights: Array | None = None) -> None:
        self.series, self.weights = _series(values), weights
        self._dtype = self.series.dtype
        # Not cached_property: before Python 3.12 its lock lets only one thread read at a time.
        self._kind: Contents | None = None
        self._numbers: Array | None = None
        self._categories: Categories | None = None
        self._factorized: tuple[Array, list[Any]] | None = None

    def __len__(self) -> int:
        return len(self.series.index)

    def only(self, rows: Array) -> "Column":
        """The rows of a mask."""
        return Column(self.series[rows], self.weights_of(rows))

    def weights_of(self, rows: Array) -> Array | None:
        return None if self.weights is None else self.weights[rows]

    def weighted(self, amounts: Array) -> Array:
        """A number for each row, times the row's weight."""
        return amounts if self.weights is None else amounts * self.weights

    @property
    def kind(self) -> Contents:
        self._kind = self._kind or self._read_kind()
        return self._kind

    @property
    def numbers(self) -> Array:
        """Floats with NaN for null; 4-byte floats stay so, and times become seconds."""
        if self._numbers is None:
            self._numbers = self._read_numbers()
        return self._numbers

    @property
    def categories(self) -> Categories:
        self._categories = self._categories or self._read_categories()
        return self._categories

    @property
    def order(self) -> tuple[str, ...]:
        """The categories of an ordered dtype; none for any other."""
        dtype = self._dtype
        if not (isinstance(dtype, pd.CategoricalDtype) and dtype.ordered):
            return ()
        names = dict.fromkeys(map(category, dtype.categories.array))
        return tuple(filter(None, names)) if len(names) <= MAX_DECLARED else ()

    @property
    def has_values(self) -> bool:
        if self.kind == "categories":
            return not all(map(is_missing_word, self.categories.names))
        return self.kind != "nothing" and not np.isnan(self.numbers).all()

    def _read_kind(self) -> Contents:
        dtype = self._dtype
        if dtype.kind in "iuf":
            return "numbers"
        if dtype.kind in "Mm":
            return "dates" if dtype.kind == "M" else "durations"
        if isinstance(dtype, pd.CategoricalDtype) or dtype.kind in "bS":
            return "categories"
        is_text = isinstance(dtype, pd.StringDtype) or dtype.kind == "U"
        if is_text or infer_dtype(self.series) == "string":
            return "numbers" if _are_amounts(self._distinct()[1], all_text=True) else "categories"
        present = self.series.dropna().to_numpy(object)
        if not len(present):
            return "nothing"
        inferred = infer_dtype(present)
        if not inferred.startswith("mixed") or inferred in _INFERRED:
            return _INFERRED.get(inferred, "categories")
        # A stray word must not turn numbers or dates into categories, which would hide a shift.
        present = present[[not is_missing_word(value) for value in present]]
        if (inferred := infer_dtype(present)) in _INFERRED:
            return _INFERRED[inferred]
        if inferred == "boolean" or not any(map(pd.api.types.is_scalar, present)):
            return "categories"
        return "numbers" if _are_amounts(self._distinct()[1], all_text=False) else "categories"

    def _read_numbers(self) -> Array:
        series = self.series
        if isinstance(self._dtype, np.dtype) and self._dtype in (np.float64, np.float32):
            return np.asarray(series.values)
        try:
            if self.kind in ("dates", "durations"):
                return _seconds(series, self.kind)
            if series.dtype.kind in "iufb":
                narrow = series.dtype.kind == "f" and getattr(series.dtype, "itemsize", 8) <= 4
                return series.to_numpy(np.float32 if narrow else float, na_value=np.nan)
            if self.kind == "numbers" and infer_dtype(series) in _INFERRED:  # none of it is text
                objects = series.to_numpy(object)
                present = ~pd.isna(objects)
                narrow = all(isinstance(value, np.float32) for value in objects[present])
                return np.where(present, objects, np.nan).astype(np.float32 if narrow else float)
            codes, distinct = self._distinct()
            numbers = [number(value) for value in distinct]
        except (TypeError, ValueError, OverflowError) as error:
            raise InputError(
                f"Expected numbers, but found text or other values ({error})."
            ) from None
        if None in numbers:
            raise InputError(
                f"Expected numbers, but found text such as {str(distinct[numbers.index(None)])!r}. "
                "Correct it, or read the feature as categorical."
            )
        return np.asarray(np.array([np.nan, *numbers])[codes])

    def _read_categories(self) -> Categories:
        codes, distinct = self._distinct()
        # Values that differ in Python, such as 1 and "1", may be one category. Blank text is null.
        position = {"": 0}
        merged = [position.setdefault(category(value), len(position)) for value in distinct]
        if len(position) <= len(distinct):
            codes = np.array([0, *merged])[codes]
        return Categories(list(position)[1:], codes, totals_by(codes, self.weights, len(position)))

    def _distinct(self) -> tuple[Array, list[Any]]:
        """Each row's code (from 1, with 0 for null), and the distinct values in that order."""
        if self._factorized is None:
            values: Any = self.numbers if self._dtype.kind == "f" else self.series.array
            if self._dtype == np.dtype(object):
                values = np.asarray(values)  # quicker: pandas then skips a search for nulls
            try:
                codes, distinct = pd.factorize(values)
            except (TypeError, pa.ArrowException) as error:
                raise InputError(f"Values must be single numbers or text ({error}).") from None
            dtype = distinct.dtype
            of_floats = (
                isinstance(dtype, pd.CategoricalDtype) and dtype.categories.dtype.kind == "f"
            )
            if of_floats or isinstance(dtype, pd.StringDtype):
                distinct = np.asarray(distinct)
            self._factorized = codes + 1, list(distinct)
        return self._factorized


def totals_by(positions: Array, weights: Array | None, size: int) -> Array:
    """The rows at each position, or the sum of their weights. Whole numbers stay whole."""
    totals = np.bincount(positions, weights, size)
    return totals if weights is None else totals.astype(weights.dtype, copy=False)


def _are_amounts(distinct: list[Any], all_text: bool) -> bool:
    """Whether distinct values, some or all of them text, are amounts rather than codes."""
    sample = distinct[:: len(distinct) // _SAMPLE + 1]
    # Text that starts with a letter sorts after ":", and spells no finite number.
    if all_text and sum(text < ":" for text in sample) <= _FEW_FRACTIONS:
        return False
    if any(map(is_zero_padded, sample)):
        return False
    read = [number(value) for value in sample]
    numbers = {one for one in read if one is not None and not math.isnan(one)}
    if not all_text and None not in read:
        return True
    most_codes = MAX_CATEGORIES if all(one % 1 == 0 for one in numbers) else _FEW_FRACTIONS
    return len(numbers) > max(most_codes, read.count(None))


def _series(values: Any) -> "pd.Series[Any]":
    if isinstance(values, pd.Series):
        return values
    if isinstance(values, pa.Array | pa.ChunkedArray):
        return pd.Series(pd.arrays.ArrowExtensionArray(values))
    if type(getattr(values, "dtype", None)).__name__ == "Enum":  # from polars, which is optional
        return pd.Series(pd.Categorical(list(values), list(values.dtype.categories), ordered=True))
    if not isinstance(values, Iterable) and hasattr(values, "__array__"):
        values = np.asarray(values)
    if isinstance(values, str | bytes | Mapping | Set) or not isinstance(values, Iterable):
        raise InputError(f"Expected a list, array or Series, not {type(values).__name__}.")
    shape = getattr(values, "shape", (0,))
    if len(shape) != 1:
        raise InputError(f"Expected one column of values, not a table of shape {shape}.")
    if isinstance(values, np.ndarray | pd.Index | pd.api.extensions.ExtensionArray):
        return pd.Series(values, copy=False)
    # As objects, since pandas would turn large whole numbers beside a None into floats.
    return pd.Series(list(values), dtype=object)


def _seconds(series: "pd.Series[Any]", kind: Contents) -> Array:
    """Seconds since 1970 in UTC, or the length of a duration."""
    if series.dtype == object:
        series = series.mask(series.map(is_missing_word), None)
    if kind == "dates":
        stamps = pd.DatetimeIndex(pd.to_datetime(series, utc=True)).tz_localize(None)
        spans = stamps.to_numpy("datetime64[us]") - np.datetime64(0, "us")
    else:
        spans = pd.TimedeltaIndex(series).to_numpy("timedelta64[us]")
    return np.asarray(spans / np.timedelta64(1, "s"))
