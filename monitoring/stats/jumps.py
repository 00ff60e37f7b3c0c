"""Whether shares have jumped from their usual levels: far, and beyond their own noise."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

import numpy as np
from scipy import special

from monitoring.model.arrays import Array
from monitoring.model.privacy import MIN_ROWS
from monitoring.stats.rhythm import WEEK, mean, median
from monitoring.stats.usual import Usual

# The factors by which a share's odds must rise, and by which a share must fall.
RISE, FALL = 2.5, 4
# How seldom sampling may raise any of a period's series, and how seldom one's own wobble may.
CHANCE, RARELY = 1e-3, 1e-4
# With few periods, a series' spread is so uncertain that it would hide any jump at that level.
FEW_PERIODS, RARELY_AMONG_FEW = 10, 2e-3
DOUBTFUL_P = 0.05
RECENT_PERIODS = 3


@dataclass(frozen=True)
class Shares:
    """`parts` of `rows`, by period from the one under test back, and by series. NaN is unknown.

    `side` is 1 where a rise is a fault and -1 where a fall is. `least` is the smallest such move.
    """

    parts: Array
    rows: Array
    side: Array
    least: Array

    def is_large(self, now: Array, usual: Array, part: float = 1) -> Array:
        """Whether the move is a large one, or that part of one."""
        more, less = np.where(self.side > 0, [now, usual], [usual, now])
        has_risen = more * (1 - less) >= RISE**part * less * (1 - more)
        has_moved = np.where(self.side > 0, has_risen, more >= FALL**part * less)
        return np.asarray(has_moved & (more - less >= self.least * part))


class Jump(NamedTuple):
    """In the series of that number. If not `certain`, it is too near a jump to count as none."""

    series: int
    share: float
    usual: float
    certain: bool


def find(
    every: Shares, repeats: float, days: Sequence[date], day: date, is_holiday: bool
) -> list[Jump]:
    """`days` are as for `Rhythm`. `repeats` is the factor by which like rows widen a variance."""
    shares, recent_rows = every.parts / every.rows, every.rows[1 : 1 + RECENT_PERIODS]
    recent = mean(shares[1 : 1 + RECENT_PERIODS], recent_rows > 0)
    recent[np.isnan(recent_rows).all(axis=0)] = np.nan
    middle = median(shares[1:])
    moved = every.is_large(shares[0], middle, 1 / 2) | every.is_large(recent, middle, 1 / 2)
    if not len(numbers := np.flatnonzero(moved)):
        return []
    some = Shares(*(array[..., numbers] for array in vars(every).values()))
    share, recent, side, rows = shares[0, numbers], recent[numbers], some.side, some.rows[0]

    usual = Usual(days, _angle(shares[1:, numbers]), repeats / some.rows[1:])
    level, unsure = usual.nearest(day, _angle(share), is_holiday)
    held = np.where(usual.ordinary, some.rows[1:], 0).sum(axis=0)
    overall = np.where(usual.ordinary, some.parts[1:], 0).sum(axis=0) / np.maximum(held, 1)
    # The median of a rare share is 0, so like periods count only where they excuse more.
    like = np.sin(np.clip(level, 0, np.pi) / 2) ** 2
    like[np.isnan(like) & (side > 0)] = 0  # a new weekday may lack a segment, but gains no faults
    expected = side * np.maximum(side * like, side * overall)
    like_rows = np.where((expected != overall) & bool(days), held / WEEK, held)

    chance = _chance(share, rows, expected, like_rows, repeats)
    tail = usual.tail(side * (_angle(share) - _angle(expected)), usual.variance * (1 + unsure))
    certain = some.is_large(share, expected) & (np.abs(share - expected) * rows >= MIN_ROWS)
    certain &= tail < np.where(usual.freedom < FEW_PERIODS, RARELY_AMONG_FEW, RARELY)
    certain &= chance < CHANCE / len(moved)

    # A day with too few rows to show a fault, or on which it cannot show, does not end it.
    goes_on = some.is_large(recent, overall)
    goes_on &= side * (_angle(recent) - _angle(share)) < 3 * np.sqrt(repeats / rows)
    lately = np.nansum(recent_rows[:, numbers], axis=0)
    goes_on &= _chance(recent, lately, overall, held, repeats) < CHANCE
    is_near = goes_on | (some.is_large(share, expected, 1 / 2) & (chance < DOUBTFUL_P))
    columns = (array[certain | is_near].tolist() for array in (numbers, share, expected, certain))
    return [Jump(*found) for found in zip(*columns, strict=True)]


def _angle(share: Array) -> Array:
    """On this scale, a share of n independent rows has a variance of 1 / n at any level."""
    return np.asarray(2 * np.arcsin(np.sqrt(share)))


def _chance(share: Array, rows: Array, usual: Array, held: Array, repeats: float) -> Array:
    """The one-sided likelihood-ratio test of two shares, on rows that come in like groups."""
    # A share that has always been 0, or 1, may have been so by luck.
    least = np.minimum(repeats / np.maximum(held, 1), 0.5)
    usual = np.clip(usual, np.minimum(least, share), np.maximum(1 - least, share))
    pooled = (share * rows + usual * held) / np.maximum(rows + held, 1)
    deviance = sum(
        size * (special.rel_entr(own, pooled) + special.rel_entr(1 - own, 1 - pooled))
        for own, size in ((share, rows), (usual, np.maximum(held, 1e-9)))
    )
    return np.asarray(special.ndtr(-np.sqrt(np.maximum(2 * deviance / repeats, 0))))
