package scaffold

import (
	_ "embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// typesFolder starts with a dot, so that the game does not read it and pack leaves it out.
const typesFolder = ".types"

//go:embed luarc.json
var luarc []byte

//go:embed plugin.lua
var plugin []byte

// WriteEditorFiles replaces a mod's annotations. It keeps a .luarc.json that is there, as that may have been edited.
func WriteEditorFiles(folder string, annotations map[string][]byte) error {
	types := filepath.Join(folder, typesFolder)
	err := errors.Join(
		os.RemoveAll(types),
		write(filepath.Join(types, ".gitignore"), []byte("*\n")),
		write(filepath.Join(types, "plugin.lua"), plugin),
	)
	for name, data := range annotations {
		if err == nil {
			err = write(filepath.Join(types, name), data)
		}
	}
	settings := filepath.Join(folder, ".luarc.json")
	if _, absent := os.Stat(settings); err == nil && errors.Is(absent, fs.ErrNotExist) {
		err = write(settings, luarc)
	}
	return err
}
