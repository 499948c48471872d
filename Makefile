PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench

run: .venv/has-demo
	@exec $(BIN)/deblockle run --or-demo

test: .venv/has-test
	$(BIN)/pytest --numprocesses auto

lint: .venv/has-test .venv/has-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/has-test
	$(BIN)/python -m tests.benchmarks.perft

# One stamp for each extra, so that a command installs only what it needs, and only once.
.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed. Name it like this: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
