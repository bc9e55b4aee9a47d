package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// findingsIn lints a package whose files have these texts, after their package clause.
func findingsIn(t *testing.T, texts ...string) []string {
	t.Helper()
	folder := t.TempDir()
	for i, text := range texts {
		path := filepath.Join(folder, fmt.Sprintf("file%d_windows.go", i))
		if err := os.WriteFile(path, []byte("package p\n"+text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	findings, err := lint([]string{folder})
	if err != nil {
		t.Fatal(err)
	}
	return findings
}

func TestOnlyAStatementThatMakesWhatIsTestedMayPrecedeATest(t *testing.T) {
	for code, want := range map[string]int{
		"if err := f(); err != nil {}":        0,
		"if n, err = f(); err != nil {}":      0,
		"if v, ok := m[k]; ok {}":             0,
		"switch n := f(); { case n > 0: }":    0,
		"if s.paused = true; way < 0 {}":      1,
		"if n++; n > 3 {}":                    1,
		"if n = f(); n > 3 {}":                1,
		"if f(); ready {}":                    1,
		"if n := f(); ready { g(n) }":         1,
		"if a {} else if f(); b {}":           1,
		"switch n := f(); kind { case n: }":   1,
		"switch s.tick++; { case s.tick>0: }": 1,
	} {
		if found := findingsIn(t, "func _() { "+code+" }"); len(found) != want {
			t.Errorf("%s: found %q, want %d", code, found, want)
		}
	}
}

func TestALongLineIsFoundByItsCharacters(t *testing.T) {
	fits := "//" + strings.Repeat("é", maxLineLength-2)
	found := findingsIn(t, fits+"\n"+fits+"!")
	if len(found) != 1 || !strings.Contains(found[0], "file0_windows.go:3:") {
		t.Errorf("found %q, want only line 3", found)
	}
}

func TestMethodsAreCountedAcrossFiles(t *testing.T) {
	allowed := strings.Repeat("func (*large) _() {}\n", maxMethods)
	if found := findingsIn(t, allowed, "func (small) _() {}"); len(found) != 0 {
		t.Errorf("found %q, want nothing", found)
	}
	found := findingsIn(t, allowed, "func (large[T]) _() {}")
	if len(found) != 1 || !strings.Contains(found[0], "large has 46 methods") {
		t.Errorf("found %q, want the type large", found)
	}
}
