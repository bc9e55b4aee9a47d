#!/bin/sh
# Builds the release archives and their checksums. Run it as make dist, on Linux.
#
#   sh tools/dist/build.sh FOLDER
set -eu
export CGO_ENABLED=0

rm -f "$1"/perilune-*.tar.gz "$1"/perilune-*.zip "$1/SHA256SUMS"
mkdir -p "$1"
out=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
version=$(go run ./tools/cmd/perilune-dev --version | cut -d' ' -f2)

client=./client/cmd/perilune
server=./server/cmd/perilune-server
dev=./tools/cmd/perilune-dev

sh tools/runtime.sh "$work/runtimes" web

# archive NAME OS ARCH PROGRAM...
archive() (
	name=$1-$version
	export GOOS="$2" GOARCH="$3"
	shift 3
	folder=$work/$name
	rm -rf "$folder"
	mkdir "$folder"
	go build -trimpath -ldflags=-s -o "$folder/" "$@"
	sh tools/notices.sh "$@" >"$folder/THIRD-PARTY-NOTICES.txt"
	cp -R "$work/runtimes" "$folder"
	[ "$1" != $client ] || TRIMPATH=1 sh tools/runtime.sh "$folder/runtimes" "$GOOS/$GOARCH"
	sh tools/dist/docs.sh "$folder"
	[ "$GOOS" != linux ] || cp tools/dist/perilune-server.service "$folder"
	cd "$work"
	if [ "$GOOS" = windows ]; then
		zip -qr "$out/$name-$GOOS-$GOARCH.zip" "$name"
	else
		tar --owner=0 --group=0 -czf "$out/$name-$GOOS-$GOARCH.tar.gz" "$name"
	fi
)

for target in "linux/$(go env GOHOSTARCH)" windows/amd64 darwin/arm64 darwin/amd64; do
	archive perilune "${target%/*}" "${target#*/}" $client $server $dev
done
archive perilune-server linux arm64 $server $dev

go run $dev export scripts --game base:campaign --web --runtimes "$work/runtimes" --out "$work/web"
(cd "$work/web" && zip -qr "$out/perilune-$version-web.zip" .)
cd "$out"
sha256sum perilune-* | tee SHA256SUMS
