"""Seeded synthetic car loans by month, with a planted bad vintage that no feature gives away."""

from datetime import date

import numpy as np

from monitoring.cli.demo.book import Book, Planted
from monitoring.model.arrays import Array
from monitoring.model.periods import Period

MONTHS, LOANS_A_MONTH, DEFAULT_RATE = 30, 2000, 0.06

BAD_VINTAGE = Planted("a bad vintage", 26, "vintage_excess", "defaulted_on")


def generate(first_day: date, seed: int = 1) -> dict[str, Array]:
    """Defaults are spread evenly over a loan's first twelve months."""
    random, month = np.random.default_rng(seed), np.repeat(np.arange(MONTHS), LOANS_A_MONTH)
    rows = len(month)
    day_of_month = random.integers(28, size=rows)

    def dated(months: Array) -> Array:
        return np.asarray((np.datetime64(first_day, "M") + months).astype("M8[D]") + day_of_month)

    loan_to_value = random.uniform(40, 110, rows).round()
    risk = DEFAULT_RATE * (loan_to_value - 30) / 45 * np.where(month == BAD_VINTAGE.start, 3, 1)
    default_month = month + random.integers(1, 13, rows)
    seen = (random.random(rows) < risk) & (default_month < MONTHS)
    return {
        "paid_out_on": dated(month),
        "amount": (15_000 * random.lognormal(0, 0.4, rows)).round(-1),
        "loan_to_value": loan_to_value,
        "defaulted_on": np.where(seen, dated(default_month), np.datetime64("NaT")),
    }


BOOK = Book(
    "car_loans",
    Period.month,
    length=MONTHS,
    reference_length=12,
    live_length=4,
    generate=generate,
    planted=(BAD_VINTAGE,),
)
