"""What one period's results say is wrong, and what they show to be right."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from monitoring.config.rules import Alerting, Rules
from monitoring.measures.vintages import is_checkpoint
from monitoring.metrics.declared import LEADING_METRIC, METRICS
from monitoring.metrics.samples import ALL_NULL
from monitoring.model.alerts import (
    FAILURE,
    OUTCOME_FAILURE,
    PORTFOLIO,
    VINTAGE_FAILURE,
    Alert,
    AlertKey,
    AlertKind,
    Place,
)
from monitoring.model.bands import RANK, Band, Severity
from monitoring.model.counts import Track
from monitoring.model.faults import COLUMN_CHECKS, PERIOD_CHECKS, VOLUME
from monitoring.model.results import Evaluation, Result
from monitoring.model.segments import WHOLE, Segment, segments_of
from monitoring.stats.divergence import MIN_VALUES

# Stands in for an infinite size, which JSON cannot hold.
LARGEST = 1e9


@dataclass(frozen=True)
class Findings:
    """`measured` and `lingering` hold (metric, feature, segment).

    What is not measured is unknown. What lingers is too close to alarming to count as clean.
    What is `accepted` is still as it was, but has become usual.
    `out_of_use` are the features that were not watched, such as a score after its last day.
    """

    period: date
    wrong: dict[AlertKey, Alert] = field(default_factory=dict)
    measured: set[tuple[str, str, Segment]] = field(default_factory=set)
    lingering: set[tuple[str, str, Segment]] = field(default_factory=set)
    accepted: set[AlertKey] = field(default_factory=set)
    out_of_use: set[str] = field(default_factory=set)


def is_beyond_noise(result: Result, rules: Alerting) -> bool:
    return bool(result.significant or rules.when == "band")


def alerting_band(result: Result, rules: Alerting) -> Band | None:
    return result.band if rules.when == "band" else result.alert_band


def is_alarming(result: Result, rules: Alerting, least: Severity | None = None) -> bool:
    is_banded = RANK[alerting_band(result, rules)] >= RANK[least or rules.band]
    return is_banded and is_beyond_noise(result, rules)


def _is_broken(result: Result, verdict: Evaluation) -> bool:
    """Failed, or left with nothing to measure in a period that has rows."""
    emptied = result.status == "no_data" and verdict.status == "ok" and verdict.rows >= MIN_VALUES
    valueless = (result.rows or 0) < MIN_VALUES or result.message == ALL_NULL
    is_leading = result.metric == LEADING_METRIC[Track.drift].name
    is_watched = is_leading or "limit" in (result.detail or {})
    return result.status == "error" or (emptied and valueless and is_watched)


def failures(verdict: Evaluation, results: Sequence[Result]) -> dict[str, str]:
    """The features, and the columns of segments, that have no result, each with its cause."""
    broken = [r for r in results if r.message and _is_broken(r, verdict)]
    features = {result.feature: result.message or "" for result in broken if not result.segment}
    return features | {
        segments_of(result.segment.column): result.message or ""
        for result in (broken if verdict.track is Track.drift else ())
        if result.status == "error" and result.feature not in features
    }


def find(rules: Rules, verdict: Evaluation, results: Sequence[Result]) -> Findings:
    finder = _Finder(rules, verdict, results)
    if verdict.track is Track.drift:
        finder.metrics()
        finder.failures()
        finder.feed()
        finder.portfolio()
    elif verdict.track is Track.vintages:
        finder.metrics()
        finder.vintage_failure()
    else:
        if not verdict.alarm:  # missing outcomes would explain whatever the metrics show
            finder.metrics()
        finder.outcome_feed()
    return finder.findings


class _Finder:
    """Each method adds one sort of alert to `findings`, with what it shows to be right."""

    def __init__(self, rules: Rules, verdict: Evaluation, results: Sequence[Result]) -> None:
        self.rules, self.verdict, self.results = rules, verdict, results
        self.findings = Findings(verdict.period, out_of_use=rules.out_of_use(verdict.period))
        self.broken = failures(verdict, results)
        self.leading = [r for r in results if METRICS[r.metric] is LEADING_METRIC.get(r.track)]

    def metrics(self) -> None:
        rules, alarming = self.rules, defaultdict(list)
        sizes: dict[AlertKey, dict[Place, float]] = defaultdict(dict)
        for result in self.results:
            if not result.band or not (alerts := METRICS[result.metric].alerts):
                continue
            key = result.metric, result.feature
            self.findings.measured.add((*key, result.segment))
            beyond_noise = result.p_value is not None and result.p_value < alerts.close_p
            if beyond_noise and alerts.is_close(result, rules):
                self.findings.lingering.add((*key, result.segment))
            if is_alarming(result, rules.alerts):
                alarming[key].append(result)
                for part, size in alerts.sizes(result, rules).items():
                    place = Place(result.segment, part)
                    sizes[key][place] = min(max(size, sizes[key].get(place, size)), LARGEST)
        for key, found in alarming.items():
            whole, period = [r for r in found if not r.segment], self.verdict.period
            self.findings.wrong[key] = Alert(
                self._id(key),
                *key,
                "drift" if self.verdict.track is Track.drift else "outcomes",
                "red" if any(is_alarming(r, rules.alerts, "red") for r in found) else "amber",
                min(result.since or period for result in whole or found),
                period,
                bool(whole),
                tuple(sorted({result.segment for result in whole or found})),
                sizes=sizes[key],
            )

    def failures(self) -> None:
        for result in self.results:
            # A live run reads only the results that have a row, so replay must do the same.
            if result.status == "ok" and not METRICS[result.metric].stored_beside:
                subject = segments_of(result.segment.column) if result.segment else result.feature
                self.findings.measured.add((FAILURE, subject, WHOLE))
        for subject in sorted(self.broken):
            self._raise((FAILURE, subject), size=1)

    def feed(self) -> None:
        findings, verdict = self.findings, self.verdict
        for fault in verdict.faults:
            if fault.state == "broken":
                self._raise(fault.key, size=1 if fault.check == VOLUME else fault.size)
            elif fault.state == "doubtful":
                findings.lingering.add((*fault.key, WHOLE))
            else:
                findings.accepted.add(fault.key)
        if verdict.alarm:  # no rows at all is worse than too few
            self._raise((VOLUME, ""), size=1 if verdict.rows else 2)
        if verdict.status == "ok":
            columns = {*self.rules.features, *self.rules.segments} - self.broken.keys()
            findings.measured.update((check, c, WHOLE) for check in COLUMN_CHECKS for c in columns)
            findings.measured.update((check, "", WHOLE) for check in PERIOD_CHECKS)

    def outcome_feed(self) -> None:
        if self.verdict.alarm or self.broken:
            lost = self.rules.features if self.verdict.alarm else self.broken
            self._raise((OUTCOME_FAILURE, ""), size=len(lost))
        elif any(result.status == "ok" for result in self.leading):
            self.findings.measured.add((OUTCOME_FAILURE, "", WHOLE))

    def vintage_failure(self) -> None:
        """Only a checkpoint, which looks at all young cohorts, can show that none fails."""
        if self.broken or self.verdict.broken:
            self._raise((VINTAGE_FAILURE, ""), size=1)
        elif is_checkpoint(self.rules, self.verdict.period):
            self.findings.measured.add((VINTAGE_FAILURE, "", WHOLE))

    def portfolio(self) -> None:
        alerting, whole = self.rules.alerts, [r for r in self.leading if not r.segment]
        unknown, certain = sum(r.feature in self.broken for r in whole), True
        for rule in sorted(alerting.portfolio, key=lambda rule: RANK[rule.severity]):
            moved = sum(is_alarming(result, alerting, rule.band) for result in whole)
            certain &= moved + unknown <= rule.more_than
            if moved > rule.more_than:
                self._raise((PORTFOLIO, ""), moved, "drift", rule.severity)
        if certain and self.verdict.status == "ok":
            self.findings.measured.add((PORTFOLIO, "", WHOLE))

    def _raise(
        self, key: AlertKey, size: float, kind: AlertKind = "data", severity: Severity = "red"
    ) -> None:
        period = self.verdict.period
        self.findings.wrong[key] = Alert(
            self._id(key), *key, kind, severity, period, period, sizes={Place(): size}
        )

    def _id(self, key: AlertKey) -> str:
        """From what opened, when and against what, so that a retry gives the same one."""
        opening = f"{self.rules.name} {key} {self.verdict.period} {self.verdict.baseline}"
        return hashlib.sha256(opening.encode()).hexdigest()[:8]
