"""A matured cohort's results for the score: AUC, Gini and KS, and a PD's calibration."""

from collections.abc import Iterator
from math import hypot
from typing import Any

from monitoring.config.outcomes import Score, Target
from monitoring.measures.windows import Comparison, Window
from monitoring.metrics.iv import least_events
from monitoring.metrics.samples import blank, too_few
from monitoring.model.arrays import Array
from monitoring.model.bands import RANK, band
from monitoring.model.baseline import Baseline
from monitoring.model.bins import CategoryBins
from monitoring.model.counts import EVENTS, EXPECTED, FINE, GRADED, PD_SCALE, UNKNOWN, Track
from monitoring.model.results import Result
from monitoring.stats.score import (
    binomial_p,
    discrimination,
    excess_defaults,
    jeffreys_p,
    two_sided_p,
)

Z_95 = 1.959964
# Some small grade is always over by chance, so a grade has a band only under this p-value.
STANDS_OUT = 0.05


def _own(baseline: Baseline, counts: Array, name: str) -> Array:
    return counts[:UNKNOWN, baseline.layouts[Track.outcomes].slices[name]]


def _ranked(baseline: Baseline, score: Score, counts: Array) -> Array:
    """Counts from safest to riskiest, without the missing, special and unknown scores."""
    bins = baseline.bins[FINE]
    ordered = len(bins.groups) if isinstance(bins, CategoryBins) else len(bins.edges) + 1
    return _own(baseline, counts, FINE)[:, :ordered][:, :: -1 if score.higher_is == "safer" else 1]


def pd_error(baseline: Baseline, score: Score, counts: Array) -> str | None:
    """A PD's end bins lie below 0 and above 1."""
    if score.type == "pd" and (outside := _ranked(baseline, score, counts)[:, [0, -1]].sum()):
        return (
            f"{score.column} is a PD, but {outside:,} rows lie outside 0 to 1. Is it a percentage?"
        )
    return None


def score_results(
    baseline: Baseline, comparison: Comparison, score: Score, target: Target
) -> Iterator[Result]:
    metrics = ["auc", "gini", "ks", *(["calibration"] if score.type == "pd" else [])]
    for window in comparison.windows:
        now, then = (_ranked(baseline, score, c) for c in (window.counts, window.reference))
        results = {metric: blank(comparison, window, score.column, metric) for metric in metrics}
        events, others = now.sum(axis=1).tolist()
        error = pd_error(baseline, score, window.counts)
        for metric, result in results.items():
            if problem := error or (metric == "calibration" and comparison.errors.get(GRADED)):
                result.status, result.detail = "error", {"message": problem}
            elif result.status == "ok" and window.counts[:UNKNOWN, 0].any() and not now.any():
                result.status, result.detail = "no_data", {"message": "No row has a score."}
            # Ranking needs both classes. A cohort that defaulted whole still has a calibration.
            needed = {"events": events} | (
                {} if metric == "calibration" else {"non_events": others}
            )
            if not too_few(result, least_events(target), **needed):
                result.rows, result.reference_rows = int(now.sum()), int(then.sum())
        if results["auc"].status == "ok":
            comparable = then.sum(axis=1).min() >= least_events(target)
            _discrimination(results, score, now, then if comparable else None)
        if "calibration" in results and results["calibration"].status == "ok":
            _calibration(results["calibration"], baseline, score, window)
        yield from results.values()


def _discrimination(
    results: dict[str, Result], score: Score, now: Array, then: Array | None
) -> None:
    current = discrimination(*now)
    for metric, value, error, least in (
        ("auc", current.auc, current.auc_error, 0.0),
        ("gini", 2 * current.auc - 1, 2 * current.auc_error, -1.0),
        ("ks", current.ks, current.ks_error, 0.0),
    ):
        result = results[metric]
        result.value, result.detail = value, {"events": int(now[EVENTS].sum()), "error": error}
        result.low, result.high = max(value - Z_95 * error, least), min(value + Z_95 * error, 1.0)
    results["auc"].detail = {
        **(results["auc"].detail or {}),
        "binning_error": current.binning_error,
    }
    if then is not None:
        reference, gini = discrimination(*then), results["gini"]
        results["auc"].reference_value, results["ks"].reference_value = reference.auc, reference.ks
        gini.reference_value, fall = 2 * reference.auc - 1, reference.auc - current.auc
        gini.band = band(2 * fall, score.gini_fall.amber, score.gini_fall.red)
        error = hypot(current.auc_error, reference.auc_error)
        gini.p_value = float(two_sided_p(fall / max(error, 1e-12)))


def _grade(label: str, rows: int, defaults: int, expected: float) -> dict[str, Any]:
    return {
        "grade": label,
        "rows": rows,
        "defaults": defaults,
        "expected": expected,
        "jeffreys_p": jeffreys_p(rows, defaults, expected / rows),
        "binomial_p": binomial_p(rows, defaults, expected / rows),
    }


def _calibration(result: Result, baseline: Baseline, score: Score, window: Window) -> None:
    graded = _own(baseline, window.counts, GRADED)
    rows, defaults = graded.sum(axis=0).tolist(), graded[EVENTS].tolist()
    expected = (_own(baseline, window.counts, EXPECTED).sum(axis=0) / PD_SCALE).tolist()
    if not sum(expected):
        result.status, result.detail = "no_data", {"message": "Every PD is zero."}
        return
    columns = zip(baseline.labels[GRADED], rows, defaults, expected, strict=True)
    grades = [_grade(*column) for column in columns if column[1]]
    overall = _grade("(all)", sum(rows), sum(defaults), sum(expected))
    tested, limits = [overall, *grades], score.excess_defaults

    def p_value(grade: dict[str, Any]) -> float:
        # The binomial test decides, as it is the one that stays cautious far out in the tail.
        return min(float(grade["binomial_p"]) * len(tested), 1.0)

    for grade in tested:
        judged = grade is overall or p_value(grade) < STANDS_OUT
        grade["band"] = band(excess_defaults(grade), limits.amber, limits.red) if judged else None
    # Each row is judged alone and the worst decides, so that one cannot hide another.
    worst = min(tested, key=lambda grade: (-RANK[grade["band"]], grade["binomial_p"]))
    over = [grade for grade in tested if RANK[grade["band"]]]
    result.value, result.reference_value = sum(defaults) / sum(expected), 1.0
    result.band, result.p_value = worst["band"] or "green", min(map(p_value, over or tested))
    result.detail = {"overall": overall, "worst": worst, "grades": grades}
