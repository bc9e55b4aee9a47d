#!/bin/sh
# Builds the programs that perilune-dev export puts a game beside. They have neither the campaign nor its title art.
# Run make web first, so that a system's server has the client for browsers.
#
#   sh tools/runtime.sh FOLDER web        writes FOLDER/web
#   sh tools/runtime.sh FOLDER OS/ARCH    writes FOLDER/OS-ARCH
set -eu
export CGO_ENABLED=0

mkdir -p "$1"
out=$(cd "$1" && pwd)/$(echo "$2" | tr / -)
mkdir -p "$out"
cd "$(dirname "$0")/.."
sed -n 's/.*Version = "\(.*\)"/\1/p' internal/release/release.go >"$out/VERSION"

if [ "$2" = web ]; then
	sh tools/web.sh "$out"
	export GOOS=js GOARCH=wasm
	programs=./server/cmd/perilune-offline
	go build -trimpath -ldflags=-s -o bin/web/offline.wasm $programs
	gzip -cn bin/web/offline.wasm >"$out/offline.wasm.gz"
	cp server/internal/web/static/play.js server/internal/web/static/style.css server/cmd/perilune-offline/static/* "$out"
else
	export GOOS="${2%/*}" GOARCH="${2#*/}"
	programs="./client/cmd/perilune ./server/cmd/perilune-server"
	go build -tags bare -ldflags=-s ${TRIMPATH:+-trimpath} -o "$out/" $programs
fi

{
	printf '======== Perilune %s\n\n' "$(cat "$out/VERSION")"
	printf "This game runs on Perilune, by Perilune's developers.\n"
	sh tools/notices.sh $programs
} >"$out/NOTICES.txt"
