"""The errors a user can act on. Each message says what is wrong, why, and how to fix it."""

from collections.abc import Iterable
from difflib import get_close_matches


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


def suggestion(name: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """A sentence naming the nearest known name, or nothing when none is near."""
    nearest = get_close_matches(name, list(known), n=1, cutoff=cutoff)
    return f" Did you mean {nearest[0]!r}?" if nearest else ""
