"""The awkward names in the `book` fixture, and a reader of pages without a browser."""

import csv
import html
import io
import re

from monitoring.web.routes import respond

FEATURE = "<img src=x onerror=alert(1)> a/b&c#$\\frac$ 収入"
CATEGORIES = "=1+1", "<script>alert(1)</script>", 'https://example.com/"x"'
SEGMENT = "no/rth & <i>'east'?"


def get(project, path="", query="", **options):
    return respond(project.write(), path, query, **options)


def table(project, name):
    body = get(project, f"monitors/loans/{name}.csv").body
    return list(csv.DictReader(io.StringIO(body.decode("utf-8-sig"))))


def text(response):
    body = response.body.decode().partition("<body>")[2]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", body)).split())
