"""The decision record: all that a validator needs to work a period's results out by hand."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property
from typing import Any

from monitoring.metrics.calibration import CALIBRATION
from monitoring.metrics.calibration_alerts import Grade
from monitoring.metrics.declared import LEADING_METRIC, METRICS
from monitoring.metrics.evaluation import significance_levels
from monitoring.metrics.metric import Family
from monitoring.metrics.null_share import NULL_SHARE
from monitoring.metrics.psi import PSI
from monitoring.model.counts import Track
from monitoring.model.results import Result
from monitoring.model.segments import WHOLE
from monitoring.store import alerts, baselines, revisions, runs
from monitoring.web.cells import cell_order
from monitoring.web.scope import NotFoundError, Scope
from monitoring.web.score_tables import ScoreTables
from monitoring.web.workings import COLUMNS, Working, workings

Table = list[dict[str, Any]]

TABLES = {
    "results": "Results",
    "psi_bins": "PSI by bin",
    "iv_bins": "IV by bin",
    "sensitivity": "Sensitivity",
    "score_bins": "Score by bin",
    "score_bands": "Default rate by band",
    "roc": "ROC curve",
    "score_pairs": "Scores in pairs",
    "calibration": "Calibration",
    "vintages": "Vintages",
    "baselines": "Baselines",
    "revisions": "Revisions",
    "alert_log": "Alert log",
}
_KEY = ("period", "segment", "feature")
_FACTS = (
    *("metric", "status", "value", "band", "p_value", "significant", "rows", "reference_rows"),
    *("reference_value", "low", "high", "bins", "smoothing", "window_start"),
    *("since", "baseline", "message", "cell", "noise_level"),
)


def _named(result: Result, names: Sequence[str]) -> dict[str, Any]:
    row = {name: getattr(result, name) for name in names}
    return row | ({"segment": str(result.segment)} if "segment" in row else {})


def _row(result: Result) -> dict[str, Any]:
    """The counts behind the portfolio's own results are in `detail`. The others have tables."""
    detail = result.detail if METRICS[result.metric].is_summed else None
    return _named(result, _KEY + _FACTS) | {"detail": detail}


def _in_order(scope: Scope, results: Iterable[Result]) -> list[Result]:
    def place(one: Result) -> tuple[Any, ...]:
        cell = cell_order(scope.rules_at(one.track, one.period), one.feature, one.cell)
        return one.period, one.segment, one.metric, one.feature, cell

    return sorted(results, key=place)


class Record:
    """Of `period`, or else the latest that could be judged, and of the last cohorts up to it.

    Each name in `TABLES` is a property, whose rows cover every segment.
    """

    def __init__(self, scope: Scope, period: date | None = None) -> None:
        if period and period not in scope.stored[Track.drift]:
            raise NotFoundError(f"{scope.name} has no period that starts on {period}.")
        self.scope, self.period = scope, period or scope.latest(Track.drift) or scope.last
        self.cohort = scope.latest(Track.outcomes, period)
        self.periods = {
            Track.drift: self.period,
            Track.outcomes: self.cohort,
            Track.vintages: scope.latest_vintage(period),
        }
        self.stored = scope.stored[Track.drift][self.period]
        self.rules = scope.rules_at(Track.drift, self.period)
        with scope.store.reading() as db:
            self.run = runs.particulars(db, self.stored.run)

    @property
    def judged_earlier(self) -> bool:
        stored = (self.scope.stored[track][day] for track, day in self.periods.items() if day)
        return any(one.outdated for one in stored)

    def methods(self) -> Iterator[tuple[str, str]]:
        """The label and the method of each metric in the record."""
        for track, day in self.periods.items():
            for metric in self.scope.archive.metrics(self.scope.stored[track][day]) if day else ():
                yield metric.label, metric.method(self.scope.rules_at(track, day or self.period))

    def levels(self) -> Iterator[tuple[Family, float]]:
        """Each family of tests, with the p-value under which a result is beyond noise."""
        for track, day in self.periods.items():
            if day:
                rules = self.scope.rules_at(track, day)
                yield from significance_levels(rules, self.of(track)).items()

    def of(self, track: Track, *metrics: str) -> list[Result]:
        found = self.scope.at(track, self.periods[track])
        chosen = (result for result in found if result.metric in metrics or not metrics)
        return _in_order(self.scope, chosen)

    def is_shown(self, result: Result) -> bool:
        """The page has the whole portfolio and flagged segments. The tables have them all."""
        return result.segment == WHOLE or (bool(result.band) and self.scope.state(result).urgent)

    def shown(self, track: Track, *metrics: str) -> list[Result]:
        return list(filter(self.is_shown, self.of(track, *metrics)))

    def workings(self, track: Track, everything: bool = False) -> list[Working]:
        period, results = self.periods[track], (self.of if everything else self.shown)
        chosen = results(track, LEADING_METRIC[track].name)
        return list(workings(self.scope, track, period, chosen)) if period else []

    @cached_property
    def _all(self) -> dict[Track, list[Working]]:
        return {track: self.workings(track, everything=True) for track in LEADING_METRIC}

    def _bins(self, track: Track) -> Table:
        return [_named(one.result, _KEY) | row for one in self._all[track] for row in one.bins]

    @property
    def results(self) -> Table:
        nulls = self.scope.load(Track.drift, [self.period], NULL_SHARE)
        shares = {(PSI.name, one.feature, one.segment): one.value for one in nulls}
        return [
            _row(result) | {"null_share": shares.get(result.key[:3])}
            for track in self.periods
            for result in self.of(track)
        ]

    @property
    def psi_bins(self) -> Table:
        return self._bins(Track.drift)

    @property
    def iv_bins(self) -> Table:
        return self._bins(Track.outcomes)

    @property
    def sensitivity(self) -> Table:
        return [
            _named(one.result, (*_KEY, "metric")) | {"alpha": alpha, "value": value, "band": band}
            for track in LEADING_METRIC
            for one in self._all[track]
            for alpha, value, band in one.sensitivity
        ]

    @cached_property
    def _scores(self) -> ScoreTables | None:
        if not self.cohort:
            return None
        stored, archive = self.scope.stored[Track.outcomes][self.cohort], self.scope.archive
        rules, baseline = (
            archive.rules(stored.definition),
            archive.baseline(stored.evaluation.baseline),
        )
        return ScoreTables(rules, baseline, archive.comparison(stored))

    @property
    def score_bins(self) -> Table:
        return [*self._scores.bins()] if self._scores else []

    @property
    def score_bands(self) -> Table:
        return [*self._scores.bands()] if self._scores else []

    @property
    def roc(self) -> Table:
        return [*self._scores.roc()] if self._scores else []

    @property
    def score_pairs(self) -> Table:
        return [*self._scores.pairs()] if self._scores else []

    @property
    def calibration(self) -> Table:
        return [
            _named(result, _KEY) | {name: grade.get(name) for name in Grade.__annotations__}
            for result in self.of(Track.outcomes, CALIBRATION.name)
            if result.value is not None and result.detail
            for grade in (*result.detail["grades"], result.detail["overall"])
        ]

    @property
    def vintages(self) -> Table:
        """Every cohort of the range up to the period, at the ages that it has reached by now."""
        cohorts = [day for day in self.scope.stored[Track.vintages] if day <= self.period]
        return [*map(_row, _in_order(self.scope, self.scope.load(Track.vintages, cohorts)))]

    @cached_property
    def baselines(self) -> Table:
        with self.scope.store.reading() as db:
            found = baselines.versions(db, self.scope.name)
        names = "version", "created_at", "created_by", "reason"
        return [{name: row[name] for name in names} for row in found]

    @cached_property
    def revisions(self) -> Table:
        """Periods in the range that were evaluated again and changed, as late data arrived."""
        with self.scope.store.reading() as db:
            return revisions.listed(db, self.scope.name, self.scope.first, self.scope.last)

    @cached_property
    def alert_log(self) -> Table:
        """The whole log: an alert in the range may have been opened or acknowledged outside it."""
        with self.scope.store.reading() as db:
            found = alerts.logged(db, self.scope.name)
        names = "logged_at", "event", "metric", "feature", "severity", "period", "who", "why"
        return [{name: row[name] for name in (*names, "alert")} for row in found]


def portfolio_history(scope: Scope) -> Table:
    """The whole portfolio's indicators, transitions, vintages and results by exposure."""
    found = (
        result
        for metric in METRICS.values()
        if metric.is_summed
        for result in scope.load(metric.track, [*scope.stored[metric.track]], metric, segment=WHOLE)
    )
    return [*map(_row, _in_order(scope, found))]


def history(scope: Scope, track: Track, features: Sequence[str]) -> Iterator[dict[str, Any]]:
    """The whole portfolio's PSI or IV in every period of the range, each with its counts."""
    where = {"segment": WHOLE, "feature": list(features)}
    for period in scope.stored[track]:
        for one in workings(
            scope, track, period, scope.load(track, [period], LEADING_METRIC[track], **where)
        ):
            facts = _named(one.result, ("period", "feature", "baseline", "smoothing", "value"))
            counts = {
                name: [row[name] for row in one.bins] for name in ("bin", *COLUMNS[track][:2])
            }
            yield facts | {"window": one.window, "reference": one.reference} | counts
