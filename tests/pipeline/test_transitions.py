"""Roll rates: when there is a matrix, what it is set against, and when it alerts."""

import pandas as pd
import pytest

from monitoring.model.periods import DAY
from tests.accounts import assert_verifies, backfill, cells, follow, month, run, snapshots


def on(number):
    return f"day = '{month(number + 1) - DAY}'"


def statuses(project, number):
    return {row["status"] for row in project.results(metric="transition", period=month(number))}


@pytest.fixture
def project(project, smtp):
    project.settings["email"] = smtp.settings
    return follow(project, notify="ops@example.com")


def test_six_accounts_paths(project):
    paths = ["0000", "0010", "0112", "1001", "1222", "0001"] * 2  # a reference needs ten rows
    rows = [
        (month(n), i, int(state), i) for i, path in enumerate(paths) for n, state in enumerate(path)
    ]
    project.load(pd.DataFrame(rows, columns=["day", "id", "state", "x"]))
    follow(project, 1, transitions={"state": {"order": [0, 1, 2]}})
    backfill(project, 1, 3)
    counts = [[0] * 3 for _ in range(3)]
    for row in project.results(metric="transition", status="ok"):
        if row["cell"]["to"] != "(left)":
            counts[int(row["cell"]["from"])][int(row["cell"]["to"])] += (
                row["detail"]["accounts"] / 2
            )
    assert counts == [[7, 4, 0], [2, 1, 2], [0, 0, 2]]


def test_the_ecb_tests_leave_out_default_and_leavers_but_count_them(project):
    later = [*"A" * 80, *"B" * 5, *"C" * 12, *"D" * 3, *["out"] * 6]
    first = pd.DataFrame({"day": month(0), "id": range(110), "grade": "A", "x": 1})
    project.load(first, pd.DataFrame({"day": month(1), "id": range(106), "grade": later, "x": 1}))
    follow(project, 1, transitions={"grade": {"order": [*"ABCD", "out"], "default": "out"}})
    run(project, 1)
    details = cells(project, "transition", month(1), field="detail")
    assert details["A", "C"]["z"] == pytest.approx(-1.720440, abs=1e-6)
    assert details["A", "out"] == {"accounts": 6}
    assert cells(project, "bandwidth", month(1)) == {("above",): 38 / 60, ("below",): None}
    shares = [project.result(month(1), "grade", m)["value"] for m in ("worsened", "cured", "left")]
    assert shares == [26 / 110, 0, 4 / 110]


def test_a_rise_in_roll_rates_is_told_once_and_recovers(project, smtp):
    project.load(snapshots(12, 3000, worse=lambda number: 2 if number in (7, 8) else 1))
    project.monitor |= {"segments": ["region"], "alerts": {"remind_after": "1 year"}}
    said = []
    for number in range(5, 12):
        run(project, number)
        said += [(number, message) for message in smtp.take()]
    assert [number for number, _ in said] == [7, 10]
    said = dict(said)
    assert said[7]["Subject"] == "[RED] loans 2022-08: more accounts worsen in bucket"
    worst = project.result(month(7), "bucket", "worsened")["detail"]["worst"]
    assert f"{worst['observed']:,} ({worst['observed'] / worst['rows']:.1%}) moved" in said[7].text
    assert "the moves that ended in 2022-02 to 2022-04" in said[7].text
    assert said[10]["Subject"].startswith("[Recovered]")
    replayed = project.json("alerts", "replay")
    assert [row["event"] for row in replayed] == ["opened", "recovered"]
    assert_verifies(project)


def test_daily_runs_and_a_backfill_give_the_same(project, tmp_path):
    project.load(snapshots(9, 500))
    project.monitor |= {"exposure": "balance", "segments": ["region"]}
    project.monitor["transitions"]["bucket"]["over"] = 2
    for number in (8, 5, 7, 6):
        run(project, number)
    daily = project.results()
    project.settings["store"] = f"sqlite:///{tmp_path}/other.db"
    backfill(project, 5, 8)
    assert project.results() == daily
    assert project.result(month(8), "bucket", "worsened")["band"]


@pytest.mark.parametrize("lost", ["1 = 1", "x < 0.3", "x < -0.35"])
def test_missing_rows_are_neither_leavers_nor_new_and_late_ones_mend_both(project, lost):
    project.load(frame := snapshots(9, 1000))
    backfill(project, 4, 8)
    whole = project.results(metric="transition")
    project.sql(f"DELETE FROM loans WHERE {on(6)} AND {lost}")
    backfill(project, 4, 8, "--restate")
    assert [statuses(project, n) == {"ok"} for n in (5, 6, 7, 8)] == [True, False, False, True]
    message = project.result(month(7), "bucket", "new_accounts")["detail"]["message"]
    assert message.startswith("The snapshot of 2022-07 is missing or short of rows")
    assert_verifies(project)
    project.load(frame, if_exists="replace")
    run(project, 8)
    assert project.results(metric="transition") == whole
    assert_verifies(project)


def test_a_corrected_snapshot_changes_the_next_matrix_too(project):
    project.load(snapshots(8, 500))
    project.monitor["recheck"] = 0
    backfill(project, 4, 7)
    project.sql(f"UPDATE loans SET bucket = 'current' WHERE {on(5)}")
    backfill(project, 5, 5, "--restate")
    assert cells(project, "transition", month(6))["late", "late"] is None
    assert_verifies(project)


def test_accounts_do_not_leave_because_a_later_snapshot_is_purged(project):
    project.load(snapshots(8, 500))
    backfill(project, 4, 7)
    before = cells(project, "transition", month(6))
    project.sql(f"DELETE FROM loans WHERE {on(6)}")
    backfill(project, 5, 5, "--restate")
    assert cells(project, "transition", month(6)) == before


def test_a_purged_snapshot_takes_no_matrix_and_no_reference_with_it(project):
    project.load(snapshots(9, 500))
    backfill(project, 4, 6)
    before = project.results(metric="transition")
    project.sql(f"DELETE FROM loans WHERE day < '{month(5)}'")
    run(project, 7)
    assert project.results(metric="transition")[: len(before)] == before
    project.monitor["indicators"] = {"mean": {"mean": "x"}}
    run(project, 8)
    backfill(project, 4, 8)
    assert statuses(project, 5) == {"ok"}
    assert (
        project.result(month(8), "bucket", "worsened")["detail"]["reference"]
        == "2022-02 to 2022-04"
    )
    assert_verifies(project)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("id = 1", "id is repeated in"),
        ("bucket = 'frozen'", "bucket holds 'frozen' on 2022-06-30, which is not in its `order`."),
        ("bucket = NULL", "bucket is null on 2022-06-30"),
    ],
)
def test_a_bad_snapshot_is_the_error_of_its_two_matrices(project, change, cause):
    project.load(snapshots(8, 500))
    project.sql(f"UPDATE loans SET {change} WHERE {on(5)} AND x > 1")
    assert cause in backfill(project, 4, 7, fails=True).err
    assert [statuses(project, n) for n in range(4, 8)] == [{"ok"}, {"error"}, {"error"}, {"ok"}]
    assert project.result(month(5))["status"] == "ok"
    assert_verifies(project)


def test_a_failure_that_moves_to_the_next_snapshot_keeps_its_alert(project):
    project.load(frame := snapshots(7, 500))
    ids = []
    for number in (5, 6):
        project.load(frame, if_exists="replace")
        project.sql(f"UPDATE loans SET bucket = NULL WHERE {on(number)} AND x > 1")
        run(project, number, fails=True)
        ids += [alert["id"] for alert in project.json("alerts")]
    assert ids == [ids[0]] * 2


def test_the_first_matrix_stands_in_for_a_reference_of_one_snapshot(project):
    frame = snapshots(4, 5000)
    project.load(frame[frame.day < month(1)])
    follow(project, 1)
    run(project, 0)
    project.load(frame[frame.day > month(1)])
    for number in (1, 2):
        run(project, number)
    first, second = (project.result(month(n), "bucket", "worsened") for n in (1, 2))
    assert (first["band"], second["band"], second["detail"]["reference"]) == (
        None,
        "green",
        "2022-02",
    )
    assert_verifies(project)


def test_a_matrix_that_failed_joins_the_reference_once_it_is_mended(project):
    project.load(frame := snapshots(7, 500))
    project.sql(f"UPDATE loans SET bucket = 'frozen' WHERE {on(1)} AND x > 1")
    run(project, 5)
    project.load(frame, if_exists="replace")
    run(project, 6)
    found = [(r["baseline"], r["reference_rows"]) for r in project.results(metric="worsened")]
    assert found == [(1, 500), (2, 1500)]
    assert_verifies(project)


def test_a_renamed_column_keeps_its_matrices(project):
    project.load(snapshots(7, 500))
    project.monitor["features"]["bucket"] = "categorical"
    run(project, 5)
    project.sql("ALTER TABLE loans RENAME bucket TO state")
    project.monitor["features"] = {
        "x": "numeric",
        "state": {"type": "categorical", "was": "bucket"},
    }
    project.monitor["transitions"] = {"state": project.monitor["transitions"]["bucket"]}
    run(project, 6)
    assert [(r["feature"], r["baseline"]) for r in project.results(metric="worsened")] == [
        ("state", 1)
    ] * 2
    assert_verifies(project)
