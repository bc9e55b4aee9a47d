package install

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/perilune-engine/perilune/internal/modfile"
	"github.com/perilune-engine/perilune/internal/pngfile"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// modOf takes "ID VERSION", followed by pairs of a dependency and its range. One that starts with ? is optional.
func modOf(words string) modfile.Files {
	w := strings.Fields(words)
	manifest := fmt.Sprintf("id = %q\nversion = %q\nextends = []\n", w[0], w[1])
	for pair := range slices.Chunk(w[2:], 2) {
		table := "depends"
		if pair[0][0] == '?' {
			table = "optional"
		}
		manifest += fmt.Sprintf("%s.%s = %q\n", table, strings.TrimPrefix(pair[0], "?"), pair[1])
	}
	return modfile.Files{"mod.toml": []byte(manifest), "init.lua": nil}
}

// world is an index on the web, and a mod folder that lists none yet.
type world struct {
	*Installer
	t         *testing.T
	site, url string
}

func newWorld(t *testing.T, mods ...string) *world {
	w := &world{t: t, site: t.TempDir()}
	server := httptest.NewServer(http.StripPrefix("/some/where", http.FileServer(http.Dir(w.site))))
	t.Cleanup(server.Close)
	w.url = server.URL + "/some/where"
	builtIn := fstest.MapFS{"mod.toml": {Data: modOf("base 1.0.0")["mod.toml"]}, "init.lua": {}}
	w.Installer = &Installer{Folder: filepath.Join(t.TempDir(), "mods"), BuiltIn: builtIn, Indexes: []string{w.url}}
	w.publish(mods...)
	return w
}

func (w *world) publish(mods ...string) {
	for _, words := range mods {
		w.publishFiles(words, modOf(words))
	}
}

func (w *world) publishFiles(words string, files modfile.Files) {
	name := strings.Join(strings.Fields(words)[:2], " #") + ".zip"
	must(w.t, os.WriteFile(filepath.Join(w.site, name), modfile.Zip(files), 0o644))
	_, err := WriteIndex(w.site)
	must(w.t, err)
}

func (w *world) editIndex(old, replacement string) {
	path := filepath.Join(w.site, IndexName)
	text, err := os.ReadFile(path)
	must(w.t, err)
	if !bytes.Contains(text, []byte(old)) {
		w.t.Fatalf("the index has no %s", old)
	}
	must(w.t, os.WriteFile(path, bytes.ReplaceAll(text, []byte(old), []byte(replacement)), 0o644))
}

func (w *world) install(sources ...string) {
	w.t.Helper()
	for _, source := range sources {
		_, err := w.Install(w.t.Context(), source)
		must(w.t, err)
	}
}

func (w *world) held() string {
	entries, _ := os.ReadDir(w.Folder)
	var names []string
	for _, entry := range entries {
		if entry.Name() != ListName {
			names = append(names, strings.TrimSuffix(entry.Name(), ".zip"))
		}
	}
	return strings.Join(names, " ")
}

func (w *world) expect(want string) {
	w.t.Helper()
	if got := w.held(); got != want {
		w.t.Errorf("the folder holds %q, want %q", got, want)
	}
}

func expectError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("the error is %v, want one with %q", err, part)
		}
	}
}

// refuse expects an error with some parts, and the folder as it was.
func (w *world) refuse(source string, parts ...string) {
	w.t.Helper()
	before := w.held()
	_, err := w.Install(w.t.Context(), source)
	expectError(w.t, err, parts...)
	w.expect(before)
}

func TestVersionsAreChosenByTheirRanges(t *testing.T) {
	for want, mods := range map[string][]string{
		"a-1.10.0":                {"a 1.9.0", "a 1.10.0", "a 2.0.0-beta"},
		"a-1.0.0-beta":            {"a 1.0.0-beta"},
		"a-1.0.0 b-1.5.0":         {"a 1 b <2 base >=1", "b 1", "b 1.5", "b 2"},
		"a-1.0.0":                 {"a 1 ?b *", "b 1", "a 2 base >=9"},
		"a-1.0.0 b-1.0.0 z-1.0.0": {"a 1 b * z <2", "b 2 z >=2", "b 1 z *", "z 1", "z 2"},
		"a-1.0.0 b-1.0.0 c-1.0.0": {"a 1 b * c *", "b 1", "b 2", "c 1 ?b <2"},
	} {
		w := newWorld(t, mods...)
		w.install("a")
		w.expect(want)
	}
}

func TestAConflictNamesBothSides(t *testing.T) {
	w := newWorld(t, "lib 1", "lib 2", "old 1 lib <2", "new 1 lib >=2", "both 1 old * new *", "lost 1 gone *",
		"late 1 base >=2", "picky 1 lib >=3")
	w.refuse("both", "old 1.0.0 needs lib <2", "new 1.0.0 needs lib >=2")
	w.refuse("lost", "lost 1.0.0 needs gone *, which no index has")
	w.refuse("late", "base 1.0.0 is built in")
	w.refuse("picky", "only 2.0.0, 1.0.0")
	w.refuse("neww", `"new"`)
	w.install("old")
	w.refuse("new", "old 1.0.0 needs lib <2", "new 1.0.0 needs lib >=2")
	w.publish("old 2 lib *")
	w.install("new")
	w.expect("lib-2.0.0 new-1.0.0 old-2.0.0")
}

func TestUpdateRemoveAndList(t *testing.T) {
	w := newWorld(t, "a 1 lib <2", "lib 1", "c 1")
	w.install("a", "c")
	w.Indexes = nil // the folder now lists it
	w.publish("lib 1.1", "lib 2", "c 2", "c 3.0.0-beta", "d 1")
	listing, err := w.List(t.Context())
	must(t, err)
	var lines []string
	for _, m := range listing.Mods {
		lines = append(lines, fmt.Sprintf("%s %s>%s", m.ID, m.Installed, m.Offered))
	}
	const want = "a 1.0.0>, base 1.0.0>, c 1.0.0>2.0.0, d >1.0.0, lib 1.0.0>2.0.0"
	if got := strings.Join(lines, ", "); got != want || len(listing.Indexes) != 1 {
		t.Errorf("the list is %s, from %v", got, listing.Indexes)
	}
	_, err = w.Update(t.Context())
	must(t, err)
	w.expect("a-1.0.0 c-2.0.0 lib-1.1.0")
	changes, err := w.Update(t.Context())
	if err != nil || len(changes) != 1 || !strings.HasPrefix(changes[0], "Kept lib 1.1.0: a 1.0.0 needs lib <2") {
		t.Errorf("it says %q, %v", changes, err)
	}
	w.install("c@1")
	_, err = w.Remove("lib")
	expectError(t, err, "a 1.0.0 needs lib")
	_, err = w.Remove("lib", "a")
	must(t, err)
	w.expect("c-1.0.0")
}

func TestAFolderIsUsedButNeverChanged(t *testing.T) {
	w := newWorld(t, "lib 1", "lib 2", "a 1 lib *", "b 1 lib >=2")
	must(t, modOf("lib 1").Write(filepath.Join(w.Folder, "mine")))
	w.install("a")
	w.refuse("lib", "mine, which may hold someone's work")
	w.refuse("b", "b 1.0.0 needs lib >=2", "mine")
	_, err := w.Remove("a", "lib")
	expectError(t, err, "mine")
	_, err = w.Update(t.Context())
	must(t, err)
	w.expect("a-1.0.0 mine")
}

func TestOneBadZipInstallsNone(t *testing.T) {
	w := newWorld(t, "a 1 lib * z *", "lib 1")
	broken := modOf("z 1")
	broken["init.lua"] = []byte("\nif")
	w.publishFiles("z 1", broken)
	w.refuse("a", "fails its check", "mod z: init.lua:2")

	w.publish("z 1")
	swapped := modfile.Zip(modOf("z 2"))
	must(t, os.WriteFile(filepath.Join(w.site, "z #1.zip"), swapped[:len(swapped)-1], 0o644))
	w.refuse("a", "SHA-256")
	must(t, os.WriteFile(filepath.Join(w.site, "z #1.zip"), append(swapped, "more"...), 0o644))
	w.refuse("a", "more than")

	w.publish("z 1")
	must(t, os.Mkdir(filepath.Join(w.Folder, "z-1.0.0.zip"), 0o755))
	w.refuse("a", "is in the way") // after the others have been moved in
}

func TestAnUpdateThatBreaksItsUserIsRefused(t *testing.T) {
	w := newWorld(t)
	lib, user := modOf("lib 1"), modOf("a 1 lib *")
	lib["lib/x.lua"] = []byte("return {}")
	user["init.lua"] = []byte(`require("lib:lib.x")`)
	w.publishFiles("lib 1", lib)
	w.publishFiles("a 1", user)
	w.install("a")
	w.publish("lib 2")
	w.refuse("lib", "lib 2.0.0 would break a 1.0.0")
}

func TestAZipNeedsNoIndexUnlessItNeedsAMod(t *testing.T) {
	w := newWorld(t, "a 1", "b 1", "c 1 gone *")
	w.Indexes = nil
	w.refuse("a", ErrNoIndex.Error())
	w.refuse(filepath.Join(w.site, "c #1.zip"), "c 1.0.0 needs gone", ErrNoIndex.Error())
	w.refuse(w.url+"/b%20%231.zip#sha256="+strings.Repeat("0", 64), "SHA-256")
	w.refuse(w.url+"/none.zip", "404")
	w.refuse(w.url+"/index.html", "index.html: it is not a valid zip")
	w.install(filepath.Join(w.site, "a #1.zip"), w.url+"/b%20%231.zip")
	w.install(filepath.Join(w.Folder, "a-1.0.0.zip"))
	w.expect("a-1.0.0 b-1.0.0")
}

func TestNothingInAnIndexLeadsOutside(t *testing.T) {
	for _, c := range []struct{ old, replacement, want string }{
		{`"id": "a"`, `"id": "../a"`, "no mod can have that id"},
		{`"version": "1.0.0"`, `"version": "1/../../x"`, "is no version"},
		{`"version": "1.0.0"`, `"version": "7.0.0"`, "is a 7.0.0, but it is a 1.0.0"},
		{`"file": "`, `"file": "file:///`, "no http:// or https:// link"},
		{`"file": "`, `"file": "../`, "outside the index's folder"},
		{`"format": 1`, `"format": 2`, "its format is 2"},
	} {
		w := newWorld(t, "a 1")
		w.Indexes = []string{w.site}
		w.editIndex(c.old, c.replacement)
		w.refuse("a", c.want)
	}
}

func TestTheFirstIndexThatHasAModOwnsIt(t *testing.T) {
	w, other := newWorld(t, "a 1 b *"), newWorld(t, "a 9", "b 1")
	w.Indexes = []string{w.url + "/missing", other.url}
	w.refuse("a", "404")
	w.Indexes = nil
	list := "\ufeff# mine\r\n\r\n  " + w.url + "/index.html \r\n" + other.url + "/\r\n"
	must(t, modfile.Files{ListName: []byte(list)}.Write(w.Folder))
	w.install("a")
	w.expect("a-1.0.0 b-1.0.0")
}

func TestADownloadShowsProgressAndCanBeCancelled(t *testing.T) {
	w := newWorld(t)
	large := modOf("a 1")
	for i := range 2000 {
		large[fmt.Sprint(i, ".txt")] = nil
	}
	w.publishFiles("a 1", large)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	w.Report = func(_ string, progress float64) {
		if progress > 0.3 && progress < 0.9 {
			cancel()
		}
	}
	if _, err := w.Install(ctx, "a"); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
	w.expect("")
}

func TestAnEndlessSearchIsGivenUp(t *testing.T) {
	offered := offers{}
	root := Release{ID: "a", Version: "1", Depends: map[string]string{"z": "*"}}
	for _, id := range strings.Fields("b c d e f g h i j k l m") {
		root.Depends[id] = "*"
		for version := range 9 {
			offered[id] = append(offered[id], newCandidate(Release{ID: id, Version: fmt.Sprint(version)}))
		}
	}
	r := resolver{offers: func() (offers, error) { return offered, nil }}
	_, err := r.try(selection{}, []*candidate{newCandidate(root)})
	expectError(t, err, "too many combinations")
}

func TestThePageKeepsTextAsTextAndOthersFilesAsTheyAre(t *testing.T) {
	w := newWorld(t)
	files := modOf("a 1")
	files["mod.toml"] = append(files["mod.toml"], "name = '<script>x</script>'\nhomepage = 'javascript:x'"...)
	files["screenshot.png"] = pngfile.Encode(image.NewGray(image.Rect(0, 0, 4, 4)))
	w.publishFiles("a 1", files)
	site, err := modfile.ReadPath(w.site)
	must(t, err)
	page := string(site[pageName])
	isSafe := strings.Contains(page, "&lt;script") && !strings.Contains(page, "javascript:")
	if !isSafe || !strings.Contains(page, `src="pictures/a-1.0.0.png"`) || site["pictures/a-1.0.0.png"] == nil {
		t.Errorf("the site has %v, and its page is\n%s", slices.Collect(maps.Keys(site)), page)
	}
	must(t, modfile.Files{"copy.zip": modfile.Zip(files)}.Write(w.site))
	_, err = WriteIndex(w.site)
	expectError(t, err, "copy.zip are both a 1.0.0")
	must(t, modfile.Files{pageName: []byte("my home page")}.Write(w.site))
	_, err = WriteIndex(w.site)
	expectError(t, err, "index.html was not written by this command")
}

func FuzzIndex(f *testing.F) {
	release := Release{ID: "a", Version: "1", Size: 1, SHA256: strings.Repeat("0", 64)}
	release.Depends = map[string]string{"b": ">=1"}
	f.Add(EncodeIndex([]Release{release}))
	f.Fuzz(func(t *testing.T, text []byte) {
		releases, _ := decodeIndex(text)
		for _, r := range releases {
			if name := newCandidate(r).zipName(); filepath.Base(name) != name || strings.ContainsAny(name, `\:`) {
				t.Errorf("its zip would be named %q", name)
			}
		}
	})
}
