import pytest
import sqlalchemy as sa

from monitoring.config.connections import airflow_url, database_url
from monitoring.config.loading import load
from monitoring.model.errors import ConfigError

GOOD = """
monitors:
  - name: loans
    source: {url: "sqlite:///w.db", table: loans, time: day}
    reference: {from: 2024-01-01, to: 2024-01-31}
    features:
      x: numeric
      no: {type: categorical, special: [007, off]}
"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "monitors.yml").write_text(text)
        return load(tmp_path / "monitors.yml")

    return read


def test_yaml_s_surprises_stay_text(read):
    assert read(GOOD).monitor("loans").features["no"].special == ("007", "off")


def test_a_feature_inherits_only_what_it_does_not_set(read):
    text = GOOD + "      y: {type: numeric, bins: 4}\n    bins: 20\n    thresholds: {red: 0.5}"
    features = read(text).monitor("loans").features
    assert (features["x"].bins, features["y"].bins, features["y"].thresholds.red) == (20, 4, 0.5)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("features:", "featurs:", "monitor loans: unknown key 'featurs'. Did you mean 'features'"),
        (
            "    features:",
            "    weight: w\n    features:",
            "'weight'. Choose from 'alerts', (?!.*dropped)",
        ),
        ("table:", "tabel:", "source: unknown key 'tabel'. Did you mean 'table'"),
        (
            "x: numeric",
            "x: {type: numeric, egdes: [1]}",
            "features.x: unknown key 'egdes'.*'edges'",
        ),
        ("monitors:", "stor: x\nmonitors:", "unknown key 'stor'. Did you mean 'store'"),
        ("x: numeric", "x: number", "features.x.type: Input should be 'numeric' or"),
        ("x: numeric", "x: {type: numeric, edges: [2, 1]}", "edges must rise"),
        ("x: numeric", "x: {type: numeric, alpha: -1}", "features.x.alpha"),
        ("x: numeric", "x: {type: numeric, binning: optimal}", "need a target"),
        ("x: numeric", "x: numeric\n      x: categorical", "line 8.*'x' appears twice"),
        ("2024-01-31", "2023-01-31", "`from` is after `to`"),
        ("2024-01-31", "2024-02-30", "reference.to"),
        ("time: day", "time: day, file: a.csv", "give one of `url`"),
        ("sqlite:///w.db", "${NO_SUCH_VARIABLE}", "NO_SUCH_VARIABLE is not set"),
        ("    features:", "    notify: [a@example.com]\n    features:", "no way to send mail"),
        ("    features:", '    notify: ["a@b.c\\nBcc: d@e.f"]\n    features:', "not one email"),
        ("    features:", "    notify: [{too: a@b.c}]\n    features:", "Did you mean 'to'"),
        ("    features:", "    timezone: Mars/Base\n    features:", "not a time zone"),
        ("    features:", "    target: {column: b, matures_after: 3}\n    features:", "a unit"),
        ("    features:", "    score: {column: s}\n    features:", "higher_is"),
        ("monitors:", "a: &a [*a]\nmonitors:", "expands to more than"),
        ("monitors:", "#" * 2_000_000 + "\nmonitors:", "over the limit"),
        (
            "monitors:",
            "email: {host: h, from: a@b.c, security: none, username: u, password: p}\nmonitors:",
            "never goes over a plain connection",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_with_its_place(read, old, new, message):
    with pytest.raises(ConfigError, match=message):
        read(GOOD.replace(old, new)).monitor("loans")


def test_a_broken_monitor_does_not_hide_the_others(read):
    config = read(GOOD + "  - {name: cards, sauce: 1}")
    assert (list(config.monitors), list(config.broken)) == (["loans"], ["cards"])


@pytest.mark.parametrize("user", ["me", "me@corp"])
def test_a_password_from_the_environment_may_hold_anything(read, monkeypatch, user):
    monkeypatch.setenv("SECRET", "p@ss/w:rd%41#")
    config = read(f"store: postgresql://{user}:${{SECRET}}@db/x" + GOOD)
    assert sa.make_url(config.settings.store.get_secret_value()).password == "p@ss/w:rd%41#"
    assert "rd%" not in repr(config)


@pytest.mark.parametrize(
    "line", ["store: [hunter2", "store: {hunter: hunter2}", 'store: "a" hunter2']
)
def test_errors_do_not_quote_the_file(read, line):
    with pytest.raises(ConfigError) as caught:
        read(line + GOOD)
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg"])
def test_each_spelling_of_postgres_uses_our_driver(scheme, tmp_path):
    assert database_url(f"{scheme}://h/d", tmp_path, "x").drivername == "postgresql+psycopg2"


def test_an_airflow_connection_may_be_json():
    stated = '{"conn_type": "postgres", "host": "h", "login": "u", "extra": {"sslmode": "require"}}'
    assert str(airflow_url("any", lambda _: stated)) == "postgres://u@h?sslmode=require"
