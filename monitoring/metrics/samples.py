"""One period's counts for many features and segments at once, so that metrics run on arrays."""

from collections.abc import Iterator, Sequence

import numpy as np

from monitoring.config.features import Feature
from monitoring.config.rules import Rules
from monitoring.measures.windows import Comparison, Window
from monitoring.model.baseline import Baseline
from monitoring.model.counts import table
from monitoring.model.results import Result

ALL_NULL = "It is all null, in the reference too, so nothing about it can be watched."


class Sheet:
    """`current` and `reference` are (layer, window, feature, bin). The features smooth alike."""

    def __init__(
        self, rules: Rules, baseline: Baseline, comparison: Comparison, names: Sequence[str]
    ) -> None:
        self.rules, self.baseline, self.comparison, self.names = rules, baseline, comparison, names
        self.features = [rules.features[name] for name in names]
        self.smoothing = self.features[0].smoother
        self.layout = baseline.layouts[comparison.evaluation.track]
        self.grid = self.layout.grid(names)
        for row, (name, feature) in enumerate(zip(names, self.features, strict=True)):
            if feature.missing == "exclude":
                self.grid[row, baseline.bins[name].size - 1] = -1
        windows = comparison.windows
        self.current = table(np.stack([w.counts for w in windows], axis=1), self.grid)
        self.reference = table(np.stack([w.reference for w in windows], axis=1), self.grid)
        self._rows = self.current.sum(axis=(0, -1)).tolist()
        self._reference_rows = self.reference.sum(axis=(0, -1)).tolist()

    def cells(self) -> Iterator[tuple[tuple[int, int], Window, str, Feature]]:
        for row, window in enumerate(self.comparison.windows):
            for column, name in enumerate(self.names):
                yield (row, column), window, name, self.features[column]

    def blank(self, at: tuple[int, int], metric: str) -> Result:
        row, column = at
        result = blank(self.comparison, self.comparison.windows[row], self.names[column], metric)
        if result.status not in ("pending", "error"):
            result.rows = self._rows[row][column]
            result.reference_rows = self._reference_rows[row][column]
        return result

    def all_null(self, at: tuple[int, int], result: Result) -> bool:
        """Whether neither sample holds a value. If so, the result gets none, and says why."""
        missing = self.baseline.bins[result.feature].size - 1
        if self.current[:, *at, :missing].any() or self.reference[:, *at, :missing].any():
            return False
        result.status, result.detail = "no_data", {"message": ALL_NULL}
        return True


def blank(comparison: Comparison, window: Window, feature: str, metric: str) -> Result:
    """A result with no value yet, and the status that its period or its feature imposes."""
    verdict, error = comparison.evaluation, comparison.errors.get(feature) or window.error
    return Result(
        verdict.track,
        verdict.period,
        window.segment,
        feature,
        metric,
        verdict.baseline,
        "error" if error else verdict.status,
        window.start,
        detail={"message": error} if error else None,
    )


def too_few(result: Result, least: int, **counts: int | None) -> bool:
    """Whether the result must stay without a value. Says why on it, where the cause is size."""
    for what, count in counts.items():
        if result.status == "ok" and (count or 0) < least:
            message = f"Too few {what.replace('non_', 'non-').replace('_', ' ')}: {count}"
            result.status, result.detail = "no_data", {"message": f"{message}, under {least}."}
    return result.status != "ok"
