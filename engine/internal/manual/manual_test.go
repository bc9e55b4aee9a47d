package manual

import (
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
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

// leansOnAnotherRow matches a doc that is a fragment, or that needs the row above it to be understood.
var leansOnAnotherRow = regexp.MustCompile(
	`^(Likewise|Ditto|Same|The same|As above|That|Those|These|It|Its|They|Their|And|Or|But|Also|Instead|Like|Of|In|At|` +
		`By|From|For|On|Which)\b|(?i:\b(likewise|the next (one|two|three)|(row|field) above)\b)`)

// rows returns the doc of every kind, field, property and function, by a name for messages.
func rows() map[string]string {
	docs := map[string]string{}
	seen := records{}
	addFields := func(t *schema.Type) {
		for _, record := range seen.fresh(t) {
			for _, field := range record.Fields {
				docs[record.Name+"."+field.Name] = field.Doc
			}
		}
	}
	addFields(callbackRecords())
	for _, kind := range defs.EngineKinds() {
		docs["define."+kind.Name] = kind.Doc
		addFields(kind.Type)
	}
	for _, section := range sections() {
		for _, p := range section.Properties {
			docs[section.Title+": "+p.Name] = p.Doc
			addFields(p.Type)
		}
		for _, fn := range section.Functions {
			docs[section.Title+": "+fn.Name] = fn.Doc
			for _, param := range fn.Params {
				addFields(param.Type)
			}
			if fn.Result != nil {
				addFields(fn.Result)
			}
		}
	}
	return docs
}

func standsAlone(doc string) bool {
	const fewestWords = 3
	return len(strings.Fields(doc)) >= fewestWords && strings.HasSuffix(doc, ".") && !leansOnAnotherRow.MatchString(doc)
}

// An editor shows a row without those around it.
func TestEveryRowStandsAlone(t *testing.T) {
	for name, doc := range rows() {
		if !standsAlone(doc) {
			t.Errorf("%s has the doc %q: write a sentence that says what it is", name, doc)
		}
	}
}

func TestARowThatLeansOnAnotherIsFound(t *testing.T) {
	for _, doc := range []string{
		"", "Likewise.", "A factor.", "The same in seconds.", "That of the chosen row.", "Of its top edge.",
		"And only up to so long.", "It flashes on and off.", "A tint. This and the next two are only shown.",
	} {
		if standsAlone(doc) {
			t.Errorf("%q passes", doc)
		}
	}
}

func TestEveryPointMayBeAVec(t *testing.T) {
	seen := records{}
	var all []*schema.Type
	for _, kind := range defs.EngineKinds() {
		all = append(all, seen.fresh(kind.Type)...)
	}
	for _, section := range sections() {
		for _, fn := range section.Functions {
			for _, p := range fn.Params {
				all = append(all, seen.fresh(p.Type)...)
				if strings.HasSuffix(p.Name, "x") && p.Type == schema.Number && !p.StartsVec {
					t.Errorf("%s takes no vec for %s", fn.Name, p.Name)
				}
			}
		}
	}
	for _, record := range all {
		_, hasX := record.Index("x")
		_, hasAt := record.Index("at")
		if hasX && !hasAt && record.Name != "Point" { // which is itself a vec or a table
			t.Errorf("%s has an x, but no at", record.Name)
		}
	}
}
