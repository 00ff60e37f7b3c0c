"""Every metric, and through them every measure. To add one, write its file and list it here."""

from collections.abc import Iterable, Mapping

from monitoring.config.rules import Rules
from monitoring.measures.measure import CountingOrder, Measure
from monitoring.metrics.calibration import CALIBRATION
from monitoring.metrics.event_rate import EVENT_RATE, UNKNOWN_SHARE
from monitoring.metrics.iv import IV
from monitoring.metrics.js_distance import JS_DISTANCE
from monitoring.metrics.metric import Metric
from monitoring.metrics.null_share import NULL_SHARE
from monitoring.metrics.psi import PSI
from monitoring.metrics.psi_frozen import PSI_FROZEN
from monitoring.metrics.ranking import AUC, GINI, KS
from monitoring.metrics.score_effect import SCORE_EFFECT, SCORE_SHIFT
from monitoring.metrics.woe_flips import WOE_FLIPS
from monitoring.model.bins import Bins
from monitoring.model.counts import Layout, Track

METRICS = {
    metric.name: metric
    for metric in (
        *(PSI, PSI_FROZEN, JS_DISTANCE, NULL_SHARE, SCORE_EFFECT, SCORE_SHIFT),
        *(IV, WOE_FLIPS, AUC, GINI, KS, CALIBRATION, EVENT_RATE, UNKNOWN_SHARE),
    )
}
# Every feature has one of these on each track. It heads the pages, and shows whether it is watched.
LEADING_METRIC = {metric.track: metric for metric in (PSI, IV)}


def applying(rules: Rules, track: Track) -> list[Metric]:
    """The metrics that a monitor has on a track."""
    if track is Track.outcomes and not rules.target:
        return []
    return [m for m in METRICS.values() if m.track is track and any(m.subjects(rules))]


def versions(rules: Rules, track: Track) -> dict[str, int]:
    return {metric.name: metric.version for metric in applying(rules, track)}


def needed_by(metrics: Iterable[Metric]) -> list[Measure]:
    return list(dict.fromkeys(measure for metric in metrics for measure in metric.measures))


def counting_order(rules: Rules, bins: Mapping[str, Bins], *tracks: Track) -> CountingOrder:
    """All that a monitor counts on these tracks."""
    metrics = (metric for track in tracks for metric in applying(rules, track))
    return {measure: measure.cells(rules, bins) for measure in needed_by(metrics)}


def layouts(rules: Rules, bins: Mapping[str, Bins], metrics: Iterable[Metric]) -> dict[str, Layout]:
    return {one.name: one.layout(one.cells(rules, bins)) for one in needed_by(metrics)}
