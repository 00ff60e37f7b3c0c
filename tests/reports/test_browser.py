import csv
import io
import json
import zipfile
from math import log

import openpyxl
import pytest

from tests.reports.book import CATEGORIES, FEATURE, SEGMENT

CELLS = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"


def charts_drawn(page):
    widths = page.locator("img.chart").evaluate_all("all => all.map(one => one.naturalWidth)")
    assert all(widths)
    return len(widths)


def download(page, label):
    with page.expect_download() as started:
        page.get_by_role("link", name=label).click()
    return started.value.path().read_bytes()


def by_hand(reference, current, alpha=0.5):
    alpha *= 0 in reference + current
    r, c = ([(n + alpha) / (sum(s) + alpha * len(s)) for n in s] for s in (reference, current))
    return sum((b - a) * log(b / a) for a, b in zip(r, c, strict=True))


def test_from_the_overview_to_a_feature_and_its_record(page, dashboard):
    page.goto(dashboard)
    assert page.inner_text("h1") == "loans needs attention"
    assert "Drift in x" in page.inner_text(".summary")
    page.get_by_role("link", name="loans", exact=True).click()
    assert page.locator(".heat").first.locator(".name").all_inner_texts()[-1] == "y"
    assert charts_drawn(page) == 6
    page.locator(".heat").first.get_by_role("link", name="x", exact=True).click()
    page.wait_for_load_state()
    assert "Onset 2024-01-22" in " ".join(page.inner_text(".facts").split())
    assert charts_drawn(page) == 2
    assert page.locator(".woe th").all_inner_texts()[:3] == ["Bin", "Reference", "2024-01-15"]
    page.get_by_role("link", name="Decision record").click()
    assert "loans, 2024-01-23" in page.inner_text("h1")


def test_a_cell_leads_to_its_period(page, dashboard):
    page.goto(f"{dashboard}/monitors/loans")
    page.locator(".heat a.missing").first.click()
    assert "2024-01-18" in page.inner_text("header")
    assert "Rows missing" in page.inner_text("h1")


def test_states_differ_without_colour(page, dashboard):
    page.goto(f"{dashboard}/monitors/loans")
    looks = page.locator("p.legend").first.locator("i")
    found = looks.evaluate_all(
        "all => all.map(i => i.textContent + getComputedStyle(i).backgroundImage)"
    )
    assert len(set(found)) == len(found) == 10
    assert page.locator(".heat").last.locator(".row").last.locator(".pending").count() == 3


def test_hostile_names_stay_text_and_their_links_work(page, dashboard):
    page.goto(f"{dashboard}/monitors/loans")
    page.get_by_role("link", name=f"region={SEGMENT}").click()
    page.locator(".heat").first.get_by_role("link", name=FEATURE).click()
    assert page.inner_text("h1").startswith(f"{FEATURE} region={SEGMENT}")
    # The missing bin is empty in both samples, so it is not shown.
    assert set(page.locator(".bins td:first-child").all_inner_texts()) == {*CATEGORIES, "(other)"}
    assert page.locator("script, img:not(.chart)").count() == 0


def test_the_report_stands_alone(page, report):
    page.goto(report.as_uri())
    assert charts_drawn(page) == 7 + 4 * 2
    assert page.locator("script, img:not(.chart)").count() == 0
    assert "New value: <b>new</b>" in page.inner_text("main")
    loose = page.locator("a:not([download])").evaluate_all(
        "all => all.filter(a => !document.getElementById(a.getAttribute('href').slice(1))).length"
    )
    assert loose == 0
    assert page.pdf().startswith(b"%PDF")


def test_each_psi_follows_from_the_records_own_counts(page, report, book):
    page.goto(report.as_uri())
    stated, smoothed = [], 0
    for working in page.locator(".working.psi").all():
        rows = working.locator(".counts tbody tr").evaluate_all(CELLS)
        counts = [[int(row[i].replace(",", "")) for row in rows] for i in (1, 2)]
        stated.append(working.locator(".stated").inner_text())
        assert stated[-1] == f"{by_hand(*counts):.6f}"
        if table := working.locator(".sensitivity tr").evaluate_all(CELLS):
            smoothed += 1
            assert table[0][1:] == ["0.5", "1", "5"]
            values = [cell.split()[0] for cell in table[1][1:]]
            assert values == [f"{by_hand(*counts, alpha):.6f}" for alpha in (0.5, 1, 5)]
        assert bool(table) == (0 in counts[0] + counts[1])
    assert smoothed
    assert f"{book.result(22)['value']:.6f}" in stated


def test_earlier_periods_follow_from_the_reports_history(page, report):
    page.goto(report.as_uri())
    archive = zipfile.ZipFile(io.BytesIO(download(page, "Counts of every period")))
    for name, columns, periods in (
        ("psi", ("reference_count", "current_count"), 8),
        ("iv", ("events", "non_events"), 5),
    ):
        rows = list(csv.DictReader(io.StringIO(archive.read(f"{name}_history.csv").decode())))
        assert len(rows) == 4 * periods
        for row in rows:
            counts = (json.loads(row[column]) for column in columns)
            assert float(row["value"]) == pytest.approx(by_hand(*counts))


@pytest.mark.parametrize("delivery", ["served", "report"])
def test_a_formula_stays_text_in_exports(page, dashboard, report, delivery):
    page.goto(report.as_uri() if delivery == "report" else f"{dashboard}/monitors/loans/record")
    rows = csv.DictReader(io.StringIO(download(page, "PSI by bin").decode("utf-8-sig")))
    assert {"'=1+1", *CATEGORIES[1:]} < {row["bin"] for row in rows}
    sheet = openpyxl.load_workbook(io.BytesIO(download(page, "Excel workbook")))["psi_bins"]
    cells = [cell for cell in sheet["D"] if cell.value in CATEGORIES]
    assert {(c.value, c.data_type, c.hyperlink) for c in cells} == {
        (c, "s", None) for c in CATEGORIES
    }
