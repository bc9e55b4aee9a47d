// Package art lists every picture that the game ships, and writes them as PNG files.
// The pixel, relief and solid packages are the toolkit; the other sub-packages are the drawings.
package art

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/derelict"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/effects"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/font"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/hud"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/orrery"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pickups"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/player"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/shots"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/stage1"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/stage2"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/stage3"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/stage4"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/stage5"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/stage6"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/starter"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/title"
)

// Sheets returns every sheet. A new stage adds its package here.
func Sheets() []pixel.Sheet {
	return slices.Concat(
		font.Sheets(),
		player.Sheets(),
		player.Escorts(),
		shots.Sheets(),
		shots.Lasers(),
		effects.Sheets(),
		pickups.Sheets(),
		hud.Sheets(),
		title.Sheets(),
		starter.Sheets(),
		orrery.Sheets(),
		derelict.Sheets(),
		stage1.Sheets(),
		stage2.Sheets(),
		stage3.Sheets(),
		stage4.Sheets(),
		stage5.Sheets(),
		stage6.Sheets(),
	)
}

// Save writes a canvas as an indexed PNG file, making its folder if need be.
func Save(path string, c *pixel.Canvas) error {
	var encoded bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&encoded, c.Image()); err != nil {
		return fmt.Errorf("encode %s: %w", path, err)
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return fmt.Errorf("make the folder for %s: %w", path, err)
	}
	return os.WriteFile(path, encoded.Bytes(), 0o644)
}
