package runner

import (
	"fmt"
	"slices"

	"github.com/perilune-engine/perilune/engine"
)

// maxRequestsPerTick keeps requests from holding up a tick.
const maxRequestsPerTick = 16

func (r *Runner) serveRequests() {
	for range maxRequestsPerTick {
		request := r.inbox.takeRequest()
		if request == nil || r.suspended {
			return
		}
		r.serve(request)
	}
}

func (r *Runner) serve(request Message) {
	switch request := request.(type) {
	case *Leave:
		r.removeSeats(func(s *seat) bool { return s.id == request.Seat })
	case *Drop:
		if s := r.seats.find(request.Seat); s != nil {
			s.dropped = true
		}
	case *Suspend:
		r.suspend()
	case *Stop:
		r.stopped = true
		if r.started {
			r.removeSeats(func(*seat) bool { return true })
		}
	default:
		if !r.ended {
			r.serveBeforeEnd(request)
		}
	}
}

func (r *Runner) serveBeforeEnd(request Message) {
	switch request := request.(type) {
	case *Start:
		r.started = true
		r.ranking.credit(r.seats)
		r.parent.Send(&Started{Game: r.setup.Game, Seed: r.setup.Seed})
	case *Reload:
		r.reloadPending = true
	case *Join:
		r.parent.Send(r.join(request))
	case *SetGuests:
		if s := r.seats.find(request.Seat); s != nil && s.isPlayer() {
			s.setGuests(r, request.Guests)
		}
	case *RunCommand:
		r.parent.Send(&CommandRan{Call: request.Call, Error: errorText(r.runCommand(request))})
	case *SaveNow:
		r.saveIfDue(true)
		r.commit()
		r.parent.Send(&SaveSent{request.Call})
	case *ListCommands:
		r.parent.Send(&CommandList{Call: request.Call, Commands: r.game.Commands()})
	default:
		r.controller.Serve(request)
	}
}

func (r *Runner) runCommand(request *RunCommand) error {
	commands := r.game.Commands()
	if i := slices.IndexFunc(commands, func(c engine.Command) bool { return c.ID == request.ID }); i >= 0 {
		isPlayer := r.seats.numberOf(request.Seat) != 0
		isAllowed := request.Admin || commands[i].ForAnyone && isPlayer
		if !isAllowed {
			return fmt.Errorf("you may not use /%s", request.ID)
		}
		r.controller.BeforeInput() // not for a command that is refused, which is no input
	}
	return r.game.Command(r.seats.numberOf(request.Seat), request.ID, request.Words...)
}

// receiveTraffic hands each seat what its connection has posted.
func (r *Runner) receiveTraffic() {
	for _, message := range r.inbox.takeTraffic() {
		switch message := message.(type) {
		case *Input:
			if s := r.seats.find(message.Seat); s != nil {
				s.queueInput(message)
			}
		case *Orders:
			if s := r.seats.find(message.Seat); s != nil && s.pilotOf(message.Guest) != nil {
				s.pilotOf(message.Guest).queueOrders(message.Requests)
			}
		case *SetSpeed:
			if s := r.seats.find(message.Seat); s != nil {
				s.setSpeed(message.Percent)
			}
		case *Poll:
			if s := r.seats.find(message.Seat); s != nil {
				s.poll = message
			}
		}
	}
}
