"""Synthetic account snapshots and loans with default dates, and monitors on them."""

from datetime import date

import numpy as np
import pandas as pd

from monitoring.model.periods import DAY, add_months

STATES = ["current", "late", "default"]
# From each state: to each state, then out of the book.
RATES = np.array([[0.93, 0.05, 0, 0.02], [0.45, 0.3, 0.23, 0.02], [0.05, 0, 0.65, 0.3]])


def month(number):
    return add_months(date(2022, 1, 1), number)


def snapshots(months, accounts=2000, seed=0, worse=lambda number: 1):
    """Month-end rows. `worse` multiplies the chance that a current account falls late."""
    random, frames = np.random.default_rng(seed), []
    ids, states = np.arange(accounts), random.choice(3, accounts, p=[0.88, 0.07, 0.05])
    for number in range(months):
        columns = {
            "day": month(number + 1) - DAY,
            "id": ids,
            "bucket": np.array(STATES)[states],
            "balance": random.normal(3000, 2000, accounts).round(2),
            "region": random.choice(["north", "south"], accounts),
            "x": random.normal(size=accounts),
        }
        frames.append(pd.DataFrame(columns))
        rates = RATES.copy()
        rates[0, 1] *= worse(number + 1)
        rates[0, 0] += 1 - rates[0].sum()
        states = (random.random((accounts, 1)) > rates[states].cumsum(axis=1)).sum(axis=1)
        left = states >= 3
        ids, states = np.where(left, ids + accounts, ids), np.where(left, 0, states)
    return pd.concat(frames, ignore_index=True)


def book(months, loans=2000, seed=0, rate=lambda number: 0.06):
    """Loans by month, of which `rate` default within a year, spread evenly over it."""
    frames = []
    for number in months:
        random, first = np.random.default_rng([seed, number + 100]), month(number)
        offsets = random.integers((month(number + 1) - first).days, size=loans)
        days = pd.Timestamp(first) + pd.to_timedelta(offsets, "D")
        defaulted = days + pd.to_timedelta(random.integers(1, 366, loans), "D")
        columns = {
            "day": days.date,
            "defaulted_on": np.where(random.random(loans) < rate(number), defaulted.date, None),
            "amount": random.lognormal(8, 1, loans).round(2),
            "region": random.choice(["north", "south"], loans),
            "x": random.normal(size=loans),
        }
        frames.append(pd.DataFrame(columns))
    return pd.concat(frames, ignore_index=True)


def monthly(project, reference_months, **more):
    project.monitor |= {
        "period": "month",
        "reference": {"from": month(0), "to": month(reference_months) - DAY},
        "features": {"x": "numeric"},
        **more,
    }
    return project


def follow(project, reference_months=4, **more):
    project.monitor["source"]["id"] = "id"
    stated = {"kind": "snapshot", "transitions": {"bucket": {"order": STATES}}}
    return monthly(project, reference_months, **stated | more)


def age(project, reference_months=12, **more):
    target = {"event_date": "defaulted_on", "horizon": "12 months"}
    return monthly(project, reference_months, **{"target": target} | more)


def run(project, number, **options):
    """The run on the day after that month."""
    return project.cli("run", "--as-of", month(number + 1), **options)


def backfill(project, first, last, *more, **options):
    days = "--from", month(first), "--to", month(last + 1) - DAY
    return project.cli("backfill", *days, *more, **options)


def cells(project, metric, period, segment=None, field="value"):
    """A metric's results in one period, by the values of their cell."""
    found = project.results(metric=metric, period=period, segment=segment)
    return {tuple(value for _, value in sorted(row["cell"].items())): row[field] for row in found}


def assert_verifies(project):
    assert project.cli("verify").err.endswith("; 0 differences.\n")
