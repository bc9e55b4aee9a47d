//go:build bare

package own

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/perilune-engine/perilune/internal/brand"
)

// Brand returns that of the exported game.
func Brand() (brand.Brand, error) {
	packed, err := ReadData(brand.FileName)
	if err != nil {
		return brand.Brand{}, err
	}
	return brand.Decode(packed)
}

// ReadData reads one of the exported game's files.
func ReadData(name string) ([]byte, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	if program, err = filepath.EvalSymlinks(program); err != nil {
		return nil, err
	}
	folder := filepath.Dir(program)
	if runtime.GOOS == "darwin" {
		folder = filepath.Join(folder, "..", "Resources")
	}
	data, err := os.ReadFile(filepath.Join(folder, brand.DataFolder, name))
	if err != nil {
		return nil, fmt.Errorf("cannot read the game (%w): unpack all of it, and keep its files together", err)
	}
	return data, nil
}
