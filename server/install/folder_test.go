package install

// Mod folders and lists of indexes, as people leave them.

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/internal/modfile"
	"github.com/perilune-engine/perilune/internal/modjob"
)

func TestEveryCopyOfAModCounts(t *testing.T) {
	w := newWorld(t, "b 2", "c 2")
	pair := modfile.Files{"new/mod.toml": []byte("id = 'new'\napi = 99")}
	pair.Add("c", modOf("c 1"))
	a, b := modfile.Zip(modOf("a 1")), modfile.Zip(modOf("b 1"))
	files := modfile.Files{"a.zip": a, "a (1).zip": a, "b.zip": b, "pair.zip": modfile.Zip(pair)}
	files.Add("work", modOf("b 1"))
	must(t, files.Write(w.Folder))
	w.refuse("b", "work, which may hold someone's work")
	w.refuse("c", "pair.zip with other mods")
	_, err := w.Remove("a")
	must(t, err)
	w.expect("b pair work")
}

func TestItSaysWhyTheNewestVersionWasNotTaken(t *testing.T) {
	w := newWorld(t, "a 1", "a 3 base >=2")
	const why = "Passed over a 3.0.0: a 3.0.0 needs base >=2"
	for range 2 {
		changes, err := w.Install(t.Context(), "a")
		if err != nil || !strings.Contains(strings.Join(changes, "\n"), why) {
			t.Errorf("install says %q, %v", changes, err)
		}
	}
	w.publish("a 2")
	changes, err := w.Update(t.Context())
	if err != nil || len(changes) != 2 || !strings.HasPrefix(changes[1], why) {
		t.Errorf("update says %q, %v", changes, err)
	}
	w.expect("a-2.0.0")
}

func TestAnUpdateThatBreaksAUsersUserIsRefused(t *testing.T) {
	w := newWorld(t)
	lib, middle, top := modOf("lib 1"), modOf("middle 1 lib *"), modOf("top 1 middle *")
	lib["x.lua"] = []byte("return { size = 1 }")
	middle["x.lua"] = []byte(`return require("lib:x")`)
	top["init.lua"] = []byte(`assert(require("middle:x").size)`)
	w.publishFiles("lib 1", lib)
	w.publishFiles("middle 1", middle)
	w.publishFiles("top 1", top)
	w.install("top")
	lib = modOf("lib 2")
	lib["x.lua"] = []byte("return {}")
	w.publishFiles("lib 2", lib)
	w.refuse("lib", "lib 2.0.0 would break top 1.0.0")
}

func TestAnIndexIsListedOnlyIfItWasReadAndCountsOnce(t *testing.T) {
	w := newWorld(t, "a 1", "b 1")
	w.Indexes = []string{"mods.test/all"}
	w.refuse("a", "a link with https:// or http://")
	w.refuse("A", "no capitals")
	w.install(filepath.Join(w.site, "a #1.zip"))
	w.Indexes = []string{filepath.Join(w.site, pageName)}
	w.install("b")
	_, err := w.Install(t.Context(), "b@2")
	if err == nil || !strings.HasSuffix(err.Error(), "the index has 1.0.0") {
		t.Errorf("the error is %v", err)
	}
}

func TestAPathInTheListIsFromTheModFolder(t *testing.T) {
	w := newWorld(t, "a 1")
	w.editIndex(`"name": "a",`, "")
	w.Indexes = nil
	path, err := filepath.Rel(w.Folder, w.site)
	must(t, err)
	must(t, modfile.Files{ListName: []byte(path)}.Write(w.Folder))
	listing, err := w.List(t.Context())
	if err != nil || listing.Mods[0].Name != "a" {
		t.Errorf("the listing is %+v, %v", listing, err)
	}
}

func TestACancelledJobBlamesNoIndex(t *testing.T) {
	w := newWorld(t)
	rest, client := io.Pipe()
	slow := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		client.Close()
		<-r.Context().Done()
	}))
	defer slow.Close()
	w.Indexes = []string{slow.URL}
	var out bytes.Buffer
	must(t, w.ServeJob(t.Context(), io.MultiReader(strings.NewReader(`{"Action":"install","Argument":"a"}`), rest), &out))
	var last modjob.Report
	for line := range bytes.Lines(out.Bytes()) {
		must(t, json.Unmarshal(line, &last))
	}
	if !strings.Contains(last.Error, "cancelled") || len(last.Listing.Problems)+len(last.Listing.Mods) > 0 {
		t.Errorf("the last report is %+v", last)
	}
}
