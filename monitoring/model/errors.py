"""The errors a user can act on. Each message says what is wrong, why, and how to fix it."""

from collections.abc import Iterable
from difflib import SequenceMatcher

CLOSE = 0.75  # three letters in four
MAX_CHOICES = 30


class MonitoringError(Exception):
    """Root of every expected failure. The command line prints these without a traceback."""


class InputError(MonitoringError, ValueError):
    """Data or arguments that cannot give a meaningful result."""


class FutureDayError(InputError):
    """A command was asked to act as on a day that has not come."""


class AlertedError(InputError):
    """Part of a run failed, and an alert already says so."""


class ConfigError(MonitoringError):
    """`monitors.yml` is missing, malformed or contradicts itself."""


class WarehouseError(MonitoringError):
    """The source could not be reached or queried."""


class StoreError(MonitoringError):
    """The store could not be reached, migrated or written."""


class EmptyStoreError(StoreError):
    """A reader opened the store before any run had created it."""


class DeliveryError(MonitoringError):
    """A message could not be sent."""


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence with the known name that is close or, if none is, with those to choose from."""
    ranked = sorted(known, key=lambda one: (-_likeness(name, one), one))
    if not ranked:
        return ""
    listed = ", ".join(map(repr, sorted(ranked[:MAX_CHOICES])))
    more = f" and {len(ranked) - MAX_CHOICES:,} more" if len(ranked) > MAX_CHOICES else ""
    return did_you_mean(name, ranked[:1]) or f" Choose from {listed}{more}."


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A sentence with the known name that is close, or nothing."""
    nearest = max(known, key=lambda one: _likeness(name, one), default="")
    return f" Did you mean {nearest!r}?" if nearest and _likeness(name, nearest) >= CLOSE else ""


def _likeness(name: str, other: str) -> float:
    """From 0 to 1, in any letter case. Swapped letters are close even in a name as short as url."""
    name, other = name.casefold(), other.casefold()
    shared = SequenceMatcher(None, name, other).ratio()
    return max(shared, CLOSE) if sorted(name) == sorted(other) else shared
