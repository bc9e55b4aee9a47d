package runner

import (
	"fmt"
	"reflect"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// Controller is code that wraps a runner, in the same process, to take over its time. It is called on the
// goroutine of Run, and may then use Step and the methods in this file.
type Controller interface {
	// Serve is given each request that the runner does not know.
	Serve(request Message)
	// BetweenTicks is called before each tick of a match that is running.
	BetweenTicks()
	// BeforeInput is called before the game is given a step's controls, a command, or a player who comes or goes.
	BeforeInput()
	// AfterReload is called once the game has taken new mods.
	AfterReload()
	// Speed returns the percent at which to run, given what the players want.
	Speed(wanted int) int
	// Replaying tells whether the game is at an earlier moment, at which nobody may be suspended or resumed.
	Replaying() bool
}

type noController struct{}

func (noController) Serve(request Message) { panic(fmt.Sprintf("a runner was posted a %T", request)) }
func (noController) BetweenTicks()         {}
func (noController) BeforeInput()          {}
func (noController) AfterReload()          {}
func (noController) Speed(wanted int) int  { return wanted }
func (noController) Replaying() bool       { return false }

// SetController must come before Run.
func (r *Runner) SetController(c Controller) { r.controller = c }

// Game returns the game that is being played.
func (r *Runner) Game() *engine.Match { return r.game }

// Mods returns the library that the game was last given.
func (r *Runner) Mods() *engine.Library { return r.mods }

// Setup returns that of a game that can replace the runner's.
func (r *Runner) Setup() engine.Setup { return r.setup }

// Clock returns the ticks since the start, with those of pauses.
func (r *Runner) Clock() int { return r.clock.tick }

// HasSeat tells whether a seat is in the match.
func (r *Runner) HasSeat(id SeatID) bool { return r.seats.find(id) != nil }

// SeatNumber returns the engine's number for a seat. It is 0 for a spectator, and if there is no such seat.
func (r *Runner) SeatNumber(id SeatID) int { return r.seats.numberOf(id) }

// Freeze stops the match where it is, and shows everyone just that moment.
func (r *Runner) Freeze() {
	r.schedule = protocol.StillAt(r.game.Tick(), r.clock.tick)
	for _, s := range r.seats {
		s.requestKeyframe()
		if !s.away {
			s.lastHeard = r.clock.tick // what they send meanwhile is of an old epoch
		}
	}
}

// FreezeAfterSteps is Freeze for a controller that has stepped the game itself, which may have ended it.
func (r *Runner) FreezeAfterSteps() {
	r.publishMedia()
	r.Freeze()
	if outcome := r.game.Outcome(); outcome != "" {
		r.end(outcome)
	}
}

// ReplaceGame closes the game, and plays another. Reseat must come before that is given any input.
func (r *Runner) ReplaceGame(game *engine.Match) {
	if reflect.DeepEqual(r.game.Catalog(), game.Catalog()) {
		r.published = game.Catalog() // so that nobody is sent it again
	}
	r.game.Close()
	r.game = game
	r.meter.usage = nil
}

// Reseat makes the game's seats agree with the runner's, which may have changed hands since the game's moment.
func (r *Runner) Reseat() {
	var held [scene.MaxSeats + 1]bool
	for p := range r.seats.pilots {
		held[p.number] = true
	}
	for number := 1; number <= scene.MaxSeats; number++ {
		if !held[number] {
			r.game.Leave(number)
		}
	}
	var unseated []*pilot
	for _, s := range r.seats {
		for p := range s.pilots {
			taken, away := r.game.Seated(p.number)
			p.away = away
			p.grace = 0
			if !taken {
				unseated = append(unseated, p)
				s.requestKeyframe()
			}
		}
	}
	for _, p := range unseated {
		p.number, _ = r.game.Join(p.player.Name, p.player.Key) // there was room for them before
	}
}
