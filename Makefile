PYTHON ?= python3
BIN := .venv/bin
READER := .venv/.reader
DEVELOPER := .venv/.developer

.PHONY: lab test notebooks figures lint test-browser test-cluster test-release bench pins

lab: $(READER)
	$(BIN)/oddsbook lab

test: $(READER)
	$(BIN)/pytest

notebooks: $(READER)
	$(BIN)/python .ci/save_notebooks.py

figures: $(READER)
	$(BIN)/oddsbook figures

lint: $(DEVELOPER)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

test-browser test-cluster test-release: test-%: $(DEVELOPER)
	$(BIN)/pytest tests/$*

bench: $(DEVELOPER)
	PYTHONPATH=tests $(BIN)/python -m benchmarks $(ONLY)

# A deliberate upgrade: every version is resolved afresh.
pins: $(DEVELOPER)
	$(BIN)/uv export -q --upgrade --no-hashes --no-header --no-dev --group test -o requirements.txt
	$(BIN)/uv export -q --no-hashes --no-header --only-dev -o .ci/requirements.txt

$(READER): requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -r requirements.txt
	touch $@

$(DEVELOPER): $(READER) .ci/requirements.txt
	$(BIN)/python -m pip install -r .ci/requirements.txt
	touch $@
