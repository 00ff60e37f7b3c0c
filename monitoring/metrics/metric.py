"""What a metric declares. The pipeline, the store, alerts, mail and pages know only this."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from monitoring.config.outcomes import Target
from monitoring.config.rules import Rules
from monitoring.measures.measure import Measure, SummedMeasure
from monitoring.model.bands import RANK
from monitoring.model.baseline import Baseline
from monitoring.model.counts import Track
from monitoring.model.results import Result

if TYPE_CHECKING:
    from monitoring.metrics.samples import Samples


class Family(NamedTuple):
    """Tests that split one share of `false_alarm_rate` among them."""

    name: str
    share: float


# An alarm also needs a band, so no family spends all of its share. That leaves room for the feed.
DRIFT_TESTS = Family("drift", 1 / 5)
SEGMENT_DRIFT_TESTS = Family("segments' drift", 1 / 10)
GINI_TESTS = Family("champion's Gini", 3 / 10)
CALIBRATION_TESTS = Family("champion's calibration", 1 / 8)
OUTCOME_TESTS = Family("other outcomes", 1 / 10)
VINTAGE_TESTS = Family("vintages", 1 / 12)
ROLL_TESTS = Family("roll rates", 1 / 24)
INDICATOR_TESTS = Family("indicators", 1 / 40)
SEGMENT_BOOK_TESTS = Family("segments' indicators, roll rates and vintages", 1 / 80)


@dataclass(frozen=True, kw_only=True)
class Chart:
    """The metric over time. The monitor's page has one for each of `subjects`, or else for all."""

    note: str
    title: str = ""
    subjects: Callable[[Rules], Sequence[str]] | None = None
    against: Literal["reference", "thresholds"] = "reference"
    # The keys of `detail` to draw in place of the value and the reference's value.
    from_detail: tuple[str, str] | None = None


@dataclass(frozen=True, kw_only=True)
class Alerts:
    """How a metric's alerts are measured and worded."""

    topic: str  # comes before the features' names, as in "drift in"
    own_topic: Callable[[Result], str] | None = None  # in its place, to say which way it went
    sentences: Callable[[Result, Rules], Iterable[str]]
    reasons: Callable[[Result], Iterable[str]] = lambda result: ()
    figure: Callable[[Result, Rules], str] = lambda result, _: f"{result.value:.2f}"  # in a list
    # How bad a result is, from 0 for no change: in all under "", and in any named parts.
    sizes: Callable[[Result, Rules], dict[str, float]] = lambda result, _: {"": result.value or 0}
    worse_at: float = 1.5  # the factor by which a size must grow to be news
    # Whether a result is close enough to alarming that it should not count as a recovery.
    is_close: Callable[[Result, Rules], bool] = lambda result, rules: (
        RANK[result.band] >= RANK[rules.alerts.band]
    )
    close_p: float = 0.01  # it must also be under this p-value
    charted: bool = True


@dataclass(frozen=True, kw_only=True)
class Metric:
    name: str
    label: str
    measures: tuple[Measure, ...]
    subjects: Callable[[Rules], Iterable[str]]  # what its results name as their `feature`
    evaluate: Callable[["Samples"], Iterable[Result]]
    method: Callable[[Rules], str]  # for the decision record, where it follows the label
    detail: type | None = None  # a TypedDict
    family: Family | None = None  # needed if it has p-values
    # For segments and challengers, so that many of them do not blunt the main test.
    side_family: Family | None = None
    counts_as_test: bool = True
    # Whether the book's rhythm alone put a result in its band, so that it is not significant.
    is_explained: Callable[[Result, Rules], bool] = lambda result, rules: False
    format: str = ".3f"
    chart: Chart | None = None
    alerts: Alerts | None = None
    # A sentence on a period's results, for the top of a digest and of the monitor's page.
    summary: Callable[[Sequence[Result]], str | None] | None = None
    # The sections of the config, beside a feature's own, whose change ends its alerts.
    depends_on: tuple[str, ...] = ()
    # To save space, a bare value can be a column in another metric's row, if the table has one.
    stored_beside: str | None = None
    # Raise this when the same counts are judged differently, and list the fields that may differ.
    version: int = 1
    mended: tuple[str, ...] = ()

    @property
    def track(self) -> Track:
        return self.measures[0].track

    @property
    def is_summed(self) -> bool:
        """Whether it is one of the portfolio's own, which rest on none of the reference's bins."""
        return isinstance(self.measures[0], SummedMeasure)

    def family_of(self, result: Result) -> Family | None:
        is_aside = result.segment or "champion" in (result.detail or ())
        return (self.side_family if is_aside else None) or self.family

    def continues(self, feature: str, before: Baseline, after: Baseline) -> bool:
        """Whether its results for a feature mean the same under both baselines."""
        return before.identity(feature, self.depends_on) == after.identity(feature, self.depends_on)


def each_feature(rules: Rules) -> Iterable[str]:
    return rules.features


def each_score(rules: Rules) -> list[str]:
    return [score.column for score in rules.scores]


def each_pd(rules: Rules) -> list[str]:
    return [score.column for score in rules.scores if score.type == "pd"]


def the_target(rules: Rules) -> list[str]:
    return [rules.target.name] if rules.target else []


def target_of(rules: Rules) -> Target:
    assert rules.target, "outcomes are counted only for a monitor with a target"
    return rules.target
