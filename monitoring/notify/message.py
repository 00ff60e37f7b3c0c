"""Lay a message out in HTML and plain text."""

from collections.abc import Mapping, Sequence
from typing import Any

from monitoring.model.message import Message


def _one_line(value: Any) -> Any:
    """A line break in a category or a column name must not forge a line, or a header."""
    if not isinstance(value, str):
        return value
    return "".join(letter if letter.isprintable() else " " for letter in value)


def render(
    subject: str,
    intro: Sequence[str],
    sections: Sequence[Mapping[str, Any]] = (),
    link: str | None = None,
    *,
    owner: str | None,
) -> Message:
    """A section has a `title` and `lines`, and may have a `tag`, a `band` and a `chart`."""
    import jinja2

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("monitoring.notify"),
        autoescape=jinja2.select_autoescape(),
        finalize=_one_line,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    content = {
        "subject": subject,
        "intro": [*filter(None, intro)],
        "sections": sections,
        "link": link,
        "owner": owner,
    }
    text, html = (
        templates.get_template(f"message.{kind}").render(content) for kind in ("txt", "html")
    )
    return Message(_one_line(subject)[:200], text, html)
