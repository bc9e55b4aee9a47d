package defs

import (
	"fmt"
	"image"
	"path"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/internal/pcm"
	"github.com/perilune-engine/perilune/internal/pngfile"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxImageSide is the largest texture that every graphics card takes.
const maxImageSide = 4096

// decodedSize is what players have to hold in memory for a mod.
// Each limit is half of what a client takes in all, or less.
type decodedSize struct{ pixels, samples, cells int }

func (d *decodedSize) add(more decodedSize) error {
	const maxPixels, maxSamples, maxCells = 32 << 20, 32 << 20, 4 << 20
	d.pixels += more.pixels
	d.samples += more.samples
	d.cells += more.cells
	switch {
	case d.pixels > maxPixels:
		return fmt.Errorf("the mod's images have over %d pixels in all: use fewer or smaller ones", maxPixels)
	case d.samples > maxSamples:
		return fmt.Errorf("the mod's sound effects have over %d samples in all: use fewer or shorter ones", maxSamples)
	case d.cells > maxCells:
		return fmt.Errorf("the mod's maps have over %d cells in all: use fewer or smaller ones", maxCells)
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
}

// inspect decodes a file as a sprite, a sound or music: once, however many matches use it.
func inspect(file *mod.File, kind string) fileInfo {
	if known, inspected := file.Derived.Load(kind); inspected {
		return known.(fileInfo)
	}
	var found fileInfo
	switch kind {
	case spriteKind.Name:
		found.size, found.err = imageSize(file)
		found.pixels = found.size.X * found.size.Y
	case soundKind.Name:
		found.samples, found.err = pcm.CheckClip(file.Data)
	default:
		if !file.BuiltIn {
			found.err = pcm.Check(file.Data)
		}
	}
	file.Derived.Store(kind, found)
	return found
}

// Prepare does the slow part of loading a file ahead of time, going by its name.
func Prepare(name string, file *mod.File) {
	file.Hash()
	switch strings.ToLower(path.Ext(name)) {
	case ".lua":
		_, _ = file.Chunk() // the load that needs it reports its error
	case ".png":
		inspect(file, spriteKind.Name)
	case ".wav":
		inspect(file, soundKind.Name)
	case ".ogg", ".mp3", ".flac":
		inspect(file, musicKind.Name)
	}
}

func imageSize(file *mod.File) (image.Point, error) {
	size, err := pngfile.Size(file.Data)
	if err == nil && max(size.X, size.Y) > maxImageSide {
		return image.Point{}, fmt.Errorf("it is %d × %d pixels, and the limit is %d a side", size.X, size.Y, maxImageSide)
	}
	if err == nil && !file.BuiltIn {
		_, err = pngfile.Decode(file.Data)
	}
	return size, err
}

// addAsset lists a definition's file in the catalog.
func (s *Set) addAsset(def *Def) (scene.Ref, fileInfo, error) {
	name := def.Values().String("file")
	file, err := s.findFile(def, name)
	if err != nil {
		return 0, fileInfo{}, err
	}
	found := inspect(file, def.Kind.Name)
	if found.err != nil {
		return 0, found, fmt.Errorf("%s: %w", name, found.err)
	}
	hash := file.Hash()
	if s.assetRefs[hash] == 0 {
		s.Catalog.Assets = append(s.Catalog.Assets, scene.Asset{Hash: hash, Size: len(file.Data)})
		s.assetRefs[hash] = scene.Ref(len(s.Catalog.Assets))
		s.Assets[hash] = file.Data
		err = s.decodedBy(def).add(found.decodedSize)
	}
	return s.assetRefs[hash], found, err
}

// findFile looks in the mods that patched a definition, the last first, and then in its own.
func (s *Set) findFile(def *Def, name string) (*mod.File, error) {
	if id, path, named := strings.Cut(name, ":"); named {
		if i := slices.IndexFunc(s.mods, func(m *mod.Mod) bool { return m.ID == id }); i >= 0 {
			return s.mods[i].File(path)
		}
	}
	for _, site := range slices.Backward(def.Sites) {
		if site.Mod.Has(name) {
			return site.Mod.File(name)
		}
	}
	return def.Sites[len(def.Sites)-1].Mod.File(name)
}
