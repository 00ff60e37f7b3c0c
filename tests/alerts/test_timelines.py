import pandas as pd

from benchmarks import alerts as simulation
from tests.project import day, loans

AMBER, RED = 0.39, 1


def subjects(smtp):
    return [message["Subject"] for message in smtp.take()]


def test_opens_escalates_reminds_weekly_and_recovers(watched):
    assert watched.play(0, AMBER, AMBER, RED, AMBER) == [None, "AMBER", None, "RED, worse", None]
    assert watched.play(*[RED] * 6) == [None] * 5 + ["Still open"]
    assert f"Since {day(15)}" in watched.last.text
    assert watched.play(0, RED, 0, 0, 0) == [None, None, None, "Recovered", None]


def test_hovering_at_the_threshold_is_not_recovery(watched):
    watched.monitor["features"] = {"x": {"type": "numeric", "thresholds": {"amber": 1, "red": 9}}}
    assert watched.play(1.3, 0.97, 0.97, 0.97, 1.3) == ["AMBER", None, None, None, None]
    assert [watched.result(n)["band"] for n in (15, 16)] == ["green", "green"]


def test_unknown_neither_opens_nor_resolves_drift(watched):
    assert watched.play(RED, None, None) == ["RED", "RED", None]
    assert watched.play(0) == ["Recovered"]
    assert watched.last["Subject"].endswith("missing data")
    assert watched.play(0) == ["Recovered"]
    assert watched.last["Subject"].endswith("drift in x")


def test_a_partial_day_holds_back_the_drift_it_would_explain(watched, smtp):
    watched.load(loans(14, rows=250, shift=2))
    watched.run(14)
    (message,) = smtp.take()
    assert message["Subject"] == f"[RED] loans {day(14)}: missing data"
    assert "only 250 rows; about 1,000 are usual" in message.text


def test_re_runs_old_periods_and_backfills_leave_alerts_alone(watched, smtp):
    watched.play(0, RED, RED)
    before = watched.json("alerts")
    watched.run(16)
    assert "alerts stay as they are" in watched.run(14).err
    watched.backfill(14, 16, "--restate")
    assert (subjects(smtp), watched.json("alerts")) == ([], before)
    watched.backfill(14, 16, "--summary")
    (summary,) = smtp.take()
    assert f"drift in x: 2 periods, {day(15)} to {day(16)}" in summary.text


def test_a_changed_verdict_on_the_latest_period_sends_one_correction(watched, smtp):
    watched.play(0, RED)
    watched.sql(f"UPDATE loans SET x = x - 1 WHERE day = '{day(15)}'")
    watched.run(15)
    watched.run(15)
    assert subjects(smtp) == [f"Correction: [Withdrawn] loans {day(15)}: drift in x"]
    watched.sql(f"UPDATE loans SET x = x + 1 WHERE day = '{day(15)}'")
    watched.run(15)
    assert subjects(smtp) == [f"Correction: [RED] loans {day(15)}: drift in x"]


def test_a_re_run_is_not_a_second_clean_period(watched, smtp):
    watched.play(RED, 0)
    watched.run(15)
    assert subjects(smtp) == []


def test_drift_in_a_day_that_arrived_late_is_reported(watched):
    watched.play(None)
    watched.load(loans(14, rows=1000, shift=RED))
    assert watched.play(0) == ["RED"]
    assert "drift in x" in watched.last["Subject"]
    assert "Missing data (Recovered)" in watched.last.text


def test_drift_in_a_day_that_arrived_very_late_is_reported_once(watched):
    assert watched.play(None, 0) == ["RED", "Recovered"]
    assert f"still missing for {day(14)}" in watched.last.text
    watched.load(loans(14, rows=1000, shift=RED))
    assert watched.play(0) == ["Came and went"]
    assert f"Last seen: {day(14)}" in watched.last.text
    assert watched.play(0) == [None]


def test_what_happened_while_the_monitor_was_down_is_told(watched):
    watched.play(0)
    watched.load(loans(15, 1000, shift=RED), loans([16, 17], 1000))
    watched.today = 17
    assert watched.play(0) == ["Came and went"]
    assert f"Last seen: {day(15)}" in watched.last.text


def test_a_new_baseline_supersedes(watched):
    watched.play(RED)
    watched.monitor["reference"] = {"from": day(14), "to": day(14)}
    assert watched.play(RED, RED) == ["Superseded by a new baseline", None]
    assert [row["event"] for row in watched.json("alerts", "log")] == ["opened", "superseded"]


def test_acknowledging_stops_reminders_only(watched):
    watched.play(AMBER)
    watched.cli("alerts", "ack", "loans", "--by", "risk", "--why", "a campaign")
    assert watched.json("alerts")[0]["acknowledged_by"] == "risk"
    assert watched.play(*[AMBER] * 8, RED) == [None] * 8 + ["RED, worse"]
    assert "a campaign" in watched.cli("alerts", "log").out


def test_reminders_resume_when_an_acknowledgement_expires(watched):
    watched.monitor |= {"features": {"x": "numeric"}, "alerts": {"remind_after": "1 day"}}
    watched.play(AMBER)
    ack = "alerts", "ack", "loans", "--by", "risk", "--why", "a campaign", "--until", day(16)
    assert f"--until {day(16)} is in the past" in watched.cli(*ack, fails=True).err
    assert f"until {day(16)}." in watched.cli(*ack, "--as-of", day(16)).err
    assert watched.json("alerts")[0]["acknowledged_by"] is None  # by the wall clock, it is over
    assert watched.play(AMBER, AMBER) == [None, "Still open"]  # the runs of days 16 and 17


def test_silences_expire_and_unannounced_alerts_end_unannounced(watched):
    who = ["--by", "risk", "--why", "a migration"]
    watched.cli("alerts", "silence", "loans", "--feature", "x", "--until", day(19), *who)
    assert watched.play(RED, 0, 0, RED, RED, RED) == [None] * 5 + ["RED"]


def test_many_features_breaking_together_make_one_digest_worst_first(project, smtp):
    frame = loans(range(15))
    wide = {f"f{i}": frame.x + (frame.day == day(14)) * (0.8 + i / 20) for i in range(30)}
    project.load(pd.concat([frame, pd.DataFrame(wide)], axis=1))
    project.settings["email"] = smtp.settings
    project.monitor |= {"features": dict.fromkeys(wide, "numeric"), "segments": ["region"]}
    project.monitor["notify"] = ["a@example.com", "b@example.com"]
    project.run(14)
    (message,) = smtp.take()
    worst = max(project.results(metric="psi", segment=None), key=lambda row: row["value"])
    assert f"drift in {worst['feature']}, " in message["Subject"]
    assert message["Subject"].endswith("and 27 more")
    assert message.text.count("(RED, new") == 30
    assert "Also in region=" in message.text


def test_reminders_come_together(watched):
    watched.play(RED, RED, RED)
    watched.play(None)
    assert watched.play(*[None] * 7) == [None] * 3 + ["Still open"] + [None] * 3


def test_routes_by_severity_and_kind(watched, smtp):
    watched.monitor["notify"] += [
        {"to": "chief@example.com", "severity": "red", "kinds": ["drift"]},
        {"to": "data@example.com", "kinds": ["data"]},
    ]
    heard = []
    for number, shift in [(14, AMBER), (15, RED), (16, None)]:
        if shift:
            watched.load(loans(number, rows=1000, shift=shift))
        watched.run(number)
        heard.append(sorted(m.recipients[0].partition("@")[0] for m in smtp.take()))
    assert heard == [["ops"], ["chief", "ops"], ["data", "ops"]]


def test_a_band_within_noise_is_shown_but_alerts_only_on_request(project):
    project.load(loans(range(15), rows=30))
    project.run(14)
    assert any(r["band"] != "green" for r in project.results(metric="psi"))
    assert project.json("alerts") == []
    project.monitor["alerts"] = {"when": "band"}
    project.run(14)
    assert project.json("alerts")


def test_a_portfolio_rule(watched):
    watched.monitor["alerts"] = {"band": "red", "portfolio": [{"more_than": 0}]}
    assert watched.play(0, AMBER) == [None, "RED"]
    assert "Amber or red (1): x" in watched.last.text


def test_replay_matches_what_was_sent_and_tries_other_thresholds(watched, smtp):
    sent = watched.play(0, AMBER, RED, 0, 0, None, 0)
    watched.sql("DROP TABLE loans")
    days = {row["sent_on"] for row in watched.json("alerts", "replay")}
    assert days == {str(day(15 + n)) for n, tag in enumerate(sent) if tag}
    higher = watched.json("alerts", "replay", "--amber", "0.5", "--red", "5")
    assert [(r["event"], r["severity"]) for r in higher if r["metric"] == "psi"] == [
        ("opened", "amber"),
        ("recovered", "amber"),
    ]
    assert not smtp.messages


def test_status_fails_when_stale(watched):
    assert "no results" in watched.cli("status", fails=True).out
    watched.play(RED)
    watched.cli("status", "--as-of", day(16))
    assert "stale" in watched.cli("status", "--as-of", day(17), fails=True).out


def test_drift_free_days_are_quiet_where_fixed_bands_are_not():
    figures = simulation.drift(200, runs=200, trials=20, baselines=1)
    ours, bands = figures["false_alarms"]
    assert ours <= 0.01 < 0.9 < bands
    assert figures["first_day"][0] >= 0.95
