#!/bin/sh
# Installs the system packages that some jobs need and this machine lacks.
# Without apt-get, or without the right to use it, it names them and fails.
#
#   sh tools/need.sh [client] [test] [race] [lint] [bench] [dist]
set -eu

missing=

# need PACKAGE CHECK... asks for a Debian package unless a command succeeds.
need() {
	package=$1
	shift
	"$@" >/dev/null 2>&1 || missing="$missing $package"
}

has() { command -v "$1"; }

# The software renderer has no command to look for, so only Debian's records can tell.
has_package() { ! has dpkg-query || [ "$(dpkg-query -W -f '${db:Status-Status}' "$1")" = installed ]; }

# Where there is no ldconfig to ask, the client itself names a library that it cannot load.
has_library() (
	PATH=$PATH:/sbin:/usr/sbin
	! has ldconfig || ldconfig -p | grep -F "$1"
)

# The client loads these when it runs. Building it takes only Go.
need_client() {
	[ "$(uname)" = Linux ] || return 0
	need libx11-6 has_library libX11.so.6
	need libgl1 has_library libGL.so.1
	need libxcursor1 has_library libXcursor.so.1
	need libxi6 has_library libXi.so.6
	need libxrandr2 has_library libXrandr.so.2
}

# The race detector is all that still takes a C compiler.
need_race() {
	need gcc has "$(go env CC)"
	need libc6-dev has_package libc6-dev
}

need_display() {
	[ "$(uname)" = Linux ] || return 0
	need xvfb has Xvfb
	need libgl1-mesa-dri has_package libgl1-mesa-dri
}

# The tests run these as mods, from where Debian installs them.
need_lua_libraries() {
	for pair in argparse:argparse basexx:basexx binaryheap:binaryheap check:luacheck/parser dkjson:dkjson fifo:fifo \
		inspect:inspect markdown:markdown mediator:mediator messagepack:MessagePack penlight:pl/class; do
		need "lua-${pair%:*}" test -f "${PERILUNE_LUA_LIBRARIES:-/usr/share/lua/5.1}/${pair#*:}.lua"
	done
}

need_test() {
	need lua5.1 has lua5.1
	need lua5.3 has lua5.3
	need luajit has luajit
	need_lua_libraries
	need sqlite3 has sqlite3
	need_display
	[ "$(uname)" = Linux ] || return 0
	need chromium has chromium
	need tiled has tmxrasterizer
	need fonts-urw-base35 has_package fonts-urw-base35
	need xdotool has xdotool
	need xclip has xclip
	need x11-xkb-utils has setxkbmap
	need x11-utils has xprop
	need openbox has openbox
	need wmctrl has wmctrl
	need procps has ps
	need iproute2 has_package iproute2
	need nftables has_package nftables
	need miniupnpd-nftables has_package miniupnpd-nftables
	need pebble has pebble
	need_postgres
}

need_postgres() { need postgresql ls /usr/lib/postgresql/*/bin/initdb; }

need_bench() {
	need chromium has chromium
	need luajit has luajit
	need lua5.1 has lua5.1
	need_postgres
	need_client
	[ -n "${DISPLAY:-}" ] || need_display
}

if ! has go >/dev/null; then
	echo "Perilune needs Go on PATH: see https://go.dev/doc/install" >&2
	exit 1
fi

for job in "$@"; do
	case $job in
	client) need_client ;;
	test) need_test ;;
	race) need_race ;;
	lint) need lua-check has luacheck ;;
	bench) need_bench ;;
	dist) need zip has zip ;;
	*)
		echo "need.sh: unknown job $job: choose from client, test, race, lint, bench and dist" >&2
		exit 2
		;;
	esac
done
[ -n "$missing" ] || exit 0

if ! has apt-get >/dev/null; then
	echo "Install what your system has for these Debian packages, and try again:$missing" >&2
	exit 1
fi

by_hand() {
	echo "Cannot install them. Run this as root, and try again: apt-get install$missing" >&2
	exit 1
}

sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
echo "Installing missing system packages${sudo:+, with sudo}:$missing"
$sudo true || by_hand
# A broken source fails the update, yet the packages may well come from the others.
$sudo apt-get update -qq || true
# shellcheck disable=SC2086 # $missing is a list
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends -o DPkg::Lock::Timeout=120 $missing || by_hand
