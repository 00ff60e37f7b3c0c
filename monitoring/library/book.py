"""A book's dates and exposures, and its rows added up by class as a warehouse adds them."""

from collections.abc import Callable, Hashable
from datetime import date, timedelta
from typing import Any

import numpy as np
import pandas as pd

from monitoring.library.features import Table
from monitoring.model import amounts
from monitoring.model.arrays import Array
from monitoring.model.binning import check_choice
from monitoring.model.errors import InputError
from monitoring.model.periods import DAY, Period

# What is added up in each class: its rows, those that have an exposure, and its billionths.
ROWS, EXPOSED, BILLIONTHS = range(3)
_EPOCH = date(1970, 1, 1)


def read_period(period: str) -> Period:
    check_choice("period", period, tuple(map(str, Period)))
    return Period(period)


class Days:
    """A column of dates. Each row's code is its place in `distinct`, or -1 if it has no date."""

    def __init__(self, table: Table, name: Hashable) -> None:
        column = table.column(name)
        if column.kind != "dates" and column.has_values:
            raise InputError(
                f"Column {name!r} must hold dates, not {column.kind}. Use pandas.to_datetime."
            )
        self.codes, numbers = pd.factorize(np.floor(column.numbers / DAY.total_seconds()))
        self.distinct = [_EPOCH + timedelta(number) for number in numbers.tolist()]
        self.is_dated = self.codes >= 0

    def each(self, number: Callable[[date], int]) -> Array:
        """A number for each row's day, and -1 for a row with none."""
        return np.asarray(np.array([*map(number, self.distinct), -1])[self.codes])


def read_exposure(table: Table, name: Hashable) -> Array | None:
    if name is None:
        return None
    column = table.column(name)
    if column.kind in ("dates", "durations"):
        raise InputError(f"The exposure {name!r} must hold amounts, not {column.kind}.")
    try:
        exposure = column.numbers.astype(float)
    except InputError as error:
        cause = str(error).removesuffix(" Correct it, or read the feature as categorical.")
        raise InputError(f"The exposure {name!r} must hold amounts. {cause}") from None
    if (exposure >= amounts.LARGEST).any():
        raise InputError(
            f"The exposure {name!r} holds {np.nanmax(exposure):g}. "
            f"An amount must be under {amounts.LARGEST:g}."
        )
    return exposure


def add_up(classes: Array, size: int, exposure: Array | None) -> Array:
    """A row of Python integers for each class. A null or negative exposure weighs nothing."""
    sums = np.zeros((size, 3), object)
    sums[:, ROWS] = np.bincount(classes, minlength=size)
    if exposure is not None:
        exposed = exposure >= 0
        classes = classes[exposed]
        sums[:, EXPOSED] = np.bincount(classes, minlength=size)
        parts = np.zeros((len(amounts.PARTS), size), np.int64)
        for total, part in zip(parts, _in_parts(exposure[exposed]), strict=True):
            np.add.at(total, classes, part)
        sums[:, BILLIONTHS] = amounts.PARTS @ parts.astype(object)
    return sums


def _in_parts(values: Array) -> tuple[Array, Array, Array]:
    """Each value's billions, units and billionths."""
    whole = np.floor(values)
    below = [values < bound for bound, _ in amounts.PLACES]
    scale = np.select(below, [10**places for _, places in amounts.PLACES])
    fraction = np.floor((values - whole) * scale + 0.5) * (amounts.BILLION / scale)
    billions, units = np.divmod(whole.astype(np.int64), amounts.BILLION)
    return billions, units, fraction.astype(np.int64)


def rows_in(cells: Array) -> Array:
    return cells[..., ROWS].astype(np.int64)


def exposure_in(cells: Array) -> Array:
    return (cells[..., BILLIONTHS] / amounts.BILLION).astype(float)


def describe(headline: str, left_out: dict[str, int], table: pd.DataFrame) -> str:
    notes = [f"{what}: {rows:,}." for what, rows in left_out.items() if rows]
    shown = table.to_string(float_format="{:.4f}".format, na_rep="")
    return "\n".join([headline, *notes, "", shown])


def require_whole(name: str, value: Any, most: int) -> int:
    if not isinstance(value, int | np.integer) or not 1 <= value <= most:
        raise InputError(f"{name} must be a whole number from 1 to {most}, not {value!r}.")
    return int(value)
