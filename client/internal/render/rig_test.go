package render

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// The catalog of the tests. Every sprite is one sheet of 4 × 3 frames of 10 × 10 pixels.
const (
	cellSize = 10

	pictureAsset, soundAsset                     = 1, 2
	loopSprite, onceSprite, leanSprite, noSprite = 1, 2, 3, 4
	ownTeam, otherTeam                           = 1, 2
	ownShip                                      = 1000
)

func testCatalog() *scene.Catalog {
	sprite := scene.Sprite{Asset: pictureAsset, Frames: 4, Rows: 3, FPS: 10, Loop: true, Scale: 3, Pivot: vec(5, 5)}
	once, lean, broken := sprite, sprite, sprite
	once.Loop = false
	once.Additive = true
	lean.Lean = 100
	broken.Asset = soundAsset
	return &scene.Catalog{
		Field:   vec(1920, 1080),
		Assets:  []scene.Asset{{Hash: "picture"}, {Hash: "sound"}},
		Sprites: []scene.Sprite{sprite, once, lean, broken},
		Sounds:  []scene.Sound{{Asset: soundAsset, Volume: 0.5, Voices: 3}},
		Music:   []scene.Music{{Asset: soundAsset, Volume: 0.7, Loop: true}},
		Bullets: []scene.Bullet{{Sprite: loopSprite, Rotate: true}, {Sprite: onceSprite, Muzzle: 1}},
		Effects: []scene.Effect{{Sound: 1, Particles: []scene.Particles{
			{Sprite: loopSprite, Count: 3, Life: scene.Range{1, 1}, Speed: scene.Range{100, 100}, Scale: 1, Tint: scene.White},
		}}},
		Backgrounds: []scene.Background{
			{Color: 0x0000FFFF, Layers: []scene.Layer{{Parallax: 0.5, Tint: scene.White, Sprite: loopSprite, Tile: true}}},
			{Color: 0xFF0000FF, Layers: []scene.Layer{{Parallax: 1, Tint: scene.White, Stars: 50}}},
		},
		Terrains: []scene.TileMap{{
			Sprite:  loopSprite,
			Size:    1000,
			Columns: 4,
			Cells:   []uint16{1, 0, 1, 1},
			Tiles:   []scene.Tile{{Solid: true, Row: 2, Column: 3}},
		}},
	}
}

// recorder is a Speaker that remembers.
type recorder struct {
	voices []audio.Voice
	music  []audio.Music
	stops  int
}

func (*recorder) Load([]byte) (audio.Sound, error)        { return 1, nil }
func (r *recorder) Play(_ audio.Sound, voice audio.Voice) { r.voices = append(r.voices, voice) }
func (r *recorder) StopMusic(time.Duration)               { r.stops++ }

func (r *recorder) PlayMusic(data []byte, music audio.Music) error {
	if data == nil {
		return errors.New("no music")
	}
	r.music = append(r.music, music)
	return nil
}

// rig is a renderer for seat 1, whose ship has a team but no picture.
type rig struct {
	*Renderer
	*scene.Scene
	heard  recorder
	canvas canvas.Canvas
}

func newRig(t testing.TB, catalog *scene.Catalog) *rig {
	t.Helper()
	var file bytes.Buffer
	theme, err := ui.LoadTheme(&canvas.Atlas{}, audio.NewMixer())
	if err = errors.Join(err, png.Encode(&file, image.NewGray(image.Rect(0, 0, 4*cellSize, 3*cellSize)))); err != nil {
		t.Fatal(err)
	}
	assets := map[scene.Ref][]byte{pictureAsset: file.Bytes(), soundAsset: []byte("sound")}
	r := &rig{Scene: scene.New()}
	library := NewLibrary(catalog, func(ref scene.Ref) []byte { return assets[ref] }, &r.heard)
	library.warnings = maxWarnings // the broken sprite is meant
	for progress := 0.0; progress < 1; {
		progress = library.Load(0)
	}
	r.Renderer = New(library, theme, &scene.View{Scene: r.Scene, Catalog: catalog}, 1)
	r.Scene.Seats.Set(1, scene.Seat{Name: "Me", Entity: ownShip})
	r.put(ownShip, vec(10, 1000), scene.Look{Team: ownTeam})
	return r
}

func vec(x, y float64) motion.Vec { return motion.Vec{X: x, Y: y} }

func (r *rig) put(id scene.ID, at motion.Vec, look scene.Look) {
	look.Scale, look.Tint = 1, scene.White
	r.Bodies.Set(id, scene.Body{Path: motion.Path{Origin: at}})
	r.Looks.Set(id, look)
}

// fire leaves one bullet standing at a place.
func (r *rig) fire(id scene.ID, at motion.Vec, bullet scene.Ref, team, start int) {
	r.Volleys.Set(id, scene.Volley{
		Volley: motion.Volley{Start: start, Life: 600, Origin: at, Count: 1},
		Bullet: bullet,
		Team:   team,
	})
}

// show draws the frame of a tick.
func (r *rig) show(tick float64) []canvas.Quad {
	r.Update(tick, (tick-r.Renderer.Tick())/motion.TickRate)
	r.canvas.Clear()
	r.Draw(&r.canvas, Comfort{}, func(text string, _ int) string { return text })
	return r.canvas.Quads
}

func centreOf(q canvas.Quad) motion.Vec {
	return vec(float64(q.Corners[0].X+q.Corners[3].X)/2, float64(q.Corners[0].Y+q.Corners[3].Y)/2)
}

// cellOf returns the column and the row of the sheet that a quad shows.
func cellOf(q canvas.Quad) [2]int { return [2]int{int(q.Min.X) / cellSize, int(q.Min.Y) / cellSize} }
