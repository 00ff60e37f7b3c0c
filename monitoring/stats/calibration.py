"""Whether PDs predict the defaults that happened."""

from collections.abc import Iterable

import numpy as np
from scipy import special

from monitoring.model.arrays import Array
from monitoring.stats.divergence import shares

# A wobble is the standard deviation of a factor that moves all of a month's default rates together.
WOBBLES = np.array([0, 0.05, 0.1, 0.15, 0.2, 0.3])
# How likely each is taken to be, before a book has shown its own.
WOBBLE_PRIOR = np.array([0.4, 0.25, 0.2, 0.1, 0.04, 0.01])
# The share of a month's wobble that is taken to last into the next.
LASTING = 0.5
# Cohorts are joined until they expect this many defaults, so that their scatter is close to normal.
BLOCK_DEFAULTS = 50


def jeffreys_p(rows: float, defaults: float, pd: float) -> float:
    """Small when the PD is too low for the defaults seen."""
    return float(special.betainc(defaults + 0.5, rows - defaults + 0.5, pd))


def binomial_p(rows: float, defaults: float, pd: float) -> float:
    """The chance of at least this many defaults."""
    return float(special.betainc(defaults, rows - defaults + 1, pd)) if defaults else 1.0


def hosmer_lemeshow(rows: Array, defaults: Array, expected: Array) -> tuple[float, float]:
    """The statistic over these grades, and its p-value on a degree of freedom for each."""
    variances = np.maximum(expected * (1 - expected / rows), 1e-12)
    statistic = float(((defaults - expected) ** 2 / variances).sum())
    return statistic, float(special.chdtrc(len(rows), statistic))


def wobble_weights(runs: Iterable[Array]) -> Array:
    """How likely each of `WOBBLES` is, from the scatter within runs of cohorts.

    A run has a row for each cohort: its rows, defaults and expected defaults. Each run may lie at
    a level of its own, so a step from one to the next is not taken for wobble.
    """
    log_odds = np.log(WOBBLE_PRIOR)
    for blocks in map(_blocks, runs):
        if len(blocks) > 1:
            rows, defaults, expected = blocks.T
            ratios = np.log((defaults + 0.5) / expected)
            by_chance = (1 - defaults / (rows + 1)) / (defaults + 0.5)
            precisions = 1 / (by_chance + WOBBLES[:, None] ** 2)
            total = precisions.sum(axis=1)
            scatter = (precisions * (ratios - (precisions @ ratios / total)[:, None]) ** 2).sum(1)
            log_odds += (np.log(precisions).sum(axis=1) - np.log(total) - scatter) / 2
    return np.asarray(special.softmax(log_odds))


def _blocks(cohorts: Array) -> Array:
    blocks: list[Array] = []
    for cohort in cohorts[cohorts[:, 2] > 0]:
        if blocks and blocks[-1][2] < BLOCK_DEFAULTS:
            blocks[-1] = blocks[-1] + cohort
        else:
            blocks.append(cohort)
    return np.array(blocks)


def independent_months(months: Array, expected: Array) -> float:
    """What cohorts are worth, given the number of each one's month and its expected defaults."""
    alike, weights = LASTING ** np.abs(months - months[:, None]), shares(expected)
    return float(1 / (weights @ alike @ weights)) if expected.any() else 1.0


def miss_p(table: Array, weights: Array, months: float) -> Array:
    """The chance of defaults this far from those expected, either way, in a book that wobbles.

    `table` has some grades' rows, defaults and expected defaults. The tail is binomial with no
    wobble, and else negative binomial. It is averaged by the wobbles' `weights`. `months` is how
    many independent months the rows are worth.
    """
    rows, defaults, expected = table
    is_over, rate = defaults > expected, np.clip(expected / np.maximum(rows, 1), 0, 1)
    beyond = np.where(is_over, defaults, defaults + 1)  # both tails follow from P(X >= this)
    size = months / WOBBLES[1:, None] ** 2
    first = np.broadcast_to(beyond, (len(WOBBLES), len(rows)))
    second = np.vstack([np.maximum(rows - beyond + 1, 1e-12), size + 0 * rows])
    odds = np.vstack([rate, expected / (expected + size)])
    tails = np.where(
        is_over, special.betainc(first, second, odds), special.betaincc(first, second, odds)
    )
    return np.asarray(np.minimum(2 * weights @ tails, 1))
