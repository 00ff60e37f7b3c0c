"""A baseline that names rare values keeps its bins, and `check` says where they are."""

from dataclasses import replace

import pytest

from monitoring.config.loading import load
from monitoring.metrics.declared import counting_order
from monitoring.model.counts import Track
from monitoring.model.segments import Segment
from monitoring.pipeline import reference
from monitoring.pipeline.job import open_job
from monitoring.sources.warehouse import counting
from monitoring.sources.warehouse.relation import Relation
from monitoring.stats.fitting import fit_categories, fit_numeric
from monitoring.store import baselines
from tests.project import day, loans


@pytest.fixture
def frozen(project):
    """With the baseline that release 0.1.0 froze: its bins are the library's."""
    frame = loans(range(15), rows=143).drop(0)
    frame.loc[1, ["kind", "region"]] = "Jo Smith"
    project.load(frame)
    project.monitor["segments"] = ["region"]
    project.monitor["features"]["y"] = {"type": "numeric", "binning": "uniform"}
    past = frame[frame.day < day(14)]
    bins = {
        "x": fit_numeric(past.x.to_numpy()),
        "y": fit_numeric(past.y.to_numpy(), binning="uniform"),
        "kind": fit_categories(past.kind.value_counts().to_dict()),
    }
    with open_job(load(project.write()), "loans") as job:
        relation = Relation(job.warehouse, reference=True)
        spans, known = [job.monitor.reference.span], [Segment("region", "Jo Smith")]
        (counts,) = counting.count(
            relation, counting_order(job.monitor, bins, Track.drift), spans, known_segments=known
        )
        baseline = replace(reference.fit_baseline(relation, day(15)), bins=bins, counts=counts)
        with job.store.writing("loans") as db:
            baselines.add(db, "loans", baseline, "monitoring", "First run.")
    return project


def places(project):
    lines = project.cli("check", "--as-of", day(15)).out.splitlines()
    return {
        " ".join(line.split(" the ")[1].split()[:3]) for line in lines if "baseline new" in line
    }


def labels(project):
    return {row["bin"] for row in project.json("baseline", "show", "loans")}


def test_check_says_where_a_new_baseline_would_drop_labels(frozen):
    frozen.run(14)
    assert "Jo Smith" in labels(frozen)
    assert places(frozen) == {
        "segments of region",
        "categories of kind",
        "edges of x",
        "edges of y",
    }
    frozen.cli("baseline", "new", "loans", "--by", "risk", "--why", "Drop rare labels.")
    assert "Jo Smith" not in labels(frozen)
    assert places(frozen) == set()


def test_stored_counts_still_tell_once_the_reference_is_archived(frozen):
    frozen.sql(f"DELETE FROM loans WHERE day < '{day(14)}'")
    assert places(frozen) == {"segments of region", "categories of kind"}


def test_check_warns_of_a_feature_whose_values_are_all_rare(project):
    project.load(loans(range(15)).assign(kind=lambda frame: frame.index.astype(str)))
    assert "no value of kind has 5 rows in the reference" in project.cli("check").out
