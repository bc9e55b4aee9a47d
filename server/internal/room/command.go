package room

// What admins and the workshop ask of a running match. Each waits for the gap between two ticks.

import (
	"errors"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/workshop"
)

// Command runs a command of a mod for a member, or with nil, for the terminal. It returns ErrOver between matches.
func (m *Match) Command(member *Member, id string, words []string) error {
	call := newCall[runner.CommandRan](m, nil)
	request := &runner.RunCommand{Call: call.Call, Admin: true, ID: id, Words: words}
	if member != nil {
		request.Seat = member.seatIn(m)
		request.Admin = member.Admin()
	}
	m.job.Post(request)
	reply, err := call.await()
	if reply.Error != "" {
		return errors.New(reply.Error)
	}
	return err
}

// Commands returns those that the match's mods define.
func (m *Match) Commands() []engine.Command {
	call := newCall[runner.CommandList](m, nil)
	m.job.Post(&runner.ListCommands{Call: call.Call})
	reply, _ := call.await() // a match that is over has none
	return reply.Commands
}

// Work does something for a member who may use the workshop, and tells them how the match then stands.
// It is only for a server in --dev.
func (m *Match) Work(member *Member, work *protocol.Work) {
	call := newCall(m, func(done *workshop.WorkDone) { member.Send(new(done.Report)) })
	m.job.Post(&workshop.Work{Call: call.Call, Seat: member.seatIn(m), Work: *work})
	_, _ = call.await() // once it is over, there is nothing to work on
}

// FindPath is a pathedit.Editor's Find. It is only for a server in --dev.
func (m *Match) FindPath(id string) (track motion.Track, file string) {
	call := newCall[workshop.PathFound](m, nil)
	m.job.Post(&workshop.FindPath{Call: call.Call, ID: id})
	reply, _ := call.await() // a match that is over has none
	return reply.Track, reply.File
}
