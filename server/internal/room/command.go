package room

// The commands that mods define, as they are typed into the chat or at the terminal.

import (
	"fmt"
	"slices"

	"github.com/perilune-engine/perilune/engine"
)

// Command runs a command of a mod for a member, or with nil, for the server's host. It returns ErrOver between matches.
func (m *Match) Command(member *Member, id string, words []string) error {
	return m.ask(func() error {
		commands := m.game.Commands()
		if i := slices.IndexFunc(commands, func(c engine.Command) bool { return c.ID == id }); i >= 0 {
			if member != nil && !member.Admin && (!commands[i].ForAnyone || m.seatOf(member) == 0) {
				return fmt.Errorf("you may not use /%s", id)
			}
			m.playOn() // only now, as it gives up what lay ahead on the timeline
		}
		return m.game.Command(m.seatOf(member), id, words...)
	})
}

// Commands returns those that the match's mods define.
func (m *Match) Commands() (commands []engine.Command) {
	_ = m.ask(func() error { // one that is over has none
		commands = m.game.Commands()
		return nil
	})
	return commands
}
