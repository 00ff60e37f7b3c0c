import json
import ssl
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
import trustme
from aiosmtpd.smtp import AuthResult

from monitoring.config.loading import load
from monitoring.pipeline import steps
from monitoring.pipeline.job import open_job
from monitoring.store import outbox, runs
from tests.project import day, loans
from tests.servers import MailServer

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data is deprecated")


@pytest.fixture
def drifting(watched):
    watched.load(loans(14, rows=1000, shift=1))
    return watched


def crash(*_):
    raise KeyboardInterrupt


def test_a_crash_before_the_commit_loses_and_sends_nothing(drifting, smtp, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(runs, "finish", crash)
        drifting.run(14, fails=True)
    assert (drifting.results(), drifting.json("alerts"), smtp.messages) == ([], [], [])
    drifting.run(14)
    assert len(smtp.messages) == 1


def test_a_crash_after_the_send_repeats_the_same_message(drifting, smtp, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(outbox, "record", crash)
        patch.setattr(outbox, "CLAIM", timedelta(seconds=1))
        drifting.run(14, fails=True)
    drifting.run(14)
    drifting.run(14)
    first, second = smtp.messages
    assert first["Message-ID"] == second["Message-ID"]


def test_an_outage_keeps_results_fails_visibly_and_sends_later(drifting, smtp):
    smtp.stop()
    assert "mail server" in drifting.run(14, fails=True).err
    assert drifting.result(14)["band"] == "red"
    assert "stuck" in drifting.cli("status", "--as-of", day(15), fails=True).out
    smtp.start()
    drifting.run(14)
    assert len(smtp.messages) == 1
    drifting.cli("status", "--as-of", day(15))


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_two_senders_at_once_send_once(drifting, smtp, store, request):
    if store == "postgres":
        drifting.settings["store"] = request.getfixturevalue("postgres")
    smtp.stop()
    drifting.run(14, fails=True)
    smtp.start()

    def send(_):
        with open_job(load(drifting.path), "loans") as job:
            steps.send_alerts(job)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(send, range(4)))
    assert len(smtp.messages) == 1


@pytest.mark.parametrize("security", ["starttls", "ssl"])
@pytest.mark.filterwarnings("ignore:Requiring AUTH while not requiring TLS")
def test_certificates_are_verified_before_a_password_is_sent(drifting, security):
    authority, logins = trustme.CA(), []
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(drifting.folder / "ca.pem")

    def log_in(server, session, envelope, mechanism, login):
        logins.append(login.password)
        return AuthResult(success=True)

    tls = {"tls_context" if security == "starttls" else "ssl_context": context}
    with MailServer(**tls, authenticator=log_in, auth_require_tls=False) as server:
        email = server.settings | {"security": security, "username": "u", "password": "hunter2"}
        drifting.settings["email"] = email
        assert "certificate verify failed" in drifting.run(14, fails=True).err
        assert not logins
        email["ca_file"] = "ca.pem"
        drifting.run(14)
        assert (logins, len(server.messages)) == ([b"hunter2"], 1)
    assert b"hunter2" not in (drifting.folder / "monitoring.db").read_bytes()


def test_a_server_without_starttls_is_not_used_in_the_clear(drifting, smtp):
    del drifting.settings["email"]["security"]
    assert "STARTTLS" in drifting.run(14, fails=True).err
    assert not smtp.messages


def test_mail_settings_from_an_airflow_connection(drifting, smtp, monkeypatch):
    extra = "disable_ssl=true&disable_tls=true&from_email=airflow%40example.com"
    monkeypatch.setenv("AIRFLOW_CONN_MAIL", f"smtp://u:hunter2@127.0.0.1:{smtp.port}?{extra}")
    drifting.settings["email"] = {"airflow_connection": "mail"}
    assert "never goes over a plain connection" in drifting.run(14, fails=True).err
    monkeypatch.setenv("AIRFLOW_CONN_MAIL", f"smtp://127.0.0.1:{smtp.port}?{extra}")
    drifting.run(14)
    assert smtp.messages[0]["From"] == "airflow@example.com"


def test_users_text_stays_text(watched, smtp):
    name = "é\r\nBcc: evil@example.com"
    watched.load(loans(14, rows=1000).assign(kind="<script>alert(1)</script>"))
    watched.sql(f'ALTER TABLE loans RENAME COLUMN kind TO "{name}"')
    watched.monitor["features"] = {name: "categorical"}
    watched.settings["dashboard_url"] = "https://airflow.example.com/monitoring/"
    watched.run(14)
    (message,) = smtp.messages
    html = message.get_body("html").get_content()
    assert (message.recipients, message["Bcc"]) == (["ops@example.com"], None)
    assert "unknown values in é" in message["Subject"]
    assert "<script>" not in html and "&lt;script&gt;" in html and "<script>" in message.text
    assert 'href="https://airflow.example.com/monitoring/monitors/loans"' in html


@pytest.mark.filterwarnings("ignore:'imghdr' is deprecated")
def test_a_webhook_is_retried_without_mailing_again(drifting, smtp):
    posts = []

    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(500 if len(posts) == 1 else 200)
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Hook) as server:
        Thread(target=server.serve_forever).start()
        try:
            url = f"json://127.0.0.1:{server.server_port}/secret-token"
            drifting.monitor["notify"].append({"webhook": url})
            drifting.monitor["owner"] = "Retail risk"
            error = drifting.run(14, fails=True).err
            drifting.run(14)
        finally:
            server.shutdown()
    assert "webhook" in error and "secret-token" not in error
    assert (len(posts), len(smtp.messages)) == (2, 1)
    assert posts[1]["title"] == smtp.messages[0]["Subject"]
    assert posts[1]["message"].startswith("Owner: Retail risk")
    assert b"secret-token" not in (drifting.folder / "monitoring.db").read_bytes()
