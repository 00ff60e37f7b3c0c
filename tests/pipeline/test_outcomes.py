import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from sklearn.metrics import roc_auc_score

import monitoring
from benchmarks import alerts as simulation
from monitoring.stats.calibration import jeffreys_p
from tests.project import day, loans


@pytest.fixture
def scored(project):
    project.monitor |= {"target": {"column": "bad"}, "features": {"x": "numeric"}}
    return project


def with_pd(frame):
    return frame.assign(pd=expit(frame.x - 1.5))


def test_cohorts_are_pending_until_the_first_run_after_they_mature(scored):
    scored.load(loans(range(30)))
    scored.sql(f"UPDATE loans SET bad = NULL WHERE day >= '{day(12)}'")
    scored.monitor["target"]["matures_after"] = "10 days"
    scored.run(14)
    scored.sql("DELETE FROM loans")
    scored.load(loans(range(30)))
    scored.run(23)
    assert {(r["status"], r["value"]) for r in scored.results(metric="iv")} == {("pending", None)}
    scored.run(24)
    assert [scored.result(n, metric="iv")["status"] for n in (14, 15)] == ["ok", "pending"]
    reference = loans(range(14))
    expected = monitoring.iv(reference.x, reference.bad).value
    assert scored.result(14, metric="iv")["reference_value"] == pytest.approx(expected)
    scored.run(14)
    assert scored.result(14, metric="iv")["status"] == "ok"
    assert "0 differences" in scored.cli("verify").err


def test_maturing_leaves_the_period_s_drift_as_it_was(scored):
    scored.load(loans(range(30)))
    scored.monitor["target"]["matures_after"] = "10 days"
    scored.run(14)
    before = scored.result(14)
    scored.sql(f"UPDATE loans SET x = 9 WHERE day = '{day(14)}'")
    scored.run(24)
    assert scored.result(14) == before
    assert "0 differences" in scored.cli("verify").err


def test_null_outcomes_are_unknown(scored):
    current = loans(14, rows=1000).astype({"bad": float})
    current.loc[:249, "bad"] = np.nan
    scored.load(loans(range(14)), current)
    scored.run(14)
    assert scored.result(14, metric="iv")["rows"] == 750
    assert scored.result(14, "bad", "unknown_share")["value"] == 0.25
    assert scored.result(14, "bad", "event_rate")["value"] == pytest.approx(current.bad.mean())


def test_a_text_target_may_vary_in_case_and_spell_out_its_nulls(scored):
    frame = loans(range(15)).assign(bad=np.resize(["Bad", "bad", "none", "None", "NA"], 6000))
    scored.load(frame)
    scored.monitor["target"]["event"] = "BAD"
    scored.run(14)
    assert [scored.result(14, "bad", m)["value"] for m in ("event_rate", "unknown_share")] == [
        0.5,
        0.2,
    ]


def test_only_defaults_within_the_horizon_are_events(scored):
    frame = loans(range(15))
    lag = np.resize([5, 30, 31, 200], len(frame))
    frame["defaulted"] = (pd.to_datetime(frame.day) + pd.to_timedelta(lag, "D")).where(
        frame.bad == 1
    )
    scored.load(frame)
    scored.monitor["target"] = {"event_date": "defaulted", "horizon": "30 days"}
    scored.backfill(14, 14)
    expected = ((frame.bad == 1) & (lag <= 30))[frame.day == day(14)].mean()
    assert scored.result(14, "defaulted", "event_rate")["value"] == pytest.approx(expected)


def test_cohorts_with_few_events_are_pooled(scored):
    frame = loans(range(20), rows=100)
    scored.load(frame)
    scored.run(19)
    events = frame.groupby("day").bad.sum()[::-1].cumsum()
    result = scored.result(19, metric="iv")
    assert result["window_start"] == str(events[events >= 50].index[0])
    assert result["detail"]["events"] == events[events >= 50].iloc[0]


def test_a_cohort_with_no_events_has_no_number(scored):
    scored.load(with_pd(loans(range(14))), with_pd(loans(14)).assign(bad=0))
    scored.monitor["score"] = {"column": "pd", "type": "pd"}
    scored.run(14)
    for feature, metric in [("x", "iv"), ("pd", "auc"), ("pd", "calibration")]:
        result = scored.result(14, feature, metric)
        assert (result["status"], result["value"]) == ("no_data", None)
        assert "Too few events: 0" in result["detail"]["message"]


@pytest.mark.parametrize(("dead", "said"), [(None, "0 known outcomes"), (0, "0 events among 400")])
def test_a_dead_outcome_feed_is_an_alert_and_not_the_last_good_cohort(scored, smtp, dead, said):
    scored.settings["email"], scored.monitor["notify"] = smtp.settings, "ops@example.com"
    scored.load(loans([*range(15), 16]))
    scored.load(loans(15).assign(bad=dead))
    for number in (14, 15, 16):
        scored.run(number)
    assert scored.result(15, metric="iv")["value"] is None
    opened, recovered = smtp.messages
    assert said in opened.text
    assert recovered["Subject"].endswith("outcomes could not be measured")
    assert "0 differences" in scored.cli("verify").err


def test_a_target_that_stops_being_binary_fails_outcomes_alone(scored):
    scored.load(loans(range(14)), loans(14).assign(bad=np.resize([0, 1, 2], 400)), loans(15))
    assert "must be binary" in scored.run(14, fails=True).err
    assert [scored.result(14, metric=m)["status"] for m in ("psi", "iv")] == ["ok", "error"]
    assert "0 differences" in scored.cli("verify").err
    scored.sql("UPDATE loans SET bad = 0 WHERE bad = 2")
    scored.run(15)
    assert scored.result(14, metric="iv")["status"] == "ok"
    assert "outcome_failure" not in [row["metric"] for row in scored.json("alerts")]


@pytest.mark.parametrize(
    ("change", "alerts"),
    [
        (lambda f: f, set()),
        (lambda f: f.assign(x=f.x.to_numpy()[::-1]), {("iv", "x"), ("gini", "x")}),
        (lambda f: f.assign(x=-f.x), {("woe_flips", "x"), ("gini", "x")}),
        (lambda f: f.assign(y=np.sort(f.y)[(f.bad * 2 + f.y).argsort().argsort()]), {("iv", "y")}),
    ],
    ids=["stable", "decayed", "reversed", "leaking"],
)
def test_outcome_alerts(scored, change, alerts):
    scored.load(loans(range(14)), change(loans(14, rows=3000)))
    scored.monitor["features"]["y"] = "numeric"
    scored.monitor["score"] = {"column": "x", "higher_is": "riskier"}
    scored.run(14)
    found = [row for row in scored.json("alerts") if row["kind"] != "data"]  # its rows are many
    assert {(row["metric"], row["feature"]) for row in found} == alerts


@pytest.mark.parametrize(("shift", "direction"), [(0, "riskier"), (3, "riskier"), (-2, "safer")])
def test_auc_from_bins_is_within_0_002_of_the_raw_rows(scored, shift, direction):
    sign = 1 if direction == "riskier" else -1
    current = loans(14, rows=2000, shift=shift)
    scored.load(pd.concat([loans(range(14)), current]).assign(score=lambda f: sign * f.x))
    scored.monitor |= {"score": {"column": "score", "higher_is": direction}, "segments": ["region"]}
    scored.run(14)
    for segment, rows in [(None, current), ("region=north", current[current.region == "north"])]:
        auc, exact = scored.result(14, "score", "auc", segment), roc_auc_score(rows.bad, rows.x)
        assert abs(auc["value"] - exact) < min(0.002, auc["detail"]["binning_error"])
        assert auc["low"] < exact < auc["high"]


def test_lending_club_s_rate_and_grade_as_scores(lending_club, public_data):
    frame = pd.read_csv(public_data / "lending_club_2007_2011.csv.gz")
    scores = {"column": "int_rate"}, {"column": "sub_grade", "type": "grade"}
    lending_club.monitor["score"] = [score | {"higher_is": "riskier"} for score in scores]
    lending_club.cli("backfill", "--from", "2010-01-01", "--to", "2011-12-31")
    results = lending_club.results(metric="auc")
    assert len(results) == 48
    for result in results:
        rows = frame[frame.issue_d.between(result["window_start"], result["period"])]
        exact = roc_auc_score(rows.bad, rows[result["feature"]].rank())
        assert result["value"] == pytest.approx(exact, abs=0.002)


def test_calibration_by_grade(scored):
    current = with_pd(loans(14, rows=4000))
    current.loc[current.kind == "c", "pd"] /= 2
    scored.load(with_pd(loans(range(14))), current)
    scored.monitor["score"] = {"column": "pd", "type": "pd", "grades": "kind"}
    scored.run(14)
    result, rows = scored.result(14, "pd", "calibration"), current[current.kind == "c"]
    assert result["value"] == pytest.approx(current.bad.sum() / current.pd.sum())
    worst = result["detail"]["worst"]
    assert (worst["grade"], worst["rows"], worst["defaults"]) == ("c", len(rows), rows.bad.sum())
    expected = jeffreys_p(len(rows), rows.bad.sum(), rows.pd.mean())
    assert worst["jeffreys_p"] == pytest.approx(expected, rel=1e-4, abs=0)
    assert (result["band"], result["significant"]) == ("red", True)


def test_a_pd_outside_0_to_1_gives_a_message(scored):
    scored.load(with_pd(loans(range(14))), with_pd(loans(14)).assign(pd=lambda f: f.pd * 100))
    scored.monitor["score"] = {"column": "pd", "type": "pd"}
    assert "outside 0 to 1" in scored.run(14, fails=True).err
    result = scored.result(14, "pd", "calibration")
    assert (result["status"], result["value"]) == ("error", None)


@pytest.mark.parametrize("binning", ["monotonic", "optimal"])
def test_a_monitor_freezes_supervised_bins(scored, binning):
    reference = loans(range(14))
    scored.load(reference, loans(14))
    scored.monitor |= {"binning": binning, "features": {"x": "numeric", "kind": "categorical"}}
    scored.run(14)
    for name in ("x", "kind"):
        expected = monitoring.iv(reference[name], reference.bad, binning=binning).value
        assert scored.result(14, name, "iv")["reference_value"] == pytest.approx(expected)


def test_characteristic_analysis_adds_up_to_the_change_in_mean_score(project, smtp):
    reference, current = loans(range(14)), loans(14, shift=1)
    project.load(reference, current)
    kinds = {"a": 5, "b": 9, "c": 1}
    project.settings["email"], project.monitor["notify"] = smtp.settings, "ops@example.com"
    project.monitor["features"] = {
        "x": {"type": "numeric", "edges": [0], "points": {"ranges": [40, 10]}},
        "kind": {"type": "categorical", "points": {"values": kinds}},
    }
    project.run(14)
    before, after = (
        (40 - 30 * (f.x >= 0) + f.kind.map(kinds)).mean() for f in (reference, current)
    )
    assert project.result(14, "(score)", "score_shift")["value"] == pytest.approx(after - before)
    assert f"The mean score fell {before - after:.1f} points" in smtp.messages[0].text


def test_small_samples_neither_invent_a_fall_nor_hide_one():
    assert simulation.outcomes(50, 2000, runs=300) <= 0.01
    assert simulation.outcomes(5000, 300, runs=300) <= 0.01
    assert simulation.outcomes(500, 2000, runs=300, falls_to=0.1) >= 0.95
