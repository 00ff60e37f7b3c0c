import math
from contextlib import contextmanager

import pytest

from monitoring.config.loading import load
from monitoring.pipeline import staging, steps
from monitoring.pipeline.failures import failure_is_alerted
from monitoring.pipeline.job import open_job
from tests.project import Project, day, loans


@contextmanager
def extracted(project):
    with open_job(load(project.write()), "loans") as job:
        run = steps.start(job, "run", day(16))
        staging.extract(job, run)
        yield job, run


def test_staged_steps_store_what_one_process_does_infinity_included(tmp_path):
    staged, whole = projects = Project(tmp_path / "staged"), Project(tmp_path / "whole")
    for project in projects:
        project.load(loans(range(15)), loans(15, shift=1).assign(kind="new"))
        project.monitor |= {"target": {"column": "bad"}, "segments": ["region"]}
        project.monitor["features"]["kind"] = {"type": "categorical", "smoothing": "none"}
    whole.run(15)
    with extracted(staged) as (job, run):
        for batch in (2, 0, 1):
            staging.evaluate_batch(job, run.id, batch)
        staging.persist(job, run.id)
    assert staged.results() == whole.results()
    assert float(staged.result(15, "kind")["value"]) == math.inf
    assert not staged.sql("SELECT * FROM monitoring_staging", store=True)


def test_repeating_a_step_after_the_commit_changes_nothing(mailed):
    with extracted(mailed) as (job, run):
        for _ in range(2):
            staging.evaluate_batch(job, run.id, 0)
            staging.evaluate_batch(job, run.id, 1)
            assert staging.persist(job, run.id) == run
            assert mailed.result(15)["band"] == "red"
        assert staging.resume(job, run.id).id != run.id
    assert len(mailed.sql("SELECT * FROM monitoring_outbox", store=True)) == 1


def test_a_task_that_died_gives_errors_until_it_is_cleared(mailed):
    with extracted(mailed) as (job, run):
        staging.evaluate_batch(job, run.id, 0)
        staging.persist(job, run.id)
        assert [mailed.result(15, name)["status"] for name in "xy"] == ["ok", "error"]
        assert failure_is_alerted(job, run)

        staging.evaluate_batch(job, run.id, 1)
        steps.raise_if_failed(job, staging.persist(job, run.id))
        assert [mailed.result(15, name)["status"] for name in "xy"] == ["ok", "ok"]


def test_a_config_edited_mid_run_takes_effect_at_the_next_extraction(mailed):
    with extracted(mailed) as (job, run):
        assert staging.resume(job, run.id) == run
    mailed.monitor["features"] = {"kind": "categorical"}
    with open_job(load(mailed.write()), "loans") as job:
        for batch in (0, 1):
            staging.evaluate_batch(job, run.id, batch)
        assert staging.resume(job, run.id).definition != run.definition
        staging.persist(job, run.id)
    assert {result["feature"] for result in mailed.results(metric="psi")} == {"x", "y"}


@pytest.mark.parametrize("width", [1, 64, 65, 2000])
def test_batches_hold_each_feature_once(project, width):
    names = [f"f{number}" for number in range(width)]
    project.monitor["features"] = dict.fromkeys(names, "numeric")
    batches = staging.batches(load(project.write()).monitor("loans"))
    assert [name for batch in batches for name in batch] == names
    assert len([batch for batch in batches if batch]) == min(width, 64)
