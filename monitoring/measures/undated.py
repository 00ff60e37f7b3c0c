"""Rows that arrive with no date, or a future one. Being in no period, only a run sees them."""

from collections.abc import Iterator, Mapping
from datetime import date
from itertools import pairwise
from statistics import median

from monitoring.config.rules import Rules
from monitoring.measures.past import lookback
from monitoring.model.faults import UNDATED, Fault
from monitoring.model.results import Evaluation

LEAST_ROWS, LEAST_SHARE, TIMES_USUAL = 10, 0.1, 3


def faults(
    rules: Rules, verdict: Evaluation, undated: int, earlier: Mapping[date, int]
) -> Iterator[Fault]:
    """`earlier` has how many there were as each recent period was stored, oldest first."""

    def periods(first: date, last: date) -> int:
        return len(rules.period.between(first, last)) - 1

    ordinary = max(verdict.rows, verdict.expected_rows or 0)
    if earlier:
        # Some tables gain undated rows every day, such as loans that are not yet paid out.
        # After a single count, those that there were are taken to have come lately.
        last = max(earlier)
        gains = [abs(earlier[b] - earlier[a]) / periods(a, b) for a, b in pairwise(earlier)]
        gain = median(gains or [earlier[last] / len(lookback(rules, last))])
        new, usual = undated - earlier[last], gain * periods(last, verdict.period)
    else:  # more than a period's worth must have built up over time
        new, usual = undated if undated <= ordinary else 0, 0
    if new >= max(LEAST_ROWS, LEAST_SHARE * ordinary, TIMES_USUAL * usual):
        finding = f"{new:,} more rows have no date, or one in the future, and so are in no period"
        yield Fault(UNDATED, "", finding, size=new / (new + verdict.rows))
