"""What docker-compose.yml's `init` sets up beside Airflow's tables: the login, and the demo."""

import json
import os
from pathlib import Path

import yaml

from monitoring.cli import demo
from monitoring.cli.demo import loans
from monitoring.config.loading import find, load
from monitoring.pipeline.backfill import backfill
from monitoring.pipeline.job import open_job

SETTINGS = {
    "store": "${STORE_URL}",
    "dashboard_url": "${AIRFLOW__API__BASE_URL}/monitoring",
    "email": {
        "host": "${SMTP_HOST}",
        "port": "${SMTP_PORT}",
        "security": "none",
        "from": "monitoring@example.com",
    },
}


def write_login() -> None:
    path = Path(os.environ["AIRFLOW__CORE__SIMPLE_AUTH_MANAGER_PASSWORDS_FILE"])
    path.touch(mode=0o600)
    path.write_text(json.dumps({"admin": os.environ["ADMIN_PASSWORD"]}), encoding="utf-8")


def seed(path: Path) -> None:
    """Store the daily book's history but for its last day, which is the first scheduled run's."""
    made = demo.create(path.parent / "book")
    document = yaml.safe_load(made.read_bytes()) | SETTINGS
    del document["monitors"][1:]
    source = document["monitors"][0]["source"]
    source["file"] = f"book/{source['file']}"
    made.unlink()
    draft = path.with_suffix(".draft")
    draft.write_text(yaml.safe_dump(document, sort_keys=False), encoding="utf-8")
    with open_job(load(draft), "loans") as job:
        days = loans.BOOK.periods(job.config)
        backfill(job, days[loans.BOOK.reference_length], days[-2], as_of=days[-1])
    draft.rename(path)  # last, so that an interrupted start is repeated


if __name__ == "__main__":
    write_login()
    if not find().exists():
        seed(find())
