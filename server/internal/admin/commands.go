package admin

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/release"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/gate"
	"github.com/perilune-engine/perilune/server/internal/guest"
	"github.com/perilune-engine/perilune/server/internal/room"
	"github.com/perilune-engine/perilune/server/storage"
)

type command struct {
	name, help string
	forAnyone  bool
	run        func(*order) error
}

func commands() []command {
	return []command{
		{"help", "List the commands that you may use.", true, (*order).help},
		{"whoami", "Show your key, which a host lists to make you an admin.", true, (*order).whoami},
		{"status", "Show the server's load, and who is connected.", false, (*order).status},
		{"rooms", "List the rooms, private ones too.", false, (*order).rooms},
		{"kick", "WHO [REASON]: disconnect a player, by name or key.", false, (*order).kick},
		{"ban", "WHO [REASON]: also keep their key and address out.", false, (*order).ban},
		{"unban", "[WHO]: lift a ban, or list them.", false, (*order).unban},
		{"say", "TEXT: write in every room's chat.", false, (*order).announce},
		{"mods", "List the mods, and what is wrong with any.", false, (*order).mods},
		{"reload", "Read the mods again, into the running matches too, which are then unranked.", false, (*order).reload},
		{"stop", "Tell the players, save, and exit.", false, (*order).stop},
	}
}

func (o *order) help() error {
	for _, c := range commands() {
		if c.forAnyone || o.byAdmin() {
			o.say("%s  %s", c.name, c.help)
		}
	}
	if o.asker == nil {
		o.say("MOD:NAME [ROOM] ...  Run a mod's command.")
	}
	for _, c := range o.commandsOfMods() {
		o.say("%s  %s", c.ID, guest.Clean(c.Help, maxLine))
	}
	return nil
}

// commandsOfMods returns those that the asker may use in their match. The terminal gets those of each game that is running.
func (o *order) commandsOfMods() (commands []engine.Command) {
	rooms, asked := o.Lobby.Rooms(), map[string]bool{}
	if o.asker != nil {
		rooms = []*room.Room{o.asker.Room}
	}
	for _, r := range rooms {
		if match, game := r.Running(), r.Describe().Game; match != nil && !asked[game] {
			asked[game] = true
			for _, c := range match.Commands() {
				if (c.ForAnyone || o.byAdmin()) && !slices.Contains(commands, c) {
					commands = append(commands, c)
				}
			}
		}
	}
	return commands
}

func (o *order) whoami() error {
	if o.asker == nil {
		return errors.New("the terminal has no key")
	}
	role := ""
	if o.asker.Admin {
		role = " You are an admin."
	}
	o.say("You are %s, with the key %s.%s", o.asker.Name, o.asker.Key, role)
	return nil
}

func (o *order) status() error {
	visitors := o.Gate.Visitors()
	o.say("Perilune %s, up for %v: %d connected, in %d rooms, with %d MB of script memory",
		release.Version, time.Since(o.Started).Round(time.Second), len(visitors), len(o.Lobby.Rooms()), o.Lobby.Memory()>>20)
	for _, v := range visitors {
		o.say("%s  %s", v.Key, v.Name)
	}
	return nil
}

func (o *order) rooms() error {
	for _, r := range o.Lobby.Rooms() {
		state, names := r.Describe(), []string{}
		for _, member := range state.Members {
			names = append(names, member.Name)
		}
		status := "waiting"
		if state.Playing {
			status = "playing"
		}
		if state.Private {
			status += ", private"
		}
		o.say("%s  %s  %d/%d  %s  %s", state.ID, state.Game, state.Players(), state.Seats, status, strings.Join(names, ", "))
	}
	if len(o.answer) == 0 {
		o.say("There are no rooms.")
	}
	return nil
}

func (o *order) pickVisitors() ([]gate.Visitor, string, error) {
	return pick(o.rest, o.Gate.Visitors(), func(v gate.Visitor) (string, string) { return v.Name, v.Key })
}

func (o *order) kick() error {
	visitors, reason, err := o.pickVisitors()
	for _, v := range visitors {
		v.HangUp(errors.New(strings.TrimSuffix("an admin has kicked you: "+reason, ": ")))
		o.say("Kicked %s.", v.Name)
	}
	return err
}

func (o *order) ban() error {
	visitors, reason, err := o.pickVisitors()
	for _, v := range visitors {
		if err := o.Gate.Ban(v, reason); err != nil {
			return fmt.Errorf("cannot keep the ban: %w", err)
		}
		o.say("Banned %s, whose key is %s.", v.Name, v.Key)
	}
	return err
}

func (o *order) unban() error {
	if o.rest == "" {
		o.say("Bans: %d", len(o.Gate.Bans()))
		for _, b := range o.Gate.Bans() {
			o.say("%s  %s  %s", b.Key, b.Name, b.Reason)
		}
		return nil
	}
	bans, _, err := pick(o.rest, o.Gate.Bans(), func(b storage.Ban) (string, string) { return b.Name, b.Key })
	if err == nil {
		if err = o.Gate.Unban(bans[0].Key); err == nil {
			o.say("Lifted the ban on %s.", bans[0].Name)
		}
	}
	return err
}

func (o *order) announce() error {
	text := guest.Clean(o.rest, protocol.MaxChat)
	if text == "" {
		return errors.New("say what? Put the words after it")
	}
	for _, r := range o.Lobby.Rooms() {
		r.Tell(&protocol.Chat{Text: "Server: " + text})
	}
	return nil
}

func (o *order) mods() error {
	mods, _, faults := o.Lobby.Survey()
	for _, m := range mods {
		name := guest.Clean(m.Name, 80)
		if m.Disabled {
			name = "(disabled)"
		}
		o.say("%s %s  %s", m.ID, m.Version, name)
	}
	for _, fault := range faults {
		o.say("%s", guest.Clean(fault.Error(), 400))
	}
	return nil
}

func (o *order) reload() error {
	err := o.Reload()
	if err == nil {
		o.say("Read the mods again.")
		return o.mods()
	}
	return err
}

func (o *order) stop() error {
	o.Stop()
	return nil
}
