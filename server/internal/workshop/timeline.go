package workshop

import (
	"cmp"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/runner"
)

// maxStepsPerTick bounds how long a seek forwards keeps the runner's goroutine.
const maxStepsPerTick = 100

// timeline moves a runner's match through time.
type timeline struct {
	runner   *runner.Runner
	rewinder *rewinder

	percent        int
	paused         bool
	rewindOnReload bool

	target    int  // the tick that is being sought, or 0
	rewinding bool // the rewinder is playing up to it
	diedAt    int  // the tick at which the game's run failed, or 0
	prepared  int  // the first tick of the section that the rewinder was last told of

	// While the match is at an earlier moment, rerun holds it, and future is the log of all that was played.
	rerun  *engine.Rerun
	future *engine.Log

	ghosts ghostCache
}

// ghostCache is the ghosts that were last asked for.
type ghostCache struct {
	entity scene.ID
	tick   int
	ghosts []protocol.Ghost // nil until they have been found
}

func newTimeline(r *runner.Runner, rewinder *rewinder) *timeline {
	return &timeline{runner: r, rewinder: rewinder, percent: protocol.FullSpeed}
}

func (t *timeline) now() int { return t.runner.Game().Tick() }

// played returns the log of all that was played, with the future if there is one.
func (t *timeline) played() *engine.Log {
	if t.future != nil {
		return t.future
	}
	return t.runner.Game().Log()
}

func (t *timeline) describe() protocol.Timeline {
	section, since := t.runner.Game().Section()
	span := protocol.Timeline{
		Section: section,
		From:    since + 1,
		Now:     t.now(),
		To:      t.now(),
		Percent: t.percent,
		Paused:  t.paused,
		Rewind:  t.rewindOnReload,
		Seeking: t.target,
	}
	if t.future != nil {
		span.To = t.future.Ticks
	}
	return span
}

// speed returns the percent at which to run, given what the players want.
func (t *timeline) speed(wanted int) int {
	switch {
	case t.paused || t.target != 0:
		return 0
	case wanted != 0 && t.percent != protocol.FullSpeed:
		return t.percent
	}
	return wanted
}

func (t *timeline) setPaused(paused bool) {
	t.paused = paused
	if paused {
		t.runner.Freeze()
	}
}

func (t *timeline) restart() {
	t.paused = false
	t.replayTo(1)
}

// pauseAt goes to the nearest tick that has been played in the present section.
func (t *timeline) pauseAt(tick int) {
	t.paused = true
	span := t.describe()
	t.seek(max(span.From, min(tick, span.To)))
}

// stepBy pauses some ticks from here. From the last tick that was played, it goes forwards by one.
func (t *timeline) stepBy(ticks int) {
	span := t.describe()
	tick := cmp.Or(t.target, span.Now) + ticks
	if tick <= span.To || span.Now < span.To {
		t.pauseAt(tick)
		return
	}
	t.paused = true
	t.stepLive()
}

// stepLive takes one step with the players' present inputs.
func (t *timeline) stepLive() {
	t.runner.Step()
	t.runner.Freeze()
}

// replayTo is seek, but plays the log from its start even if the match could step there.
func (t *timeline) replayTo(tick int) {
	t.rewinding = true
	t.seek(tick)
}

// seek starts for a tick that has been played. advance does the rest.
func (t *timeline) seek(tick int) {
	t.runner.Freeze()
	t.future = t.played()
	t.target = tick
	if tick < t.now() {
		t.rewinding = true
	}
	if t.rewinding {
		t.askRewinder(seekJob, tick, 0)
	}
}

func (t *timeline) afterReload() {
	t.ghosts = ghostCache{}
	switch {
	case (t.rewindOnReload || t.rewinding) && t.now() > 0:
		t.replayTo(cmp.Or(t.target, t.now()))
	case t.diedAt != 0 && t.runner.Game().Died(): // no reload starts that run again, so let the new code get there
		t.replayTo(t.diedAt)
	}
}

func (t *timeline) noteDeath() {
	if t.runner.Game().Died() {
		t.diedAt = cmp.Or(t.diedAt, t.now())
	} else {
		t.diedAt = 0
	}
}

func (t *timeline) askRewinder(kind jobKind, tick int, entity scene.ID) {
	t.ghosts = ghostCache{}
	t.rewinder.ask(job{kind: kind, mods: t.runner.Mods(), log: t.played(), tick: tick, entity: entity})
}

// receiveRewind takes the rewinder's result, if it has one. It fails if the seek that is wanted has.
func (t *timeline) receiveRewind() error {
	var done result
	select {
	case done = <-t.rewinder.results:
	default:
		return nil
	}
	if done.kind == ghostJob {
		if t.ghosts.entity == done.entity && t.ghosts.tick == done.tick {
			t.ghosts.ghosts = done.ghosts
		}
		return nil
	}
	isWanted := done.kind == seekJob && t.rewinding && done.tick == t.target && done.mods == t.runner.Mods()
	if !isWanted {
		done.discard()
		return nil
	}
	t.rewinding = false
	if done.err != nil {
		t.target = 0
		if t.rerun == nil {
			t.future = nil
		}
		return done.err
	}
	t.rerun = done.rerun
	t.runner.ReplaceGame(done.rerun.Match())
	return nil
}

// advance does the next part of a seek. With none to do, and someone watching, it lets the rewinder prepare for one.
func (t *timeline) advance(isWatched bool) {
	if t.rewinding {
		return
	}
	game := t.runner.Game()
	if t.target != 0 {
		for range min(t.target-game.Tick(), maxStepsPerTick) {
			t.rerun.Step()
		}
		if game.Tick() >= t.target || game.Outcome() != "" {
			t.target = 0
		}
		t.runner.FreezeAfterSteps()
		return
	}
	_, since := game.Section()
	if isWatched && t.future == nil && t.prepared != since {
		t.prepared = since
		t.askRewinder(prepareJob, since, 0)
	}
}

// dropFuture makes the present moment the match's last, as it must be before the match gets any new input.
func (t *timeline) dropFuture() {
	t.future = nil
	t.target = 0
	t.rewinding = false
	if t.rerun != nil {
		t.rerun.TakeOver()
		t.rerun = nil
		t.runner.Reseat()
	}
}

// ghostsOf returns nil unless the match is paused and they have been found, and asks for them if need be.
// Only one entity has ghosts at a time: the first, for as long as anyone has it selected.
func (t *timeline) ghostsOf(entity scene.ID, isSelected func(scene.ID) bool) []protocol.Ghost {
	if !t.paused || t.target != 0 {
		return nil
	}
	isCacheInUse := t.ghosts.entity != 0 && t.ghosts.tick == t.now() && isSelected(t.ghosts.entity)
	if !isCacheInUse {
		t.askRewinder(ghostJob, t.now(), entity)
		t.ghosts = ghostCache{entity: entity, tick: t.now()}
	}
	if t.ghosts.entity != entity {
		return nil
	}
	return t.ghosts.ghosts
}
