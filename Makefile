PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
GAMES := $(patsubst carddb/%/game.yaml,%,$(wildcard carddb/*/game.yaml))
INSTALL := -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
PIP := $(BIN)/python $(INSTALL)
TABLE := src/cardwright/web/static
PYTEST := $(BIN)/python -m pytest --quiet --numprocesses auto --dist worksteal

# `make test` leaves these out. First, those that need another program or an install.
SLOW_TESTS := cluster libreoffice lowest_versions test_installed.py starter/test_plugin.py
# A browser.
SLOW_TESTS += web/test_table.py web/test_whole_games.py preview/test_page.py
SLOW_TESTS += preview/test_page_after_mistakes.py artwork/test_svg_in_browser.py
# The bundled games.
SLOW_TESTS += colossus pantheons warlords magnamund/test_any_ability.py
SLOW_TESTS += magnamund/test_stored_copy.py test_printed_is_played.py test_api.py
# Many bot games.
SLOW_TESTS += slow lab playtest/test_conformance.py playtest/test_search.py
# Many files or pages.
SLOW_TESTS += cards/test_sheets_by_role.py export/test_tables.py languages/test_gettext.py
SLOW_TESTS += press/test_kit_pages.py preview/test_following.py safety/test_limits.py
SLOW_TESTS += starter/test_pull_links.py

# Without bytecode, each process that a test starts would compile the package anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: all $(GAMES) test test-slow test-all bench lint format help clean
# Two games at a time, where make can keep their messages apart.
SIDE_BY_SIDE := $(if $(filter output-sync,$(.FEATURES)),--jobs=2 --output-sync)

all: $(VENV)/installed ## Check, print and playtest every game (or one: make magnamund)
	@$(MAKE) --no-print-directory $(SIDE_BY_SIDE) $(GAMES)
	@echo "Ready to print: $(patsubst %,output/%/,$(GAMES))"

$(GAMES): $(VENV)/installed
	@$(BIN)/cardwright build $@
	@echo
	@$(BIN)/cardwright playtest $@ --games 40
	@echo

test: $(VENV)/installed-dev ## Run the tests
	$(PYTEST) $(SLOW_TESTS:%=--ignore tests/%)

test-slow: $(VENV)/installed-dev ## Run the long tests: a browser, installs, a cluster and many games
	$(PYTEST) $(SLOW_TESTS:%=tests/%)

test-all: $(VENV)/installed-dev ## Run every test, in less time than test and then test-slow
	$(PYTEST)

bench: $(VENV)/installed-dev ## Measure speed and memory, beside other tools
	@code=0; for each in startup printing playing bundled scripts preview; do \
		$(BIN)/python benchmarks/$$each.py $(OPTIONS) || code=1; done; exit $$code

lint: $(VENV)/installed-dev node_modules ## Check style, types and the layers of imports (needs npm)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx tsc --project $(TABLE)
	npx prettier --check "$(TABLE)/*.{js,ts}"

format: $(VENV)/installed-dev node_modules ## Format the code
	$(BIN)/ruff format .
	npx prettier --write --log-level warn "$(TABLE)/*.{js,ts}"

clean: ## Remove what make built from the bundled games
	rm -rf $(patsubst %,output/%,$(GAMES))

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-10s %s\n", $$1, $$2}' Makefile

node_modules: package.json
	@npm install --silent
	@touch $@

$(VENV)/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else \
		"Cardwright needs Python 3.11 or newer. Try: make PYTHON=python3.12")'
	@$(PYTHON) -m venv $(VENV) || { rm -f $@; exit 1; }

$(VENV)/installed: $(VENV)/pyvenv.cfg pyproject.toml constraints.txt
	@echo "Installing Cardwright into $(VENV)/"
	@$(PIP) --editable .
	@touch $@

$(VENV)/installed-dev: $(VENV)/installed
	@echo "Installing the development tools"
	@$(PIP) --editable '.[dev]'
	@touch $@
