package defs

import (
	"fmt"
	"image"
	"path"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/level"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/tiled"
	"github.com/perilune-engine/perilune/internal/fontfile"
	"github.com/perilune-engine/perilune/internal/pcm"
	"github.com/perilune-engine/perilune/internal/pngfile"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxMadeBytes bounds the assets that a match makes from maps and Aseprite files, which its worker has to pass on.
const maxMadeBytes = 64 << 20

// decodedSize is what players have to hold in memory for a mod.
// Each limit is half of what a client takes in all, or less.
type decodedSize struct{ pixels, samples, cells, layerCells, fontBytes int }

func (d *decodedSize) add(more decodedSize) error {
	const maxPixels, maxSamples, maxCells = level.MaxPixels, 32 << 20, 4 << 20
	const maxLayerCells, maxFontBytes = 2 * tiled.MaxLayerCells, 2 * fontfile.MaxBytes
	d.pixels += more.pixels
	d.samples += more.samples
	d.cells += more.cells
	d.layerCells += more.layerCells
	d.fontBytes += more.fontBytes
	switch {
	case d.pixels > maxPixels:
		return fmt.Errorf("the mod's images have over %d pixels in all: use fewer or smaller ones", maxPixels)
	case d.samples > maxSamples:
		return fmt.Errorf("the mod's sound effects have over %d samples in all: use fewer or shorter ones", maxSamples)
	case d.cells > maxCells:
		return fmt.Errorf("the mod's maps have over %d cells in all: use fewer or smaller ones", maxCells)
	case d.layerCells > maxLayerCells:
		return fmt.Errorf("the layers of the mod's maps have over %d cells in all: use fewer or smaller ones", maxLayerCells)
	case d.fontBytes > maxFontBytes:
		return fmt.Errorf("the mod's fonts have over %d MB in all: use fewer or smaller ones", maxFontBytes>>20)
	}
	return nil
}

func (s *Set) decodedBy(def *Def) *decodedSize {
	m := def.Sites[len(def.Sites)-1].Mod
	if s.decoded[m] == nil {
		s.decoded[m] = &decodedSize{}
	}
	return s.decoded[m]
}

// fileInfo is what decoding a file found.
type fileInfo struct {
	decodedSize
	size image.Point
	err  error
	// Of an Aseprite file: the sheet that is sent in its place, with its grid, times and animations.
	made   level.Asset
	merged *scene.Sprite
}

// inspect decodes a file as a sprite, a font, a sound or music: once, however many matches use it.
func inspect(file *mod.File, name, kind string) fileInfo {
	if known, inspected := file.Derived.Load(kind); inspected {
		return known.(fileInfo)
	}
	var found fileInfo
	switch {
	case kind == spriteKind.Name && mod.IsOfKind(name, mod.AsepriteFiles):
		found = mergeFrames(file)
	case kind == fontKind.Name:
		_, found.err = fontfile.Open(file.Data)
		found.fontBytes = len(file.Data)
	case kind == spriteKind.Name:
		found.size, found.err = imageSize(file)
		found.pixels = found.size.X * found.size.Y
	case kind == soundKind.Name:
		found.samples, found.err = pcm.CheckClip(file.Data)
	default:
		if !file.BuiltIn {
			found.err = pcm.Check(file.Data)
		}
	}
	file.Derived.Store(kind, found)
	return found
}

// Prepare does the slow part of loading a new version of a mod ahead of time, going by the names of its files.
func Prepare(m, earlier *mod.Mod) {
	for _, name := range m.Differences(earlier) {
		if m.Has(name) {
			prepareFile(m, name, earlier)
		}
	}
	level.Prepare(m, earlier)
}

func prepareFile(m *mod.Mod, name string, earlier *mod.Mod) {
	file, err := m.File(name)
	if err != nil {
		return
	}
	file.Hash()
	switch strings.ToLower(path.Ext(name)) {
	case ".lua":
		_, _ = file.Chunk() // the load that needs it reports its error
	case ".png":
		inspect(file, name, spriteKind.Name)
	case ".aseprite", ".ase":
		if wasSprite(earlier, name) { // and not only the source of one
			inspect(file, name, spriteKind.Name)
		}
	case ".wav":
		inspect(file, name, soundKind.Name)
	case ".ogg", ".mp3", ".flac":
		inspect(file, name, musicKind.Name)
	}
}

func wasSprite(m *mod.Mod, name string) (was bool) {
	if file, err := m.File(name); err == nil {
		_, was = file.Derived.Load(spriteKind.Name)
	}
	return was
}

func imageSize(file *mod.File) (image.Point, error) {
	size, err := pngfile.Size(file.Data)
	if err == nil {
		err = level.CheckSides(size)
	}
	if err == nil && !file.BuiltIn {
		_, err = pngfile.Decode(file.Data)
	}
	return size, err
}

// addAsset lists a definition's file in the catalog.
func (s *Set) addAsset(def *Def) (scene.Ref, fileInfo, error) {
	written := def.Values().String("file")
	m, name := findMod(s.mods, def, written)
	file, err := m.File(name)
	if err != nil {
		return 0, fileInfo{}, err
	}
	found := inspect(file, name, def.Kind.Name)
	if found.err != nil {
		return 0, found, fmt.Errorf("%s: %w", written, found.err)
	}
	asset := found.made
	if !asset.IsMade {
		asset = level.Asset{Hash: file.Hash(), Data: file.Data}
	}
	ref, err := s.listAsset(def, asset, found.decodedSize)
	return ref, found, err
}

// listAsset counts an asset against a definition's mod, unless the catalog has it already.
func (s *Set) listAsset(def *Def, asset level.Asset, size decodedSize) (scene.Ref, error) {
	if ref := s.assetRefs[asset.Hash]; ref != 0 {
		return ref, nil
	}
	s.Catalog.Assets = append(s.Catalog.Assets, scene.Asset{Hash: asset.Hash, Size: len(asset.Data)})
	s.assetRefs[asset.Hash] = scene.Ref(len(s.Catalog.Assets))
	s.Assets[asset.Hash] = asset.Data
	s.catalogBytes += assetBytes
	if asset.IsMade {
		s.Made = append(s.Made, asset.Hash)
		s.madeBytes += len(asset.Data)
	}
	if s.madeBytes > maxMadeBytes {
		return 0, fmt.Errorf("the match's maps and Aseprite files come to over %d MB of pictures", maxMadeBytes>>20)
	}
	return s.assetRefs[asset.Hash], s.decodedBy(def).add(size)
}

// findMod returns the mod that has a definition's file, and its path there. It looks in those that patched the
// definition, the last first, and then in its own.
func findMod(mods []*mod.Mod, def *Def, name string) (*mod.Mod, string) {
	if id, path, named := strings.Cut(name, ":"); named {
		if i := slices.IndexFunc(mods, func(m *mod.Mod) bool { return m.ID == id }); i >= 0 {
			return mods[i], path
		}
	}
	for _, site := range slices.Backward(def.Sites) {
		if site.Mod.Has(name) {
			return site.Mod, name
		}
	}
	return def.Sites[len(def.Sites)-1].Mod, name
}
