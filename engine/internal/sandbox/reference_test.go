package sandbox

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// under returns what another implementation of Lua prints for source.
func under(t *testing.T, implementation, source string) string {
	t.Helper()
	program, err := exec.LookPath(implementation)
	if err != nil {
		t.Fatalf("these tests compare the sandbox with the program %s: install Debian's package of that name", implementation)
	}
	path := filepath.Join(t.TempDir(), "init.lua")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	load := fmt.Sprintf(`assert((loadstring or load)(io.open(%q, "rb"):read("*a"), "=mod:init.lua"))()`, path)
	command := exec.Command(program, "-e", load)
	command.Env = append(os.Environ(), "TZ=UTC")
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", implementation, err, output[max(len(output)-1000, 0):])
	}
	return strings.TrimSuffix(strings.ReplaceAll(string(output), "\r\n", "\n"), "\n")
}

func compareWithLua51(t *testing.T, source string) {
	t.Helper()
	compareWith(t, "lua5.1", source)
}

// compareWith reports the first lines that the sandbox and another implementation print differently.
func compareWith(t *testing.T, implementation, source string) {
	t.Helper()
	m := newMod(t)
	m.account.Allow(500_000_000)
	m.run(source)
	got, want := strings.Split(m.output(), "\n"), strings.Split(under(t, implementation, source), "\n")
	if len(got) != len(want) {
		t.Errorf("printed %d lines, and %s prints %d", len(got), implementation, len(want))
	}
	for i, shown := 0, 0; i < min(len(got), len(want)) && shown < 8; i++ {
		if got[i] != want[i] {
			t.Errorf("line %d:\n got %s\nwant %s", i+1, got[i], want[i])
			shown++
		}
	}
}

func TestScriptsPrintWhatLua51Prints(t *testing.T) {
	forEachScript(t, "reference", compareWithLua51)
}

func TestBitIsLuaJITs(t *testing.T) {
	forEachScript(t, "luajit", func(t *testing.T, source string) { compareWith(t, "luajit", source) })
}

func TestUTF8IsLua53s(t *testing.T) {
	forEachScript(t, "lua53", func(t *testing.T, source string) { compareWith(t, "lua5.3", source) })
}

var finishedProgram = regexp.MustCompile(`(?m)^\d+ finished$`)

func TestGeneratedProgramsPrintWhatLua51Prints(t *testing.T) {
	for seed := range uint64(12) {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			source := generatePrograms(seed, 250)
			compareWithLua51(t, source)
			if finished := len(finishedProgram.FindAllString(under(t, "lua5.1", source), -1)); finished < 200 {
				t.Errorf("only %d programs ran to their end", finished)
			}
		})
	}
}

func TestLargeFunctionsPrintWhatLua51Prints(t *testing.T) {
	var source strings.Builder
	source.WriteString("local list = {")
	for i := range 70000 {
		fmt.Fprintf(&source, "%d,", i)
	}
	source.WriteString("}\nlocal n = #list\nif n == 0 then print(0)\n")
	for i := range 2000 {
		fmt.Fprintf(&source, "elseif n == %d then print(list[%d] + 0.5, ('x%d'):upper())\n", 69000+i, i, i)
	}
	source.WriteString("end print(list[25551], list[n])")
	compareWithLua51(t, source.String())
}
