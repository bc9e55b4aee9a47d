package engine_test

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/engine"
)

// debianLibraries has the files of each package, which testdata/debian has a driver for under the same name.
var debianLibraries = map[string]string{
	"lua-argparse":    "argparse.lua",
	"lua-basexx":      "basexx.lua",
	"lua-binaryheap":  "binaryheap.lua",
	"lua-check":       "luacheck/*.lua luacheck/*/*.lua luacheck/vendor/sha1/*.lua",
	"lua-dkjson":      "dkjson.lua",
	"lua-fifo":        "fifo.lua",
	"lua-inspect":     "inspect.lua",
	"lua-markdown":    "markdown.lua",
	"lua-mediator":    "mediator.lua",
	"lua-messagepack": "MessagePack.lua",
	"lua-penlight":    "pl/*.lua",
}

func TestDebiansLibrariesPrintWhatTheyDoInLua51(t *testing.T) {
	for name := range debianLibraries {
		t.Run(name, func(t *testing.T) {
			r := start(t, debianMod(t, name), engine.Setup{})
			r.wantFaults()
			got := strings.Split(strings.Join(r.printed, "\n"), "\n")
			want := strings.Split(underLua51(t, filepath.Join(r.folder, "m")), "\n")
			if len(got) != len(want) {
				t.Errorf("printed %d lines, and lua5.1 prints %d", len(got), len(want))
			}
			for i := range min(len(got), len(want)) {
				if got[i] != want[i] {
					t.Fatalf("line %d:\n got %s\nwant %s", i+1, got[i], want[i])
				}
			}
		})
	}
}

// debianMod returns a mod that holds a package's files as they are, with their driver as its init.lua.
func debianMod(t *testing.T, name string) files {
	t.Helper()
	installed := cmp.Or(os.Getenv("PERILUNE_LUA_LIBRARIES"), "/usr/share/lua/5.1")
	mods := oneMod("")
	add := func(file, path string) {
		text, err := os.ReadFile(path)
		must(t, err)
		mods[filepath.Join("m", file)] = string(text)
	}
	add("init.lua", filepath.Join("testdata", "debian", name+".lua"))
	for pattern := range strings.FieldsSeq(debianLibraries[name]) {
		paths, _ := filepath.Glob(filepath.Join(installed, pattern))
		if len(paths) == 0 {
			t.Fatalf("there is no %s in %s: install Debian's package %s, or name another folder in PERILUNE_LUA_LIBRARIES",
				pattern, installed, name)
		}
		for _, path := range paths {
			file, err := filepath.Rel(installed, path)
			must(t, err)
			add(file, path)
		}
	}
	return mods
}

// underLua51 returns what a mod's init.lua prints, with no libraries but the mod's own.
func underLua51(t *testing.T, folder string) string {
	t.Helper()
	program, err := exec.LookPath("lua5.1")
	if err != nil {
		t.Fatal("this test compares the sandbox with the program lua5.1: install Debian's package of that name")
	}
	command := exec.Command(program, "-e", `package.path, package.cpath = "?.lua;?/init.lua", "" dofile("init.lua")`)
	command.Dir = folder
	command.Env = append(os.Environ(), "TZ=UTC")
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("lua5.1: %v\n%s", err, output)
	}
	return strings.TrimSuffix(strings.ReplaceAll(string(output), "\r\n", "\n"), "\n")
}
