"""What a calibration result holds, and how its alert is measured and worded."""

from collections.abc import Iterator
from typing import Literal, NotRequired, TypedDict

from monitoring.config.rules import Rules
from monitoring.metrics.metric import Alerts
from monitoring.metrics.phrases import challenging, counted, pooled
from monitoring.metrics.scores import Role
from monitoring.model.bands import RANK, Band
from monitoring.model.results import Result

# An alert follows a grade on its own only under this p-value.
FOLLOWED = 0.002
NAMED_GRADES = 5
# The least sizes. An alert for too few defaults is far the smaller, so that an excess is news.
LEAST_EXCESS, LEAST_SHORTFALL = 0.2, 0.01


class Grade(TypedDict):
    """Jeffreys' and the binomial p are small for too many defaults. `p_value` decides."""

    grade: str
    rows: int
    defaults: int
    expected: float
    jeffreys_p: float
    binomial_p: float
    p_value: float
    way: Literal["more", "fewer"]
    band: Band | None


class Stretch(TypedDict):
    """The cohorts, up to this one, that show the worst row's miss most clearly."""

    first: str
    defaults: int
    expected: float


class CalibrationDetail(Role):
    overall: Grade
    worst: Grade  # the grade, or the total, that set the band
    grades: list[Grade]
    wobble: float
    stretch: NotRequired[Stretch]


def _excess(row: Grade) -> float:
    return row["defaults"] / max(row["expected"], 1e-12) - 1


def _way(row: Grade) -> str:
    return "more" if _excess(row) > 0 else "fewer"


def _off(result: Result) -> list[Grade]:
    return [grade for grade in (result.detail or {})["grades"] if RANK[grade.get("band")]]


def _figures(row: Grade | Stretch) -> str:
    return f"{counted(row['defaults'], 'default')} against {row['expected']:,.1f} expected"


def _sentences(result: Result, rules: Rules) -> Iterator[str]:
    """The row that set the band, the total, and the other grades that are off, in their order."""
    detail = result.detail or {}
    worst, overall = detail["worst"], detail["overall"]
    others = [grade for grade in _off(result) if grade != worst][:NAMED_GRADES]
    for row in [worst, *([] if worst == overall else [overall]), *others]:
        name = "In total" if row == overall else f"Grade {row['grade']}"
        sizes = counted(row["rows"], "row") + (pooled(result, rules) if row is worst else "")
        verdict = f": the PD is too {'low' if _way(row) == 'more' else 'high'}"
        yield f"{name}: {_figures(row)}, on {sizes}{verdict * bool(RANK[row.get('band')])}."
        if row is worst and (stretch := detail.get("stretch")):
            first = rules.period.label_of(stretch["first"])
            yield f"Over all cohorts from {first} that is {_figures(stretch)}."
    yield from challenging(result)


def _sizes(result: Result, rules: Rules) -> dict[str, float]:
    worst, overall = ((result.detail or {})[key] for key in ("worst", "overall"))
    followed = [grade for grade in _off(result) if grade.get("p_value", 0) < FOLLOWED]
    over = {grade["grade"]: _excess(grade) for grade in followed if _way(grade) == "more"}
    if over or _way(worst) == "more":
        return over | {"": max(_excess(overall), LEAST_EXCESS)}
    return {"": LEAST_SHORTFALL, "(fewer)": max(-_excess(overall), LEAST_EXCESS)}


ALERTS = Alerts(
    topic="calibration is off for",
    own_topic=lambda result: f"{_way((result.detail or {})['worst'])} defaults than expected from",
    sentences=_sentences,
    sizes=_sizes,
    charted=False,
)
