package export

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // for the page
	"fmt"
	"html/template"
	"maps"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/internal/modfile"
)

const licencesName = "LICENSES.txt"

//go:embed index.html
var pageSource string

var page = template.Must(template.New("").Parse(pageSource))

// The programs are stored compressed and unpacked by the page, so their size is the same on any host.
var webFiles = []string{
	"perilune.wasm.gz", "offline.wasm.gz", "wasm_exec.js", "play.js", "offline.js", "worker.js", "style.css",
}

func forWeb(g *game, r runtime) (output, error) {
	if err := r.require(webFiles...); err != nil {
		return output{}, err
	}
	files := modfile.Files{
		brand.FileName: g.brand.Encode(),
		brand.ModsName: g.packed,
		licencesName:   g.licences(r.files[noticesName]),
		"icon.png":     g.brand.Icon,
	}
	if g.brand.Logo != nil {
		files["logo.png"] = g.brand.Logo
	}
	for _, name := range webFiles {
		files[name] = r.files[name]
	}
	var out bytes.Buffer
	err := page.Execute(&out, map[string]any{
		"Brand":   g.brand,
		"Storage": g.brand.StorageName(),
		"Stamp":   stamp(files),
		"Size":    len(files["perilune.wasm.gz"]) + len(files["offline.wasm.gz"]) + len(g.packed),
	})
	files["index.html"] = out.Bytes()
	return output{files: files, advice: webAdvice(g.brand)}, err
}

// stamp goes into each link, so that no browser mixes the files that it has cached with those of a later export.
func stamp(files modfile.Files) string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		hash.Write(files[name])
	}
	return fmt.Sprintf("%.5x", hash.Sum(nil))
}

func webAdvice(game brand.Brand) []string {
	server := game.Server
	advice := []string{
		"Put these files on any file host, or zip them for itch.io.",
		"A browser will not play them from file://. To try them, run there: python3 -m http.server",
	}
	if len(game.Authors) == 0 {
		advice = append(advice, "Add authors to mod.toml first, or it shares saves with a site's other games of its id.")
	}
	if server != "" {
		advice = append(advice, "For online play, add the page's site to origins in that server's config.toml.")
	}
	if strings.HasPrefix(server, "http://") || strings.HasPrefix(server, "ws://") {
		advice = append(advice, "A page on https:// can reach only an https:// server, and "+server+" is not.")
	}
	return advice
}
