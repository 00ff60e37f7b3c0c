"""Seeded synthetic loan books, with the rhythms of real ones and the ways their feeds break.

A day's rows depend only on the book and the day's number, which counts from the reference's first
day. Each feature is a function of a latent standard normal, and shifts are in its units.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq
from scipy.special import ndtr

DAY = timedelta(days=1)
RHYTHMS = ("weekends", "month ends", "wobble", "repeats", "noisy volume", "growth", "holidays")
CALM, ROUGH = frozenset(), frozenset(RHYTHMS)
HOLIDAYS = ((1, 1), (2, 19), (4, 7), (5, 1), (6, 19), (8, 28), (11, 11), (12, 25), (12, 26))
CHANNELS = pa.array(["web", "broker", "phone", "branch"])
CHANNEL_SHARES, WEEKEND_CHANNEL_SHARES = (0.45, 0.3, 0.1, 0.15), (0.6, 0.3, 0.1, 0)
CODES = pa.array([f"C{number:04}" for number in range(3000)])  # the commonest first
SHIFTED = "score"


def _pick(shares, latent):
    return np.searchsorted(np.cumsum(shares)[:-1] / np.sum(shares), ndtr(latent), side="right")


def _category(labels, shares):
    return lambda z: pa.array(labels).take(_pick(shares, z))


NUMERIC = {
    "score": lambda z: 650 + 60 * z,
    "income": lambda z: 40_000 * np.exp(0.5 * z),
    "utilisation": lambda z: 100 * ndtr(z),
    "amount": lambda z: 8_000 * np.exp(0.8 * z),
    "enquiries": lambda z: np.floor(2 * np.exp(0.6 * z)),
    "arrears": lambda z: 1_000 * np.maximum(z - 1.881, 0),  # 97% zero
    "balance": lambda z: 3_000 * np.exp(z),  # 8% null
}
CATEGORICAL = {
    "purpose": _category(["car", "home", "boat", "debt", "study"], [35, 25, 1.5, 28.5, 10]),
    "housing": _category(["rent", "mortgage", "own"], [45, 40, 15]),
    "employer": _category(CODES, 1 / (np.arange(len(CODES)) + 2000)),
}


@dataclass(frozen=True)
class Book:
    """`days` follow the reference. `incidents` and `shift_from` go by day number."""

    seed: int = 0
    rows: int = 1500
    features: int = 10
    rhythms: frozenset[str] = CALM
    reference_weeks: int = 8
    days: int = 365
    segments: bool = True
    period: str = "day"
    snapshot: bool = False
    ids: bool = False
    incidents: dict[int, str] = field(default_factory=dict)
    shift_from: int | None = None

    @property
    def reference_days(self):
        return 7 * self.reference_weeks

    @property
    def length(self):
        return self.reference_days + self.days

    @property
    def month_end_volume(self):
        return (0.25, 2)[self.seed % 2]

    @property
    def volume_noise(self):
        return (0.12, 0.35)[self.seed // 2 % 2]

    @property
    def columns(self):
        """Each feature's name and kind. Beyond ten, all kinds repeat but the long code."""
        kinds = [*NUMERIC, *CATEGORICAL]
        more = {number: kinds[(number - 10) % 9] for number in range(10, self.features)}
        return {kind: kind for kind in kinds} | {f"{kind}_{n}": kind for n, kind in more.items()}

    @property
    def types(self):
        kinds = self.columns.items()
        return {name: "numeric" if kind in NUMERIC else "categorical" for name, kind in kinds}

    def date(self, number):
        return date(2022, 1, 1) + DAY * (self.seed * 137 % 730 + number)

    def is_weekend(self, number):
        return "weekends" in self.rhythms and self.date(number).weekday() >= 5

    def is_month_end(self, number):
        """The month's last day and, in two books of three, a pay day."""
        pay_day = self.seed % 3 > 0 and self.date(number).day == 15
        return "month ends" in self.rhythms and (pay_day or self.date(number + 1).day == 1)

    def is_holiday(self, number):
        day = self.date(number)
        return "holidays" in self.rhythms and (day.month, day.day) in HOLIDAYS


def _volume(book, number, rng):
    rows = book.rows
    if book.is_weekend(number):
        rows *= 0.4
    if book.is_month_end(number):
        rows *= book.month_end_volume
    if book.is_holiday(number):
        rows *= 0.2
    if "growth" in book.rhythms:
        rows *= 2 ** (number / 365)
    if "noisy volume" in book.rhythms:
        rows *= rng.lognormal(-(book.volume_noise**2) / 2, book.volume_noise)
    return rows


def _shift(book, number, name, rng):
    shift = rng.normal(0, 0.1) if "wobble" in book.rhythms else 0
    if book.is_weekend(number) and name in ("score", "income"):
        shift += 0.5
    if book.is_month_end(number) and name in ("utilisation", "amount"):
        shift += 0.45
    if name == SHIFTED and book.shift_from is not None and number >= book.shift_from:
        shift += 0.4
    return shift


def sound_rows(book, number):
    """A day's rows, had nothing broken."""
    rng = np.random.default_rng([book.seed, 0, number])
    expected = _volume(book, number, rng)
    if "repeats" in book.rhythms:  # mostly threes, so that 300 rows are worth about 100
        repeats = rng.choice([2, 3], rng.poisson(expected / 2.9), p=[0.1, 0.9])
    else:
        repeats = np.ones(rng.poisson(expected), int)
    customer = np.repeat(np.arange(len(repeats)), repeats)

    # A snapshot holds the same accounts each day, but for the oldest 0.2%, which close.
    closed = number * book.rows // 500 if book.snapshot else 0
    people = np.random.default_rng([book.seed, 1, 0 if book.snapshot else number])

    def latent():
        return people.spawn(1)[0].standard_normal(closed + len(repeats))[closed:][customer]

    channel = _pick(WEEKEND_CHANNEL_SHARES if book.is_weekend(number) else CHANNEL_SHARES, latent())
    seconds = (3600 * rng.triangular(6, 13, 22, len(customer))).astype("timedelta64[s]")
    columns = {
        "id": np.arange(len(customer)) + (closed if book.snapshot else number * 10**8),
        "applied_at": np.datetime64(book.date(number), "us") + seconds,
        "channel": CHANNELS.take(channel),
    }
    # Web and branch are alike, so that the branch's closing adds nothing to a weekend's shift.
    by_channel = np.array([0, 0.05, -0.15, 0])[channel]
    for place, (name, kind) in enumerate(book.columns.items()):
        z = latent() + by_channel * (-1) ** place + _shift(book, number, name, rng)
        if kind in CATEGORICAL:
            columns[name] = CATEGORICAL[kind](z)
        else:
            nulls = ndtr(latent()) < 0.08 if kind == "balance" else None
            columns[name] = pa.array(NUMERIC[kind](z).astype(np.float32), mask=nulls)
    return pa.table(columns)


class Incident(NamedTuple):
    """`change` takes the day's rows, a uniform draw for each, and the rows of the day before."""

    change: Callable
    feature: str | None = None


def _edit(column, value, where=lambda values, draw: draw < 1):
    """Set a column to a value, or a function of itself, in the rows chosen."""

    def change(rows, draw, before):
        old = rows[column]
        new = value(old) if callable(value) else pa.scalar(value, old.type)
        edited = pc.if_else(where(old, draw), new, old).cast(old.type)
        return rows.set_column(rows.column_names.index(column), column, edited)

    return Incident(change, column if column in NUMERIC | CATEGORICAL else None)


def _share(share):
    return lambda values, draw: draw < share


def _equal(value):
    return lambda values, draw: pc.equal(values, value)


def _times(factor):
    return lambda values: pc.multiply(values, factor)


def _later(hours):
    return _edit("applied_at", lambda times: pc.add(times, timedelta(hours=hours)))


def _recoded(codes):
    return pc.replace_substring(codes, "C", "E-")


def _loaded(times):
    return Incident(lambda rows, draw, before: pa.concat_tables([rows] * times))


NOTHING, JUMP = "nothing (found by chance)", "a 0.8 sd jump"
UNDATED, FUTURE = "45% of rows undated", "45% of rows dated 2099"
SHORT_SNAPSHOT = "a snapshot lacks 45% of accounts"
INCIDENTS = {
    "loaded twice": _loaded(2),
    "loaded ten times": _loaded(10),
    "yesterday's rows loaded as today's": Incident(
        lambda rows, draw, before: _later(24).change(before, np.zeros(len(before)), None)
    ),
    "a 30% segment stops": Incident(
        lambda rows, draw, before: rows.filter(pc.field("channel") != "broker")
    ),
    "a 30% segment is renamed": _edit("channel", "partner", _equal("broker")),
    "a 30% segment turns null": _edit("channel", None, _equal("broker")),
    SHORT_SNAPSHOT: Incident(lambda rows, draw, before: rows.filter(draw >= 0.45)),
    UNDATED: _edit("applied_at", None, _share(0.45)),
    FUTURE: _edit("applied_at", np.datetime64("2099-01-01", "us"), _share(0.45)),
    "999999999 in 3% of rows": _edit("income", 999999999.0, _share(0.03)),
    "a hundredfold unit in 10% of rows": _edit("amount", _times(100), _share(0.1)),
    "the top decile times 1,000": _edit(
        "income", _times(1000), lambda values, draw: values.to_numpy() > np.quantile(values, 0.9)
    ),
    "a sparse amount times 100": _edit("arrears", _times(100)),
    "3% nulls where there were none": _edit("utilisation", None, _share(0.03)),
    "nulls from 8% to 25%": _edit("balance", None, _share((25 - 8) / (100 - 8))),
    "a long code turns UNKNOWN": _edit("employer", "UNKNOWN"),
    "a long code is recoded": _edit("employer", _recoded),
    "a long code's rarer half is recoded": _edit(
        "employer", _recoded, lambda codes, draw: pc.greater_equal(codes, CODES[1500])
    ),
    "a 1.5% category is renamed": _edit("purpose", "marine", _equal("boat")),
    "a column freezes": _edit("enquiries", 2),
    "timestamps move by eight hours": _later(8),
    JUMP: _edit(SHIFTED, lambda scores: pc.add(scores, 0.8 * 60)),
    NOTHING: _loaded(1),
}


def day_rows(book, number):
    rows = sound_rows(book, number)
    if number not in book.incidents:
        return rows
    draw = np.random.default_rng([book.seed, 2, number]).random(len(rows))
    return INCIDENTS[book.incidents[number]].change(rows, draw, sound_rows(book, number - 1))


def write(book, path):
    """Write the book to Parquet, holding only about 100,000 rows at a time."""
    step = max(100_000 // book.rows, 1)
    with pq.ParquetWriter(
        path, sound_rows(book, 0).schema, use_dictionary=["channel", *CATEGORICAL]
    ) as writer:
        for first in range(0, book.length, step):
            numbers = range(first, min(first + step, book.length))
            writer.write_table(pa.concat_tables(day_rows(book, number) for number in numbers))
