package export

import (
	"bytes"
	"debug/pe"
	"image"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tc-hib/winres"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/internal/modfile"
	"github.com/perilune-engine/perilune/internal/pngfile"
	"github.com/perilune-engine/perilune/internal/release"
	"github.com/perilune-engine/perilune/scripts"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var icon = pngfile.Encode(image.NewGray(image.Rect(0, 0, 16, 8)))

// newRequest is for a game with a dependency, beside an optional one and a stranger. Its runtimes are stand-ins.
func newRequest(t *testing.T, id string) Request {
	folder := t.TempDir()
	files := modfile.Files{}
	for name, text := range map[string]string{
		"hop/mod.toml": `id = "hop"
			name = "Hop <b>&"
			version = "1.2.0"
			license = "Zlib"
			extends = []
			depends.lib = "*"
			optional.extra = "*"`,
		"hop/init.lua":             `define.game("hop:game", { run = function() end })`,
		"hop/icon.png":             string(icon),
		"hop/.git/config":          "secret",
		"lib/mod.toml":             "id = 'lib'\nextends = []",
		"lib/init.lua":             "",
		"extra/init.lua":           "",
		"wasps/init.lua":           "",
		"lib/fonts/OFL.txt":        "the font's terms",
		"extra/mod.toml":           "id = 'extra'\nextends = ['hop:game']",
		"wasps/mod.toml":           "id = 'wasps'",
		"runtimes/web/VERSION":     release.Version,
		"runtimes/web/NOTICES.txt": "our terms",
	} {
		files[name] = []byte(text)
	}
	for _, name := range webFiles {
		files["runtimes/web/"+name] = []byte(name)
	}
	must(0, files.Write(folder))
	library, _, err := engine.OpenMod(scripts.Base, filepath.Join(folder, id))
	m, _ := must(library, err).Mod(id)
	return Request{Library: library, Mod: m, Out: filepath.Join(t.TempDir(), "out"), Runtimes: folder}
}

func addRuntime(r *Request, system, extension string, program []byte) {
	r.System = system
	must(0, modfile.Files{
		"VERSION": []byte(release.Version), noticesName: []byte("our terms"),
		"perilune" + extension: program, "perilune-server" + extension: program,
	}.Write(filepath.Join(r.Runtimes, strings.ReplaceAll(system, "/", "-"))))
}

func read(r Request, name string) []byte { return must(os.ReadFile(filepath.Join(r.Out, name))) }

func modsOf(packed []byte) (ids []string) {
	for _, entry := range must(fs.ReadDir(must(engine.OpenExport(packed)), ".")) {
		ids = append(ids, entry.Name())
	}
	return ids
}

func expectRefusal(t *testing.T, r Request, want string) {
	t.Helper()
	if _, err := Write(r); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("the error is %v, want one with %q", err, want)
	}
}

func TestAnExportHoldsOnlyWhatItsGameNeeds(t *testing.T) {
	r := newRequest(t, "hop")
	r.Server = "play.test"
	must(Write(r))
	packed := read(r, brand.ModsName)
	if got := modsOf(packed); !slices.Equal(got, []string{"hop", "lib"}) || bytes.Contains(packed, []byte(".git")) {
		t.Errorf("it holds %v", got)
	}
	b := must(brand.Decode(read(r, brand.FileName)))
	hasArt := len(b.Logo)+len(b.Backdrop)+len(b.Ship)+len(b.Music) > 0 || b.Intro
	if hasArt || b.Game != "hop:game" || b.Server != "http://play.test:7460/" || must(pngfile.Size(b.Icon)).X != 16 {
		t.Errorf("its brand is %+v", b)
	}
	for _, terms := range []string{"Licence: Zlib", "the font's terms", "our terms"} {
		if !bytes.Contains(read(r, licencesName), []byte(terms)) {
			t.Errorf("its licences lack %q", terms)
		}
	}
	if page := string(read(r, "index.html")); strings.Contains(page, "<b>") || !strings.Contains(page, "Hop &lt;b&gt;") {
		t.Errorf("its page is\n%s", page)
	}
}

func TestAModOfTheCampaignTakesItAlong(t *testing.T) {
	r := newRequest(t, "wasps")
	must(Write(r))
	b := must(brand.Decode(read(r, brand.FileName)))
	if got := modsOf(read(r, brand.ModsName)); !slices.Equal(got, []string{"base", "wasps"}) {
		t.Errorf("it holds %v", got)
	}
	if b.Game != "base:campaign" || b.Title != "wasps" || b.Logo != nil || b.Backdrop == nil {
		t.Errorf("it is %s, of %s", b.Title, b.Game)
	}
}

func TestOnlyAnUnchangedExportIsOverwritten(t *testing.T) {
	r := newRequest(t, "hop")
	addRuntime(&r, "darwin/arm64", "", []byte("program"))
	must(Write(r))
	r.System = ""
	must(Write(r))
	if _, err := os.Stat(filepath.Join(r.Out, "hop.app")); err == nil {
		t.Error("some of the earlier export is left")
	}
	for _, name := range []string{"notes.txt", "index.html"} {
		must(0, os.WriteFile(filepath.Join(r.Out, name), []byte("mine"), 0o644))
		before := must(modfile.ReadPath(r.Out))
		expectRefusal(t, r, "it holds "+name)
		if !maps.EqualFunc(before, must(modfile.ReadPath(r.Out)), bytes.Equal) {
			t.Error("the folder was changed")
		}
		must(0, os.Remove(filepath.Join(r.Out, name)))
	}
	t.Chdir(r.Runtimes)
	for _, r.Out = range []string{"", "missing/.."} {
		expectRefusal(t, r, ". is not overwritten")
	}
	r.Out = filepath.Join(r.Mod.Path, "web")
	expectRefusal(t, r, "inside mod hop")
}

func TestWhatCannotBeExportedIsExplained(t *testing.T) {
	for want, change := range map[string]func(*Request){
		`no game "hop:gam", but there is: hop:game`:                 func(r *Request) { r.Game = "hop:gam" },
		"base:campaign does not load mod hop":                       func(r *Request) { r.Game = "base:campaign" },
		"perilune-" + release.Version + "-windows-amd64: unpack it": func(r *Request) { r.System = "windows/amd64" },
		`are of version "0.1"`: func(r *Request) {
			must(0, modfile.Files{"runtimes/web/VERSION": []byte("0.1")}.Write(r.Runtimes))
		},
		"icon.png: ": func(r *Request) { must(0, modfile.Files{"icon.png": []byte("GIF89a")}.Write(r.Mod.Path)) },
	} {
		r := newRequest(t, "hop")
		change(&r)
		expectRefusal(t, r, want)
		if _, err := os.Stat(r.Out); err == nil {
			t.Errorf("%s: the folder was made", want)
		}
	}
}

func TestAMacsExportIsABundleWhoseArchiveKeepsItsProgramsRunnable(t *testing.T) {
	r := newRequest(t, "hop")
	addRuntime(&r, "darwin/arm64", "", []byte("program"))
	must(Write(r))
	archive := must(engine.OpenExport(read(r, "hop-1.2.0-darwin-arm64.zip")))
	contents := must(fs.Sub(archive, "hop-1.2.0/hop.app/Contents"))
	must(fs.Stat(contents, "Resources/game.data/mods.zip"))
	plist := must(fs.ReadFile(contents, "Info.plist"))
	mode := must(fs.Stat(contents, "MacOS/hop-server")).Mode()
	if mode != 0o755 || !bytes.Contains(plist, []byte("Hop &lt;b&gt;&amp;")) {
		t.Errorf("its programs cannot run, or its title is wrong in\n%s", plist)
	}
}

func TestAWindowsProgramGetsItsIcon(t *testing.T) {
	folder := t.TempDir()
	must(0, modfile.Files{"main.go": []byte("package main\nfunc main() {}")}.Write(folder))
	build := exec.Command("go", "build", "-o", "empty.exe", "main.go")
	build.Dir = folder
	build.Env = append(os.Environ(), "GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=0")
	must(build.Output())
	r := newRequest(t, "hop")
	addRuntime(&r, "windows/amd64", ".exe", must(os.ReadFile(filepath.Join(folder, "empty.exe"))))
	must(Write(r))
	program := read(r, "hop.exe")
	if must(pe.NewFile(bytes.NewReader(program))).Section(".rsrc") == nil {
		t.Error("it has no resources")
	}
	must(must(winres.LoadFromEXE(bytes.NewReader(program))).GetIcon(winres.ID(1)))
}

func TestALinkDoesNotHideThatTheFolderIsInsideTheMod(t *testing.T) {
	r := newRequest(t, "hop")
	link := filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(filepath.Join(r.Runtimes, "lib", "fonts"), link); err != nil {
		t.Skip(err)
	}
	r.Out = filepath.Join(link, "new", "web")
	expectRefusal(t, r, "inside mod lib")
	r.Out = filepath.Join(r.Runtimes, "wasps", "mod.toml")
	expectRefusal(t, r, "is a file")
}

func TestLicencesAreAllTheTermsAndOnlyText(t *testing.T) {
	for name, want := range map[string]bool{
		"LICENSE": true, "UNLICENSE": true, "LICENSE-MIT": true, "COPYING.LESSER": true, "art/Kenney_License.txt": true,
		"LICENSES/CC0-1.0.txt": true, "LICENSE-2.0.txt": true, "credits.md": true,
		"music/credits-theme.ogg": false, "notice_1.wav": false, "credits_map.json": false, "credits/roll.lua": false,
	} {
		g := game{
			mods:  []engine.Mod{{ID: "a", Name: "A\x1b[31m"}},
			files: map[string]modfile.Files{"a": {name: []byte("\xff\xfeo\x00k\x00\r\x00\n\x00!\x00")}},
		}
		text := string(g.licences(nil))
		if strings.Contains(text, "\nok\n!") != want || strings.Contains(text, "\x1b") {
			t.Errorf("with %s, they are %q", name, text)
		}
	}
}
