PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run demo test test-slow test-postgres test-all bench lint words

run: .venv/installed
	@$(BIN)/python manage.py serve --host "$(HOST)" --port "$(PORT)"

demo: .venv/installed
	@$(BIN)/python manage.py demo --host "$(HOST)" --port "$(PORT)"

test: .venv/installed-dev
	$(BIN)/pytest -n 2 -m "not slow"

test-slow: .venv/installed-dev
	$(BIN)/pytest -n 2 -m slow

# Both tiers again, on a throwaway PostgreSQL.
test-postgres: .venv/installed-dev
	$(BIN)/python -m tests.support.services $(BIN)/pytest -n 2 -m "not own_database"

test-all: test test-slow test-postgres

bench: .venv/installed-dev
	$(BIN)/python -m tests.support.services $(BIN)/python -m benchmarks.speed $(PARTS)

# Brings the catalogues into step with the source, and compiles them. It needs GNU gettext.
EXTRACT := $(BIN)/python manage.py makemessages --all --no-location --no-obsolete --no-wrap \
	$(addprefix --ignore=,benchmarks build docs node_modules tests)
words: .venv/installed
	$(EXTRACT) --domain django
	$(EXTRACT) --domain djangojs
	cd club && ../$(BIN)/python ../manage.py compilemessages

# These load the settings, which must not touch a real data folder.
lint words: export PARLOUR_DATA_DIR := $(CURDIR)/.venv/lint-data
lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run
	node_modules/.bin/biome ci --error-on-warnings
	node .ci/check-types.js

node_modules/installed: package.json package-lock.json
	@command -v npm >/dev/null || \
		{ echo "Checking JavaScript needs Node and npm. On Debian or Ubuntu: sudo apt install npm" >&2; exit 1; }
	@echo "Installing the JavaScript checkers into node_modules"
	@npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error
	@touch $@

.venv/created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
		{ echo "Parlour needs Python 3.11 or later. Install it, or name it: make run PYTHON=python3.12" >&2; exit 1; }
	@$(PYTHON) -m venv .venv >/dev/null 2>&1 || \
		{ echo "Python's venv module is missing or cannot write here. On Debian or Ubuntu: sudo apt install python3-venv" >&2; exit 1; }
	@touch $@

.venv/installed: .venv/created pyproject.toml constraints.txt
	@echo "Installing Parlour's libraries into .venv"
	@$(PIP) --editable .
	@touch $@

.venv/installed-dev: .venv/installed
	@echo "Installing the test tools into .venv"
	@$(PIP) --editable ".[dev]"
	@touch $@
