package render

import (
	"fmt"
	"log/slog"
	"maps"
	"time"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/pack"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxWarnings is how many unusable assets are logged.
const maxWarnings = 20

// packKeyPrefix, with a sprite's id, is the key of a pack's picture among the hashes.
const packKeyPrefix = "pack/"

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
	// Pack, if it is set before Load, is asked for a replacement of each asset.
	Pack *pack.Pack

	catalog *scene.Catalog
	asset   func(scene.Ref) []byte
	speaker Speaker

	atlas     canvas.Atlas
	pictures  map[string]canvas.Picture // by hash
	sheets    scene.List[sheet]
	sounds    scene.List[audio.Sound]
	maps      scene.List[mapArt]
	mapLoader mapLoader
	fonts     fonts
	warnings  int
}

// NewLibrary returns a library that has yet to be loaded. It must be freed.
func NewLibrary(catalog *scene.Catalog, asset func(scene.Ref) []byte, speaker Speaker) *Library {
	return &Library{catalog: catalog, asset: asset, speaker: speaker, pictures: map[string]canvas.Picture{}}
}

// Load decodes assets for about a span of time, so that the window stays responsive, and
// returns the share of them that is done.
func (l *Library) Load(span time.Duration) (progress float64) {
	sprites, sounds, terrains, fonts := l.catalog.Sprites, l.catalog.Sounds, l.catalog.Terrains, l.catalog.Fonts
	deadline := time.Now().Add(span)
	for {
		switch {
		case len(l.sheets) < len(sprites):
			l.sheets = append(l.sheets, l.loadSheet(&sprites[len(l.sheets)]))
		case len(l.sounds) < len(sounds):
			l.sounds = append(l.sounds, l.loadSound(&sounds[len(l.sounds)]))
		case len(l.maps) < len(terrains):
			l.maps = append(l.maps, l.loadMap(&terrains[len(l.maps)]))
		case len(l.fonts.byRef) < len(fonts):
			l.fonts.byRef = append(l.fonts.byRef, l.loadFont(&fonts[len(l.fonts.byRef)]))
		default:
			l.mapLoader.earlier, l.fonts.earlier = nil, nil
			return 1
		}
		if time.Now().After(deadline) {
			done := len(l.sheets) + len(l.sounds) + len(l.maps) + len(l.fonts.byRef)
			return float64(done) / float64(len(sprites)+len(sounds)+len(terrains)+len(fonts))
		}
	}
}

// LoadAll decodes all that is left, however long that takes.
func (l *Library) LoadAll() { l.Load(time.Hour) }

// Revise moves on to the catalog that a reload has made, and decodes only the pictures that are new.
// Every sound is given to the speaker again, which recognises those that it has.
func (l *Library) Revise(catalog *scene.Catalog) {
	// maxWaste is the pixels of replaced pictures at which the atlas is packed again.
	const maxWaste = 4 << 20
	unused := maps.Clone(l.pictures)
	for _, asset := range catalog.Assets {
		delete(unused, asset.Hash)
	}
	for _, sprite := range catalog.Sprites {
		delete(unused, packKeyPrefix+sprite.ID)
	}
	waste := 0.0
	for _, picture := range unused {
		waste += picture.Size().X * picture.Size().Y
	}
	if waste > maxWaste {
		l.atlas.Free()
		clear(l.pictures)
	}
	l.catalog = catalog
	l.sheets, l.sounds, l.maps = nil, nil, nil
	l.mapLoader.begin()
	l.fonts.begin()
	l.warnings = 0
	l.LoadAll()
}

func (l *Library) hash(ref scene.Ref) string {
	if asset := l.catalog.Assets.At(ref); asset != nil {
		return asset.Hash
	}
	return ""
}

func (l *Library) loadSound(definition *scene.Sound) audio.Sound {
	if definition.Asset == 0 {
		return 0
	}
	var sound audio.Sound
	err := l.useSound(definition.ID, definition.Asset, func(data []byte) (err error) {
		sound, err = l.speaker.Load(data)
		return err
	})
	l.warn(definition.ID, err)
	return sound
}

// playMusic stops the old music even if the new cannot be played.
func (l *Library) playMusic(music *scene.Music, options audio.Music) {
	err := l.useSound(music.ID, music.Asset, func(data []byte) error { return l.speaker.PlayMusic(data, options) })
	if err != nil {
		l.warn(music.ID, err)
		l.speaker.StopMusic(options.Fade)
	}
}

// useSound calls use with the pack's file, or failing that with the server's.
func (l *Library) useSound(id string, asset scene.Ref, use func([]byte) error) error {
	if l.Pack.Use(pack.Sound, id, use) {
		return nil
	}
	return use(l.asset(asset))
}

// loadSheet scales a pack's picture to the size of the server's, so that it may be finer, and the hitboxes still fit.
func (l *Library) loadSheet(sprite *scene.Sprite) sheet {
	picture := l.loadPicture(sprite.ID, sprite.Asset)
	l.Pack.Use(pack.Picture, sprite.ID, func(data []byte) (err error) {
		replacement, known := l.pictures[packKeyPrefix+sprite.ID]
		if !known {
			if replacement, err = l.atlas.Load(data); err != nil {
				return err
			}
			l.pictures[packKeyPrefix+sprite.ID] = replacement
		}
		size, original := replacement.Size(), picture.Size()
		if size.X*original.Y != size.Y*original.X || original.X == 0 {
			return fmt.Errorf("it is %v × %v pixels, which is not the shape of the original's %v × %v",
				size.X, size.Y, original.X, original.Y)
		}
		picture = replacement
		sprite = new(*sprite) // the catalog's own must not change
		sprite.Scale = sprite.Scale * original.X / size.X
		sprite.Pivot = sprite.Pivot.Scale(size.X / original.X)
		for _, pixels := range [...]*int{&sprite.Size[0], &sprite.Size[1], &sprite.Margin, &sprite.Spacing} {
			*pixels = int(float64(*pixels) * size.X / original.X)
		}
		return nil
	})
	return newSheet(sprite, picture)
}

// Sounds returns the effects that it has loaded.
func (l *Library) Sounds() []audio.Sound { return l.sounds }

func (l *Library) loadPicture(id string, asset scene.Ref) canvas.Picture {
	hash := l.hash(asset)
	picture, known := l.pictures[hash]
	if !known && asset != 0 {
		var err error
		picture, err = l.atlas.Load(l.asset(asset))
		l.warn(id, err)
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

// Free releases the textures. The caller must have the speaker forget the sounds.
func (l *Library) Free() {
	l.atlas.Free()
	l.fonts.typefaces.Free()
}
