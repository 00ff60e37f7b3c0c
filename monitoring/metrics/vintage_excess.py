"""Whether young cohorts, each at the age that it has reached, run above the reference's curve."""

from collections.abc import Iterator
from datetime import date
from typing import TypedDict

import numpy as np
from scipy import special

from monitoring.config.rules import Rules
from monitoring.measures import vintages
from monitoring.measures.completeness import CHANCE, LOW_EVENT_SHARE
from monitoring.measures.measure import due_on
from monitoring.measures.vintages import VINTAGES, event_dates
from monitoring.metrics import excess
from monitoring.metrics.excess import Test
from monitoring.metrics.metric import SEGMENT_BOOK_TESTS, VINTAGE_TESTS, Alerts, Chart, Metric
from monitoring.metrics.phrases import counted, from_to
from monitoring.metrics.samples import Samples, has_enough
from monitoring.model.alerts import VINTAGE_EXCESS
from monitoring.model.arrays import Array
from monitoring.model.counts import Track
from monitoring.model.periods import DAY, add_months
from monitoring.model.results import Result
from monitoring.stats.calibration import independent_months
from monitoring.stats.divergence import MIN_VALUES
from monitoring.stats.excess import excess_p, expectation, wobble_weights

# The newest so many months of cohorts are tested together, and so are all of them.
STRETCHES = 2, 3, 4, 6, 9
# The part of a result's false alarms that the stretches may raise. Single months share the rest.
OF_STRETCHES = 0.7
# Months differ in length, and defaults bunch at a number of days, such as 90. So where a month on
# book has far more or fewer than its neighbour, about this much of the step may be in the other.
ON_THE_EDGE = 0.25


class ExcessDetail(TypedDict):
    """Tests are named after their cohorts. Those `left_out` could not be counted."""

    known_on: str
    overall: Test
    worst: Test
    months: list[Test]
    left_out: list[str]


class _Young:
    """One segment's months of cohorts, newest first, against the reference's curve."""

    def __init__(self, rules: Rules, cohort: date, series: Array, curve: Array) -> None:
        self.rules, self.months = rules, vintages.months_tested(rules, cohort)
        age = vintages.reference_age(rules, due_on(rules, Track.vintages, cohort))
        # A reference that has lost its rows has no later ages.
        known = np.logical_and.accumulate(curve[:, 1] >= MIN_VALUES) & (np.arange(len(curve)) < age)
        self.observed, self.rows = (series * known[:, None]).sum(axis=1).T
        self.reference_rows = int(curve[0, 1])
        rates = np.maximum.accumulate(curve[:, 0] / np.maximum(curve[:, 1], 1) * known)
        self.new_events = np.diff(rates, prepend=0) * self.reference_rows
        # A row that is seen at one age has been through every earlier one.
        through = np.cumsum((series[..., 1] * known)[:, ::-1], axis=1)[:, ::-1]
        self.scales = through / max(self.reference_rows, 1)
        self.expected = np.array([expectation(one, self.new_events)[0] for one in self.scales])
        steps = abs(np.diff(self.new_events, prepend=0, append=self.new_events[-1]))
        around = np.maximum(steps[:-1], steps[1:])
        self.unsure = ON_THE_EDGE * (series[..., 1] * known) @ around / max(self.reference_rows, 1)
        self.weights = wobble_weights(self.observed, self.expected)
        reference = rules.reference.span
        assert reference, "an event date needs a reference with dates"
        length = max(round((reference.end - reference.start).days / 30.4), 1)
        self.reference_spread = 1 / independent_months(np.arange(length), np.ones(length))
        # A cohort that has reached its last age has nothing new to show.
        oldest = add_months(cohort.replace(day=1), -max(vintages.dated_target(rules).months, 3))
        self.tested = [
            number
            for number, month in enumerate(self.months)
            if self.rows[number] and month[0] >= reference.end and month[-1].replace(day=1) > oldest
        ]

    def test(self, numbers: list[int], share: float) -> Test:
        observed = int(self.observed[numbers].sum())
        expected, rests_on = expectation(self.scales[numbers].sum(axis=0), self.new_events)
        rests_on = 1 / (1 / rests_on + float((self.unsure[numbers] ** 2).sum()) / expected**2)
        months = independent_months(np.array(numbers), self.expected[numbers])
        spread = 1 / months + self.reference_spread
        first, last = self.months[numbers[-1]][-1], self.months[numbers[0]][0]
        return Test(
            name=from_to(first, last, self.rules),
            rows=int(self.rows[numbers].sum()),
            observed=observed,
            expected=expected,
            p_value=min(excess_p(observed, expected, rests_on, self.weights, spread) / share, 1),
        )

    def dead_feed(self) -> str | None:
        """The newest cohorts have almost no events once those stop being recorded."""
        for length in range(1, len(self.tested) + 1):
            events, usual = (n[self.tested[:length]].sum() for n in (self.observed, self.expected))
            if events < LOW_EVENT_SHARE * usual and special.pdtr(events, usual) < CHANCE / 10:
                return (
                    f"The newest cohorts have {counted(int(events), 'event')}, where about "
                    f"{usual:,.0f} are usual. Are events still being recorded?"
                )
        return None


def _evaluate(samples: Samples) -> Iterator[Result]:
    rules, verdict = samples.rules, samples.comparison.evaluation
    if not vintages.is_checkpoint(rules, verdict.period):
        return
    day = due_on(rules, Track.vintages, verdict.period)
    error = vintages.reference_error(samples.baseline, vintages.reference_age(rules, day))
    for (row, _), result in samples.blanks(EXCESS):
        series = samples.comparison.windows[row].series
        if series is None or result.status == "error":
            pass
        elif error:
            result.status, result.detail = "error", {"message": error}
        else:
            result.status = "ok"  # also where the month's last day had no rows
            curve = vintages.reference_curve(rules, samples.baseline, result.segment)
            _judge(result, _Young(rules, verdict.period, series, curve), day, verdict.left_out)
        yield result


def _judge(result: Result, young: _Young, day: date, left_out: list[str]) -> None:
    tested = young.tested
    result.rows, result.reference_rows = int(young.rows[tested].sum()), young.reference_rows
    if not has_enough(result, MIN_VALUES, reference_rows=young.reference_rows, rows=result.rows):
        return
    lengths = [length for length in STRETCHES if length < len(tested)]
    each = OF_STRETCHES / (len(lengths) + 1)
    overall = young.test(tested, each)
    stretches = [young.test(tested[:length], each) for length in lengths]
    months = [young.test([number], (1 - OF_STRETCHES) / len(tested)) for number in tested]
    limits = vintages.dated_target(young.rules).vintage_excess
    worst = excess.decide(result, overall, [*stretches, *months], limits)
    result.value = excess.excess(worst)
    result.detail = ExcessDetail(
        known_on=str(day - DAY), overall=overall, worst=worst, months=months, left_out=left_out
    )
    if result.band == "green" and (message := young.dead_feed()):
        result.status, result.detail = "no_data", {"message": message}
        result.value = result.band = result.p_value = None


def _sentences(result: Result, rules: Rules) -> Iterator[str]:
    detail = result.detail or {}
    worst, overall = detail["worst"], detail["overall"]
    for test in [worst] if worst == overall else [worst, overall]:
        yield (
            f"The {counted(test['rows'], 'row')} of {test['name']} have had "
            f"{counted(test['observed'], 'default')} so far, {excess.against_expected(test)}."
        )
    yield f"Each cohort is set against the reference ({rules.reference}) at its own age."


EXCESS: Metric = Metric(
    name=VINTAGE_EXCESS,
    label="Young cohorts' excess",
    measures=(VINTAGES,),
    subjects=event_dates,
    evaluate=_evaluate,
    method=lambda rules: (
        "is the defaults of young cohorts, over those that the reference's curve gives at their "
        "ages, less 1. Each month of cohorts, and the newest few months together, are tested by a "
        "negative binomial, which allows for the reference's size and for how much cohorts differ. "
        "The value is that of the clearest material excess, or else of all young cohorts."
    ),
    detail=ExcessDetail,
    family=VINTAGE_TESTS,
    side_family=SEGMENT_BOOK_TESTS,
    format=".0%",
    chart=Chart(note="Defaults above the reference's curve, as each month reached its first age."),
    alerts=Alerts(
        topic="more early defaults in",
        sentences=_sentences,
        figure=excess.figure,
        sizes=excess.sizes,
        charted=False,
    ),
    depends_on=("target",),
)
