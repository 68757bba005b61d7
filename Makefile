PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: demo test lint bench clean

demo: .venv/has-product
	$(BIN)/puzzlegen crossword examples/words/animals.txt worksheet.pdf --title "Animals"

test: .venv/has-test
	$(BIN)/python -m pytest -n auto

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

clean:
	rm -rf .venv build dist worksheet.pdf

.venv/has-product: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/has-test .venv/has-lint: .venv/has-%: .venv/has-product
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
