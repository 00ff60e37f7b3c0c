"""Where results of an earlier `METHOD` may differ from today's, on the same counts and rules.

The earlier code is not kept. Everything that is not listed here must still agree.
"""

from collections.abc import Callable, Sequence
from typing import Any

from monitoring.config.rules import Rules
from monitoring.metrics.samples import ALL_NULL
from monitoring.model.results import Result

Key = tuple[str, str, str]

_VERDICT = {"band", "p_value", "significant", "since"}
_REWORDED = {"strength", "mix", "worst", "band", "in_reference", "message"}


def mended(
    rules: Rules, stored: Sequence[Result], again: Sequence[Result]
) -> Callable[[Key, str], bool]:
    """For one period of method 1: whether a mended rule explains a difference in a column."""
    old = {result.key: result for result in stored}
    all_null = {result.key[1:] for result in again if result.message == ALL_NULL}
    # A cohort with under 10 non-events had no calibration.
    now_judged = {
        result.key
        for result in again
        if result.metric == "calibration" and result.status == "ok" and result.key in old
        if (old[result.key].message or "").startswith("Too few non-events")
    }

    def explains(key: Key, column: str) -> bool:
        if key in now_judged or (key[1:] in all_null and not (key in old and old[key].value)):
            return True
        if key[0] == "calibration" and column in _VERDICT:
            return True
        if key[0] == "iv" and rules.features[key[1]].supervised:
            return column in {*_VERDICT, "detail"}
        # What is significant depends on the number of tests in the period.
        return bool(all_null or now_judged) and column in ("significant", "since")

    return explains


def figures(detail: Any) -> Any:
    """A result's detail, without the parts that the methods word or choose differently."""
    if isinstance(detail, dict):
        return {key: figures(part) for key, part in detail.items() if key not in _REWORDED}
    return list(map(figures, detail)) if isinstance(detail, list) else detail
