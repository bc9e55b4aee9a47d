package scene

import (
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
)

func testCatalog() *Catalog {
	return &Catalog{
		Field: motion.Vec{X: 1920, Y: 1080}, Bullets: []Bullet{{Radius: 5}},
		Terrains: []TileMap{{Size: 100, Columns: 2, Cells: []uint16{1, 0, 1, 1}, Tiles: []Tile{{Solid: true, Auto: true}}}},
		Tracks:   []motion.Track{{Smooth: true, Loop: true, Keys: []motion.Key{{}, {Time: 1, Position: motion.Vec{X: 9}}}}},
	}
}

func newView() *View { return &View{Scene: New(), Catalog: testCatalog()} }

func standing(x, y float64) Body { return Body{Path: motion.Path{Origin: motion.Vec{X: x, Y: y}}} }

// fireRight starts a bullet at x = 0 that flies 10 pixels a tick.
func fireRight(v *View, id ID, y float64, team int) {
	v.Scene.Volleys.Set(id, Volley{
		Volley: motion.Volley{Life: 600, Origin: motion.Vec{Y: y}, Count: 1, Speed: 600},
		Bullet: 1,
		Team:   team,
	})
}

func shots(v *View, id ID, tick float64) []Shot {
	return v.AppendShots(nil, id, v.Scene.Volleys.Get(id), tick)
}

func TestABodyIsNotPlacedWithoutItsAnchors(t *testing.T) {
	v := newView()
	v.Scene.Bodies.Set(1, Body{Anchor: 9})
	v.Scene.Bodies.Set(2, Body{Anchor: 2})
	for id := range v.Scene.Bodies.All() {
		if _, found := v.Pose(id, 0); found {
			t.Errorf("body %d was placed", id)
		}
	}
}

func TestASmallCorrectionSlidesAndALargeOneJumps(t *testing.T) {
	for to, wantAtOnce := range map[float64]float64{40: 0, 900: 900} {
		v := newView()
		v.Scene.Bodies.Set(1, standing(0, 0))
		v.Absorb(10, func() { v.Scene.Bodies.Set(1, standing(to, 0)) })
		atOnce, _ := v.Pose(1, 10)
		later, _ := v.Pose(1, 40)
		if atOnce.Position.X != wantAtOnce || to-later.Position.X > 0.5 {
			t.Errorf("on the way to %v it is at %v and then %v", to, atOnce.Position, later.Position)
		}
	}
}

func TestALateVolleyLeavesItsMuzzleAndCatchesUp(t *testing.T) {
	v := newView()
	v.CatchUp = true
	fireRight(v, 1, 500, 0)
	if first, later := shots(v, 1, 6)[0].Position.X, shots(v, 1, 30)[0].Position.X; first != 0 || later != 300 {
		t.Errorf("it is shown at %v and then %v", first, later)
	}
}

func TestForeseeNeverHidesAHostileBulletThatIsInTheOpen(t *testing.T) {
	const own, hostile, inWall = 1, 2, 3
	v := newView()
	fireRight(v, own, 500, 1)
	fireRight(v, hostile, 500, 2)
	fireRight(v, inWall, 50, 2)
	v.Scene.Bodies.Set(1, standing(300, 500))
	v.Scene.Looks.Set(1, Look{Team: 3, Hitbox: motion.Hitbox{Radius: 20}})
	v.Scene.Bodies.Set(2, standing(250, 0))
	v.Scene.Looks.Set(2, Look{Terrain: 1})
	v.PredictHits(30, 1)
	for id, want := range map[ID]int{own: 0, hostile: 1, inWall: 0} {
		if got := len(shots(v, id, 50)); got != want {
			t.Errorf("volley %d shows %d bullets", id, got)
		}
	}
}

func TestAnEditMayOvertakeItsTerrain(t *testing.T) {
	v := newView()
	v.Scene.Tiles.Set(1, TileEdit{Terrain: 7, Cell: 1, Tiles: "\x01"})
	if v.Terrain(7) != nil {
		t.Error("a terrain was made of an edit")
	}
	v.Scene.Looks.Set(7, Look{Terrain: 1})
	if !v.Terrain(7).Solid(1, 0) || v.Catalog.Terrains[0].Solid(1, 0) {
		t.Error("the edit was lost, or made to the catalog")
	}
}

func TestNeighboursChooseATilesFrame(t *testing.T) {
	const above, right, below, left = 1, 2, 4, 8
	tiles := testCatalog().Terrains[0]
	for cell, want := range map[[2]int]int{{0, 0}: above | below, {0, 1}: above | right | below, {1, 1}: below | left} {
		if got, _ := tiles.Frame(cell[0], cell[1]); got != want {
			t.Errorf("cell %v has column %d, want %d", cell, got, want)
		}
	}
}
