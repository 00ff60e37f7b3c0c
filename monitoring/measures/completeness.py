"""Whether a period has the rows it should, and a cohort the outcomes."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial
from itertools import accumulate, dropwhile
from math import exp, log
from statistics import mean

import numpy as np
from scipy import special

from monitoring.config.rules import Rules
from monitoring.measures.past import Past
from monitoring.model.arrays import Array
from monitoring.model.counts import Track, Volume
from monitoring.model.faults import SURPLUS, VOLUME, Fault, State
from monitoring.model.periods import Period
from monitoring.model.results import Evaluation, Status
from monitoring.stats.usual import MOST_REPEATS, Usual

# Shares of the usual volume: too low to be judged; low, and high, enough to be told.
LOW_SHARE, SHORT_SHARE, HIGH_SHARE = 0.5, 0.7, 1.7
# So many times too few or too many is never among a book's ups and downs.
FAR_OFF = 10
# A move that is this much of a large one has not recovered.
DOUBTFUL = 0.8
LOW_EVENT_SHARE = 0.1
CHANCE = 1e-4
# How seldom the usual ups and downs may reach too few rows, and too many.
RARELY = {VOLUME: 1e-3, SURPLUS: 1e-5}
# Either, for longer periods. A year has few of them, and each has few before it.
RARELY_BY_WEEK, RARELY_IF_LONGER = 0.01, 0.03


def judge(
    rules: Rules, baseline: int, period: date, volumes: Mapping[date, Volume], ready: bool | None
) -> Evaluation:
    """`volumes` covers the period and its `lookback`. `ready` is the readiness query's answer."""
    past, rows = Past(rules, period, {}), volumes[period].rows
    earlier = [p for p in past.periods if p not in past.holidays]
    # Neither the days before the table began nor those of a current outage say what is usual.
    recent = list(dropwhile(lambda p: not volumes[p].rows, earlier))
    history = list(dropwhile(lambda p: not volumes[p].rows, reversed(recent)))

    def usual_on(target: date) -> float | None:
        like = [volumes[p].rows for p in history if p.weekday() == target.weekday() or not daily]
        return float(np.median(like) or min(mean(like), 0.5)) if like else None

    daily, closing = bool(past.days), rules.period.span(period).closing()
    expected = usual_on(period)
    sizes = np.array([0 if p in past.holidays else volumes[p].rows for p in past.periods])
    faults = past.faults(sizes > 0, partial(_unusual, past, rows, sizes)) if rows else []
    if ready is not None:
        faults = [fault for fault in faults if fault.check != VOLUME]
    short = next((f for f in faults if f.check == VOLUME and f.state == "broken"), None)

    alarm = None
    if ready is not None:
        alarm = (
            None if ready else f"has {rows:,} rows, and the readiness query says it is not loaded"
        )
    elif period in past.holidays:
        pass
    elif not rows:
        # One empty period of a small book is chance; several in a row are not.
        empty = [period, *earlier[: len(earlier) - len(recent)]]
        missed = sum(usual_on(p) or 0 for p in empty)
        if expected is None or (expected > 0 and exp(-missed) < CHANCE):
            alarm = "has no rows" + (f"; about {expected:,.0f} are usual" if expected else "")
    elif short and short.size > 1 / LOW_SHARE:
        alarm = f"has only {rows:,} rows; {short.usual} are usual"
    elif _stopped_early(volumes[period], [volumes[p] for p in history]) and not any(
        rules.is_holiday(day.start) for day in closing.days()
    ):
        alarm = f"has no rows from {closing}, though earlier periods ran to their end"
    status: Status = "no_data" if not rows else "incomplete" if alarm else "ok"
    said = alarm and f"{rules.period.label(period)} {alarm}."
    faults = [] if alarm else faults
    return Evaluation(Track.drift, period, baseline, status, rows, expected, said, faults=faults)


def _unusual(past: Past, rows: int, sizes: Array, held: Array) -> list[Fault]:
    """Far fewer or far more rows than usual, beyond both chance and the usual ups and downs."""
    sizes = np.where(held, sizes, np.nan)[:, None]
    usual, label = Usual(past.days, np.log(sizes), 1 / sizes), past.rules.period.label(past.period)
    levels, unsure = usual.nearest(past.period, np.log([rows]), past.period in past.holidays)
    if np.isnan(levels[0]):
        return []
    expected = exp(levels[0])
    if rows < expected and not past.days:  # holidays take working days from a week or a month
        days = past.rules.period.span(past.period).days()
        holidays = sum(past.rules.is_holiday(day.start) for day in days)
        expected = max(expected * (1 - holidays / (len(days) * 5 / 7)), rows)
    check, large = (VOLUME, SHORT_SHARE) if rows < expected else (SURPLUS, HIGH_SHARE)
    move, finding = abs(log(rows / expected)), f"{label} has {rows:,} rows"
    if move < DOUBTFUL * abs(log(large)) or (check == VOLUME and past.period in past.holidays):
        # A holiday, or a pay day with an ordinary day's rows, cannot show that a feed is whole.
        most = exp(np.nanmax([*usual.levels(past.period)[0][:, 0], -np.inf])) if past.days else 0
        is_short = rows < most * SHORT_SHARE**DOUBTFUL
        return [Fault(VOLUME, "", finding, f"about {most:,.0f}", state="doubtful")] * is_short

    # A quiet day has fewer rows than most, and so more of its noise is chance.
    spread = float(usual.variance[0])
    by_chance = min(spread * float(np.nanmedian(sizes)), MOST_REPEATS) / expected
    tail = usual.tail(np.array([move]), max(spread, by_chance) * (1 + unsure))[0]
    # The usual volume is itself an estimate, so this compares two Poisson counts.
    weight = 1 / float(unsure[0])
    fewer = float(special.betainc(expected * weight, rows + 1, weight / (weight + 1)))
    by_period = {Period.day: RARELY[check], Period.week: RARELY_BY_WEEK}
    rarely = by_period.get(past.rules.period, RARELY_IF_LONGER)
    is_beyond = min(fewer, 1 - fewer) < CHANCE and (tail < rarely or move > log(FAR_OFF))
    state: State = "broken" if is_beyond and move > abs(log(large)) else "doubtful"
    return [Fault(check, "", finding, f"about {expected:,.0f}", exp(move), state)]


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
