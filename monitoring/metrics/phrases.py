"""Pieces of sentences that several metrics use in their alerts."""

from monitoring.config.rules import Rules
from monitoring.model.results import Result


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def pooled(result: Result, rules: Rules) -> str:
    is_pooled = result.window_start < result.period
    return f", pooled from {rules.period.label(result.window_start)}" if is_pooled else ""


def with_sizes(figure: str, result: Result, rules: Rules) -> list[str]:
    """The figure as a sentence, with the rows that it rests on."""
    rows = f"{result.rows:,} rows{pooled(result, rules)}"
    return [f"{figure}, on {rows}, against {result.reference_rows:,} in the reference."]


def change(label: str, result: Result, aside: str = "") -> str:
    """From the reference's value to this one, for a result with an interval and `events`."""
    values = f"from {result.reference_value:.3f} to {result.value:.3f}{aside}"
    interval = f"95% interval {result.low:.3f} to {result.high:.3f}"
    return f"{label} went {values} ({interval}; {(result.detail or {})['events']:,} events)"
