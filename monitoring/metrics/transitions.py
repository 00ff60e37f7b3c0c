"""The matrix of moves between states, and the shares that worsened, cured and left."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TypedDict

import numpy as np

from monitoring.config.rules import Rules
from monitoring.measures.exposure import weights
from monitoring.measures.measure import Measure
from monitoring.measures.transitions import (
    REFERENCE,
    TRANSITIONS,
    TRANSITIONS_BY_EXPOSURE,
    move_of,
    start_of,
)
from monitoring.metrics import weighing
from monitoring.metrics.metric import Metric
from monitoring.metrics.samples import At, Samples
from monitoring.metrics.weighing import Weighed, set_share
from monitoring.model.arrays import Array
from monitoring.model.faults import NO_MATRIX
from monitoring.model.results import Result
from monitoring.model.sums import LEFT, ByMove, Summed
from monitoring.stats import migration


class Matrix:
    """One column's moves in one segment. `result` is a blank, whose status says if it has any."""

    def __init__(self, samples: Samples, measure: Measure, at: At, result: Result) -> None:
        rules, column, verdict = samples.rules, result.feature, samples.comparison.evaluation
        self.move: ByMove = move_of(rules, column, () if measure is TRANSITIONS else weights(rules))
        self.summed: Summed = self.move.read(samples.counts(measure, at)[0])
        self.table, self.result = self.move.table(self.summed.sizes), result
        self.places = self.move.table(np.arange(len(self.summed.rows)))  # of each cell
        self.reference: Array | None = None
        frozen = samples.baseline.counts.get(REFERENCE)
        if frozen and measure is TRANSITIONS and result.segment in frozen.segments:
            cells = frozen.segments[result.segment][0, frozen.layout.slices[column]]
            self.reference = self.move.table(cells)
        why_not = next((str(one) for one in verdict.faults if one.key == (NO_MATRIX, column)), None)
        if not why_not and not self.move.table(self.summed.rows).any():
            start = rules.period.label(start_of(rules, column, verdict.period))
            why_not = f"It had no accounts in {start}."
        if why_not and result.status == "ok":
            result.status, result.detail = "no_data", {"message": why_not}

    @property
    def exists(self) -> bool:
        return self.result.status == "ok"


def matrices(samples: Samples, metric: Metric) -> Iterator[tuple[At, Matrix]]:
    for at, result in samples.blanks(metric):
        yield at, Matrix(samples, metric.measures[0], at, result)


class MoveDetail(TypedDict, total=False):
    accounts: int
    z: float


def _cells(samples: Samples, metric: Metric) -> Iterator[Result]:
    for _, matrix in matrices(samples, metric):
        stated = samples.rules.transitions[matrix.result.feature]
        for start, before in enumerate(stated.order):
            for end, after in enumerate([*stated.order, LEFT]):
                result = replace(matrix.result, cell={"from": before, "to": after})
                if matrix.exists:
                    part = matrix.table[start, end].item()
                    set_share(result, matrix.summed, part, [matrix.places[start, -1]])
                if result.status == "ok" and not matrix.move.terms:
                    _add_counts(result, matrix, start, end, max(start, end) < stated.grades)
                yield result


def _add_counts(result: Result, matrix: Matrix, start: int, end: int, is_tested: bool) -> None:
    result.detail = detail = MoveDetail(accounts=int(matrix.table[start, end]))
    if test := is_tested and migration.z_test(matrix.table, start, end):
        detail["z"], result.p_value = test
    if matrix.reference is not None and (rows := int(matrix.reference[start, -1])):
        result.reference_rows, result.reference_value = (
            rows,
            int(matrix.reference[start, end]) / rows,
        )


def share_of(matrix: Matrix, part: Callable[[Array], Array]) -> Result:
    """Of all the earlier snapshot's accounts. The reference's is at today's mix of states."""
    result, reference = matrix.result, matrix.reference
    if matrix.exists:
        set_share(result, matrix.summed, part(matrix.table).sum().item(), [*matrix.places[:, -1]])
    if matrix.exists and reference is not None:
        accounts = matrix.table[:, -1] * (reference[:, -1] > 0)
        if accounts.any():
            rates = part(reference) / np.maximum(reference[:, -1], 1)
            result.reference_value = float(accounts @ rates / accounts.sum())
            result.reference_rows = int(reference[:, -1].sum())
    return result


def _bandwidths(samples: Samples) -> Iterator[Result]:
    for _, matrix in matrices(samples, BANDWIDTH):
        grades = samples.rules.transitions[matrix.result.feature].grades
        then = {} if matrix.reference is None else migration.bandwidths(matrix.reference, grades)
        for side, value in migration.bandwidths(matrix.table, grades).items():
            result = replace(matrix.result, cell={"side": side})
            if matrix.exists and value is None:
                result.status, result.detail = "no_data", {"message": "No account moved that way."}
            elif matrix.exists:
                result.value, result.reference_value = value, then.get(side)
                result.rows = int(matrix.table[:, -1].sum())
            yield result


class NewDetail(TypedDict):
    without_id: int  # the rows of both snapshots that could not be followed


def _new_accounts(samples: Samples) -> Iterator[Result]:
    for _, matrix in matrices(samples, NEW_ACCOUNTS):
        result, move, rows = matrix.result, matrix.move, matrix.summed.rows
        if matrix.exists:
            result.value = float(move.new(rows).sum())
            result.detail = NewDetail(without_id=move.without_id(rows))
        if not result.segment:
            yield result


def each_column(rules: Rules) -> list[str]:
    return [*rules.transitions]


def _declared(
    name: str, label: str, evaluate: Callable[[Samples, Metric], Iterator[Result]], method: str
) -> Metric:
    metric: Metric = Metric(
        name=name,
        label=label,
        measures=(TRANSITIONS,),
        subjects=each_column,
        evaluate=lambda samples: evaluate(samples, metric),
        method=lambda rules: method,
        format=".2%",
    )
    return metric


def _by_exposure(
    name: str, label: str, evaluate: Callable[[Samples, Metric], Iterator[Result]]
) -> Metric:
    metric: Metric = Metric(
        name=f"{name}_by_exposure",
        label=f"{label} by exposure",
        measures=(TRANSITIONS_BY_EXPOSURE,),
        subjects=lambda rules: each_column(rules) if rules.exposure else [],
        evaluate=lambda samples: evaluate(samples, metric),
        method=lambda rules: (
            f"is weighted by {rules.exposure} in the earlier snapshot. {weighing.METHOD}"
        ),
        detail=Weighed,
        format=".2%",
    )
    return metric


def _shares(part: Callable[[Array], Array]) -> Callable[[Samples, Metric], Iterator[Result]]:
    return lambda samples, metric: (share_of(one, part) for _, one in matrices(samples, metric))


TRANSITION = _declared(
    "transition",
    "Transition",
    _cells,
    "is the share of the accounts in one state that were later in another, or had left. Its "
    "p-value is the ECB's: Phi(z), with z = (b - a) / sqrt((a (1 - a) + b (1 - b) + 2 a b) / N), "
    "where a is the share and b the next one towards the diagonal.",
)
CURED = _declared(
    "cured",
    "Cured",
    _shares(migration.cured),
    "is the share of the earlier snapshot's accounts that moved to a better state.",
)
LEFT_SHARE = _declared(
    "left",
    "Left",
    _shares(migration.left),
    "is the share of the earlier snapshot's accounts that are not in the later one.",
)
BANDWIDTH: Metric = Metric(
    name="bandwidth",
    label="Bandwidth (ECB)",
    measures=(TRANSITIONS,),
    subjects=each_column,
    evaluate=_bandwidths,
    method=lambda rules: (
        "is the sum of |i - j| N_ij over the sum of max(K - i, i - 1) N_ij, for the moves above "
        "the diagonal, which are to worse states, and for those below it."
    ),
)
NEW_ACCOUNTS: Metric = Metric(
    name="new_accounts",
    label="New accounts",
    measures=(TRANSITIONS,),
    subjects=each_column,
    evaluate=_new_accounts,
    method=lambda rules: "are those that were not in the earlier snapshot.",
    detail=NewDetail,
    format=",.0f",
)
BY_EXPOSURE = (
    _by_exposure("transition", "Transition", _cells),
    _by_exposure("worsened", "Worsened", _shares(migration.worsened)),
    _by_exposure("cured", "Cured", _shares(migration.cured)),
    _by_exposure("left", "Left", _shares(migration.left)),
)
