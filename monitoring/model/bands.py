"""Green, amber and red."""

from typing import Literal

Band = Literal["green", "amber", "red"]
Severity = Literal["amber", "red"]

AMBER, RED = 0.10, 0.25
RANK = {None: 0, "green": 0, "amber": 1, "red": 2}


def band(value: float, amber: float = AMBER, red: float = RED) -> Band:
    """A value on an edge is in the worse band, also where 120 / 100 - 1 falls just short of 0.2."""
    reached = value * (1 + 1e-12)
    return "red" if reached >= red else "amber" if reached >= amber else "green"
