"""Empty the outbox: at least once to each recipient, and only once unless a crash intervenes."""

import logging
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from typing import Any

import sqlalchemy as sa

from monitoring.config.connections import Lookup
from monitoring.config.settings import Config, Monitor, Route
from monitoring.model.errors import DeliveryError, MonitoringError
from monitoring.model.message import Message
from monitoring.notify import webhook
from monitoring.notify.message import render
from monitoring.store import outbox
from monitoring.store.database import Store, now
from monitoring.store.heartbeat import beating

log = logging.getLogger(__name__)

GIVE_UP_AFTER = timedelta(days=5)
POLL_SECONDS = 0.2


@dataclass
class Attempt:
    """`refused` is final and `failed` is tried again. Both map a recipient to the reason."""

    delivered: list[str] = field(default_factory=list)
    refused: dict[str, str] = field(default_factory=dict)
    failed: dict[str, str] = field(default_factory=dict)

    @property
    def problems(self) -> str:
        return _joined(self.refused | self.failed)


def send_pending(store: Store, config: Config, monitor: Monitor, lookup: Lookup) -> None:
    """Oldest first. A message is claimed and then sent, so no transaction waits on a server."""
    lock, last, errors = f"the outbox of {monitor.name}", 0, []
    with store.writing(lock) as db:
        outbox.reopen_corrected(db, monitor.name, _recipients(monitor.notify))
    while row := _claim_next(store, lock, monitor.name, last):
        # If its route has since left the config, send it to every route rather than lose it.
        routes = [route for route in monitor.notify if route.name == row.route] or monitor.notify
        done, last = [*row.delivered, *(row.refused or {})], row.id
        if row.route == outbox.REACHABLE:
            with store.reading() as db:
                done += outbox.refusals(db, monitor.name)
        with beating(store, lock, partial(outbox.claim, number=row.id)):
            attempt = deliver(config, routes, outbox.message(row), lookup, done)
        with store.writing(lock) as db:
            errors += _record(db, monitor, row, attempt)
    if errors:
        raise DeliveryError(" ".join(dict.fromkeys(errors)) + " Results are stored.")


def _claim_next(store: Store, lock: str, monitor: str, after: int) -> sa.Row[Any] | None:
    """Waits while another sender has the message: it will finish, or its claim will run out."""
    while True:
        with store.writing(lock) as db:
            row = next((row for row in outbox.unsent(db, monitor) if row.id > after), None)
            if row is None:
                return None
            if not outbox.is_claimed(row):
                outbox.claim(db, row.id)
                return row
        time.sleep(POLL_SECONDS)


def _record(db: sa.Connection, monitor: Monitor, row: sa.Row[Any], attempt: Attempt) -> list[str]:
    """Store how it went, and queue a notice of new refusals. Returns the run's errors."""
    refused, failed = attempt.refused, attempt.failed
    reached_someone = bool(row.delivered or attempt.delivered)
    if reached_someone and row.attempts and now() - row.created_at > GIVE_UP_AFTER:
        refused, failed = refused | failed, {}
    known = outbox.refusals(db, row.monitor) if refused else {}
    outbox.record(db, row, attempt.delivered, refused, _joined(failed) or None)
    if news := {who: why for who, why in refused.items() if who not in known}:
        log.warning("%s", _joined(news))
        outbox.add(db, row.monitor, outbox.REACHABLE, _refusal_notice(monitor, news))
    if failed:
        return [f"{_joined(failed)} The next run tries again."]
    if news and not reached_someone:
        return [f"{_joined(refused)} The message reached no one: correct `notify`."]
    return []


def _refusal_notice(monitor: Monitor, refused: dict[str, str]) -> Message:
    return render(
        f"[UNDELIVERED] {monitor.name}: alerts do not reach {', '.join(refused)}",
        ["Correct or remove them in `notify`. `monitoring status` shows this until then."],
        [{"title": "What failed", "band": "amber", "lines": [*dict.fromkeys(refused.values())]}],
        owner=monitor.owner,
    )


def send_failure(config: Config, name: str, lines: Sequence[str], lookup: Lookup) -> None:
    """Say that a run failed. Needs no store, since the store may be what failed."""
    audience = config.audience(name)
    message = render(
        f"[FAILED] {name}: the monitoring run failed",
        ["Until a run succeeds, silence from this monitor does not mean that all is well."],
        [{"title": "What failed", "band": "red", "lines": lines}],
        owner=audience.owner,
    )
    routes = [route for route in audience.notify if "data" in route.kinds] or audience.notify
    attempt = deliver(config, routes, message, lookup)
    if attempt.problems and not attempt.delivered:
        raise DeliveryError(attempt.problems)
    if attempt.problems:  # not raised: a retry would send it again to those who have it
        log.warning("%s", attempt.problems)


def deliver(
    config: Config,
    routes: Sequence[Route],
    message: Message,
    lookup: Lookup,
    done: Collection[str] = (),
) -> Attempt:
    """Send to those not yet `done`."""
    attempt, to = Attempt(), _addresses(routes)
    if (email := config.settings.email) and (owed := [a for a in to if a not in done]):
        from monitoring.notify import mail

        try:
            refusals = mail.send(mail.resolve(email, lookup), config.folder, to, message, owed)
        except MonitoringError as error:
            attempt.failed |= dict.fromkeys(owed, str(error))
        else:
            attempt.delivered += [address for address in owed if address not in refusals]
            for address, refusal in refusals.items():
                (attempt.refused if refusal.final else attempt.failed)[address] = refusal.why
    for name, url in _webhooks(routes).items():
        if name not in done:
            if problem := webhook.post(url, message):
                attempt.failed[name] = f"The {name} {problem}."
            else:
                attempt.delivered.append(name)
    if attempt.delivered:
        log.info("Sent to %s: %s", ", ".join(attempt.delivered), message.subject)
    return attempt


def _addresses(routes: Sequence[Route]) -> list[str]:
    return list(dict.fromkeys(address for route in routes for address in route.to))


def _webhooks(routes: Sequence[Route]) -> dict[str, str]:
    urls = (route.webhook.get_secret_value() for route in routes if route.webhook)
    return {webhook.name(url): url for url in urls}


def _recipients(routes: Sequence[Route]) -> list[str]:
    return [*_addresses(routes), *_webhooks(routes)]


def _joined(reasons: dict[str, str]) -> str:
    return " ".join(f"{why.rstrip('.')}." for why in dict.fromkeys(reasons.values()))
