# Needs only Python 3.11+ and make. Everything is installed in .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test compiled lint

# The bot if a token is set; otherwise the demo, and the steps to get a token.
run: .venv/.demo
	$(BIN)/hexhost run --or-demo

test: compiled
	$(BIN)/pytest -q -n auto --dist loadgroup

# Compiled once, or each process that a test starts would do it. The engines take one core, so the
# other installs the test tools meanwhile, and makes the bytecode of just what the tests import.
unexport PYTHONDONTWRITEBYTECODE
compiled: export PIP_FLAGS := --no-compile
compiled: .venv/.demo
	$(BIN)/python -m games.ai.cache & engines=$$!; \
	  $(MAKE) -s .venv/.dev || exit; $(BIN)/pytest --collect-only >/dev/null; wait $$engines

# The page's scripts need Node.js to be linted, and for nothing else.
lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/lint-imports
	node_modules/.bin/eslint .

node_modules/.installed: package.json
	npm install --no-package-lock --no-audit --no-fund --silent
	@touch $@

# One stamp for each extra of pyproject.toml that has been installed.
.venv/.demo .venv/.dev .venv/.bench: .venv/.%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check $(PIP_FLAGS) -c constraints.txt -e ".[$*]"
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
	  "hexhost needs Python 3.11 or newer. Name one, as in: make PYTHON=python3.12 run")'
	$(PYTHON) -m venv .venv
