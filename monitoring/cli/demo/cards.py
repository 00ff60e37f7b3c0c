"""Seeded synthetic credit cards at each month's end, with a planted rise in roll rates."""

from datetime import date

import numpy as np

from monitoring.cli.demo.book import Book, Planted
from monitoring.model.arrays import Array
from monitoring.model.periods import DAY, Period, add_months

MONTHS, ACCOUNTS = 18, 10_000

RISE = Planted("more accounts fall behind", 15, "worsened", "status")
ARREARS = RISE._replace(metric="indicator", feature="arrears")

STATES = ["current", "30 days", "60 days", "default"]
OPENING_SHARES = [0.927, 0.042, 0.015, 0.016]
# From each state: the chance of each state a month later, and then of leaving the book.
RATES = np.array(
    [
        [0.95, 0.035, 0, 0, 0.015],
        [0.49, 0.2, 0.3, 0, 0.01],
        [0.2, 0.1, 0.15, 0.54, 0.01],
        [0.02, 0, 0, 0.5, 0.48],
    ]
)
RISEN_RATES = np.array([[0.925, 0.06, 0, 0, 0.015], *RATES[1:]])


def generate(first_day: date, seed: int = 1) -> dict[str, Array]:
    """An account that leaves is replaced by a new one, so the book keeps its size."""
    random, snapshots = np.random.default_rng(seed), []
    ids, states = np.arange(ACCOUNTS), random.choice(len(STATES), ACCOUNTS, p=OPENING_SHARES)
    products = random.choice(["classic", "gold"], ACCOUNTS, p=[0.7, 0.3])
    limits = np.where(products == "gold", 9_000, 3_000) * random.lognormal(0, 0.3, ACCOUNTS)
    for month in range(MONTHS):
        rates = RISEN_RATES if month >= RISE.start else RATES
        states = (random.random((ACCOUNTS, 1)) > rates[states].cumsum(axis=1)).sum(axis=1)
        left = states >= len(STATES)
        ids, states = np.where(left, ids + ACCOUNTS, ids), np.where(left, 0, states)
        used = random.beta(np.where(states > 0, 4, 2), 3)
        month_end = add_months(first_day, month + 1) - DAY
        snapshots.append(
            {
                "month_end": np.full(ACCOUNTS, np.datetime64(month_end)),
                "account": ids,
                "product": products,
                "status": np.array(STATES)[states],
                "utilisation": (100 * used).round(1),
                "balance": (limits * used).round(2),
            }
        )
    return {name: np.concatenate([one[name] for one in snapshots]) for name in snapshots[0]}


BOOK = Book(
    "cards",
    Period.month,
    length=MONTHS,
    reference_length=6,
    live_length=4,
    generate=generate,
    planted=(RISE, ARREARS),
)
