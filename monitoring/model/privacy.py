"""What a monitor may say about a value. One that few rows hold could point to a customer."""

import hashlib
import string

from monitoring.model.bins import Bins, CategoryBins
from monitoring.model.errors import InputError

# A value that fewer rows hold is rare. It is never named, and gets no bin of its own.
MIN_ROWS = 5
RARE = "(rare values)"

LONGEST_LABEL = 200
LONGEST_EXAMPLE = 40


class RareValueError(InputError):
    """Its message hides a value. `in_full` shows it, for commands that store nothing."""

    def __init__(self, message: str, in_full: str | None = None) -> None:
        super().__init__(message)
        self.in_full = in_full or message


def shape(text: str) -> str:
    """Letters become a, digits 9, and all but plain punctuation ?: "Jo-42" is "aa-99"."""
    kept = string.punctuation + " "
    shaped = "".join(
        "a" if char.isalpha() else "9" if char.isdigit() else char if char in kept else "?"
        for char in text[:LONGEST_EXAMPLE]
    )
    return shaped + "..." * (len(text) > LONGEST_EXAMPLE)


def masked(text: str) -> str:
    return f"{shape(text)!r} (masked)"


def quoted(text: str) -> str:
    return repr(text[:LONGEST_EXAMPLE])


def example(text: str, rows: int) -> str:
    """A value that this many rows hold, as a message may give it."""
    return masked(text) if rows < MIN_ROWS else quoted(text)


def fingerprint(text: str) -> str:
    """Tells texts apart without repeating them."""
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def printable(label: str) -> str:
    """A label that any store can hold. One with a NUL, or too long, is cut and fingerprinted."""
    if len(label) <= LONGEST_LABEL and "\0" not in label:
        return label
    start = label[:LONGEST_EXAMPLE].replace("\0", r"\0")
    return f"{start}... #{fingerprint(label)}"


def printable_labels(bins: Bins) -> list[str]:
    if isinstance(bins, CategoryBins):
        bins = CategoryBins(tuple(tuple(map(printable, group)) for group in bins.groups))
    return bins.labels
