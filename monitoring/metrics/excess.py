"""What roll rates and vintages share: several tests of an excess, of which one decides."""

from collections.abc import Sequence
from typing import TypedDict

from monitoring.config.values import Thresholds
from monitoring.model.bands import band
from monitoring.model.results import Result

# A part sets the band only under this p-value. One account too many in a small state is no news.
CLEAR = 0.01


class Test(TypedDict):
    """`p_value` allows for the other tests of its result."""

    name: str
    rows: int
    observed: int
    expected: float
    p_value: float


def excess(test: Test) -> float:
    return test["observed"] / test["expected"] - 1


def decide(result: Result, overall: Test, parts: Sequence[Test], limits: Thresholds) -> Test:
    """The clearest material excess sets the band and the p-value. Failing that, `overall` does."""
    tests = overall, *(part for part in parts if part["p_value"] < CLEAR)
    material = [one for one in tests if band(excess(one), limits.amber, limits.red) != "green"]
    worst = min(material, key=lambda one: one["p_value"], default=overall)
    result.band, result.p_value = band(excess(worst), limits.amber, limits.red), worst["p_value"]
    return worst


def sizes(result: Result, _: object) -> dict[str, float]:
    return {"": 1 + excess((result.detail or {})["worst"])}


def figure(result: Result, _: object) -> str:
    return f"{excess((result.detail or {})['worst']):.0%} more"


def against_expected(test: Test) -> str:
    return f"against {test['expected']:,.1f} at the reference's rates, {excess(test):.0%} more"
