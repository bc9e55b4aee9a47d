# ARGS goes to the program that play, serve or bench runs: make play ARGS='--set lives=5'

GOLANGCI_VERSION := v2.15.0
GOLANGCI := .tools/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
LUALS_VERSION := 3.17.1
LUALS ?= .tools/luals-$(LUALS_VERSION)/bin/lua-language-server
PREFIX ?= $(HOME)/.local
SHARE = $(DESTDIR)$(PREFIX)/share/perilune
NEED := sh tools/need.sh

# No program needs a C compiler, so none should come to depend on one that happens to be there.
export CGO_ENABLED := 0

# Only on Linux can there be no display.
HEADLESS := $(if $(DISPLAY),,$(filter Linux,$(shell uname)))

.PHONY: build client web server dev runtimes play serve install dist test lint typecheck bench
.NOTPARALLEL: # two installs at once would ask for a password twice

build: client web server dev runtimes

client:
	@$(NEED) client
	go build -o bin/ ./client/cmd/perilune

# The server embeds what this leaves, if it is built afterwards.
web:
	@$(NEED)
	sh tools/web.sh server/internal/web/static

server:
	@$(NEED)
	go build -o bin/ ./server/cmd/perilune-server

dev:
	@$(NEED)
	go build -o bin/ ./tools/cmd/perilune-dev

# What perilune-dev export needs: for the web, and for this system or another.
SYSTEM ?= $(shell go env GOOS)/$(shell go env GOARCH)
runtimes: web
	sh tools/runtime.sh bin/runtimes web
	sh tools/runtime.sh bin/runtimes $(SYSTEM)

ifeq ($(HEADLESS),)
play: client web server
	bin/perilune $(ARGS)
else
play:
	@echo "There is no display, so this starts a server. Open the link that it prints, or join it from a desktop."
	@$(MAKE) --no-print-directory serve
endif

serve: web server
	bin/perilune-server --http :7460 $(ARGS)

install: build
	install -d "$(DESTDIR)$(PREFIX)/bin" "$(SHARE)"
	install bin/perilune bin/perilune-server bin/perilune-dev "$(DESTDIR)$(PREFIX)/bin"
	cp -R mods bin/runtimes "$(SHARE)"
	install -m 644 config.toml "$(SHARE)/config.example.toml"
	install -m 644 tools/dist/perilune-server.service "$(SHARE)"
	@case ":$$PATH:" in *":$(PREFIX)/bin:"*) ;; *) echo "Add $(PREFIX)/bin to your PATH." ;; esac

dist: web
	@$(NEED) dist
	sh tools/dist/build.sh dist

test: dev
	@$(NEED) client test
	go test -timeout 25m ./... # on two cores, the browser's tests come near the usual ten minutes
	set -e; for mod in scripts mods/*/; do bin/perilune-dev test "$$mod"; done

lint: $(GOLANGCI)
	@$(NEED) lint
	$(GOLANGCI) run
	go run ./tools/cmd/perilune-lint client engine internal net scripts server tools
	luacheck --quiet .

typecheck: dev $(LUALS)
	sh tools/typecheck.sh $(LUALS)

bench: dev server
	@$(NEED) bench
	go run ./tools/cmd/perilune-bench $(ARGS)

$(GOLANGCI):
	@$(NEED)
	scratch=$$(mktemp -d) && trap 'rm -r "$$scratch"' EXIT && GOCACHE="$$scratch" GOBIN="$(CURDIR)/$(@D)" \
		go install -ldflags=-s github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

$(LUALS):
	@command -v micromamba >/dev/null || { echo "Install micromamba, or name a lua-language-server with LUALS=PATH." >&2; exit 1; }
	micromamba create -qy -p "$(abspath $(@D)/..)" -c conda-forge lua-language-server=$(LUALS_VERSION)
