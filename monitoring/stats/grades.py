"""How concentrated a portfolio is in its grades, as the ECB measures it."""

from math import log, sqrt

from scipy import special

from monitoring.model.arrays import Array
from monitoring.stats.divergence import shares


def _variation(rows: Array) -> float:
    return sqrt(len(rows) * ((shares(rows) - 1 / len(rows)) ** 2).sum())


def concentration(rows: Array) -> float:
    """The Herfindahl index: 0 with equal grades, and 1 with every row in one."""
    return 1 + log((_variation(rows) ** 2 + 1) / len(rows)) / log(len(rows))


def concentration_p(rows: Array, initial_rows: Array) -> float:
    """Small when the grades have become more concentrated."""
    now, then = _variation(rows), _variation(initial_rows)
    z = sqrt(len(rows) - 1) * (now - then) / max(now * sqrt(0.5 + now**2), 1e-12)
    return float(special.ndtr(-z))
