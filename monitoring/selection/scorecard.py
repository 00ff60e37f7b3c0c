"""A logistic regression on WoE, as points for each bin."""

import math
from numbers import Integral, Real
from typing import Any

import numpy as np
import pandas as pd
from sklearn.pipeline import Pipeline
from sklearn.utils.validation import check_is_fitted

from monitoring.library.export import features_block
from monitoring.library.features import Table, for_each, require_columns
from monitoring.model.arrays import Array
from monitoring.model.errors import InputError
from monitoring.model.values import outcome
from monitoring.selection.evidence import WoEEncoder
from monitoring.selection.transformer import results_or_raise


class Scorecard:
    """From a fitted pipeline that ends in a `WoEEncoder` and a logistic regression, or those two.

    A score of `base_score` stands for `base_odds` non-events to one event, and `pdo` more points
    double the odds, so a higher score is safer. `decimals` rounds each bin's points.
    """

    def __init__(
        self,
        model: Any,
        regression: Any = None,
        *,
        base_score: float = 600,
        base_odds: float = 50,
        pdo: float = 20,
        decimals: int | None = None,
    ) -> None:
        _check_scale(base_score, base_odds, pdo, decimals)
        encoder, regression = _steps(model) if regression is None else (model, regression)
        intercept, slopes = _log_odds_of_non_event(encoder, regression)
        factor = pdo / math.log(2)
        shared = (base_score + factor * (intercept - math.log(base_odds))) / len(slopes)
        self._results = {name: encoder.results_[name] for name in slopes}
        self._points: dict[Any, Array] = {}
        for name, slope in slopes.items():
            points = shared + factor * slope * self._results[name].divergence.log_ratio
            self._points[name] = points if decimals is None else points.round(decimals)

    @property
    def table(self) -> pd.DataFrame:
        """The points of every bin, indexed by feature and bin."""
        points = {
            name: pd.Series(self._points[name], result.counts.labels)
            for name, result in self._results.items()
        }
        return pd.DataFrame({"points": pd.concat(points, names=["feature", "bin"])})

    def score(self, X: pd.DataFrame) -> "pd.Series[float]":
        """The sum of each row's points. Other columns than the features are ignored."""
        table = Table(X, "table")
        require_columns(table.series, self._results, "the table")

        def points(name: Any) -> Array:
            return np.asarray(self._points[name][self._results[name].locate(table.column(name))])

        parts = results_or_raise(for_each(points, list(self._results), table.rows))
        return pd.Series(sum(parts.values()), X.index, name="score", dtype=float)

    def to_yaml(self) -> str:
        """The `features:` block of monitors.yml, with each feature's bins and points."""
        points = {name: own.tolist() for name, own in self._points.items()}
        return features_block(self._results, points)


def _check_scale(base_score: float, base_odds: float, pdo: float, decimals: int | None) -> None:
    if not (isinstance(base_score, Real) and math.isfinite(base_score)):
        raise InputError(f"base_score must be a finite number, not {base_score!r}.")
    for name, value in (("base_odds", base_odds), ("pdo", pdo)):
        if not (isinstance(value, Real) and 0 < value < math.inf):
            raise InputError(f"{name} must be a number above zero, not {value!r}.")
    if not isinstance(decimals, Integral | None):
        raise InputError(f"decimals must be a whole number or None, not {decimals!r}.")


def _steps(pipeline: Any) -> tuple[Any, Any]:
    if not isinstance(pipeline, Pipeline) or len(pipeline) < 2:
        raise InputError(
            "Pass a pipeline that ends in a WoEEncoder and a logistic regression, or those two."
        )
    for name, step in pipeline.steps[:-2]:
        if not hasattr(step, "get_support"):
            raise InputError(
                f"The step {name!r} may change values, which points cannot follow. Only selectors "
                "may come before the WoEEncoder, and only the regression after it."
            )
    return pipeline[-2], pipeline[-1]


def _log_odds_of_non_event(encoder: Any, regression: Any) -> tuple[float, dict[Any, float]]:
    """Their intercept, and their slope in each feature's WoE."""
    if not isinstance(encoder, WoEEncoder):
        raise InputError(f"Expected a WoEEncoder before the regression, not {encoder!r}.")
    check_is_fitted(encoder)
    check_is_fitted(regression)
    if not (hasattr(regression, "coef_") and hasattr(regression, "predict_proba")):
        raise InputError(f"Expected a logistic regression, not {regression!r}.")
    classes = [outcome(name) for name in regression.classes_]
    if len(classes) != 2 or outcome(encoder.event_) not in classes:
        raise InputError(
            f"The encoder's event is {encoder.event_!r}, but the regression's classes are "
            f"{classes}. Fit both on the same target, of two classes."
        )
    names = list(getattr(regression, "feature_names_in_", encoder.columns_))
    if raw := [name for name in names if name not in encoder.results_]:
        raise InputError(f"The regression takes {raw[0]!r}, which has no bins in the encoder.")
    if len(names) != regression.n_features_in_:
        raise InputError(
            f"The regression takes {regression.n_features_in_} columns, "
            f"but the encoder gives {len(names)}."
        )
    # scikit-learn gives the log odds of the second class.
    sign = -1 if classes[1] == outcome(encoder.event_) else 1
    slopes = dict(zip(names, (sign * regression.coef_[0]).tolist(), strict=True))
    return sign * float(np.ravel(regression.intercept_)[0]), slopes
