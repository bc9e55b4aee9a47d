package manual

import (
	"flag"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/engine/internal/defs"
)

var update = flag.Bool("update", false, "write the generated files")

func checkFresh(t *testing.T, path, want string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(got), want); diff != "" {
		t.Errorf("%s is stale; run go test ./engine/internal/manual -update\n%s", path, diff)
	}
}

func TestReferenceIsFresh(t *testing.T) { checkFresh(t, "../../../docs/lua-api.md", Reference()) }

func TestAnnotationsAreFresh(t *testing.T) {
	checkFresh(t, "../../../docs/annotations.lua", Annotations(defs.EngineKinds()))
}

func TestEveryFunctionAndPropertyIsExplained(t *testing.T) {
	for _, section := range sections() {
		for _, fn := range section.Functions {
			if fn.Doc == "" {
				t.Errorf("%s: %s has no doc", section.Title, fn.Name)
			}
		}
		for _, p := range section.Properties {
			if p.Doc == "" {
				t.Errorf("%s: %s has no doc", section.Title, p.Name)
			}
		}
	}
}
