"""A table's features: their columns, each one's options, and work spread over them."""

import os
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any, TypeVar

import pandas as pd

from monitoring.library.columns import Column
from monitoring.library.options import BY_FEATURE, Options, as_tuple
from monitoring.library.weights import UNWEIGHTED, is_name, read_weights
from monitoring.model.errors import InputError, suggestion

T = TypeVar("T")

# Under this many rows threads cost more than they give; each holds a column or two in memory.
_THREADED_ROWS = 50_000
_MAX_THREADS = 8


class Table:
    """A DataFrame's columns by name. A repeated name is an error only for that feature."""

    def __init__(self, frame: Any, name: str) -> None:
        if not isinstance(frame, pd.DataFrame):
            raise InputError(f"The {name} must be a pandas DataFrame, not {type(frame).__name__}.")
        if frame.empty:
            raise InputError(f"The {name} is empty: its shape is {frame.shape}.")
        self.name, self.rows = name, len(frame)
        self.series = dict(frame.items())
        self._repeated = set()
        if len(self.series) < frame.shape[1]:
            self._repeated = set(frame.columns[frame.columns.duplicated()])
        self.weights = UNWEIGHTED
        self.weights_column: Hashable = None

    def weigh(self, weights: Any, called: str) -> None:
        """`weights` are values or the name of a column, which is then no feature."""
        if is_name(weights):
            self.weights_column, weights = weights, self.column(weights).series
        self.weights = read_weights(weights, called)
        self.weights.require_length(self.rows)

    @property
    def weighted_rows(self) -> int:
        return self.rows if self.weights.values is None else round(self.weights.values.sum())

    def column(self, feature: Hashable) -> Column:
        require_columns(self.series, [feature], f"the {self.name}")
        if feature in self._repeated:
            raise InputError(f"The {self.name} has more than one column named {feature!r}.")
        return self.weights.column(self.series[feature])


def require_columns(columns: Mapping[Any, Any], names: Iterable[Any], where: str) -> None:
    for name in names:
        if not isinstance(name, Hashable):
            raise InputError(f"Expected the name of a column, not a {type(name).__name__}.")
        if name not in columns:
            hint = suggestion(str(name), map(str, columns))
            raise InputError(f"There is no column {name!r} in {where}.{hint}")


class FeatureOptions:
    """Options for a table. Those in `BY_FEATURE` may be mappings from feature to values."""

    def __init__(
        self, given: Mapping[str, Any], known: tuple[str, ...], columns: Mapping[Any, Any]
    ) -> None:
        shared = dict(given)
        categorical = shared.pop("categorical", None)
        if isinstance(categorical, bool):
            categorical = columns if categorical else None
        own: dict[Any, dict[str, Any]] = {
            name: {"categorical": True, "edges": None}
            for name in (() if categorical is None else as_tuple(categorical))
        }
        for option in BY_FEATURE:
            of_categories = option in ("groups", "order")
            if isinstance(shared.get(option), Mapping):
                for name, values in shared.pop(option).items():
                    own.setdefault(name, {"edges": None} if of_categories else {})[option] = values
            elif of_categories and shared.get(option) is not None:
                raise InputError(f"For a table, {option} must be a mapping from column to list.")
        require_columns(columns, own, "the data")
        self.shared = Options.read(shared, known)
        self._own = {}
        for name, changes in own.items():
            try:
                self._own[name] = Options.read(shared | changes, known)
            except InputError as error:
                raise InputError(f"Column {name!r}: {error}") from None
        self._own_edges = {
            name for name, changes in own.items() if changes.get("edges") is not None
        }

    def of(self, feature: Hashable, *columns: Column) -> Options:
        options = self._own.get(feature, self.shared)
        if options.edges is None or feature in self._own_edges:
            return options
        # Edges given for the whole table are meant for its numbers.
        numeric = any(column.kind == "numbers" for column in columns)
        return options if numeric else replace(options, edges=None)


def for_each(
    work: Callable[[Any], T], features: Sequence[Any], rows: int
) -> dict[Any, T | InputError]:
    """The outcome of `work` on each feature, or the error that stopped it."""

    def attempt(feature: Any) -> T | InputError:
        try:
            return work(feature)
        except InputError as error:
            return InputError(str(error))  # without the traceback, which holds the column

    if rows < _THREADED_ROWS:
        return {feature: attempt(feature) for feature in features}
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS)) as pool:
        return dict(zip(features, pool.map(attempt, features), strict=True))
