# With Go and make installed, `make run` and `make test` are the whole set-up.

.DEFAULT_GOAL := build
.PHONY: build server run test test-long test-online test-desktops test-dist test-cluster test-discovery test-homes lint api-check api-record bench figures soak screenshots puzzles challenges install uninstall dist deb linux windows fonts clean help

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)

# SDL.h pulls in every x86 intrinsic, which cgo then parses for each file of
# the binding. Leaving them out cuts a cold build to about a third.
export CGO_CFLAGS ?= -O2 -g -DSDL_DISABLE_IMMINTRIN_H

PREFIX ?= /usr/local
NOTICES := dist/notices.txt
SOURCES := $(shell find main.go go.mod core fonts input internal render packaging/*.desktop packaging/minofall.xml packaging/minofall.svg \
	-name testdata -prune -o -type f ! -name '*_test.go' ! -name '.*' ! -name '*[ \#:]*' -print 2>/dev/null)

# The packages that start goroutines, or whose tests drive those that do. The race detector slows the rest for nothing.
CONCURRENT := ./input ./render $(addprefix ./internal/,base/... bots/botplay bots/tbp teach/hint teach/review \
	online/... files/store view/board screens/... device/audio device/paint device/sysfont cli)

LINTER_VERSION := v2.15.0
LINTER := .tools/golangci-lint-$(LINTER_VERSION)/golangci-lint

# The packages whose exported names are promised to keep working.
API_PACKAGES := core input render fonts
APIDIFF_VERSION := v0.0.0-20261211212107-2c960c75c82f
APIDIFF := .tools/apidiff-$(APIDIFF_VERSION)/apidiff

# The system's Python is the one that sees the distribution's fontTools.
PYTHON ?= /usr/bin/python3

build: ## Build ./minofall
	@sh packaging/deps.sh build
	go build -ldflags "-X main.version=$(VERSION)" -o minofall .
	@mkdir -p dist && sh packaging/notices.sh >$(NOTICES) || { rm -f $(NOTICES); exit 1; }

server: ## Build dist/minofall-server, a static binary that needs no SDL, with its systemd unit and licences
	@sh packaging/deps.sh go
	CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=$(VERSION)" -o dist/ ./internal/online/serve/minofall-server
	cp packaging/minofall-server.service dist/
	CGO_ENABLED=0 sh packaging/notices.sh ./internal/online/serve/minofall-server >dist/minofall-server-licences.txt

run: build ## Build and play; flags go in ARGS, as in ARGS="--level 5"
	./minofall $(ARGS)

test: ## Run the tests, the end-to-end ones on X11 included, with a sample of each long sweep
	@sh packaging/deps.sh test
	go test -short ./...

test-long: ## Run the tests with their sweeps in full, and then the concurrent packages under the race detector
	@sh packaging/deps.sh test
	go test -timeout 30m ./...
	go test -timeout 40m -short -race $(CONCURRENT)

test-online: ## Simulate 1,000 online matches and 160 evenings, with delay, cuts and crashes
	go test -count=1 ./internal/online/room -run EveryMatch -matches 1000
	go test -count=1 -timeout 30m ./internal/online/room -run EveryEvening -nights 160

test-desktops: build ## Play on Wayland and record through PulseAudio; SDL=folder tries another build of SDL
	@sh packaging/deps.sh desktops
	go test -count=1 ./internal/dev/e2e/desktops -game "$(CURDIR)/minofall" -sdl "$(abspath $(SDL))"

test-dist: linux ## Play the Linux archive on X11 and Wayland, and in a bare Debian with no SDL; uses sudo
	@sh packaging/deps.sh desktops
	@sh packaging/deps.sh bare
	@sh packaging/linux/try.sh

test-cluster: build server ## Test real servers with a private Redis and nginx
	@sh packaging/deps.sh cluster
	go test -count=1 -parallel 8 ./internal/dev/e2e/cluster -game "$(CURDIR)/minofall" -server "$(CURDIR)/dist/minofall-server"

test-discovery: ## Find rooms through firewalls, between sealed network namespaces
	@sh packaging/deps.sh discovery
	go test -count=1 -parallel 16 -v ./internal/online/host

test-homes: build ## Play between two homes behind routers, in sealed network namespaces
	@sh packaging/deps.sh homes
	go test -count=1 -parallel 12 ./internal/dev/e2e/homes -game "$(CURDIR)/minofall" -daemons "$(CURDIR)/.tools/homes"

lint: api-check $(LINTER) ## Check with apidiff, gofmt, go vet and golangci-lint
	@sh packaging/deps.sh build
	@files=$$("$$(go env GOROOT)/bin/gofmt" -l .) && [ -z "$$files" ] || \
		{ echo "These files need gofmt:" $$files >&2; exit 1; }
	go vet ./...
	$(LINTER) run

$(LINTER):
	@sh packaging/deps.sh go
	@echo "Building golangci-lint $(LINTER_VERSION) into $(@D). This takes a few minutes, once."
	CGO_ENABLED=0 GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION)

api-check: $(APIDIFF) ## Check that the public packages are compatible with the last release
	@sh packaging/deps.sh build
	sh packaging/api.sh check $(APIDIFF) $(API_PACKAGES)

api-record: $(APIDIFF) ## At a release, record the public API for api-check to compare with
	@sh packaging/deps.sh build
	sh packaging/api.sh record $(APIDIFF) $(API_PACKAGES)

$(APIDIFF):
	@sh packaging/deps.sh go
	CGO_ENABLED=0 GOBIN="$(CURDIR)/$(@D)" go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)

bench: build ## Run the benchmarks, then measure the game beside LTris and Quadrapassel
	@sh packaging/deps.sh bench
	go test -run '^$$' -bench . ./...
	go run ./internal/dev/tools/compare ./minofall

figures: ## Measure the bot and Review, for docs/dev/measurements.md
	go run ./internal/dev/tools/figures -games 8 strengths
	go run ./internal/dev/tools/figures strong blunders holes league

soak: ## Check that memory and textures stay flat over 30 minutes of play
	@sh packaging/deps.sh test
	go test ./internal/dev/e2e -run Soak -soak 30m -timeout 40m -v

screenshots: build ## Retake the pictures in docs/images
	@sh packaging/deps.sh test
	go run ./internal/dev/tools/screenshots ./minofall docs/images

puzzles: ## Generate the puzzles again
	go run ./internal/dev/tools/puzzles internal/teach/lesson/puzzles.toml

challenges: ## Play the gold run of each challenge that has changed
	go run ./internal/dev/tools/challenges internal/game/challenge/proofs

# These rebuild only what is out of date, so `sudo make install` after `make` needs no Go.
minofall $(NOTICES): $(SOURCES)
	@$(MAKE) --no-print-directory build

install: minofall $(NOTICES) ## Install under PREFIX, /usr/local by default; DESTDIR stages it
	@DESTDIR="$(DESTDIR)" PREFIX="$(PREFIX)" sh packaging/install.sh install minofall $(NOTICES)

uninstall: ## Remove what install put under PREFIX; settings and replays stay
	@DESTDIR="$(DESTDIR)" PREFIX="$(PREFIX)" sh packaging/install.sh uninstall

dist: linux windows deb server ## Build every download in dist, with SHA256SUMS; needs Debian
	@sh packaging/linux/server.sh "$(VERSION)"
	cd dist && sha256sum *.tar.gz *.zip *.deb >SHA256SUMS

linux: ## Build an archive for Linux in dist, with SDL linked in
	@sh packaging/deps.sh linux
	@sh packaging/linux/archive.sh "$(VERSION)"

deb: ## Build a Debian package in dist
	@sh packaging/deps.sh deb
	@sh packaging/deb.sh "$(VERSION)"

windows: ## Cross-build a zip for Windows in dist
	@sh packaging/deps.sh windows
	@sh packaging/windows/zip.sh "$(VERSION)"

fonts: ## Rebuild the font subsets; needs fontTools, and Inter and Noto Sans CJK installed or under FONTS
	$(PYTHON) fonts/subset.py $(FONTS)

clean: ## Remove the binary, packages and tools
	rm -rf minofall dist .tools

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-13s%s\n", $$1, $$2 }' $(MAKEFILE_LIST)
