"""What the metrics by exposure share."""

from typing import TypedDict

from monitoring.model.results import Result
from monitoring.model.sums import Summed

METHOD = "A row whose exposure is null or negative weighs nothing."


class Weighed(TypedDict, total=False):
    """A share is `amount` over `exposure`. `weightless` rows had a null or negative exposure."""

    amount: float
    exposure: float
    weightless: int


def set_share(result: Result, summed: Summed, part: float, among: list[int]) -> None:
    """`part` over the cells `among`, by count or, if anything was summed, by exposure."""
    whole, result.rows = summed.sizes[among].sum().item(), int(summed.rows[among].sum())
    if len(summed.sums):
        weightless = result.rows - int(summed.having[0, among].sum())
        result.detail = Weighed(amount=part, exposure=whole, weightless=weightless)
    if whole:
        result.value = part / whole
    else:
        message = "Its rows have no exposure." if result.rows else "It has no rows."
        result.status, result.detail = "no_data", {"message": message}
