"""Whole synthetic books through the real pipeline, with default settings.

python -m benchmarks.real_books [--only PART] [--seed N] [--verbose] [--peers PYTHON]
"""

import argparse
import json
import logging
import os
import subprocess
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from typing import NamedTuple

import numpy as np
import yaml

from benchmarks import books
from benchmarks.books import CALM, DAY, INCIDENTS, JUMP, ROUGH, SHIFTED, Book
from monitoring.config.loading import load
from monitoring.model.errors import AlertedError
from monitoring.model.periods import Period
from monitoring.pipeline import steps
from monitoring.pipeline.backfill import backfill
from monitoring.pipeline.job import open_job
from monitoring.pipeline.replay import Trial, replay
from monitoring.store import alerts

# Each of these needs a book of its own and a live run. The others share books, and are replayed.
LIVE = (books.SHORT_SNAPSHOT, books.UNDATED, books.FUTURE)
REPLAYED = tuple(name for name in INCIDENTS if name not in LIVE)
MOODS = {"calm": CALM, "rough": ROUGH}
SPACING, ROUNDS_A_BOOK, QUIET_DAYS, SHIFT_DAYS = 5, 4, 14, 14
JUMP_SPACING = 18  # each is in the same feature, whose alert must have ended before the next
NEW, NEWS = ("opened", "passed"), ("opened", "escalated")


class Sent(NamedTuple):
    """A notice, with the day that ended just before it was sent."""

    day: date
    event: str
    metric: str
    feature: str
    kind: str = ""

    def __str__(self):
        return f"{self.day:%Y-%m-%d %a} {self.event} {self.metric} {self.feature}".strip()


class Outcome(NamedTuple):
    """A planted incident, and the news of the morning after."""

    incident: str
    day: date
    news: list[Sent]

    @property
    def found(self):
        return any(INCIDENTS[self.incident].feature in (None, one.feature) for one in self.news)


@contextmanager
def written(book):
    """A temporary folder with the book, and a config that states only what it must."""
    monitor = {
        "name": "book",
        "source": {"file": "book.parquet", "time": "applied_at"}
        | ({"id": "id"} if book.ids else {}),
        "kind": "snapshot" if book.snapshot else "flow",
        "period": book.period,
        "reference": {"from": book.date(0), "to": book.date(book.reference_days - 1)},
        "features": book.types,
        "segments": ["channel"] if book.segments else [],
        "holidays": [book.date(n) for n in range(book.length + 31) if book.is_holiday(n)],
        "notify": ["ops@example.com"],
    }
    config = {"email": {"folder": "mail", "from": "monitoring@example.com"}, "monitors": [monitor]}
    logging.getLogger("monitoring").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        books.write(book, folder / "book.parquet")
        (folder / "monitors.yml").write_text(yaml.safe_dump(config, sort_keys=False))
        yield folder


def _job(folder):
    return open_job(load(folder / "monitors.yml"), "book")


def _backfill(job, book):
    """Every whole period after the reference."""
    period, end = Period(book.period), book.date(book.length)
    first = period.shift(period.containing(book.date(book.reference_days - 1)), 1)
    backfill(job, first, period.latest_ended(end), as_of=end)


def _replayed(job, when=None):
    return [
        Sent(day - DAY, one.event, one.alert.metric, one.alert.feature, one.alert.kind)
        for day, notices in replay(job.store, "book", Trial(job.monitor, {}, when).applied_to)
        for one in notices
    ]


def sent(book):
    """Every notice that the book would have sent."""
    with written(book) as folder, _job(folder) as job:
        _backfill(job, book)
        return _replayed(job)


def false_alerts(book):
    """The alerts of a book in which nothing was planted."""
    return [one for one in sent(book) if one.event in NEW]


def false_alerts_and_bands(book):
    """Those, and the drift alerts that fixed bands raise on the same counts."""
    with written(book) as folder, _job(folder) as job:
        _backfill(job, book)
        ours, bands = _replayed(job), _replayed(job, "band")
    return (
        [one for one in ours if one.event in NEW],
        [one for one in bands if one.event in NEW and one.kind == "drift"],
    )


def with_incidents(book, names=REPLAYED, rounds=1, quiet_days=QUIET_DAYS, spacing=SPACING):
    """The book with these incidents planted in shuffled order, and ending with the last."""
    rng, planted, number = np.random.default_rng(book.seed), {}, book.reference_days + quiet_days
    for _ in range(rounds):
        for name in rng.permutation(names).tolist():
            while book.is_holiday(number):
                number += 1
            planted[number] = name
            number += spacing
    return replace(book, incidents=planted, days=max(planted) + 1 - book.reference_days)


def _outcomes(book, notices):
    news = [one for one in notices if one.event in NEWS]
    return [
        Outcome(name, book.date(number), [one for one in news if one.day == book.date(number)])
        for number, name in book.incidents.items()
    ]


def incidents(book):
    """The outcome of each incident in a book from `with_incidents` or `with_live_incident`."""
    live = set(book.incidents.values()) & set(LIVE)
    return _outcomes(book, _last_run(book) if live else sent(book))


def with_live_incident(book, name):
    """A short book whose last day has the incident."""
    if name == books.SHORT_SNAPSHOT:  # the other rhythms are those of new business, not accounts
        book = replace(book, snapshot=True, rhythms=book.rhythms & {"wobble", "growth"})
    return with_incidents(book, [name], quiet_days=7)


def _last_run(book):
    """What the last day's run logs, when that day's rows arrive after the run before it."""
    history = replace(book, days=book.days - 1)
    with written(history) as folder:
        with _job(folder) as job:
            _backfill(job, history)
            earlier = len(_run(job, history))
        books.write(book, folder / "book.parquet")
        with _job(folder) as job:
            logged = _run(job, book)[earlier:]
    return [Sent(book.date(book.length - 1), row.event, row.metric, row.feature) for row in logged]


def _run(job, book):
    with suppress(AlertedError):  # a failure that ops were told of is in the log too
        steps.run(job, book.date(book.length))
    with job.store.reading() as db:
        return alerts.logged(db, "book")


def with_shift(book):
    return replace(book, shift_from=book.reference_days + QUIET_DAYS, days=QUIET_DAYS + SHIFT_DAYS)


def days_to_announce(book):
    """For a book from `with_shift`: 1 is the morning after the shift's first day, None is never."""
    onset = book.date(book.shift_from)
    days = [one.day for one in sent(book) if one.event in NEWS and one.feature == SHIFTED]
    return next(((day - onset).days + 1 for day in days if day >= onset), None)


def peer_flags(python, book):
    """Each day and column that NannyML flags, as opened unless it flagged the day before too."""
    with written(book) as folder:
        job = {
            "path": str(folder / "book.parquet"),
            "first": str(book.date(book.reference_days)),
            "last": str(book.date(book.length - 1)),
            "types": book.types | ({"channel": "categorical"} if book.segments else {}),
        }
        done = subprocess.run(
            [python, "-m", "benchmarks.real_books_peers", json.dumps(job)],
            cwd=Path(__file__).parent.parent,
            env=os.environ | {"DO_NOT_TRACK": "1", "NML_DISABLE_USAGE_LOGGING": "1"},
            stdout=subprocess.PIPE,
            check=True,
        )
    found = json.loads(done.stdout.splitlines()[-1])
    flags = {(date.fromisoformat(day), column) for day, column in found}
    return [
        Sent(day, "reminder" if (day - DAY, column) in flags else "opened", "NannyML", column)
        for day, column in sorted(flags)
    ]


def peer_incidents(python, book):
    """Any flag on an incident's day counts for NannyML, even one that was already up."""
    return _outcomes(book, [one._replace(event="opened") for one in peer_flags(python, book)])


def grid(base):
    """Drift-free years. Neighbours differ in seed, and so in their month ends and volume noise."""
    alone = [frozenset([name]) for name in books.RHYTHMS]
    rough = [
        *[{}] * 4,
        {"segments": False},
        {"features": 50, "segments": False},
        *[{"rows": 300}] * 2,
        {"rows": 300, "segments": False},
        {"rows": 300, "features": 30},
        {"rows": 20_000, "features": 20},
        {"rows": 100_000, "segments": False},
        {"reference_weeks": 4},
        {"reference_weeks": 4, "rows": 300},
        {"period": "week", "days": 371},
        {"period": "week", "days": 371, "rows": 300, "features": 50},
        {"period": "month", "days": 395},
        {"period": "month", "days": 395, "rows": 20_000},
    ]
    changes = [
        {},
        {"rows": 300, "segments": False},
        *({"rhythms": one} for one in alone),
        {"rhythms": frozenset(["repeats"]), "rows": 300, "segments": False},
        {"rhythms": frozenset(["month ends"]), "rows": 300, "segments": False},
        {"rhythms": frozenset(["wobble"]), "rows": 20_000, "segments": False},
        {"rhythms": frozenset(["noisy volume"]), "rows": 300, "segments": False},
        *({"rhythms": ROUGH} | one for one in rough),
    ]
    return [replace(base, seed=base.seed + n, **one) for n, one in enumerate(changes)]


def _rhythms(book):
    sizes = {"month ends": f"x{book.month_end_volume}", "noisy volume": f"{book.volume_noise:.0%}"}
    name = "all" if book.rhythms == ROUGH else ", ".join(sorted(book.rhythms)) or "none"
    stated = ", ".join(size for rhythm, size in sizes.items() if rhythm in book.rhythms)
    return f"{name} ({stated})" if stated else name


def _row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def _head(title, *columns):
    print(f"\n## {title}\n")
    _row(*columns)
    _row(*["---"] * len(columns))


def _details(args, lines):
    if args.verbose and lines:
        print("", *lines, sep="\n")


def _rate(outcomes, name):
    found = [one.found for one in outcomes if one.incident == name]
    return f"{sum(found) / len(found):.0%} of {len(found)}" if found else ""


def _misses(book, outcomes):
    return [
        f"- seed {book.seed}, {_rhythms(book)}: missed {one.incident} on {one.day:%Y-%m-%d %a}; "
        f"sent {', '.join(f'{n.metric} {n.feature}'.strip() for n in one.news) or 'nothing'}"
        for one in outcomes
        if not one.found and one.incident != books.NOTHING
    ]


def print_false_alerts(args, base, each):
    about = "Seed", "Rhythms", "Rows a day", "Features", "Segments", "Reference", "Period"
    _head("False alerts in a year", *about, "Ours", "Fixed bands", "NannyML (days with any)")
    years, lines = grid(base), []
    # NannyML is slow, so it gets only the calm book and two rough ones, of the default size.
    plain = [one for one in years if one == replace(base, seed=one.seed, rhythms=one.rhythms)]
    subset = [one for one in plain if one.rhythms in MOODS.values()][:3]
    for book, (ours, bands) in zip(years, each(false_alerts_and_bands, years), strict=True):
        peer = ""
        if args.peers and book in subset:
            flags = peer_flags(args.peers, book)
            opened = [one for one in flags if one.event == "opened"]
            peer = f"{len(opened)} ({len({one.day for one in flags})})"
        shape = f"{book.rows:,}", book.features, "yes" if book.segments else "no"
        clock = f"{book.reference_weeks} weeks", book.period
        _row(book.seed, _rhythms(book), *shape, *clock, len(ours), len(bands), peer)
        lines += [f"- seed {book.seed}: {one}" for one in ours]
    _details(args, lines)


def _planted(base, trials, names, spacing=SPACING):
    """Books that hold each of these incidents `trials` times between them."""
    rounds = [min(ROUNDS_A_BOOK, trials - done) for done in range(0, trials, ROUNDS_A_BOOK)]
    # Steps of three take the first two books through both month ends and both volume noises.
    return [
        with_incidents(replace(base, seed=base.seed + 3 * n), names, count, spacing=spacing)
        for n, count in enumerate(rounds)
    ]


def print_incidents(args, base, each):
    names, ours, peers, lines = [name for name in REPLAYED if name != JUMP], {}, {}, []
    for mood, rhythms in MOODS.items():
        book = replace(base, seed=base.seed + 100, rhythms=rhythms)
        shared = _planted(book, args.trials, names)
        live = [
            with_live_incident(replace(book, seed=book.seed + n), name)
            for n in range(args.trials)
            for name in LIVE
        ]
        ours[f"Ours, {mood}"] = []
        for one, outcomes in zip(shared + live, each(incidents, shared + live), strict=True):
            ours[f"Ours, {mood}"] += outcomes
            lines += _misses(one, outcomes)
        if args.peers:
            subset = shared[:1] + live[: len(LIVE)]
            peers[f"NannyML, {mood}"] = [o for b in subset for o in peer_incidents(args.peers, b)]
    _head("Incidents announced the morning after", "Incident", *ours, *peers)
    for name in INCIDENTS:
        if name != JUMP:
            _row(name, *(_rate(outcomes, name) for outcomes in (ours | peers).values()))
    _details(args, lines)


def print_shifts(args, base, each):
    lasting = "0.4 sd: median days", "Longest", "Within 7 days"
    _head("Shifts", "Book", *lasting, "0.8 sd: on its first day")
    lines = []
    for mood, rhythms in MOODS.items():
        book = replace(base, seed=base.seed + 200, rhythms=rhythms)
        shifted = [with_shift(replace(book, seed=book.seed + n)) for n in range(args.trials)]
        days = [found or np.inf for found in each(days_to_announce, shifted)]
        lines += [
            f"- seed {one.seed}, {mood}: the shift of {one.date(one.shift_from):%Y-%m-%d %a} "
            f"took {_days(taken)} days"
            for one, taken in zip(shifted, days, strict=True)
            if taken > 7
        ]
        jumping, jumps = _planted(book, args.trials, [JUMP], JUMP_SPACING), []
        for one, outcomes in zip(jumping, each(incidents, jumping), strict=True):
            jumps += outcomes
            lines += _misses(one, outcomes)
        within = f"{np.mean(np.array(days) <= 7):.0%} of {len(days)}"
        _row(mood, _days(median(days)), _days(max(days)), within, _rate(jumps, JUMP))
    _details(args, lines)


def _days(days):
    return f"{days:g}" if days <= SHIFT_DAYS else f"over {SHIFT_DAYS}"


PARTS = {"false-alerts": print_false_alerts, "incidents": print_incidents, "shifts": print_shifts}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=0, help="of the first book; step by 1,000")
    parser.add_argument("--trials", type=int, default=8, help="of each incident and shift")
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    parser.add_argument("--ids", action="store_true", help="name the id column in `source.id`")
    parser.add_argument("--verbose", action="store_true", help="list false alerts and misses")
    parser.add_argument("--peers", metavar="PYTHON", help="an interpreter that has NannyML")
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs, get_context("spawn")) as pool:
        each = pool.map if args.jobs > 1 else map
        for name in [args.only] if args.only else PARTS:
            PARTS[name](args, Book(args.seed, ids=args.ids), each)


if __name__ == "__main__":
    main()
