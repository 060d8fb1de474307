PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

# Without bytecode, every start-up takes twice as long.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help play test lint eslint suite oldest bench pictures packs estimate landings charts reviews kills goldens

help: ## List the targets
	@awk -F':.*## ' '/^[a-z]+:.*## / {printf "make %-9s %s\n", $$1, $$2}' Makefile

play: .venv/play ## Start the game; flags go in ARGS="..."
	@$(BIN)/starclash $(ARGS)

test: .venv/test ## Run every check
	@$(MAKE) --no-print-directory --jobs=2 --keep-going lint suite

lint: .venv/test ## Run only ruff, mypy and import-linter
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy starclash opponents
	$(BIN)/lint-imports --no-cache

eslint: node_modules/.package-lock.json ## Lint the web pages' script; needs Node.js
	node_modules/.bin/eslint --max-warnings 0 starclash/web

suite: .venv/test ## Run only pytest; flags go in ARGS="..."
	$(BIN)/python -m pytest -q -n 4 $(ARGS)

oldest: .venv/play ## Run the tests with the lowest version of each library that setup.cfg allows
	$(PIP) uv
	$(BIN)/uv venv --quiet --clear --seed --python $(BIN)/python .venv/oldest
	$(BIN)/uv pip install --quiet --python .venv/oldest --resolution lowest-direct -e '.[test,learn,tune,cluster,club]'
	.venv/oldest/bin/pytest -q -n 4 $(ARGS)

bench: .venv/bench ## Measure speed and memory
	$(BIN)/python -m benchmarks $(ARGS)

pictures: .venv/tools ## Take the README's pictures of the real screens
	$(BIN)/python -m tools.pictures

packs: .venv/play ## Build the scenario packs from their sources
	for pack in scenarios/*/pack.toml; do $(BIN)/starclash convert $${pack%/*} $${pack%/*}.clashpack --force || exit; done

estimate: .venv/tools ## Fit the Intelligence model again, and check its calibration
	$(BIN)/python -m tools.fit_estimate

landings: .venv/tools ## Fit the likely landings again, and check them and the ledger's alarms
	$(BIN)/python -m tools.fit_landings fit
	$(BIN)/python -m tools.fit_landings check 120

charts: .venv/test ## Check the chart's distances, guesses and prospects on fresh games
	$(BIN)/python -m tools.check_chart

reviews: .venv/play ## Check the critic's chances and the review's verdicts on fresh games
	$(BIN)/python -m tools.check_chances 900
	$(BIN)/python -m tools.check_review advice 30 2400000
	$(BIN)/python -m tools.check_review advice-for-captain 10 2600000
	$(BIN)/python -m tools.check_review planted 40 2500000
	$(BIN)/python -m tools.check_review ladder 80 700000
	$(BIN)/python -m tools.check_review own 20 140000

kills: .venv/test ## Kill a club's server 50 times during play, and check that nothing is lost
	$(BIN)/python -m tools.check_kills

goldens: .venv/test ## Rewrite the stored screens after a change that was meant
	UPDATE_GOLDENS=1 $(BIN)/pytest -q -k golden

.venv/play: setup.cfg
	@echo "Setting up in .venv ..."
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "starclash needs Python 3.11 or later: try make PYTHON=python3.11")'
	@$(PYTHON) -m venv .venv
	@$(PIP) -e .
	@$(BIN)/python -m compileall -q starclash
	@touch $@

.venv/test: .venv/play
	$(PIP) -e '.[test,learn,tune,cluster,club]'
	@touch $@

.venv/tools: .venv/test
	$(PIP) -e '.[tools]'
	@touch $@

node_modules/.package-lock.json: package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	@touch $@

# The peer's own dependencies are huge, and its planet_wars needs only these two.
.venv/bench: .venv/test
	$(PIP) --no-deps kaggle-environments==1.33.2
	$(PIP) jsonschema requests 2>/dev/null
	@touch $@
