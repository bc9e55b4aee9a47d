package defs

import (
	"fmt"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/internal/pcm"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var (
	volume = schema.Optional("volume", schema.Range(0, 4), "A factor on the file's loudness.").Or(1)

	spriteKind = Kind{
		Name: "sprite",
		Doc:  "A picture, or a sheet of frames.",
		Type: schema.Record("SpriteDef",
			schema.Required("file", schema.String, "A PNG file in the mod, of at most 4096 × 4096 pixels."),
			schema.Optional("frames", schema.Integer(1, 256), "How many columns of frames the sheet has.").Or(1),
			schema.Optional("rows", schema.Integer(1, 256), "How many rows of frames the sheet has.").Or(1),
			schema.Optional("fps", schema.Range(0, 1000), "Frames a second. With 0, scripts choose the `frame`.").Or(12),
			schema.Optional("loop", schema.Boolean,
				"The animation repeats. If false, the sprite stays on its last frame.").Or(true),
			schema.Optional("scale", schema.Range(0, 1000), "Field pixels to a pixel of the image.").Or(1),
			schema.Optional("pivot", schema.XY(schema.Number),
				"The point of a frame that is placed and turned about; by default its centre."),
			schema.Optional("lean", schema.Size,
				"If set, an entity's vertical speed picks the sheet's row: "+
					"the first at this speed upward, the last at it downward."),
			schema.Optional("additive", schema.Boolean, "The sprite adds light to what is behind it."),
		),
	}
	soundKind = Kind{
		Name: "sound",
		Doc:  "A sound effect.",
		Type: schema.Record("SoundDef",
			schema.Required("file", schema.String,
				fmt.Sprintf("A WAV, Ogg Vorbis, MP3 or FLAC file in the mod, of at most %d seconds.", pcm.MaxClipSeconds)),
			volume,
			schema.Optional("vary", schema.Range(0, 1), "How far the sound's pitch strays at random, as a fraction.").Or(0.03),
			schema.Optional("voices", schema.Integer(1, 32), "How many copies of the sound can play at once.").Or(4),
		),
	}
	musicKind = Kind{
		Name: "music",
		Doc:  "A piece of music, which clients stream.",
		Type: schema.Record("MusicDef",
			schema.Required("file", schema.String, "An Ogg Vorbis, MP3, FLAC or WAV file in the mod."),
			volume,
			schema.Optional("loop", schema.Boolean, "The music starts again at its end.").Or(true),
		),
	}
)

func (s *Set) addSprite(def *Def, v schema.Values) error {
	asset, found, err := s.addAsset(def)
	if err != nil {
		return err
	}
	size := found.size
	sprite := scene.Sprite{
		ID:       def.ID,
		Asset:    asset,
		Frames:   v.Int("frames"),
		Rows:     v.Int("rows"),
		FPS:      v.Number("fps"),
		Loop:     v.Bool("loop"),
		Scale:    v.Number("scale"),
		Pivot:    v.Pair("pivot"),
		Lean:     v.Number("lean"),
		Additive: v.Bool("additive"),
	}
	if size.X%sprite.Frames != 0 || size.Y%sprite.Rows != 0 {
		return fmt.Errorf("%s is %d × %d pixels, which does not divide into %d frames across and %d down",
			v.String("file"), size.X, size.Y, sprite.Frames, sprite.Rows)
	}
	if !v.Has("pivot") {
		sprite.Pivot = motion.Vec{X: float64(size.X / sprite.Frames), Y: float64(size.Y / sprite.Rows)}.Scale(0.5)
	}
	setAt(&s.Catalog.Sprites, def.Ref, sprite)
	return nil
}

func (s *Set) addSound(def *Def, v schema.Values) error {
	asset, _, err := s.addAsset(def)
	setAt(&s.Catalog.Sounds, def.Ref, scene.Sound{
		ID:     def.ID,
		Asset:  asset,
		Volume: v.Number("volume"),
		Vary:   v.Number("vary"),
		Voices: v.Int("voices"),
	})
	return err
}

func (s *Set) addMusic(def *Def, v schema.Values) error {
	asset, _, err := s.addAsset(def)
	setAt(&s.Catalog.Music, def.Ref, scene.Music{
		ID:     def.ID,
		Asset:  asset,
		Volume: v.Number("volume"),
		Loop:   v.Bool("loop"),
	})
	return err
}

// SpriteIsGone tells whether a Ref, other than 0, is that of a sprite which a reload has done away with.
func (s *Set) SpriteIsGone(ref scene.Ref) bool {
	sprite := s.Catalog.Sprites.At(ref)
	return ref != 0 && (sprite == nil || sprite.ID == "")
}
