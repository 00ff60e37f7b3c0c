"""The dashboard in a real Airflow API server on loopback."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from monitoring.web.routes import PAGES
from tests.servers import free_port

ROOT = Path(__file__).parents[2]
PASSWORD = "for-this-test"
MONITOR_PATHS = [f"/monitoring/monitors/loans/{page}?name=x" for page in PAGES]
OTHER_PATHS = ["/monitoring/", "/monitoring/monitors/loans", "/monitoring/docs", "/monitoring/a/b"]


@pytest.fixture(scope="module")
def environment(book, tmp_path_factory):
    home = tmp_path_factory.mktemp("api")
    (home / "passwords").write_text(json.dumps(dict.fromkeys(["reader", "outsider"], PASSWORD)))
    return {
        "PATH": os.environ["PATH"],
        "PYTHONPATH": str(ROOT),
        "MONITORING_CONFIG": str(book.path),
        "AIRFLOW_HOME": str(home),
        "AIRFLOW__API__HOST": "127.0.0.1",
        "AIRFLOW__API__PORT": str(port := free_port()),
        "AIRFLOW__API__BASE_URL": f"http://127.0.0.1:{port}",
        "AIRFLOW__CORE__LOAD_EXAMPLES": "false",
        "AIRFLOW__CORE__AUTH_MANAGER": "tests.reports.auth.ByDag",
        "AIRFLOW__CORE__SIMPLE_AUTH_MANAGER_USERS": "reader:viewer,outsider:viewer",
        "AIRFLOW__CORE__SIMPLE_AUTH_MANAGER_PASSWORDS_FILE": str(home / "passwords"),
    }


@pytest.fixture(scope="module")
def api(environment):
    airflow, log = [sys.executable, "-m", "airflow"], Path(environment["AIRFLOW_HOME"], "api.log")
    with (
        log.open("w") as out,
        httpx.Client(
            base_url=environment["AIRFLOW__API__BASE_URL"], trust_env=False, timeout=60
        ) as client,
    ):
        options = {"env": environment, "stdout": out, "stderr": out, "process_group": 0}
        subprocess.run([*airflow, "db", "migrate"], check=True, **options)
        with subprocess.Popen([*airflow, "api-server", "--apps", "core"], **options) as server:
            try:
                deadline = time.monotonic() + 180
                while True:
                    assert server.poll() is None and time.monotonic() < deadline, log.read_text()
                    with suppress(httpx.ConnectError):
                        client.get("/api/v2/version")
                        break
                    time.sleep(0.2)
                yield client
            finally:
                os.killpg(server.pid, signal.SIGKILL)


def login(api, user):
    token = api.post("/auth/token", json={"username": user, "password": PASSWORD})
    return {"Authorization": f"Bearer {token.json()['access_token']}"}


def test_an_anonymous_request_to_any_route_is_refused(api):
    for path in MONITOR_PATHS + OTHER_PATHS:
        response = api.get(path)
        assert (response.status_code, "Log in to Airflow" in response.text) == (401, True)
        assert api.get(path, headers={"Authorization": "Bearer wrong"}).status_code == 403
        assert api.post(path).status_code == 405


def test_a_reader_of_the_dag_is_served(api):
    headers = login(api, "reader")
    for path in MONITOR_PATHS:
        assert api.get(path, headers=headers).status_code == 200
    assert "loans needs attention" in api.get("/monitoring/", headers=headers).text


def test_a_user_without_the_dag_sees_nothing_of_it(api):
    headers = login(api, "outsider")
    for path in MONITOR_PATHS:
        assert api.get(path, headers=headers).status_code == 404
    assert "no monitor that you may read" in api.get("/monitoring/", headers=headers).text


def test_an_emails_link_leads_through_the_login_and_the_ui_frames_the_page(api, browser):
    with browser.new_context(base_url=str(api.base_url)) as context:
        page = context.new_page()
        page.goto("/monitoring/monitors/loans")
        page.get_by_role("link", name="Log in to Airflow").click()
        page.fill("[name=username]", "reader")
        page.fill("[name=password]", PASSWORD)
        page.click("[type=submit]")
        page.locator(".heat").first.wait_for()
        assert page.url.endswith("/monitoring/monitors/loans")

        page.goto("/plugin/monitoring")
        frame = page.frame_locator("iframe")
        frame.get_by_role("link", name="Drift in x").click()
        frame.get_by_role("heading", name="What moved").wait_for()


def test_every_task_links_to_its_monitor(environment):
    script = (
        "from monitoring_airflow.dags import build_dags\n"
        "for task in (task for dag in build_dags().values() for task in dag.tasks):\n"
        "    print('link', task.operator_extra_links[0].get_link(task, ti_key=None))"
    )
    out = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    links = {line for line in out.splitlines() if line.startswith("link ")}
    assert links == {f"link {environment['AIRFLOW__API__BASE_URL']}/monitoring/monitors/loans"}
