PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --constraint constraints.txt

.PHONY: demo test lint engines faults bench real-books constraints

demo: .venv/demo  ## The demo, with its latest day going through the Airflow DAG
	@$(BIN)/python -m monitoring_airflow.demo demo

# The installed demo's own environment compiles only the modules that it imports.
test: .venv/dev  ## All tests; ARGS="tests/alerts -x" narrows them
	PATH="$(CURDIR)/$(BIN):$$PATH:$(CURDIR)/.engines/bin" PIP_COMPILE=0 PYTHONDONTWRITEBYTECODE= \
		$(BIN)/pytest -n 2 --dist loadgroup $(ARGS)

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

engines: .venv/dev  ## Install MariaDB and Trino, and run them until interrupted
	scripts/install-engines
	$(BIN)/python -m tests.warehouse.servers

faults: .venv/dev  ## The seeded fault trial
	$(BIN)/python -m benchmarks.faults

bench: .venv/dev .venv-peers/ready  ## Our speed beside the peers'
	$(BIN)/python -m benchmarks.frames --peers .venv-peers/bin/python
	$(BIN)/python -m benchmarks.warehouse --peers .venv-peers/bin/python
	$(BIN)/python -m benchmarks.portfolio --peers .venv-peers/bin/python

real-books: .venv/dev .venv-peers/ready  ## Our alerts on whole books, beside NannyML
	$(BIN)/python -m benchmarks.real_books --peers .venv-peers/bin/python $(ARGS)

constraints: .venv/dev  ## Pin what is installed
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/demo: pyproject.toml | $(BIN)/python
	$(PIP) --editable ".[airflow]"
	@touch $@

.venv/dev: pyproject.toml | $(BIN)/python
	$(PIP) --editable ".[dev]"
	@touch $@ .venv/demo

.venv-peers/ready: benchmarks/peers.txt
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/python -m pip install --quiet --requirement $<
	@touch $@
