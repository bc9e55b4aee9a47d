//go:build bare

package server

import (
	"io/fs"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/internal/brand/own"
)

// BuiltInMods returns those that come with the program: the exported game's.
func BuiltInMods() (fs.FS, error) {
	packed, err := own.ReadData(brand.ModsName)
	if err != nil {
		return nil, err
	}
	return engine.OpenExport(packed)
}
