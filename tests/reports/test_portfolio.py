import base64
import csv
import html
import io
import json
import re
import zipfile
from urllib.parse import urlencode, urlsplit

import openpyxl
import pandas as pd
import pytest

from monitoring.metrics.declared import METRICS
from monitoring.web import exports
from tests import accounts
from tests.accounts import month
from tests.project import Project
from tests.reports.book import SEGMENT, get, table, text

STATES = ["current", "=<b>late</b>", "default"]
ARREARS = "<script>arrears</script>"


@pytest.fixture(scope="module")
def rows():
    """Months 0 to 5. In the last, more accounts fall late. Those of month 4 default far more."""
    rows = accounts.snapshots(6, worse=lambda number: 3 if number == 5 else 1)
    defaults = rows.index % rows["day"].map(lambda day: 8 if day.month == 5 else 50) == 0
    return rows.assign(
        bucket=rows["bucket"].replace("late", STATES[1]),
        region=rows["region"].replace("north", SEGMENT),
        balance=rows["balance"].abs().round() * 1000,
        defaulted_on=(rows["day"] + pd.Timedelta(days=10)).where(defaults, None),
    )


@pytest.fixture(scope="module")
def cards(tmp_path_factory, rows):
    project = Project(tmp_path_factory.mktemp("cards"))
    project.load(rows)
    accounts.follow(project, 3, exposure="balance", segments=["region"])
    project.monitor |= {
        "transitions": {"bucket": {"order": STATES}},
        "target": {"event_date": "defaulted_on", "horizon": "12 months"},
        "indicators": {
            ARREARS: {"share": "bucket <> 'current'", "amber": 0.12, "red": 0.3},
            "x": {"sum": "balance", "red": 1e9},  # named like the feature
        },
    }
    accounts.backfill(project, 3, 4, "--as-of", month(5))
    accounts.run(project, 5)
    return project


def tables(response, kind):
    """Each table of that class, as its rows' texts by their first cell."""

    def cells(row):
        found = re.findall(r"<t[dh]\b[^>]*>(.*?)</t[dh]>", row, re.S)
        return [" ".join(html.unescape(re.sub(r"<[^>]*>", " ", one)).split()) for one in found]

    found = re.findall(rf'<table class="{kind}">(.*?)</table>', response.body.decode(), re.S)
    return [{row[0]: row[1:] for row in map(cells, one.split("<tr")[1:])} for one in found]


def snapshot(rows, number):
    return rows[rows["day"].between(month(number), month(number + 1), inclusive="left")]


@pytest.mark.parametrize("region", [None, SEGMENT])
def test_the_page_has_the_figures_of_the_book_or_of_its_segment(cards, rows, region):
    page = get(
        cards, "monitors/loans", urlencode({"segment": f"region={region}"} if region else {})
    )
    own = rows[rows["region"] == region] if region else rows
    before, now = snapshot(own, 4), snapshot(own, 5)

    (indicators,) = tables(page, "indicators")
    behind, total = now["bucket"] != "current", now["balance"].sum()
    assert indicators[f"{ARREARS} share with bucket <> 'current'"] == [
        *(f"{behind.mean():.2%}", f"{now['balance'][behind].sum() / total:.2%}"),
        *("≥ 12.00%", "≥ 30.00%", f"{len(now):,}", "! Amber"),
    ]
    value, *_, red, _, state = indicators["x sum of balance"]
    assert (value, red) == (f"{total:,.0f}", "≥ 1,000,000,000")
    assert state == ("The limits do not apply to this segment." if region else "▲ Red")

    by_count, by_exposure = tables(page, "matrix")
    assert by_count["From"] == [*STATES, "(left)"]
    current = before[before["bucket"] == "current"]
    later = snapshot(rows, 5)
    fell = current[current["id"].isin(later["id"][later["bucket"] == STATES[1]])]
    assert by_count["current"][1] == f"{len(fell) / len(current):.2%} {len(fell)}"
    amount = fell["balance"].sum()
    assert by_exposure["current"][1] == f"{amount / current['balance'].sum():.2%} {amount:,.0f}"

    by_count, by_exposure = tables(page, "vintages")
    bad, reference = before["defaulted_on"].notna(), snapshot(own, 2)
    assert by_count["2022-05"] == [f"{bad.mean():.2%}", *"·" * 11]
    assert by_count["2022-06"] == [*"·" * 12]
    assert by_count["Reference"][0] == f"{reference['defaulted_on'].notna().mean():.2%}"
    weighed = before["balance"][bad].sum() / before["balance"].sum()
    assert by_exposure["2022-05"][0] == f"{weighed:.2%}"
    assert not re.search("<script>|<b>late|<i>'east", page.body.decode())


def test_each_alert_leads_to_its_section(cards):
    links = re.findall(r'<b><a href="([^"]*)">', get(cards).body.decode())
    headings = []
    for link in map(urlsplit, map(html.unescape, links)):
        page = get(cards, link.path.removeprefix("./"), link.query).body.decode()
        headings += re.findall(rf'id="{link.fragment}">\s*<h2>(\w+)', page)
    assert sorted(headings) == ["Indicators", "Indicators", "Transitions", "Vintages"]


def test_the_exports_hold_every_result_with_its_cell(cards):
    def keys(rows):
        return {
            (row["period"], row["segment"] or "", row["feature"], row["metric"], row["cell"] or "")
            for row in rows
            if METRICS[row["metric"]].is_summed
        }

    stored = keys(
        row | {"cell": row["cell"] and json.dumps(row["cell"])} for row in cards.results()
    )
    aged = {key for key in stored if key[3].startswith("vintage")}
    latest = {key for key in stored - aged if key[0] == str(month(5)) and "rate" not in key[3]}
    assert keys(table(cards, "vintages")) == aged
    assert keys(table(cards, "results")) == latest | {k for k in aged if k[0] == str(month(4))}

    workbook = openpyxl.load_workbook(io.BytesIO(get(cards, "monitors/loans/record.xlsx").body))
    for name in ("results", "vintages"):
        names, *values = workbook[name].values
        assert keys(dict(zip(names, row, strict=True)) for row in values) == keys(
            table(cards, name)
        )

    cards.cli("report", "--output", path := cards.folder / "report.html")
    zipped = base64.b64decode(re.search(r"application/zip;base64,([^\"]*)", path.read_text())[1])
    for name, expected in {
        "portfolio_history.csv": {key for key in stored if not key[1]},
        "vintages.csv": aged,
    }.items():
        content = zipfile.ZipFile(io.BytesIO(zipped)).read(name).decode("utf-8-sig")
        assert keys(csv.DictReader(io.StringIO(content))) == expected


def test_a_table_too_long_for_a_sheet_goes_on_in_another(monkeypatch):
    monkeypatch.setattr(exports, "SHEET_ROWS", 2)
    workbook = openpyxl.load_workbook(io.BytesIO(exports.as_excel({"a": [{"n": 1}] * 3})))
    found = {sheet.title: list(sheet.values) for sheet in workbook}
    assert found == {"a": [("n",), (1,), (1,)], "a 2": [("n",), (1,)]}


def test_the_record_states_the_methods_and_sums_in_full(cards, rows):
    said = text(get(cards, "monitors/loans/record"))
    for phrase in ("Vintage is the share", "Young cohorts' excess is", "Transition is the share"):
        assert phrase in said
    assert f"x all Indicator {snapshot(rows, 5)['balance'].sum():,.0f} " in said
    assert f"Transition, from current to {STATES[1]}" in said
    assert re.findall(r"all Vintage, age (\d+)", said) == [str(age) for age in range(1, 13)]


def test_the_listing_has_cells_in_order_and_the_latest_verdict_on_vintages(cards):
    whole = [row for row in cards.json("results") if not row["segment"]]

    def cells(metric):
        return [row["cell"] for row in whole if row["metric"] == metric]

    assert cells("transition") == [
        {"from": a, "to": b} for a in STATES for b in [*STATES, "(left)"]
    ]
    assert cells("vintage") == [{"age": age} for age in range(1, 13)] * 2
    (verdict,) = (row for row in whole if row["metric"] == "vintage_excess" and row["band"])
    assert (verdict["period"], verdict["band"]) == (str(month(4)), "red")
    assert f"from current to {STATES[1]}" in cards.cli("results").out
    assert '"{""age"": 12}"' in cards.cli("results", "--format", "csv").out


def test_days_are_pooled_by_month_and_a_backfilled_verdict_counts(project):
    rows = accounts.book(range(3), loans=3000, rate=lambda number: 0.9 if number == 1 else 0.1)
    project.load(rows)
    accounts.age(project, 1, period="day", min_rows=0)
    accounts.backfill(project, 1, 2, "--as-of", month(3))
    assert '<section class="card summary edge-red">' in get(project).body.decode()

    (by_count,) = tables(get(project, "monitors/loans"), "vintages")
    days, events = (pd.to_datetime(snapshot(rows, 1)[name]) for name in ("day", "defaulted_on"))
    rate = (events <= days + pd.DateOffset(months=1)).mean()
    assert by_count["2022-02-01 to 2022-02-28"][:2] == [f"{rate:.2%}", "·"]
    assert by_count["2022-03-01 to 2022-03-31"][0] == "·"


def assert_says_why(project, *metrics):
    said = text(get(project, "monitors/loans"))
    for metric in metrics:
        failed = project.results(metric=metric, status="error")[-1]
        assert " ".join(failed["detail"]["message"].split()) in said


def test_a_failed_indicator_or_matrix_says_why(project):
    rows = accounts.snapshots(4, accounts=300)
    rows.loc[rows.index[-1], "bucket"] = "written off"
    project.load(rows)
    accounts.follow(project, 2, indicators={"broken": {"share": "absent > 1"}})
    accounts.backfill(project, 2, 3, fails=True)
    assert_says_why(project, "indicator", "worsened")


def test_a_failed_vintage_says_why(project):
    rows = accounts.book(range(2), loans=300)
    rows.loc[rows.index[-1], "defaulted_on"] = month(0)
    project.load(rows)
    accounts.backfill(accounts.age(project, 1), 1, 1, "--as-of", month(3), fails=True)
    assert_says_why(project, "vintage")
