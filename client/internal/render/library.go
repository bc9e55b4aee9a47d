package render

import (
	"fmt"
	"log/slog"
	"maps"
	"slices"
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

// Library is a catalog's assets, decoded once and found by their references. A sprite or a sound is decoded when
// it is first needed, if Prefetch has not come to it by then, so that play can start at once and lacks no picture.
// What cannot be decoded is logged, and then is not drawn or played.
type Library struct {
	// Pack, if it is set before Load, is asked for a replacement of each asset.
	Pack *pack.Pack

	catalog *scene.Catalog
	asset   func(scene.Ref) []byte // nil for a sound or music that has yet to arrive
	speaker Speaker

	atlas      canvas.Atlas
	pictures   map[string]canvas.Picture // by hash
	sheets     scene.List[*sheet]        // nil until decoded
	sounds     map[scene.Ref]audio.Sound
	prefetched int           // sprites and then sounds
	credit     time.Duration // that Prefetch may spend
	maps       scene.List[mapArt]
	mapLoader  mapLoader
	fonts      fonts
	warnings   int
}

// NewLibrary returns a library that has yet to be loaded. It must be freed.
func NewLibrary(catalog *scene.Catalog, asset func(scene.Ref) []byte, speaker Speaker) *Library {
	l := &Library{asset: asset, speaker: speaker, pictures: map[string]canvas.Picture{}}
	l.begin(catalog)
	return l
}

func (l *Library) begin(catalog *scene.Catalog) {
	l.catalog = catalog
	l.sheets, l.sounds, l.maps = make([]*sheet, len(catalog.Sprites)), map[scene.Ref]audio.Sound{}, nil
	l.prefetched, l.warnings = 0, 0
}

// sheet returns nil if there is no such sprite.
func (l *Library) sheet(ref scene.Ref) *sheet {
	slot := l.sheets.At(ref)
	if slot == nil {
		return nil
	}
	if *slot == nil {
		*slot = new(l.loadSheet(l.catalog.Sprites.At(ref)))
	}
	return *slot
}

// sound returns false if there is no such sound, or it has yet to arrive.
func (l *Library) sound(ref scene.Ref) (_ audio.Sound, isHere bool) {
	sound, isHere := l.sounds[ref]
	if definition := l.catalog.Sounds.At(ref); !isHere && definition != nil && l.hasArrived(definition.Asset) {
		sound, isHere = l.loadSound(definition), true
		l.sounds[ref] = sound
	}
	return sound, isHere
}

func (l *Library) hasArrived(asset scene.Ref) bool {
	return l.hash(asset) == "" || l.asset(asset) != nil
}

// Prefetch decodes sprites and sounds ahead of their use, with a twentieth of the time that has passed.
func (l *Library) Prefetch(elapsed time.Duration) {
	const share, mostAtOnce = 20, 2 * time.Millisecond
	l.credit = min(l.credit+elapsed/share, mostAtOnce)
	for l.credit > 0 && l.prefetched < len(l.sheets)+len(l.catalog.Sounds) {
		began := time.Now()
		if next := l.prefetched + 1; next <= len(l.sheets) {
			l.sheet(scene.Ref(next))
		} else if _, isHere := l.sound(scene.Ref(next - len(l.sheets))); !isHere {
			return
		}
		l.prefetched++
		l.credit -= time.Since(began)
	}
}

// Load decodes the maps and fonts for about a span of time, so that the window stays responsive, and
// returns the share of them that is done.
func (l *Library) Load(span time.Duration) (progress float64) {
	terrains, fonts := l.catalog.Terrains, l.catalog.Fonts
	deadline := time.Now().Add(span)
	for {
		switch {
		case len(l.maps) < len(terrains):
			l.maps = append(l.maps, l.loadMap(&terrains[len(l.maps)]))
		case len(l.fonts.byRef) < len(fonts):
			l.fonts.byRef = append(l.fonts.byRef, l.loadFont(&fonts[len(l.fonts.byRef)]))
		default:
			l.mapLoader.earlier, l.fonts.earlier = nil, nil
			return 1
		}
		if time.Now().After(deadline) {
			return float64(len(l.maps)+len(l.fonts.byRef)) / float64(len(terrains)+len(fonts))
		}
	}
}

// LoadAll is Load for all that is left, however long that takes.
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
	hadSounds := len(l.sounds) > 0
	l.begin(catalog)
	l.mapLoader.begin()
	l.fonts.begin()
	l.LoadAll()
	for ref := 1; hadSounds && ref <= len(catalog.Sounds); ref++ {
		l.sound(scene.Ref(ref))
	}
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
func (l *Library) Sounds() []audio.Sound { return slices.Collect(maps.Values(l.sounds)) }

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
