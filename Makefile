PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
GAMES := $(patsubst carddb/%/game.yaml,%,$(wildcard carddb/*/game.yaml))
INSTALL := -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
PIP := $(BIN)/python $(INSTALL)
TABLE := src/cardwright/web/static
SLOW_TESTS := tests/slow tests/cluster tests/lowest_versions tests/libreoffice \
	tests/test_installed.py tests/safety/test_limits.py tests/preview/test_page.py \
	tests/preview/test_page_after_mistakes.py tests/artwork/test_svg_in_browser.py \
	tests/playtest/test_conformance.py tests/press/test_kit_pages.py \
	tests/starter/test_pull_links.py tests/preview/test_following.py \
	tests/web/test_table.py tests/web/test_whole_games.py \
	tests/test_printed_is_played.py tests/lab tests/test_api.py tests/languages/test_gettext.py \
	tests/magnamund/test_any_ability.py tests/magnamund/test_stored_copy.py \
	tests/colossus tests/warlords tests/pantheons tests/playtest/test_search.py \
	tests/starter/test_plugin.py tests/cards/test_sheets_by_role.py tests/export/test_tables.py

.PHONY: all $(GAMES) test test-slow bench lint format help clean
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
	$(BIN)/python -m pytest --quiet --numprocesses auto --dist worksteal $(SLOW_TESTS:%=--ignore %)

test-slow: $(VENV)/installed-dev ## Run the long tests: a browser, installs, limits, a cluster and LibreOffice
	$(BIN)/python -m pytest --quiet --numprocesses auto --dist loadfile $(SLOW_TESTS)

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
