"""The order and the wording of results that are told apart by a `cell`."""

from collections.abc import Mapping
from typing import Any

from monitoring.config.rules import Rules
from monitoring.model.sums import LEFT

Cell = Mapping[str, Any] | None


def cell_order(rules: Rules, feature: str, cell: Cell) -> list[Any]:
    """Ages go by number, and states as the rules list them."""
    if cell and "from" in cell:
        states = [*rules.transitions[feature].order, LEFT]
        return [states.index(cell["from"]), states.index(cell["to"])]
    return [value for _, value in sorted((cell or {}).items())]


def cell_text(cell: Cell) -> str:
    """Such as "age 6", or "from current to late"."""
    return " ".join(f"{key} {value}" for key, value in sorted((cell or {}).items()))
