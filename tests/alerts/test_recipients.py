"""Recipients that refuse, servers that are slow, and services that take little."""

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest

from monitoring.config.loading import load
from monitoring.model.message import Message
from monitoring.notify import delivery, mail, webhook
from monitoring.pipeline import steps
from monitoring.pipeline.job import open_job
from monitoring.store import heartbeat, outbox
from monitoring.store.database import Store
from tests.project import day, loans
from tests.servers import MailServer

pytestmark = pytest.mark.filterwarnings("ignore:'imghdr' is deprecated")
OPS, GONE = "ops@example.com", "gone@example.com"


@pytest.fixture
def drifting(watched):
    watched.load(loans(14, rows=1000, shift=1), loans(15, rows=1000, shift=1).assign(kind="new"))
    return watched


def taken(smtp):
    return [(message["Subject"].split()[0], *message.recipients) for message in smtp.take()]


def status(project, **options):
    return project.cli("status", "--as-of", day(15), "--format", "json", **options).out


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_a_refusal_is_recorded_told_once_and_not_retried(drifting, smtp, store, request):
    if store == "postgres":
        drifting.settings["store"] = request.getfixturevalue("postgres")
    smtp.refused, drifting.monitor["notify"] = {GONE}, [OPS, GONE]
    drifting.run(14)
    assert f"refused {GONE}: 550 no such user" in smtp.messages[1].text
    assert taken(smtp) == [("[RED]", OPS), ("[UNDELIVERED]", OPS)]
    drifting.run(15)
    assert taken(smtp) == [("[RED]", OPS)]
    assert f"refused {GONE}: 550" in status(drifting, fails=True)

    smtp.refused.clear()
    drifting.run(15)
    assert taken(smtp) == []
    drifting.load(loans(16, rows=1000, shift=1).assign(kind="new", y=99))
    drifting.run(16)
    assert taken(smtp) == [("[RED]", OPS, GONE)]
    status(drifting)


def test_a_corrected_address_gets_what_it_missed(drifting, smtp):
    smtp.refused, drifting.monitor["notify"] = {GONE}, [OPS, GONE]
    drifting.run(14)
    smtp.take()
    drifting.monitor["notify"][1] = "Risk Team <risk@example.com>"
    drifting.run(14)
    assert taken(smtp) == [("[RED]", "risk@example.com")]
    status(drifting)


def test_a_message_that_no_one_will_take_fails_one_run(drifting, smtp):
    smtp.refused = {OPS}
    assert "reached no one" in drifting.run(14, fails=True).err
    drifting.run(15)
    assert f"do not reach {OPS}" in status(drifting, fails=True)


@pytest.mark.parametrize(
    "reply", ["450 try later", "530 log in first", "554 5.7.1 denied", "550 relay not permitted"]
)
def test_a_refusal_that_is_not_about_the_address_is_retried(drifting, smtp, reply):
    smtp.refused, smtp.refusal = {OPS}, reply
    assert reply in drifting.run(14, fails=True).err
    smtp.refused.clear()
    drifting.run(14)
    assert taken(smtp) == [("[RED]", OPS)]


def test_a_recipient_that_keeps_failing_is_given_up_on(drifting, smtp, monkeypatch):
    smtp.refused, smtp.refusal, drifting.monitor["notify"] = {GONE}, "452 full", [OPS, GONE]
    drifting.run(14, fails=True)
    monkeypatch.setattr(delivery, "GIVE_UP_AFTER", timedelta(0))
    drifting.run(14)
    assert taken(smtp) == [("[RED]", OPS), ("[UNDELIVERED]", OPS)]


def test_a_message_rejected_for_good_is_not_retried(drifting):
    class Rejecting(MailServer):
        async def handle_DATA(self, *arguments):
            await super().handle_DATA(*arguments)
            return "554 looks like spam"

    with Rejecting() as server:
        drifting.settings["email"] = server.settings
        assert "554 looks like spam" in drifting.run(14, fails=True).err
        drifting.run(14)
    assert len(server.messages) == 1


def test_domains_beyond_ascii_are_delivered_and_an_invalid_one_blocks_no_one(drifting, smtp):
    drifting.settings["email"]["from"] = "m@bücher.example"
    drifting.monitor["notify"] += ["Zoë <zoe@straße.example>", "who@☃-.example"]
    drifting.run(14)
    digest, notice = smtp.messages
    assert digest.recipients == [OPS, "zoe@xn--strae-oqa.example"]
    assert digest["From"] == "m@xn--bcher-kva.example"
    assert "who@☃-.example has no valid domain" in notice.text


class Slow(MailServer):
    """Takes a message, and says so only once `answer` is set."""

    def __init__(self):
        super().__init__()
        self.has_it, self.answer = Event(), Event()

    async def handle_DATA(self, *arguments):
        reply = await super().handle_DATA(*arguments)
        self.has_it.set()
        while not self.answer.is_set():
            await asyncio.sleep(0.01)
        return reply


def test_a_slow_server_gets_one_copy_and_holds_no_lock(drifting, smtp, monkeypatch):
    smtp.stop()
    drifting.run(14, fails=True)
    monkeypatch.setattr(mail, "TIMEOUT", 1)
    monkeypatch.setattr(outbox, "CLAIM", timedelta(seconds=2))
    monkeypatch.setattr(heartbeat, "BEAT_SECONDS", 0.1)

    def send():
        with open_job(config, "loans") as job:
            steps.send_alerts(job)

    with Slow() as server, ThreadPoolExecutor() as pool:
        drifting.settings["email"] = server.settings
        config = load(drifting.write())
        senders = [pool.submit(send), pool.submit(send)]
        assert server.has_it.wait(60)
        with Store.of(config) as store, store.writing("another monitor"):
            assert not any(sender.done() for sender in senders)
        time.sleep(3)  # past the limit on a greeting, and past a claim that is not renewed
        server.answer.set()
        assert [sender.result() for sender in senders] == [None, None]
    assert len(server.messages) == 1


def test_a_server_that_never_answers_is_given_up_on(drifting, monkeypatch):
    monkeypatch.setattr(mail, "ACCEPT_SECONDS", 1)
    with Slow() as server:
        drifting.settings["email"] = server.settings
        assert "not accepted" in drifting.run(14, fails=True).err
        server.answer.set()
    assert "stuck" in status(drifting, fails=True)


@contextmanager
def service(answer):
    """Yields a webhook's URL and its posts. `answer` is given the stream to write to."""
    posts = []

    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            answer(self.wfile)

    with ThreadingHTTPServer(("127.0.0.1", 0), Hook) as server:
        Thread(target=server.serve_forever, args=(0.02,)).start()
        try:
            yield f"json://127.0.0.1:{server.server_port}/", posts
        finally:
            server.shutdown()


def accept(stream):
    stream.write(b"HTTP/1.0 200 OK\r\n\r\n")


def test_a_webhooks_body_fits_its_limit_and_says_that_it_was_cut():
    with service(accept) as (url, posts):
        for lines in (1, 10_000):
            assert webhook.post(url, Message("s", "s\n\n" + "worst\n" * lines, "")) is None
    short, long = (post["message"] for post in posts)
    assert short == "worst"
    assert len(long) <= 32_768 and long.startswith("This is cut to fit")


def test_a_slow_webhook_is_waited_for_but_not_for_ever(monkeypatch):
    message, ended = Message("s", "s\n\nbody", ""), Event()

    def late(stream):
        time.sleep(0.3)
        accept(stream)

    def trickle(stream):
        stream.write(b"HTTP/1.0 200 OK\r\nX: ")
        while not ended.wait(0.05):
            stream.write(b"x")

    monkeypatch.setattr("apprise.URLBase.socket_read_timeout", 0.1)
    with service(late) as (url, _):
        assert webhook.post(url, message) is None
    monkeypatch.setattr(webhook, "ACCEPT_SECONDS", 0.5)
    with service(trickle) as (url, _):
        assert webhook.post(url, message) == "gave no answer in 1 s"
        ended.set()
