#!/bin/sh
# Prints the licences of all that is in some programs, as GOOS and GOARCH build them, and in the web's programs.
#
#   sh tools/notices.sh PACKAGE...
set -eu
cd "$(dirname "$0")/.."

# modules PACKAGE... lists the name, version and folder of each library that they link.
modules() { go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' "$@"; }

echo "Perilune's programs include these libraries, under these terms."
{
	echo "Go $(go env GOVERSION) $(go env GOROOT)"
	modules "$@"
	GOOS=js GOARCH=wasm modules ./client/cmd/perilune ./server/cmd/perilune-offline
} | sort -u | while read -r name release folder; do
	printf '\n======== %s %s\n\n' "$name" "$release"
	find "$folder/" -maxdepth 1 -type f \( -iname '*LICEN[CS]E*' -o -iname 'COPYING*' -o -iname 'NOTICE*' \) -exec cat {} + | grep -A99999 . ||
		{ echo "$name has no licence file" >&2 && exit 1; }
done
