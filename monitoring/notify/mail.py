"""Hand a message to the mail server. Certificates are always verified."""

import re
import smtplib
import ssl
from collections.abc import Sequence
from contextlib import closing, suppress
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from pathlib import Path
from typing import NamedTuple

import idna
from pydantic import ValidationError

from monitoring.config.connections import Lookup, airflow_url
from monitoring.config.paths import located
from monitoring.config.settings import Email
from monitoring.model.errors import ConfigError, DeliveryError
from monitoring.model.message import Message
from monitoring.model.waiting import within

PORTS = {"starttls": 587, "ssl": 465, "none": 25}
TIMEOUT = 30
# A server may scan a message before it answers, and delivers it even if we have given up by then.
# RFC 5321 allows it ten minutes.
ACCEPT_SECONDS = 600


class Refusal(NamedTuple):
    why: str
    final: bool


def resolve(email: Email, lookup: Lookup) -> Email:
    """Settings with an Airflow SMTP connection filled in. Those in the config take precedence."""
    if not email.airflow_connection:
        return email
    url = airflow_url(email.airflow_connection, lookup)
    no_ssl, no_tls = (
        str(url.query.get(key)).lower() == "true" for key in ("disable_ssl", "disable_tls")
    )
    starttls = no_ssl or url.port in (PORTS["starttls"], PORTS["none"])
    stated = {
        "host": url.host,
        "port": url.port,
        "security": "ssl" if not starttls else "none" if no_tls else "starttls",
        "from": url.query.get("from_email"),
        "username": url.username,
        "password": url.password,
    } | email.model_dump(by_alias=True, exclude_unset=True, exclude={"airflow_connection"})
    try:
        return Email.model_validate(stated)
    except ValidationError as error:
        why = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise ConfigError(f"The Airflow connection {email.airflow_connection!r}: {why}.") from None


def _in_ascii(text: str) -> Address:
    """The address with its domain as DNS spells it, which every server takes."""
    (address,) = SMTP.header_factory("To", text).addresses
    domain = address.domain
    if not domain.isascii():
        domain = idna.encode(domain, uts46=True).decode()
    return Address(address.display_name, address.username, domain)


def _compose(email: Email, to: Sequence[Address], message: Message) -> EmailMessage:
    mail = EmailMessage(SMTP.clone(cte_type="7bit"))
    mail["Subject"] = message.subject.replace("=?", "= ?")  # or it would be read as encoded text
    try:
        mail["From"], mail["To"] = _in_ascii(email.sender or ""), to
    except idna.IDNAError:
        raise ConfigError(f"The sender {email.sender} has no valid domain.") from None
    mail["Date"], mail["Message-ID"] = message.created_at, message.message_id
    mail["Auto-Submitted"] = "auto-generated"
    mail.set_content(message.text)
    mail.add_alternative(message.html, subtype="html")
    return mail


def connect(email: Email, folder: Path) -> smtplib.SMTP:
    """A connection that is secured and logged in, as the settings ask."""
    host, port = email.host or "", email.port or PORTS[email.security]
    server: smtplib.SMTP | None = None
    try:
        authority = email.ca_file and located(email.ca_file, folder)
        context = ssl.create_default_context(cafile=authority)
        if email.security == "ssl":
            server = smtplib.SMTP_SSL(host, port, timeout=TIMEOUT, context=context)
        else:
            server = smtplib.SMTP(host, port, timeout=TIMEOUT)
        if email.security == "starttls":
            server.starttls(context=context)
        if email.username and email.password:
            server.login(email.username, email.password.get_secret_value())
    except (OSError, UnicodeError) as error:
        if server:
            server.close()
        why = str(error) if isinstance(error, OSError) else "the login must be in ASCII"
        why = why.replace(email.password.get_secret_value(), "***") if email.password else why
        raise DeliveryError(f"Cannot use the mail server {host}:{port}: {why}") from None
    return server


def send(
    email: Email, folder: Path, to: Sequence[str], message: Message, only: Sequence[str]
) -> dict[str, Refusal]:
    """The To header lists `to`, but only `only` are sent it. Returns the refused addresses."""
    addresses: dict[str, Address] = {}
    for one in to:
        with suppress(idna.IDNAError):
            addresses[one] = _in_ascii(one)
    owed = {one: addresses[one].addr_spec for one in only if one in addresses}
    refusals = {
        one: Refusal(f"{one} has no valid domain.", True) for one in only if one not in owed
    }
    if not owed:
        return refusals
    mail = _compose(email, [*addresses.values()], message)
    envelope = [*dict.fromkeys(owed.values())]
    try:
        if email.folder:
            _save(located(email.folder, folder), mail, message)
            return refusals
        # A limit on the whole exchange, since a server that trickles never times out a read.
        replies = within(2 * ACCEPT_SECONDS, lambda: _submit(email, folder, mail, envelope))
    except OSError as error:
        raise DeliveryError(f"The message was not accepted: {error}") from None
    for one, address in owed.items():
        if reply := replies.get(address):
            refusals[one] = Refusal(f"The mail server refused {one}: {reply.why}.", reply.final)
    return refusals


def _save(folder: Path, mail: EmailMessage, message: Message) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    name = f"{message.created_at:%Y%m%d-%H%M%S-%f}-{message.message_id[1:9]}.eml"
    (folder / name).write_bytes(mail.as_bytes())


def _submit(email: Email, folder: Path, mail: EmailMessage, to: list[str]) -> dict[str, Refusal]:
    with closing(connect(email, folder)) as server:
        assert server.sock
        server.sock.settimeout(ACCEPT_SECONDS)
        try:
            refused = server.send_message(mail, to_addrs=to)
        except smtplib.SMTPDataError as error:
            return dict.fromkeys(to, _refusal(error.smtp_code, error.smtp_error))
        except smtplib.SMTPRecipientsRefused as error:
            return _all_refused(to, {who: _refusal(*r) for who, r in error.recipients.items()})
        with suppress(OSError):  # the message is accepted by now
            server.sock.settimeout(TIMEOUT)
            server.quit()
    return {who: _refusal(*reply) for who, reply in refused.items()}


def _refusal(code: int, text: str | bytes) -> Refusal:
    said = text.decode(errors="replace") if isinstance(text, bytes) else text
    return Refusal(" ".join(f"{code} {said}".replace("\0", " ").split()), final=code >= 500)


def _all_refused(to: list[str], refusals: dict[str, Refusal]) -> dict[str, Refusal]:
    # If the server wants a login or will not relay, our settings are at fault, so try again later.
    if all(
        re.search(r"(?i)^530|\b5\.7\.\d|relay(ing| access| not)|to relay", one.why)
        for one in refusals.values()
    ):
        refusals = {who: one._replace(final=False) for who, one in refusals.items()}
    # A server that hangs up part-way has sent to no one, so the rest get its last reply too.
    return dict.fromkeys(to, [*refusals.values()][-1]) | refusals
