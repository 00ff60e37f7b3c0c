"""What one period's results say is wrong, and what they show to be right."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from monitoring.config.rules import Alerting, Rules
from monitoring.config.settings import AlertKind
from monitoring.model.bands import RANK, Severity
from monitoring.model.counts import WHOLE, Track
from monitoring.model.results import Evaluation, Result
from monitoring.stats.divergence import MIN_VALUES, USELESS_IV
from monitoring.stats.score import excess_defaults

# Alerts that are not named after a stored metric.
VOLUME, FAILURE, OUTCOME_FAILURE, PORTFOLIO = "volume", "failure", "outcome_failure", "portfolio"

LINGER_P, LINGER_SHARE = 0.01, 0.75
# A grade is followed on its own only when chance is a poor explanation of it.
GRADE_P = 1e-4
# Stands in for an infinite size, which JSON cannot hold.
LARGEST = 1e9

Key = tuple[str, str]


class Place(NamedTuple):
    """Where an alert holds: the whole portfolio or a segment, and for calibration a grade of it."""

    segment: str = WHOLE
    grade: str = ""


@dataclass(frozen=True)
class Alert:
    """One per metric and feature: its segments fold into it.

    `period` is the last in which it was seen, and `clean` counts the clean ones since.
    `severity` and `whole` (not in segments alone) keep the worst reached, so nothing flaps.
    `sizes` has each place where it was seen lately, and `unseen` for how many periods it was not.
    """

    id: str
    metric: str
    feature: str
    kind: AlertKind
    severity: Severity
    since: date
    period: date
    whole: bool = True
    segments: tuple[str, ...] = (WHOLE,)
    clean: int = 0
    sizes: dict[Place, float] = field(default_factory=dict)
    unseen: dict[Place, int] = field(default_factory=dict)

    @property
    def is_current(self) -> bool:
        """Whether it still held when its metric was last judged."""
        return any(Place(segment) not in self.unseen for segment in self.segments)

    @property
    def key(self) -> Key:
        return self.metric, self.feature

    @property
    def track(self) -> Track:
        outcomes = self.kind == "outcomes" or self.metric == OUTCOME_FAILURE
        return Track.outcomes if outcomes else Track.drift


@dataclass(frozen=True)
class Findings:
    """Sets of (metric, feature, segment). What is not `measured` is unknown, and what is
    `lingering` is too near to alarming to count as clean."""

    wrong: dict[Key, Alert] = field(default_factory=dict)
    measured: set[tuple[str, str, str]] = field(default_factory=set)
    lingering: set[tuple[str, str, str]] = field(default_factory=set)


def is_alarming(result: Result, rules: Alerting, least: Severity | None = None) -> bool:
    beyond_noise = result.significant or rules.when == "band"
    return bool(beyond_noise and RANK[result.band] >= RANK[least or rules.band])


def _lingers(result: Result, rules: Rules) -> bool:
    """A value that hovers about its threshold would otherwise recover and reopen by turns."""
    if result.p_value is None or result.p_value >= LINGER_P:
        return False
    if result.metric != "psi":
        return RANK[result.band] >= RANK[rules.alerts.band]
    threshold: float = getattr(rules.features[result.feature].thresholds, rules.alerts.band)
    return (result.value or 0) >= LINGER_SHARE * threshold


def _is_broken(result: Result, verdict: Evaluation) -> bool:
    """Failed, or left with nothing to measure in a period that has rows."""
    emptied = result.status == "no_data" and verdict.status == "ok" and verdict.rows >= MIN_VALUES
    valueless = (result.rows or 0) < MIN_VALUES or result.null_share == 1
    return result.status == "error" or (emptied and valueless and result.metric == "psi")


def failures(rules: Rules, verdict: Evaluation, results: Sequence[Result]) -> dict[str, str]:
    """The features, and the columns of segments, that have no result, each with its cause."""
    broken = [r for r in results if not r.segment and _is_broken(r, verdict)]
    features = {result.feature: result.message or "" for result in broken}
    return features | {
        segments_of(rules.column_of(result.segment)): result.message or ""
        for result in (results if verdict.track is Track.drift else ())
        if result.segment and result.status == "error" and result.metric == "psi"
        if result.feature not in features
    }


def segments_of(column: str) -> str:
    """What an alert calls a segment column, where it would otherwise name a feature."""
    return f"the segments of {column}"


def _sizes(result: Result, rules: Rules) -> Iterator[tuple[Place, float]]:
    """How bad an alarming result is, on a scale that starts at 0 for no change."""
    value, detail, size = result.value or 0, result.detail or {}, result.value or 0
    if result.metric == "gini":
        size = (result.reference_value or 0) - value
    elif result.metric == "iv":
        size = abs(1 - detail["unbiased"] / max(detail["reference_unbiased"], USELESS_IV))
    elif result.metric == "calibration" and rules.score:
        size = max(value - 1, rules.score.excess_defaults.amber)
        for grade in detail["grades"]:
            if RANK[grade.get("band")] and grade["binomial_p"] < GRADE_P:
                yield Place(result.segment, grade["grade"]), min(excess_defaults(grade), LARGEST)
    yield Place(result.segment), min(size, LARGEST)


def find(rules: Rules, verdict: Evaluation, results: Sequence[Result]) -> Findings:
    finder = _Finder(rules, verdict, results)
    if verdict.track is Track.drift:
        finder.metrics("drift")
        finder.feed()
        finder.portfolio()
    else:
        if not verdict.alarm:  # which would explain whatever else its outcomes seem to show
            finder.metrics("outcomes")
        finder.outcome_feed()
    return finder.findings


class _Finder:
    """Each method adds one sort of alert to `findings`, with what it shows to be right."""

    def __init__(self, rules: Rules, verdict: Evaluation, results: Sequence[Result]) -> None:
        self.rules, self.verdict, self.results = rules, verdict, results
        self.findings, self.broken = Findings(), failures(rules, verdict, results)
        self.psi = [result for result in results if result.metric == "psi"]

    def metrics(self, kind: AlertKind) -> None:
        self.findings.measured.update(result.key for result in self.results if result.band)
        self.findings.lingering.update(r.key for r in self.results if _lingers(r, self.rules))
        alarming, period = defaultdict(list), self.verdict.period
        for result in self.results:
            if is_alarming(result, self.rules.alerts):
                alarming[result.metric, result.feature].append(result)
        for key, found in alarming.items():
            whole = [result for result in found if result.segment == WHOLE]
            self.findings.wrong[key] = Alert(
                self._id(key),
                *key,
                kind,
                "red" if any(result.band == "red" for result in found) else "amber",
                min(result.since or period for result in whole or found),
                period,
                bool(whole),
                tuple(sorted(result.segment for result in whole or found)),
                sizes=dict(pair for result in found for pair in _sizes(result, self.rules)),
            )

    def feed(self) -> None:
        for result in self.psi:
            if result.status == "ok":
                column = self.rules.column_of(result.segment)
                subject = segments_of(column) if column else result.feature
                self.findings.measured.add((FAILURE, subject, WHOLE))
        for subject in sorted(self.broken):
            self._raise((FAILURE, subject), size=1)
        if self.verdict.alarm:  # no rows at all is worse than too few
            self._raise((VOLUME, ""), size=1 if self.verdict.rows else 2)
        if self.verdict.status == "ok":
            self.findings.measured.add((VOLUME, "", WHOLE))

    def outcome_feed(self) -> None:
        if self.verdict.alarm or self.broken:
            lost = self.rules.features if self.verdict.alarm else self.broken
            self._raise((OUTCOME_FAILURE, ""), size=len(lost))
        elif any(r.metric == "iv" and r.status == "ok" for r in self.results):
            self.findings.measured.add((OUTCOME_FAILURE, "", WHOLE))

    def portfolio(self) -> None:
        alerting, whole = self.rules.alerts, [r for r in self.psi if r.segment == WHOLE]
        unknown, certain = sum(r.feature in self.broken for r in whole), True
        for rule in sorted(alerting.portfolio, key=lambda rule: RANK[rule.severity]):
            moved = sum(is_alarming(result, alerting, rule.band) for result in whole)
            certain &= moved + unknown <= rule.more_than
            if moved > rule.more_than:
                self._raise((PORTFOLIO, ""), moved, "drift", rule.severity)
        if certain and self.verdict.status == "ok":
            self.findings.measured.add((PORTFOLIO, "", WHOLE))

    def _raise(
        self, key: Key, size: float, kind: AlertKind = "data", severity: Severity = "red"
    ) -> None:
        period = self.verdict.period
        self.findings.wrong[key] = Alert(
            self._id(key), *key, kind, severity, period, period, sizes={Place(): size}
        )

    def _id(self, key: Key) -> str:
        """From what opened and when, so that a re-run or a replay gives the same one."""
        opening = " ".join([self.rules.name, *key, str(self.verdict.period)])
        return hashlib.sha256(opening.encode()).hexdigest()[:8]
