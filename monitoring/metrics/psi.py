"""A period's drift results: PSI, what lies behind it, and what it does to the mean score."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from monitoring.config.features import Points
from monitoring.metrics.samples import Sheet, too_few
from monitoring.model.arrays import Array
from monitoring.model.bands import band
from monitoring.model.baseline import Baseline
from monitoring.model.bins import CategoryBins
from monitoring.model.plain import plain
from monitoring.model.privacy import printable_labels
from monitoring.model.results import Result
from monitoring.model.values import as_text
from monitoring.stats import noise
from monitoring.stats.divergence import MIN_VALUES, divergence, js_distance, shares

TOP_BINS = 3
# Further out than this, a drift is taken to have begun, though it may not be in a band yet.
ONSET_P, ONSET_SHARE_OF_AMBER = 0.001, 0.25


def drift_results(sheet: Sheet) -> Iterator[Result]:
    comparison, smoothing = sheet.comparison, sheet.smoothing
    reference, current = sheet.reference[0], sheet.current[0]
    measured = divergence(reference, current, smoothing)
    figures = np.stack(
        [
            *(measured.value, measured.bins, measured.smoothed),
            *(noise.p_value(reference, current), js_distance(reference, current)),
        ],
        axis=-1,
    ).tolist()

    for at, window, name, feature in sheet.cells():
        result = sheet.blank(at, "psi")
        value, bins, smoothed, p_value, distance = figures[at[0]][at[1]]
        yield result
        if result.status == "ok":
            counts = window.counts[0, sheet.layout.slices[name]]
            result.null_share = float(counts[-1] / counts.sum()) if counts.any() else None
        short = too_few(
            result, MIN_VALUES, values=result.rows, reference_values=result.reference_rows
        )
        if feature.points:
            yield _score_effect(sheet, at, result)
        if short:
            if result.status == "incomplete" and min(result.rows or 0, result.reference_rows or 0):
                result.detail = {"provisional": plain(value)}
        elif not sheet.all_null(at, result):
            limits = feature.thresholds
            result.value, result.band = value, band(value, limits.amber, limits.red)
            result.p_value, result.js_distance, result.bins = p_value, distance, int(bins)
            result.smoothing = str(smoothing) if smoothed else None
            if p_value < ONSET_P and value >= ONSET_SHARE_OF_AMBER * limits.amber:
                result.since = result.period
            detail: dict[str, Any] = {}
            if window.reference_span:
                detail["reference"] = window.reference_span
            if result.band != "green":
                detail |= _causes(sheet, at, measured.contributions[at], measured.log_ratio[at])
            if not window.segment and isinstance(fitted := sheet.baseline.bins[name], CategoryBins):
                if values := comparison.other_values.get(name):
                    # With a full set of bins, a value may be rare in the reference and not new.
                    known = reference[at][len(fitted.groups)] > 0
                    detail["unbinned_values" if known else "new_values"] = values
                detail |= _vanished(fitted, reference[at], current[at])
            result.detail = detail or None


def _causes(sheet: Sheet, at: tuple[int, int], parts: Array, log_ratio: Array) -> dict[str, Any]:
    window, name = sheet.comparison.windows[at[0]], sheet.names[at[1]]
    then, now = shares(sheet.reference[0][at]), shares(sheet.current[0][at])
    causes: dict[str, Any] = {
        "bins": [
            {
                "bin": sheet.baseline.labels[name][index],
                "reference": float(then[index]),
                "current": float(now[index]),
                "contribution": plain(float(parts[index])),
            }
            for index in np.argsort(-parts, kind="stable")[:TOP_BINS]
            if parts[index] > 0
        ]
    }
    # PSI is the sum of (current - reference) x log ratio, and the shares that the new mix alone
    # would give split that difference in two: between segments, and within them.
    if window.mixes and np.isfinite(log_ratio).all() and (total := (now - then) @ log_ratio) > 0:
        grid = sheet.grid[at[1]]
        causes["mix"] = {
            column: round(
                float((shares(np.where(grid >= 0, mix[grid], 0)) - then) @ log_ratio / total), 6
            )
            for column, mix in window.mixes.items()
        }
    return causes


def _vanished(bins: CategoryBins, reference: Array, current: Array) -> dict[str, Any]:
    expected = shares(reference) * current.sum()
    labels = printable_labels(bins)[: len(bins.groups)]
    gone = [label for i, label in enumerate(labels) if not current[i] and expected[i] >= 5]
    return {"vanished_values": gone[:5]} if gone else {}


def _points(baseline: Baseline, name: str, points: Points) -> Sequence[float | None]:
    bins = baseline.bins[name]
    if isinstance(bins, CategoryBins):
        own = [points.values.get(group[0], points.other) for group in bins.groups]
        return [*own, points.other, points.missing]
    special = [points.values.get(as_text(value)) for value in bins.special]
    return [*points.ranges, *special, points.missing]


def _score_effect(sheet: Sheet, at: tuple[int, int], psi: Result) -> Result:
    result, name = sheet.blank(at, "score_effect"), psi.feature
    if psi.status != "ok":
        result.status = psi.status
        return result
    window, where = sheet.comparison.windows[at[0]], sheet.layout.slices[name]
    change = shares(window.counts[0, where]) - shares(window.reference[0, where])
    feature = sheet.rules.features[name]
    points: Array = np.array(_points(sheet.baseline, name, feature.points or Points()), dtype=float)
    if (unpriced := np.isnan(points) & (change != 0)).any():
        label = sheet.baseline.labels[name][unpriced.argmax()]
        result.status, result.detail = "no_data", {"message": f"No points are given for {label}."}
    else:
        result.value = float(change @ np.nan_to_num(points))
    return result
