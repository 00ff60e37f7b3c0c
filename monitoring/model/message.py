"""A message, with the identity that it keeps across retries."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from uuid import uuid4


@dataclass(frozen=True)
class Message:
    subject: str
    text: str
    html: str
    message_id: str = field(default_factory=lambda: f"<{uuid4()}@portfolio-monitoring>")
    created_at: datetime = field(default_factory=lambda: datetime.now(UTC))
