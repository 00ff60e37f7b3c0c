"""A matured cohort's results for each feature: IV against the reference's, and WoE reversals."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy import special

from monitoring.config.features import Feature
from monitoring.config.outcomes import Target
from monitoring.measures.windows import Comparison
from monitoring.metrics.samples import Sheet, blank, too_few
from monitoring.model.arrays import Array
from monitoring.model.bands import Band, band
from monitoring.model.bins import Bins, CategoryBins
from monitoring.model.counts import EVENTS, NON_EVENTS, UNKNOWN
from monitoring.model.plain import plain
from monitoring.model.results import Result
from monitoring.stats.divergence import Smoothing, divergence, strength
from monitoring.stats.noise import IVEstimate, estimate_iv
from monitoring.stats.score import woe_flips

LEAST_EVENTS = 10
# An IV that merely wanders across 0.5 has not jumped.
LEAK_FACTOR = 1.5


def least_events(target: Target) -> int:
    """Under this many events, or non-events, no outcome metric is given."""
    return min(LEAST_EVENTS, target.min_events)


def _estimate(counts: Array) -> IVEstimate:
    events, non_events = counts[EVENTS], counts[NON_EVENTS]
    return estimate_iv(events, non_events, divergence(events, non_events, Smoothing()))


def _choices(feature: Feature, bins: Bins) -> int:
    """The degrees of freedom that fitting the bins to the target used, beyond one for each bin."""
    if not feature.supervised:
        return 0
    if isinstance(bins, CategoryBins):
        return sum(len(group) - 1 for group in bins.groups)
    return len(bins.edges) if feature.binning == "optimal" else 0


def _reference_estimate(sheet: Sheet) -> IVEstimate:
    """Bins fitted to the reference's target fit its noise too, which no later cohort repeats."""
    counts = sheet.reference[:UNKNOWN]
    estimate, sizes = _estimate(counts), np.maximum(counts[:, 0].sum(axis=-1), 1)
    choices = list(map(_choices, sheet.features, (sheet.baseline.bins[n] for n in sheet.names)))
    flattery = np.array(choices) * (1 / sizes).sum(axis=0)
    return replace(estimate, unbiased=np.maximum(estimate.unbiased - flattery, 0))


def _iv_band(now: float, then: float, target: Target) -> Band:
    if strength(now) == "suspicious" and now >= LEAK_FACTOR * then:
        return "red"
    if strength(then) == "useless":
        return "green"
    return band(1 - now / then, target.iv_fall.amber, target.iv_fall.red)


def iv_results(sheet: Sheet, target: Target) -> Iterator[Result]:
    if sheet.comparison.evaluation.status in ("pending", "no_data"):
        yield from (sheet.blank(at, "iv") for at, *_ in sheet.cells())
        return
    current, reference, least = (
        sheet.current[:UNKNOWN],
        sheet.reference[:UNKNOWN],
        least_events(target),
    )
    measured = divergence(current[EVENTS], current[NON_EVENTS], sheet.smoothing)
    expected = divergence(reference[EVENTS], reference[NON_EVENTS], sheet.smoothing).value
    now, then = _estimate(current), _reference_estimate(sheet)
    (low, high), z = now.interval(), now.z_against(then)
    flipped, flip_p_values = woe_flips(current, reference)
    sizes, comparable = current.sum(axis=-1), reference.sum(axis=-1).min(axis=0) >= least

    for at, window, name, _ in sheet.cells():
        result = sheet.blank(at, "iv")
        events, non_events = sizes[:, *at].tolist()
        yield result
        if too_few(result, least, events=events, non_events=non_events) or sheet.all_null(
            at, result
        ):
            continue
        labels, unbiased = sheet.baseline.labels[name], float(now.unbiased[at])
        result.value, result.bins = float(measured.value[at]), int(measured.bins[at])
        result.low, result.high = float(low[at]), float(high[at])
        result.smoothing = str(sheet.smoothing) if measured.smoothed[at] else None
        result.detail = {"events": events, "unbiased": unbiased, "strength": strength(result.value)}
        if not window.segment:
            used = np.flatnonzero(current[:, *at].sum(axis=0))
            result.detail["woe"] = [
                [labels[i], plain(float(measured.log_ratio[*at, i]))] for i in used
            ]
        if comparable[at]:
            result.reference_value = float(expected[at])
            result.detail["reference_unbiased"] = float(then.unbiased[at])
            result.band = _iv_band(unbiased, float(then.unbiased[at]), target)
            # One-sided: for a fall, or for the rise where it has jumped into "suspicious".
            jumped = result.band == "red" and z[at] > 0
            result.p_value = float(special.ndtr(-z[at] if jumped else z[at]))

            flips, bins = (
                sheet.blank(at, "woe_flips"),
                [labels[i] for i in np.flatnonzero(flipped[at])],
            )
            flips.value, flips.p_value = float(len(bins)), float(flip_p_values[at])
            flips.band, flips.detail = ("amber", {"flipped": bins}) if bins else ("green", None)
            yield flips


def target_results(comparison: Comparison, target: Target) -> Iterator[Result]:
    """The event rate among known outcomes, and the share of outcomes that are unknown."""
    for window in comparison.windows:
        now, then = window.counts[:, 0], window.reference[:, 0]
        for metric, layer, among in (
            ("event_rate", EVENTS, UNKNOWN),
            ("unknown_share", UNKNOWN, None),
        ):
            result = blank(comparison, window, target.name, metric)
            rows, reference_rows = int(now[:among].sum()), int(then[:among].sum())
            if not too_few(result, 1, rows=rows):
                result.rows, result.reference_rows = rows, reference_rows
                result.value = float(now[layer] / rows)
                result.reference_value = (
                    float(then[layer] / reference_rows) if reference_rows else None
                )
            yield result
