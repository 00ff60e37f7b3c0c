"""PSI: how far a feature has moved from the reference, and what lies behind that."""

from collections.abc import Iterator
from typing import TypedDict

import numpy as np

from monitoring.measures.feature_bins import BINS
from monitoring.measures.windows import Evidence
from monitoring.metrics.metric import (
    DRIFT_TESTS,
    SEGMENT_DRIFT_TESTS,
    Chart,
    Metric,
    each_feature,
    each_score,
)
from monitoring.metrics.psi_alerts import (
    CLOSE_P,
    MATERIAL_SHARE,
    NEW_SEGMENT,
    ONSET_SHARE,
    PSI_ALERTS,
    is_explained,
)
from monitoring.metrics.samples import At, Samples, has_enough_rows
from monitoring.model.arrays import Array
from monitoring.model.bands import Band, band
from monitoring.model.bins import CategoryBins
from monitoring.model.plain import plain
from monitoring.model.results import Result
from monitoring.stats import noise
from monitoring.stats.divergence import Divergence, divergence, shares

TOP_BINS = 3
# Under the first p-value, a drift may have begun before its band. Under the second, a pooled
# period's own PSI is worked out too.
ONSET_P, ALONE_P = 0.001, 0.01
SAME_COLUMN = "This segment is new, and has one value of its own column."


class Test(TypedDict):
    """The test that gave the p-value. `distance` is from like days, on the scale of PSI."""

    of: str
    distance: float
    spread: float  # the standard deviation of the distance's root


class Alone(TypedDict):
    rows: int
    value: float | str
    band: Band


class MovedBin(TypedDict):
    bin: str
    reference: float
    current: float
    contribution: float | str


class PSIDetail(TypedDict, total=False):
    provisional: float | str  # the PSI so far, of an incomplete period
    reference: str  # the days of a rolling reference
    bins: list[MovedBin]
    mix: dict[str, float]  # for each segment column, the part of the PSI due to its mix
    new_values: dict[str, int]
    unbinned_values: dict[str, int]
    vanished_values: list[str]
    test: Test
    alone: Alone  # the period's own PSI, where it is in a band that the pooled one is not
    moves_with: list[str]  # the drifting features whose noise is also this one's
    new_segment: bool
    message: str


def evaluate_psi(metric: Metric, samples: Samples) -> Iterator[Result]:
    binned, windows = samples.binned, samples.comparison.windows
    reference, current = binned.reference[0], binned.current[0]
    measured = divergence(reference, current, binned.smoothing)
    p_values, levels, tests = _tests(samples, measured)
    columns = measured.value, measured.bins, measured.smoothed, p_values, levels
    figures = np.stack(columns, axis=-1).tolist()

    for at, result in binned.blanks(metric):
        value, bins, smoothed, p_value, level = figures[at[0]][at[1]]
        is_own_column = windows[at[0]].is_new and result.feature == result.segment.column
        if is_own_column and result.status == "ok":
            result.status, result.detail = "no_data", {"message": SAME_COLUMN}
        elif has_enough_rows(result) and binned.has_values(at, result):
            limits = binned.features[at[1]].thresholds
            result.value, result.band = value, band(value, limits.amber, limits.red)
            result.p_value, result.noise_level, result.bins = p_value, level, int(bins)
            result.smoothing = str(binned.smoothing) if smoothed else None
            detail, distance = _detail(samples, at, result, measured), value
            if result.band != "green" or p_value < CLOSE_P:
                detail |= _evidence(samples, at, result, int(tests[at]))
                distance = detail["test"]["distance"] if "test" in detail else value
            if p_value < ONSET_P and distance >= ONSET_SHARE * limits.amber:
                result.since = result.period
            result.detail = detail or None
        elif result.status == "incomplete" and result.rows and result.reference_rows:
            result.detail = PSIDetail(provisional=plain(value))
        yield result


def _tests(samples: Samples, measured: Divergence) -> tuple[Array, Array, Array]:
    """By window and feature: the p-value, the noise level, and the test that gave the former."""
    binned, windows = samples.binned, samples.comparison.windows
    p_values, levels, chosen = np.zeros((3, *measured.value.shape))
    material = MATERIAL_SHARE * np.array([one.thresholds.amber for one in binned.features])
    for row, window in enumerate(windows):
        if evidence := window.evidence:
            found = np.minimum(evidence.p_values[:, binned.places].T / Evidence.SHARES, 1).T
            # A small shift that only the week can see says nothing of this day's band.
            is_material = evidence.distances[:, binned.places] >= material
            chosen[row] = (found + (is_material.any(axis=0) & ~is_material)).argmin(axis=0)
            p_values[row] = np.take_along_axis(found, chosen[row, None].astype(int), axis=0)[0]
            levels[row] = evidence.noise_level[binned.places]
        else:  # with no past to learn from, rows are taken to be independent
            pair = binned.reference[0, row], binned.current[0, row]
            p_values[row] = noise.p_value(*pair)
            then, now = (np.maximum(one.sum(axis=-1), 1) for one in pair)
            levels[row] = noise.critical_values(then, now, measured.bins[row])
    return p_values, levels, chosen


def _evidence(samples: Samples, at: At, result: Result, test: int) -> PSIDetail:
    window, binned, detail = samples.comparison.windows[at[0]], samples.binned, PSIDetail()
    if not (evidence := window.evidence):
        return detail
    place, limits = binned.places[at[1]], binned.features[at[1]].thresholds
    distance, spread = (float(one[test, place]) for one in (evidence.distances, evidence.spreads))
    if result.band == "green" and distance < ONSET_SHARE * limits.amber:
        return detail
    detail["test"] = Test(of=Evidence.TESTS[test], distance=distance, spread=spread)
    if not result.segment and (names := samples.comparison.together.get(result.feature)):
        detail["moves_with"] = names
    alone_p = evidence.p_values[Evidence.TESTS.index("alone"), place]
    if window.alone is not None and result.band == "green" and alone_p < ALONE_P:
        own = binned.arrange(window.alone[0])[at[1]]
        value = float(divergence(binned.reference[0][at], own, binned.smoothing).value)
        if (its_band := band(value, limits.amber, limits.red)) != "green":
            detail["alone"] = Alone(rows=int(own.sum()), value=plain(value), band=its_band)
    return detail


def _detail(samples: Samples, at: At, result: Result, measured: Divergence) -> PSIDetail:
    detail, bins = PSIDetail(), samples.baseline.bins[result.feature]
    window = samples.comparison.windows[at[0]]
    if span := window.reference_span(samples.rules.period):
        detail["reference"] = span
    if window.is_new:
        detail |= PSIDetail(new_segment=True, message=NEW_SEGMENT)
    if result.band != "green":
        detail |= _causes(samples, at, measured.contributions[at], measured.log_ratio[at])
    if isinstance(bins, CategoryBins) and not result.segment:
        detail |= _new_and_vanished(samples, at, len(bins.groups))
    return detail


def _causes(samples: Samples, at: At, parts: Array, log_ratio: Array) -> PSIDetail:
    binned, labels = samples.binned, samples.baseline.labels[samples.names[at[1]]]
    then, now = shares(binned.reference[0][at]), shares(binned.current[0][at])
    causes = PSIDetail(
        bins=[
            MovedBin(
                bin=labels[index],
                reference=float(then[index]),
                current=float(now[index]),
                contribution=plain(float(parts[index])),
            )
            for index in np.argsort(-parts, kind="stable")[:TOP_BINS]
            if parts[index] > 0
        ]
    )
    # PSI is the sum of (current - reference) x log ratio, and the shares that the new mix alone
    # would give split that difference in two: between segments, and within them.
    mixes = samples.comparison.windows[at[0]].mixes
    if mixes and np.isfinite(log_ratio).all() and (total := (now - then) @ log_ratio) > 0:
        causes["mix"] = {
            column: round(float((shares(binned.arrange(mix)[at[1]]) - then) @ log_ratio / total), 6)
            for column, mix in mixes.items()
        }
    return causes


def _new_and_vanished(samples: Samples, at: At, categories: int) -> PSIDetail:
    name, found = samples.names[at[1]], PSIDetail()
    reference, current = samples.binned.reference[0][at], samples.binned.current[0][at]
    if values := samples.comparison.other_values.get(name):
        # If the reference had rows in the other bin too, these values may be rare and not new.
        found["unbinned_values" if reference[categories] else "new_values"] = values
    expected, labels = shares(reference) * current.sum(), samples.baseline.labels[name]
    if gone := [labels[i] for i in range(categories) if not current[i] and expected[i] >= 5]:
        found["vanished_values"] = gone[:5]
    return found


PSI: Metric = Metric(
    name="psi",
    label="PSI",
    measures=(BINS,),
    subjects=each_feature,
    evaluate=lambda samples: evaluate_psi(PSI, samples),
    detail=PSIDetail,
    family=DRIFT_TESTS,
    side_family=SEGMENT_DRIFT_TESTS,
    is_explained=is_explained,
    method=lambda rules: (
        "is the sum over bins of (c - r) x ln(c / r), where r and c are the reference and current "
        "shares. A bin that is empty in both samples takes no part. Its window, its period alone "
        "and the last 7 days are each tested against the reference's like days, by the noise "
        "measured on the 9 weeks of days, or 9 longer periods, before it. The p-value is the least "
        "of theirs, over 0.6, 0.2 and 0.2. The noise level is the PSI that this noise and rhythm "
        "stay under 99.9% of the time. With under 3 earlier periods, rows count as independent."
    ),
    chart=Chart(
        title="Score PSI",
        subjects=each_score,
        against="thresholds",
        note="Square-root scale. Dashed: the level that noise stays under 99.9% of the time.",
    ),
    alerts=PSI_ALERTS,
    version=2,
    mended=("p_value", "noise_level", "reference_rows"),
)
