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

func layerOf(name string) string { return strings.Split(name, "/")[1] }

// mayUseDevices leaves the rest of the client testable without a window or a sound card.
var mayUseDevices = []string{"./client/cmd/perilune", "./client/internal/platform"}

// neverLinks is what each program must do without.
var neverLinks = map[string][]string{
	"./engine":                     {"./net/protocol", "./net/transport"},
	"./client/cmd/perilune":        {lua, "./engine", "./scripts"},
	"./server/cmd/perilune-server": {ebitengine, oto},
	"./tools/cmd/perilune-dev":     {ebitengine, oto},
}

// cgoIsOptional lists the libraries that do without cgo wherever it is turned off, as the standard one does.
var cgoIsOptional = []string{prometheus, purego}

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
	return slices.Sorted(slices.Values(append(wrongImports(packages), wrongLinks(packages)...)))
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
