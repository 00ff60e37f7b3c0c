"""Whether each window has left its reference, given the book's own rhythms and noise."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

import numpy as np

from monitoring.measures.feature_bins import BINS
from monitoring.measures.habits import Habits
from monitoring.measures.past import MOST_CELLS, Past
from monitoring.measures.side_by_side import Book, SideBySide, usual
from monitoring.measures.windows import Comparison, Evidence, Window
from monitoring.model.arrays import Array
from monitoring.model.baseline import Baseline
from monitoring.model.bins import MAX_CATEGORIES
from monitoring.stats.divergence import MIN_VALUES
from monitoring.stats.rhythm import WEEK, median

WINDOW, ALONE, LAST_WEEK = range(len(Evidence.TESTS))
LEAST_PERIODS = 3
# A segment with fewer rows in its usual period takes the whole portfolio's habits.
OWN_HABITS_ROWS = 30
# A pooled period is also tested alone, if it has this many rows.
ALONE_ROWS = 50
# The week's evidence counts while the day is this far along its way, or within so many of the
# day's standard deviations.
KEEPING_UP, KEEPING_UP_SPREADS = 0.5, 2
MOST_DAYS = 0.4  # and while the median day is this far
# Features under this p-value move together if enough of their steps are this closely correlated.
SUSPECT_P, TOGETHER_STEPS, TOGETHER = 0.001, 10, 0.8
# The standard deviations by which luck may have raised the rows of a long code's binned values.
LUCK = 2.5


def weigh(baseline: Baseline, comparison: Comparison, past: Past) -> Comparison:
    """The comparison, with evidence for each window. A book with no past gets none."""
    inputs = sorted({*comparison.evaluation.inputs, *map(str, past.counts)})
    comparison = replace(comparison, evaluation=replace(comparison.evaluation, inputs=inputs))
    book = Book(baseline, comparison.layouts[BINS.name], past)
    rows = book.stack(comparison.windows, width=1)[..., 0]
    has_past = (rows >= MIN_VALUES).sum(axis=0) >= LEAST_PERIODS
    if not has_past[0]:
        return comparison
    whole, *segments = comparison.windows
    has_habits = (has_past & (usual(rows) >= OWN_HABITS_ROWS))[1:]

    also = [comparison.frozen] if comparison.frozen else []
    samples = SideBySide(book, [whole, *also, *compress(segments, has_habits)])
    weighed = _weighed(samples, habits := Habits(samples))
    frozen = weighed.pop(1) if also else None
    if others := [*compress(segments, ~has_habits)]:
        borrowed, most = Habits(SideBySide(book, [whole])), max(MOST_CELLS // book.width, 1)
        for start in range(0, len(others), most):
            weighed += _weighed(SideBySide(book, others[start : start + most]), borrowed)
    together = _moving_together(book.names, habits.noise.steps[:, 0], weighed[0].evidence)
    windows = sorted(weighed, key=lambda window: window.segment)
    return replace(comparison, windows=windows, frozen=frozen, together=together)


class _Tests(NamedTuple):
    """By test: the `rows` that it takes of each period and window, and its `counts`.

    `variance` is that of the counts, as a share of that of so many independent rows.
    """

    rows: Array
    counts: Array
    variance: Array
    is_used: Array


def _tests(samples: SideBySide) -> _Tests:
    book, windows = samples.book, samples.windows
    places = {period: row for row, period in enumerate(book.periods)}
    rows = np.zeros((len(Evidence.TESTS), *samples.rows.shape))
    for number, window in enumerate(windows):
        taken = [places[period] for period in window.periods if period in places]
        # Where the periods' rows are not known, as in a large monitor, all count alike.
        is_known = samples.rows[taken[1:], number].any()
        rows[WINDOW, taken, number] = samples.rows[taken, number] if is_known else 1
    rows[ALONE, 0] = samples.rows[0]
    # No one day may rule the week, however many rows it has.
    weights = np.minimum(samples.usual_rows / np.maximum(samples.rows[:WEEK], 1), 1)
    rows[LAST_WEEK, :WEEK] = in_week = weights * samples.rows[:WEEK]
    week = (weights[..., None] * samples.counts[:WEEK]).sum(axis=0)
    variance = np.ones((len(rows), len(windows)))
    variance[LAST_WEEK] = (weights * in_week).sum(axis=0) / np.maximum(in_week.sum(axis=0), 1)

    is_used = np.ones(variance.shape, bool)
    is_used[ALONE] = [window.alone is not None and book.rules.window == 1 for window in windows]
    is_used[ALONE] &= samples.rows[0] >= ALONE_ROWS
    # A rolling reference would hold days of the week under test.
    is_used[LAST_WEEK] = [set(book.periods[:WEEK]).isdisjoint(one.against) for one in windows]
    is_daily_flow = bool(book.past.days) and book.rules.kind == "flow"
    is_used[LAST_WEEK] &= in_week[1:].any(axis=0) & is_daily_flow
    return _Tests(rows, np.array([samples.pooled, samples.counts[0], week]), variance, is_used)


def _weighed(samples: SideBySide, habits: Habits) -> list[Window]:
    """The arrays here are by reading, test, window and feature, until one reading is chosen."""
    features, departures, noise = samples.book.features, samples.departures, habits.noise
    tests = _tests(samples)
    offsets, unsure = map(np.array, zip(*habits.readings(samples, tests.rows), strict=True))
    offsets *= departures.is_used

    # Sampling noise shrinks with the rows of both samples, and wobble with their periods.
    reference_rows = np.maximum(departures.reference_rows, 1)
    reference_periods = np.maximum(reference_rows / np.maximum(samples.usual_rows, 1)[:, None], 1)
    per_row = tests.variance[..., None] / np.maximum(features.sum(tests.counts), 1)
    per_row = (1 + unsure) * per_row + 1 / reference_rows
    per_period = (tests.rows**2).sum(axis=1) / np.maximum(tests.rows.sum(axis=1), 1) ** 2
    per_period = (1 + unsure) * (per_period[..., None] + 1 / reference_periods)
    apart = _less_luck(samples, departures.of(tests.counts) - offsets, noise.repeats)
    p_values = noise.p_value(departures, apart, noise.variance(per_row, per_period))

    # The kindest reading stands. Far out, where p-values reach 0, that is the nearest one.
    best = np.lexsort([features.sum(apart**2), -p_values], axis=0)[:1]
    p_values, per_row, per_period = _chosen(best, p_values, per_row, per_period)
    apart, offsets = _chosen(features.repeat(best), apart, offsets)
    distances, spreads = features.sum(apart**2), np.sqrt(noise.variance(per_row, per_period).shift)
    variance = noise.variance(per_row[WINDOW], per_period[WINDOW])
    levels = noise.level(departures, offsets[WINDOW], variance)

    p_values[LAST_WEEK][~_is_lasting(samples, apart, spreads[ALONE])] = 1
    p_values[~tests.is_used], distances[~tests.is_used] = 1, 0
    return [
        replace(one, evidence=Evidence(p_values[:, n], distances[:, n], spreads[:, n], levels[n]))
        for n, one in enumerate(samples.windows)
    ]


def _is_lasting(samples: SideBySide, apart: Array, spread: Array) -> Array:
    """Whether most days of the week, and the latest, lie its way. One bad day is no bad week."""
    features = samples.book.features
    length = np.sqrt(features.sum(apart[LAST_WEEK] ** 2))
    way = apart[LAST_WEEK] / features.repeat(np.maximum(length, 1e-12))
    days = features.sum(samples.departures.of(samples.counts[:WEEK]) * way)
    middle = median(np.where(samples.rows[:WEEK, :, None] >= MIN_VALUES, days, np.nan))
    least = np.minimum(KEEPING_UP * length, length - KEEPING_UP_SPREADS * spread)
    return np.asarray((features.sum(apart[ALONE] * way) >= least) & (middle >= MOST_DAYS * length))


def _chosen(best: Array, *by_reading: Array) -> Sequence[Array]:
    return [np.take_along_axis(one, best, axis=0)[0] for one in by_reading]


def _less_luck(samples: SideBySide, apart: Array, repeats: Array) -> Array:
    """A long code's bins went to the values with most rows in the reference, partly by luck."""
    book, is_frozen = samples.book, np.array([[not one.against] for one in samples.windows])
    if not book.long_codes.any():
        return apart
    rows = np.maximum(samples.departures.reference_rows, 1)
    by_luck = LUCK * np.sqrt(is_frozen * book.long_codes * MAX_CATEGORIES * repeats / rows)
    lengths = np.maximum(np.sqrt(book.features.sum(apart**2)), 1e-12)
    return np.asarray(apart * book.features.repeat(np.maximum(1 - by_luck / lengths, 0)))


def _moving_together(
    names: list[str], steps: Array, evidence: Evidence | None
) -> dict[str, list[str]]:
    """Of the features that may have drifted, those whose noise is so alike that they are one."""
    if evidence is None or len(steps) < TOGETHER_STEPS:
        return {}
    suspects = np.flatnonzero(evidence.p_values.min(axis=0) < SUSPECT_P)
    steps = steps[:, suspects]
    squares = (steps**2).T @ (steps != 0)  # of each one's steps, where the other has one too
    alike = np.abs(steps.T @ steps) > TOGETHER * np.sqrt(squares * squares.T)
    np.fill_diagonal(alike, False)
    found = zip(suspects, alike, strict=True)
    return {names[one]: [names[i] for i in suspects[row]] for one, row in found if row.any()}
