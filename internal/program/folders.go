package program

// Where a program looks for the folders that come with it.

import (
	"os"
	"path/filepath"
)

// SearchPath returns the folders that may hold mods/ and scripts/: the working one, the program's own,
// and the one above that.
func SearchPath() []string {
	folders := []string{"."}
	if executable, err := os.Executable(); err == nil {
		folders = append(folders, filepath.Dir(executable), filepath.Dir(filepath.Dir(executable)))
	}
	return folders
}

// SharedFolder returns where make install puts what is no program.
func SharedFolder() string {
	folders := SearchPath()
	return filepath.Join(folders[len(folders)-1], "share", "perilune")
}

// ModFolder returns the one that is used if none is named, or "" if there is none.
func ModFolder(dataDir string) string {
	return ModsIn(append(SearchPath(), dataDir, SharedFolder())...)
}

// ModsIn returns the mods folder of the first of some folders that has one, or "".
func ModsIn(folders ...string) string {
	for _, folder := range folders {
		mods := filepath.Join(folder, "mods")
		if info, err := os.Stat(mods); err == nil && info.IsDir() {
			return mods
		}
	}
	return ""
}
