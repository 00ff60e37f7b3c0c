"""From notices to messages, and their delivery."""
