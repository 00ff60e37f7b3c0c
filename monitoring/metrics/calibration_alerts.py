"""What a calibration result holds, and how its alert is measured and worded."""

from collections.abc import Iterator
from typing import Literal, TypedDict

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
    """Jeffreys' and the binomial p are small for too many defaults. `p_value` decides.

    It is that of the cohorts from `stretch_from`, or else of the window alone.
    """

    grade: str
    rows: int
    defaults: int
    expected: float
    jeffreys_p: float
    binomial_p: float
    p_value: float
    way: Literal["more", "fewer"]
    band: Band | None
    stretch_from: str | None
    stretch_defaults: int | None
    stretch_expected: float | None


class CalibrationDetail(Role):
    overall: Grade
    worst: Grade  # the grade, or the total, that set the band
    grades: list[Grade]
    wobble: float


def _excess(row: Grade) -> float:
    return row["defaults"] / max(row["expected"], 1e-12) - 1


def _way(row: Grade) -> str:
    return "more" if _excess(row) > 0 else "fewer"


def _off(result: Result) -> list[Grade]:
    return [grade for grade in (result.detail or {})["grades"] if RANK[grade.get("band")]]


def _figures(defaults: int, expected: float) -> str:
    return f"{counted(defaults, 'default')} against {expected:,.1f} expected"


def _topic(result: Result) -> str:
    """A PD that is too flat, or too steep, is off both ways."""
    ways = {_way(row) for row in ((result.detail or {})["worst"], *_off(result))}
    return f"{ways.pop()} defaults than expected from" if len(ways) == 1 else ""


def _sentences(result: Result, rules: Rules) -> Iterator[str]:
    """The row that set the band, the total, and the other grades that are off, in their order."""
    detail = result.detail or {}
    worst, overall = detail["worst"], detail["overall"]
    others = [grade for grade in _off(result) if grade != worst][:NAMED_GRADES]
    for row in [worst, *([] if worst == overall else [overall]), *others]:
        name = "In total" if row == overall else f"Grade {row['grade']}"
        sizes = counted(row["rows"], "row") + (pooled(result, rules) if row is worst else "")
        verdict = f": the PD is too {'low' if _way(row) == 'more' else 'high'}"
        figures = _figures(row["defaults"], row["expected"])
        yield f"{name}: {figures}, on {sizes}{verdict * bool(RANK[row.get('band')])}."
        if row is worst and (first := row.get("stretch_from")):
            figures = _figures(row["stretch_defaults"], row["stretch_expected"])
            yield f"Over all cohorts from {rules.period.label_of(first)} that is {figures}."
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
    own_topic=_topic,
    sentences=_sentences,
    sizes=_sizes,
    charted=False,
)
