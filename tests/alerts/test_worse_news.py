"""An open or acknowledged alert covers what was seen, and no more."""

import pandas as pd
import pytest

from tests.project import day, loans

WHO = "--by", "risk", "--why", "a campaign"


@pytest.fixture
def channels(project, smtp):
    """`play` loads and runs a day on which `x` has moved in some channels, and returns its mail."""

    def rows(days, pilot=0, broker=0):
        sizes = {"branch": (6000, 0), "broker": (300, broker), "pilot": (300, pilot)}
        return pd.concat(
            loans(days, size, seed, shift).assign(channel=name)
            for seed, (name, (size, shift)) in enumerate(sizes.items())
            if shift is not None
        )

    def play(**shifts):
        project.today += 1
        project.load(rows(project.today, **shifts))
        project.run(project.today)
        return smtp.take()

    project.settings["email"], project.monitor["notify"] = smtp.settings, "ops@example.com"
    project.monitor |= {"features": {"x": "numeric"}, "segments": ["channel"], "recheck": 0}
    project.monitor["reference"] = {"from": day(10), "to": day(13)}
    project.load(rows(range(10, 14)))
    project.today, project.play = 13, play
    return project


@pytest.mark.parametrize("acknowledged", [True, False])
def test_a_red_feature_that_turns_all_null_is_told(watched, smtp, acknowledged):
    assert watched.play(0.65, 0.65) == ["RED", None]
    if acknowledged:
        watched.cli("alerts", "ack", "loans", "--feature", "x", *WHO)
    for number in (16, 17):
        watched.load(loans(number, rows=1000).assign(x=None))
        watched.run(number)
    (message,) = smtp.take()
    assert message["Subject"] == f"[RED] loans {day(16)}: more nulls in x"
    assert "With it, drift in x (RED, worse" in message.text
    assert "Bin (missing) went from 0.0% to 100.0%" in message.text
    assert {alert["acknowledged_by"] for alert in watched.json("alerts")} == {None}


def test_a_slow_creep_is_told_each_time_that_it_has_doubled(watched):
    watched.play(0.6)
    watched.cli("alerts", "ack", "loans", *WHO)
    tags = watched.play(*(0.6 + step / 20 for step in range(1, 8)))
    assert [tag for tag in tags if tag] == ["RED, worse"]


def test_an_acknowledgement_of_one_segment_does_not_cover_another(channels):
    (opened,) = channels.play(pilot=1)
    assert "In channel=pilot" in opened.text
    channels.cli("alerts", "ack", "loans", *WHO)
    assert channels.play(pilot=1) == []
    (worse,) = channels.play(pilot=1, broker=1)
    assert "[RED, worse]" in worse["Subject"]
    assert "In channel=broker" in worse.text
    assert channels.play(pilot=1, broker=1) == []


def test_an_alert_on_a_segment_that_has_closed_ends(channels):
    channels.play(pilot=1)
    stopped, *_, closed = [message for _ in range(22) for message in channels.play(pilot=None)]
    assert stopped["Subject"].endswith("a segment has stopped in channel")
    assert closed["Subject"].startswith("[Closed]")
    assert "no longer enough rows in channel=pilot" in closed.text
    assert channels.json("alerts") == []


def test_an_alert_keeps_one_id_in_the_mail_the_list_and_the_log(watched):
    watched.play(0.39)
    (alert,) = watched.json("alerts")
    assert f"alert {alert['id']}" in watched.last.text
    watched.play(1, 0, 0, 1)
    *first, again = (row["alert"] for row in watched.json("alerts", "log"))
    assert first == [alert["id"]] * 3
    assert again != alert["id"]


def test_acknowledging_a_feature_s_drift_leaves_its_iv_alert(watched, smtp):
    watched.monitor["target"] = {"column": "bad"}
    frame = loans(14, rows=1000, shift=1)
    watched.load(frame.assign(bad=frame.bad.to_numpy()[::-1]))
    watched.run(14)
    ids = {alert["metric"]: alert["id"] for alert in watched.json("alerts")}
    refused = watched.cli("alerts", "ack", "loans", "--feature", "x", *WHO, fails=True)
    assert f"{ids['iv']} (iv of x)" in refused.err
    unknown = watched.cli("alerts", "ack", "loans", "--id", "abc", *WHO, fails=True)
    assert "the id abc" in unknown.err
    watched.cli("alerts", "ack", "loans", "--id", ids["psi"], *WHO)
    assert [a["metric"] for a in watched.json("alerts") if a["acknowledged_by"]] == ["psi"]
