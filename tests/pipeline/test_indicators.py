"""Indicators and exposure: their values, their limits, and their failures."""

import json

import numpy as np
import pandas as pd
import pytest

from monitoring.stats.grades import concentration
from tests.accounts import assert_verifies
from tests.project import day, loans


@pytest.fixture
def project(project, smtp):
    project.settings["email"] = smtp.settings
    project.monitor |= {"features": {"x": "numeric"}, "notify": "ops@example.com"}
    return project


def test_limits_are_crossed_either_way_told_and_recovered(project, smtp):
    project.load(loans(range(15)), loans(15, shift=-0.25), loans(range(16, 18)))
    project.sql(f"UPDATE loans SET kind = 'c' WHERE day = '{day(15)}' AND y > 1")
    project.monitor |= {"thresholds": {"amber": 5, "red": 9}}
    project.monitor["indicators"] = {
        "approved": {"share": "kind <> 'c'", "amber": 0.7, "red": 0.5},
        "mean_x": {"mean": "x", "amber": -0.15, "below": True},
        "book": {"sum": "y", "red": 1e6},
        "unlimited": {"mean": "y"},
    }
    project.run(14)
    assert not smtp.take()
    project.run(15)
    (message,) = smtp.take()
    assert message["Subject"] == f"[RED] loans {day(15)}: limit crossed by approved, mean_x"
    share = project.result(15, "approved", "indicator")
    assert f"approved is {share['value']:.2%}, below its red limit of 50.00%." in message.text
    bands = {r["feature"]: r["band"] for r in project.results(metric="indicator", period=day(15))}
    assert bands == {"approved": "red", "mean_x": "amber", "book": "green", "unlimited": None}
    project.run(16)
    project.run(17)
    assert smtp.take()[0]["Subject"].startswith("[Recovered]")
    assert_verifies(project)


def test_a_small_sample_over_its_limit_is_no_alert_and_is_not_pooled(project, smtp):
    frame = loans(range(16), rows=20)
    project.load(frame.assign(bad=np.tile([1] * 3 + [0] * 17, 16)))
    project.monitor["indicators"] = {"behind": {"share": "bad = 1", "amber": 0.12}}
    project.run(15)
    result = project.result(15, "behind", "indicator")
    assert (result["value"], result["band"], result["significant"]) == (0.15, "amber", False)
    assert (result["rows"], result["window_start"]) == (20, str(day(15)))
    assert not smtp.take()


def test_a_new_limit_or_another_indicator_keeps_the_alert(project, smtp):
    project.load(loans(range(18)))
    project.monitor["indicators"] = {"high": {"share": "x > 0", "red": 0.2}}
    project.run(14)
    assert len(smtp.take()) == 1
    project.monitor["indicators"] = {"high": {"share": "x > 0", "red": 0.25}, "m": {"mean": "y"}}
    project.run(15)
    assert not smtp.take()
    del project.monitor["indicators"]["high"]["red"]
    project.run(16)
    assert smtp.take()[0]["Subject"].strip().startswith("[Superseded")
    assert_verifies(project)


def test_null_is_left_out_and_never_green(project, smtp):
    project.load(loans(range(15)))
    project.sql(
        f"UPDATE loans SET bad = NULL, y = CASE WHEN x > 0 THEN y END WHERE day = '{day(14)}'"
    )
    limit = {"amber": 0.99}
    project.monitor["indicators"] = {
        "none": {"share": "bad = 1", **limit},
        "half": {"share": "y > 0"},
    }
    project.run(14)
    none, half = (project.result(14, name, "indicator") for name in ("none", "half"))
    assert (none["status"], none["band"]) == ("no_data", None)
    assert (half["value"], half["rows"] + half["detail"]["unknown"]) == (1, 400)
    assert "no result for none" in smtp.take()[0]["Subject"]


def test_a_period_that_is_short_of_rows_has_no_sum(project):
    project.load(loans(range(21)), loans(21, rows=240))
    project.monitor["indicators"] = {"book": {"sum": "y", "red": 1e6}}
    project.run(21)
    assert project.result(21)["status"] == "ok"
    assert project.result(21, "book", "indicator")["status"] == "incomplete"


def test_text_in_the_exposure_and_a_bad_condition_fail_alone(project, smtp):
    project.load(loans(range(16)))
    project.sql(f"UPDATE loans SET y = 'unpaid' WHERE day = '{day(14)}' AND x > 2")
    project.monitor |= {"exposure": "y", "recheck": 0}
    project.monitor["indicators"] = {"high": {"share": "x > 0"}, "typo": {"share": "z > 0"}}
    failure = project.run(14, fails=True).err
    assert "y is an amount, but holds the text 'unpaid'." in failure
    assert "The condition `z > 0` cannot be used." in failure
    results = project.results(period=day(14))
    failed = {(r["metric"], r["feature"]) for r in results if r["status"] != "ok"}
    weighted = "indicator_by_exposure"
    assert failed == {("indicator", "typo"), (weighted, "typo"), (weighted, "high")}
    assert "no result for high, typo" in smtp.take()[0]["Subject"]
    assert_verifies(project)


def test_default_rate_and_concentration_by_exposure(project):
    frame = loans(range(15))
    frame.loc[frame.index % 50 == 0, "y"] = -3
    frame.loc[frame.index % 50 == 1, "y"] = None
    project.load(frame)
    score = {"column": "kind", "type": "grade", "higher_is": "riskier"}
    project.monitor |= {"exposure": "y", "target": {"column": "bad"}, "score": score}
    project.run(14)
    rows = frame[frame.day == day(14)]
    weight = rows.y.clip(0).fillna(0)
    rate = project.result(14, "bad", "event_rate_by_exposure")
    assert rate["value"] == pytest.approx(np.average(rows.bad, weights=weight))
    assert rate["detail"]["weightless"] == 16
    expected = concentration(weight.groupby(rows.kind).sum().to_numpy())
    assert project.result(14, "kind", "concentration_by_exposure")["value"] == pytest.approx(
        expected
    )
    assert_verifies(project)


def test_one_customers_amount_is_not_stored(project):
    frame = loans(range(15))
    frame.loc[len(frame) - 1, ["x", "y"]] = 99, 7654321.0
    project.load(frame)
    project.monitor |= {"exposure": "y", "indicators": {"lone": {"share": "x > 50"}}}
    project.run(14)
    result = project.result(14, "lone", "indicator_by_exposure")
    assert result["detail"]["amount"] == 7_700_000
    assert result["detail"]["exposure"] == pytest.approx(frame.y[frame.day == day(14)].sum())
    assert "7654321" not in json.dumps(
        [*map(tuple, project.sql("SELECT bins FROM monitoring_counts", store=True))]
    )


@pytest.mark.parametrize(
    ("stated", "said"),
    [
        ({"indicators": {"a": {"share": "x > 0", "mean": "x"}}}, "give one of"),
        ({"indicators": {"a": {"share": "x > 0", "amber": 12}}}, "write 12% as 0.12"),
        (
            {"indicators": {"a": {"mean": "x", "amber": 1, "red": 2, "below": True}}},
            "not lie above",
        ),
        ({"transitions": {"kind": {"order": ["a", "b"]}}}, "need `kind: snapshot`"),
        (
            {"kind": "snapshot", "transitions": {"kind": {"order": ["a", "b"]}}},
            "need a `source.id`",
        ),
        ({"transitions": {"kind": {"order": [1, 1.0]}}}, "listed twice"),
    ],
)
def test_a_contradiction_is_named(project, stated, said):
    project.monitor |= stated
    assert said in project.run(14, fails=True).err


def test_taiwan_arrears_balances_and_roll_rates(project, public_data):
    wide = pd.read_csv(public_data / "taiwan_credit_cards.csv.gz")
    months = pd.date_range("2005-04-30", periods=5, freq="ME")
    for end, n in zip(months, [6, 5, 4, 3, 2], strict=True):
        state, bill = wide[f"PAY_{n}"].clip(0, 3), wide[f"BILL_AMT{n}"]
        project.load(pd.DataFrame({"day": end, "id": wide.index, "pay": state, "bill": bill}))
    project.monitor["source"]["id"] = "id"
    project.monitor |= {
        "kind": "snapshot",
        "period": "month",
        "reference": {"from": "2005-04-01", "to": "2005-04-30"},
        "features": {"pay": "categorical"},
        "exposure": "bill",
        "indicators": {"behind": {"share": "pay >= 2", "amber": 0.12, "red": 0.15}},
        "transitions": {"pay": {"order": [0, 1, 2, 3]}},
    }
    project.cli("backfill", "--from", "2005-04-01", "--to", "2005-08-31")
    for month, band, by_count, by_balance, balance in (
        ("2005-04-01", "green", 0.102633, 0.130813, 1_168_268_063),
        ("2005-08-01", "amber", 0.147000, 0.152202, 1_476_195_541),
    ):
        share = project.result(month, "behind", "indicator")
        weighted = project.result(month, "behind", "indicator_by_exposure")
        assert (round(share["value"], 6), share["band"]) == (by_count, band)
        assert (round(weighted["value"], 6), weighted["detail"]["exposure"]) == (
            by_balance,
            balance,
        )
    moves = project.results(metric="transition", period="2005-05-01", status="ok")
    accounts = {(r["cell"]["from"], r["cell"]["to"]): r["detail"]["accounts"] for r in moves}
    assert {"".join(key): number for key, number in accounts.items() if number} == {
        **{"00": 26_059, "02": 862},
        **{"20": 930, "22": 1_702, "23": 134},
        **{"30": 43, "32": 62, "33": 208},
    }
    assert {r["status"] for r in project.results(metric="transition", period="2005-04-01")} == {
        "no_data"
    }
    assert_verifies(project)
