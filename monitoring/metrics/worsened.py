"""Whether more accounts move to a worse state than did in the reference."""

from collections.abc import Iterator
from datetime import date
from typing import TypedDict

import numpy as np

from monitoring.config.rules import Rules
from monitoring.measures.transitions import REFERENCE, TRANSITIONS, past, start_of
from monitoring.metrics import excess
from monitoring.metrics.excess import Test
from monitoring.metrics.metric import ROLL_TESTS, SEGMENT_BOOK_TESTS, Alerts, Chart, Metric
from monitoring.metrics.phrases import counted, from_to
from monitoring.metrics.samples import At, Samples
from monitoring.metrics.transitions import Matrix, each_column, matrices, share_of
from monitoring.model.arrays import Array
from monitoring.model.results import Result
from monitoring.stats import migration
from monitoring.stats.calibration import independent_months
from monitoring.stats.divergence import MIN_VALUES
from monitoring.stats.excess import UNSEEN, excess_p, expectation, wobble_weights

# The part of a result's false alarms that goes to all accounts together. The states share the rest.
OVERALL = 0.5
NAMED_STATES = 5


class WorsenedDetail(TypedDict):
    """`reference` has the periods whose matrices were pooled. A state's test is named after it."""

    reference: str
    overall: Test
    worst: Test
    states: list[Test]


def _evaluate(samples: Samples) -> Iterator[Result]:
    frozen = samples.baseline.counts.get(REFERENCE)
    for at, matrix in matrices(samples, WORSENED):
        result = share_of(matrix, migration.worsened)
        pooled = frozen.other_values.get(result.feature, {}) if frozen else {}
        periods = [date.fromisoformat(period) for period, rows in pooled.items() if rows]
        is_later = result.period > max(periods, default=date.max)
        if matrix.exists and matrix.reference is not None and is_later:
            _test(samples, at, matrix, matrix.reference, periods)
        yield result


def _test(samples: Samples, at: At, matrix: Matrix, reference: Array, periods: list[date]) -> None:
    rules, result, table = samples.rules, matrix.result, matrix.table
    stated = rules.transitions[result.feature]
    # The worst state cannot worsen, and one that the reference hardly had has no rate.
    tested = np.flatnonzero(((reference[:, -1] >= MIN_VALUES) & (table[:, -1] > 0))[:-1]).tolist()
    if not tested:
        return
    earlier = np.array(_earlier(samples, at, matrix))
    steps = np.array([len(rules.period.between(min(periods), one)) for one in periods])
    spread = 1 + 1 / independent_months(steps / stated.over, np.ones(len(periods)))

    def test(name: str, states: list[int], share: float) -> Test:
        then = migration.worsened(reference)[states]
        observed = int(migration.worsened(table)[states].sum())
        expected, rests_on = expectation(table[states, -1] / reference[states, -1], then)
        # Without those that left, a snapshot that was short of rows shows the same rates.
        stayed = (earlier[..., -1] - migration.left(earlier))[:, states]
        usual = stayed @ ((then + UNSEEN) / reference[states, -1])
        weights = wobble_weights(migration.worsened(earlier)[:, states].sum(axis=1), usual)
        p_value = excess_p(observed, expected, rests_on, weights, spread)
        rows = int(table[states, -1].sum())
        return Test(
            name=name,
            rows=rows,
            observed=observed,
            expected=expected,
            p_value=min(p_value / share, 1),
        )

    parts = tested if len(tested) > 1 else []
    overall = test("", tested, OVERALL if parts else 1)
    states = [test(stated.order[one], [one], (1 - OVERALL) / len(parts)) for one in parts]
    worst = excess.decide(result, overall, states, stated.thresholds)
    pooled = from_to(min(periods), max(periods), rules)
    result.detail = WorsenedDetail(reference=pooled, overall=overall, worst=worst, states=states)


def _earlier(samples: Samples, at: At, matrix: Matrix) -> list[Array]:
    rules, comparison, result = samples.rules, samples.comparison, matrix.result
    series = comparison.windows[at[0]].series
    assert series is not None, "a period that has a matrix is given its past"
    place = comparison.layouts[TRANSITIONS.name].slices[result.feature]
    by_period = dict(zip(past(rules, result.period), series[:, place], strict=True))
    return [matrix.move.table(by_period[one]) for one in past(rules, result.period, result.feature)]


def _sentences(result: Result, rules: Rules) -> Iterator[str]:
    detail, limit = result.detail or {}, rules.transitions[result.feature].thresholds.amber
    start = rules.period.label(start_of(rules, result.feature, result.period))
    clear = [
        state
        for state in detail["states"]
        if state["p_value"] < excess.CLEAR and excess.excess(state) >= limit
    ]
    named = [detail["worst"], *(one for one in clear[:NAMED_STATES] if one != detail["worst"])]
    for test in named:
        which = f" that were {test['name']}" if test["name"] else " that could"
        when = f" in {start}" if test["name"] else f" worsen since {start}"
        yield (
            f"Of {counted(test['rows'], 'account')}{which}{when}, {test['observed']:,} "
            f"({test['observed'] / test['rows']:.1%}) moved to a worse {result.feature}, "
            f"{excess.against_expected(test)}."
        )
    yield f"The reference is the moves that ended in {detail['reference']}."


WORSENED: Metric = Metric(
    name="worsened",
    label="Worsened",
    measures=(TRANSITIONS,),
    subjects=each_column,
    evaluate=_evaluate,
    method=lambda rules: (
        "is the share of the earlier snapshot's accounts that moved to a worse state. The "
        "reference's value is at the same mix of states. All accounts, and those of each state, "
        "are tested against the reference's rates by a negative binomial, which allows for the "
        "reference's size and for how much the book's rates move from period to period."
    ),
    detail=WorsenedDetail,
    family=ROLL_TESTS,
    side_family=SEGMENT_BOOK_TESTS,
    format=".2%",
    chart=Chart(note="Dashed: the reference's rates, at each period's mix of states."),
    alerts=Alerts(
        topic="more accounts worsen in",
        sentences=_sentences,
        figure=excess.figure,
        sizes=excess.sizes,
    ),
    depends_on=("transitions",),
)
