"""Time the DataFrame functions beside their peers, on the same data, and compare the values.

    python -m benchmarks.frames --peers PYTHON [--rows 1000000] [psi] [iv] [optimal] [others]
        [portfolio]

PYTHON is an interpreter with evidently, feature-engine, toad, optbinning and pandas<3. The data
is synthetic; `optimal` also runs on the public data in MONITORING_TEST_DATA, if that is set.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd

import monitoring
from benchmarks.data import CATEGORICAL, NUMERIC, loans

SMALL = 1_000
PUBLIC = {
    "lending_club_2007_2011.csv.gz": "bad",
    "taiwan_credit_cards.csv.gz": None,  # the last column
    "german_credit.csv.gz": "creditability",
    "bad_customers.csv": "bad_customer",
}


def timed(work):
    """The best time of up to 20 runs or 3 seconds, and the result."""
    times = []
    while len(times) < 20 and sum(times) < 3:
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return min(times), result


def samples(rows, target=False):
    pair = loans(rows, seed=1), loans(rows, seed=2, shift=0.3)
    return pair if target else tuple(frame.drop(columns="bad") for frame in pair)


def outcome_samples(rows):
    """Each data set's numeric features, with its target as 0 and 1."""
    frames = {"synthetic": (loans(min(rows, 100_000), seed=1), "bad")}
    if folder := os.environ.get("MONITORING_TEST_DATA"):
        for file, target in PUBLIC.items():
            frame = pd.read_csv(Path(folder, file))
            frames[file.split(".")[0]] = frame, target or frame.columns[-1]
    return {
        name: {
            feature: (values.to_numpy(float), frame[target].isin([1, "bad"]).to_numpy(int))
            for feature, values in frame.drop(columns=target).select_dtypes("number").items()
        }
        for name, (frame, target) in frames.items()
    }


def peers(python, job, rows):
    if not python:
        return {}
    done = subprocess.run(
        [python, "-m", "benchmarks.frames_peers", job, str(rows)],
        cwd=Path(__file__).parent.parent,
        env=os.environ | {"DO_NOT_TRACK": "1"},
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(done.stdout.splitlines()[-1])


def show(title, seconds, others):
    print(f"{title:<58}{seconds:9.4f} s")
    for name, (theirs, _) in others.items():
        print(f"  {name:<56}{theirs:9.4f} s {theirs / seconds:7.1f}x")


def agree(what, ours, theirs, features, tolerance=1e-9):
    gap = max(abs(ours[name] - theirs[name]) for name in features)
    print(f"  {what}: largest difference {gap:.1e} over {len(features)} features")
    if not gap <= tolerance:
        sys.exit(f"The values differ by more than {tolerance}.")


def psi(python, most_rows):
    for rows in sorted({SMALL, most_rows}):
        reference, current = pair = samples(rows)
        seconds, found = timed(lambda pair=pair: monitoring.compare(*pair))
        others = peers(python, "psi", rows)
        show(f"compare, 2 x {rows:,} rows", seconds, others)
        if others:
            # Where a decile is exactly a row's value, the peers' rounding puts it on either side.
            tied = [name for name in NUMERIC if reference[name].count() % 5 == 1]
            untied = found.index.drop(tied)
            plain = untied.intersection(found.index[~found["smoothed"]])
            agree("toad", found["psi"], others["toad"][1], plain)
            classic = {"closed": "right", "missing": "exclude", "smoothing": "floor"}
            ours = monitoring.compare(reference, current, **classic)["psi"]
            agree("Feature-engine", ours, others["Feature-engine"][1], untied)
            theirs = others["Evidently, bare function"][1]  # it bins numbers its own way
            agree("Evidently", ours, theirs, plain.intersection(CATEGORICAL))


def iv(python, most_rows):
    for rows in sorted({SMALL, most_rows}):
        frame = loans(rows, seed=1)
        seconds, found = timed(lambda frame=frame: monitoring.information_values(frame, "bad"))
        others = peers(python, "iv", rows)
        show(f"information_values, {rows:,} rows", seconds, others)
        if others:
            # toad ranks nulls among the numbers, so only categories are binned alike.
            plain = found.index[~found["smoothed"]].intersection(CATEGORICAL)
            agree("toad", found["iv"], others["toad"][1], plain)


def optimal(python, rows):
    def run(features):
        return {name: monitoring.iv(*xy, binning="optimal").value for name, xy in features.items()}

    others = peers(python, "optimal", rows)
    for name, features in outcome_samples(rows).items():
        seconds, ours = timed(lambda features=features: run(features))
        title = f"optimal bins, {name}, {len(features)} features"
        show(title, seconds, {"optbinning": others[name]} if others else {})
        if others:
            theirs = others[name][1]
            ratios = {feature: ours[feature] / iv for feature, iv in theirs.items() if iv > 0}
            worst = min(ratios, key=ratios.get)
            print(
                f"  IV: {sum(ours.values()) / sum(theirs.values()):.1%} of optbinning's in all; "
                f"{sum(ratio < 0.99 for ratio in ratios.values())} under 99%; lowest "
                f"{ratios[worst]:.1%} ({worst}, {ours[worst]:.5f} against {theirs[worst]:.5f})"
            )


def others(_, rows):
    from monitoring.selection import DropHighPSIFeatures, SelectByInformationValue, WoEEncoder

    frame = loans(rows, seed=1)
    X, y = frame.drop(columns="bad"), frame["bad"]
    random = np.random.default_rng(0)
    wide = [pd.DataFrame(random.normal(size=(SMALL, 5_000))) for _ in range(2)]
    ids = [pd.Series(np.arange(rows) + start).astype(str) for start in (0, rows // 2)]
    objects = X[CATEGORICAL].astype(object)
    selector = DropHighPSIFeatures(variables="all", missing_values="bin")
    encoder = WoEEncoder().fit(X, y)
    for title, work in {
        "DropHighPSIFeatures.fit": lambda: selector.fit(X),
        "SelectByInformationValue.fit": lambda: SelectByInformationValue().fit(X, y),
        "WoEEncoder.transform": lambda: encoder.transform(X),
        "information_values, optimal": lambda: monitoring.information_values(
            X, y, binning="optimal"
        ),
        "information_values, continuous": lambda: monitoring.information_values(X, X[NUMERIC[1]]),
        "compare, 10 object columns": lambda: monitoring.compare(objects, objects),
        "psi, all values distinct text": lambda: monitoring.psi(*ids),
    }.items():
        show(f"{title}, {rows:,} rows", timed(work)[0], {})
    show("compare, 5,000 features, 1,000 rows", timed(lambda: monitoring.compare(*wide))[0], {})


def portfolio(_, rows):
    """Two snapshots of that many accounts, and twice as many loans, beside plain pandas."""
    random, states = np.random.default_rng(0), ["current", "30", "60", "90", "default"]
    days = pd.to_datetime(["2024-01-31", "2024-02-29"])
    issued = pd.Timestamp("2022-01-01") + pd.to_timedelta(random.integers(0, 730, 2 * rows), "D")
    defaulted = issued + pd.to_timedelta(random.integers(0, 730, 2 * rows), "D")
    frame = pd.DataFrame(
        {
            "id": np.r_[random.permutation(rows), random.permutation(rows) + rows // 50],
            "day": days.repeat(rows),
            "state": random.choice(states, 2 * rows, p=[0.8, 0.1, 0.05, 0.03, 0.02]),
            "balance": random.lognormal(8, 1, 2 * rows).round(2),
            "issued": issued,
            "defaulted": defaulted.where(random.random(2 * rows) < 0.1),
        }
    )

    def merged(book):
        earlier, later = (book.loc[book.day == day, ["id", "state", "balance"]] for day in days)
        pair = earlier.merge(later, "left", "id").fillna({"state_y": "(left)"})
        return pair.groupby(["state_x", "state_y"]).balance_x.agg(["size", "sum"])

    def grouped():
        start, event = frame.issued.dt, frame.defaulted.dt
        age = (event.year - start.year) * 12 + event.month - start.month + (event.day > start.day)
        by_age = frame.groupby([start.to_period("M"), age.clip(1, 13).fillna(13)]).balance
        return by_age.agg(["size", "sum"]).unstack().T.groupby(level=0).cumsum()

    options = {"id": "id", "time": "day", "state": "state", "order": states, "exposure": "balance"}
    named = frame.assign(id="A" + frame.id.astype(str))
    dates = {"time": "issued", "event_date": "defaulted", "as_of": "2026-01-01"}
    for title, ours, plain in (
        ("transitions", lambda: monitoring.transitions(frame, **options), lambda: merged(frame)),
        ("text ids", lambda: monitoring.transitions(named, **options), lambda: merged(named)),
        ("vintages", lambda: monitoring.vintages(frame, **dates, exposure="balance"), grouped),
    ):
        print(f"{title}, {2 * rows:,} rows: {timed(ours)[0]:.2f} s; pandas {timed(plain)[0]:.2f} s")


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (psi, iv, optimal, others, portfolio)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", help=f"any of {', '.join(jobs)}; default: all")
    parser.add_argument("--peers", metavar="PYTHON")
    parser.add_argument("--rows", type=int, default=1_000_000)
    arguments = parser.parse_args()
    for name in arguments.jobs or jobs:
        jobs[name](arguments.peers, arguments.rows)
