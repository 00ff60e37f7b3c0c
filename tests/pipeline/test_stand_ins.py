"""Where the reference has nothing of a column, later periods stand in for it."""

import pytest

import monitoring
from tests.yearly import Yearly, loans, year, years

EDGED = {"type": "numeric", "edges": [0.5, 1, 2]}


@pytest.fixture
def project(tmp_path):
    return Yearly(tmp_path)


def frozen(project, feature):
    shown = project.json("baseline", "show", "loans")
    return [row | {"baseline": None} for row in shown if row["feature"] == feature]


@pytest.mark.parametrize(
    ("purge", "stand_in"),
    [(f"day <= '{year(3)}'", years(4, 6)), (f"day = '{year(0)}' AND rowid % 5 = 0", None)],
    ids=["purged", "nearly whole"],
)
def test_an_added_feature_leaves_the_others_as_they_were(project, purge, stand_in):
    project.monitor |= {"segments": ["region"], "target": {"column": "bad"}}
    project.load(loans(range(7)), loans([7, 8], shift=1))
    project.run(7)
    before = frozen(project, "x"), project.json("alerts")
    project.sql(f"DELETE FROM loans WHERE {purge}")
    project.monitor["features"]["y"] = EDGED
    project.run(8)
    assert (frozen(project, "x"), project.json("alerts")) == before
    assert project.result(8)["since"] == str(year(7))
    assert {row["stand_in"] for row in frozen(project, "y")} == {stand_in}
    if stand_in:
        then, now = (frame[frame.region == "north"] for frame in (loans([4, 5, 6]), loans([8])))
        north = project.result(8, "y", segment="region=north")
        assert north["value"] == pytest.approx(
            monitoring.psi(then.y, now.y, edges=[0.5, 1, 2]).value
        )
        iv = project.result(8, "y", "iv")
        assert (iv["reference_rows"], iv["detail"]["stand_in"]) == (1200, stand_in)
    assert project.verifies()


def test_purged_periods_stay_in_the_other_features_windows_and_noise(project):
    project.monitor["window"] = 2
    project.monitor["reference"]["rolling"] = 3
    project.load(loans(range(9)))
    project.run(8)
    before = project.result(8)
    project.purge(6)
    project.monitor["features"]["y"] = "numeric"
    project.run(8)
    assert project.result(8) == before | {"baseline": 2}
    assert project.verifies()


def test_new_bins_after_a_purge_take_a_stand_in_and_the_mail_says_so(project, smtp):
    project.settings["email"], project.monitor["notify"] = smtp.settings, "ops@example.com"
    project.load(loans(range(6)), loans([6], shift=1))
    project.run(5)
    project.purge(1)
    project.monitor["features"]["x"] = EDGED
    assert f"for x, {years(3, 5)} stands in" in project.cli("check", "--as-of", year(7)).out
    project.run(6)
    assert f"against 1,200 in its stand-in reference ({years(3, 5)})" in smtp.take()[0].text


def test_a_new_score_waits_for_values_then_for_a_whole_stand_in_then_for_outcomes(project):
    project.monitor["target"] = {"column": "bad", "matures_after": "1 day"}
    project.monitor["score"] = {"column": "pd", "type": "pd", "from": year(5)}
    project.load(loans(range(5)).assign(pd=float("nan")), loans(range(5, 9)))
    for number in (4, 6, 7):
        project.run(number)
    early = project.result(6, "pd", "gini")
    assert (early["value"] > 0.3, early["reference_value"]) == (True, None)
    project.run(8)
    gini = project.result(7, "pd", "gini")
    assert (gini["reference_rows"], gini["detail"]["stand_in"]) == (1200, years(5, 7))
    assert gini["reference_value"] > 0.3
    assert [row["reason"] for row in project.json("baseline", "list")][1:] == [
        *["A new stand-in reference for pd, (score) pd."] * 2,
        "A stand-in reference's outcomes matured.",
    ]
    assert project.verifies()


def test_a_stand_in_starts_where_a_new_column_is_filled_throughout(project):
    frame = loans(range(9))
    frame.loc[: 4 * 400 + 200, "y"] = None  # until the middle of year 4
    project.load(frame)
    project.run(3)
    project.monitor["features"]["y"] = "numeric"
    project.cli("backfill", "--from", year(4), "--to", year(8))
    before, inside, after = (project.result(number, "y") for number in (4, 5, 8))
    assert (before["status"], inside["detail"]["in_reference"]) == ("no_data", True)
    assert (after["band"], after["detail"]["stand_in"]) == ("green", years(5, 7))


def test_a_score_that_the_reference_s_own_file_lacks(project):
    loans([0], rows=1000).drop(columns=["day", "kind"]).to_csv(
        project.folder / "sample.csv", index=False
    )
    loans([4, 5]).to_csv(project.folder / "loans.csv", index=False)
    project.monitor["target"] = {"column": "bad"}
    project.monitor["score"] = {"column": "kind", "type": "grade", "higher_is": "safer"}
    project.monitor["source"] = {"file": "loans.csv", "time": "day"}
    project.monitor["reference"] = {"file": "sample.csv"}
    project.cli("check", "--as-of", year(6))
    project.run(5)
    assert project.result(5, "kind", "gini")["detail"]["stand_in"] == years(4, 5)


def test_a_feature_with_neither_reference_nor_stand_in_is_refused(project):
    project.load(loans(range(4)).assign(z=None))
    project.run(3)
    project.purge(1)
    project.monitor["features"]["z"] = "numeric"
    assert "no ended year after it has 10 values of z" in project.run(3, fails=True).err


def test_an_archived_reference_table_is_a_purge_but_a_failed_query_is_not(project):
    project.load(loans(range(3)), table="frozen")
    project.load(loans(range(3, 9)))
    project.monitor["reference"] = {"table": "frozen", "where": "json(kind_of) IS NULL"}
    project.sql("ALTER TABLE frozen ADD COLUMN kind_of")
    project.run(7)
    project.monitor["features"]["y"] = EDGED
    project.sql("UPDATE frozen SET kind_of = 'no JSON'")
    assert "A query failed" in project.run(8, fails=True).err
    project.sql("DROP TABLE frozen")
    project.run(8)
    assert {row["stand_in"] for row in frozen(project, "y")} == {years(3, 8)}
