package camera

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// followAll puts each of some players at a place in a large field.
func followAll(r *Rig, places ...motion.Vec) {
	var seats Seats
	for number := range places {
		seats[number] = number + 1
		r.framing.view.Scene.Seats.Set(scene.ID(number+1), scene.Seat{Entity: scene.ID(number + 1)})
	}
	r.Follow(seats, func(id scene.ID) (motion.Pose, bool) {
		if id == 0 {
			return motion.Pose{}, false
		}
		return motion.Pose{Position: places[id-1]}, true
	})
}

func newLargeRig() *Rig {
	limits := &scene.Camera{Zoom: 1, MinZoom: 1, MaxZoom: 1, Bounds: true, DeadZone: motion.Vec{X: 400, Y: 300}}
	catalog := &scene.Catalog{Field: motion.Vec{X: 9000, Y: 5000}, Camera: limits}
	return NewRig(&scene.View{Scene: scene.New(), Catalog: catalog})
}

func TestEveryPlayerIsAlwaysInSightAndThePanesFillTheScreen(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for players := 2; players <= scene.MaxLocalPlayers; players++ {
		r, places, layouts := newLargeRig(), make([]motion.Vec, players), map[int]bool{}
		for range 3000 {
			for i := range places {
				step := motion.Direction(360 * random.Float64()).Scale(120)
				places[i] = canvas.Box(0, 0, 3000, 2000).Clamp(places[i].Add(step))
			}
			followAll(r, places...)
			layouts[len(r.Shown())] = true
			for number, at := range places {
				c := r.Of(number)
				if shown := c.Transform().ToScreen(at); !c.Area().Grow(motion.Vec{X: 1, Y: 1}).Contains(shown) {
					t.Fatalf("player %d of %d is drawn at %v, outside %v", number, players, shown, c.Area())
				}
			}
			covered := 0.0
			for _, c := range r.Shown() {
				covered += canvas.WidthOf(c.Area()) * canvas.HeightOf(c.Area())
			}
			if covered != canvas.Width*canvas.Height {
				t.Fatalf("%d panes cover %v pixels", len(r.Shown()), covered)
			}
		}
		if !layouts[1] || !layouts[players] {
			t.Errorf("%d players had only the layouts %v", players, layouts)
		}
	}
}

func TestASplitPutsEachOnTheirSideAndDoesNotFlicker(t *testing.T) {
	r, first := newLargeRig(), motion.Vec{X: 5000, Y: 2000}
	panesAt := func(distance float64) int {
		followAll(r, first, first.Sub(motion.Vec{X: distance}))
		return len(r.Shown())
	}
	if got := []int{panesAt(1900), panesAt(2000), panesAt(1900)}; !slices.Equal(got, []int{1, 2, 2}) {
		t.Errorf("the panes are %v", got)
	}
	if r.Of(0).Area().Min.X != canvas.Width/2 || panesAt(1500) != 1 {
		t.Errorf("the player on the right has %v, or it stays split", r.Of(0).Area())
	}
}

func TestASpectatorFollowsWhatThePlayerLooksAt(t *testing.T) {
	r, kart := newLargeRig(), motion.Vec{X: 2000, Y: 1000}
	r.framing.view.Scene.Seats.Set(1, scene.Seat{Focus: scene.Focus{Follow: 7, Count: 1}})
	r.Follow(Seats{}, func(id scene.ID) (motion.Pose, bool) { return motion.Pose{Position: kart}, id == 7 })
	if centre := r.Of(0).Centre(); centre != kart {
		t.Errorf("the camera is at %v", centre)
	}
}
