"""Where the reference has nothing of a column, later periods stand in for it."""

import pytest

import monitoring
from tests.project import day, loans
from tests.store.filling import scored

EDGED = {"type": "numeric", "edges": [0.5, 1, 2]}


@pytest.fixture
def short(project):
    """Its reference is days 0 to 2."""
    project.monitor |= {"reference": {"from": day(0), "to": day(2)}, "recheck": 0, "min_rows": 0}
    project.monitor["features"] = {"x": "numeric"}
    return project


def days(first, last):
    return f"{day(first)} to {day(last)}"


def frozen(project, feature):
    shown = project.json("baseline", "show", "loans")
    return [row | {"baseline": None} for row in shown if row["feature"] == feature]


def verified(project):
    return project.cli("verify").err.endswith("; 0 differences.\n")


@pytest.mark.parametrize(
    ("purge", "stand_in"),
    [(f"day <= '{day(3)}'", days(4, 6)), (f"day = '{day(0)}' AND rowid % 5 = 0", None)],
    ids=["purged", "nearly whole"],
)
def test_an_added_feature_leaves_the_others_as_they_were(short, purge, stand_in):
    short.monitor |= {"segments": ["region"], "target": {"column": "bad"}}
    short.load(loans(range(7)), loans([7, 8], shift=1))
    short.run(7)
    before = frozen(short, "x"), short.json("alerts")
    short.sql(f"DELETE FROM loans WHERE {purge}")
    short.monitor["features"]["y"] = EDGED
    short.run(8)
    assert (frozen(short, "x"), short.json("alerts")) == before
    assert short.result(8)["since"] == str(day(7))
    assert {row["stand_in"] for row in frozen(short, "y")} == {stand_in}
    if stand_in:
        then, now = (frame[frame.region == "north"] for frame in (loans([4, 5, 6]), loans(8)))
        north = short.result(8, "y", segment="region=north")
        assert north["value"] == pytest.approx(
            monitoring.psi(then.y, now.y, edges=[0.5, 1, 2]).value
        )
        iv = short.result(8, "y", "iv")
        assert (iv["reference_rows"], iv["detail"]["stand_in"]) == (1200, stand_in)
    assert verified(short)


def test_purged_periods_stay_in_the_other_features_windows_and_noise(short):
    short.monitor["window"] = 2
    short.monitor["reference"]["rolling"] = 3
    short.load(loans(range(9)))
    short.run(8)
    before = short.result(8)
    short.sql(f"DELETE FROM loans WHERE day <= '{day(6)}'")
    short.monitor["features"]["y"] = "numeric"
    short.run(8)
    assert short.result(8) == before | {"baseline": 2}
    assert verified(short)


def test_new_bins_after_a_purge_take_a_stand_in_and_the_mail_says_so(short, smtp):
    short.settings["email"], short.monitor["notify"] = smtp.settings, "ops@example.com"
    short.load(loans(range(6)), loans(6, shift=1))
    short.run(5)
    short.sql(f"DELETE FROM loans WHERE day <= '{day(1)}'")
    short.monitor["features"]["x"] = EDGED
    assert f"for x, {days(3, 5)} stands in" in short.cli("check", "--as-of", day(7)).out
    short.run(6)
    assert f"against 1,200 in its stand-in reference ({days(3, 5)})" in smtp.take()[0].text


def test_a_new_score_waits_for_values_then_for_a_whole_stand_in_then_for_outcomes(short):
    short.monitor["target"] = {"column": "bad", "matures_after": "1 day"}
    short.monitor["score"] = {"column": "pd", "type": "pd", "from": day(5)}
    short.load(scored(range(5)).assign(pd=float("nan")), scored(range(5, 9)))
    for number in (4, 6, 7):
        short.run(number)
    early = short.result(6, "pd", "gini")
    assert (early["value"] > 0.3, early["reference_value"]) == (True, None)
    short.run(8)
    gini = short.result(7, "pd", "gini")
    assert (gini["reference_rows"], gini["detail"]["stand_in"]) == (1200, days(5, 7))
    assert gini["reference_value"] > 0.3
    assert [row["reason"] for row in short.json("baseline", "list")][1:] == [
        *["A new stand-in reference for pd, (score) pd."] * 2,
        "A stand-in reference's outcomes matured.",
    ]
    assert verified(short)


def test_a_stand_in_starts_where_a_new_column_is_filled_throughout(short):
    frame = loans(range(9))
    frame.loc[: 4 * 400 + 200, "y"] = None  # until the middle of day 4
    short.load(frame)
    short.run(3)
    short.monitor["features"]["y"] = "numeric"
    short.cli("backfill", "--from", day(4), "--to", day(8), "--as-of", day(9))
    before, inside, after = (short.result(number, "y") for number in (4, 5, 8))
    assert (before["status"], inside["detail"]["in_reference"]) == ("no_data", True)
    assert (after["band"], after["detail"]["stand_in"]) == ("green", days(5, 7))


def test_a_score_that_the_reference_s_own_file_lacks(short):
    loans(0, rows=1000).drop(columns="day").to_csv(short.folder / "sample.csv", index=False)
    scored([400, 401]).to_csv(short.folder / "loans.csv", index=False)
    short.monitor |= {"target": {"column": "bad"}, "score": {"column": "pd", "type": "pd"}}
    short.monitor["source"] = {"file": "loans.csv", "time": "day"}
    short.monitor["reference"] = {"file": "sample.csv"}
    short.cli("check", "--as-of", day(402))
    short.run(401)
    assert short.result(401, "pd", "gini")["detail"]["stand_in"] == days(400, 401)


def test_a_feature_with_neither_reference_nor_stand_in_is_refused(short):
    short.load(loans(range(4)).assign(z=None))
    short.run(3)
    short.sql(f"DELETE FROM loans WHERE day <= '{day(1)}'")
    short.monitor["features"]["z"] = "numeric"
    assert "no ended day after it has 10 values of z" in short.run(3, fails=True).err
