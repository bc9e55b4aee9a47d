#!/bin/sh
# Builds the client for browsers, and puts what a server embeds of it in a folder.
#
#   sh tools/web.sh FOLDER
set -eu

wasm=$(dirname "$0")/../bin/web/perilune.wasm
GOOS=js GOARCH=wasm go build -trimpath -ldflags=-s -o "$wasm" "$(cd "$(dirname "$0")/.." && pwd)/client/cmd/perilune"
gzip -cn "$wasm" >"$1/perilune.wasm.gz"
install -m 644 "$(go env GOROOT)/lib/wasm/wasm_exec.js" "$1"
