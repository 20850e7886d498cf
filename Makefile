SOAK ?= 15m
FUZZTIME ?= 30s

LINT_VERSION := v2.15.0
FYNE_VERSION := v1.7.4
LINT := .tools/golangci-lint-$(LINT_VERSION)/golangci-lint
FYNE := .tools/fyne-$(FYNE_VERSION)/fyne

# Without the tag, the HEIC decoder looks for a copy of libheif on the system at every start.
export GOFLAGS += -tags=nodynamic

# The features and the core under them, on the fake shell; and the packages that share work among goroutines.
RACE_TESTED := ./editor/feature/... ./editor/packtab ./editor/drawtab ./editor/workspace ./editor/command ./editor/shell \
	./play/route ./levelio/pack ./levelio/chunk ./canvas/render

.PHONY: run build test lint soak bench fuzz dist build-deps test-deps

run: build-deps bin/first-steps.level
	go run . bin/first-steps.level

# Copied once: the sample stays clean, and what you draw on the copy is kept.
bin/first-steps.level:
	mkdir -p bin
	cp samples/first-steps.level $@

build: build-deps
	go build -o bin/ . ./cmd/dpad

# The property tests get one seed here, so that a failure is the change's. soak tries others.
test: export RAPID_SEED ?= 1
test: test-deps
	go test -timeout 40m ./...
	go test -timeout 40m -race $(RACE_TESTED)
	go test -race -run Soak ./editor/document

lint: build-deps $(LINT)
	@files=$$(gofmt -l .) && test -z "$$files" || { echo "Run gofmt -w on:" $$files >&2; exit 1; }
	go vet ./...
	$(LINT) run

soak: test-deps
	go test -race -timeout 0 -run Soak ./editor/document -soak $(SOAK)
	go test -timeout 0 -run RandomUse ./editor -random-users 100
	RAPID_CHECKS=3000 go test -timeout 0 ./...

bench: test-deps
	scripts/bench.sh

fuzz:
	scripts/fuzz.sh $(FUZZTIME)

dist: $(FYNE)
	@scripts/deps.sh build dist
	scripts/dist.sh $(FYNE)

build-deps:
	@scripts/deps.sh build

test-deps:
	@scripts/deps.sh build test

$(LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

$(FYNE):
	GOBIN="$(CURDIR)/$(@D)" go install fyne.io/tools/cmd/fyne@$(FYNE_VERSION)
