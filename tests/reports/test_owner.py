"""The owner is shown wherever the monitor is, and is only ever text."""

import csv
import io

from markupsafe import escape

from tests.project import loans
from tests.reports.book import get, text

OWNER = "=Risk <b>& co</b>\nBcc: else@example.com"


def test_every_message_page_and_listing_has_it_as_text(project, smtp):
    project.load(loans(range(14), rows=50), loans(14, shift=1))
    project.settings["email"] = smtp.settings
    project.monitor |= {"owner": OWNER, "notify": "ops@example.com", "features": {"x": "numeric"}}
    project.run(14)
    project.backfill(14, 14, "--summary")

    for path in ("", "monitors/loans", "monitors/loans/record"):
        assert f"Owner: {escape(OWNER)}" in get(project, path).body.decode()
    project.cli("report", "--output", report := project.folder / "report.html")
    assert report.read_text().count(f"Owner: {escape(OWNER)}") == 3
    for command in ("status", "alerts", "baseline"):
        listed = project.cli(command, "--format", "csv", fails=command == "status").out
        assert {row["owner"] for row in csv.DictReader(io.StringIO(listed))} == {f"'{OWNER}"}

    project.monitor["window"] = 0
    project.run(14, fails=True)
    line, messages = "Owner: " + OWNER.replace("\n", " "), smtp.take()
    assert [one["Subject"].split()[0] for one in messages] == ["[RED]", "[Backfill]", "[FAILED]"]
    for message in messages:
        assert line in message.text.splitlines()
        assert escape(line) in message.get_body("html").get_content()
        assert (message.recipients, message["Bcc"]) == (["ops@example.com"], None)


def test_a_new_owner_shows_at_once_and_keeps_the_baseline_and_old_records(project):
    project.load(loans(range(16), rows=50))
    project.monitor["owner"] = "Cards"
    project.run(14)
    project.monitor["owner"] = "Retail"
    assert "Owner: Retail" in text(get(project))
    project.run(15)
    assert [row["version"] for row in project.json("baseline")] == [1]
    assert "Owner: Retail" in text(get(project, "monitors/loans/record"))
    assert "Owner: Cards" in text(get(project, "monitors/loans/record", "period=2024-01-15"))
