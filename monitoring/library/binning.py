"""Decide whether a feature is numeric or categorical, and fit its bins by the options."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from monitoring.library.columns import Column, Contents
from monitoring.library.options import Options
from monitoring.library.target import Target
from monitoring.model.arrays import Array
from monitoring.model.bins import Bins, CategoryBins, NumericBins
from monitoring.model.errors import InputError
from monitoring.model.values import category
from monitoring.stats.fitting import fit_categories, fit_numeric, grouped, merge_categories

_GRADE = re.compile(r"[A-Z]\d?")


@dataclass(frozen=True)
class FittedBins:
    """A feature's bins, how its values were read, and any advice on them."""

    bins: Bins
    kind: Contents
    advice: str = ""

    @property
    def labels(self) -> list[str]:
        if self.kind not in ("dates", "durations") or isinstance(self.bins, CategoryBins):
            return self.bins.labels
        points = [self.show(edge) for edge in self.bins.edges]
        opening, closing = "[)" if self.bins.closed == "left" else "(]"
        starts = ["(-inf", *(opening + point for point in points)]
        ends = [*(point + closing for point in points), "inf)"]
        ranges = [f"{start}, {end}" for start, end in zip(starts, ends, strict=True)]
        return [*ranges, *map(self.show, self.bins.special), self.bins.labels[-1]]

    def show(self, seconds: float) -> str:
        span = np.timedelta64(round(seconds * 1e6), "us")
        if self.kind == "durations":
            return str(pd.Timedelta(span))
        return str(np.datetime_as_string(np.datetime64(0, "us") + span, unit="auto"))


def common_kind(columns: list[Column], options: Options) -> Contents:
    """How to read all the samples of one feature. Beside numbers, text must spell numbers."""
    if options.as_categories:
        return "categories"
    kinds = {column.kind for column in columns} - {"nothing"}
    if len(kinds) > 1:  # a column of nulls has whatever type its file's reader guessed
        kinds = {column.kind for column in columns if column.has_values}
    if kinds == {"numbers", "categories"} or (
        options.edges is not None and kinds == {"categories"}
    ):
        return "numbers"
    if len(kinds) > 1:
        first, second = (column.kind.replace("categories", "text") for column in columns)
        raise InputError(f"The reference holds {first}, but the current sample holds {second}.")
    return kinds.pop() if kinds else "numbers"


def require_kind(column: Column, kind: Contents) -> None:
    """Refuse times where bins were fitted on numbers, and the reverse."""
    kinds = {kind, column.kind}
    timed = kind != "categories" and kinds & {"dates", "durations"}
    if timed and len(kinds) > 1 and column.has_values:
        raise InputError(f"The bins were fitted on {kind}, but these values are {column.kind}.")


def fit(
    columns: list[Column], kind: Contents, options: Options, target: Target | None = None
) -> FittedBins:
    """Bins for the pooled `columns`. With a target there is one, already aligned with it."""
    if options.supervised and not options.has_given_bins and target is None:
        raise InputError(f"binning {options.binning!r} needs a target.")
    if kind == "categories":
        bins = _fit_categories(columns, options, target)
        is_told = options.has_given_bins or options.order or columns[0].order
        return FittedBins(bins, kind, "" if is_told else _mixed_grades(bins))
    return FittedBins(_fit_numbers(columns, kind, options, target), kind)


def _mixed_grades(bins: CategoryBins) -> str:
    """Letters are as often codes as grades, so their order is suggested and never assumed."""
    if all(map(_GRADE.fullmatch, bins.names)):
        for group in bins.groups:
            first, last = min(group), max(group)
            if any(first < name < last and name not in group for name in bins.names):
                return f"{first} and {last} share a bin; if these are grades, give their order"
    return ""


def _fit_numbers(
    columns: list[Column], kind: Contents, options: Options, target: Target | None
) -> NumericBins:
    special = []
    for value in options.special:
        with suppress(InputError):  # skip text that is meant for categorical features
            special.append(_number(value, kind))
    samples = [column.numbers for column in columns]
    if len({sample.dtype for sample in samples}) > 1:
        # Widening through text keeps a 4-byte 0.7 equal to the other sample's 0.7.
        samples = [s.astype(str).astype(float) if s.itemsize == 4 else s for s in samples]
    return fit_numeric(
        samples[0] if len(samples) == 1 else np.concatenate(samples),
        binning=options.binning,
        bins=options.bins,
        edges=None if options.edges is None else [_number(e, kind) for e in options.edges],
        closed=options.closed,
        special=special,
        target=None if target is None else target.values,
        weights=_pooled_weights(columns),
        exact=kind != "numbers",
    )


def _pooled_weights(columns: list[Column]) -> Array | None:
    if all(column.weights is None for column in columns):
        return None
    return np.concatenate([column.weighted(np.ones(len(column), int)) for column in columns])


def _number(value: Any, kind: Contents) -> float:
    """An edge or a special value on the scale of `Column.numbers`."""
    try:
        if kind == "dates":
            return float(Column([pd.Timestamp(value)]).numbers[0])
        return pd.Timedelta(value).total_seconds() if kind == "durations" else float(str(value))
    except (TypeError, ValueError):
        raise InputError(f"edges must be {kind}, as the feature is; got {value!r}.") from None


def _fit_categories(columns: list[Column], options: Options, target: Target | None) -> CategoryBins:
    special = [category(value) for value in options.special]
    if options.groups is not None:
        return grouped(options.groups, special)
    coded, order = columns[0].categories, options.order or columns[0].order
    if options.supervised and target is not None:
        continuous = target.event is None
        return merge_categories(
            coded.frequencies(columns[0].weighted(target.values)),
            coded.frequencies(None if continuous else columns[0].weighted(1 - target.values)),
            binning=options.binning,
            bins=options.bins,
            special=special,
            order=order,
            continuous=continuous,
        )
    rows = coded.frequencies()
    for column in columns[1:]:
        rows = Counter(rows) + Counter(column.categories.frequencies())
    if order and not options.order:  # the current sample may hold more than the reference's dtype
        order = tuple(dict.fromkeys([*order, *rows]))
    return fit_categories(rows, special=special, order=order)
