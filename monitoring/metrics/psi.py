"""PSI: how far a feature has moved from the reference, and what lies behind that."""

from collections.abc import Iterator
from typing import TypedDict

import numpy as np

from monitoring.config.rules import Rules
from monitoring.measures.feature_bins import BINS
from monitoring.metrics.metric import DRIFT_TESTS, Alerts, Chart, Metric, each_feature, the_score
from monitoring.metrics.phrases import counted, with_sizes
from monitoring.metrics.samples import At, Samples, has_enough_rows
from monitoring.model.arrays import Array
from monitoring.model.bands import band
from monitoring.model.bins import CategoryBins
from monitoring.model.plain import plain
from monitoring.model.privacy import RARE
from monitoring.model.results import Result
from monitoring.stats import noise
from monitoring.stats.divergence import Divergence, divergence, shares

TOP_BINS = 3
# Further out than this, a drift is taken to have begun, though it may not be in a band yet.
ONSET_P, ONSET_SHARE_OF_AMBER = 0.001, 0.25
# A PSI at this share of its threshold has not recovered yet.
CLOSE_SHARE = 0.75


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


def _evaluate(samples: Samples) -> Iterator[Result]:
    binned = samples.binned
    reference, current = binned.reference[0], binned.current[0]
    measured = divergence(reference, current, binned.smoothing)
    columns = measured.value, measured.bins, measured.smoothed, noise.p_value(reference, current)
    figures = np.stack(columns, axis=-1).tolist()

    for at, result in binned.blanks(PSI):
        value, bins, smoothed, p_value = figures[at[0]][at[1]]
        if has_enough_rows(result) and binned.has_values(at, result):
            limits = binned.features[at[1]].thresholds
            result.value, result.band = value, band(value, limits.amber, limits.red)
            result.p_value, result.bins = p_value, int(bins)
            result.smoothing = str(binned.smoothing) if smoothed else None
            if p_value < ONSET_P and value >= ONSET_SHARE_OF_AMBER * limits.amber:
                result.since = result.period
            result.detail = _detail(samples, at, result, measured) or None
        elif result.status == "incomplete" and result.rows and result.reference_rows:
            result.detail = PSIDetail(provisional=plain(value))
        yield result


def _detail(samples: Samples, at: At, result: Result, measured: Divergence) -> PSIDetail:
    detail, bins = PSIDetail(), samples.baseline.bins[result.feature]
    if span := samples.comparison.windows[at[0]].reference_span:
        detail["reference"] = span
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


def _limit(result: Result, rules: Rules, band: str | None) -> float:
    return float(getattr(rules.features[result.feature].thresholds, str(band)))


def _sentences(result: Result, rules: Rules) -> list[str]:
    limit = _limit(result, rules, result.band)
    return with_sizes(f"PSI {result.value:.3f} ({result.band} from {limit:g})", result, rules)


def reasons(result: Result, with_bins: bool = True) -> Iterator[str]:
    detail = result.detail or {}
    for key, name in (("new_values", "New value"), ("unbinned_values", "Rare or new value")):
        if values := detail.get(key):
            listed = ", ".join(
                f"{'too rare to name' if value == RARE else value} ({counted(rows, 'row')})"
                for value, rows in values.items()
            )
            yield f"{name}{'s' * (len(values) > 1)}: {listed}."
    if gone := detail.get("vanished_values"):
        yield f"No longer seen: {', '.join(gone)}."
    for one in detail.get("bins", ()) if with_bins else ():
        yield f"Bin {one['bin']} went from {one['reference']:.1%} to {one['current']:.1%} of rows."
    for column, share in detail.get("mix", {}).items():
        if share >= 0.2:
            yield f"The changed mix of {column} explains {min(share, 1):.0%} of it."


PSI: Metric = Metric(
    name="psi",
    label="PSI",
    measures=(BINS,),
    subjects=each_feature,
    evaluate=_evaluate,
    detail=PSIDetail,
    family=DRIFT_TESTS,
    method=lambda rules: (
        "is the sum over bins of (c - r) x ln(c / r), where r and c are the reference and current "
        "shares. A bin that is empty in both samples takes no part. Its p-value is from a "
        "likelihood-ratio test on the counts, with thin bins taken as one. The noise level in "
        "charts is (1 / reference rows + 1 / rows) x the 99.9th percentile of chi-square with "
        "bins - 1 degrees of freedom."
    ),
    chart=Chart(
        title="Score PSI",
        subjects=the_score,
        against="thresholds",
        note="Square-root scale. Dashed: the level that noise stays under 99.9% of the time.",
    ),
    alerts=Alerts(
        topic="drift in",
        sentences=_sentences,
        reasons=reasons,
        worse_at=2,  # PSI grows with the square of a shift
        is_close=lambda result, rules: (
            (result.value or 0) >= CLOSE_SHARE * _limit(result, rules, rules.alerts.band)
        ),
    ),
)
