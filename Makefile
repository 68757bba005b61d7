PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

# Many tests start the command anew, which is slow without cached bytecode.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: web site demo test lint lint-js bench picture clean

demo: .venv/has-product
	$(BIN)/puzzlegen crossword examples/words/animals.txt worksheet.pdf --title "Animals" --seed 2

web: .venv/has-product
	$(BIN)/puzzlegen web

site: .venv/has-product
	$(BIN)/python -m scripts.site

test: .venv/has-test
	$(BIN)/python -m pytest -n auto --dist worksteal

lint: .venv/has-lint lint-js
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-js: node_modules/.package-lock.json
	npx --no-install eslint --max-warnings 0 .

# The outside word lists and workloads are measured too if PUZZLEGEN_CORPUS names their folder.
bench: .venv/has-test
ifdef PUZZLEGEN_CORPUS
	$(BIN)/python -m benchmarks.layout $(PUZZLEGEN_CORPUS)/wordlists
	$(BIN)/python -m benchmarks.layout $(PUZZLEGEN_CORPUS)/wordlists --layout dense
	$(BIN)/python -m benchmarks.layout $(PUZZLEGEN_CORPUS)/wordlists --layout dense --size auto
	$(BIN)/python -m benchmarks.layout $(PUZZLEGEN_CORPUS)/wordlists --every-word
	$(BIN)/python -m benchmarks.wordsearch $(PUZZLEGEN_CORPUS)/wordlists
	$(BIN)/python -m benchmarks.wordcheck $(PUZZLEGEN_CORPUS)/wordcheck/load/*.xz $(PEERS:%=--peer %)
	$(BIN)/python -m benchmarks.solver $(PUZZLEGEN_CORPUS)/wordle/answers.txt $(PUZZLEGEN_CORPUS)/wordle/allowed.txt
else
	$(BIN)/python -m benchmarks.wordcheck $(PEERS:%=--peer %)
	$(BIN)/python -m benchmarks.solver
endif
	$(BIN)/python -m benchmarks.wordcheck --scaling
	$(BIN)/python -m benchmarks.solver --replies
	$(BIN)/python -m benchmarks.publishing
	$(BIN)/python -m benchmarks.web $(PUZZLEGEN_CORPUS:%=%/wordlists)
	$(BIN)/python -m benchmarks.web_site
	$(BIN)/python -m benchmarks.newspaper $(PUZZLEGEN_CORPUS:%=--themes %/wordlists)
	$(BIN)/python -m benchmarks.pack
	$(BIN)/python -m benchmarks.start
	$(BIN)/python -m benchmarks.book
	$(BIN)/python -m benchmarks.server_load
	$(BIN)/python -m benchmarks.server_ranking

picture: .venv/has-test
	$(BIN)/python -m scripts.draw_web_page
	$(BIN)/python -m scripts.draw_gallery

clean:
	rm -rf .venv node_modules scripts/site/node_modules build dist site worksheet.pdf

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/has-product: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/has-test .venv/has-lint: .venv/has-%: pyproject.toml .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@ .venv/has-product

# Node.js is needed only to build the site, for ESLint, and for the accessibility test's copy of axe-core.
node_modules/.package-lock.json: package-lock.json
	npm ci --silent --no-audit --no-fund
