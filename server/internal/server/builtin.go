//go:build !bare

package server

import (
	"io/fs"

	"github.com/perilune-engine/perilune/scripts"
)

// BuiltInMods returns those that come with the program: the campaign.
func BuiltInMods() (fs.FS, error) { return scripts.Base, nil }
