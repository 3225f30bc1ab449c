PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-slow lint schema pins

run: .venv/.run
	@exec $(BIN)/rollbook up

test: .venv/.dev
	$(BIN)/pytest $(ARGS)

test-slow: .venv/.dev
	$(BIN)/pytest -m slow $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rewrite openapi/ from the code.
schema: .venv/.run
	$(BIN)/rollbook spectacular --validate --fail-on-warn --file openapi/rollbook.yaml

# Rewrite the pins from pyproject.toml. ARGS=--upgrade moves them forward.
PIN := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
pins: .venv/.dev
	$(PIN) pyproject.toml $(ARGS) -o requirements/run.txt
	$(PIN) --group dev -c requirements/run.txt $(ARGS) -o requirements/dev.txt
	$(PIN) --group bench -c requirements/run.txt $(ARGS) -o requirements/bench.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Rollbook needs Python 3.11 or later: set PYTHON to one." if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/.run: requirements/run.txt pyproject.toml | $(BIN)/pip
	@echo "Installing Rollbook's packages into .venv"
	@$(BIN)/pip install --quiet --disable-pip-version-check -r requirements/run.txt -e .
	@touch $@

.venv/.dev .venv/.bench: .venv/.%: requirements/%.txt .venv/.run
	@$(BIN)/pip install --quiet --disable-pip-version-check -r $<
	@touch $@
