package export

// A runtime is a folder of programs for one system, or for the web, that tools/runtime.sh has built without the
// campaign and its title art.

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/perilune-engine/perilune/internal/modfile"
	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/internal/release"
)

const (
	webRuntime  = "web"
	noticesName = "NOTICES.txt"
)

type runtime struct {
	path  string
	files modfile.Files
}

// findRuntime looks only in a folder that is named, if one is.
func findRuntime(name, named string) (runtime, error) {
	folders := []string{program.SharedFolder()}
	if self, err := os.Executable(); err == nil {
		folders = append([]string{filepath.Dir(self)}, folders...)
	}
	var places []string
	if named != "" {
		folders = []string{named, filepath.Join(named, "perilune-"+release.Version)} // where an archive was unpacked
		places = []string{filepath.Join(named, name)}
	}
	for _, folder := range folders {
		places = append(places, filepath.Join(folder, "runtimes", name))
	}
	for _, place := range places {
		if _, err := os.Stat(place); err == nil {
			return readRuntime(place)
		}
	}
	return runtime{}, fmt.Errorf("this export needs Perilune's programs for %s, and they are not in:\n  %s\n%s",
		name, strings.Join(places, "\n  "), howToGet(name))
}

func howToGet(name string) string {
	if name == webRuntime {
		return "They are in each of Perilune's archives. In a checkout, run: make runtimes"
	}
	return fmt.Sprintf("They are in the archive perilune-%s-%s: unpack it, and name its folder with --runtimes.\n"+
		"In a checkout, run: make runtimes SYSTEM=%s", release.Version, name, strings.Replace(name, "-", "/", 1))
}

func readRuntime(path string) (runtime, error) {
	files, err := modfile.ReadPath(path)
	if err != nil {
		return runtime{}, fmt.Errorf("cannot read %s: %w", path, err)
	}
	if version := strings.TrimSpace(string(files["VERSION"])); version != release.Version {
		const format = "the programs in %s are of version %q, and this is Perilune %s: use those of the same version"
		return runtime{}, fmt.Errorf(format, path, version, release.Version)
	}
	return runtime{path, files}, nil
}

// require fails if the runtime lacks any of some files, or its notices.
func (r runtime) require(names ...string) error {
	for _, name := range append(names, noticesName) {
		if len(r.files[name]) == 0 {
			return fmt.Errorf("%s is missing: unpack Perilune's archive again", filepath.Join(r.path, name))
		}
	}
	return nil
}
