from datetime import UTC, date, datetime

import pytest

from monitoring.model.errors import InputError


@pytest.mark.parametrize(
    "written",
    [
        *("2016-09-01", "2016/9/1", "2016.09.01", "20160901", "201609", "2016-09", "09/2016"),
        *("Sep-2016", "September 2016", "1 Sep 2016", "01-Sep-16", "01SEP2016", '"Sep 1, 2016"'),
        *("2016-09-01 00:00:00", "2016-09-01 "),
    ],
)
def test_clear_dates(cells, written):
    assert cells("time", written, "") == [date(2016, 9, 1), None]


@pytest.mark.parametrize(
    "written",
    [
        ("03/04/2018", "31/01/2018"),
        ("4/3/2018", "1/31/2018"),
        ("03.04.2018", "31.01.2018"),
        ("4/3/18", "1/31/18"),
    ],
)
def test_one_date_settles_the_order_of_all(cells, written):
    assert cells("time", *written) == [date(2018, 4, 3), date(2018, 1, 31)]


@pytest.mark.parametrize(
    ("written", "date_format", "meant"),
    [
        ("03/04/2018", "%d/%m/%Y", date(2018, 4, 3)),
        ("03/04/2018", "%m/%d/%Y", date(2018, 3, 4)),
        ("18-04-03", "%y-%m-%d", date(2018, 4, 3)),
        ("Sep-16", "%b-%y", date(2016, 9, 1)),
        ("45322", "excel", date(2024, 1, 31)),
    ],
)
def test_ambiguous_dates_need_the_setting(cells, written, date_format, meant):
    with pytest.raises(InputError, match=f"'{written}'.*`date_format`"):
        cells("time", *[written] * 5)
    assert cells("time", written, date_format=date_format) == [meant]


@pytest.mark.parametrize("bad", ["2018-02-30", "soon", "2018-01-01 10:00:00 PST", "1/31/2018"])
def test_an_unreadable_date_is_named(cells, bad):
    with pytest.raises(InputError, match=f"'{bad}' cannot be read"):
        cells("time", "30/01/2018", "31/01/2018", *[bad] * 5)


def test_times_and_zones(cells):
    assert cells("time", "1/31/2018 2:30 PM") == [datetime(2018, 1, 31, 14, 30)]
    assert cells("time", "2018-01-31T14:30") == [datetime(2018, 1, 31, 14, 30)]
    zoned = cells("time", "2018-01-31T01:00:00+02:00", "2018-01-30T23:00:00Z")
    assert zoned == [datetime(2018, 1, 30, 23, tzinfo=UTC)] * 2
    with pytest.raises(InputError, match="has a time zone"):
        cells("time", "2018-01-31T01:00:00+02:00", "2018-01-30")


def test_undeclared_dates_are_typed_only_when_clear(cells):
    assert cells(None, "Sep-2016") == [date(2016, 9, 1)]
    assert cells(None, "03/04/2018") == ["03/04/2018"]
