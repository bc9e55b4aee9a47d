package defs

import (
	"fmt"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/internal/fontfile"
	"github.com/perilune-engine/perilune/internal/pcm"
	"github.com/perilune-engine/perilune/net/scene"
)

var (
	volume = schema.Optional("volume", schema.Range(0, 4), "A factor on the file's loudness.").Or(1)

	fontKind = Kind{
		Name: "font",
		Doc:  "A typeface at a size, for the HUD, panels and floating text. See [art and data](assets.md#fonts).",
		Type: schema.Record("FontDef",
			schema.Required("file", schema.String, "A TTF or OTF file in the mod."),
			schema.Optional("size", schema.Integer(4, fontfile.MaxSize),
				"The font's size in pixels, on a screen of 1920 × 1080.").Or(32),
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

func (s *Set) addFont(def *Def, v schema.Values) error {
	asset, _, err := s.addAsset(def)
	setAt(&s.Catalog.Fonts, def.Ref, scene.Font{ID: def.ID, Asset: asset, Size: v.Number("size")})
	return err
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
