"""Pieces of sentences that several metrics use in their alerts."""

from monitoring.config.rules import Rules
from monitoring.model.counts import Track
from monitoring.model.results import Result


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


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
