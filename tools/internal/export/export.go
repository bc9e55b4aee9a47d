// Package export makes of a mod a game that plays without Perilune: static files for a browser, or programs for
// a system. It compiles nothing. It puts the mods and a brand beside programs that were built without either.
package export

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/modfile"
)

// Request is what to export, and where to.
type Request struct {
	Library *engine.Library
	Mod     engine.Mod // which has passed its check
	Game    string     // or "" for the mod's only one
	System  string     // OS/ARCH, or "" for the web
	Out     string
	// These may be "".
	Server, Runtimes string
}

// Result is what was written.
type Result struct {
	Files  int
	Bytes  int64
	Advice []string // on what to do with it
}

// output is an export in memory.
type output struct {
	files    modfile.Files
	programs []string // among the files
	advice   []string
}

// Write changes nothing if it fails before it writes.
func Write(r Request) (result Result, _ error) {
	r.Out = filepath.Clean(r.Out) // or "" would pass for a new folder, and be written as the working one
	game, err := gather(r)
	if err != nil {
		return result, err
	}
	earlier, err := checkFolder(r.Out, game.mods)
	if err != nil {
		return result, err
	}
	runtime, err := findRuntime(cmp.Or(strings.ReplaceAll(r.System, "/", "-"), webRuntime), r.Runtimes)
	if err != nil {
		return result, err
	}
	var out output
	if r.System == "" {
		out, err = forWeb(game, runtime)
	} else {
		out, err = forSystem(game, runtime, r.System)
	}
	if err != nil {
		return result, err
	}
	for _, data := range out.files {
		result.Files++
		result.Bytes += int64(len(data))
	}
	result.Advice = out.advice
	return result, out.write(r.Out, earlier)
}
