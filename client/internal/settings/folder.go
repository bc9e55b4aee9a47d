//go:build !js

package settings

import (
	"os"
	"path/filepath"

	"github.com/perilune-engine/perilune/internal/keyfile"
)

// folder is where a profile's files are: on a desktop, the data folder.
type folder string

func (f folder) place(name string) string { return filepath.Join(string(f), name) }

func (f folder) read(name string) ([]byte, error) { return os.ReadFile(f.place(name)) }

func (f folder) write(name string, data []byte) error { return keyfile.Save(f.place(name), data) }

// blocked is for browsers. On a desktop, each file reports its own failure.
func (folder) blocked() error { return nil }
