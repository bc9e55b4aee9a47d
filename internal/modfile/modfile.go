// Package modfile gathers the files of a mod that is to be passed on, and zips them.
package modfile

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/perilune-engine/perilune/internal/zipfile"
)

// MaxBytes is the most that a mod's files may hold together, and that its zip may.
const MaxBytes = 512 << 20

// leftovers are what editors, archivers and earlier packs leave in a folder.
var leftovers = regexp.MustCompile(`(?i)^(\..+|#.*#|__MACOSX|Thumbs\.db|desktop\.ini|.*(~|\.(bak|orig|swp|tmp|zip)))$`)

// Files is the contents of files, by their paths, which have forward slashes.
type Files map[string][]byte

// ReadPath reads the mod at a path as the engine gives it: a folder, a zip, or a folder in a zip.
func ReadPath(path string) (Files, error) {
	if root, err := os.OpenRoot(path); err == nil { // through which no link leads outside
		defer root.Close()
		return Read(root.FS())
	}
	archivePath, inside := SplitZip(path)
	archive, err := zipfile.Open(archivePath)
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	folder, err := fs.Sub(archive, inside)
	if err != nil {
		return nil, err
	}
	return Read(folder)
}

// SplitZip takes a path that may lead one folder into a zip. Unless it does, it returns that path and ".".
func SplitZip(path string) (archive, inside string) {
	if info, err := os.Stat(filepath.Dir(path)); err == nil && !info.IsDir() {
		return filepath.Dir(path), filepath.Base(path)
	}
	return path, "."
}

// Read reads all of a folder but its leftovers.
func Read(folder fs.FS) (Files, error) {
	files := Files{}
	room := int64(MaxBytes)
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch leftover := err == nil && name != "." && leftovers.MatchString(entry.Name()); {
		case leftover && entry.IsDir():
			return fs.SkipDir
		case leftover || err != nil || entry.IsDir():
			return err
		case !utf8.ValidString(name):
			return fmt.Errorf("the name %q is not UTF-8: rename the file", name)
		}
		files[name], err = readFile(folder, name, room)
		room -= int64(len(files[name]))
		return err
	})
	return files, err
}

func readFile(folder fs.FS, name string, room int64) ([]byte, error) {
	info, err := fs.Stat(folder, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%q is not a plain file", name)
	case info.Size() < 0 || info.Size() > room:
		return nil, fmt.Errorf("it holds more than %d MB", MaxBytes>>20)
	}
	return fs.ReadFile(folder, name)
}

// Zip leaves out all that could differ between two copies of the same files: times, owners, modes and order.
func Zip(files Files) []byte {
	var out bytes.Buffer
	_ = WriteZip(&out, files, nil) // a buffer takes anything
	return out.Bytes()
}

// Epoch is the time of every file that is packed.
var Epoch = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// WriteZip is Zip, with some of the files marked as programs.
func WriteZip(out io.Writer, files Files, programs []string) error {
	archive := zip.NewWriter(out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: Epoch}
		if slices.Contains(programs, name) {
			header.SetMode(0o755)
		}
		file, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(files[name]); err != nil {
			return err
		}
	}
	return archive.Close()
}

// Add adds other files, within a folder.
func (f Files) Add(folder string, others Files) {
	for name, data := range others {
		f[path.Join(folder, name)] = data
	}
}

// Write writes them into a folder on the disk, and makes any folders that they need.
func (f Files) Write(folder string) error {
	for _, name := range slices.Sorted(maps.Keys(f)) {
		file := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, f[name], 0o666); err != nil {
			return err
		}
	}
	return nil
}
