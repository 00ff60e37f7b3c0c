"""False alarms and detection for a PD model, on seeded synthetic monthly cohorts.

Their counts go through the real windows, metrics and findings.

python -m benchmarks.scores [--trials 400] [--seed 0]
"""

import argparse
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

import numpy as np
from scipy.special import expit, logit, ndtr, ndtri

from monitoring.alerts.findings import find
from monitoring.config.rules import Rules
from monitoring.measures import cohorts, windows
from monitoring.measures.feature_bins import BINS, BINS_BY_OUTCOME
from monitoring.measures.pd_by_grade import PD_BY_GRADE, PD_SCALE
from monitoring.measures.score_bins import SCORE_BINS
from monitoring.metrics import declared
from monitoring.metrics.evaluation import conclude, evaluate
from monitoring.model.baseline import Baseline, fine_bins_name
from monitoring.model.bins import NumericBins
from monitoring.model.counts import Counts, Track
from monitoring.model.periods import DAY, add_months
from monitoring.model.results import Evaluation
from monitoring.model.segments import WHOLE, Segment

START = date(2020, 1, 1)
RATE, GINI, FINE = 0.0575, 0.45, 200


def _separation(gini):
    """How far apart two unit normals lie, for a score with this Gini."""
    return np.sqrt(2) * ndtri((gini + 1) / 2)


@dataclass(frozen=True)
class Book:
    """The reference's months come first. `wobble` moves all of a month's default rates together,
    and `memory` is the share of that which lasts into the next month. From the month `changes`
    after the reference, the Gini is `gini` and defaults are `factor` times those expected.
    """

    defaults: int = 115
    reference: int = 6
    features: int = 1
    segments: int = 0
    wobble: float = 0.0
    memory: float = 0.0
    changes: int = 3
    gini: float = GINI
    factor: float = 1.0

    @cached_property
    def rules(self):
        return Rules(
            name="simulated",
            period="month",
            reference={"from": START, "to": add_months(START, self.reference) - DAY},
            features={f"f{i}": "numeric" for i in range(self.features)},
            segments=["region"] * bool(self.segments),
            target={"column": "bad"},
            score={"column": "pd", "type": "pd"},
        )

    @cached_property
    def bins(self):
        deciles = dict.fromkeys(self.rules.features, NumericBins(tuple(range(9))))
        return deciles | {fine_bins_name("pd"): NumericBins(tuple(range(FINE + 1)))}

    @cached_property
    def layouts(self):
        return declared.layouts(
            self.rules, self.bins, declared.applying(self.rules, Track.outcomes)
        )

    def _draw(self, random, gini, factor):
        """One segment's month. The score's bins are equal among non-events."""
        parts = max(self.segments, 1)
        edges = ndtri(np.linspace(0, 1, FINE + 1))
        usual, now = (np.diff(ndtr(edges - _separation(one))) for one in (GINI, gini))
        pds = expit(logit(RATE) + np.log(usual * FINE))
        rows = random.poisson((RATE * usual + (1 - RATE) / FINE) * self.defaults / RATE / parts)
        risks = expit(logit(RATE) + np.log(now * FINE))
        risks *= factor * (rows @ pds) / (rows @ risks)
        events = random.binomial(rows, np.minimum(risks, 1))
        fine = np.array([events, rows - events, 0 * rows])

        def deciles(values):
            return np.pad(values.reshape(3, 10, -1).sum(axis=-1), ((0, 0), (0, 1)))

        totals, sums = fine.sum(axis=1, keepdims=True), np.rint(fine * pds * PD_SCALE).astype(int)
        weak = [np.linspace(0.14, 0.06, 10), np.full(10, 0.1), np.full(10, 0.1)]
        others = (
            np.pad(random.multinomial(totals[:, 0], weak), ((0, 0), (0, 1)))
            for _ in range(self.features)
        )
        return {
            BINS_BY_OUTCOME.name: np.hstack([totals, *others, deciles(fine)]),
            SCORE_BINS.name: np.hstack([totals, np.pad(fine, ((0, 0), (1, 2)))]),
            PD_BY_GRADE.name: np.hstack([totals, deciles(fine), deciles(sums)]),
        }

    def _summed(self, draws):
        """`draws` has each month's segments."""
        found = {}
        for name, layout in self.layouts.items():
            parts = np.sum([[part[name] for part in month] for month in draws], axis=0)
            segments = {Segment("region", str(n)): parts[n] for n in range(self.segments)}
            found[name] = Counts(layout, {WHOLE: parts.sum(axis=0)} | segments)
        return found

    def alarms(self, random, months):
        """For each month after the reference, the metrics that alarm and the segments they name."""
        draws, level = {}, random.normal()
        for number in range(self.reference + months):
            level = self.memory * level + np.sqrt(1 - self.memory**2) * random.normal()
            wobble = np.exp(self.wobble * level - self.wobble**2 / 2)
            is_changed = number >= self.reference + self.changes
            gini, factor = (self.gini, self.factor) if is_changed else (GINI, 1)
            draws[add_months(START, number)] = [
                self._draw(random, gini, factor * wobble) for _ in range(max(self.segments, 1))
            ]
        counts = {period: self._summed([month]) for period, month in draws.items()}
        empty = {name: Counts(one, {WHOLE: one.zeros()}) for name, one in self.layouts.items()}
        frozen = self._summed([*draws.values()][: self.reference])
        baseline = Baseline(1, {}, self.bins, frozen | {BINS.name: frozen[SCORE_BINS.name]})
        for period in [*counts][self.reference :]:
            yield self._judged(baseline, period, lambda day: counts.get(day, empty))

    def _judged(self, baseline, period, counts):
        rules, verdict = self.rules, Evaluation(Track.outcomes, period, 1, "ok", 1)
        found = windows.compare(rules, baseline, verdict, self.layouts, lambda _, p: counts(p[0]))
        earlier = {one: counts(one) for one in cohorts.earlier(rules, period)}
        results = evaluate(rules, baseline, [cohorts.with_earlier(rules, baseline, found, earlier)])
        conclude(rules, verdict, results)
        return {alert.metric: alert.whole for alert in find(rules, verdict, results).wrong.values()}


def false_alarms(book, trials, seed=0, months=12):
    """The share of cohorts in which anything alarms, then the portfolio's Gini and calibration."""
    random = np.random.default_rng([seed, 1])
    found = [alarms for _ in range(trials) for alarms in book.alarms(random, months)]
    return np.mean([[bool(a), a.get("gini", False), a.get("calibration", False)] for a in found], 0)


def detection(book, metric, trials, seed=0, within=4):
    """The share of trials in which the portfolio's alert has opened, by each changed cohort."""
    random, found = np.random.default_rng([seed, 2]), []
    for _ in range(trials):
        alarms = [*book.alarms(random, book.changes + within)][book.changes :]
        found.append(np.logical_or.accumulate([one.get(metric, False) for one in alarms]))
    return np.mean(found, axis=0)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    trials, seed = vars(parser.parse_args()).values()
    wide, usual = Book(features=30, segments=8), Book()

    def some(book):
        return trials // 4 if book.segments else trials  # a wide book is slow

    def show(title, figures):
        print(f"  {title}: {', '.join(f'{figure:.2%}' for figure in figures)}", flush=True)

    print("Stable models. Cohorts with any alarm, one on Gini, and one on calibration:")
    for title, book in {
        "115 defaults a month": usual,
        "30 features, 8 segments": replace(wide, wobble=0.1),
        "wobble 10%": Book(wobble=0.1),
        "wobble 20%": Book(wobble=0.2),
        "wobble 15%, half of it lasting": Book(wobble=0.15, memory=0.5),
        "2,000 defaults, wobble 10%": Book(2000, wobble=0.1),
        "2,000 defaults, wobble 20%": Book(2000, wobble=0.2),
        "30 defaults, wobble 10%": Book(30, reference=12, wobble=0.1),
    }.items():
        show(title, false_alarms(book, some(book), seed))
    print("Gini from 0.45 to 0.30, told by cohorts 1 to 4:")
    for title, book in {
        "reference of 3 months": Book(reference=3),
        "6 months": usual,
        "12 months": Book(reference=12),
        "6 months, 30 features, 8 segments, wobble 10%": replace(wide, wobble=0.1),
    }.items():
        show(title, detection(replace(book, gini=0.3), "gini", some(book), seed))
    print("Defaults against those expected, told by cohorts 1 to 4:")
    for factor in (0.54, 1.3, 1.5, 2):
        for wobble in (0, 0.1):
            book = Book(factor=factor, wobble=wobble)
            show(f"x {factor}, wobble {wobble:.0%}", detection(book, "calibration", trials, seed))


if __name__ == "__main__":
    main()
