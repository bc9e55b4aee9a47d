// Package workshop wraps a runner with what the admins of a server in --dev may do to a match: pause, step and
// rewind it, run Lua in it, and inspect it. Like the runner, it takes and gives only plain data, and knows no
// connection, file or database.
//
// [Workshop] serves the admins. Its timeline moves the match through time, with the help of a rewinder,
// which plays the input log again on another goroutine.
package workshop

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/runner"
)

// reportTicks is how often a viewer is sent a Report.
const reportTicks = motion.TickRate / 5

// Workshop stands in for a runner.Runner, and is its runner.Controller.
type Workshop struct {
	parent   runner.Parent
	runner   *runner.Runner
	timeline *timeline
	viewers  viewers
	meter    costMeter
}

// New is runner.New, with a workshop.
func New(spec runner.Spec, host runner.Host, parent runner.Parent) (*Workshop, error) {
	w := &Workshop{parent: parent, viewers: viewers{}}
	inner, err := runner.New(spec, host, eventTap{Parent: parent, observe: w.observe})
	if err != nil {
		return nil, err
	}
	w.runner = inner
	w.timeline = newTimeline(inner, newRewinder(inner.Setup(), parent))
	inner.SetController(w)
	return w, nil
}

// eventTap shows the workshop the runner's events on their way to the parent.
type eventTap struct {
	runner.Parent
	observe func(runner.Event)
}

func (t eventTap) Send(event runner.Event) {
	t.observe(event)
	t.Parent.Send(event)
}

func (w *Workshop) observe(event runner.Event) {
	switch event := event.(type) {
	case *runner.Printed:
		w.viewers.print(event.Line)
	case *runner.Ended:
		w.timeline.rewinder.stop()
	}
}

// Post is the runner's. It also takes Work and FindPath.
func (w *Workshop) Post(message runner.Message) { w.runner.Post(message) }

// ReloadEarly is the runner's.
func (w *Workshop) ReloadEarly() { w.runner.ReloadEarly() }

// Run is the runner's.
func (w *Workshop) Run() {
	defer w.timeline.rewinder.close()
	w.runner.Run()
}

// Serve implements runner.Controller.
func (w *Workshop) Serve(request runner.Message) {
	switch request := request.(type) {
	case *Work:
		w.parent.Send(&WorkDone{Call: request.Call, Report: w.serveWork(request.Seat, &request.Work)})
	case *FindPath:
		track, file := findPath(w.runner.Game(), request.ID)
		w.parent.Send(&PathFound{Call: request.Call, Track: track, File: file})
	default:
		panic(fmt.Sprintf("a workshop was posted a %T", request))
	}
}

// BetweenTicks implements runner.Controller.
func (w *Workshop) BetweenTicks() {
	if err := w.timeline.receiveRewind(); err != nil {
		w.viewers.print("cannot rewind: " + err.Error())
	}
	w.timeline.noteDeath()
	w.timeline.advance(len(w.viewers) > 0)
	for seat, v := range w.viewers {
		if !w.runner.HasSeat(seat) {
			delete(w.viewers, seat)
		} else if w.runner.Clock()%reportTicks == 0 {
			w.parent.Send(&Report{Seat: seat, Report: w.report(v)})
		}
	}
	if len(w.viewers) == 0 { // nobody would be left to undo it
		w.timeline.paused = false
		w.timeline.percent = protocol.FullSpeed
	}
}

// BeforeInput implements runner.Controller.
func (w *Workshop) BeforeInput() { w.timeline.dropFuture() }

// AfterReload implements runner.Controller.
func (w *Workshop) AfterReload() { w.timeline.afterReload() }

// Speed implements runner.Controller.
func (w *Workshop) Speed(wanted int) int { return w.timeline.speed(wanted) }

// Replaying implements runner.Controller.
func (w *Workshop) Replaying() bool { return w.timeline.future != nil }

// serveWork returns how the match stands afterwards.
func (w *Workshop) serveWork(seat runner.SeatID, work *protocol.Work) protocol.Workshop {
	v := w.viewers[seat]
	if v == nil || seat == 0 {
		v = &viewer{}
		w.viewers[seat] = v
	}
	if w.runner.Game().Tick() == 0 {
		w.runner.Step() // a match cannot be frozen before its first step
	}
	if err := w.do(seat, v, work); err != nil {
		v.lines = append(v.lines, err.Error())
	}
	v.lastWork = work.Number
	report := w.report(v)
	if work.Do == protocol.Watch && work.Value == 0 {
		delete(w.viewers, seat)
	}
	return report
}

func (w *Workshop) do(seat runner.SeatID, v *viewer, work *protocol.Work) error {
	switch work.Do {
	case protocol.Watch:
	case protocol.Select:
		v.shownAs = scene.ID(work.Value)
		v.selected = w.runner.Game().Original(w.runner.SeatNumber(seat), v.shownAs)
	case protocol.Rewind:
		w.timeline.rewindOnReload = work.Value != 0
	case protocol.SetPace:
		w.timeline.percent = max(1, min(work.Value, protocol.MaxPercent))
	case protocol.Pause:
		w.timeline.setPaused(work.Value != 0)
	case protocol.Restart:
		w.timeline.restart()
	case protocol.Seek:
		w.timeline.pauseAt(work.Value)
	case protocol.Step:
		w.timeline.stepBy(work.Value)
	case protocol.Eval, protocol.Command:
		return w.runConsoleLine(seat, work)
	default:
		return fmt.Errorf("there is no work %.20q", work.Do)
	}
	return nil
}

// runConsoleLine takes a step for a match that is paused, as input waits for one.
func (w *Workshop) runConsoleLine(seat runner.SeatID, work *protocol.Work) (err error) {
	w.timeline.dropFuture()
	game := w.runner.Game()
	number := w.runner.SeatNumber(seat)
	words := strings.Fields(work.Text)
	if work.Do == protocol.Command && len(words) > 0 {
		err = game.Command(number, words[0], words[1:]...)
	} else {
		err = game.Eval(number, work.Mod, work.Text)
	}
	if err == nil && w.timeline.paused {
		w.timeline.stepLive()
	}
	return err
}

// report returns how the match stands, with what a viewer has yet to be told.
func (w *Workshop) report(v *viewer) protocol.Workshop {
	game := w.runner.Game()
	report := protocol.Workshop{
		Done:     v.lastWork,
		Lines:    v.lines,
		Timeline: w.timeline.describe(),
		Costs:    w.meter.read(game),
	}
	v.lines = nil
	if v.completionsOf != w.runner.Mods() {
		v.completionsOf = w.runner.Mods()
		report.Completions = completions(game)
	}
	if v.selected != 0 {
		entity := game.Inspect(v.selected)
		report.Selected = &protocol.Entity{
			ID:     v.shownAs,
			Kind:   entity.Kind,
			Values: entity.Values,
			Waits:  entity.Waits,
			Ghosts: w.timeline.ghostsOf(v.selected, w.viewers.haveSelected),
		}
	}
	return report
}

// completions returns the words that a console can complete.
func completions(game *engine.Match) *protocol.Completions {
	words := &protocol.Completions{Names: game.Completions(), Commands: map[string]string{}}
	for _, usage := range game.Usage() {
		words.Mods = append(words.Mods, usage.Mod)
	}
	for _, command := range game.Commands() {
		words.Commands[command.ID] = command.Help
	}
	return words
}

func findPath(game *engine.Match, id string) (track motion.Track, file string) {
	tracks := game.Catalog().Tracks
	if i := slices.IndexFunc(tracks, func(t motion.Track) bool { return t.ID == id }); i >= 0 {
		track = tracks[i]
		file, _ = game.Source("path", id)
	}
	return track, file
}
