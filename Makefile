PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt

.PHONY: run test lint browser branches build deploy-programs test-deploy sizes check-book bench-engine bench-web

run: .venv/.installed
	$(BIN)/reflex run

test: lint browser
	$(BIN)/pytest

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

deploy-programs:
	PATH="$$PATH:/usr/sbin"; command -v nginx && command -v redis-server \
		|| sh scripts/apt-install.sh nginx redis-server

test-deploy: browser deploy-programs
	$(BIN)/pytest tests/deploy/test_deploy.py

sizes: .venv/.installed
	$(BIN)/python -m tictactoe_app.cli.make_sizes $(ARGS)

check-book: .venv/.installed
	$(BIN)/python -m tictactoe_app.cli.check_book $(ARGS)

bench-engine: .venv/.installed-peers
	PYTHONPATH=tests $(BIN)/python -m benchmarks.engine $(ARGS)

bench-web: browser deploy-programs
	PYTHONPATH=tests $(BIN)/python -m benchmarks.web $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

.venv/.installed-%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[$*]'
	touch $@ .venv/.installed
