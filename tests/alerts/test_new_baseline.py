"""What a new baseline does not change carries on: alerts, acknowledgements and onsets."""

import pytest

from tests.project import day, loans
from tests.store.filling import scored

WHO = "--by", "risk", "--why", "a campaign"


@pytest.mark.parametrize(
    "change",
    [
        {"features": {"x": "numeric", "y": {"type": "numeric", "bins": 5}}},
        {"features": {"x": "numeric", "region": "categorical"}},
        {"features": {"x": "numeric"}},
        {"segments": ["region"]},
        {"target": {"column": "bad"}},
    ],
    ids=["another's bins", "feature added", "feature removed", "segments", "target"],
)
def test_an_unchanged_feature_keeps_its_alert_acknowledgement_and_onset(watched, change):
    watched.play(1, 1)
    watched.cli("alerts", "ack", "loans", *WHO)
    before = watched.json("alerts")
    watched.monitor |= change
    assert watched.play(1) == [None]
    assert watched.json("alerts") == before
    assert (watched.result(16)["baseline"], watched.result(16)["since"]) == (2, str(day(14)))
    assert watched.cli("verify").err.endswith("; 0 differences.\n")
    assert [row["event"] for row in watched.json("alerts", "replay")] == ["opened"]


def test_a_feature_with_new_bins_starts_anew(watched):
    watched.play(1, 1)
    watched.cli("alerts", "ack", "loans", *WHO)
    watched.monitor["features"]["x"] = {"type": "numeric", "bins": 5}
    assert watched.play(1) == ["RED"]
    (alert,) = watched.json("alerts")
    assert (alert["since"], alert["acknowledged_by"]) == (str(day(16)), None)


def test_an_alert_on_a_mature_cohort_outlasts_a_new_feature_and_ends_with_its_score_s_cohorts(
    watched, smtp
):
    watched.load(scored(range(14)), scored(14).assign(pd=0.02), if_exists="replace")
    watched.monitor |= {"target": {"column": "bad"}, "score": {"column": "pd", "type": "pd"}}
    watched.monitor["target"]["matures_after"] = "1 day"
    watched.load(scored([15, 16, 17]))
    watched.run(14)
    watched.run(15)
    (calibration,) = [row for row in watched.json("alerts") if row["metric"] == "calibration"]
    smtp.take()
    watched.monitor["features"]["region"] = "categorical"
    watched.run(15)
    assert (calibration in watched.json("alerts"), smtp.take()) == (True, [])
    watched.monitor["score"] = {"column": "x", "higher_is": "riskier"}
    watched.run(15)
    assert calibration in watched.json("alerts")
    watched.run(17)
    assert "calibration" not in {row["metric"] for row in watched.json("alerts")}


def test_an_alert_ends_with_its_segment_column(watched):
    watched.monitor |= {"segments": ["region"], "features": {"x": "numeric"}}
    frame = loans(14, rows=1200)
    watched.load(frame.assign(x=frame.x + (frame.region == "north") * 1.0 - 0.5))
    watched.run(14)
    assert watched.json("alerts")[0]["segments"] == "region=north, region=south"
    watched.monitor["segments"] = []
    watched.run(14)
    assert watched.json("alerts") == []
    assert watched.json("alerts", "log")[-1]["event"] == "superseded"


def test_a_segment_column_may_have_an_equals_sign_in_its_name(project):
    project.monitor["segments"] = ["a=b"]
    frame = loans(range(15)).rename(columns={"region": "a=b"})
    project.load(frame.replace({"north": "x=1"}))
    project.run(14)
    assert project.result(14, segment="a=b=x=1")["status"] == "ok"
    assert project.cli("verify").err.endswith("; 0 differences.\n")


def test_in_the_period_that_it_opened_an_alert_keeps_its_id_unless_it_is_superseded(watched):
    watched.play(1)
    watched.monitor["features"]["region"] = "categorical"
    watched.run(14)
    (kept,) = watched.json("alerts")
    watched.monitor["features"]["x"] = {"type": "numeric", "bins": 5}
    watched.run(14)
    *old, (event, new_id) = [(row["event"], row["alert"]) for row in watched.json("alerts", "log")]
    assert old == [("opened", kept["id"]), ("superseded", kept["id"])]
    assert (event, new_id != kept["id"]) == ("opened", True)
