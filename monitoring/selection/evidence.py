"""Transformers fitted on a target: selection by IV, and encoding as WoE."""

from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.utils.validation import check_is_fitted

from monitoring.library.export import to_yaml
from monitoring.library.features import FeatureOptions, Table, for_each
from monitoring.library.frames import iv_by_feature
from monitoring.library.options import IV_OPTIONS
from monitoring.library.results import IVResult
from monitoring.library.target import read_target
from monitoring.library.weights import read_weights
from monitoring.model.binning import Binning, BinOptions, Closed, Missing, Rule
from monitoring.model.errors import InputError
from monitoring.selection.transformer import Selector, Transformer, results_or_raise, same_type_as


class _IVTransformer(Transformer):
    """Fits `results_`, the `monitoring.iv` of each of `variables` (default: every column)."""

    def __init__(
        self,
        variables: Any = None,
        *,
        binning: Binning = BinOptions.binning,
        bins: int | None = BinOptions.bins,
        edges: Any = None,
        closed: Closed = BinOptions.closed,
        special: Any = (),
        missing: Missing = BinOptions.missing,
        categorical: Any = (),
        smoothing: Rule = BinOptions.smoothing,
        alpha: float = BinOptions.alpha,
        floor: float = BinOptions.floor,
        event: Any = None,
        groups: Any = None,
        order: Any = None,
    ) -> None:
        # scikit-learn wants each parameter kept as an attribute of the same name.
        options = {name: value for name, value in locals().items() if name in IV_OPTIONS}
        self.__dict__.update(options, variables=variables)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.required = tags.target_tags.positive_only = True
        return tags

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        table = Table(self._learn_columns(X), "table")
        table.weights = read_weights(sample_weight, "sample_weight")
        if y is None:
            raise InputError(
                f"{type(self).__name__} requires y to be passed, but the target y is None."
            )
        given = {name: value for name, value in self.get_params().items() if name in IV_OPTIONS}
        target = read_target(table.weights.column(y), self.event)
        self.variables_ = self._variables(table, self.variables)
        options = FeatureOptions(given, IV_OPTIONS, table.series)
        self.results_: dict[Any, IVResult] = results_or_raise(
            iv_by_feature(table, self.variables_, target, options)
        )
        self.event_ = target.event
        self.information_values_ = {
            name: np.nan if result.value is None else result.value
            for name, result in self.results_.items()
        }
        return self

    def to_yaml(self) -> str:
        """The `features:` block of monitors.yml, with the bins of each feature that is kept."""
        check_is_fitted(self)
        dropped = getattr(self, "features_to_drop_", ())
        return to_yaml({name: own for name, own in self.results_.items() if name not in dropped})


class SelectByInformationValue(_IVTransformer, Selector):
    """Drop each feature whose IV is under `threshold`, or over `max_iv` (a likely leak).

    The other parameters are the options of `monitoring.information_values`. Fitted attributes:
    `information_values_`, `features_to_drop_`, `results_`, `event_`, `variables_`.
    """

    def __init__(
        self,
        variables: Any = None,
        *,
        threshold: float = 0.02,
        max_iv: float | None = None,
        binning: Binning = BinOptions.binning,
        bins: int | None = BinOptions.bins,
        edges: Any = None,
        closed: Closed = BinOptions.closed,
        special: Any = (),
        missing: Missing = BinOptions.missing,
        categorical: Any = (),
        smoothing: Rule = BinOptions.smoothing,
        alpha: float = BinOptions.alpha,
        floor: float = BinOptions.floor,
        event: Any = None,
        groups: Any = None,
        order: Any = None,
    ) -> None:
        # scikit-learn reads an estimator's parameters from this signature, so they are repeated.
        options = {name: value for name, value in locals().items() if name in IV_OPTIONS}
        super().__init__(variables, **options)
        self.threshold = threshold
        self.max_iv = max_iv

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        low, high = self.threshold, np.inf if self.max_iv is None else self.max_iv
        if not (isinstance(low, int | float) and 0 <= low <= high):
            raise InputError(f"threshold must be a number from 0 to max_iv; got {low!r}.")
        super().fit(X, y, sample_weight)
        self.features_to_drop_ = [
            name for name, value in self.information_values_.items() if not low <= value <= high
        ]
        return self


class WoEEncoder(_IVTransformer):
    """Replace each value by its bin's WoE, ln(share of non-events / share of events).

    Nulls and unseen categories get the WoE of the missing and other bins, or 0 if that bin had
    no rows. The parameters are the options of `monitoring.information_values`. Fitted attributes:
    `encoder_dict_`, `information_values_`, `results_`, `event_`, `variables_`.
    """

    @property
    def encoder_dict_(self) -> dict[Any, dict[Any, float]]:
        return {name: result.table["woe"].to_dict() for name, result in self.results_.items()}

    def transform(self, X: Any) -> Any:
        frame = self._known_columns(X)
        columns: dict[Any, Any] = {name: series.array for name, series in frame.items()}
        columns |= results_or_raise(
            for_each(
                lambda name: self.results_[name].transform(columns[name]),
                self.variables_,
                len(frame),
            )
        )
        return same_type_as(X, pd.DataFrame(columns, frame.index))
