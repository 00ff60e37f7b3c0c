"""What the transformers share: a DataFrame comes back as a DataFrame, an array as an array."""

from typing import Any, TypeVar

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, OneToOneFeatureMixin, TransformerMixin
from sklearn.utils.validation import check_array, check_is_fitted, validate_data

from monitoring.library.features import Table, require_columns
from monitoring.library.options import as_tuple
from monitoring.model.arrays import Array
from monitoring.model.errors import InputError

T = TypeVar("T")


class Transformer(OneToOneFeatureMixin, TransformerMixin, BaseEstimator):  # type: ignore[misc]
    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = True
        return tags

    @property
    def columns_(self) -> list[Any]:
        """The names of the columns seen in `fit`, which need not be text."""
        return self._columns

    def _learn_columns(self, X: Any) -> pd.DataFrame:
        """`X` as a frame. An array's columns are named x0, x1 and so on."""
        if not isinstance(X, pd.DataFrame):
            X = _array(X)
        elif X.columns.has_duplicates:
            name = X.columns[X.columns.duplicated()][0]
            raise InputError(f"X has more than one column named {name!r}.")
        validate_data(self, X, skip_check_array=True)
        if not isinstance(X, pd.DataFrame):
            X = pd.DataFrame(X, columns=[f"x{i}" for i in range(X.shape[1])], copy=False)
        self._columns: list[Any] = list(X.columns)
        return X  # type: ignore[no-any-return]

    def _known_columns(self, X: Any) -> pd.DataFrame:
        """`X` as a frame of the columns seen in `fit`, in that order."""
        check_is_fitted(self)
        named = isinstance(X, pd.DataFrame) and hasattr(self, "feature_names_in_")
        if named and len(X.columns) == len(self._columns) and set(X.columns) == set(self._columns):
            X = X[self._columns]
        checked = X if isinstance(X, pd.DataFrame) else _array(X)
        validate_data(self, checked, skip_check_array=True, reset=False)
        return pd.DataFrame(checked, copy=False).set_axis(self._columns, axis=1)

    @staticmethod
    def _variables(table: Table, variables: Any) -> list[Any]:
        if variables is None or (isinstance(variables, str) and variables == "all"):
            return list(table.series)
        require_columns(table.series, as_tuple(variables), "X")
        return list(dict.fromkeys(as_tuple(variables)))


class Selector(Transformer):
    features_to_drop_: list[Any]

    def get_support(self, indices: bool = False) -> Array:
        """A mask of the features kept, or their positions."""
        check_is_fitted(self)
        dropped = set(self.features_to_drop_)
        kept = np.array([name not in dropped for name in self._columns])
        return np.flatnonzero(kept) if indices else kept

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        return np.asarray(super().get_feature_names_out(input_features)[self.get_support()])

    def transform(self, X: Any) -> Any:
        return same_type_as(X, self._known_columns(X).loc[:, self.get_support()])


def same_type_as(X: Any, frame: pd.DataFrame) -> Any:
    return frame if isinstance(X, pd.DataFrame) else frame.to_numpy(copy=True)


def results_or_raise(found: dict[Any, T | InputError]) -> dict[Any, T]:
    """A model needs every feature's result, so the first feature's error is raised."""
    for name, result in found.items():
        if isinstance(result, InputError):
            raise InputError(f"Column {name!r}: {result}")
    return {name: result for name, result in found.items() if not isinstance(result, InputError)}


def _array(X: Any) -> Any:
    if isinstance(X, list):  # numpy would turn the numbers of a mixed list into text
        X = pd.DataFrame(X).to_numpy()
    return check_array(X, dtype=None, ensure_all_finite=False)
