"""Keep customers' values out of a failed query's message, which is logged, stored and mailed."""

import re

from monitoring.model.privacy import masked

# What engines put before the message proper: "line 1:8: ", "100038 (22018): ", "Binder Error: ".
_HEADING = re.compile(r"line [\d:]+ |\d+ (\(\w+\): )?|[\w ]+ Error: |")
# The three ways in which they give a value: in quotes, as a number, or bare after a colon.
_VALUE = re.compile(
    r"""(?<!\w)(["'`])(?P<quoted>.*?)(\1(?!\w)|$)"""
    r"""|(?<!\w)(?P<number>\d[\d.]*)"""
    r"""|(?<=: )(?P<bare>[^"'`].*?)\.?$"""
)


def without_values(message: str, sql: str) -> str:
    """The message up to its first value, and the shape of the rest. Names in `sql` are kept.

    A value can itself hold quotes, so there is no telling where it ends.
    """
    heading = _HEADING.match(message)
    for found in _VALUE.finditer(message, heading.end() if heading else 0):
        value = found["quoted"] or found["number"] or found["bare"]
        if not (value and re.search(rf"(?<!\w){re.escape(value)}(?!\w)", sql)):
            rest = masked(message[found.start() :].removesuffix("."))
            return f"{message[: found.start()]}{rest}. `monitoring check` does not mask it."
    return message
