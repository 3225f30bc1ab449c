PYTHON ?= python3
BIN := .venv/bin
# Or each of the hundreds of processes that the tests start compiles all of the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-slow bench soak failover lint drift schema rulesets messages pins

run: .venv/.run
	@exec $(BIN)/rollbook up

test: .venv/.dev
	$(BIN)/pytest --numprocesses=3 --dist=loadfile $(ARGS)

test-slow: .venv/.dev .venv/.clients
	$(BIN)/pytest -m slow --numprocesses=3 --dist=loadfile --no-loadscope-reorder $(ARGS)

# GAMES is how many stored games to measure at; ARGS can name benchmarks.
GAMES ?= 10000
bench: .venv/.dev .venv/.bench
	$(BIN)/python -m tests.benchmarks --games $(GAMES) $(ARGS)

soak: .venv/.dev
	$(BIN)/python -m tests.soak $(ARGS)

failover: .venv/.dev
	$(BIN)/python -m tests.failover $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	tests/web/lint

# These run in a data folder of their own, so that they touch no real one.
SCRATCH := ROLLBOOK_DATA_DIR=.cache/data DATABASE_URL= $(BIN)/rollbook
SCHEMA := $(SCRATCH) spectacular --validate --fail-on-warn

# Fail if the migrations or openapi/ are behind the code.
drift: .venv/.run
	$(SCRATCH) makemigrations --check --dry-run
	$(SCHEMA) --file .cache/schema.yaml
	diff -u openapi/rollbook.yaml .cache/schema.yaml

# Rewrite openapi/ from the code.
schema: .venv/.run
	$(SCHEMA) --file openapi/rollbook.yaml

# Freeze and document each ruleset that is new.
rulesets: .venv/.dev schema
	$(BIN)/python -m tests.rules.freeze

# Bring config/locale up to date with the source, and compile it. ARGS can name languages.
messages: .venv/.dev
	$(BIN)/python -m tests.languages.updating $(ARGS)

# Rewrite the pins from pyproject.toml. ARGS=--upgrade moves them forward.
PIN := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
pins: .venv/.dev
	$(PIN) pyproject.toml $(ARGS) -o requirements/run.txt
	$(PIN) --group dev -c requirements/run.txt $(ARGS) -o requirements/dev.txt
	$(PIN) --group bench -c requirements/run.txt $(ARGS) -o requirements/bench.txt
	$(PIN) --group clients -c requirements/run.txt -c requirements/dev.txt $(ARGS) -o requirements/clients.txt

# For the generated Kotlin client's test: Debian's compiler is too old. It runs on the system's Java.
.cache/kotlin:
	micromamba create --quiet --yes --prefix $(CURDIR)/$@ --override-channels --channel conda-forge \
		--no-deps kotlin=2.3.20

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Rollbook needs Python 3.11 or later: set PYTHON to one." if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/.run: requirements/run.txt pyproject.toml | $(BIN)/pip
	@echo "Installing Rollbook's packages into .venv"
	@$(BIN)/pip install --quiet --disable-pip-version-check -r requirements/run.txt -e .
	@touch $@

.venv/.dev .venv/.bench .venv/.clients: .venv/.%: requirements/%.txt .venv/.run
	@$(BIN)/pip install --quiet --disable-pip-version-check -r $<
	@touch $@
