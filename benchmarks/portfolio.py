"""Time transitions, indicators and vintages on Postgres and Parquet, with synthetic accounts.

python -m benchmarks.portfolio [--peers PYTHON] [--plan]
"""

import argparse
import statistics
import subprocess
import tempfile
import time
import timeit
from pathlib import Path

import pyarrow.parquet

from benchmarks.warehouse import MILLION, Bench
from monitoring.config.loading import load
from monitoring.measures import transitions
from monitoring.model.counts import Track
from monitoring.pipeline.freezing import ensure_baseline
from monitoring.pipeline.history import History
from monitoring.pipeline.job import open_job
from monitoring.sources.warehouse.expressions import users_sql
from tests import accounts, servers
from tests.accounts import month
from tests.project import Project

PEER = """
import resource, statistics, sys, time
import pandas as pd
from benchmarks.warehouse_peers import by_adbc

fetch, table, days = by_adbc(sys.argv[1]), sys.argv[2], sys.argv[3:]
for check in (None, "one_to_one"):
    times = []
    for _ in range(5):
        started = time.perf_counter()
        before, after = (fetch(f"SELECT id, bucket FROM {table} WHERE day = '{d}'") for d in days)
        joined = before.merge(after, "left", on="id", validate=check)
        joined.groupby(["bucket_x", "bucket_y"], dropna=False).size()
        times.append(time.perf_counter() - started)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"  ADBC and pandas, validate={check}: {statistics.median(times):.2f} s, {peak:.0f} MB")
"""
INDICATORS = {
    "behind": {"share": "bucket <> 'current'", "amber": 0.5},
    "mean": {"mean": "x"},
    "book": {"sum": "balance"},
}


def copy(bench, name, frame, columns):
    bench.sql(f"CREATE TABLE {name} ({columns})")
    with bench.engine.connect() as db, tempfile.TemporaryFile() as text:
        frame.to_csv(text, index=False)
        text.seek(0)
        db.connection.cursor().copy_expert(f"COPY {name} FROM STDIN CSV HEADER", text)
    bench.ready(name)
    pyarrow.parquet.write_table(pyarrow.Table.from_pandas(frame), bench.folder / f"{name}.parquet")


def projects(bench, table):
    yield "Postgres", bench.project(table)
    project = Project(Path(tempfile.mkdtemp(dir=bench.folder)))
    project.monitor["source"] = {"file": f"{bench.folder}/{table}.parquet", "time": "day"}
    yield "Parquet", project


def matrix_alone(project, show_plan):
    """All the queries that one matrix needs, in a process that is already running."""
    with open_job(load(project.write()), "loans") as job:
        baseline, times, queries = ensure_baseline(job, month(2)), [], {}
        run = job.warehouse.rows

        def timed(statement):
            started, rows = time.perf_counter(), run(statement)
            queries.setdefault(job.warehouse.sql(statement), []).append(
                time.perf_counter() - started
            )
            return rows

        for _ in range(5):
            history = History(job, baseline)
            history.spans([month(0), month(1)])  # a run has these already
            job.warehouse.rows, started = timed, time.perf_counter()
            history.count([month(1)], [Track.drift], only=transitions.MEASURES)
            times.append(time.perf_counter() - started)
            job.warehouse.rows = run
        each = ", ".join(f"{statistics.median(own):.2f}" for own in queries.values())
        print(f"  The matrix alone: {statistics.median(times):.2f} s (its queries: {each})")
        for sql in queries if show_plan else ():
            explained = run(users_sql(f"EXPLAIN ANALYZE {sql}"))
            print(*(line for (line,) in explained if "actual time" in line), sep="\n")


def bare_join(bench, table, days):
    """The least that Postgres can do: match the ids, with no states, leavers or checks."""
    before, after = (f"(SELECT id FROM {table} WHERE day = '{day}')" for day in days)
    join = f"SELECT count(*) FROM {before} a JOIN {after} b USING (id)"
    times = timeit.repeat(lambda: bench.sql("SET jit = off; SET work_mem = '64MB'", join), number=1)
    print(f"  A bare join on id: {statistics.median(times):.2f} s", flush=True)


def snapshots(bench, size, show_plan):
    table, frame = f"accounts_{size}", accounts.snapshots(2, size)
    days = sorted(set(frame.day))
    frame = frame.sample(frac=1, random_state=0).sort_values("day", kind="stable")
    columns = "day date, id bigint, bucket text, balance float8, region text, x float8"
    copy(bench, table, frame, columns)
    for engine, project in projects(bench, table):
        run = "run", "--as-of", month(2)
        richer = {"exposure": "balance", "segments": ["region"], "indicators": INDICATORS}
        for label, stated in (
            ("no transitions", {"transitions": {}}),
            ("transitions", {}),
            ("transitions, exposure, a segment and 3 indicators", richer),
        ):
            accounts.follow(project, 1, **stated)
            bench.ours(f"{engine}, {size:,} accounts, {label}", project, *run, repeat=3)
            if (engine, label) == ("Postgres", "transitions"):
                matrix_alone(project, show_plan and size == MILLION)
                bare_join(bench, table, days)
                if bench.peers:
                    peer = bench.peers, "-c", PEER, bench.url, table, *map(str, days)
                    subprocess.run(peer, check=True)


def vintages(bench, size):
    table, frame = f"loans_{size}", accounts.book(range(24), size)
    copy(bench, table, frame, "day date, defaulted_on date, amount float8, region text, x float8")
    for engine, project in projects(bench, table):
        accounts.age(project, exposure="amount", segments=["region"])
        days = "--from", month(12), "--to", month(22), "--as-of", month(23)
        bench.ours(f"{engine}, {size:,} loans a month, backfill of 11", project, "backfill", *days)
        bench.ours("  then a run that ages 11 cohorts", project, "run", "--as-of", month(24))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers")
    parser.add_argument("--plan", action="store_true", help="Print Postgres's plans.")
    arguments = parser.parse_args()
    with servers.postgres_server("fsync=on") as server, tempfile.TemporaryDirectory() as folder:
        bench = Bench(server, Path(folder), arguments.peers)
        for size in (10_000, MILLION):
            snapshots(bench, size, arguments.plan)
        for size in (2000, 100_000):
            vintages(bench, size)


if __name__ == "__main__":
    main()
