package render

import (
	"log/slog"
	"maps"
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
	pictures map[string]canvas.Picture // by hash
	sheets   scene.List[sheet]
	sounds   scene.List[audio.Sound]
	warnings int
}

// NewLibrary returns a library that has yet to be loaded. It must be freed.
func NewLibrary(catalog *scene.Catalog, asset func(scene.Ref) []byte, speaker Speaker) *Library {
	return &Library{catalog: catalog, asset: asset, speaker: speaker, pictures: map[string]canvas.Picture{}}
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
			l.sounds = append(l.sounds, l.sound(definition))
		default:
			return 1
		}
		if time.Now().After(deadline) {
			return float64(len(l.sheets)+len(l.sounds)) / float64(len(sprites)+len(sounds))
		}
	}
}

// Revise moves on to the catalog that a reload has made, and decodes only what is new in it.
func (l *Library) Revise(catalog *scene.Catalog) {
	// maxWaste is the pixels of replaced pictures at which the atlas is packed afresh.
	const maxWaste = 4 << 20
	unused := maps.Clone(l.pictures)
	for _, asset := range catalog.Assets {
		delete(unused, asset.Hash)
	}
	waste := 0.0
	for _, picture := range unused {
		waste += picture.Size().X * picture.Size().Y
	}
	if waste > maxWaste {
		l.atlas.Free()
		clear(l.pictures)
	}
	l.catalog, l.sheets, l.sounds, l.warnings = catalog, nil, nil, 0
	l.Load(time.Hour)
}

func (l *Library) hash(ref scene.Ref) string {
	if asset := l.catalog.Assets.At(ref); asset != nil {
		return asset.Hash
	}
	return ""
}

func (l *Library) sound(definition *scene.Sound) audio.Sound {
	if definition.Asset == 0 {
		return 0
	}
	sound, err := l.speaker.Load(l.asset(definition.Asset))
	l.warn(definition.ID, err)
	return sound
}

// Sounds returns the effects that it has loaded.
func (l *Library) Sounds() []audio.Sound { return l.sounds }

func (l *Library) picture(sprite *scene.Sprite) canvas.Picture {
	hash := l.hash(sprite.Asset)
	picture, known := l.pictures[hash]
	if !known && sprite.Asset != 0 {
		var err error
		picture, err = l.atlas.Load(l.asset(sprite.Asset))
		l.warn(sprite.ID, err)
		l.pictures[hash] = picture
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
