"""The arithmetic behind a period's PSI or IV, bin by bin, from the stored counts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any

import numpy as np

from monitoring.config.features import Feature
from monitoring.metrics.samples import Samples
from monitoring.model.bands import Band, band
from monitoring.model.counts import EVENTS, NON_EVENTS, Track
from monitoring.model.periods import Span
from monitoring.model.results import Result
from monitoring.stats.divergence import divergence, sensitivity
from monitoring.web.scope import Scope
from monitoring.web.states import State

COLUMNS = {
    Track.drift: (
        *("reference_count", "current_count", "reference_share", "current_share"),
        *("log_ratio", "contribution"),
    ),
    Track.outcomes: (
        *("events", "non_events", "event_share", "non_event_share", "woe", "contribution"),
        *("reference_events", "reference_non_events"),
    ),
}


@dataclass(frozen=True)
class Working:
    """Shares in `bins` are after smoothing. `sensitivity` is empty where smoothing did not act."""

    result: Result
    state: State
    feature: Feature
    window: str
    reference: str
    bins: list[dict[str, Any]]
    sensitivity: list[tuple[float, float, Band | None]]

    def reference_woe(self) -> dict[str, float]:
        rows = [row for row in self.bins if row["reference_events"] or row["reference_non_events"]]
        events, non_events = (
            np.array([row[f"reference_{name}"] for row in rows])
            for name in ("events", "non_events")
        )
        woe = divergence(events, non_events, self.feature.smoother).log_ratio.tolist()
        return {row["bin"]: value for row, value in zip(rows, woe, strict=True)}

    @property
    def band_depends_on_alpha(self) -> bool:
        return any(band not in (None, self.result.band) for *_, band in self.sensitivity)


def workings(scope: Scope, track: Track, period: date, of: Iterable[Result]) -> Iterator[Working]:
    """For those of this period's PSI or IV results that have a value."""
    if not (valued := [result for result in of if result.value is not None]):
        return
    rules, stored = scope.rules_at(track, period), scope.stored[track][period]
    baseline = scope.archive.baseline(stored.evaluation.baseline)
    comparison = scope.archive.comparison(stored)
    names = {name: i for i, name in enumerate(dict.fromkeys(r.feature for r in valued))}
    segments = {window.segment: i for i, window in enumerate(comparison.windows)}
    binned = Samples(rules, baseline, comparison, list(names)).binned
    for result in valued:
        row, feature = segments[result.segment], rules.features[result.feature]
        now, then = (
            side[:, row, names[result.feature]] for side in (binned.current, binned.reference)
        )
        drift = track is Track.drift
        pair = (then[0], now[0]) if drift else (now[EVENTS], now[NON_EVENTS])
        extra = () if drift else (then[EVENTS], then[NON_EVENTS])
        found = divergence(*pair, feature.smoother)
        columns = *pair, found.first, found.second, found.log_ratio, found.contributions, *extra
        cells = list(zip(*(column.tolist() for column in columns), strict=True))
        labels, limits = baseline.labels[result.feature], feature.thresholds
        lopsided = ((pair[0] > 0) != (pair[1] > 0)).any()
        alphas = sensitivity(*pair) if found.smoothed or lopsided else {}
        stand_in = baseline.stand_ins.get(result.feature)
        frozen = f"{stand_in} (a stand-in)" if stand_in else str(rules.reference)
        yield Working(
            result,
            scope.state(result),
            feature,
            str(Span(result.window_start, rules.period.shift(period, 1))),
            (comparison.windows[row].reference_span(rules.period) or frozen)
            + " of the whole portfolio" * comparison.windows[row].is_new,
            [
                {"bin": labels[i], **dict(zip(COLUMNS[track], cells[i], strict=True))}
                for i in np.flatnonzero(np.sum([*pair, *extra], axis=0))
            ],
            [
                (alpha, value, band(value, limits.amber, limits.red) if drift else None)
                for alpha, value in alphas.items()
            ],
        )
