"""What PSI and IV results share: the method, the bin table, sensitivity and printing."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from html import escape
from typing import Any

import pandas as pd

from monitoring.library.bin_counts import BinCounts, FeatureDivergence
from monitoring.library.options import Options
from monitoring.model.arrays import Array
from monitoring.model.binning import SUPERVISED
from monitoring.model.bins import Bins
from monitoring.stats.divergence import sensitivity


@dataclass(frozen=True, repr=False, eq=False)
class Result(ABC):
    """`value` is None where there is too little data, and `note` then says why."""

    counts: BinCounts
    divergence: FeatureDivergence
    options: Options
    value: float | None
    p_value: float | None
    note: str

    @property
    def bins(self) -> int:
        """How many bins took part: those with rows in either sample."""
        return self.divergence.bins

    @property
    def effective_rows(self) -> tuple[float, float]:
        """The sizes that the tests of noise take: of both samples, or of events and non-events."""
        return self.divergence.effective_sizes

    @property
    def fitted_bins(self) -> Bins | None:
        return self.counts.fitted.bins if self.counts.fitted else None

    @property
    def smoothing(self) -> str:
        return self.options.smoothing

    @property
    def alpha(self) -> float:
        return self.options.alpha

    @property
    def smoothed(self) -> bool:
        """Whether smoothing changed the shares."""
        return self.divergence.smoothed

    @property
    def method(self) -> str:
        options, fitted = self.options, self.counts.fitted
        rule: str = "given" if not fitted or options.has_given_bins else options.binning
        if fitted and fitted.kind == "categories" and rule != "given":
            rule = "merged category" if rule in SUPERVISED else "category"
        parts = [f"{self.bins} {rule} bin{'s' * (self.bins != 1)}"]
        parts += ["fitted on both samples"] * (options.fit_on == "both")
        parts += ["nulls excluded"] * (options.missing == "exclude")
        if self.counts.squares is not None:
            parts.append(
                "weighted ({:,.0f} and {:,.0f} effective rows)".format(*self.effective_rows)
            )
        acted = "" if self.smoothed or options.smoothing == "none" else " (not needed)"
        return ", ".join([*parts, f"smoothing {options.smoother}{acted}"])

    @cached_property
    def sensitivity(self) -> pd.DataFrame | None:
        """The value and its grade at every one of `alphas`; None if smoothing did not act."""
        if not self.smoothed or self.value is None:
            return None
        first, second = self.divergence.counts
        values = sensitivity(first, second, self.options.alphas)
        rows = [self._with_grade(value) for value in values.values()]
        return pd.DataFrame(rows, pd.Index(list(values), name="alpha"))

    @property
    def depends_on_alpha(self) -> bool:
        """Whether another of `alphas` would give another band or strength."""
        if self.sensitivity is None or self.value is None:
            return False
        _, (name, grade) = self._with_grade(self.value).items()
        return bool((self.sensitivity[name] != grade).any())

    @abstractmethod
    def _with_grade(self, value: float) -> dict[str, Any]: ...

    @abstractmethod
    def _columns(self) -> dict[str, Array]: ...

    @abstractmethod
    def _headline(self) -> list[str]: ...

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row for each bin that has rows, or that the caller defined."""
        table = pd.DataFrame(self._columns(), pd.Index(self.counts.labels, name="bin"))
        shown = (self.counts.first > 0) | (self.counts.second > 0) | (self.counts.fitted is None)
        if self.options.edges is not None:
            shown[:-1] = True
        shown[: len(self.options.groups or ())] = True
        return table.loc[shown]

    def _summary(self) -> list[str]:
        lines = [*self._headline(), *([self.note] if self.note else [])]
        if self.sensitivity is not None:
            cells = (f"{v:.4f} {grade} at {a:g}" for a, v, grade in self.sensitivity.itertuples())
            verdict = "depends" if self.depends_on_alpha else "does not depend"
            lines.append(
                f"The {self.sensitivity.columns[1]} {verdict} on alpha: {', '.join(cells)}"
            )
        return lines

    def __repr__(self) -> str:
        table = self.table.to_string(float_format="{:.4f}".format, index_names=False)
        return "\n".join([*self._summary(), "", table])

    def _repr_html_(self) -> str:
        headline, *rest = map(escape, self._summary())
        table = self.table.to_html(float_format="{:.4f}".format, index_names=False)
        return f"<p><strong>{headline}</strong><br>{'<br>'.join(rest)}</p>{table}"
