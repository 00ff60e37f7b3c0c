"""What ops read on the morning after a feed broke."""

import numpy as np
import pandas as pd
import pytest

from tests.project import day, loans


def today(**changes):
    return loans(14, rows=1000).assign(**changes)


def some(column, share, value):
    return lambda frame: frame[column].mask(frame.index < share * len(frame), value)


@pytest.mark.parametrize(
    ("rows", "subject", "said"),
    [
        (pd.concat([today()] * 2), "repeated or extra rows", "2024-01-15 was loaded twice"),
        (loans(13, rows=1000).assign(day=day(14)), "repeated or extra rows", "loaded again as"),
        (loans(14, rows=550), "missing data", "has 550 rows, where about 1,000 is usual"),
        (today(y=some("y", 0.031, 1e9)), "values out of range in y", "3.1% of y is above "),
        (today(y=some("y", 0.03, -1)), "values out of range in y", "3% of y is below "),
        (today(x=some("x", 0.03, None)), "more nulls in x", "3% of x is null, where 0% is usual"),
        (today(kind=some("kind", 0.02, "d")), "unknown values in kind", "reference (d), where 0%"),
        (today(x=0.01), "frozen values in x", "With it, drift in x (RED, new"),
        (today().query("region == 'north'"), "a segment has stopped in region", "region=south"),
        (today(region=some("region", 0.3, "east")), "unknown values in region", "region (east)"),
        (today(x=None, y=None), "more nulls in x, y", "With it, drift in y"),
    ],
    ids=lambda value: value if isinstance(value, str) and "," not in value else "",
)
def test_the_mail_says_what_broke_in_one_item(watched, smtp, rows, subject, said):
    watched.monitor["segments"] = ["region"]
    watched.load(rows)
    summary = watched.run(14).err
    (message,) = smtp.take()
    assert message["Subject"] == f"[RED] loans {day(14)}: {subject}"
    assert said in message.text
    assert message.get_body("html").get_content().count("<h2") == 1
    assert subject.split(" in ")[0] in summary


def test_a_large_drift_is_not_taken_for_a_broken_feed(watched):
    watched.play(2)
    assert [alert["metric"] for alert in watched.json("alerts")] == ["psi"]


def test_a_route_for_drift_alone_still_hears_what_a_fault_explains(watched, smtp):
    watched.monitor["notify"] = [{"to": "risk@example.com", "kinds": ["drift"]}]
    watched.load(today(x=None))
    watched.run(14)
    assert [message["Subject"] for message in smtp.take()] == [f"[RED] loans {day(14)}: drift in x"]


def test_a_day_that_is_loaded_again_later_is_told(watched):
    watched.play(0, 0)
    watched.load(today())
    assert watched.play(0, 0) == ["Came and went", None]
    assert watched.json("alerts", "log")[-1]["period"] == str(day(14))


@pytest.mark.parametrize("stamp", [None, "2099-01-01"])
def test_rows_that_lose_their_date_are_told_once(watched, smtp, stamp):
    watched.load(loans(0, rows=5000).assign(day=stamp))  # built up over the years
    assert watched.play(0) == [None]
    frame = loans(15, rows=1700)  # a busy day, whose dated rows look like a whole one
    watched.load(frame.assign(day=frame.day.astype(str).mask(frame.index < 765, stamp)))
    for _ in range(2):
        watched.run(15)
    (message,) = smtp.take()
    assert "765 more rows have no date, or one in the future" in message.text
    watched.today = 15
    assert watched.play(0) == ["Recovered"]
    replayed = [(row["event"], row["metric"]) for row in watched.json("alerts", "replay")]
    assert replayed == [("opened", "undated"), ("recovered", "undated")]


def test_an_id_shows_even_one_repeated_row_and_is_not_kept(project):
    frame = loans(range(16))
    frame["loan"] = [f"zq{number}" for number in frame.index]
    project.load(frame, frame.tail(1), frame[frame.day == day(14)].tail(2).assign(day=day(15)))
    project.monitor["source"]["id"] = "loan"
    project.run(14)
    assert project.json("alerts") == []
    project.run(15)
    ((faults,),) = project.sql(
        f"SELECT faults FROM monitoring_evaluations WHERE period = '{day(15)}'", store=True
    )
    assert "1 row with the loan of another, and 2 rows whose loan was in the day before" in faults
    assert b"zq" not in (project.folder / "monitoring.db").read_bytes()


def test_a_lasting_fall_in_volume_becomes_the_usual_level_and_says_so(project, smtp):
    project.settings["email"], project.monitor["notify"] = smtp.settings, "ops@example.com"
    project.load(loans(range(-28, 14), rows=300), loans(range(14, 52), rows=90))
    project.run(14)
    assert smtp.take()[0]["Subject"].endswith("missing data")
    project.run(51)
    (message,) = smtp.take()
    assert message["Subject"].startswith("[Now taken as usual]")
    assert "has 90 rows. That is now taken as the usual level; it was about 300." in message.text
    events = [
        row["event"] for row in project.json("alerts", "replay") if row["event"] != "reminder"
    ]
    assert events == ["opened", "accepted"]


def test_a_score_its_pd_and_its_grade_are_one_item_and_reminders_a_line_each(project, smtp):
    project.settings["email"], project.monitor["notify"] = smtp.settings, "ops@example.com"
    frame = pd.concat([loans(range(14)), loans(range(14, 22), shift=1)])
    frame["pd"] = 1 / (1 + np.exp(2 - frame.x))
    frame["grade"] = pd.cut(frame.pd, [0, 0.04, 0.08, 0.15, 0.3, 1], labels=[*"ABCDE"]).astype(str)
    frame["y"] *= np.where(frame.day >= day(14), 2, 1)
    project.load(frame)
    project.monitor["features"] |= {"pd": "numeric", "grade": "categorical"}
    project.run(14)
    (message,) = smtp.take()
    titles = [
        line.partition(" (")[0] for line in message.text.splitlines() if "new), alert" in line
    ]
    assert sorted(sorted(title.removeprefix("Drift in ").split(", ")) for title in titles) == [
        ["grade", "pd", "x"],
        ["y"],
    ]
    project.sql(f"UPDATE loans SET kind = NULL WHERE day = '{day(21)}' AND y > 3")
    project.run(21)
    news, reminders = smtp.take()[0].text.split("\r\nStill open\r\n")
    assert "More nulls in kind" in news
    assert len(reminders.strip().splitlines()) == 4
