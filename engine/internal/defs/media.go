package defs

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/internal/pcm"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxImageSide is the largest texture that every graphics card takes.
const maxImageSide = 4096

var (
	volume = schema.May("volume", schema.Range(0, 4), "A factor.").Or(1)

	spriteKind = Kind{Name: "sprite", Doc: "A picture, or a sheet of frames.", Type: schema.Record("SpriteDef",
		schema.Need("file", schema.String, "A PNG file in the mod, of at most 4096 × 4096 pixels."),
		schema.May("frames", schema.Integer(1, 256), "Columns in the sheet.").Or(1),
		schema.May("rows", schema.Integer(1, 256), "Rows in the sheet.").Or(1),
		schema.May("fps", schema.Range(0, 1000), "Frames a second. With 0, scripts choose the `frame`.").Or(12),
		schema.May("loop", schema.Boolean, "If false, it stays on its last frame.").Or(true),
		schema.May("scale", schema.Range(0, 1000), "Field pixels to a pixel of the image.").Or(1),
		schema.May("pivot", schema.Pair(schema.Number), "The point of a frame that is placed and turned about; by default its centre."),
		schema.May("lean", schema.Size, "If set, vertical speed picks the row: the first at this speed upward, the last at it downward."),
		schema.May("additive", schema.Boolean, "It adds light to what is behind it."),
	)}
	soundKind = Kind{Name: "sound", Doc: "A sound effect.", Type: schema.Record("SoundDef",
		schema.Need("file", schema.String, fmt.Sprintf("A WAV or Ogg Vorbis file in the mod, of at most %d seconds.", pcm.MaxClipSeconds)),
		volume,
		schema.May("vary", schema.Range(0, 1), "How far its pitch strays at random, as a fraction.").Or(0.03),
		schema.May("voices", schema.Integer(1, 32), "How many can play at once.").Or(4),
	)}
	musicKind = Kind{Name: "music", Doc: "A piece of music, which clients stream.", Type: schema.Record("MusicDef",
		schema.Need("file", schema.String, "An Ogg Vorbis or WAV file in the mod."),
		volume,
		schema.May("loop", schema.Boolean, "It starts again at its end.").Or(true),
	)}
)

func (s *Set) addSprite(def *Def, v schema.Values) error {
	asset, size, err := readAsset(s, def, imageSize)
	if err != nil {
		return err
	}
	sprite := scene.Sprite{
		ID: def.ID, Asset: asset, Frames: v.Int("frames"), Rows: v.Int("rows"), FPS: v.Number("fps"), Loop: v.Bool("loop"),
		Scale: v.Number("scale"), Pivot: v.Pair("pivot"), Lean: v.Number("lean"), Additive: v.Bool("additive"),
	}
	if size.X%sprite.Frames != 0 || size.Y%sprite.Rows != 0 {
		return fmt.Errorf("%s is %d × %d pixels, which does not divide into %d frames across and %d down",
			v.String("file"), size.X, size.Y, sprite.Frames, sprite.Rows)
	}
	if !v.Has("pivot") {
		sprite.Pivot = motion.Vec{X: float64(size.X / sprite.Frames), Y: float64(size.Y / sprite.Rows)}.Scale(0.5)
	}
	s.Catalog.Sprites = append(s.Catalog.Sprites, sprite)
	return nil
}

func imageSize(data []byte) (image.Point, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil && max(config.Width, config.Height) > maxImageSide {
		return image.Point{}, fmt.Errorf("it is %d × %d pixels, and the limit is %d a side", config.Width, config.Height, maxImageSide)
	}
	if err == nil {
		_, err = png.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return image.Point{}, fmt.Errorf("it is damaged, or not a PNG image (%w): export it again as PNG", err)
	}
	return image.Pt(config.Width, config.Height), nil
}

func (s *Set) addSound(def *Def, v schema.Values) error {
	asset, _, err := readAsset(s, def, func(data []byte) (pcm.Format, error) {
		clip, err := pcm.Decode(data)
		return clip.Format, err
	})
	s.Catalog.Sounds = append(s.Catalog.Sounds, scene.Sound{
		ID: def.ID, Asset: asset, Volume: v.Number("volume"), Vary: v.Number("vary"), Voices: v.Int("voices"),
	})
	return err
}

func (s *Set) addMusic(def *Def, v schema.Values) error {
	asset, _, err := readAsset(s, def, func(data []byte) (struct{}, error) { return struct{}{}, pcm.Check(data) })
	s.Catalog.Music = append(s.Catalog.Music, scene.Music{ID: def.ID, Asset: asset, Volume: v.Number("volume"), Loop: v.Bool("loop")})
	return err
}

// readAsset lists a definition's file in the catalog. It inspects a file once,
// however many matches use it.
func readAsset[T any](s *Set, def *Def, inspect func([]byte) (T, error)) (ref scene.Ref, found T, err error) {
	name := def.Values().String("file")
	file, err := s.findFile(def, name)
	if err != nil {
		return 0, found, err
	}
	if known, inspected := file.Derived.Load(def.Kind.Name); inspected {
		found = known.(T)
	} else if found, err = inspect(file.Data); err != nil {
		return 0, found, fmt.Errorf("%s: %w", name, err)
	}
	file.Derived.Store(def.Kind.Name, found)

	hash := file.Hash()
	if s.assetRefs[hash] == 0 {
		s.Catalog.Assets = append(s.Catalog.Assets, scene.Asset{Hash: hash, Size: len(file.Data)})
		s.assetRefs[hash], s.Assets[hash] = scene.Ref(len(s.Catalog.Assets)), file.Data
	}
	return s.assetRefs[hash], found, nil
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
