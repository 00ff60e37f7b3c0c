"""One period's counts and the reference's, for many subjects and segments at once."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from monitoring.config.rules import Rules
from monitoring.measures.feature_bins import LEADING_MEASURE
from monitoring.measures.measure import Measure, SummedMeasure
from monitoring.measures.windows import Comparison
from monitoring.metrics.metric import Metric
from monitoring.model.arrays import Array
from monitoring.model.baseline import Baseline
from monitoring.model.results import Result
from monitoring.model.sums import Summed
from monitoring.stats.divergence import MIN_VALUES

ALL_NULL = "It is all null, in the reference too, so nothing about it can be watched."

# A window's number and a subject's number.
At = tuple[int, int]


class Samples:
    """What a metric is given to evaluate. Its `names` are all smoothed alike."""

    def __init__(
        self, rules: Rules, baseline: Baseline, comparison: Comparison, names: Sequence[str]
    ) -> None:
        self.rules, self.baseline, self.comparison, self.names = rules, baseline, comparison, names

    def blanks(self, metric: Metric) -> Iterator[tuple[At, Result]]:
        """A result for each window and subject, with no value yet.

        Its status is the period's, or `error` if the subject or the segment could not be counted.
        """
        verdict, errors = self.comparison.evaluation, dict[str, str]()
        first = metric.measures[0]
        is_unpooled = isinstance(first, SummedMeasure) and not first.pooled
        leading = [] if metric.is_summed else [LEADING_MEASURE[verdict.track]]
        for measure in (*(one.name for one in metric.measures), *leading):
            errors |= self.comparison.errors.get(measure, {})
        for row, window in enumerate(self.comparison.windows):
            place = verdict.track, verdict.period, window.segment
            start = verdict.period if is_unpooled else window.periods[-1]
            for column, name in enumerate(self.names):
                result = Result(*place, name, metric.name, verdict.baseline, verdict.status, start)
                if error := errors.get(name) or window.error:
                    result.status, result.detail = "error", {"message": error}
                yield (row, column), result

    def counts(self, measure: Measure, at: At) -> tuple[Array, Array]:
        """One subject's cells in one window, and in its reference. Each is (layer, cell)."""
        window, cells = self.comparison.windows[at[0]], self.comparison.cells
        name = self.names[at[1]]
        return cells(window.counts, measure, name), cells(window.reference, measure, name)

    def summed(self, measure: SummedMeasure, at: At) -> Summed:
        """One subject's sums in one window."""
        sums = measure.sums(self.rules, self.baseline.bins)[self.names[at[1]]]
        return sums.read(self.counts(measure, at)[0])

    @cached_property
    def binned(self) -> "Binned":
        return Binned(self)


class Binned:
    """The features' bins as arrays: `current` and `reference` are (layer, window, feature, bin).

    Each feature is padded with empty bins, and an excluded missing bin is empty too.
    """

    def __init__(self, samples: Samples) -> None:
        self._samples, comparison = samples, samples.comparison
        self.features = [samples.rules.features[name] for name in samples.names]
        self.smoothing = self.features[0].smoother
        measure = LEADING_MEASURE[comparison.evaluation.track]
        order = {name: place for place, name in enumerate(comparison.layouts[measure].sizes)}
        self.places = np.array([order[name] for name in samples.names])  # among all the features
        slices = [comparison.layouts[measure].slices[name] for name in samples.names]
        starts, stops = np.array([(one.start, one.stop) for one in slices]).T[:, :, None]
        excluded = np.array([[feature.missing == "exclude"] for feature in self.features])
        columns = starts + np.arange((stops - starts).max())
        self._columns = np.where(columns < stops - excluded, columns, -1)

        windows = comparison.windows
        self.current = self.arrange(np.stack([w.counts[measure] for w in windows], axis=1))
        self.reference = self.arrange(np.stack([w.reference[measure] for w in windows], axis=1))
        self._rows = self.current.sum(axis=(0, -1)).tolist()
        self._reference_rows = self.reference.sum(axis=(0, -1)).tolist()
        held = (self.current + self.reference) * (columns < stops - 1)
        self._has_values = held.any(axis=(0, -1)).tolist()

    def arrange(self, counts: Array) -> Array:
        """A measure's columns, as (feature, bin)."""
        return np.where(self._columns >= 0, counts[..., self._columns], 0)

    def blanks(self, metric: Metric) -> Iterator[tuple[At, Result]]:
        """As `Samples.blanks`, with the rows of both samples."""
        for (row, column), result in self._samples.blanks(metric):
            if result.status not in ("pending", "error"):
                result.rows = self._rows[row][column]
                result.reference_rows = self._reference_rows[row][column]
            yield (row, column), result

    def has_values(self, at: At, result: Result) -> bool:
        """As `has_enough`, for a value that is not null in either sample."""
        if result.status == "ok" and not self._has_values[at[0]][at[1]]:
            result.status, result.detail = "no_data", {"message": ALL_NULL}
        stand_in = self._samples.baseline.stand_ins.get(result.feature)
        if result.status == "ok" and stand_in and result.window_start < stand_in.start:
            message = f"These rows begin before its stand-in reference ({stand_in})."
            result.status, result.detail = "no_data", {"message": message}
        return result.status == "ok"


def has_enough(result: Result, least: int, **counts: int | None) -> bool:
    """Whether the result can have a value. If a count is under `least`, it becomes `no_data`."""
    for what, count in counts.items():
        if result.status == "ok" and (count or 0) < least:
            message = f"Too few {what.replace('non_', 'non-').replace('_', ' ')}: {count}"
            result.status, result.detail = "no_data", {"message": f"{message}, under {least}."}
    return result.status == "ok"


def has_enough_rows(result: Result) -> bool:
    """As `has_enough`, for enough rows in both samples to compare them."""
    rows, reference_rows = result.rows or 0, result.reference_rows or 0
    if min(rows, reference_rows) >= MIN_VALUES:  # the usual case, which needs no message
        return result.status == "ok"
    return has_enough(result, MIN_VALUES, values=rows, reference_values=reference_rows)
