PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PIP := -m pip install --quiet --disable-pip-version-check --no-compile
INSTALL := $(BIN)/python $(PIP) -c constraints.txt

# Only the modules that are used get compiled, on first use. With this set, it would be every use.
unexport PYTHONDONTWRITEBYTECODE

SYNAPSE := $(VENV)/synapse
D20 := $(VENV)/d20

.PHONY: run test test-quick lint check-wheel bench soak clean

run: $(VENV)/.installed
	@$(BIN)/pifia

# Four workers even on two cores, since the tests with servers spend much of their time waiting.
test: $(VENV)/.installed-dev $(SYNAPSE)/.installed
	$(BIN)/pytest -n 4 --dist loadgroup

test-quick: $(VENV)/.installed-dev
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal -m 'not server'

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

check-wheel: $(VENV)/.installed-dev
	$(BIN)/python -m tests.check_install

bench: $(VENV)/.installed-dev $(D20)/.installed
	@$(BIN)/python -m tests.benchmarks

soak: $(VENV)/.installed-dev
	$(BIN)/python -m tests.soak $(ARGS)

clean:
	rm -rf $(VENV) build dist *.egg-info

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Pifia needs Python 3.11 or later. Name yours: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e '.[discord,matrix]' || $(INSTALL) -e '.[discord]'
	@touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e '.[dev]'
	@touch $@ $(VENV)/.installed

# The Matrix server that the tests start. Its own environment keeps its dependencies apart.
$(SYNAPSE)/.installed: | $(BIN)/pip
	$(PYTHON) -m venv $(SYNAPSE)
	$(SYNAPSE)/bin/python $(PIP) matrix-synapse==1.163.2
	@touch $@

# A peer for the benchmarks. It needs an old Lark, which has the same import name as ours.
$(D20)/.installed: | $(BIN)/pip
	$(PYTHON) -m venv $(D20)
	$(D20)/bin/python $(PIP) d20==1.1.2
	@touch $@
