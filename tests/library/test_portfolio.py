from datetime import date, timedelta
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import monitoring
from monitoring import InputError
from monitoring.model.periods import DAY, Period, add_months
from monitoring.stats import migration

STATES = ["current", "late", "default"]
MONTH_ENDS = pd.date_range("2024-01-31", periods=12, freq="ME")


def paths(*accounts):
    """Each account's state month by month, with - where it is absent."""
    rows = [
        (number, MONTH_ENDS[month], int(state))
        for number, path in enumerate(accounts)
        for month, state in enumerate(path)
        if state != "-"
    ]
    return pd.DataFrame(rows, columns=["id", "day", "state"])


def moves(frame, **options):
    named = {"id": "id", "time": "day", "state": "state", "order": [0, 1, 2]}
    return monitoring.transitions(frame, **named | options)


def curves(frame, **options):
    named = {"time": "day", "event_date": "defaulted", "as_of": "2025-03-15"}
    return monitoring.vintages(frame, **named | options)


def balances(random, rows):
    """Whole cents, of which some are negative and some null."""
    return np.where(random.random(rows) < 0.1, np.nan, random.integers(-9999, 99999, rows) / 100)


def snapshots(seed):
    """Synthetic: accounts come and go, some months have several days, and some have none."""
    random = np.random.default_rng(seed)
    days = pd.Timestamp("2024-01-01") + pd.to_timedelta(random.choice(400, 25, replace=False), "D")
    frame = pd.MultiIndex.from_product([days, range(60)], names=["day", "id"]).to_frame(index=False)
    frame = frame.sample(frac=0.8, random_state=seed)
    return frame.assign(
        state=random.choice(STATES, len(frame)), balance=balances(random, len(frame))
    )


def loans(seed, rows=600):
    """Synthetic, with many events within a day of the end of a month on book."""
    random = np.random.default_rng(seed)
    days = [date(2023, 11, 1) + DAY * int(n) for n in random.integers(0, 500, rows)]
    months, slips = random.integers(0, 16, rows).tolist(), random.integers(-1, 2, rows).tolist()
    events = [
        max(add_months(d, m) + DAY * s, d) for d, m, s in zip(days, months, slips, strict=True)
    ]
    frame = pd.DataFrame({"day": days, "defaulted": events, "balance": balances(random, rows)})
    return frame.assign(defaulted=frame.defaulted.where(random.random(rows) < 0.6))


def test_six_accounts_pooled():
    found = moves(paths("0000", "0010", "0112", "1001", "1222", "0001"))
    assert found.totals.to_numpy().tolist() == [[7, 4, 0, 0], [2, 1, 2, 0], [0, 0, 2, 0]]
    assert (found.worsened, found.cured, found.left) == (6 / 18, 2 / 18, 0)
    assert list(found.periods) == [date(2024, month, 1) for month in (2, 3, 4)]
    assert found.by_exposure is None
    assert repr(found).startswith("33.3% worsened, 11.1% cured, 0.0% left\n")


def test_taiwan_from_april_to_may(public_data):
    wide = pd.read_csv(public_data / "taiwan_credit_cards.csv.gz")
    frame = pd.concat(
        pd.DataFrame(
            {"id": wide.ID, "day": day, "state": wide[status].clip(0, 3), "owed": wide[bill]}
        )
        for day, status, bill in [
            (date(2005, 4, 30), "PAY_6", "BILL_AMT6"),
            (date(2005, 5, 31), "PAY_5", "BILL_AMT5"),
        ]
    )
    found = moves(frame, order=range(4), exposure="owed")
    assert found.totals.loc["0", ["0", "2"]].tolist() == [26_059, 862]
    assert found.totals.loc["2"].tolist() == [930, 0, 1_702, 134, 0]
    assert found.totals.loc["3"].tolist() == [43, 0, 62, 208, 0]
    assert found.table.loc["1"].isna().all()
    assert found.by_exposure.totals.to_numpy().sum() == 1_168_268_063
    assert found.rows_without_exposure == (wide.BILL_AMT6 < 0).sum()


def test_the_ecb_s_bandwidths():
    rows = [
        [10, 8, 15, 9, 10],
        [11, 9, 13, 9, 8],
        [0, 10, 10, 11, 10],
        [0, 0, 9, 11, 11],
        [0, 0, 0, 11, 10],
    ]
    accounts = [f"{i}{j}" for (i, j), n in np.ndenumerate(rows) for _ in range(n)]
    found = moves(paths(*accounts), order=range(5)).bandwidths
    assert found == pytest.approx({"below": 0.3306, "above": 0.6066}, abs=5e-5)


def test_the_ecb_s_z_test_counts_those_who_defaulted_or_left():
    assert migration.z_test(np.array([[80, 5, 12, 3, 0, 100]]), 0, 2) == pytest.approx(
        (-1.722759, 0.042466), abs=1e-6
    )
    accounts = ["00"] * 80 + ["01"] * 5 + ["02"] * 12 + ["03"] * 3 + ["04"] * 6 + ["0-"] * 4
    tests = moves(paths(*accounts), order=range(5), default=4).z_tests
    assert list(tests.index) == [("0", "1"), ("0", "2"), ("0", "3")]
    assert tests.z["0", "2"] == pytest.approx(-1.720440, abs=1e-6)


def test_a_missing_snapshot_gives_no_matrix_and_nobody_leaves():
    found = moves(paths("00-01", "01-11"))
    assert list(found.periods) == [date(2024, 2, 1), date(2024, 5, 1)]
    assert (found.left, found.new.sum()) == (0, 0)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("period", "over"), [("month", 1), ("month", 3), ("quarter", 1)])
def test_transitions_equal_a_merge(seed, period, over):
    frame = snapshots(seed)
    found = moves(frame, order=STATES, period=period, over=over, exposure="balance")

    frame["period"] = frame.day.dt.to_period(period[0].upper())
    last = dict(
        [*frame[frame.day == frame.groupby("period").day.transform("max")].groupby("period")]
    )
    pairs = {
        later.start_time.date(): last[later - over].merge(rows, "outer", "id")
        for later, rows in last.items()
        if later - over in last
    }
    assert found.periods.keys() == pairs.keys()
    results = [found, *found.periods.values()]
    for result, pair in zip(results, [pd.concat(pairs.values()), *pairs.values()], strict=True):
        new = pair.state_y[pair.state_x.isna()]
        assert result.new.tolist() == [(new == state).sum() for state in STATES]
        pair = pair.dropna(subset="state_x").fillna({"state_y": "(left)"})
        assert result.rows_without_exposure == (~(pair.balance_x >= 0)).sum()
        pair = pair.assign(one=1, cents=(pair.balance_x.clip(0) * 100).round())
        for own, size, unit in ((result, "one", 1), (result.by_exposure, "cents", 100)):
            sums = pair.groupby(["state_x", "state_y"])[size].sum().unstack(fill_value=0)
            sums = sums.reindex(index=STATES, columns=[*STATES, "(left)"], fill_value=0).to_numpy()
            np.testing.assert_array_equal(own.totals, sums / unit)
            np.testing.assert_allclose(own.table, sums / sums.sum(axis=1, keepdims=True))


@pytest.mark.parametrize(
    ("values", "total"),
    [
        ([0.1] * 10, 1),
        ([1234.56], 1234.56),
        ([1e15, *[0.01] * 100], 1e15 + 1),
        ([9e17] * 20, 1.8e19),
        ([0.9999999996, 1e6 + 0.00004, 1e11 + 0.004], 1e11 + 1e6 + 1),
        ([Decimal("0.10"), Decimal("0.20"), None, Decimal(-5)], 0.3),
        (["0.1", "0.2", "n/a"], 0.3),
    ],
)
def test_sums_are_exact_in_any_order(values, total):
    frame = pd.DataFrame({"day": date(2024, 1, 1), "defaulted": None, "balance": values})
    for rows in (frame, frame[::-1]):
        assert curves(rows, exposure="balance").by_exposure.sizes.tolist() == [total]


def test_rows_with_no_id_or_no_date_are_left_out_and_reported():
    frame = paths("011", "000", "111", "222").astype({"id": str})
    frame["id"] = frame.id.mask(frame.id == "1").replace("2", "")
    frame["day"] = frame.day.mask(frame.id == "3")
    found = moves(frame)
    assert (found.rows_without_id, found.rows_without_date) == (6, 3)
    assert (found.totals.to_numpy().sum(), found.worsened) == (2, 0.5)
    assert "no id, left out: 6" in repr(found)


def test_states_ids_and_days_are_read_as_elsewhere():
    frame = paths("01", "12")
    expected = moves(frame).totals
    ordered = pd.Categorical(frame.state, [0, 1, 2], ordered=True)
    assert_frame_equal(moves(frame.assign(state=ordered), order=None).totals, expected)
    for change in (
        {"state": [" 0", 1.0, "TRUE", "2.0"]},
        {"id": [0, "0", 1, "1"]},
        {"id": frame.id.astype("category")},
        {"id": frame.id.astype("int64[pyarrow]")},
        {"day": frame.day.dt.date},
        {"day": frame.day.dt.tz_localize("UTC") + pd.to_timedelta([1, 5, 9, 23], "h")},
    ):
        assert_frame_equal(moves(frame.assign(**change)).totals, expected)


@pytest.mark.parametrize(
    ("change", "options", "cause"),
    [
        ({"id": 7}, {}, "'id' repeats '7' on 2024-01-31"),
        ({"state": [0, 1, 1, 9]}, {}, "'state' holds '9' on 2024-02-29"),
        ({"state": [0, 1, None, 2]}, {}, "'state' holds a null"),
        ({"owed": [1, 2, "lots", 4]}, {"exposure": "owed"}, "'owed' must hold amounts.*'lots'"),
        ({"owed": np.inf}, {"exposure": "owed"}, "'owed' holds inf"),
        ({"day": "2024-01-31"}, {}, "'day' must hold dates"),
        ({}, {"exposure": "day"}, "not dates"),
        ({}, {"id": "idd"}, "Did you mean 'id'"),
        ({}, {"order": None}, "order must list"),
        ({}, {"order": [0, 1, 1.0]}, "more than once"),
        ({}, {"order": [0, "(left)"]}, "No state may be named"),
        ({}, {"default": 1}, "last of order"),
        ({}, {"over": 0}, "over must be"),
        ({}, {"over": 2}, "no two of them are 2 apart"),
        ({}, {"period": "monthly"}, "period must be one of"),
    ],
)
def test_bad_snapshots_name_the_cause(change, options, cause):
    with pytest.raises(InputError, match=cause):
        moves(paths("01", "12").assign(**change), **options)


def test_lending_club_s_vintage_of_may_2010(public_data):
    frame = pd.read_csv(
        public_data / "lending_club_2007_2011.csv.gz", parse_dates=["issue_d", "last_pymnt_d"]
    )
    last_paid = frame.last_pymnt_d.fillna(frame.issue_d)  # some never paid
    frame["defaulted"] = (last_paid + pd.DateOffset(months=3)).where(frame.bad == 1)
    found = curves(frame, time="issue_d", months=24, exposure="loan_amnt")
    cells = date(2010, 5, 1), [3, 6, 12, 24]
    assert found.sizes[cells[0]] == 989
    assert found.events.loc[cells].tolist() == [2, 11, 39, 97]
    for own, shares in (
        (found, [0.002022, 0.011122, 0.039434, 0.098079]),
        (found.by_exposure, [0.002225, 0.013065, 0.042736, 0.103062]),
    ):
        assert own.table.loc[cells].tolist() == pytest.approx(shares, abs=5e-7)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("period", [Period.week, Period.month, Period.quarter])
def test_vintages_equal_a_count_loan_by_loan(seed, period):
    frame, as_of = loans(seed), date(2025, 2, 26) + timedelta(seed)
    found = curves(frame, period=period, as_of=as_of, exposure="balance")
    cohorts = frame.groupby(frame.day.map(period.containing))
    assert list(found.table.index) == list(cohorts.groups)
    assert found.rows_without_exposure == (~(frame.balance >= 0)).sum()
    for cohort, rows in cohorts:
        end, owed = period.span(cohort).end, rows.balance.clip(0)
        for age in range(1, 13):
            hit = [
                isinstance(event, date) and event <= add_months(day, age)
                for day, event in zip(rows.day, rows.defaulted, strict=True)
            ]
            is_reached = add_months(end - DAY, age) < as_of and add_months(end, age) <= as_of
            expected = [np.mean(hit), owed[hit].sum() / owed.sum()] if is_reached else [np.nan] * 2
            shares = [own.table.loc[cohort, age] for own in (found, found.by_exposure)]
            assert shares == pytest.approx(expected, nan_ok=True)


def test_an_age_is_nan_until_the_cohort_s_last_day_has_reached_it():
    frame = pd.DataFrame({"day": [date(2024, 1, 1), None], "defaulted": np.nan})
    assert curves(frame, as_of="2024-02-29").table.isna().all(axis=None)
    found = curves(frame, as_of=pd.Timestamp("2024-03-01"), months=2)
    np.testing.assert_array_equal(found.table, [[0, np.nan]])
    assert "no date, left out: 1" in repr(found)


@pytest.mark.parametrize(
    ("change", "options", "cause"),
    [
        ({"defaulted": date(2024, 1, 9)}, {}, "1 event.*before their loan.*2024-01-09"),
        ({"defaulted": 1}, {}, "'defaulted' must hold dates"),
        ({"day": pd.NaT}, {}, "'day' has no dates"),
        ({}, {"as_of": "March"}, "as_of must be a date"),
        ({}, {"months": 1.5}, "months must be"),
    ],
)
def test_bad_loans_name_the_cause(change, options, cause):
    frame = pd.DataFrame({"day": [date(2024, 1, 10)], "defaulted": None})
    with pytest.raises(InputError, match=cause):
        curves(frame.assign(**change), **options)


def stored(project, metric):
    """A metric's values, by period and then by what its cell holds."""
    return {
        (date.fromisoformat(row["period"]), *sorted((row["cell"] or {}).items())): row["value"]
        for row in project.results(metric=metric, status="ok")
    }


def test_transitions_equal_a_monitor_s(project):
    random = np.random.default_rng(0)
    frame = paths(*random.choice([*"00012-"], (400, 4)))
    frame = frame.assign(day=frame.day.dt.date, balance=balances(random, len(frame)))
    project.load(frame)
    project.monitor["source"]["id"] = "id"
    project.monitor |= {
        "kind": "snapshot",
        "period": "month",
        "reference": {"from": "2024-01-01", "to": "2024-02-29"},
        "features": {"balance": "numeric"},
        "exposure": "balance",
        "transitions": {"state": {"order": [0, 1, 2]}},
    }
    project.cli("backfill", "--from", "2024-01-01", "--to", "2024-04-30")
    by_count = moves(frame, exposure="balance").periods
    by_exposure = {period: own.by_exposure for period, own in by_count.items()}
    for suffix, found in (("", by_count), ("_by_exposure", by_exposure)):
        assert stored(project, f"transition{suffix}") == {
            (period, ("from", start), ("to", end)): share
            for period, own in found.items()
            for (start, end), share in own.table.stack().items()
        }
        for name in ("worsened", "cured", "left"):
            shares = {(period,): getattr(own, name) for period, own in found.items()}
            assert stored(project, name + suffix) == pytest.approx(shares, rel=1e-14)


def test_vintages_equal_a_monitor_s(project):
    frame = loans(seed=0, rows=6000)
    project.load(frame)
    project.monitor |= {
        "period": "month",
        "reference": {"from": "2023-11-01", "to": "2023-12-31"},
        "features": {"balance": "numeric"},
        "exposure": "balance",
        "target": {"event_date": "defaulted", "horizon": "12 months"},
    }
    project.cli("backfill", "--from", "2023-11-01", "--to", "2025-02-28", "--as-of", "2025-03-15")
    found = curves(frame, exposure="balance")
    for metric, own in (("vintage", found), ("vintage_by_exposure", found.by_exposure)):
        shares = own.table.stack().dropna().items()
        assert stored(project, metric) == {(one, ("age", age)): v for (one, age), v in shares}
