package engine_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/perilune-engine/perilune/engine"
)

// files are paths within a mod folder, and what each holds.
type files map[string]string

// tinyBase stands in for the campaign, so that these tests hold whatever becomes of it.
var tinyBase = fstest.MapFS{
	"mod.toml":     {Data: []byte("id = 'base'\nversion = '1.2.0'")},
	"lib/sums.lua": {},
	"init.lua": {Data: []byte(`define.entity("base:ship", {})
define.action("base:fire", {})
define.game("base:campaign", { options = { lives = 3, mode = "calm" }, choices = { mode = { "calm", "wild" } } })`)},
}

func (f files) write(t *testing.T, folder string) string {
	t.Helper()
	for name, text := range f {
		path := filepath.Join(folder, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(text), 0o644))
	}
	return folder
}

// oneMod returns the files of a mod "m" that depends on base.
func oneMod(script string) files {
	return files{"m/mod.toml": "id = 'm'\n[depends]\nbase = '*'", "m/init.lua": script}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, folder string) *engine.Library {
	t.Helper()
	library, err := engine.OpenLibrary(tinyBase, folder, nil)
	must(t, err)
	return library
}

// testMatch is a match, and all that it has printed and reported.
type testMatch struct {
	*engine.Match
	t       *testing.T
	folder  string
	library *engine.Library
	faults  []engine.Fault
	printed []string
}

func start(t *testing.T, mods files, setup engine.Setup) *testMatch {
	t.Helper()
	r := &testMatch{t: t, folder: mods.write(t, t.TempDir())}
	r.library = open(t, r.folder)
	r.faults = r.library.Faults()
	if setup.Game == "" {
		setup.Game = "base:campaign"
	}
	setup.Report = func(fault engine.Fault) { r.faults = append(r.faults, fault) }
	setup.Print = func(_, line string) { r.printed = append(r.printed, line) }
	var err error
	r.Match, err = engine.NewMatch(r.library, setup)
	must(t, err)
	t.Cleanup(r.Close)
	return r
}

func (r *testMatch) run(ticks int) *testMatch {
	for range ticks {
		r.Step()
	}
	return r
}

// wantPrinted checks, and forgets, the lines that were printed, which it joins with spaces.
func (r *testMatch) wantPrinted(want string) {
	r.t.Helper()
	if got := strings.Join(r.printed, " "); got != want {
		r.t.Errorf("the mods printed %q, want %q (faults: %v)", got, want, r.faults)
	}
	r.printed = nil
}

// wantFaults checks, and forgets, the faults. Each pattern is parts that its fault holds, joined by "…".
func (r *testMatch) wantFaults(patterns ...string) {
	r.t.Helper()
	if len(r.faults) != len(patterns) {
		r.t.Fatalf("the faults are %v, want %q", r.faults, patterns)
	}
	for i, pattern := range patterns {
		wantParts(r.t, r.faults[i], pattern)
	}
	r.faults = nil
}

func wantParts(t *testing.T, err error, pattern string) {
	t.Helper()
	for part := range strings.SplitSeq(pattern, "…") {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("the error is %v, which lacks %q", err, part)
		}
	}
}
