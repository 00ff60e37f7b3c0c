"""Pieces of sentences that several metrics use in their alerts."""

from datetime import date

import numpy as np

from monitoring.config.portfolio import Indicator
from monitoring.config.rules import Rules
from monitoring.model.counts import Track
from monitoring.model.results import Result


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def in_full(value: float) -> str:
    """Never with an exponent: to the cent if it is large, and else to six digits."""
    if abs(value) >= 1000:
        return f"{value:,.2f}".removesuffix(".00")
    return np.format_float_positional(value, precision=6, fractional=False, trim="-")


def indicated(value: float, indicator: Indicator) -> str:
    return f"{value:.2%}" if indicator.share else in_full(value)


def from_to(first: date, last: date, rules: Rules) -> str:
    return " to ".join(dict.fromkeys(map(rules.period.label, (first, last))))


def pooled(result: Result, rules: Rules) -> str:
    is_pooled = result.window_start < result.period
    return f", pooled from {rules.period.label(result.window_start)}" if is_pooled else ""


def with_sizes(figure: str, result: Result, rules: Rules) -> list[str]:
    """The figure as a sentence, with the rows that it rests on.

    Outcomes may be judged against an earlier reference than today's, so theirs is named.
    """
    rows = f"{result.rows:,} rows{pooled(result, rules)}"
    which = f" ({rules.reference})" if result.track is Track.outcomes else ""
    stand_in = (result.detail or {}).get("stand_in")
    reference = f"its stand-in reference ({stand_in})" if stand_in else f"the reference{which}"
    return [f"{figure}, on {rows}, against {result.reference_rows:,} in {reference}."]


def change(label: str, result: Result) -> str:
    way = "rose" if (result.value or 0) > (result.reference_value or 0) else "fell"
    return f"{label} {way} from {result.reference_value:.3f} to {result.value:.3f}"


def interval(result: Result) -> str:
    events = counted((result.detail or {})["events"], "event")
    return f"95% interval {result.low:.3f} to {result.high:.3f}; {events}"


def challenging(result: Result) -> list[str]:
    champion = (result.detail or {}).get("champion")
    return [f"It is a challenger; the champion is {champion}."] if champion else []
