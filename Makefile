BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt
PARALLEL := --numprocesses auto --maxprocesses 4

.PHONY: run test test-quick test-grader test-check-page test-install test-deploy test-browsers test-site lint browser other-browsers deploy-programs
.PHONY: branches build site sizes check-book bench-engine bench-web bench-check

run: .venv/.installed
	$(BIN)/reflex run

test: lint browser
	$(BIN)/pytest $(PARALLEL) --dist loadgroup -m "not thorough"

test-quick: lint
	$(BIN)/pytest $(PARALLEL) --dist worksteal -m "not slow" --ignore tests/e2e

test-grader: browser
	$(BIN)/pytest $(PARALLEL) --dist loadgroup -m thorough

test-check-page: browser
	$(BIN)/pytest $(PARALLEL) --dist worksteal tests/check_page/test_*.py

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

browser: .venv/.installed-dev
	sh scripts/get-chromium.sh $(BIN)

branches:
	sh scripts/cut-branches.sh

build: .venv/.installed
	sh scripts/build.sh "$(CURDIR)/$(BIN)/python" build

site: .venv/.installed
	$(BIN)/tictactoe export site $(ARGS)

other-browsers:
	sh scripts/need.sh firefox-esr WebKitWebDriver:webkit2gtk-driver Xvfb:xvfb

deploy-programs:
	sh scripts/need.sh nginx redis-server

test-install: browser
	$(BIN)/pytest tests/install/test_install.py

test-browsers: .venv/.installed-dev other-browsers
	$(BIN)/pytest tests/browsers/test_browsers.py

test-site: browser other-browsers
	$(BIN)/pytest tests/export/test_*.py

test-deploy: browser deploy-programs
	$(BIN)/pytest tests/deploy/test_*.py

sizes: .venv/.installed
	$(BIN)/python -m scripts.make_sizes $(ARGS)

check-book: .venv/.installed
	$(BIN)/python -m scripts.check_book $(ARGS)

bench-engine: .venv/.installed-peers
	PYTHONPATH=tests $(BIN)/python -m benchmarks.engine $(ARGS)

bench-check: browser
	PYTHONPATH=tests $(BIN)/python -m benchmarks.grading
	PYTHONPATH=tests $(BIN)/python -m benchmarks.classes
	$(BIN)/python -m benchmarks.hand_ins $(ARGS)

bench-web: browser deploy-programs
	PYTHONPATH=tests $(BIN)/python -m benchmarks.web $(ARGS)

# When this is missing, as after an upgrade of Python, the rules below run again.
$(BIN)/python:

.venv/.installed: pyproject.toml constraints.txt $(BIN)/python
	@sh scripts/make-venv.sh
	$(INSTALL) --editable .
	touch $@

.venv/.installed-%: pyproject.toml constraints.txt $(BIN)/python
	@sh scripts/make-venv.sh
	$(INSTALL) --editable '.[$*]'
	touch $@ .venv/.installed
