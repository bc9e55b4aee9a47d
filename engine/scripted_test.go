package engine_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// In each tick, the script gives the mover the place that a snippet leaves in x and y. The ship stands at 500, 500.
const scriptedMover = `
define.entity("m:mover", { team = "enemy", hitbox = { circle = 10 } })
define.entity("m:ship", { team = "player", hitbox = { circle = 10 },
  on_touch = function() state.touched = world.tick end })
on("mod_started", function() task(function()
  local mover, x, y, vx, vy = spawn("m:mover", { x = 500, y = 300 }), 500, 300, 0, 0
  wait()
  world.players()[1]:control(spawn("m:ship", { x = 500, y = 500 }))
  for n = 0, math.huge do
    local t = n / 60
    %s
    if x then mover.x, mover.y = x, y end
    state.x, state.y = mover.x, mover.y
    wait()
  end
end) end)`

const mover scene.ID = 1

// sighting is one tick of the mover, as the server had it and as a distant player saw it.
type sighting struct {
	actual, shown motion.Vec
	touched       bool
}

// observe plays a mover to a player at a round trip of about 170 ms with 5% loss.
// It leaves out the first three seconds.
func observe(t *testing.T, snippet string) (seen []sighting, bytesPerSecond int) {
	const (
		ticks    = 3000
		settling = 180
		delay    = 18
	)
	r := start(t, oneMod(fmt.Sprintf(scriptedMover, snippet)), engine.Setup{})
	seat, err := r.Join("Ann", "key")
	must(t, err)
	r.SetGrace(seat, 27)
	r.SetDelay(seat, delay)
	conditions := delayedBy(4, 5)
	conditions.Loss = 0.05
	v := r.watch(seat, conditions, 1)
	v.lead = 9
	v.view.Delay = delay
	seen = make([]sighting, ticks+v.lead+1)
	for r.Tick() < ticks {
		r.run(1).wantFaults()
		v.exchange()
		state, _ := r.State()["m"].(map[string]any)
		number := func(name string) float64 {
			value, _ := state[name].(float64)
			return value
		}
		now := &seen[r.Tick()]
		now.actual = motion.Vec{X: number("x"), Y: number("y")}
		now.touched = int(number("touched")) == r.Tick()
		pose, _ := v.view.Pose(mover, float64(r.Tick()+v.lead))
		seen[r.Tick()+v.lead].shown = pose.Position
	}
	return seen[settling:ticks], v.bytes * motion.TickRate / ticks
}

// motions all cross the ship.
var motions = map[string]struct {
	snippet string
	// At the 99th percentile, the most pixels from its true place, or 0 if it may trail; from its true course;
	// and of change in its step.
	off, astray, jolt float64
}{
	"a wave":            {`y = 500 + 150 * math.sin(2 * t)`, 20, 18, 2.5},
	"a line that wraps": {`x, y = n * 5 % 1000, 500`, 0, 100, 0},
	"whole pixels":      {`y = math.floor(500 + 200 * math.sin(t))`, 0, 5, 1.5},
	"every third tick":  {`x = n % 3 == 0 and 500 or nil  y = 500 + 200 * math.sin(t)`, 16, 5, 1},
	"a quick orbit":     {`x, y = 300 + 200 * math.cos(5 * t), 500 + 200 * math.sin(5 * t)`, 0, 20, 5},
	"stops and starts":  {`y = y + ({ 5, 0, -5, 0 })[math.floor(n / 50) % 4 + 1]`, 0, 3, 5},
	"quick bounces":     {`vy = vy + 1  y = y + vy  if y > 505 then y, vy = 505, -14 end`, 0, 10, 16},
	"a new velocity":    {`x = nil  mover:move{ vy = 300 * math.sin(2 * t) }`, 20, 18, 2.5},
	"a random walk": {
		`x, y = x + (500 - x) / 30 + math.random(-4, 4), y + (500 - y) / 30 + math.random(-4, 4)`, 0, 3, 5,
	},
}

func TestWhatAScriptMovesIsDrawnSmoothlyAndHurtsAsItIsDrawn(t *testing.T) {
	const touching = 20
	ship := motion.Vec{X: 500, Y: 500}
	for name, want := range motions {
		t.Run(name, func(t *testing.T) {
			seen, bytes := observe(t, want.snippet)
			var offs, strays, jolts []float64
			var touches, phantoms, crossings, felt int
			var crossing, feeling bool
			for i := scene.TrailTicks; i < len(seen)-scene.TrailTicks; i++ {
				now, last := seen[i], seen[i-1]
				offs = append(offs, now.shown.Sub(now.actual).Len())
				jolts = append(jolts, seen[i+1].shown.Sub(now.shown).Sub(now.shown.Sub(last.shown)).Len())
				nearest := math.Inf(1)
				for k := i - scene.TrailTicks; k < i+scene.TrailTicks; k++ {
					nearest = min(nearest, distanceToStep(now.shown, seen[k].actual, seen[k+1].actual))
				}
				strays = append(strays, nearest)

				gap := distanceToStep(ship, last.shown, now.shown) - touching
				if now.touched {
					touches++
					if gap > 4 {
						phantoms++
					}
				}
				feeling = feeling && gap <= 4 || now.touched
				deep := gap < -touching/2
				if crossing && !deep {
					crossings++
					if feeling {
						felt++
					}
				}
				crossing = deep
			}
			off, astray, jolt := percentile99(offs), percentile99(strays), percentile99(jolts)
			t.Logf("%d B/s; off by %.1f, astray by %.1f, a jolt of %.1f", bytes, off, astray, jolt)
			t.Logf("%d phantoms in %d ticks of touch; felt %d of %d crossings", phantoms, touches, felt, crossings)
			if want.off > 0 && off > want.off || astray > want.astray || want.jolt > 0 && jolt > want.jolt {
				t.Errorf("it is drawn worse than %+v", want)
			}
			if crossings < 5 || 100*phantoms > touches || 10*felt < 9*crossings {
				t.Error("its touches are not those that were drawn")
			}
		})
	}
}

// percentile99 returns the 99th percentile, which leaves out a run of lost packets.
func percentile99(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)*99/100]
}

func distanceToStep(point, from, to motion.Vec) float64 {
	way := to.Sub(from)
	if way.Len() == 0 || way.Len() > scene.JumpPixels {
		return point.Sub(to).Len()
	}
	share := max(0, min(point.Sub(from).Dot(way)/way.Dot(way), 1))
	return from.Add(way.Scale(share)).Sub(point).Len()
}

func TestAnEvenPaceCostsNothingAndIsDrawnInItsTruePlace(t *testing.T) {
	seen, bytes := observe(t, `x = x - 2`)
	_, idle := observe(t, `x = nil`)
	if last := seen[len(seen)-1]; last.shown.Sub(last.actual).Len() > 0.01 || bytes > idle+2 {
		t.Errorf("at %d bytes a second beyond idling, it is drawn at %v and is at %v", bytes-idle, last.shown, last.actual)
	}
}

func TestWhatAScriptLetsGoOfIsShownExactlyAsItIs(t *testing.T) {
	for snippet, want := range map[string]motion.Path{
		`x = n < 30 and n / 3 or nil`: {Origin: motion.Vec{X: 29.0 / 3, Y: 300}},
		`x = n < 30 and n or nil  if n == 30 then mover:move{ vx = 7 } end`: {
			Start:    31,
			Origin:   motion.Vec{X: 29, Y: 300},
			Velocity: motion.Vec{X: 7},
		},
	} {
		r := start(t, oneMod(fmt.Sprintf(scriptedMover, snippet)), engine.Setup{})
		_, err := r.Join("Ann", "key")
		must(t, err)
		if !r.run(20).Scene().Bodies.Get(mover).Scripted {
			t.Errorf("%s is not taken for scripted", snippet)
		}
		if got := r.run(80).Scene().Bodies.Get(mover); *got != (scene.Body{Path: want}) {
			t.Errorf("after %s, its body is %+v", snippet, *got)
		}
	}
}
