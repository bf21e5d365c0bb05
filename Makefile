PYTHON ?= python$(shell cat .python-version)
BIN = .venv/bin

.PHONY: install demo test lint oracles check-wheel

install: .venv/installed

demo: install
	$(BIN)/tooltrack demo

test: install
	$(BIN)/pytest -n 2 --dist loadfile

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The install that users do: no pins, and away from the checkout.
check-wheel:
	PYTHON=$(PYTHON) .ci/check_wheel

# Other people's readers and scorers, which some tests check ours against. They clash with our dependencies.
oracles: install
	$(BIN)/pip install --quiet --no-deps -c constraints.txt trackeval pycocotools
	$(PYTHON) -m venv .venv-oracles
	.venv-oracles/bin/pip install --quiet --no-deps --no-compile -r tests/oracles/requirements.txt

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -c constraints.txt -e ".[dev]"
	touch $@
