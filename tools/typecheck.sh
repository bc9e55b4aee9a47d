#!/bin/sh
# Checks the types of every mod in the repository, and of each template, as a modder's editor would.
#
#   sh tools/typecheck.sh LUA-LANGUAGE-SERVER
set -eu

server=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for mod in scripts mods/*/; do cp -R "${mod%/}" "$work"; done
rm -rf "$work"/*/tests
for template in enemy weapon boss stage game platformer twin-stick; do
	bin/perilune-dev new "new-$template" --template "$template" --mods "$work" >/dev/null
done

check() {
	bin/perilune-dev editor "$1" >/dev/null
	mkdir -p "$work/.log"
	echo "$1/.types/plugin.lua" >"$work/.log/trusted" # as an editor's user is asked to
	"$server" --check "$1" --checklevel Warning --logpath "$work/.log" --metapath "$work/.meta" >"$work/.out"
}

for mod in "$work"/*; do
	basename "$mod"
	check "$mod" || {
		tr '\r' '\n' <"$work/.out" | grep -v '^>' # all but its progress bar
		exit 1
	}
done

echo 'require("base:lib.damage").protect(spawn("base:ship"), "long")' >"$work/new-enemy/wrong.lua"
if check "$work/new-enemy"; then
	echo "A wrong call of base's library went unnoticed, so the annotations are not being read." >&2
	exit 1
fi
