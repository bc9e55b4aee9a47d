package audit

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

const (
	module = "github.com/perilune-engine/perilune/"
	root   = "../../.."
)

// tree is the module as the go command sees it for one system.
type tree struct {
	t     *testing.T
	env   []string
	flags []string
}

// watchSources reads every folder, because go test repeats a cached pass unless
// something that the test itself has read has changed.
var watchSources = sync.OnceValue(func() error {
	for _, dir := range strings.Fields("client engine internal net scripts server tools") {
		keepWalking := func(_ string, _ fs.DirEntry, err error) error { return err }
		if err := filepath.WalkDir(filepath.Join(root, dir), keepWalking); err != nil {
			return err
		}
	}
	return nil
})

func newTree(t *testing.T, env ...string) tree {
	t.Helper()
	if err := watchSources(); err != nil {
		t.Fatal(err)
	}
	return tree{t: t, env: env}
}

// with returns the tree as it would be with one more file, planted.go, in a folder.
func (tr tree) with(dir, source string) tree {
	tr.t.Helper()
	scratch := tr.t.TempDir()
	file, overlay := filepath.Join(scratch, "planted.go"), filepath.Join(scratch, "overlay.json")
	replace, err := json.Marshal(map[string]any{"Replace": map[string]string{filepath.Join(dir, "planted.go"): file}})
	if err == nil {
		err = os.WriteFile(file, []byte(source), 0o666)
	}
	if err == nil {
		err = os.WriteFile(overlay, replace, 0o666)
	}
	if err != nil {
		tr.t.Fatal(err)
	}
	tr.flags = []string{"-overlay", overlay}
	return tr
}

func (tr tree) run(verb string, arguments ...string) (stdout, stderr *bytes.Buffer) {
	tr.t.Helper()
	stdout, stderr = &bytes.Buffer{}, &bytes.Buffer{}
	cmd := exec.Command("go", slices.Concat([]string{verb}, tr.flags, arguments)...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = root, append(os.Environ(), tr.env...), stdout, stderr
	if err := cmd.Run(); err != nil {
		tr.t.Fatalf("%s: %v\n%s", cmd, err, stderr.Bytes()[max(0, stderr.Len()-2000):])
	}
	return stdout, stderr
}

// pkg is a package, without its tests. In paths, "./" stands for this module.
type pkg struct {
	ImportPath, Dir   string
	Standard          bool
	Imports, Deps     []string
	GoFiles, CgoFiles []string
}

// list returns the packages that some patterns match, and all that they import, by path.
func (tr tree) list(patterns ...string) map[string]pkg {
	tr.t.Helper()
	const fields = "-json=ImportPath,Dir,Standard,Imports,Deps,GoFiles,CgoFiles"
	stdout, _ := tr.run("list", append([]string{"-deps", fields}, patterns...)...)
	decoder := json.NewDecoder(strings.NewReader(strings.ReplaceAll(stdout.String(), `"`+module, `"./`)))
	packages := map[string]pkg{}
	for decoder.More() {
		var p pkg
		if err := decoder.Decode(&p); err != nil {
			tr.t.Fatal(err)
		}
		packages[p.ImportPath] = p
	}
	return packages
}

// within tells whether a path is one of some others, or lies below it.
func within(path string, parents ...string) bool {
	return slices.ContainsFunc(parents, func(parent string) bool { return strings.HasPrefix(path+"/", parent+"/") })
}
