# Each target works alone in a fresh clone. CONTRIBUTING.md describes them.

FILE = examples/field-report.txt
VENV = .venv
PYTHON =
PARTS =
JSON =
CORPORA ?=
# Recipes read these as quoted shell variables, so that a path may hold spaces or quotes.
export FILE CORPORA JSON

BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTHONS = $(or $(PYTHON),python3 python3.14 python3.13 python3.12 python3.11)
ENGINE = $(wildcard $(addprefix src/acrolex/engine/*.,py pxd h))
SANITIZERS = -fsanitize=address,undefined -fno-sanitize-recover=all
MAKEFLAGS += --no-print-directory

.PHONY: help demo test format model reproduce bench sanitize clean engine corpora
.NOTPARALLEL:

help:
	@echo 'make demo [FILE=PATH]        extract from an example, or from your own file'
	@echo 'make test                    check style and types, and run the tests'
	@echo 'make format                  format the code'
	@echo 'make model CORPORA=DIR       rebuild the shipped model'
	@echo 'make reproduce CORPORA=DIR   run the experiments of both papers'
	@echo 'make bench CORPORA=DIR       compare accuracy and speed with four peers'
	@echo 'make sanitize                run the engine tests under ASan and UBSan'
	@echo 'make clean                   remove the environments and all that was built'

demo: $(VENV)/has-base engine
	@$(BIN)/acrolex extract -- "$$FILE"

test: $(VENV)/has-dev engine
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/pytest

format: $(VENV)/has-dev
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

model: corpora $(VENV)/has-train engine
	$(BIN)/python -m acrolex.training.shipped "$$CORPORA" training-data src/acrolex/models
	$(BIN)/python -m acrolex.classic.nadeau_turney.shipped "$$CORPORA" src/acrolex/models

reproduce: corpora $(VENV)/has-train engine
	@$(BIN)/python -m benchmarks.reproduce "$$CORPORA"

# The peers pin old libraries, so they get an environment of their own.
bench: corpora
	@$(MAKE) VENV=.venv-bench .venv-bench/has-peers .venv-bench/has-train engine
	@.venv-bench/bin/python -m benchmarks $(PARTS) --corpora "$$CORPORA" $${JSON:+--json "$$JSON"}

# Python's own allocator would hide overruns of small blocks, and it frees little at exit.
sanitize: $(VENV)/has-dev
	rm -rf build/sanitize
	mkdir -p build/sanitize
	cp -R src setup.py pyproject.toml README.md LICENSE build/sanitize
	rm -f build/sanitize/src/acrolex/engine/*.so
	cd build/sanitize && CC=gcc CFLAGS="-O1 -g -fno-omit-frame-pointer $(SANITIZERS)" \
	    LDFLAGS="$(SANITIZERS)" ../../$(BIN)/python setup.py --quiet build_ext --inplace
	LD_PRELOAD="$$(gcc -print-file-name=libasan.so)" ASAN_OPTIONS=detect_leaks=0 \
	    UBSAN_OPTIONS=print_stacktrace=1 PYTHONMALLOC=malloc PYTHONPATH="$$PWD/build/sanitize/src" \
	    $(BIN)/python -m pytest --capture=sys tests/engine

clean:
	rm -rf .venv .venv-bench build dist wheelhouse src/*.egg-info src/acrolex/engine/*.so
	rm -rf .hypothesis .mypy_cache .pytest_cache .ruff_cache

corpora:
	@test -d "$$CORPORA" || { \
	    echo "No folder of corpora at '$$CORPORA': name one with CORPORA=DIR." >&2; exit 2; }

$(VENV)/has-pip:
	@for python in $(PYTHONS); do \
	    if "$$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then \
	        echo "Creating $(VENV) with $$("$$python" --version)" >&2; \
	        exec "$$python" -m venv $(VENV); \
	    fi; \
	done; \
	echo "acrolex needs Python 3.11 or later (tried: $(PYTHONS))." \
	    "Install one, or name it with PYTHON=/path/to/python." >&2; exit 2
	@touch $@

$(VENV)/has-cython: pyproject.toml $(VENV)/has-pip
	@$(BIN)/python -c 'import tomllib; project = tomllib.load(open("pyproject.toml", "rb")); \
	    print(*project["build-system"]["requires"], sep="\n")' > $(VENV)/build-requirements.txt
	@$(INSTALL) --requirement $(VENV)/build-requirements.txt
	@touch $@

$(VENV)/has-base $(VENV)/has-train $(VENV)/has-dev: $(VENV)/has-%: $(VENV)/has-cython
	@echo "Installing acrolex in $(VENV) and compiling its engine" >&2
	@$(INSTALL) --no-build-isolation --editable ".$(if $(filter-out base,$*),[$*])"
	@touch $@ $(VENV)/has-engine

$(VENV)/has-peers: benchmarks/requirements.txt $(VENV)/has-pip
	@echo "Installing the peers in $(VENV)" >&2
	@$(INSTALL) --requirement $<
	@touch $@

# A second make sees that an installation in this run has just compiled the engine.
engine: $(VENV)/has-cython
	@$(MAKE) --silent $(VENV)/has-engine

$(VENV)/has-engine: setup.py $(ENGINE)
	@echo "Compiling the engine" >&2
	@$(BIN)/python setup.py --quiet build_ext --inplace >&2
	@touch $@
