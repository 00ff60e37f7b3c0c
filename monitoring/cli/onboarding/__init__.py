"""Getting started: propose a config for a table, and check one before it runs."""
