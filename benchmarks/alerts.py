"""False alarms and detection, on seeded synthetic counts put through the real decision code.

python -m benchmarks.alerts [--runs 2000] [--trials 200]
"""

import argparse
from dataclasses import replace
from datetime import date

import numpy as np
from scipy.special import expit

from monitoring.alerts.findings import find
from monitoring.config.rules import Rules
from monitoring.library.counting import count
from monitoring.measures import completeness, evidence, windows
from monitoring.measures.feature_bins import BINS, BINS_BY_OUTCOME, LEADING_MEASURE
from monitoring.measures.feed import FeedChecks
from monitoring.measures.past import Past, lookback
from monitoring.metrics import declared
from monitoring.metrics.evaluation import conclude, evaluate
from monitoring.model.baseline import Baseline
from monitoring.model.counts import Counts, Layout, Track, Volume
from monitoring.model.periods import DAY
from monitoring.model.results import Evaluation
from monitoring.model.segments import WHOLE
from monitoring.stats.divergence import Smoothing, divergence, shares
from monitoring.stats.fitting import fit_categories, fit_numeric

POPULATION = 200_000
START = date(2024, 1, 1)
REFERENCE = {"from": "2020-01-01", "to": "2020-12-31"}


def population(random):
    """50 features: 26 normal, 6 skewed, 6 mostly zero, 6 rarely null, 6 long-tailed categorical."""
    size = POPULATION
    tail = shares(1 / np.arange(1, 201) ** 1.3)
    return {
        **{f"normal{i}": random.normal(size=size) for i in range(26)},
        **{f"skewed{i}": random.lognormal(size=size) for i in range(6)},
        **{f"zero{i}": random.poisson(0.01 + 0.02 * i, size).astype(float) for i in range(6)},
        **{
            f"null{i}": np.where(random.random(size) < 0.001 * (i + 1), np.nan, random.random(size))
            for i in range(6)
        },
        **{f"tail{i}": random.choice(200, size, p=tail) for i in range(6)},
    }


def judged(rules, baseline, verdict, counts, with_past=True):
    """A period's results, and the keys of what would alert."""
    layouts = declared.layouts(rules, baseline.bins, declared.applying(rules, verdict.track))
    measure = LEADING_MEASURE[verdict.track]
    comparison = windows.compare(
        rules, baseline, verdict, layouts, lambda _, wanted: {measure: counts(wanted[0])}
    )
    if with_past and verdict.track is Track.drift and verdict.status == "ok":
        earlier = {day: {measure: counts(day)} for day in lookback(rules, verdict.period)}
        past = Past(rules, verdict.period, earlier)
        faults = FeedChecks(rules, baseline).faults(past, {measure: counts(verdict.period)})
        verdict = replace(verdict, faults=[*verdict.faults, *faults])
        comparison = evidence.weigh(baseline, comparison, past)
    results = evaluate(rules, baseline, [comparison])
    conclude(rules, verdict, results)
    return results, set(find(rules, verdict, results).wrong)


class Book:
    """Days drawn from one population, with a baseline fitted on a reference drawn from it too."""

    def __init__(self, random, values, rows):
        self.random, self.rows = random, rows
        chosen = random.integers(POPULATION, size=min(max(90 * rows, 5000), POPULATION))
        bins, features = {}, {}
        for name, column in values.items():
            if name.startswith("tail"):
                frequencies = {str(v): n for v, n in enumerate(np.bincount(column[chosen]))}
                bins[name], features[name] = fit_categories(frequencies), "categorical"
            else:
                bins[name], features[name] = fit_numeric(column[chosen]), "numeric"
        reference = np.concatenate(
            [[len(chosen)], *(count(values[n][chosen], bins[n]) for n in bins)]
        )
        self.layout = Layout(BINS.layers, {name: one.size for name, one in bins.items()})
        counts = Counts(self.layout, {WHOLE: reference[None]})
        self.baseline = Baseline(1, {}, bins, {BINS.name: counts})
        self.rules = Rules(name="simulated", reference=REFERENCE, features=features)
        self.usual = {name: shares(count(values[name], bins[name])) for name in bins}
        self.shifted = self.usual | {
            "normal0": shares(count(values["normal0"] + 0.6, bins["normal0"]))
        }

    def days(self, number, shifted=False):
        """Yields (our alerts, those of fixed bands on the day alone), after a quiet history."""
        drawn = {}

        def counts(day):
            if day not in drawn:
                moved = shifted and day >= START
                rows = self.rows if moved else self.random.poisson(self.rows)
                odds = self.shifted if moved else self.usual
                parts = (self.random.multinomial(rows, p) for p in odds.values())
                drawn[day] = Counts(self.layout, {WHOLE: np.concatenate([[rows], *parts])[None]})
            return drawn[day]

        volumes = {
            day: Volume(self.random.poisson(self.rows)) for day in lookback(self.rules, START)
        }
        alerts = self.rules.alerts.model_copy(update={"when": "band"})
        bands = self.rules.model_copy(update={"min_rows": 0, "alerts": alerts})
        for day in (START + DAY * i for i in range(number)):
            volumes[day] = Volume(counts(day).rows)
            verdict = completeness.judge(self.rules, 1, day, volumes, None)
            plain = replace(verdict, status="ok", alarm=None, faults=[])
            yield (
                judged(self.rules, self.baseline, verdict, counts)[1],
                judged(bands, self.baseline, plain, counts, with_past=False)[1],
            )


def drift(rows, runs, trials, seed=0, baselines=10):
    random = np.random.default_rng([seed, rows])
    values, quiet, found = population(random), [], []
    for _ in range(baselines):
        book = Book(random, values, rows)
        quiet += [[bool(keys) for keys in day] for day in book.days(runs // baselines)]
        for _ in range(trials // baselines):
            days = book.days(10 if rows < 200 else 1, shifted=True)
            found.append([[("psi", "normal0") in keys for keys in day] for day in days])
    found = np.array(found)
    return {
        "false_alarms": np.mean(quiet, axis=0),
        "first_day": found[:, 0].mean(axis=0),
        "ten_days": found.any(axis=1).mean(axis=0),
    }


def _predictor(iv, rate=0.08):
    """Ten equal bins' shares of events and of non-events, with this IV."""
    for slope in np.arange(0, 2, 0.001):
        risk = expit(np.log(rate / (1 - rate)) + slope * np.linspace(-1, 1, 10))
        if divergence(risk, 1 - risk, Smoothing()).value >= iv:
            return shares(risk), shares(1 - risk)
    raise ValueError(iv)


def outcomes(events, reference_events, runs, falls_to=None, features=20, seed=0):
    """The share of runs with any alert or, if the first feature's IV falls, with that alert.

    The first feature has an IV of 0.4, and the others from 0 to 0.45.
    """
    random = np.random.default_rng([seed, events])
    usual = [_predictor(iv) for iv in [0.4, *np.linspace(0, 0.45, features - 1)]]
    now = [_predictor(falls_to), *usual[1:]] if falls_to else usual
    bins = {f"f{i}": fit_numeric(np.empty(0), edges=range(9)) for i in range(features)}
    types = dict.fromkeys(bins, "numeric")
    layout = Layout(BINS_BY_OUTCOME.layers, {name: one.size for name, one in bins.items()})
    rules = Rules(name="s", reference=REFERENCE, features=types, target={"column": "bad"})

    def cohort(predictors, events):
        layers = [
            np.concatenate(
                [[size], *([*random.multinomial(size, p[layer]), 0] for p in predictors)]
            )
            for layer, size in enumerate((events, events * 12))
        ]
        return Counts(layout, {WHOLE: np.array([*layers, 0 * layers[0]])})

    alerts = 0
    for _ in range(runs):
        reference, current = cohort(usual, reference_events), cohort(now, events)
        baseline = Baseline(1, {}, bins, dict.fromkeys(LEADING_MEASURE.values(), reference))
        verdict = Evaluation(Track.outcomes, START, 1, "ok", current.rows)
        keys = judged(rules, baseline, verdict, lambda _, current=current: current)[1]
        alerts += ("iv", "f0") in keys if falls_to else bool(keys)
    return alerts / runs


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2000)
    parser.add_argument("--trials", type=int, default=200)
    arguments = parser.parse_args()
    print("Drift, 50 features. Each figure is ours / fixed bands on the day alone.")
    for rows in (30, 190, 200, 1000, 100_000):
        figures = drift(rows, arguments.runs, arguments.trials)
        shown = "; ".join(f"{name} {a:.2%} / {b:.2%}" for name, (a, b) in figures.items())
        print(f"{rows:>7,} rows a day: {shown}", flush=True)
    print("Outcomes, 20 features.")
    for reference in (500, 2000):
        for events in (50, 500, 5000):
            share = outcomes(events, reference, arguments.runs)
            print(f"{events:>5} events, {reference} in the reference: false alarms {share:.2%}")
        for features in (1, 20):
            share = outcomes(500, reference, arguments.runs, falls_to=0.1, features=features)
            print(f"  IV 0.4 to 0.1 on 500 events, among {features} feature(s): found {share:.2%}")


if __name__ == "__main__":
    main()
