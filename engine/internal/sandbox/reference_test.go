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

// underLua51 returns what the real Lua 5.1 prints for source.
func underLua51(t *testing.T, source string) string {
	t.Helper()
	program, err := exec.LookPath("lua5.1")
	if err != nil {
		t.Fatal("these tests compare the sandbox with the program lua5.1: install it (on Debian, apt-get install lua5.1)")
	}
	path := filepath.Join(t.TempDir(), "init.lua")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	load := fmt.Sprintf(`assert(loadstring(io.open(%q, "rb"):read("*a"), "=mod:init.lua"))()`, path)
	output, err := exec.Command(program, "-e", load).CombinedOutput()
	if err != nil {
		t.Fatalf("lua5.1: %v\n%s", err, output[max(len(output)-1000, 0):])
	}
	return strings.TrimSuffix(strings.ReplaceAll(string(output), "\r\n", "\n"), "\n")
}

// compareWithLua51 reports the first lines that the two print differently.
func compareWithLua51(t *testing.T, source string) {
	t.Helper()
	m := newMod(t)
	m.account.Allow(500_000_000)
	m.run(source)
	got, want := strings.Split(m.output(), "\n"), strings.Split(underLua51(t, source), "\n")
	if len(got) != len(want) {
		t.Errorf("printed %d lines, and Lua 5.1 prints %d", len(got), len(want))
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

var finishedProgram = regexp.MustCompile(`(?m)^\d+ finished$`)

func TestGeneratedProgramsPrintWhatLua51Prints(t *testing.T) {
	for seed := range uint64(12) {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			source := generatePrograms(seed, 250)
			compareWithLua51(t, source)
			if finished := len(finishedProgram.FindAllString(underLua51(t, source), -1)); finished < 200 {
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
