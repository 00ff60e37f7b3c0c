"""Whether a period has the rows it should, and a cohort the outcomes."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import accumulate, dropwhile
from math import exp, log
from statistics import mean, median

from scipy import special

from monitoring.config.rules import Rules
from monitoring.model.counts import Track, Volume
from monitoring.model.periods import DAY, Period
from monitoring.model.results import Evaluation, Status

LIKE_PERIODS = 8
LOW_SHARE, LOW_EVENT_SHARE = 0.5, 0.1
CHANCE = 1e-4


def lookback(rules: Rules, period: date) -> list[date]:
    return rules.period.before(period, LIKE_PERIODS * (7 if rules.period is Period.day else 1))


def judge(
    rules: Rules, baseline: int, period: date, volumes: Mapping[date, Volume], ready: bool | None
) -> Evaluation:
    """`volumes` covers the period and its `lookback`. `ready` is the readiness query's answer."""
    daily, rows = rules.period is Period.day, volumes[period].rows
    earlier = [p for p in lookback(rules, period) if not (daily and rules.is_holiday(p))]
    # Neither the days before the table began nor those of a current outage say what is usual.
    recent = list(dropwhile(lambda p: not volumes[p].rows, earlier))
    history = list(dropwhile(lambda p: not volumes[p].rows, reversed(recent)))

    def like(target: date) -> list[int]:
        return [volumes[p].rows for p in history if not daily or p.weekday() == target.weekday()]

    expected, closing = _usual(like(period)), rules.period.span(period).closing()
    usual = f"; about {expected:,.0f} are usual" if expected else ""
    alarm = None
    if ready is not None:
        alarm = (
            None if ready else f"has {rows:,} rows, and the readiness query says it is not loaded"
        )
    elif daily and rules.is_holiday(period):
        pass
    elif not rows:
        # One empty period of a small book is chance; several in a row are not.
        empty = [period, *earlier[: len(earlier) - len(recent)]]
        missed = sum(_usual(like(p)) or 0 for p in empty)
        if expected is None or (expected > 0 and exp(-missed) < CHANCE):
            alarm = f"has no rows{usual}"
    elif _far_below(rows, like(period)):
        alarm = f"has only {rows:,} rows{usual}"
    elif _stopped_early(volumes[period], [volumes[p] for p in history]) and not any(
        map(rules.is_holiday, Period.day.between(closing.start, closing.end - DAY))
    ):
        alarm = f"has no rows from {closing}, though earlier periods ran to their end"
    status: Status = "no_data" if not rows else "incomplete" if alarm else "ok"
    said = alarm and f"{rules.period.label(period)} {alarm}."
    return Evaluation(Track.drift, period, baseline, status, rows, expected, said)


def _usual(volumes: list[int]) -> float | None:
    return float(median(volumes) or min(mean(volumes), 0.5)) if volumes else None


def _far_below(rows: int, volumes: list[int]) -> bool:
    """Under half the usual volume, and beyond both chance and the usual ups and downs."""
    usual = _usual(volumes)
    if not usual or rows >= LOW_SHARE * usual:
        return False
    spread = 1.4826 * median(abs(log(max(volume, 1) / usual)) for volume in volumes)
    # The usual volume is itself an estimate, so this compares two Poisson counts.
    weight = len(volumes) / 2
    chance = special.betainc(usual * weight, rows + 1, weight / (weight + 1))
    return bool(chance < CHANCE and log(usual / rows) > min(4 * spread, log(10)))


def _stopped_early(volume: Volume, history: list[Volume]) -> bool:
    """A feed that dies late in a month leaves enough rows to look whole."""
    shares = sorted(one.closing_rows / one.rows for one in history if one.rows)
    if volume.closing_rows or len(shares) < 3:
        return False
    return (1 - shares[len(shares) // 4]) ** volume.rows < CHANCE


def lacking_outcomes(cohort: Sequence[int], reference: Sequence[int]) -> str | None:
    """How a cohort's outcomes look like a dead feed, if they do.

    Each argument is (events, non-events, unknown). Pooling would otherwise hide such a cohort
    behind the last ones that had outcomes.
    """
    (events, known, rows), then = list(accumulate(cohort)), list(accumulate(reference))
    for part, among, share, least, what in (
        (known, rows, then[1] / (then[2] + 1), LOW_SHARE, "known outcomes"),
        (events, known, then[0] / (then[1] + 1), LOW_EVENT_SHARE, "events"),
    ):
        usual = share * among
        if part < least * usual and special.bdtr(part, among, share) < CHANCE / 10:
            return f"{part:,} {what} among {among:,} rows, where about {usual:,.0f} are usual."
    return None
