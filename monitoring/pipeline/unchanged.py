"""What still holds of a baseline under a changed config."""

from collections.abc import Collection
from datetime import date
from typing import Any

from monitoring.config.settings import Monitor
from monitoring.measures.feature_bins import bins_name
from monitoring.measures.measure import Measure
from monitoring.metrics.declared import METRICS, needed_by
from monitoring.model.baseline import POPULATION, Baseline, fine_bins_name
from monitoring.model.binning import SUPERVISED
from monitoring.model.bins import Bins
from monitoring.model.counts import UNKNOWN, Counts
from monitoring.pipeline.baseline_key import baseline_key
from monitoring.pipeline.reference_counts import has_matured
from monitoring.pipeline.stand_ins import binned_columns

Key = dict[str, Any]


def rows(previous: Baseline, key: Key) -> bool:
    return all(previous.key[part] == key[part] for part in POPULATION)


def counting(previous: Baseline, key: Key) -> bool:
    """Whether the same rows are split by the same segments and outcomes, so counts can stay."""
    parts = *POPULATION, "segments", "target"
    return all(previous.key.get(part) == key.get(part) for part in parts)


def feature_bins(previous: Baseline, key: Key) -> dict[str, Bins]:
    """Those that were fitted on the reference, as the config still asks."""
    return {
        name: previous.bins[name] for name in _features(previous, key) - previous.stand_ins.keys()
    }


def _features(previous: Baseline, key: Key) -> set[str]:
    same_target = previous.key.get("target") == key.get("target")
    return {
        name
        for name, feature in key["features"].items()
        if previous.key["features"].get(name) == feature
        and (same_target or feature["binning"] not in SUPERVISED)
    }


def part(monitor: Monitor, previous: Baseline, refitted: Collection[str]) -> Baseline:
    """With only the bins that stay, and their counts, known values and stand-ins."""
    now = Baseline(0, baseline_key(monitor), {}, {})
    kept = _features(previous, now.key)
    kept |= {
        fine_bins_name(score.column)
        for score in monitor.scores
        if score.columns <= kept and previous.scoring(score.column) == now.scoring(score.column)
    }
    kept -= {*refitted}
    all_stay = kept >= previous.bins.keys() & binned_columns(monitor).keys()

    def stays(measure: Measure, counts: Counts, subject: str) -> bool:
        if (name := bins_name(measure, subject)) not in previous.bins:
            return all_stay  # it has no bins of its own, and may use any
        return name in kept and (name not in previous.stand_ins or _is_counted(counts, subject))

    gone = previous.bins.keys() - kept
    return Baseline(
        0,
        now.key,
        {name: bins for name, bins in previous.bins.items() if name in kept},
        {
            measure.name: counts.only(s for s in counts.layout.sizes if stays(measure, counts, s))
            for measure, counts in _by_measure(previous).items()
        },
        previous.matures_on,
        previous.known and {name: own for name, own in previous.known.items() if name not in gone},
        {name: span for name, span in previous.stand_ins.items() if name in kept},
    )


def awaits_outcomes(monitor: Monitor, baseline: Baseline, as_of: date) -> bool:
    """Whether a stand-in has matured since the baseline's outcomes were counted."""
    return any(
        has_matured(monitor, span, as_of) and not _is_counted(counts, subject)
        for measure, counts in _by_measure(baseline).items()
        for subject in counts.layout.sizes
        if (span := baseline.stand_ins.get(bins_name(measure, subject)))
    )


def _by_measure(baseline: Baseline) -> dict[Measure, Counts]:
    measures = needed_by(METRICS.values())
    return {one: baseline.counts[one.name] for one in measures if one.name in baseline.counts}


def _is_counted(counts: Counts, subject: str) -> bool:
    return bool(counts.of(subject)[:UNKNOWN].any())
