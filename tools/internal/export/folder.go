package export

// An export replaces only an earlier one that nobody has changed.

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine"
)

// listName is that of the file which has a line, as sha256sum writes it, for each file of an export.
const listName = ".perilune-export"

// viewersFiles are left by looking at a folder.
var viewersFiles = []string{".DS_Store", "Thumbs.db"}

func listLine(name string, data []byte) string {
	return fmt.Sprintf("%x  %s\n", sha256.Sum256(data), name)
}

// checkFolder returns the files and folders of the earlier export there, with each folder before its contents.
func checkFolder(folder string, mods []engine.Mod) (earlier []string, _ error) {
	absolute, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	for _, m := range mods {
		if isInside(absolute, m.Path) {
			return nil, fmt.Errorf("%s is inside mod %s, and would become part of it: choose another --out", folder, m.ID)
		}
	}
	switch info, err := os.Stat(folder); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err == nil && !info.IsDir():
		return nil, fmt.Errorf("%s is a file: choose a new or empty folder with --out", folder)
	}
	files := os.DirFS(folder)
	list, _ := fs.ReadFile(files, listName) // without it, no file is an export's
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." || name == listName || slices.Contains(viewersFiles, entry.Name()) {
			return err
		}
		if !isListed(string(list), files, name, entry) {
			return fmt.Errorf("it holds %s, which is not as an export left it", name)
		}
		earlier = append(earlier, name)
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("%s is not overwritten: %w. Choose a new or empty folder with --out", folder, err)
	}
	return earlier, nil
}

// isInside sees through links. The path is absolute, and need not exist yet.
func isInside(path, folder string) bool {
	outer, err := os.Stat(folder)
	if err != nil { // it is built in, or within a zip
		return false
	}
	for {
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			path = resolved
		}
		if info, err := os.Stat(path); err == nil && os.SameFile(info, outer) {
			return true
		}
		if path == filepath.Dir(path) {
			return false
		}
		path = filepath.Dir(path)
	}
}

func isListed(list string, files fs.FS, name string, entry fs.DirEntry) bool {
	if entry.IsDir() {
		return strings.Contains(list, "  "+name+"/")
	}
	if !entry.Type().IsRegular() || !strings.Contains(list, "  "+name+"\n") {
		return false
	}
	data, err := fs.ReadFile(files, name)
	return err == nil && strings.Contains(list, listLine(name, data))
}

func (o output) write(folder string, earlier []string) error {
	for _, name := range slices.Backward(earlier) {
		_ = os.Remove(filepath.Join(folder, name)) // what stays is written over, or fails there
	}
	var list strings.Builder
	for _, name := range slices.Sorted(maps.Keys(o.files)) {
		list.WriteString(listLine(name, o.files[name]))
	}
	o.files[listName] = []byte(list.String())
	if err := o.files.Write(folder); err != nil {
		return err
	}
	for _, name := range o.programs {
		if err := os.Chmod(filepath.Join(folder, name), 0o755); err != nil {
			return err
		}
	}
	return nil
}
