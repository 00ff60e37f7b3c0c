"""Post a message through Apprise. A webhook's URL is a credential, so nothing here repeats it."""

import hashlib
import logging

from monitoring.model.message import Message
from monitoring.model.waiting import NoAnswerError, within

ACCEPT_SECONDS = 60
_CUT = "This is cut to fit. `monitoring alerts` lists every open alert.\n\n"


def name(url: str) -> str:
    return f"webhook {hashlib.sha256(url.encode()).hexdigest()[:8]}"


def post(url: str, message: Message) -> str | None:
    """What went wrong, if anything did."""
    try:
        import apprise
    except ImportError:
        return "needs the `webhooks` extra"
    logging.getLogger("apprise").disabled = True  # its messages can hold the URL
    services = apprise.Apprise()
    if not services.add(url):
        return "is not a URL that Apprise knows"
    body, is_cut = message.text.partition("\n\n")[2], False
    for service in services:
        # Apprise gives up after 4 s, and a slower service would get the message at every retry.
        service.socket_read_timeout = ACCEPT_SECONDS
        if service.overflow_mode == apprise.OverflowMode.UPSTREAM:  # it would send too long a text
            service.overflow_mode = apprise.OverflowMode.TRUNCATE
            is_cut |= len(message.subject) + len(body) > service.body_maxlen
    body, form = _CUT * is_cut + body, apprise.NotifyFormat.TEXT
    try:
        sent = within(
            2 * ACCEPT_SECONDS, lambda: services.notify(body, message.subject, body_format=form)
        )
    except NoAnswerError as error:
        return f"gave {error}"
    return None if sent else "did not accept the message"
