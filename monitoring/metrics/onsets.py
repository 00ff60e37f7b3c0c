"""Since when: the first period of a result's unbroken run away from the reference.

Evaluation marks a result that is away with its own period. Those marks are then joined into runs.
"""

from collections.abc import Callable, Iterable

from monitoring.metrics.declared import METRICS
from monitoring.model.baseline import Baseline
from monitoring.model.results import Result


def join_onsets(
    before: Iterable[Result], results: Iterable[Result], baseline: Callable[[int], Baseline]
) -> None:
    """Carry onsets on from the period before. An unknown result does not break a run."""
    running = {result.key: result for result in before if result.since}
    for result in results:
        if result.since or result.status != "ok":
            result.since = result.period if result.status == "ok" else None
            if running and (last := running.get(result.key)) and _continues(last, result, baseline):
                result.since = last.since


def _continues(last: Result, result: Result, baseline: Callable[[int], Baseline]) -> bool:
    return last.baseline == result.baseline or METRICS[result.metric].continues(
        result.feature, baseline(last.baseline), baseline(result.baseline)
    )
