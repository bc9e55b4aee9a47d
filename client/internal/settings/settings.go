// Package settings is what the client remembers from one run to the next.
package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/BurntSushi/toml"
)

const fileName = "settings.toml"

// Settings is the file's contents.
type Settings struct {
	Name    string `toml:"name"`
	Address string `toml:"address"` // of the server that was last joined
}

// Load reads the settings in a data folder. With no file, or with an error, they are empty.
func Load(dataDir string) (Settings, error) {
	var s Settings
	path := filepath.Join(dataDir, fileName)
	if _, err := toml.DecodeFile(path, &s); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Settings{}, fmt.Errorf("cannot read %s: %w", path, err)
	}
	return s, nil
}

// Save writes the settings to a data folder, which it makes if need be.
func (s Settings) Save(dataDir string) error {
	text, err := toml.Marshal(s)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dataDir, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dataDir, fileName), text, 0o644)
}
