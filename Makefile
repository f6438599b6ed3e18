# `make run` serves and `make test` tests. Each first gets what is missing.

BIN := $(CURDIR)/bin/sandworld
TOOLS := $(CURDIR)/.tools
PY := $(TOOLS)/venv/bin
GOLANGCI := go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
TEMPL := go run github.com/a-h/templ/cmd/templ@$(shell go list -m -f '{{.Version}}' github.com/a-h/templ)
CODEGEN := go run github.com/oapi-codegen/oapi-codegen/v2/cmd/oapi-codegen@v2.9.0
GENERATED = find . -name '*_templ.go' -o -name '*.gen.go' | sort | xargs cksum
export SANDWORLD_BIN := $(BIN)

.PHONY: run build setup test test-go test-python lint generate generated prove soak fuzz test-ray bench peers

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

# golangci-lint has run go vet. Two packages at a time, as several of them run browsers.
test-go: setup
	go test -vet=off -timeout 30m -p 2 $$(go list ./... | grep -v /soak$$)
	go test -vet=off -race ./soak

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

prove: setup
	$(BIN) audit --seeds 1-200
	$(BIN) check --seeds 1-5
	go test -count 1 -timeout 1h -run 'ChromiumsNames|WhetherOrNot' ./cmd/sandworld -every-task -drawn-episodes 100
	$(BIN) check --seeds 1 --mode gui-som
	for look in dark dense interruptions; do $(BIN) check --seeds 1-3 --look $$look || exit 1; done

soak: setup
	go test -count 1 -v -timeout 2h ./soak -episodes 2000 -steps 50 -at-once 32 -kill-every 1000

fuzz: setup
	go test -count 1 -v -timeout 1h -run RandomAgent ./cmd/sandworld -random-steps 20000
	for package in bridge/browser verifiers bench/model arena/results; do \
		go test -run '^$$' -fuzz . -fuzztime 20s -fuzzminimizetime 1s ./$$package || exit 1; done
	$(PY)/pip install --quiet --disable-pip-version-check schemathesis
	$(PY)/python scripts/fuzz_api.py

# Ray looks up outside addresses, so it runs where there are none.
test-ray: setup
	RAY_USAGE_STATS_ENABLED=0 unshare --map-root-user --net sh -c 'ip link set lo up && $(PY)/pytest -q clients/python/tests/ray_cluster.py'

bench: setup
	go test -p 1 -run '^$$' -bench . -benchtime 3s ./...

peers: setup
	scripts/peers/run
