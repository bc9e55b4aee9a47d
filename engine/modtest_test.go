package engine_test

import (
	"testing"

	"github.com/perilune-engine/perilune/engine"
)

func testsOf(t *testing.T, path string) []engine.Test {
	t.Helper()
	library, id, err := engine.OpenMod(tinyBase, path)
	must(t, err)
	tests, err := library.Tests(id)
	must(t, err)
	return tests
}

// The Lua API is tested in Lua.
func TestLuaAPI(t *testing.T) {
	tests := testsOf(t, "testdata/probe")
	if len(tests) == 0 {
		t.Fatal("the probe has no tests")
	}
	for _, test := range tests {
		t.Run(test.Name, func(t *testing.T) {
			for _, fault := range test.Run().Faults {
				t.Errorf("%v\n%s", fault, fault.Traceback)
			}
		})
	}
}

func TestALuaTestCanFail(t *testing.T) {
	for script, want := range map[string]string{
		`test("t", function() assert(1 == 2, "arithmetic") end)`:                        "tests/t.lua:1:…arithmetic",
		`test("t", function() task(function() wait(1) error("aside") end) wait(2) end)`: "aside",
		`test("t", { timeout = 3 }, function() wait_for("never") end)`:                  "after 3 seconds",
		`test("t", { game = "base:nope" }, function() end)`:                             `no game "base:nope"`,
		`test("t", function(`: "tests/t.lua:1:",
	} {
		mods := oneMod("")
		mods["m/tests/t.lua"] = script
		faults := testsOf(t, mods.write(t, t.TempDir())+"/m")[0].Run().Faults
		if len(faults) != 1 {
			t.Fatalf("%s: the faults are %v, want one", script, faults)
		}
		wantParts(t, faults[0], want)
	}
}
