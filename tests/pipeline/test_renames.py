"""`was` renames a feature, with its history and alerts."""

import json
import re

import pytest

from monitoring.config.loading import load
from monitoring.model.errors import StoreError
from monitoring.pipeline import staging, steps
from monitoring.pipeline.freezing import ensure_baseline
from monitoring.pipeline.job import open_job
from monitoring.store import tables
from tests.store.filling import as_role
from tests.store.test_roles import grant
from tests.yearly import Yearly, loans, year

WHO = "--by", "risk", "--why", "A campaign."
# A PD, its grades (which are a challenger too), a segment column and a plain feature.
TYPES = {"pd": "numeric", "kind": "categorical", "region": "categorical", "x": "numeric"}


def renamed(project, name="income", was="x"):
    project.sql(f"ALTER TABLE loans RENAME {was} TO {name}")
    del project.monitor["features"][was]
    project.monitor["features"][name] = {"type": "numeric", "was": was}


def book(folder, store):
    """Two baselines, a revision, feed faults, a silence, and alerts on both tracks."""
    project, names = Yearly(folder), {name: f"old_{name}" for name in TYPES}
    project.settings = {"email": {"folder": "mail", "from": "m@example.com"}} | {"store": store}
    project.monitor |= {
        "target": {"column": "bad"},
        "notify": ["ops@example.com"],
    } | config("old")
    broken = loans([5], shift=1).assign(pd=0.01)
    broken.loc[::2, "x"], broken.loc[::3, "kind"] = None, "d"
    project.load(loans(range(5)).rename(columns=names), broken.rename(columns=names))
    project.run(4)
    project.monitor["features"]["y"] = "numeric"
    project.run(5)
    project.load(loans([5], rows=40, seed=1).rename(columns=names))
    project.run(5)
    project.cli("alerts", "ack", "loans", *WHO)
    project.cli("alerts", "silence", "loans", "--feature", "old_x", "--until", "2999-01-01", *WHO)
    return project


def config(age, was=None):
    return {
        "features": {
            f"{age}_{name}": {"type": kind, "was": was and f"{was}_{name}"}
            for name, kind in TYPES.items()
        },
        "score": [
            {"column": f"{age}_pd", "type": "pd", "grades": f"{age}_kind"},
            {"column": f"{age}_kind", "type": "grade", "higher_is": "riskier"},
        ],
        "segments": [f"{age}_region"],
    }


def test_the_history_is_as_if_the_columns_had_always_had_their_new_names(tmp_path, postgres):
    project = book(tmp_path, postgres)
    shown = [
        ("results", "--from", year(0)),
        ("alerts",),
        ("alerts", "replay"),
        ("baseline", "show", "loans"),
    ]
    before, mail = [project.json(*command) for command in shown], [*tmp_path.glob("mail/*")]
    assert {"psi", "nulls", "calibration"} <= {alert["metric"] for alert in before[1]}

    project.purge(2)
    for name in TYPES:
        project.sql(f"ALTER TABLE loans RENAME old_{name} TO new_{name}")
    project.monitor |= config("new", was="old")
    project.monitor["features"]["y"] = "numeric"
    assert "will rename old_x to new_x" in project.cli("check", "--as-of", year(6)).out
    assert project.json("alerts") == before[1]

    project.run(5)
    expected = json.loads(json.dumps(before).replace("old_", "new_"))
    assert [project.json(*command) for command in shown] == expected
    assert [*tmp_path.glob("mail/*")] == mail
    assert project.verifies()
    as_written = {tables.definitions.name, tables.alert_log.name, tables.outbox.name}
    for table in tables.metadata.tables.keys() - as_written:
        rows = str(project.sql(f"SELECT * FROM {table}", store=True))
        assert not re.findall(r".{30}old_\w+", rows), table

    log = [(row["event"], row["feature"]) for row in project.json("alerts", "log")]
    assert log.count(("renamed from old_x", "new_x")) == 1


@pytest.fixture
def small(tmp_path):
    project = Yearly(tmp_path)
    project.monitor["reference"]["to"] = "2010-12-31"
    project.load(loans([0]), loans(range(1, 4), shift=1))
    return project


def test_was_may_come_late_stay_go_and_be_undone(small):
    small.run(1)
    renamed(small)
    small.monitor["features"] = {"income": "numeric"}
    small.run(2)
    small.monitor["features"] = {"income": {"type": "numeric", "was": "x"}}
    small.run(2)
    assert {row["feature"] for row in small.results()} == {"income"}
    renamed(small, "x", was="income")
    small.monitor["features"]["y"] = "numeric"
    small.run(3)
    small.monitor["features"]["x"] = "numeric"
    small.run(3)
    assert [row["baseline"] for row in small.results(feature="x", metric="psi")] == [1, 2, 3]
    assert small.verifies()


def test_a_new_store_takes_a_config_that_still_says_was(small):
    renamed(small)
    small.run(1)
    small.run(2)
    assert small.result(2, "income")["since"] == str(year(1))
    assert [row["event"] for row in small.json("alerts", "log")].count("renamed from x") == 1


def test_a_was_that_cannot_be_followed_is_named_and_changes_nothing(small):
    small.monitor["features"] = {"x": "numeric", "kind": "categorical"}
    small.run(1)
    before = small.results()
    for former, message in [
        ({"y": "kinds"}, "never had a feature 'kinds'. Did you mean 'kind'?"),
        ({"x": "z"}, "never had a feature 'z'"),
        ({"x": "kind"}, "baseline 1 has both"),
        ({"x": None, "y": "x"}, "y was x, which is still a feature"),
        ({"y": "x", "z": "x"}, "y and z both were x"),
    ]:
        small.monitor["features"] = {
            n: {"type": "numeric", "was": was} for n, was in former.items()
        }
        assert message in small.run(2, fails=True).err
        assert message in small.cli("check", fails=True).out
    small.monitor["features"] = {"x": "numeric"}
    assert small.results() == before


def test_runs_under_way_store_nothing_under_the_old_name(small):
    with open_job(load(small.write()), "loans") as job:
        staged, direct = (steps.start(job, "run", year(2)) for _ in range(2))
        staging.extract(job, staged)
        baseline = ensure_baseline(job, year(2))
        extracted, _ = steps.extract_production(job, direct, baseline)
        renamed(small)
        with open_job(load(small.write()), "loans") as later:
            ensure_baseline(later, year(2))
            assert staging.evaluate_batch(later, staged.id, 0) == []
            staging.persist(later, staged.id)
        with pytest.raises(StoreError, match="Another run has renamed x"):
            steps.persist(job, direct, baseline, extracted, [])
    assert small.result(1, "income")["band"] == "red"


def test_the_owner_renames_as_the_runner_may_not(small, postgres):
    grant(postgres)
    small.settings["store"] = runner = as_role(postgres, "monitoring_runner")
    small.run(1)
    renamed(small)
    assert "once with the store's owner" in small.run(2, fails=True).err
    small.settings["store"] = as_role(postgres, "monitoring_owner")
    small.run(2)
    small.settings["store"] = runner
    small.run(3)
    assert small.result(3, "income")["since"] == str(year(1))
