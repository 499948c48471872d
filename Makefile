PYTHON ?= python3
BIN := .venv/bin
WITH_POSTGRES := $(BIN)/python -m tests.support.postgres

.PHONY: run test test-postgres test-install lint soak bench strength

run: .venv/has-demo
	@exec $(BIN)/deblockle run --or-demo

test: .venv/has-test
	$(BIN)/pytest --numprocesses auto

test-postgres: .venv/has-test
	$(WITH_POSTGRES) $(MAKE) test

# Outside the checkout: from a wheel, from a git URL, and with uv from a fresh clone.
test-install:
	set -e; away=$$(mktemp -d); trap 'rm -rf "$$away"' EXIT; cd "$$away"; \
	unset DISCORD_TOKEN VIRTUAL_ENV UV UV_PROJECT_ENVIRONMENT; \
	check() { \
		venv/bin/python -I "$(CURDIR)/tests/installed.py"; \
		rm -r installed.db* backups; \
		venv/bin/python -I "$(CURDIR)/tests/installed_setup.py" "$$away/venv/bin/deblockle"; \
		rm -rf deblockle.db* backups; \
	}; \
	$(PYTHON) -m venv venv; \
	venv/bin/pip wheel --quiet --no-deps "$(CURDIR)"; \
	venv/bin/pip install --quiet "$$(ls *.whl)[demo]" uv; \
	check; \
	venv/bin/pip install --quiet --force-reinstall --no-deps "git+file://$(CURDIR)"; \
	check; \
	git clone --quiet "$(CURDIR)" clone; cd clone; \
	export PATH="$$away/venv/bin:$$PATH" UV_PYTHON="$$away/venv/bin/python"; \
	uv run --quiet python -I "$(CURDIR)/tests/installed_setup.py" uv run deblockle

lint: .venv/has-test .venv/has-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: .venv/has-test
	SOAK=yes $(WITH_POSTGRES) $(BIN)/pytest --capture=no --timeout=0 tests/faults

bench: .venv/has-test .venv/has-bench
	$(BIN)/python -m tests.benchmarks.peers
	$(WITH_POSTGRES) $(BIN)/python -m tests.benchmarks.latency
	$(BIN)/python -m tests.benchmarks.at_scale
	$(BIN)/python -m tests.benchmarks.load
	$(BIN)/python -m tests.benchmarks.perft

strength: .venv/has-test
	$(BIN)/python -m tests.benchmarks.strength
	$(BIN)/python -m tests.benchmarks.reviews

# One stamp for each extra, so that a command installs only what it needs, and only once.
.venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	@touch $@

# A virtual environment that uv has made has no pip.
$(BIN)/pip: | $(BIN)/python
	$(BIN)/python -m ensurepip --default-pip >/dev/null

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed. Name it like this: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
