package render

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var (
	oddFloats = []float64{0, -1, 1e-300, 1e-9, 0.01, 1, 500, 1e12, -1e12, 1e308, math.Inf(1), math.NaN()}
	oddInts   = []int64{0, -1, 1, 2, 3, 4096, math.MaxInt64, math.MinInt64}
)

// corrupt replaces a share of the numbers in a value with odd ones.
func corrupt(value reflect.Value, random *rand.Rand, ints []int64) {
	switch kind := value.Kind(); {
	case kind == reflect.Struct:
		for _, field := range value.Fields() {
			corrupt(field, random, ints)
		}
	case kind == reflect.Slice || kind == reflect.Array:
		for i := range value.Len() {
			corrupt(value.Index(i), random, ints)
		}
	case random.IntN(5) > 0:
	case kind == reflect.Float64:
		value.SetFloat(oddFloats[random.IntN(len(oddFloats))])
	case kind == reflect.Int:
		value.SetInt(ints[random.IntN(len(ints))])
	}
}

// corrupted keeps a record's whole numbers within what the wire can carry.
func corrupted[T any](record T, random *rand.Rand) T {
	corrupt(reflect.ValueOf(&record).Elem(), random, []int64{0, 1, 2, 3, scene.MaxCount})
	return record
}

func TestNoValueFromAServerBreaksAFrame(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		catalog := testCatalog()
		corrupt(reflect.ValueOf(catalog).Elem(), random, oddInts)
		r := newRig(t, catalog)
		path := motion.Path{Origin: vec(300, 300)}
		r.SetStage(corrupted(scene.Stage{Background: 1, Previous: 2, Fade: 9, Music: 1, Scroll: path}, random))
		for id := range scene.ID(12) {
			shape := scene.Shape{Kind: scene.ShapeKind(id % 4), Size: vec(9, 9), Color: scene.White}
			r.Bodies.Set(id, corrupted(scene.Body{Path: path, Anchor: id % 3}, random))
			r.Looks.Set(id, corrupted(scene.Look{
				Sprite:  scene.Ref(id % 4),
				Terrain: 1,
				Scale:   1,
				Tint:    scene.White,
				Shape:   shape,
			}, random))
			r.Tiles.Set(id, corrupted(scene.TileEdit{Terrain: id, Tiles: string([]byte{byte(id)})}, random))
			r.Volleys.Set(id, corrupted(scene.Volley{
				Volley: motion.Volley{Life: 99, Count: 3, Speed: 99},
				Bullet: 2,
				Team:   ownTeam,
			}, random))
			r.Events.Set(id, corrupted(scene.Event{
				Kind:    scene.EventKind(id % 6),
				Ref:     1,
				Entity:  1,
				Amount:  1,
				Seconds: 1,
				Text:    "\x00月",
				Color:   scene.White,
			}, random))
			r.Widgets.Set(id, corrupted(scene.Widget{
				Kind:   scene.WidgetKind(id % 4),
				Size:   vec(99, 99),
				Text:   "{}",
				Sprite: 1,
				Count:  1,
				Scale:  1,
				Color:  scene.White,
			}, random))
		}
		for _, tick := range []float64{0, 3.5, 40} {
			for _, quad := range r.show(tick) {
				corner, tint := quad.Corners[3], quad.Tint
				if sum := float64(corner.X + corner.Y + tint.R + tint.A); math.IsNaN(sum) || math.IsInf(sum, 0) {
					t.Fatalf("seed %d drew %+v", seed, quad)
				}
			}
		}
		if len(r.effects.particles.live) > maxParticles {
			t.Fatalf("seed %d made %d particles", seed, len(r.effects.particles.live))
		}
	}
}

func TestSceneryCannotCrowdOutAThreat(t *testing.T) {
	r := newRig(t, testCatalog())
	for id := range scene.ID(900) {
		r.put(id, canvas.Screen().Max.Scale(0.5), scene.Look{Shape: scene.Shape{
			Kind:  scene.Box,
			Size:  canvas.Screen().Max,
			Color: scene.White,
		}})
	}
	r.fire(1, vec(700, 50), 1, otherTeam, 0)
	if quads := r.show(0); len(quads) > 100 || centreOf(quads[len(quads)-1]) != vec(700, 50) {
		t.Errorf("drew %d quads, the last at %v", len(quads), centreOf(quads[len(quads)-1]))
	}
}
