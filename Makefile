# ARGS goes to the program that play, serve or bench runs: make play ARGS='--set lives=5'

GOLANGCI_VERSION := v2.15.0
GOLANGCI := .tools/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
LUALS_VERSION := 3.17.1
LUALS ?= .tools/luals-$(LUALS_VERSION)/bin/lua-language-server
PREFIX ?= $(HOME)/.local
NEED := sh tools/need.sh

# Only on Linux can there be no display.
HEADLESS := $(if $(DISPLAY),,$(filter Linux,$(shell uname)))

.PHONY: build client server dev play serve install test lint typecheck bench
.NOTPARALLEL: # two installs at once would ask for a password twice

build: client server dev

client:
	@$(NEED) client
	go build -o bin/ ./client/cmd/perilune

server:
	@$(NEED)
	CGO_ENABLED=0 go build -o bin/ ./server/cmd/perilune-server

dev:
	@$(NEED)
	CGO_ENABLED=0 go build -o bin/ ./tools/cmd/perilune-dev

ifeq ($(HEADLESS),)
play: client server
	bin/perilune $(ARGS)
else
play: server
	@echo "There is no display, so this starts a server. Join it from a desktop, in a checkout:"
	@echo "    make play ARGS=THIS-MACHINE      its name or address; add :PORT unless that is 7460"
	bin/perilune-server $(ARGS)
endif

serve: server
	bin/perilune-server $(ARGS)

install: build
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install bin/perilune bin/perilune-server bin/perilune-dev "$(DESTDIR)$(PREFIX)/bin"
	@case ":$$PATH:" in *":$(PREFIX)/bin:"*) ;; *) echo "Add $(PREFIX)/bin to your PATH." ;; esac

test: dev
	@$(NEED) client test
	go test ./...
	set -e; for mod in scripts mods/*/; do bin/perilune-dev test "$$mod"; done

lint: $(GOLANGCI)
	@$(NEED) client lint
	$(GOLANGCI) run
	luacheck --quiet .

typecheck: dev $(LUALS)
	sh tools/typecheck.sh $(LUALS)

bench: dev server
	@$(NEED) bench
	go run ./tools/cmd/perilune-bench $(ARGS)

$(GOLANGCI):
	@$(NEED)
	GOBIN="$(CURDIR)/$(@D)" CGO_ENABLED=0 go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

$(LUALS):
	@command -v micromamba >/dev/null || { echo "Install micromamba, or name a lua-language-server with LUALS=PATH." >&2; exit 1; }
	micromamba create -qy -p "$(abspath $(@D)/..)" -c conda-forge lua-language-server=$(LUALS_VERSION)
