"""Values as JSON can hold them."""

import math
from datetime import date
from typing import Any


def plain(value: Any) -> Any:
    """Dates in ISO, NaN as null, infinity as text."""
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, float) and not math.isfinite(value):
        return None if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"
    return value
