"""A seeded synthetic loan book, with weekends, a little daily wobble, and planted events."""

from datetime import date
from typing import Any

import numpy as np

from monitoring.cli.demo.book import Book, Planted
from monitoring.model.arrays import Array
from monitoring.model.periods import Period

DAYS, ROWS_A_DAY, HORIZON_DAYS = 365, 1500, 90


DECAY = Planted("a predictor decays", 248, "iv", "recent_enquiries")
SHIFT = Planted("a gradual shift", 312, "psi", "utilisation")
MISSING_DAY = Planted("a missing day", 341, "volume", "")
LOADED_TWICE = Planted("a day loaded twice", 345, "surplus", "")
NULL_SURGE = Planted("a null surge, for five days", 349, "nulls", "income")
SENTINEL = Planted("999999999 in 3% of rows", 358, "out_of_range", "amount")
NEW_CATEGORY = Planted("a new category", 364, "unknown_values", "purpose")
PLANTED = (DECAY, SHIFT, MISSING_DAY, LOADED_TWICE, NULL_SURGE, SENTINEL, NEW_CATEGORY)
# The shift moves the PD too, into its band or not, by the weekday on which the book starts.
SHIFTED_PD = SHIFT._replace(feature="pd")

# A weekend has this share of the rows, with smaller loans to younger people. Each day, the mean of
# most numeric features wobbles. The last two are in standard deviations.
WEEKEND_ROWS, WEEKEND_SHIFT, WOBBLE = 0.45, -0.5, 0.05

# Inner edges, and points for each range.
SCORECARD = {
    "utilisation": ([20, 35, 50, 65, 80], [210, 207, 204, 200, 197, 193]),
    "bureau_rating": ([35, 45, 55, 65], [165, 185, 202, 220, 240]),
    "debt_to_income": ([10, 17, 24, 31], [222, 212, 202, 190, 178]),
}
CATEGORIES = {
    "purpose": {"consolidation": 45, "car": 20, "home": 18, "holiday": 10, "education": 7},
    "channel": {"online": 55, "branch": 25, "broker": 20},
    "housing": {"rent": 45, "mortgage": 40, "own": 15},
    "employment": {"employed": 72, "self-employed": 16, "retired": 8, "other": 4},
    "region": {"north": 30, "south": 30, "east": 22, "west": 18},
    "term": {"36": 65, "48": 15, "60": 20},
}


def generate(first_day: date, seed: int = 1) -> dict[str, Array]:
    random = np.random.default_rng(seed)
    weekend = ~np.is_busday(np.datetime64(first_day) + np.arange(DAYS))
    volumes = random.poisson(ROWS_A_DAY * np.where(weekend, WEEKEND_ROWS, 1))
    volumes[MISSING_DAY.start] = 0
    day = np.repeat(np.arange(DAYS), volumes)
    rows = len(day)

    def spread_out(on_weekends: float) -> Array:
        daily = random.normal(0, WOBBLE, DAYS) + on_weekends * weekend
        return random.normal(daily[day])

    def normal(mean: Any, spread: float, low: float, high: float, on_weekends: float = 0) -> Array:
        return np.asarray(np.clip(mean + spread * spread_out(on_weekends), low, high).round(1))

    def skewed(median: float, spread: float, on_weekends: float = 0) -> Array:
        return np.asarray((median * np.exp(spread * spread_out(on_weekends))).round())

    book: dict[str, Array] = {
        "utilisation": normal(45 + 14 * np.clip((day - SHIFT.start) / 60, 0, 1), 20, 0, 120),
        "bureau_rating": normal(50, 14, 1, 99),
        "debt_to_income": normal(20, 8, 0, 60),
        "recent_enquiries": random.poisson(2, rows),
        "income": skewed(42_000, 0.5),
        "amount": skewed(9_000, 0.6, WEEKEND_SHIFT),
        "age": normal(41, 12, 18, 85, WEEKEND_SHIFT).round(),
        "months_employed": skewed(48, 0.9),
        "months_at_address": skewed(60, 0.8),
        "open_accounts": random.poisson(6, rows),
        "arrears": random.poisson(0.12, rows),
        "savings": skewed(3_000, 1.2) * (random.random(rows) < 0.6),
        "months_since_arrears": np.where(random.random(rows) < 0.3, skewed(20, 0.7), np.nan),
    }
    for name, weights in CATEGORIES.items():
        odds = np.array(list(weights.values())) / 100
        book[name] = random.choice(np.array(list(weights), dtype=object), rows, p=odds)
    surge = (day >= NULL_SURGE.start) & (day < NULL_SURGE.start + 5)
    book["income"][random.random(rows) < np.where(surge, 0.4, 0.02)] = np.nan
    book["purpose"][(day >= NEW_CATEGORY.start) & (random.random(rows) < 0.12)] = "crypto"
    book["amount"][(day == SENTINEL.start) & (random.random(rows) < 0.03)] = 999_999_999

    score = sum(
        np.array(points)[np.searchsorted(edges, book[name], side="right")]
        for name, (edges, points) in SCORECARD.items()
    )
    book["pd"] = (1 / (1 + np.exp(2.35 + (score - 607) / 36))).round(4)
    # Enquiries multiply the risk by a factor whose mean stays 1 as their power fades.
    power = 0.5 * (1 - np.clip((day - DECAY.start) / 14, 0, 1))
    factor = np.exp(power * np.minimum(book["recent_enquiries"], 5) - 2 * np.expm1(power) * 0.91)
    applied = np.datetime64(first_day) + day
    defaulted = day + random.integers(1, HORIZON_DAYS + 1, rows)
    seen = (random.random(rows) < book["pd"] * factor) & (defaulted < DAYS)
    book["defaulted_on"] = np.where(
        seen, np.datetime64(first_day) + defaulted, np.datetime64("NaT")
    )
    loaded = np.repeat(np.arange(rows), 1 + (day == LOADED_TWICE.start))
    return {name: values[loaded] for name, values in {"applied_on": applied, **book}.items()}


BOOK = Book(
    "loans",
    Period.day,
    length=DAYS,
    reference_length=56,
    live_length=27,
    generate=generate,
    planted=(*PLANTED, SHIFTED_PD),
)
