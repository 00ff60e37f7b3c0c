import pytest
import yaml

from monitoring.config.loading import load
from monitoring.model.errors import ConfigError
from tests.project import loans

DEFAULTS = """
source: {url: "sqlite:///w.db", table: loans, time: day}
reference: {from: 2024-01-01, to: 2024-01-31}
features: {x: {type: numeric, edges: [1, 2]}, y: numeric}
segments: [region]
alerts: {band: red, recover_after: 3}
"""


@pytest.fixture
def read(tmp_path):
    """A file with the monitor `a`, which has these keys, and `b`, which has only a name."""

    def read(own="", defaults=""):
        document = {
            "defaults": yaml.safe_load(DEFAULTS) | yaml.safe_load(f"{{{defaults}}}"),
            "monitors": [yaml.safe_load(f"{{name: a, {own}}}"), {"name": "b"}],
        }
        (tmp_path / "monitors.yml").write_text(yaml.safe_dump(document))
        return load(tmp_path / "monitors.yml")

    return read


def test_own_keys_win_mappings_merge_and_lists_are_replaced(read):
    a, b = read("alerts: {band: amber}, segments: [kind], features: {z: numeric}").monitors.values()
    assert (a.alerts.band, a.alerts.recover_after, a.segments) == ("amber", 3, ("kind",))
    assert (b.alerts.band, b.segments) == ("red", ("region",))
    assert ([*a.features], [*b.features]) == (["x", "y", "z"], ["x", "y"])


def test_null_removes_an_inherited_key_at_any_depth(read):
    a = read("segments: null, features: {x: {edges: null}, y: null}").monitor("a")
    assert (a.segments, [*a.features], a.features["x"].edges) == ((), ["x"], None)


@pytest.mark.parametrize(
    ("own", "expected"),
    [
        ("x: numeric", ("numeric", (1, 2), "left")),
        ("x: categorical", ("categorical", None, "left")),
        ("x: {closed: right}", ("numeric", (1, 2), "right")),
        ("y: {closed: right}", ("numeric", None, "right")),
    ],
)
def test_a_feature_merges_in_either_form_unless_its_type_differs(read, own, expected):
    feature = read(f"features: {{{own}}}").monitor("a").features[own[0]]
    assert (feature.type, feature.edges, feature.closed) == expected


@pytest.mark.parametrize(
    ("own", "defaults", "keys"),
    [
        ("file: a.csv", "", "file"),
        ("file: a.csv, url: null", "", "file"),
        ("query: SELECT 1", "", "url query"),
        ("airflow_connection: risk", "", "airflow_connection table"),
        ("url: u, table: t", "source: {file: a.csv, decimal: ',', time: day}", "url table"),
        ("file: b.csv", "source: {file: a.csv, decimal: ',', time: day}", "file decimal"),
    ],
)
def test_a_source_does_not_inherit_what_its_own_keys_rule_out(read, own, defaults, keys):
    source = read(f"source: {{{own}}}", defaults).monitor("a").source
    assert source.model_fields_set == {"time", *keys.split()}


def test_a_variable_is_needed_only_where_it_is_inherited(read, monkeypatch):
    arguments = "source: {file: a.csv}", "source: {url: '${RISK_URL}', table: t, time: day}"
    config = read(*arguments)
    assert [*config.monitors] == ["a"]
    assert "RISK_URL, which `defaults` uses, is not set" in config.broken["b"]
    monkeypatch.setenv("RISK_URL", "sqlite:///risk.db")
    assert read(*arguments).monitor("b").source.url.get_secret_value() == "sqlite:///risk.db"


@pytest.mark.parametrize(
    ("own", "defaults", "message"),
    [
        ("", "perod: day", "a: defaults: unknown key 'perod'. Did you mean 'period'"),
        ("perod: day", "", "a: unknown key 'perod'"),
        ("alerts: {band: red}", "alerts: {bnad: red}", "a: defaults.alerts: unknown key 'bnad'"),
        ("window: 0", "window: 2", "a: window: "),
        ("features: {x: numeric}", "features: {x: {bins: 0}}", "a: defaults.features.x.bins: "),
        ("", "features: {x: number}", "a: defaults.features.x.type: "),
        ("", "source: {file: a.csv}", "a: defaults.source: `time` is required"),
        ("score: {type: pd}", "score: {colum: p}", "a: defaults.score: unknown key 'colum'"),
        ("", "notify: [nobody]", "a: defaults.notify.0.to.0: "),
        ("", "notify: [a@example.com]", "a: `defaults.notify` names recipients"),
        ("reference: {from: 2025-01-01}", "", "a: reference: `from` is after `to`.*`defaults`"),
        ("reference: {from: 2025-01-01, to: 2024-01-01}", "", "`from` is after `to`.$"),
    ],
)
def test_an_error_says_whether_the_key_is_in_defaults(read, own, defaults, message):
    with pytest.raises(ConfigError, match=message):
        read(own, defaults).monitor("a")


@pytest.mark.parametrize(
    ("top", "message"),
    [
        ({"defaults": ["hunter2"]}, "`defaults` must hold keys and values, as a monitor does.$"),
        ({"default": {}}, "Did you mean 'defaults'"),
        ({"defaults": {"segments": [0] * 1000}, "monitors": [1] * 1000}, "expands to more than"),
    ],
)
def test_a_wrong_section_stops_the_whole_file(project, top, message):
    project.settings = top
    with pytest.raises(ConfigError, match=message):
        load(project.write())


@pytest.mark.parametrize("entry", [{"name": "a", "window": 0}, {"name": "a", "owner": []}, "a"])
def test_a_broken_monitor_is_mailed_to_those_it_inherits(project, smtp, entry):
    defaults = yaml.safe_load(DEFAULTS) | {"notify": "ops@example.com"}
    project.settings = {"email": smtp.settings, "defaults": defaults, "monitors": [entry]}
    project.cli("run", fails=True)
    (message,) = smtp.take()
    assert message["Subject"].startswith("[FAILED]")
    assert message.recipients == ["ops@example.com"]


def test_moving_keys_to_defaults_changes_nothing(project):
    project.load(loans(range(15), rows=50))
    project.run(14)
    project.settings["defaults"], project.monitor = project.monitor, {"name": "loans"}
    project.run(14)
    for table in ("baselines", "definitions"):
        assert project.sql(f"SELECT count(*) FROM monitoring_{table}", store=True) == [(1,)]
