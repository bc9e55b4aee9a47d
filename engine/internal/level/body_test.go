package level

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
)

// walker is a body on a level that is shown at some scale.
type walker struct {
	motion.Obstacles
	motion.Body
	ground motion.Obstacle
}

// newWalker takes an object that has one property, and where the body's feet start, in the map's pixels.
func newWalker(t *testing.T, property, object string, scale float64, feet motion.Vec) *walker {
	t.Helper()
	tiles := mustLoad(t, `width="30" height="30"`,
		`<objectgroup><properties><property name="`+property+`"/></properties>`+object+`</objectgroup>`).Tiles
	tiles.Size *= scale
	w := &walker{ground: motion.Obstacle{ID: 1, Grid: tiles.Grid()}}
	half := motion.Vec{X: 5, Y: 8}
	w.Body = motion.Body{ID: 2, Physics: motion.Physics{Half: motion.ToPoint(half.Scale(scale)), Gravity: 2400}}
	w.Position = motion.ToPoint(feet.Sub(motion.Vec{Y: half.Y}).Scale(scale))
	return w
}

// walk returns where its feet are afterwards, in the field.
func (w *walker) walk(ticks int, speed float64) motion.Vec {
	for range ticks {
		w.Reset()
		w.Add(&w.ground)
		w.Velocity[motion.X] = motion.ToSpeed(speed)
		w.Step(&w.Body, motion.Controls{})
	}
	return w.Position.Pixels().Add(motion.Vec{Y: w.Half.Pixels().Y})
}

func TestABodyWalksOverAnyHillsWithoutCatchingOnASeam(t *testing.T) {
	for seed := range uint64(80) {
		random := rand.New(rand.NewPCG(seed, 0))
		points, y := "0,240 ", 240.0
		for x := 40.0; x < 440; {
			points += fmt.Sprintf("%.3f,%.3f ", x, y)
			width := 6 + 50*random.Float64()
			x += width
			y = max(100, min(y+width*(1.6*random.Float64()-0.8), 400))
		}
		points += fmt.Sprintf("480,%.3f", y)
		object := `<object><polyline points="` + points + `"/></object>`
		if seed%2 == 0 {
			object = `<object><polygon points="` + points + ` 480,480 0,480"/></object>`
		}
		property, scale := [...]string{"solid", "one_way"}[seed/2%2], [...]float64{1, 2.5, 3, 8}[seed/4%4]
		w := newWalker(t, property, object, scale, motion.Vec{X: 20, Y: 239})
		w.walk(30, 0)
		for _, leg := range [][2]float64{{120, 420}, {-120, 20}} {
			if feet := w.walk(200, leg[0]*scale); math.Abs(feet.X/scale-leg[1]) > 2 || !w.Grounded {
				t.Errorf("seed %d: on %s that is %s, at a scale of %v, it got to %v", seed, object, property, scale, feet)
				break
			}
		}
	}
}

func TestAWallThatIsDrawnAsALineBlocksThoughItIsNotQuiteUpright(t *testing.T) {
	for _, points := range []string{"96.2,0 95.9,400", "100,0 100.1,400", "100.1,0 100,400", "96,400 96,0"} {
		for y := 20.0; y < 380; y += 7 {
			w := newWalker(t, "solid", `<object><polyline points="`+points+`"/></object>`, 3, motion.Vec{X: 50, Y: y})
			w.Gravity = 0
			if feet := w.walk(60, 600); feet.X > 300 {
				t.Fatalf("at a height of %v, it went through %s to %v", y, points, feet)
			}
		}
	}
}

func TestAThickOneWayShapeHoldsUpBodiesOnlyAtItsTop(t *testing.T) {
	const slab = `<object y="100" width="200" height="60"/>`
	if feet := newWalker(t, "one_way", slab, 1, motion.Vec{X: 50, Y: 90}).walk(30, 0); feet.Y != 100 {
		t.Errorf("from above, it comes to %v", feet)
	}
	if feet := newWalker(t, "one_way", slab, 1, motion.Vec{X: 50, Y: 105}).walk(30, 0); feet.Y < 200 {
		t.Errorf("from within, it comes to %v", feet)
	}
}
