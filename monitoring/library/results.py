"""What `psi` and `iv` return: the value, with the counts and the method behind it."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import numpy as np
import scipy  # which loads the slow scipy.stats only on first use

from monitoring.library import plots
from monitoring.library.binning import require_kind
from monitoring.library.columns import Column
from monitoring.library.counting import locate
from monitoring.library.summary import Result
from monitoring.model.arrays import Array
from monitoring.model.bands import Band, band
from monitoring.model.errors import InputError
from monitoring.stats.divergence import Smoothing, divergence, shares, strength
from monitoring.stats.noise import critical_value, estimate_iv, weighted_ks
from monitoring.stats.sorted_sample import SortedSample

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Statistic(NamedTuple):
    statistic: float
    p_value: float


@dataclass(frozen=True, repr=False, eq=False)
class PSIResult(Result):
    """`limits` are the values at which amber and red start."""

    band: Band | None
    js_distance: float | None
    limits: tuple[float, float]

    @property
    def reference_rows(self) -> int:
        return round(float(self.counts.first.sum()))

    @property
    def rows(self) -> int:
        return round(float(self.counts.second.sum()))

    @property
    def reference_null_share(self) -> float | None:
        return self.counts.null_share(0)

    @property
    def null_share(self) -> float | None:
        return self.counts.null_share(1)

    @property
    def new_values(self) -> tuple[str, ...]:
        return self.counts.new

    @property
    def vanished_values(self) -> tuple[str, ...]:
        return self.counts.vanished

    @property
    def top_bin(self) -> str | None:
        """The bin that adds most to the PSI."""
        return self.counts.labels[self.divergence.contributions.argmax()] if self.value else None

    def critical_value(self, level: float = 0.999) -> float:
        """The PSI that sampling noise alone stays under with this probability."""
        first, second = (max(size, 1) for size in self.effective_rows)
        return critical_value(first, second, self.bins, level)

    @cached_property
    def wasserstein(self) -> float | None:
        """Between the finite values that are not special; None for categories."""
        samples = [sample.finite() for sample in self._samples()]
        if self.value is None or not samples or not all(sample.rows for sample in samples):
            return None
        a, b = samples
        return float(scipy.stats.wasserstein_distance(a.values, b.values, a.weights, b.weights))

    @cached_property
    def ks(self) -> Statistic | None:
        """The two-sample Kolmogorov-Smirnov test, without nulls and special values."""
        if self.value is None or not self.counts.values or not all(map(len, self.counts.values)):
            return None
        if self.counts.squares is not None:
            return Statistic(*weighted_ks(*self._samples()))
        found = scipy.stats.ks_2samp(*self.counts.values)
        return Statistic(float(found.statistic), float(found.pvalue))

    @cached_property
    def chi_square(self) -> Statistic | None:
        """Pearson's test on the counts, with Yates's correction for two bins."""
        if self.value is None:
            return None
        counts = self.divergence.effective
        found = scipy.stats.chi2_contingency(counts[:, counts.any(axis=0)])
        return Statistic(float(found.statistic), float(found.pvalue))

    def plot(self, kind: Literal["shares", "ecdf"] = "shares", ax: "Axes | None" = None) -> "Axes":
        """Each bin's shares side by side, or the two cumulative distributions."""
        if kind == "shares":
            return plots.shares(self.table, self._headline()[0], ax)
        if kind != "ecdf":
            raise InputError(f"kind must be 'shares' or 'ecdf', not {kind!r}.")
        if not self.counts.values or not self.counts.fitted:
            raise InputError("An ECDF needs numeric values, not categories or counts.")
        return plots.ecdf(self._samples(), self.counts.fitted.kind, self._headline()[0], ax)

    def _samples(self) -> list[SortedSample]:
        return list(map(SortedSample.of, self.counts.values or (), self.counts.value_weights))

    def _with_grade(self, value: float) -> dict[str, Any]:
        return {"psi": value, "band": band(value, *self.limits)}

    def _columns(self) -> dict[str, Array]:
        return {
            "reference": self.counts.first,
            "current": self.counts.second,
            "reference_share": shares(self.divergence.counts[0]),
            "current_share": shares(self.divergence.counts[1]),
            "psi": self.divergence.contributions * (np.nan if self.value is None else 1),
        }

    def _headline(self) -> list[str]:
        sizes = f"{self.reference_rows:,} reference and {self.rows:,} current rows; {self.method}"
        if self.value is None:
            return ["No PSI", sizes]
        most = f", most from {self.top_bin}" * (self.band != "green")
        return [f"PSI {self.value:.4f} ({self.band}), p = {self.p_value:.2g}{most}", sizes]


@dataclass(frozen=True, repr=False, eq=False)
class IVResult(Result):
    """`event` is the target's value that was counted as one; None for a continuous target."""

    event: str | None
    target_mean: float

    @property
    def strength(self) -> str | None:
        return None if self.value is None else strength(self.value)

    @property
    def rows(self) -> int:
        return round(float(self._rows.sum()))

    @property
    def events(self) -> int | None:
        return None if self.event is None else round(float(self.counts.first.sum()))

    @property
    def null_share(self) -> float:
        return float(self._rows[-1] / self._rows.sum())

    @cached_property
    def interval(self) -> tuple[float, float] | None:
        """A 95% interval for the population's IV over these bins; None if continuous."""
        if self.value is None or self.event is None:
            return None
        first, second = self.divergence.effective
        low, high = estimate_iv(first, second, divergence(first, second, Smoothing())).interval()
        return float(low), float(high)

    def transform(self, values: Any) -> Array:
        """Each value's WoE, as in the table; 0 in a bin that had no rows."""
        return np.asarray(self.divergence.log_ratio[self.locate(Column(values))])

    def locate(self, column: Column) -> Array:
        """Each row's position among the fitted bins."""
        assert self.counts.fitted
        require_kind(column, self.counts.fitted.kind)
        return locate(column, self.counts.fitted.bins)

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """WoE by bin."""
        return plots.woe(self.table, self._headline()[0], ax)

    @property
    def _rows(self) -> Array:
        return self.counts.second if self.event is None else self.counts.first + self.counts.second

    def _with_grade(self, value: float) -> dict[str, Any]:
        return {"iv": value, "strength": strength(value)}

    def _columns(self) -> dict[str, Array]:
        first, second = self.counts.first, self.counts.second
        rate = first / np.where(self._rows > 0, self._rows, np.nan)
        outcomes = {"events": first, "non_events": second, "event_rate": rate}
        return {
            "rows": self._rows,
            **({"target_mean": rate * self.target_mean} if self.event is None else outcomes),
            "woe": self.divergence.log_ratio,
            "iv": self.divergence.contributions * (np.nan if self.value is None else 1),
            "one_class": (first > 0) != (second > 0),
        }

    def _headline(self) -> list[str]:
        outcomes = "a continuous target"
        if self.event is not None:
            outcomes = f"{self.events:,} events (target = {self.event})"
        sizes = f"{self.rows:,} rows, {outcomes}; {self.method}"
        if self.value is None:
            return ["No IV", sizes]
        spread = ", 95% interval {:.4f} to {:.4f}".format(*self.interval) if self.interval else ""
        return [f"IV {self.value:.4f} ({self.strength}){spread}", sizes]
