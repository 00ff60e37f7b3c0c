import subprocess
import sys
from datetime import date

import pytest

from monitoring.config.loading import load
from monitoring.config.rules import Rules
from monitoring.model.errors import ConfigError
from monitoring.store.runs import define

CONFIG = """
monitors:
  - name: loans
    source: {file: loans.csv, time: day}
    reference: {from: 2024-01-01, to: 2024-01-31}
    features: {x: numeric}
    holidays: """


@pytest.fixture
def read(tmp_path):
    def read(holidays):
        (tmp_path / "monitors.yml").write_text(CONFIG + holidays)
        return load(tmp_path / "monitors.yml").monitor("loans")

    return read


@pytest.mark.parametrize(
    ("written", "holiday", "working_day"),
    [
        ("[2026-12-24]", "2026-12-24", "2026-12-25"),
        ("GB", "2026-04-03", "2026-04-06"),
        ("gb-Eng", "2026-04-06", "2026-08-03"),
        ("NO", "2026-05-14", "2026-05-15"),
        ("US", "2021-12-31", "2026-04-03"),  # the Friday before a New Year's Day on a Saturday
        ("de-augsburg", "2025-08-08", "2025-08-07"),
    ],
)
def test_holidays_are_a_list_or_a_code_and_are_stored(read, written, holiday, working_day):
    monitor = read(written)
    for rules in (monitor, Rules.model_validate(define(monitor)[1])):
        assert rules.is_holiday(date.fromisoformat(holiday))
        assert not rules.is_holiday(date.fromisoformat(working_day))


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("XX", "holidays: no holidays are known for 'XX'; give a country code"),
        ("NYSE", "no holidays are known"),
        ("2026-12-24", "a list of days in"),
        ("GB-EN", "holidays: GB has no subdivision 'EN'; it has ENG, NIR, SCT, WLS"),
        ("SE-AB", "it has none"),
        ("false", 'such as "NO"'),
        ("[2026-12-24, 2026-02-30]", "holidays.1: Input should be a valid date"),
    ],
)
def test_a_mistake_gets_one_line(read, written, message):
    with pytest.raises(ConfigError, match=message) as caught:
        read(written)
    assert "\n" not in str(caught.value)


def test_a_code_has_one_fingerprint_in_any_case(read):
    assert define(read("gb-eng")) == define(read("GB-ENG"))


def test_a_list_does_not_import_the_package(read, tmp_path):
    read("[2026-12-24]")
    script = """
import datetime, sys
from monitoring.config.loading import load
load(sys.argv[1]).monitor("loans").is_holiday(datetime.date.today())
assert "holidays" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script, tmp_path / "monitors.yml"], check=True)
