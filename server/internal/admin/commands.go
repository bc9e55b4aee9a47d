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
	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/internal/room"
	"github.com/perilune-engine/perilune/server/internal/sanitize"
	"github.com/perilune-engine/perilune/server/storage"
)

type command struct {
	name, help string
	forAnyone  bool
	run        func(*invocation) error
}

func commands() []command {
	return []command{
		{"help", "List the commands that you may use.", true, (*invocation).help},
		{"whoami", "Show your key, which a host lists to make you an admin.", true, (*invocation).whoami},
		{"status", "Show the server's load, and who is connected.", false, (*invocation).status},
		{"rooms", "List the rooms, private ones too.", false, (*invocation).rooms},
		{"workers", "List the processes that run the matches.", false, (*invocation).workers},
		{"kick", "WHO [REASON]: disconnect a player, by name or key.", false, (*invocation).kick},
		{"ban", "WHO [REASON]: also keep their key and address out.", false, (*invocation).ban},
		{"unban", "[WHO]: lift a ban, or list them.", false, (*invocation).unban},
		{"say", "TEXT: write in every room's chat.", false, (*invocation).say},
		{"mods", "List the mods, and what is wrong with any.", false, (*invocation).mods},
		{
			"reload", "Read the mods again, into the running matches too, which are then unranked.",
			false, (*invocation).reload,
		},
		{"stop", "Tell the players, save, and exit.", false, (*invocation).stop},
	}
}

func (in *invocation) help() error {
	for _, c := range commands() {
		if c.forAnyone || in.byAdmin() {
			in.reply("%s  %s", c.name, c.help)
		}
	}
	if in.asker == nil {
		in.reply("MOD:NAME [ROOM] ...  Run a mod's command.")
	}
	for _, c := range in.modCommands() {
		in.reply("%s  %s", c.ID, sanitize.Text(c.Help, maxLine))
	}
	return nil
}

// modCommands returns those that the asker may use in their match. The terminal gets those of each running game.
func (in *invocation) modCommands() (commands []engine.Command) {
	rooms := in.Lobby.Rooms()
	if in.asker != nil {
		rooms = []*room.Room{in.asker.Room}
	}
	asked := map[string]bool{} // by game
	for _, r := range rooms {
		match := r.Running()
		game := r.Describe().Game
		if match == nil || asked[game] {
			continue
		}
		asked[game] = true
		for _, c := range match.Commands() {
			if (c.ForAnyone || in.byAdmin()) && !slices.Contains(commands, c) {
				commands = append(commands, c)
			}
		}
	}
	return commands
}

func (in *invocation) whoami() error {
	if in.asker == nil {
		return errors.New("the terminal has no key")
	}
	role := ""
	if in.asker.Admin {
		role = " You are an admin."
	}
	in.reply("You are %s, with the key %s.%s", in.asker.Name, in.asker.Key, role)
	return nil
}

func (in *invocation) status() error {
	clients := in.Access.Clients()
	uptime := time.Since(in.Started).Round(time.Second)
	in.reply("Perilune %s, up for %v: %d connected, in %d rooms, with %d MB of script memory, and %d workers",
		release.Version, uptime, len(clients), len(in.Lobby.Rooms()), in.Lobby.Memory()>>20, in.Workers.Stats().Workers)
	for _, client := range clients {
		in.reply("%s  %s", client.Key, client.Name)
	}
	return nil
}

func (in *invocation) rooms() error {
	for _, r := range in.Lobby.Rooms() {
		state := r.Describe()
		var names []string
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
		in.reply("%s  %s  %d/%d  %s  %s",
			state.ID, state.Game, state.Players(), state.Seats, status, strings.Join(names, ", "))
	}
	if len(in.answer) == 0 {
		in.reply("There are no rooms.")
	}
	return nil
}

func (in *invocation) workers() error {
	for _, w := range in.Workers.Workers() {
		in.reply("process %d  %d matches  %d MB  %s", w.PID, w.Jobs, w.MemoryBytes>>20, w.Mods)
	}
	if len(in.answer) == 0 {
		in.reply("There are no workers.")
	}
	return nil
}

func (in *invocation) pickClients() (clients []access.Client, reason string, _ error) {
	identify := func(client access.Client) (name, key string) { return client.Name, client.Key }
	return pick(in.arguments, in.Access.Clients(), identify)
}

func (in *invocation) kick() error {
	clients, reason, err := in.pickClients()
	for _, client := range clients {
		client.Disconnect(errors.New(strings.TrimSuffix("an admin has kicked you: "+reason, ": ")))
		in.reply("Kicked %s.", client.Name)
	}
	return err
}

func (in *invocation) ban() error {
	clients, reason, err := in.pickClients()
	for _, client := range clients {
		if err := in.Access.Ban(client, reason); err != nil {
			return fmt.Errorf("cannot keep the ban: %w", err)
		}
		in.reply("Banned %s, whose key is %s.", client.Name, client.Key)
	}
	return err
}

func (in *invocation) unban() error {
	if in.arguments == "" {
		in.reply("Bans: %d", len(in.Access.Bans()))
		for _, b := range in.Access.Bans() {
			in.reply("%s  %s  %s", b.Key, b.Name, b.Reason)
		}
		return nil
	}
	identify := func(b storage.Ban) (name, key string) { return b.Name, b.Key }
	bans, _, err := pick(in.arguments, in.Access.Bans(), identify)
	if err != nil {
		return err
	}
	if err := in.Access.Unban(bans[0].Key); err != nil {
		return err
	}
	in.reply("Lifted the ban on %s.", bans[0].Name)
	return nil
}

func (in *invocation) say() error {
	text := sanitize.Text(in.arguments, protocol.MaxChat)
	if text == "" {
		return errors.New("say what? Put the words after it")
	}
	for _, r := range in.Lobby.Rooms() {
		r.Broadcast(&protocol.Chat{Text: "Server: " + text})
	}
	return nil
}

func (in *invocation) mods() error {
	const maxName, maxFault = 80, 400
	mods, _, faults := in.Lobby.Contents()
	for _, m := range mods {
		name := sanitize.Text(m.Name, maxName)
		if m.Disabled {
			name = "(disabled)"
		}
		in.reply("%s %s  %s", m.ID, m.Version, name)
	}
	for _, fault := range faults {
		in.reply("%s", sanitize.Text(fault.Error(), maxFault))
	}
	return nil
}

func (in *invocation) reload() error {
	if err := in.Reload(); err != nil {
		return err
	}
	in.reply("Read the mods again.")
	return in.mods()
}

func (in *invocation) stop() error {
	in.Stop()
	return nil
}
