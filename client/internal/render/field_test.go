package render

import (
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

func TestThingsAreDrawnFromBackToFront(t *testing.T) {
	r := newRig(t, testCatalog())
	// Each thing's x is its place in the order.
	r.Widgets.Set(1, scene.Widget{
		Kind:     scene.SpriteWidget,
		Sprite:   loopSprite,
		Count:    1,
		Scale:    1,
		Color:    scene.White,
		Position: vec(1000, 0),
		Align:    scene.AlignCenter,
	})
	r.Events.Set(1, scene.Event{Kind: scene.GlareEvent, Color: scene.White, Seconds: 1})
	r.fire(1, vec(700, 50), 1, otherTeam, 0)
	r.Events.Set(2, scene.Event{Kind: scene.EffectEvent, Ref: 1, Amount: 1, Position: vec(600, 50)})
	r.put(1, vec(500, 50), scene.Look{Sprite: loopSprite, Layer: 1})
	r.put(3, vec(400, 50), scene.Look{Sprite: loopSprite})
	r.put(2, vec(300, 50), scene.Look{Sprite: loopSprite})
	r.fire(2, vec(200, 50), 1, ownTeam, 0)
	r.put(4, vec(100, 50), scene.Look{Sprite: loopSprite, Layer: -1})

	var order []float64
	for _, quad := range r.show(0) {
		order = append(order, centreOf(quad).X)
	}
	if want := []float64{100, 200, 300, 400, 500, 600, 700, 960, 1000}; !slices.Equal(slices.Compact(order), want) {
		t.Errorf("the order is %v, want %v", order, want)
	}
}

func TestALookPicksItsFrame(t *testing.T) {
	for name, c := range map[string]struct {
		look  scene.Look
		climb float64
		want  [2]int
	}{
		"since":    {look: scene.Look{Sprite: loopSprite, Since: 60}, want: [2]int{1, 1}},
		"loops":    {look: scene.Look{Sprite: loopSprite}, want: [2]int{3, 0}},
		"stops":    {look: scene.Look{Sprite: onceSprite}, want: [2]int{3, 2}},
		"fixed":    {look: scene.Look{Sprite: loopSprite, Frame: 7}, want: [2]int{2, 1}},
		"level":    {look: scene.Look{Sprite: leanSprite}, want: [2]int{3, 1}},
		"climbing": {look: scene.Look{Sprite: leanSprite}, climb: -150, want: [2]int{3, 0}},
		"diving":   {look: scene.Look{Sprite: leanSprite}, climb: 100, want: [2]int{3, 2}},
	} {
		r := newRig(t, testCatalog())
		r.put(1, vec(0, 0), c.look)
		r.Bodies.Set(1, scene.Body{Path: motion.Path{Origin: vec(500, 500), Velocity: vec(0, c.climb)}})
		if got := cellOf(r.show(91)[0]); got != c.want {
			t.Errorf("%s: cell %v, want %v", name, got, c.want)
		}
	}
}

func TestAnEntityMovesBetweenTicksAndIsFlippedTintedAndBlinks(t *testing.T) {
	r := newRig(t, testCatalog())
	r.Bodies.Set(1, scene.Body{Path: motion.Path{Origin: vec(100, 100), Velocity: vec(600, 0)}})
	r.Looks.Set(1, scene.Look{Sprite: onceSprite, Scale: 2, Tint: 0xFF0000FF, FlipX: true, Blink: true})
	quad := r.show(0.5)[0]
	if quad.Corners[0] != (canvas.Point{X: 135, Y: 70}) || quad.Tint != (canvas.Tint{R: 1}) {
		t.Errorf("got %+v", quad)
	}
	if tint := r.show(blinkTicks)[0].Tint; tint.R != blinkOpacity {
		t.Errorf("blinking, its tint is %+v", tint)
	}
}

func TestUnknownHandlesDrawNothing(t *testing.T) {
	r := newRig(t, testCatalog())
	r.put(1, vec(50, 50), scene.Look{Sprite: 99, Terrain: 99})
	r.put(2, vec(50, 50), scene.Look{Sprite: noSprite})
	r.Looks.Set(3, scene.Look{Sprite: loopSprite, Scale: 1, Tint: scene.White}) // it has no body
	r.fire(1, vec(50, 50), 99, otherTeam, 0)
	r.Widgets.Set(1, scene.Widget{Kind: scene.SpriteWidget, Sprite: 99, Count: 1, Color: scene.White})
	r.Events.Set(1, scene.Event{Kind: scene.EffectEvent, Ref: 99})
	r.Events.Set(2, scene.Event{Kind: scene.SoundEvent, Ref: 99})
	r.SetStage(scene.Stage{Background: 99, Music: 99})
	if quads := r.show(0); len(quads)+len(r.heard.voices)+len(r.heard.music) != 0 {
		t.Errorf("drew %v and played %+v", quads, r.heard)
	}
}

func TestShapes(t *testing.T) {
	for shape, want := range map[scene.Shape]int{
		{Kind: scene.Box, Size: vec(40, 20)}:           1,
		{Kind: scene.Box, Size: vec(40, 20), Width: 2}: 4,
		{Kind: scene.Line, Size: vec(40, 0), Width: 2}: 1,
		{Kind: scene.Circle, Size: vec(20, 0)}:         8, // two slices each
	} {
		r := newRig(t, testCatalog())
		shape.Color = scene.White
		r.put(1, vec(0, 0), scene.Look{Shape: shape})
		r.Bodies.Set(1, scene.Body{Path: motion.Path{Origin: vec(100, 100), Angle: 90}})
		quads := r.show(0)
		if len(quads) != want || shape.Kind == scene.Line && centreOf(quads[0]) != vec(100, 120) {
			t.Errorf("%+v is drawn as %v", shape, quads)
		}
	}
}

func TestTerrainShowsItsEditedCellsThatAreInView(t *testing.T) {
	r := newRig(t, testCatalog())
	r.Tiles.Set(1, scene.TileEdit{Terrain: 1, Cell: 1, Tiles: "\x01"})
	r.View().Terrain(1) // the edit has overtaken its terrain
	r.put(1, vec(-1500, 0), scene.Look{Terrain: 1})
	quads := r.show(0)
	if len(quads) != 3 || centreOf(quads[0]) != vec(0, 500) || cellOf(quads[0]) != [2]int{3, 2} {
		t.Errorf("got %v", quads)
	}
}

func TestTerrainIsDrawnFromASheetThatHasNoEdges(t *testing.T) {
	catalog := testCatalog()
	terrain := &catalog.Terrains[0]
	terrain.Tiles = []scene.Tile{{Solid: true, Auto: true}}
	terrain.Columns, terrain.Cells = 2, scene.Cells{1, 1}
	r := newRig(t, catalog)
	r.put(1, vec(0, 0), scene.Look{Terrain: 1})
	quads := r.show(0)
	if len(quads) != 2 || cellOf(quads[0]) != [2]int{0, 0} || cellOf(quads[1]) != [2]int{0, 0} {
		t.Errorf("got %v", quads)
	}
}

func TestABulletPointsTheWayThatItFlies(t *testing.T) {
	r := newRig(t, testCatalog())
	r.Volleys.Set(1, scene.Volley{
		Volley: motion.Volley{Life: 600, Origin: vec(500, 500), Count: 1, Speed: 100, Accel: -100},
		Bullet: 1,
	})
	for tick, want := range map[float64]float32{30: 30, 90: -30} {
		if corners := r.show(tick)[0].Corners; corners[1].X-corners[0].X != want {
			t.Errorf("at tick %v its corners are %v", tick, corners)
		}
	}
}

func TestAStepChangesHowABulletIsDrawn(t *testing.T) {
	r := newRig(t, testCatalog())
	step := motion.Step{At: 60, Parts: motion.SetsTint | motion.SetsScale, Tint: 0xFF0000FF, Scale: 2}
	r.Volleys.Set(1, scene.Volley{
		Volley: motion.Volley{Life: 600, Origin: vec(500, 500), Count: 1, Speed: 100},
		Bullet: 1,
		Plan:   string(scene.AppendPlan(nil, &motion.Plan{Steps: []motion.Step{step}})),
	})
	for tick, want := range map[float64]struct {
		width float32
		tint  scene.Color
	}{30: {30, scene.White}, 90: {60, 0xFF0000FF}} {
		if q := r.show(tick)[0]; q.Corners[1].X-q.Corners[0].X != want.width || q.Tint != canvas.TintOf(want.tint) {
			t.Errorf("at tick %v it is drawn as %v", tick, q)
		}
	}
}

func TestABackgroundScrollsTilesAndFadesIn(t *testing.T) {
	r := newRig(t, testCatalog())
	r.SetStage(scene.Stage{
		Background:      2,
		BackgroundSince: 60,
		Previous:        1,
		Fade:            2,
		PreviousBase:    80,
		Scroll:          motion.Path{Velocity: vec(50, 0)},
	})
	quads := r.show(120)
	const tiles = 1920/30 + 1
	if first, last := quads[1], quads[tiles]; first.Corners[0].X != -10 || last.Corners[1].X < 1920 {
		t.Errorf("the tiles run from %v to %v", first.Corners[0], last.Corners[1])
	}
	if cover := quads[tiles+1].Tint; cover != (canvas.Tint{R: 0.5, A: 0.5}) {
		t.Errorf("half way, the new colour is %+v", cover)
	}
	if stars := len(r.show(180)) - 1; stars < 45 || stars > 50 {
		t.Errorf("after the fade there are %d quads on the colour, want the stars alone", stars)
	}
}

func TestANarrowFieldIsClippedByMargins(t *testing.T) {
	catalog := testCatalog()
	catalog.Field = vec(540, 540)
	r := newRig(t, catalog)
	r.put(1, vec(0, 270), scene.Look{Sprite: loopSprite})
	quads := r.show(0)
	if len(quads) != 3 || centreOf(quads[0]) != vec(420, 540) || quads[1].Corners[3] != (canvas.Point{X: 420, Y: 1080}) {
		t.Errorf("got %v", quads)
	}
}

func TestOnlyOtherPlayersAreNamed(t *testing.T) {
	r := newRig(t, testCatalog())
	r.Scene.Seats.Set(2, scene.Seat{Name: "Ada", Entity: 1})
	r.put(1, vec(500, 500), scene.Look{Sprite: loopSprite})
	quads := r.show(0)
	if len(quads) != 1+2*len("Ada") || quads[len(quads)-1].Corners[3].Y != 485 {
		t.Errorf("got %v", quads)
	}
}

func swarm(t testing.TB) *rig {
	r := newRig(t, testCatalog())
	for id := range 400 {
		volley := motion.Volley{Life: 600, Origin: vec(400+float64(id*3), 540), Count: 50, Spread: 360, Speed: 100}
		r.Volleys.Set(scene.ID(id), scene.Volley{Volley: volley, Bullet: scene.Ref(1 + id%2), Team: id % 3})
	}
	return r
}

func TestTwentyThousandBulletsAreOneBatch(t *testing.T) {
	r := swarm(t)
	if quads := r.show(60); len(quads) != 20_000 || len(r.canvas.Batches) != 1 {
		t.Errorf("%d quads in %d batches", len(quads), len(r.canvas.Batches))
	}
}

func TestASteadyFrameOfBulletsAllocatesLittle(t *testing.T) {
	r := swarm(t)
	r.show(60)
	if allocations := testing.AllocsPerRun(5, func() { r.show(60) }); allocations > 10 {
		t.Errorf("a frame of 400 volleys made %v allocations", allocations)
	}
}

func BenchmarkTwentyThousandBullets(b *testing.B) {
	r := swarm(b)
	for b.Loop() {
		r.show(60)
	}
}
