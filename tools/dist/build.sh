#!/bin/sh
# Builds the release archives and their checksums. Run it as make dist, on Linux.
#
#   sh tools/dist/build.sh FOLDER
set -eu

rm -f "$1"/perilune-*.tar.gz "$1"/perilune-*.zip "$1/SHA256SUMS"
mkdir -p "$1"
out=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
version=$(CGO_ENABLED=0 go run ./tools/cmd/perilune-dev --version | cut -d' ' -f2)

client=./client/cmd/perilune
headless="./server/cmd/perilune-server ./tools/cmd/perilune-dev"

# modules PACKAGE... lists the name, version and folder of each library that they link.
modules() { go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' "$@"; }

# notices PACKAGE... prints the licences of all that is in them, and in the web client.
notices() {
	echo "Perilune's programs include these libraries, under these terms."
	{
		echo "Go $(go env GOVERSION) $(go env GOROOT)"
		modules "$@"
		GOOS=js GOARCH=wasm modules $client
	} | sort -u | while read -r name release folder; do
		printf '\n======== %s %s\n\n' "$name" "$release"
		find "$folder/" -maxdepth 1 -type f \( -iname '*LICEN[CS]E*' -o -iname 'COPYING*' -o -iname 'NOTICE*' \) -exec cat {} + | grep -A99999 . ||
			{ echo "$name has no licence file" >&2 && exit 1; }
	done
}

# archive NAME OS ARCH [CLIENT]
archive() (
	export GOOS="$2" GOARCH="$3" CGO_ENABLED=0
	folder=$work/$1-$version
	rm -rf "$folder"
	mkdir "$folder"
	# shellcheck disable=SC2086 # $headless is a list
	go build -trimpath -ldflags=-s -o "$folder/" $headless
	if [ $# = 4 ]; then
		[ "$GOOS" != linux ] || CGO_ENABLED=1
		go build -trimpath -ldflags=-s -o "$folder/" "$4"
	fi
	# shellcheck disable=SC2086
	notices $headless ${4:-} >"$folder/THIRD-PARTY-NOTICES.txt"
	cp -R README.md config.toml docs mods scripts "$folder"
	[ "$GOOS" = windows ] || cp tools/dist/perilune-server.service "$folder"
	cd "$work"
	if [ "$GOOS" = windows ]; then
		zip -qr "$out/$1-$version-$2-$3.zip" "$1-$version"
	else
		tar --owner=0 --group=0 -czf "$out/$1-$version-$2-$3.tar.gz" "$1-$version"
	fi
)

archive perilune linux "$(go env GOHOSTARCH)" $client
archive perilune windows amd64 $client
archive perilune-server linux arm64
cd "$out"
sha256sum perilune-* | tee SHA256SUMS
