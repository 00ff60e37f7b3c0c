"""What a value means, wherever it is read. `warehouse/values.py` says the same in SQL."""

import math
import re
from decimal import Decimal
from numbers import Real

import numpy as np

# Each of these counts as a plain space.
SPACES = "\t\n\r\xa0"

# Words are compared in lower case. A lone "-" is not missing: in accounts it means zero.
MISSING_WORDS = ("", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "null", "none", "\\n", ".")
# In a target, "none" can be the non-event.
NO_OUTCOME = frozenset(MISSING_WORDS) - {"none"}
BOOLEANS = {"true": 1, "false": 0}
INFINITY_WORDS = ("inf", "infinity")
NUMBER_WORDS: dict[str, float] = {
    **BOOLEANS,
    **{sign + word: float(sign + word) for sign in ("", "+", "-") for word in INFINITY_WORDS},
}


def digits_pattern(whole: str = "[0-9]+", mark: str = ".") -> str:
    """A number without sign or exponent. Files have their own thousands and decimal marks."""
    return f"({whole}([{mark}][0-9]*)?|[{mark}][0-9]+)"


# Which text is a number, in Python and in SQL. Casts differ on "1d", "0x10" and "1_000".
NUMBER = f"^[-+]?{digits_pattern()}([eE][-+]?[012]?[0-9][0-9]?)?$"

# As a category, a number is rounded to this many decimal places, so that 0.1 + 0.7 is 0.8.
PLACES = 6
ROUNDED_BELOW = 10**9  # a larger float has no digits to spare
# Text that a program printed from a number, unlike the codes 007, 1.10 and 1E3. As a category, a
# printed float is rounded. A printed decimal only loses its last zeros, and 1,50 becomes 1.5.
PRINTED_FLOAT = (
    "^-?((0|[1-9][0-9]{0,8})[.](0+|[0-9]{7,})"
    "|[0-9]e-[0-9][0-9]|[0-9][.][0-9]+[eE](-[0-9][0-9]|[+]0[0-8]))$"
)
PRINTED_DECIMAL = "^-?([1-9][0-9]*[.]0+|(0|[1-9][0-9]*),[0-9][0-9]?)$"

_AS_SPACES = str.maketrans(dict.fromkeys(SPACES, " "))
_NUMBER, _FLOAT, _DECIMAL = map(re.compile, (NUMBER, PRINTED_FLOAT, PRINTED_DECIMAL))
_ZERO_PADDED = re.compile(r"\s*0\d+\s*")


def trimmed(text: str) -> str:
    return (text if text.isprintable() else text.translate(_AS_SPACES)).strip(" ")


def is_missing_word(value: object) -> bool:
    return isinstance(value, str) and trimmed(value).lower() in MISSING_WORDS


def is_zero_padded(value: object) -> bool:
    """Text such as 007 spells a number, but is more likely a code than an amount."""
    return isinstance(value, str) and bool(_ZERO_PADDED.fullmatch(value))


def number(value: object) -> float | None:
    """A non-null value in a numeric feature: NaN if it is missing, None if it is no number."""
    if isinstance(value, np.float32):
        return float(str(value))
    if not isinstance(value, str):
        return float(value) if isinstance(value, Real | Decimal | np.bool_) else None
    word = trimmed(value).lower()
    if _NUMBER.match(word):
        return float(word)
    return math.nan if word in MISSING_WORDS else NUMBER_WORDS.get(word)


def category(value: object) -> str:
    """A non-null value's label: 1, 1.0, True, "1.0" and " TRUE" are all "1". Missing is ""."""
    if isinstance(value, str):
        text = trimmed(value)
        if text < ":":  # it starts with a digit or a sign
            if _FLOAT.match(text):
                return category(float(text))
            return _unpadded(text.replace(",", ".")) if _DECIMAL.match(text) else text
        return str(BOOLEANS.get(text.lower(), text)) if len(text) <= len("false") else text
    text = as_text(value)
    if isinstance(value, float | np.floating | Decimal) and abs(float(text)) < ROUNDED_BELOW:
        return _unpadded(f"{rounded(float(text)):.{PLACES}f}")
    return text


def _unpadded(decimal: str) -> str:
    return decimal.rstrip("0").rstrip(".")


def rounded(value: float) -> float:
    """To `PLACES`, by arithmetic that every SQL engine does alike."""
    scale = 10.0**PLACES
    return math.floor(value * scale + 0.5) / scale if abs(value) < ROUNDED_BELOW else value


def outcome(value: object) -> str | None:
    """A target's class, in which case does not count. None if the outcome is unknown."""
    label = category(value).lower()
    return None if label in NO_OUTCOME else label


def as_text(value: object) -> str:
    """A value written out in full, with nothing rounded or trimmed: 1, 1.0 and True are "1"."""
    if isinstance(value, bool | np.bool_):
        return str(int(value))
    if isinstance(value, float | np.floating | Decimal):
        if np.isfinite(float(value)) and value == int(value):
            return str(int(value))
        # Through text, so that a 4-byte 0.7 is 0.7 and not 0.699999988.
        return repr(float(str(value)))
    return str(value)


def natural_order(label: str) -> list[object]:
    """A key that sorts A2 before A10."""
    return [int(part) if i % 2 else part for i, part in enumerate(re.split(r"(\d+)", label))]
