"""What a column of unknown meaning is good for: a feature, or not one, and why."""

import re
from typing import Any, Literal

import pandas as pd
from pandas.api.types import infer_dtype

from monitoring.model.bins import MAX_CATEGORIES
from monitoring.model.values import is_missing_word, number, trimmed
from monitoring.sources.files.dates import LOOKS_LIKE_DATE
from monitoring.sources.files.numbers import LOOKS_LIKE_NUMBER

Role = Literal[
    "numeric", "categorical", "numbers with text", "dates", "identifier", "free text", "empty"
]
NOT_FEATURES = ("dates", "identifier", "free text", "empty")

_SAMPLE = 10_000
_MIN_IDENTIFIERS = 10
# Amounts can be whole and distinct too, so a number is an identifier only if its name agrees.
_KEY_NAME = re.compile(
    r"(?i:(^|[\W_])(id|key|no|nr|number)$|^(id[\W_]|index$|column 1$|unnamed: 0$|__index))"
    r"|[a-z](Id|ID)$"
)
_DATE_NAME = re.compile(r"(?i)date|month|period|day|time|vintage|cohort|(^|[\W_])(dt?|ym)$")
_COMPACT_DATE = re.compile(r"(19|20)\d\d(0[1-9]|1[0-2])([0-2]\d|3[01])?")


def role(name: str, column: "pd.Series[Any]") -> Role:
    """Judged on an even sample of the values; `first_non_number` reads them all."""
    present = column.dropna()
    if infer_dtype(present) == "string":
        present = present[present.str.strip() != ""]
    if present.empty:
        return "empty"
    sample = present.iloc[:: len(present) // _SAMPLE + 1]
    kind = infer_dtype(sample)
    if kind.startswith("date"):
        return "dates"
    if kind in ("integer", "floating", "decimal"):
        return _number_role(name, sample.astype(float))
    if kind != "string":
        return "categorical"
    sample = sample.map(trimmed)
    rows = sample[~sample.map(is_missing_word)].value_counts()
    if _mostly(rows, LOOKS_LIKE_DATE):
        return "dates"
    if _mostly(rows, LOOKS_LIKE_NUMBER):
        if first_non_number(present) is None:
            return _number_role(name, sample.map(number).dropna())
        return "identifier" if _is_key(name, sample) else "numbers with text"
    unique = len(rows) == len(sample) >= _MIN_IDENTIFIERS
    if unique or len(rows) > max(MAX_CATEGORIES, len(sample) / 2) or _is_key(name, sample):
        return "free text" if sample.str.contains(" ").mean() > 0.2 else "identifier"
    return "categorical"


def first_non_number(column: "pd.Series[Any]") -> str | None:
    """The first text in a column that is neither a number nor a word for a missing one."""
    if infer_dtype(column) != "string":
        return None
    return next((text for text in column.dropna().unique() if number(text) is None), None)


def _mostly(rows: "pd.Series[int]", pattern: re.Pattern[str]) -> bool:
    """Whether most rows match, or most of many distinct values."""
    matching = rows[[bool(pattern.fullmatch(value)) for value in rows.index]]
    return bool(matching.sum() > rows.sum() / 2 or len(matching) > max(10, len(rows) / 2))


def _is_key(name: str, sample: "pd.Series[Any]") -> bool:
    enough = max(_MIN_IDENTIFIERS, min(len(sample) / 2, 10 * MAX_CATEGORIES))
    return bool(_KEY_NAME.search(name)) and sample.nunique() >= enough


def _number_role(name: str, sample: "pd.Series[float]") -> Role:
    if not (sample % 1 == 0).all():
        return "numeric"
    if _DATE_NAME.search(name) and all(_COMPACT_DATE.fullmatch(f"{v:.0f}") for v in set(sample)):
        return "dates"
    return "identifier" if _is_key(name, sample) else "numeric"
