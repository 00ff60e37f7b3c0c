"""Every metric, and through them every measure. To add one, write its file and list it here."""

from collections.abc import Iterable, Mapping

from monitoring.config.rules import Rules
from monitoring.measures.measure import CountingOrder, Measure, SummedMeasure, SummingOrder
from monitoring.metrics.calibration import CALIBRATION
from monitoring.metrics.concentration import CONCENTRATION, CONCENTRATION_BY_EXPOSURE
from monitoring.metrics.ecb_auc import ECB_AUC
from monitoring.metrics.event_rate import EVENT_RATE, EVENT_RATE_BY_EXPOSURE, UNKNOWN_SHARE
from monitoring.metrics.gini import GINI
from monitoring.metrics.gini_gain import GINI_GAIN
from monitoring.metrics.hosmer_lemeshow import HOSMER_LEMESHOW
from monitoring.metrics.indicators import INDICATOR, INDICATOR_BY_EXPOSURE
from monitoring.metrics.iv import IV
from monitoring.metrics.js_distance import JS_DISTANCE
from monitoring.metrics.metric import Metric
from monitoring.metrics.null_share import NULL_SHARE
from monitoring.metrics.psi import PSI
from monitoring.metrics.psi_frozen import PSI_FROZEN
from monitoring.metrics.ranking import AUC, KS
from monitoring.metrics.score_effect import SCORE_EFFECT, SCORE_SHIFT
from monitoring.metrics.transitions import (
    BANDWIDTH,
    BY_EXPOSURE,
    CURED,
    LEFT_SHARE,
    NEW_ACCOUNTS,
    TRANSITION,
)
from monitoring.metrics.vintage_excess import EXCESS
from monitoring.metrics.vintages import VINTAGE, VINTAGE_BY_EXPOSURE
from monitoring.metrics.woe_flips import WOE_FLIPS
from monitoring.metrics.worsened import WORSENED
from monitoring.model.bins import Bins
from monitoring.model.counts import Layout, Track

METRICS = {
    metric.name: metric
    for metric in (
        *(PSI, PSI_FROZEN, JS_DISTANCE, NULL_SHARE, SCORE_EFFECT, SCORE_SHIFT, CONCENTRATION),
        *(IV, WOE_FLIPS, AUC, GINI, KS, GINI_GAIN, CALIBRATION, ECB_AUC, HOSMER_LEMESHOW),
        *(EVENT_RATE, UNKNOWN_SHARE, EVENT_RATE_BY_EXPOSURE, CONCENTRATION_BY_EXPOSURE),
        *(INDICATOR, INDICATOR_BY_EXPOSURE, VINTAGE, VINTAGE_BY_EXPOSURE, EXCESS),
        *(TRANSITION, WORSENED, CURED, LEFT_SHARE, BANDWIDTH, NEW_ACCOUNTS, *BY_EXPOSURE),
    )
}
# Every feature has one of these on its two tracks. It heads the pages, and shows if it is watched.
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
    """All that a monitor counts on these tracks in its one wide scan, as the reference is too."""
    metrics = (metric for track in tracks for metric in applying(rules, track))
    return _order(rules, bins, (metric for metric in metrics if not metric.is_summed))


def summing_order(rules: Rules, bins: Mapping[str, Bins], *tracks: Track) -> SummingOrder:
    measures = needed_by(metric for track in tracks for metric in applying(rules, track))
    return {one: one.sums(rules, bins) for one in measures if isinstance(one, SummedMeasure)}


def unpooled() -> list[str]:
    measures = needed_by(METRICS.values())
    return [one.name for one in measures if isinstance(one, SummedMeasure) and not one.pooled]


def layouts(rules: Rules, bins: Mapping[str, Bins], metrics: Iterable[Metric]) -> dict[str, Layout]:
    return {one.name: one.layout(cells) for one, cells in _order(rules, bins, metrics).items()}


def _order(rules: Rules, bins: Mapping[str, Bins], metrics: Iterable[Metric]) -> CountingOrder:
    """A measure with nothing to count in this monitor is left out."""
    return {one: cells for one in needed_by(metrics) if (cells := one.cells(rules, bins))}
