package render

import (
	"log/slog"
	"time"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxWarnings is how many unusable assets are logged.
const maxWarnings = 20

// Speaker plays sound. An *audio.Mixer is one.
type Speaker interface {
	Load(data []byte) (audio.Sound, error)
	Play(sound audio.Sound, voice audio.Voice)
	PlayMusic(data []byte, music audio.Music) error
	StopMusic(fade time.Duration)
}

// Library is a catalog's assets, decoded once and found by their references.
// What cannot be decoded is logged, and then is not drawn or played.
type Library struct {
	catalog *scene.Catalog
	asset   func(scene.Ref) []byte
	speaker Speaker

	atlas    canvas.Atlas
	pictures map[scene.Ref]canvas.Picture // by asset
	sheets   scene.List[sheet]
	sounds   scene.List[audio.Sound]
	warnings int
}

// NewLibrary returns a library that has yet to be loaded. It must be freed.
func NewLibrary(catalog *scene.Catalog, asset func(scene.Ref) []byte, speaker Speaker) *Library {
	return &Library{catalog: catalog, asset: asset, speaker: speaker, pictures: map[scene.Ref]canvas.Picture{}}
}

// Load decodes assets for about a span of time, so that the window stays alive, and
// returns the share of them that is done.
func (l *Library) Load(span time.Duration) (progress float64) {
	sprites, sounds := l.catalog.Sprites, l.catalog.Sounds
	for deadline := time.Now().Add(span); ; {
		switch {
		case len(l.sheets) < len(sprites):
			sprite := &sprites[len(l.sheets)]
			l.sheets = append(l.sheets, newSheet(sprite, l.picture(sprite)))
		case len(l.sounds) < len(sounds):
			definition := &sounds[len(l.sounds)]
			sound, err := l.speaker.Load(l.asset(definition.Asset))
			l.warn(definition.ID, err)
			l.sounds = append(l.sounds, sound)
		default:
			return 1
		}
		if time.Now().After(deadline) {
			return float64(len(l.sheets)+len(l.sounds)) / float64(len(sprites)+len(sounds))
		}
	}
}

func (l *Library) picture(sprite *scene.Sprite) canvas.Picture {
	picture, known := l.pictures[sprite.Asset]
	if !known {
		var err error
		picture, err = l.atlas.Load(l.asset(sprite.Asset))
		l.warn(sprite.ID, err)
		l.pictures[sprite.Asset] = picture
	}
	return picture
}

func (l *Library) warn(id string, err error) {
	if err != nil && l.warnings < maxWarnings {
		l.warnings++
		slog.Warn("cannot use one of the server's assets", "id", id[:min(len(id), scene.MaxText)], "error", err)
	}
}

// Catalog returns what the library was made for.
func (l *Library) Catalog() *scene.Catalog { return l.catalog }

// Free gives up the textures. The sounds are the speaker's to forget.
func (l *Library) Free() { l.atlas.Free() }
