# With Go and make installed, `make run` and `make test` are the whole set-up.

.DEFAULT_GOAL := build
.PHONY: build run test lint fonts clean help

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)

# SDL.h pulls in every x86 intrinsic, which cgo then parses for each file of
# the binding. Leaving them out cuts a cold build to about a third.
export CGO_CFLAGS ?= -O2 -g -DSDL_DISABLE_IMMINTRIN_H

LINTER_VERSION := v2.15.0
LINTER := .tools/golangci-lint-$(LINTER_VERSION)/golangci-lint

# The system's Python is the one that sees the distribution's fontTools.
PYTHON ?= /usr/bin/python3

build: ## Build ./minofall
	@sh packaging/deps.sh build
	go build -ldflags "-X main.version=$(VERSION)" -o minofall .

run: build ## Build and play; flags go in ARGS, as in ARGS="--level 5"
	./minofall $(ARGS)

test: ## Run every test, the end-to-end ones included
	@sh packaging/deps.sh test
	go test ./...

lint: $(LINTER) ## Check with gofmt, go vet and golangci-lint
	@sh packaging/deps.sh build
	@files=$$("$$(go env GOROOT)/bin/gofmt" -l .) && [ -z "$$files" ] || \
		{ echo "gofmt is not content with:" $$files >&2; exit 1; }
	go vet ./...
	$(LINTER) run

$(LINTER):
	@echo "Building golangci-lint $(LINTER_VERSION) into $(@D). This takes a few minutes, once."
	CGO_ENABLED=0 GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)

fonts: ## Rebuild the font subsets; needs fontTools, and Inter and Noto Sans CJK installed or under FONTS
	$(PYTHON) fonts/subset.py $(FONTS)

clean: ## Remove the binary, packages and tools
	rm -rf minofall dist .tools

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-8s%s\n", $$1, $$2 }' $(MAKEFILE_LIST)
