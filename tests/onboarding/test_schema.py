import json
from importlib.resources import files

import pytest
import yaml
from jsonschema import Draft202012Validator

from monitoring.config.loading import load
from tests.project import loans

SHIPPED = (files("monitoring") / "monitors.schema.json").read_text()
CONFIG = """
store: postgresql://monitor:${SECRET}@db/monitoring
email: {host: smtp.example.com, port: 587, security: starttls, from: monitoring@example.com}
monitors:
  - name: loans
    source: {url: "${URL}", table: risk.loans, time: issue_d}
    period: month
    reference: {from: 2009-01-01, to: 2009-12-31}
    features:
      loan_amnt: numeric
      grade: categorical
      dti: {type: numeric, edges: [5, 10, 15, 20], special: [-1]}
    target: {column: bad, event: 1, matures_after: 12 months}
    segments: [purpose]
    notify: [ops@example.com]
"""


def complaints(text):
    document = json.loads(json.dumps(yaml.safe_load(text), default=str))  # editors see no dates
    validator = Draft202012Validator(
        json.loads(SHIPPED), format_checker=Draft202012Validator.FORMAT_CHECKER
    )
    return [error.message for error in validator.iter_errors(document)]


@pytest.fixture
def broken(tmp_path, monkeypatch):
    """What the program itself finds wrong with a monitor."""
    values = {"SECRET": "s", "URL": "sqlite:///w.db", "N": "25", "P": "week", "D": "2009-01-01"}
    for name, value in values.items():
        monkeypatch.setenv(name, value)

    def find(text):
        (tmp_path / "monitors.yml").write_text(text)
        return load(tmp_path / "monitors.yml").broken

    return find


def test_the_shipped_schema_is_current(cli):
    Draft202012Validator.check_schema(json.loads(SHIPPED))
    assert cli("schema") == SHIPPED, "monitoring schema > monitoring/monitors.schema.json"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("587", '"${N}"'),
        ("period: month", "period: ${P}"),
        ("name: loans", "name: loans_${P}"),
        ("name: loans", "name: 2024"),
        ("2009-01-01", '"${D}"'),
        ("15, 20]", '15, "${N}"]'),
        ("event: 1", "event: true"),
        ("[ops@example.com]", "ops@example.com"),
        ("[ops@example.com]", "[a@example.com, {to: b@example.com, severity: red}]"),
        ('url: "${URL}", table: risk.loans', "file: loans.xlsx, sheet: 2024"),
    ],
)
def test_it_accepts_what_the_program_does(old, new, broken):
    assert old in CONFIG
    assert not broken(CONFIG.replace(old, new))
    assert not complaints(CONFIG.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("period:", "perod:"),
        ("period: month", "period: fortnight"),
        ("loan_amnt: numeric", "loan_amnt: number"),
        (", time: issue_d", ""),
        ("2009-01-01", "January"),
        ("15, 20]", "15, many]"),
    ],
)
def test_it_refuses_what_the_program_does(old, new, broken):
    assert broken(CONFIG.replace(old, new))
    assert complaints(CONFIG.replace(old, new))


@pytest.mark.parametrize(
    ("monitor", "is_valid"),
    [
        ("source: {file: a.csv}, features: {dti: {bins: 5}, grade: null}, notify: null", True),
        ("source: {tabel: loans}", False),
        ("period: fortnight", False),
        ("alerts: {portfolio: [{band: red}]}", False),
    ],
)
def test_under_defaults_a_monitor_may_be_partial(monitor, is_valid, broken):
    text = CONFIG.replace("monitors:\n  - name: loans", "defaults:")
    text += f"monitors: [{{name: cards, {monitor}}}]"
    assert (not broken(text), not complaints(text)) == (is_valid, is_valid)


def test_it_checks_the_keys_of_defaults():
    assert not complaints(f"defaults: {{source: {{time: day}}}}{CONFIG}")
    assert complaints(f"defaults: {{perod: day}}{CONFIG}")


def test_it_accepts_what_init_writes(cli, tmp_path):
    loans(range(4)).to_csv("loans.csv", index=False)
    cli("init", "loans.csv")
    assert not complaints((tmp_path / "monitors.yml").read_text())
