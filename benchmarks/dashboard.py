"""How long each page takes, with 200 features and three years of days in a synthetic store.

    python benchmarks/dashboard.py [--store postgresql://...] [--folder DIR]

A few real days are evaluated, then repeated over the years through the store's own functions.
Times run from the request to the load event in headless Chromium, against `monitoring serve`.
"""

import argparse
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import numpy as np
import pandas as pd
import yaml
from playwright.sync_api import sync_playwright

from monitoring.config.loading import load
from monitoring.metrics.declared import METRICS, applying, layouts
from monitoring.model.counts import Track
from monitoring.pipeline.backfill import backfill
from monitoring.pipeline.job import open_job
from monitoring.store import baselines, counts, evaluations, results
from monitoring.store.database import Store
from monitoring.web.report import write_report

FEATURES, DAYS, REAL_DAYS, ROWS, REPEATS = 200, 1096, 4, 1500, 5
START = date(2022, 1, 1)
PAGES = {
    "overview": "",
    "monitor, one year (default)": "monitors/wide",
    "monitor, three years": f"monitors/wide?from={START}",
    "monitor, one segment": "monitors/wide?segment=channel%3Dweb",
    "feature, one year (default)": "monitors/wide/feature?name=f0",
    "feature, three years": f"monitors/wide/feature?name=f0&from={START}",
    "decision record": "monitors/wide/record",
}
QUIET = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--no-first-run", "--disable-quic"),
]


def day(number):
    return START + timedelta(days=number)


def write_source(config, store):
    random, size = np.random.default_rng(0), ROWS * (REAL_DAYS + 4)
    frame = pd.DataFrame(random.normal(size=(size, FEATURES))).add_prefix("f")
    days = np.repeat(np.arange(-4, REAL_DAYS), ROWS)
    frame.iloc[days == REAL_DAYS - 1, :10] += 0.7
    frame.iloc[::20, 5:15] = np.nan
    extra = {
        "day": [day(number) for number in days.tolist()],
        "channel": random.choice(["web", "branch"], size),
        "pd": (chance := 1 / (1 + np.exp(2 - frame["f20"]))),
        "bad": (random.random(size) < chance).astype(int),
    }
    pd.concat([frame, pd.DataFrame(extra)], axis=1).to_parquet(config.parent / "loans.parquet")
    monitor = {
        "name": "wide",
        "source": {"file": "loans.parquet", "time": "day"},
        "reference": {"from": day(-4), "to": day(-1)},
        "features": dict.fromkeys(frame.columns, "numeric"),
        "target": {"column": "bad"},
        "score": {"column": "pd", "type": "pd"},
        "segments": ["channel"],
    }
    config.write_text(yaml.safe_dump({"store": store, "monitors": [monitor]}))


def fill_store(config):
    with open_job(load(config), "wide") as job:
        backfill(job, day(0), day(REAL_DAYS - 1))
        for track in Track:
            with job.store.writing("wide") as db:
                baseline, real = baselines.load(db, "wide"), evaluations.load(db, "wide", track)
                shapes = layouts(job.monitor, baseline.bins, applying(job.monitor, track))
                counted = counts.load(db, "wide", baseline.version, shapes, real)
                found = {p: results.load(db, "wide", track, list(METRICS), period=p) for p in real}
                for number in range(REAL_DAYS, DAYS):
                    like, period = day(number % REAL_DAYS), day(number)
                    copies = [replace(r, period=period, window_start=period) for r in found[like]]
                    verdict = replace(real[like].evaluation, period=period)
                    counts.save(db, "wide", baseline.version, {period: counted[like]})
                    evaluations.save(
                        db, "wide", track, {period: replace(real[like], evaluation=verdict)}
                    )
                    results.save(db, "wide", track, {period: results.as_rows(copies)})


@contextmanager
def served(config):
    command = [sys.executable, "-m", "monitoring", "serve", "--port", "0", "--config", config]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stderr.readline())[0]
        finally:
            server.terminate()


def time_pages(config):
    with served(config) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page()
        print(f"{'page':30}{'first':>8}{'median':>8}{'server':>8}  (seconds, {REPEATS} loads)")
        for name, path in PAGES.items():
            loads = []
            for _ in range(REPEATS):
                assert page.goto(address + path).ok
                loads.append(
                    page.evaluate("performance.getEntriesByType('navigation')[0].toJSON()")
                )
            whole = [one["loadEventStart"] / 1000 for one in loads]
            answer = statistics.median(one["responseEnd"] / 1000 for one in loads)
            print(f"{name:30}{whole[0]:8.2f}{statistics.median(whole):8.2f}{answer:8.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--store", default="sqlite:///monitoring.db", help="an empty database")
    parser.add_argument("--folder", type=Path, help="keep the store here, and reuse it")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        config = (arguments.folder or Path(scratch)) / "monitors.yml"
        if not config.exists():
            config.parent.mkdir(parents=True, exist_ok=True)
            write_source(config, arguments.store)
            fill_store(config)
        time_pages(config)
        started, report = time.perf_counter(), Path(scratch) / "report.html"
        with Store.of(loaded := load(config), read_only=True) as store:
            write_report(store, loaded, ["wide"], report)
        took, size = time.perf_counter() - started, report.stat().st_size / 1e6
        print(f"report on all three years: {took:.1f} s, {size:.1f} MB")


if __name__ == "__main__":
    main()
