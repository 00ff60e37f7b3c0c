"""Drop the features whose distribution differs between two parts of a table."""

from typing import Any, Self

import numpy as np

from monitoring.library.columns import Column, totals_by
from monitoring.library.counting import count_numbers, locate, weigh
from monitoring.library.features import Table, for_each
from monitoring.library.weights import read_weights
from monitoring.model.arrays import Array
from monitoring.model.bands import RED
from monitoring.model.binning import DEFAULT_BINS, BinOptions, check_choice
from monitoring.model.bins import Bins, NumericBins
from monitoring.model.errors import InputError
from monitoring.selection.splitting import split
from monitoring.selection.transformer import Selector, results_or_raise
from monitoring.stats import cuts
from monitoring.stats.divergence import MIN_VALUES, Smoothing, divergence
from monitoring.stats.fitting import fit_categories, fit_numeric, without_rounding_errors
from monitoring.stats.noise import critical_value, effective_counts
from monitoring.stats.sorted_sample import SortedSample


class DropHighPSIFeatures(Selector):
    """Drop each feature whose PSI is above `threshold`, a number or "auto".

    Rows whose `split_col` (else the index) is at most `cut_off`, or in it if it is a list, are
    the reference; `switch` swaps the two parts. Without `cut_off`, it is the `split_frac`
    quantile of the column, or of its distinct values with `split_distinct`.

    `variables` is a list, None for the numeric columns, or "all". `missing_values` is "raise",
    "ignore" (leave nulls out) or "bin" (give them a bin). Parameters and attributes are named
    as in Feature-engine: `psi_values_`, `features_to_drop_`, `cut_off_`, `variables_`.
    """

    def __init__(
        self,
        split_col: Any = None,
        split_frac: float = 0.5,
        split_distinct: bool = False,
        cut_off: Any = None,
        switch: bool = False,
        threshold: float | str = RED,
        bins: int = DEFAULT_BINS,
        strategy: str = "equal_frequency",
        min_pct_empty_bins: float = BinOptions.floor,
        missing_values: str = "raise",
        variables: Any = None,
        confirm_variables: bool = False,
        p_value: float = 0.001,
    ) -> None:
        self.split_col = split_col
        self.split_frac = split_frac
        self.split_distinct = split_distinct
        self.cut_off = cut_off
        self.switch = switch
        self.threshold = threshold
        self.bins = bins
        self.strategy = strategy
        self.min_pct_empty_bins = min_pct_empty_bins
        self.missing_values = missing_values
        self.variables = variables
        self.confirm_variables = confirm_variables
        self.p_value = p_value

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = self.missing_values != "raise"
        return tags

    def fit(self, X: Any, y: Any = None, sample_weight: Any = None) -> Self:
        self._check_parameters()
        frame = self._learn_columns(X)
        table = Table(frame, "table")
        table.weights = read_weights(sample_weight, "sample_weight")
        if self.split_col is None:
            by = table.weights.column(frame.index.to_flat_index())
        else:
            by = table.column(self.split_col)
        mask, self.cut_off_ = split(by, self.cut_off, self.split_frac, self.split_distinct)
        parts = np.flatnonzero(mask != self.switch), np.flatnonzero(mask == self.switch)
        sizes = totals_by((mask == self.switch).astype(int), by.weights, 2).round()
        if min(sizes) < MIN_VALUES:
            raise InputError(
                f"The cut-off {self.cut_off_!r} leaves {sizes[0]:.0f} reference and "
                f"{sizes[1]:.0f} current rows (n_samples = {table.rows}); "
                f"each part needs {MIN_VALUES}."
            )
        self.variables_ = self._features_to_score(table)
        scores = results_or_raise(
            for_each(
                lambda name: self._score(table.column(name), parts), self.variables_, table.rows
            )
        )
        self.psi_values_ = {name: psi for name, (psi, _) in scores.items()}
        self.features_to_drop_ = [name for name, (psi, limit) in scores.items() if psi > limit]
        return self

    def _check_parameters(self) -> None:
        BinOptions(bins=self.bins).check()
        check_choice("strategy", self.strategy, ("equal_frequency", "equal_width"))
        check_choice("missing_values", self.missing_values, ("raise", "ignore", "bin"))
        check_choice("switch", self.switch, (False, True))
        for name in ("split_frac", "p_value"):
            value = getattr(self, name)
            unused = name == "split_frac" and self.cut_off is not None
            if not unused and not (isinstance(value, float) and 0 < value < 1):
                raise InputError(f"{name} must lie between 0 and 1; got {value!r}.")
        if not 0 <= self.min_pct_empty_bins < 1:
            raise InputError("min_pct_empty_bins must be at least 0 and under 1.")
        limit = self.threshold
        if limit != "auto" and not (isinstance(limit, int | float) and limit >= 0):
            raise InputError(f"threshold must be 'auto' or a number, not negative; got {limit!r}.")

    def _features_to_score(self, table: Table) -> list[Any]:
        variables = self.variables
        if self.confirm_variables and isinstance(variables, list):
            variables = [name for name in variables if name in table.series]
        names = [name for name in self._variables(table, variables) if name != self.split_col]
        if variables is None:
            names = [name for name in names if table.column(name).kind == "numbers"]
        if not names:
            raise InputError("There is no feature to score. For text, pass variables='all'.")
        return names

    def _score(self, column: Column, parts: tuple[Array, Array]) -> tuple[float, float]:
        """The PSI, and the limit above which the feature is dropped."""
        counts, squares = self._count(column, parts)
        if self.missing_values == "raise" and counts[:, -1].any():
            raise InputError("It has nulls (NaN). Set missing_values to 'bin' or 'ignore'.")
        # Keep the nulls if a part has nothing else: that is the largest change there can be.
        if self.missing_values == "ignore" and counts[:, :-1].any(axis=1).all():
            counts, squares = counts[:, :-1], squares[:, :-1]
        (first, second), floor = counts, self.min_pct_empty_bins
        found = divergence(
            first, second, Smoothing("floor", floor=floor) if floor else Smoothing("none")
        )
        if isinstance(self.threshold, str):
            before, after = effective_counts(counts, squares).sum(axis=1)
            limit = critical_value(before, after, int(found.bins), 1 - self.p_value)
            return float(found.value), limit
        return float(found.value), self.threshold

    def _count(self, column: Column, parts: tuple[Array, Array]) -> tuple[Array, Array]:
        """Each part's rows by bin, and its sums of squared weights."""
        bins: Bins
        if column.kind == "categories":
            rows = column.categories.frequencies()
            bins = fit_categories(rows, limit=len(rows))
        else:
            reference, current = (column.numbers[part] for part in parts)
            exact = column.kind != "numbers"
            bins = self._plain_bins(reference, column.weights_of(parts[0]), exact)
            if column.weights is None:  # quicker than finding each row's bin
                counts = np.stack([count_numbers(reference, bins), count_numbers(current, bins)])
                return counts, counts
        places = locate(column, bins)
        sums = [weigh(places[part], column.weights_of(part), bins.size) for part in parts]
        counts, squares = np.stack(sums, axis=1)
        return counts, squares

    def _plain_bins(self, reference: Array, weights: Array | None, exact: bool) -> NumericBins:
        sample = SortedSample.of(reference, weights).finite()
        sample, tolerance = without_rounding_errors(sample, self.bins, exact)
        ordered, edges = sample.values, []
        if len(ordered) and ordered[0] < ordered[-1]:
            if self.strategy == "equal_width":
                edges = cuts.uniform_edges(ordered, self.bins)
            else:
                edges = cuts.plain_quantile_edges(sample, self.bins)
        if edges:
            return NumericBins(tuple(edges), "right", tolerance=tolerance)
        # A single bin would score any change as 0.
        return fit_numeric(reference, bins=self.bins, weights=weights, exact=exact)
