//go:build !bare

// Package own finds the brand of the program that is running. One that is built with the tag "bare" has neither
// Perilune's brand nor its campaign: it is for exports, and reads both from beside itself.
package own

import (
	"embed"
	"io/fs"

	"github.com/perilune-engine/perilune/internal/brand"
)

//go:embed perilune
var files embed.FS

// Brand returns Perilune's.
func Brand() (brand.Brand, error) {
	folder, _ := fs.Sub(files, "perilune") // the name is valid
	return brand.Read(folder)
}
