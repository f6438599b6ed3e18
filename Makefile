# `make run` serves and `make test` tests. Each first gets what is missing.

BIN := $(CURDIR)/bin/sandworld
TOOLS := $(CURDIR)/.tools
PY := $(TOOLS)/venv/bin
GOLANGCI := go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
TEMPL := go run github.com/a-h/templ/cmd/templ@$(shell go list -m -f '{{.Version}}' github.com/a-h/templ)
CODEGEN := go run github.com/oapi-codegen/oapi-codegen/v2/cmd/oapi-codegen@v2.9.0
GENERATED = find . -name '*_templ.go' -o -name '*.gen.go' | sort | xargs cksum
export SANDWORLD_BIN := $(BIN)

.PHONY: run build setup test test-go test-python lint generate generated bench prove

run: build
	@scripts/setup $(BIN)
	$(BIN) serve $(FLAGS)

build:
	go build -o $(BIN) ./cmd/sandworld

setup: $(TOOLS)/ready
$(TOOLS)/ready: scripts/setup scripts/requirements.txt package-lock.json clients/python/pyproject.toml | build
	scripts/setup $(BIN) --dev
	@touch $@

test: lint test-go test-python

# One package at a time: several of them run browsers.
test-go: setup
	go test -p 1 ./...

test-python: setup
	$(PY)/pytest -q clients/python examples

lint: setup generated
	$(GOLANGCI) run
	$(PY)/ruff check .
	$(PY)/ruff format --check .
	$(PY)/mypy
	npx biome check --error-on-warnings .
	npx tsc

generate:
	$(TEMPL) generate -log-level error
	for package in wire api clients/go; do $(CODEGEN) -config $$package/codegen.yaml openapi.yaml; done

generated:
	@before=$$($(GENERATED)); $(MAKE) -s generate; [ "$$before" = "$$($(GENERATED))" ] || \
		{ echo "The generated code was out of date, and has been written anew. Commit it."; exit 1; }

# The long runs.

bench: setup
	go test -p 1 -run '^$$' -bench . -benchtime 3s ./...

prove: setup
	$(BIN) audit --seeds 1-200
	$(BIN) check --seeds 1-5
