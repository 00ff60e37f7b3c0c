"""What `psi` and `iv` return: the value, with the counts and the method behind it."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import numpy as np

from monitoring.library import plots
from monitoring.library.binning import require_kind
from monitoring.library.columns import Column
from monitoring.library.summary import Result
from monitoring.model.arrays import Array
from monitoring.model.bands import Band, band
from monitoring.model.errors import InputError
from monitoring.stats import divergence as metric
from monitoring.stats.counting import locate
from monitoring.stats.divergence import Smoothing, shares
from monitoring.stats.noise import critical_value, estimate_iv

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
        return round(float(self.tally.first.sum()))

    @property
    def rows(self) -> int:
        return round(float(self.tally.second.sum()))

    @property
    def reference_null_share(self) -> float | None:
        return self.tally.null_share(0)

    @property
    def null_share(self) -> float | None:
        return self.tally.null_share(1)

    @property
    def new_values(self) -> tuple[str, ...]:
        return self.tally.new

    @property
    def vanished_values(self) -> tuple[str, ...]:
        return self.tally.vanished

    @property
    def top_bin(self) -> str | None:
        """The bin that adds most to the PSI."""
        return self.tally.labels[self.measured.contributions.argmax()] if self.value else None

    def critical_value(self, level: float = 0.999) -> float:
        """The PSI that sampling noise alone stays under with this probability."""
        first, second = (max(size, 1) for size in self.measured.sizes)
        return critical_value(first, second, self.bins, level)

    # scipy.stats takes most of a second to import, so each of these does so when asked.
    @cached_property
    def wasserstein(self) -> float | None:
        """Between the finite values that are not special; None for categories."""
        from scipy import stats

        samples = [values[np.isfinite(values)] for values in self.tally.values or ()]
        if self.value is None or not samples or not all(map(len, samples)):
            return None
        return float(stats.wasserstein_distance(samples[0], samples[1]))

    @cached_property
    def ks(self) -> Statistic | None:
        """The two-sample Kolmogorov-Smirnov test, without nulls and special values."""
        from scipy import stats

        if self.value is None or not self.tally.values or not all(map(len, self.tally.values)):
            return None
        found = stats.ks_2samp(*self.tally.values)
        return Statistic(float(found.statistic), float(found.pvalue))

    @cached_property
    def chi_square(self) -> Statistic | None:
        """Pearson's test on the counts, with Yates's correction for two bins."""
        from scipy import stats

        if self.value is None:
            return None
        counts = self.measured.counts
        found = stats.chi2_contingency(counts[:, counts.any(axis=0)])
        return Statistic(float(found.statistic), float(found.pvalue))

    def plot(self, kind: Literal["shares", "ecdf"] = "shares", ax: "Axes | None" = None) -> "Axes":
        """Each bin's shares side by side, or the two cumulative distributions."""
        if kind == "shares":
            return plots.shares(self.table, self._headline()[0], ax)
        if kind != "ecdf":
            raise InputError(f"kind must be 'shares' or 'ecdf', not {kind!r}.")
        if not self.tally.values or not self.tally.fitted:
            raise InputError("An ECDF needs numeric values, not categories or counts.")
        return plots.ecdf(self.tally.values, self.tally.fitted.kind, self._headline()[0], ax)

    def _graded(self, value: float) -> dict[str, Any]:
        return {"psi": value, "band": band(value, *self.limits)}

    def _columns(self) -> dict[str, Array]:
        return {
            "reference": self.tally.first,
            "current": self.tally.second,
            "reference_share": shares(self.measured.counts[0]),
            "current_share": shares(self.measured.counts[1]),
            "psi": self.measured.contributions * (np.nan if self.value is None else 1),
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
        return None if self.value is None else metric.strength(self.value)

    @property
    def rows(self) -> int:
        return int(self._rows.sum())

    @property
    def events(self) -> int | None:
        return None if self.event is None else int(self.tally.first.sum())

    @property
    def null_share(self) -> float:
        return float(self._rows[-1] / self.rows)

    @cached_property
    def interval(self) -> tuple[float, float] | None:
        """A 95% interval for the population's IV over these bins; None if continuous."""
        if self.value is None or self.event is None:
            return None
        first, second = self.measured.counts
        low, high = estimate_iv(
            first, second, metric.divergence(first, second, Smoothing())
        ).interval()
        return float(low), float(high)

    def transform(self, values: Any) -> Array:
        """Each value's WoE, as in the table; 0 in a bin that had no rows."""
        assert self.tally.fitted
        column = Column(values)
        require_kind(column, self.tally.fitted.kind)
        return np.asarray(self.measured.log_ratio[locate(column, self.tally.fitted.bins)])

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """WoE by bin."""
        return plots.woe(self.table, self._headline()[0], ax)

    @property
    def _rows(self) -> Array:
        return self.tally.second if self.event is None else self.tally.first + self.tally.second

    def _graded(self, value: float) -> dict[str, Any]:
        return {"iv": value, "strength": metric.strength(value)}

    def _columns(self) -> dict[str, Array]:
        first, second = self.tally.first, self.tally.second
        rate = first / np.where(self._rows > 0, self._rows, np.nan)
        outcomes = {"events": first, "non_events": second, "event_rate": rate}
        return {
            "rows": self._rows,
            **({"target_mean": rate * self.target_mean} if self.event is None else outcomes),
            "woe": self.measured.log_ratio,
            "iv": self.measured.contributions * (np.nan if self.value is None else 1),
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
