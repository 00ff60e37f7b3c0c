"""How often roll rates and vintages alert, on synthetic books that are stable and that are not.

Counts are drawn directly and judged by the product's own metrics, so thousands of trials are quick.
A book's wobble is a factor that moves a whole month's rates, of which half lasts into the next.
"""

import argparse
from datetime import date

import numpy as np

from monitoring.alerts.findings import is_alarming
from monitoring.config.rules import Rules
from monitoring.measures import transitions, vintages
from monitoring.measures.feature_bins import BINS
from monitoring.measures.windows import Comparison, Window
from monitoring.metrics.evaluation import conclude, evaluate
from monitoring.metrics.vintage_excess import EXCESS
from monitoring.metrics.worsened import WORSENED
from monitoring.model.baseline import Baseline
from monitoring.model.counts import Counts, Layout, Track
from monitoring.model.periods import DAY, add_months
from monitoring.model.results import Evaluation
from monitoring.model.segments import WHOLE

MIX = np.array([0.88, 0.07, 0.05])
# From each state: to each state, then out of the book.
RATES = np.array([[0.93, 0.05, 0, 0.02], [0.45, 0.3, 0.23, 0.02], [0.05, 0, 0.65, 0.3]])
NO_BINS = {BINS.name: Counts(Layout(BINS.layers, {}), {WHOLE: np.zeros((1, 1))})}


def month(number):
    return add_months(date(2020, 1, 1), number)


def rules_for(reference_months, **more):
    reference = {"from": month(0), "to": month(reference_months) - DAY}
    stated = {"name": "book", "period": "month", "reference": reference}
    return Rules.model_validate(stated | {"features": {"x": "numeric"}} | more)


def wobbles(random, size, months):
    levels = [random.normal()]
    for _ in range(months - 1):
        levels.append(0.5 * levels[-1] + 0.75**0.5 * random.normal())
    return np.exp(size * np.array(levels) - size**2 / 2)


def as_counts(sums, by_class, **notes):
    stored = sums.stored(np.asarray(by_class).reshape(-1, 1))
    layout = Layout(("rows",), {sums.column: sums.size})
    return Counts(layout, {WHOLE: np.array([[np.sum(by_class), *stored]])}, **notes)


def alarms(rules, baseline, comparison, metric):
    results = evaluate(rules, baseline, [comparison], metrics=[metric])
    conclude(rules, comparison.evaluation, results)
    return any(is_alarming(result, rules.alerts) for result in results)


def roll_rate_alarms(random, accounts, reference_months, wobble, rise, months):
    """Whether each month after the reference alarms. `rise` multiplies current accounts' rate."""
    order = {"bucket": {"order": ["current", "late", "default"]}}
    rules = rules_for(reference_months, kind="snapshot", transitions=order)
    move, tables = transitions.move_of(rules, "bucket"), {}
    factors = wobbles(random, wobble, reference_months + months)
    for number in range(1, len(factors)):  # the first snapshot has none before it
        rates = RATES.copy()
        rates[[0, 1], [1, 2]] *= factors[number]
        rates[0, 1] *= rise if number >= reference_months else 1
        rates /= rates.sum(axis=1, keepdims=True)
        moves = random.multinomial((MIX * accounts).astype(int), rates)
        tables[month(number)] = np.vstack([moves, [0] * 4])
    pooled = {str(period): 1 for period in tables if period < month(reference_months)}
    total = sum(tables[date.fromisoformat(period)] for period in pooled)
    frozen = as_counts(move, total, other_values={"bucket": pooled})
    baseline = Baseline(1, {}, {}, {transitions.REFERENCE: frozen})
    name, none = transitions.TRANSITIONS.name, np.zeros((4, 4), int)
    for period in map(month, range(reference_months, len(factors))):
        own, verdict = as_counts(move, tables[period]), Evaluation(Track.drift, period, 1, "ok", 1)
        window = Window(WHOLE, [period], {name: own.segments[WHOLE]}, frozen_zeros(name, own))
        past = {
            p: {name: as_counts(move, tables.get(p, none))} for p in transitions.past(rules, period)
        }
        comparison = Comparison(verdict, {name: own.layout}, [window])
        yield alarms(rules, baseline, transitions.with_past(rules, comparison, past), WORSENED)


def frozen_zeros(name, counts):
    return {name: counts.layout.zeros()}


def vintage_alarms(random, loans, reference_months, wobble, rise, months, bad_months=99):
    """Whether the run alarms 1, 2, ... months after the end of the first cohort that follows."""
    target = {"event_date": "defaulted_on", "horizon": "12 months"}
    rules = rules_for(reference_months, target=target)
    ages, name, cohorts = vintages.ages_of(rules), vintages.VINTAGES.name, {}
    for number, factor in enumerate(wobbles(random, wobble, reference_months + months)):
        rate = 0.06 * factor * (rise if 0 <= number - reference_months < bad_months else 1)
        cohorts[month(number)] = random.multinomial(loans, [*[rate / 12] * 12, 1 - rate, 0])
    curve = as_counts(ages, sum(cohorts[month(number)] for number in range(reference_months)))
    baseline = Baseline(1, {}, {}, NO_BINS | {f"{vintages.REFERENCE}12": curve})
    counted = {month(n): {name: as_counts(ages, [0] * 14)} for n in range(-12, 0)}
    counted |= {cohort: {name: as_counts(ages, own)} for cohort, own in cohorts.items()}
    for cohort in [*cohorts][reference_months:]:
        verdict = Evaluation(Track.vintages, cohort, 1, "ok", loans)
        comparison = vintages.compare(rules, baseline, verdict, {name: curve.layout}, counted)
        yield alarms(rules, baseline, comparison, EXCESS)


def report(name, draw, sizes, rises, within, trials):
    print(f"\n| {name} | Reference | Wobble | False alarms a month |", end="")
    print("".join(f" {rise} times the rate: told by month {within} |" for rise in rises))
    print("|---" * (4 + len(rises)) + "|")
    for size, reference, wobble in sizes:
        random, book = np.random.default_rng(0), (size, reference, wobble)
        false = np.mean([[*draw(random, *book, 1, 12)] for _ in range(trials)])
        told = [
            np.mean([any(draw(random, *book, r, within)) for _ in range(trials)]) for r in rises
        ]
        cells = f"{size:,}", f"{reference} months", f"{wobble:.0%}", f"{false:.2%}"
        print("|", " | ".join([*cells, *(f"{one:.0%}" for one in told)]), "|", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=500)
    trials = parser.parse_args().trials
    books = [
        (2000, 12, 0),
        (2000, 6, 0),
        (2000, 3, 0),
        (2000, 12, 0.1),
        (20_000, 12, 0.1),
        (20_000, 12, 0.2),
    ]
    report("Loans a month", vintage_alarms, books, [2, 1.5], 4, trials)
    books = [
        (3000, 12, 0),
        (3000, 4, 0),
        (30_000, 12, 0),
        (30_000, 4, 0),
        (30_000, 2, 0),
        (30_000, 12, 0.1),
        (30_000, 4, 0.1),
        (30_000, 12, 0.2),
    ]
    report("Accounts", roll_rate_alarms, books, [2, 1.5], 1, trials)


if __name__ == "__main__":
    main()
