"""A proposal as commented YAML, and what to do with it next."""

import re
import shlex
from pathlib import Path

import yaml

from monitoring.cli.onboarding.proposal import Proposal
from monitoring.config.loading import find
from monitoring.model.periods import DAY, Period, today


def _scalar(value: object) -> str:
    """On one line, and quoted unless every YAML reader takes it as it stands."""
    reserved = re.fullmatch(r"(?i)y|n|yes|no|on|off|true|false|null", str(value))
    if isinstance(value, int) or (re.fullmatch(r"[A-Za-z_][\w./-]*", str(value)) and not reserved):
        return str(value)
    return yaml.dump(value, default_style='"', allow_unicode=True, width=2**30).strip()


def text(proposal: Proposal) -> str:
    when, columns = proposal.timeline, proposal.columns
    lines = [
        "# Proposed by `monitoring init`. Edit it, then test it with `monitoring check`.",
        "# Results go to monitoring.db beside this file, unless you name a store:",
        "# store: postgresql://monitoring_runner@db.example.com/monitoring",
        "# email: {host: smtp.example.com, from: monitoring@example.com}",
        "monitors:",
        f"  - name: {_scalar(proposal.name)}",
        "    # owner: Retail credit risk  # shown in its mail, pages and DAGs",
        "    source:",
    ]
    if proposal.variable:
        lines.append(f"      # No secret is kept here: set {proposal.variable} in the environment.")
    lines += [f"      {key}: {_scalar(value)}" for key, value in proposal.source.items()]
    if columns.id:
        lines.append(f"      id: {_scalar(columns.id)}  # a repeated one raises an alert")
    if columns.snapshot:
        lines.append("    kind: snapshot  # the same accounts on each date; if not, write flow")
    lines.append(f"    period: {when.period}  # about {when.usual_rows:,} rows in each")
    if when.period is Period.day:
        lines.append("    # holidays: GB-ENG  # or US, or a list of days: few rows raise no alert")
    lines += [
        f"    # {when.reference_rows:,} rows. If a model was built on other dates, use those.",
        f"    reference: {{from: {when.reference.start}, to: {when.reference.end - DAY}}}",
    ]
    if columns.exposure:
        lines.append(f"    exposure: {_scalar(columns.exposure)}  # gives rates by amount too")
    lines += [
        "    features:",
        *(f"      {_scalar(name)}: {kind}" for name, kind in columns.features.items()),
    ]
    if columns.left_out:
        lines.append("      # Left out:")
        lines += [f"      #   {_scalar(name)}: {why}" for name, why in columns.left_out.items()]
    if columns.target:
        column, event = columns.target
        column, event = _scalar(column), event if event == "1" else _scalar(event)
        lines += [
            "    # For IV, say how long an outcome takes to be known, and uncomment:",
            f"    # target: {{column: {column}, event: {event}, matures_after: 12 months}}",
        ]
    return "\n".join([*lines, "    # notify: [ops@example.com]  # needs `email` above", ""])


def next_steps(proposal: Proposal, output: Path) -> str:
    when, columns = proposal.timeline, proposal.columns
    lines = [
        f"Wrote {output}: {len(columns.features)} features by {when.period} of "
        f"{proposal.source['time']}, against {when.reference}."
    ]
    if columns.left_out:
        lines.append(f"It says why {len(columns.left_out)} column(s) are left out.")
    if columns.target:
        lines.append(f"{columns.target[0]} looks like a target: uncomment `target` to follow IV.")
    if proposal.variable:
        lines.append(f"The password is not in it: set {proposal.variable} in the environment.")
    last = when.later.end - DAY
    commands = ["check", f"backfill --from {when.later.start} --to {last}", "results"]
    if when.later.end < when.period.containing(today("UTC")):
        lines.append(
            f"Its last full {when.period} ended on {last}, so a plain `monitoring run` would "
            "report missing data."
        )
        commands.append(f"run --as-of {when.later.end}")
    else:
        commands.append("run")
    config = "" if find() == output.absolute() else f" --config {shlex.quote(str(output))}"
    return "\n".join([*lines, "Next:", *(f"  monitoring {one}{config}" for one in commands)])
