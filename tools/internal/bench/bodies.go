package bench

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/tools/internal/crowd"
)

// bodies holds 2,000 that bounce in terrain against flock, which has as many entities and no collisions.
func bodies(s Setup) (met bool, _ error) {
	const mostRatio = 2
	results, err := interleave[swarmResult](s.Rounds, s.sim("bodies:bodies"), s.sim("stress:flock"))
	if err != nil {
		return false, err
	}
	ratio := tickRatio(results[0], results[1])
	fmt.Fprintf(s.Out, "bodies: 2,000 take %.0f µs a tick: %.2f times that of flock (target: at most %d) %s\n",
		medianTick(results[0]), ratio, mostRatio, verdict(ratio <= mostRatio))
	return ratio <= mostRatio, nil
}

// acrobat plays lines:platformer at random, and compares what it is shown with what the server says later.
type acrobat struct {
	drawn          map[int]motion.Vec // its own body, by tick
	errors         []float64          // in pixels, for each of those ticks whose packet arrived
	frames, inWall int
}

func (a *acrobat) fly(view *scene.View, seat, tick int) motion.Controls {
	own := view.Scene.Seats.Get(scene.ID(seat))
	if own == nil || view.Scene.Bodies.Get(own.Entity) == nil {
		return motion.Controls{}
	}
	a.frames++
	if pose, found := view.Pose(own.Entity, float64(tick)); found && a.frames > joiningSeconds*motion.TickRate {
		a.drawn[tick] = pose.Position
	}
	if drawn, found := a.drawn[view.Scene.Tick()]; found {
		actual, _ := view.Recorded(view.Scene.Bodies.Get(own.Entity))
		a.errors = append(a.errors, drawn.Sub(actual.Position).Len())
		delete(a.drawn, view.Scene.Tick())
	}
	if showsPlayerInWall(view, float64(tick)) || showsPlayerInWall(view, float64(tick)+0.5) {
		a.inWall++
	}
	return acrobatics(view.Catalog, seat, tick)
}

// acrobatics turns about once a second, jumps about as often for any length of time, and sometimes dashes or drops.
func acrobatics(catalog *scene.Catalog, seat, tick int) (controls motion.Controls) {
	roll := func(ticks, sides int) int {
		return rand.New(rand.NewPCG(uint64(seat*ticks), uint64(tick/ticks))).IntN(sides)
	}
	hold := func(id string) {
		controls.Held |= 1 << slices.IndexFunc(catalog.Actions, func(a scene.Action) bool { return a.ID == id })
	}
	controls.Held = [...]uint64{0, 1 << motion.Down, 1 << motion.Left, 1 << motion.Left, 1 << motion.Right,
		1 << motion.Right}[roll(41, 6)]
	if roll(11, 3) == 0 {
		hold("lines:jump")
	}
	if roll(7, 16) == 0 {
		hold("lines:dash")
	}
	return controls
}

// showsPlayerInWall tells whether any player's hitbox is drawn over a solid tile, by more than rounding.
func showsPlayerInWall(view *scene.View, tick float64) bool {
	const rounding = 0.01
	for id, look := range view.Scene.Looks.All() {
		if look.Terrain == 0 {
			continue
		}
		corner, _ := view.Pose(id, tick)
		for _, seat := range view.Scene.Seats.All() {
			pose, found := view.Pose(seat.Entity, tick)
			hero := view.Scene.Looks.Get(seat.Entity)
			if !found || hero == nil {
				continue
			}
			inner := motion.Hitbox{Half: hero.Hitbox.Half.Sub(motion.Vec{X: rounding, Y: rounding})}
			if view.Terrain(id).Touches(pose.Position.Sub(corner.Position), inner) {
				return true
			}
		}
	}
	return false
}

// platformerLine has four play a platformer over a bad line.
func platformerLine(s Setup) (met bool, _ error) {
	const mostPixels, leastShare = 2, 0.99
	var acrobats [scene.MaxSeats + 1]acrobat // each is used by one bot's goroutine
	for i := range acrobats {
		acrobats[i].drawn = map[int]motion.Vec{}
	}
	fly := func(view *scene.View, seat, tick int) motion.Controls { return acrobats[seat].fly(view, seat, tick) }
	plan := crowd.Plan{Count: 4, Duration: time.Minute, Line: badLine, Fly: fly}
	r, err := s.runBotsIn(plan, "lines:platformer", nil)
	if err != nil {
		return false, err
	}
	var near, compared, frames, inWall int
	for _, a := range &acrobats {
		frames, inWall, compared = frames+a.frames, inWall+a.inWall, compared+len(a.errors)
		near += len(slices.DeleteFunc(a.errors, func(pixels float64) bool { return pixels > mostPixels }))
	}
	share := float64(near) / float64(compared)
	fmt.Fprintf(s.Out, "platformer-line: %.2f%% of %d frames were within %d pixels of the server (target: %.0f%%), "+
		"for %.1f kB/s %s\n", 100*share, compared, mostPixels, 100*leastShare, r.Down/1000, verdict(share >= leastShare))
	fmt.Fprintf(s.Out, "%d of %d frames showed any player inside a wall (target: 0) %s\n",
		inWall, frames, verdict(inWall == 0))
	return share >= leastShare && inWall == 0, nil
}
