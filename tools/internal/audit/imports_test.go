package audit

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"
)

const (
	lua        = "github.com/yuin/gopher-lua"
	ebitengine = "github.com/hajimehoshi/ebiten/v2"
	oto        = "github.com/ebitengine/oto/v3"
	purego     = "github.com/ebitengine/purego"
	prometheus = "github.com/prometheus/client_golang/prometheus"
)

// mayImport is the way that imports run between layers, which are folders. Each may also import its own.
var mayImport = map[string][]string{
	"client":   {"internal", "net"},
	"engine":   {"internal", "net"},
	"internal": {},
	"net":      {},
	"scripts":  {},
	"server":   {"internal", "net", "engine", "scripts"},
	"tools":    {"internal", "net", "engine", "scripts", "server"},
}

// innerOrder lists the packages of a folder, lowest first. None may import a later one. A package's own
// subfolders have its place.
var innerOrder = map[string][]string{
	"./engine/internal/": strings.Fields(`
		sandbox ecs physics terrain bullet forecast event mod schema task datafile tiled level defs world sight
		luavalue display loader entity player quota profile console sim bindings lint modtest inspect manual`),
	"./net/": strings.Fields("exact wire motion scene protocol address transport replay remote bot badnet"),
	"./server/internal/": strings.Fields(`
		runner workshop worker pathedit sanitize connlimit asynclog crash config logquota metrics ownaddress watch
		access certs boards room lobby fleet connection admin web server offline`),
	"./client/internal/": strings.Fields(`
		session input canvas audio assets pack replaystore frameexport localserver x11 preflight
		ui camera settings systemfont screen couch touch render selection orders panels
		chat workshop matchview preferences menus play replayview app platform`),
}

// placeOf returns the folder of innerOrder that holds a package, if any, and the package's place there, or -1.
func placeOf(name string) (folder string, place int) {
	for folder, order := range innerOrder {
		if rest, inside := strings.CutPrefix(name, folder); inside {
			top, _, _ := strings.Cut(rest, "/")
			return folder, slices.Index(order, top)
		}
	}
	return "", -1
}

func upwardImports(packages map[string]pkg) (findings []string) {
	for name, p := range packages {
		folder, place := placeOf(name)
		if folder == "" || strings.HasSuffix(name, "test") && place >= 0 && path.Dir(name)+"/" != folder {
			continue // what only tests use may import upward, as tests do
		}
		if place < 0 {
			findings = append(findings, name+" has no place in innerOrder")
		}
		for _, imported := range p.Imports {
			if itsFolder, itsPlace := placeOf(imported); itsFolder == folder && itsPlace > place {
				findings = append(findings, name+" imports "+imported)
			}
		}
	}
	return findings
}

func layerOf(name string) string { return strings.Split(name, "/")[1] }

// mayUseDevices leaves the rest of the client testable without a window or a sound card.
var mayUseDevices = []string{"./client/cmd/perilune", "./client/internal/platform"}

// neverLinks is what each program must do without.
var neverLinks = map[string][]string{
	"./engine":                     {"./net/protocol", "./net/transport"},
	"./server/internal/workshop":   {"./net/transport", "./server/storage"}, // nor does the runner, which it wraps
	"./client/internal/session":    {"./client/internal/canvas"},
	"./client/cmd/perilune":        {lua, "./engine", "./scripts"},
	"./server/cmd/perilune-server": {ebitengine, oto},
	"./tools/cmd/perilune-dev":     {ebitengine, oto},
}

// cgoIsOptional lists the libraries that do without cgo wherever it is turned off, as the standard one does.
var cgoIsOptional = []string{prometheus, purego, "kernel.org/pub/linux/libs/security/libcap/psx"}

func wrongImports(packages map[string]pkg) (findings []string) {
	for name, p := range packages {
		if !within(name, ".") {
			continue
		}
		allowed := append([]string{layerOf(name)}, mayImport[layerOf(name)]...)
		for _, imported := range p.Imports {
			if within(imported, ".") && !slices.Contains(allowed, layerOf(imported)) ||
				within(imported, ebitengine, oto) && !within(name, mayUseDevices...) {
				findings = append(findings, name+" imports "+imported)
			}
		}
	}
	return findings
}

func wrongLinks(packages map[string]pkg) (findings []string) {
	for name, forbidden := range neverLinks {
		if _, exists := packages[name]; !exists {
			findings = append(findings, name+" is gone")
		}
		for _, linked := range append([]string{name}, packages[name].Deps...) {
			if within(linked, forbidden...) {
				findings = append(findings, name+" links "+linked)
			}
			if p := packages[linked]; !p.Standard && !within(linked, cgoIsOptional...) && len(p.CgoFiles) > 0 {
				findings = append(findings, name+" needs cgo for "+linked)
			}
		}
	}
	return findings
}

func crossedBoundaries(tr tree) []string {
	packages := tr.list("./...")
	findings := slices.Concat(wrongImports(packages), upwardImports(packages), wrongLinks(packages))
	return slices.Sorted(slices.Values(findings))
}

func TestImportsKeepToTheirBoundaries(t *testing.T) {
	for _, system := range []string{"linux", "windows", "darwin"} {
		for _, finding := range crossedBoundaries(newTree(t, "GOOS="+system, "CGO_ENABLED=1")) {
			t.Errorf("%s: %s", system, finding)
		}
	}
}

func TestACrossedBoundaryIsFound(t *testing.T) {
	for _, c := range []struct{ dir, imported, want string }{
		{"net/remote", lua, "./client/cmd/perilune links " + lua},
		{"client/internal/app", module + "engine", "./client/cmd/perilune links ./engine"},
		{"server/internal/room", ebitengine, "./server/cmd/perilune-server links " + ebitengine},
		{"tools/internal/sim", oto, "./tools/cmd/perilune-dev links " + oto},
		{"server/internal/room", "C", "./server/cmd/perilune-server needs cgo for ./server/internal/room"},
		{"client/internal/platform", "C", "./client/cmd/perilune needs cgo for ./client/internal/platform"},
		{"net/bot", "C", "./tools/cmd/perilune-dev needs cgo for ./net/bot"},
		{"net/scene", module + "internal/suggest", "./net/scene imports ./internal/suggest"},
		{
			"engine/internal/forecast", module + "engine/internal/event",
			"./engine/internal/forecast imports ./engine/internal/event",
		},
		{"server/internal/runner", module + "server/storage", "./server/internal/workshop links ./server/storage"},
		{"net/remote", module + "scripts", "./net/remote imports ./scripts"},
		{"client/internal/render", ebitengine, "./client/internal/render imports " + ebitengine},
		{"client/internal/audio", oto, "./client/internal/audio imports " + oto},
	} {
		source := fmt.Sprintf("package %s\nimport _ %q", path.Base(c.dir), c.imported)
		found := crossedBoundaries(newTree(t, "GOOS=linux", "CGO_ENABLED=1").with(c.dir, source))
		if !slices.Contains(found, c.want) {
			t.Errorf("with %s imported by %s, %q is not among %q", c.imported, c.dir, c.want, found)
		}
	}
}
