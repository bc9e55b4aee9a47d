// Package sound writes the game's effects and music as the files that are committed.
package sound

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound/effects"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound/music"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound/score"
)

const (
	brandFolder    = "internal/brand/own/perilune/"
	clientFolder   = "client/internal/assets/"
	musicFolder    = "scripts/music/"
	soundsFolder   = "scripts/sounds/"
	templateFolder = "tools/internal/scaffold/templates/"
)

// pieces lists the music by path from the root of the repository.
func pieces() map[string]score.Piece {
	return map[string]score.Piece{
		"mods/orrery/music/orrery.ogg": music.Orrery(),

		brandFolder + "music.ogg":   music.Title(),
		musicFolder + "stage1.ogg":  music.Stage1(),
		musicFolder + "stage2.ogg":  music.Stage2(),
		musicFolder + "stage3.ogg":  music.Stage3(),
		musicFolder + "stage4.ogg":  music.Stage4(),
		musicFolder + "stage5.ogg":  music.Stage5(),
		musicFolder + "boss.ogg":    music.Boss(),
		musicFolder + "results.ogg": music.Results(),
		musicFolder + "defeat.ogg":  music.Defeat(),

		"mods/derelict/music/adrift.ogg": music.Adrift(),
		"mods/derelict/music/nest.ogg":   music.Nest(),

		musicFolder + "stage6.ogg":      music.Stage6(),
		musicFolder + "lamplighter.ogg": music.Lamplighter(),
		musicFolder + "ending.ogg":      music.Ending(),
	}
}

// recipes lists the effects by path from the root of the repository.
func recipes() map[string]effects.Recipe {
	all := map[string]effects.Recipe{}
	for folder, named := range map[string]map[string]effects.Recipe{
		soundsFolder: effects.Game(), clientFolder: effects.Menu(),
		"mods/derelict/sounds/": effects.Derelict(), "mods/orrery/sounds/": effects.Orrery(),
		templateFolder + "platformer/sounds/": effects.Platformer(),
		templateFolder + "twin-stick/sounds/": effects.TwinStick(),
	} {
		for name, recipe := range named {
			all[folder+name+".wav"] = recipe
		}
	}
	return all
}

// An Asset is a file that the generator makes.
type Asset struct {
	Path   string // from the root of the repository, with slashes
	encode func() ([]byte, error)
}

// Assets lists every effect and piece, by path.
func Assets() []Asset {
	var assets []Asset
	for file, recipe := range recipes() {
		assets = append(assets, Asset{file, func() ([]byte, error) { return encodeWAV(recipe.Render()), nil }})
	}
	for file, piece := range pieces() {
		assets = append(assets, Asset{file, func() ([]byte, error) {
			mix, err := piece.Render()
			if err != nil {
				return nil, err
			}
			return encodeVorbis(mix)
		}})
	}
	slices.SortFunc(assets, func(a, b Asset) int { return strings.Compare(a.Path, b.Path) })
	return assets
}

// Name is the file's name without its folder and extension.
func (a Asset) Name() string { return strings.TrimSuffix(path.Base(a.Path), path.Ext(a.Path)) }

// Write makes the file under root.
func (a Asset) Write(root string) error {
	data, err := a.encode()
	if err != nil {
		return fmt.Errorf("making %s: %w", a.Path, err)
	}
	file := filepath.Join(root, filepath.FromSlash(a.Path))
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o644)
}
