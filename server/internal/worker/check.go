package worker

// Jobs that load some mods only to see what they hold.

import (
	"errors"
	"slices"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/worker/link"
)

// maxCheckAttempts allows for a worker that is lost through no fault of the check.
const maxCheckAttempts = 5

// checkParent is the Parent of a check, which has no store and takes no turns.
type checkParent struct {
	events []runner.Event
	closed chan error
}

func (p *checkParent) Send(event runner.Event)                   { p.events = append(p.events, event) }
func (p *checkParent) Closed(err error)                          { p.closed <- err }
func (*checkParent) ReadStore(_, _ string) runner.StoreValue     { return runner.StoreValue{} }
func (*checkParent) WriteStore(_, _, _ string) runner.StoreWrite { return runner.StoreWrite{} }
func (*checkParent) TryTurnToLoad() bool                         { return false }
func (*checkParent) AwaitTurnToResume()                          {}
func (*checkParent) AwaitTurnToGrow()                            {}

// check runs a job to its end, and returns its events. A trial names its game, and may share a worker with matches.
func (p *Pool) check(
	mods *engine.Library, listing engine.Listing, game string, where placement, first any,
) ([]runner.Event, error) {
	for attempt := 1; ; attempt++ {
		parent := &checkParent{closed: make(chan error, 1)}
		job := newJob(p, mods, listing, parent)
		job.game = game
		if err := p.place(job, listing, where, first); err != nil {
			return nil, err
		}
		err := <-parent.closed
		for _, event := range parent.events {
			if crashed, is := event.(*runner.Crashed); is {
				p.settings.Log.Error(crashed.Message, "error", crashed.Error, "stack", crashed.Stack)
				err = &Failure{Reason: "crashed", Blame: AtFault}
			}
		}
		failure, _ := errors.AsType[*Failure](err)
		if failure == nil || failure.Blame != Blameless || attempt == maxCheckAttempts {
			return parent.events, err
		}
	}
}

// Stand loads a game and plays its first tick, to find out whether it can be played. It reports the mods that cannot
// load. From then on, a worker stands ready for that game.
func (p *Pool) Stand(mods *engine.Library, spec runner.Spec, report func(engine.Fault)) (runner.Loaded, error) {
	p.mutex.Lock()
	p.standingGame = spec.Game
	p.mutex.Unlock()
	return p.try(mods, spec, inOldest, report)
}

func (p *Pool) try(
	mods *engine.Library, spec runner.Spec, where placement, report func(engine.Fault),
) (loaded runner.Loaded, _ error) {
	listing := mods.ListForGame(spec.Game)
	events, err := p.check(mods, listing, spec.Game, where, &link.Try{Spec: spec, Mods: listing})
	for _, event := range events {
		switch event := event.(type) {
		case *runner.ScriptFailed:
			report(event.Fault)
		case *runner.Loaded:
			loaded = *event
		}
	}
	return loaded, err
}

// Games is engine.Library.Games. A mod that brings a worker down as it loads is left out, as one that fails is.
func (p *Pool) Games(mods *engine.Library, limits engine.Limits) ([]scene.GameInfo, []engine.Fault, error) {
	var ids []string
	for _, m := range mods.Mods() {
		if !m.Disabled {
			ids = append(ids, m.ID)
		}
	}
	games, err := p.findGames(mods, limits, ids)
	if failure, _ := errors.AsType[*Failure](err); failure == nil || failure.Blame == Blameless {
		return games.Infos, games.Faults, err
	}
	var fatal []engine.Fault
	ids = slices.DeleteFunc(ids, func(id string) bool {
		_, err := p.findGames(mods, limits, []string{id})
		if err != nil {
			fatal = append(fatal, engine.Fault{Mod: id, Message: "as it loaded, " + err.Error()})
		}
		return err != nil
	})
	games, err = p.findGames(mods, limits, ids)
	return games.Infos, append(games.Faults, fatal...), err
}

func (p *Pool) findGames(mods *engine.Library, limits engine.Limits, ids []string) (games link.Games, _ error) {
	listing := mods.List(ids...)
	events, err := p.check(mods, listing, "", alone, &link.FindGames{Limits: limits, Mods: listing})
	for _, event := range events {
		if found, is := event.(*link.Games); is {
			games = *found
		}
	}
	return games, err
}
