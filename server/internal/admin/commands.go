package admin

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/release"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/room"
	"github.com/perilune-engine/perilune/server/internal/sanitize"
)

// users is who may use a command.
type users int

const (
	anyone users = iota
	players
	admins
	owner // of the data folder: it touches the server's files
)

type command struct {
	name  string
	users users
	run   func(*invocation) error
	help  string
	// playerHelp is for one that does less for a player than for an admin.
	playerHelp string
}

func commands() []command {
	return []command{
		{"help", anyone, (*invocation).help, "List the commands that you may use.", ""},
		{"whoami", anyone, (*invocation).whoami, "Show your key, which a host lists to make you an admin.", ""},
		{"who", players, (*invocation).listMembers, "List this room's members, with their keys.", ""},
		{
			"mute", anyone, (*invocation).mute, "WHO [TIME] [REASON]: keep a player from chatting.",
			"WHO: hide a player's chat from you.",
		},
		{"unmute", anyone, (*invocation).unmute, "[WHO]: lift a mute, or list them.", "WHO: show it again."},
		{"votekick", players, (*invocation).voteKick, "WHO: vote a player out of this public room.", ""},
		{
			"kick", anyone, (*invocation).kick, "WHO [REASON]: disconnect a player, by name or key.",
			"WHO [REASON]: as this room's host, send a player away.",
		},
		{"ban", admins, (*invocation).ban, "WHO [TIME] [REASON]: keep a key and address out, such as for 7d.", ""},
		{"unban", admins, (*invocation).unban, "[WHO]: lift a ban, or list them.", ""},
		{"left", admins, (*invocation).listLeavers, "List those who have left lately.", ""},
		{"unscore", admins, (*invocation).unscore, "RUN [REASON]: remove a score, by the number of its run.", ""},
		{"status", admins, (*invocation).status, "Show the server's load, and who is connected.", ""},
		{"rooms", admins, (*invocation).rooms, "List the rooms, private ones too.", ""},
		{"workers", admins, (*invocation).workers, "List the processes that run the matches.", ""},
		{"nodes", admins, (*invocation).nodes, "List the servers that share the database.", ""},
		{"say", admins, (*invocation).say, "TEXT: write in every room's chat.", ""},
		{"mods", admins, (*invocation).mods, "List the mods, and what is wrong with any.", ""},
		{
			"reload", admins, (*invocation).reload,
			"Read the mods again, into the running matches too, which are then unranked.", "",
		},
		{"reconfigure", admins, (*invocation).reconfigure, "Read the config file again.", ""},
		{"backup", owner, (*invocation).backup, "FILE: copy the database and the server's key to a new file.", ""},
		{"drain", admins, (*invocation).drain, "[TIME]: start no more matches, and exit after the last.", ""},
		{"stop", admins, (*invocation).stop, "Tell the players, save, and exit.", ""},
	}
}

func (in *invocation) help() error {
	for _, c := range commands() {
		if !in.byAdmin() {
			c.help = cmp.Or(c.playerHelp, c.help)
		}
		if in.checkAllowed(c) == nil {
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
	if in.asker.Admin() {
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
	if deadline, isDraining := in.Server.DrainDeadline(); isDraining {
		left := max(0, time.Until(deadline)).Round(time.Second)
		in.reply("Draining: it stops after the last match, of %d now, or in %v.", in.Lobby.Matches(), left)
	}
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

func (in *invocation) say() error {
	text := sanitize.Text(unquote(in.arguments), protocol.MaxChat)
	if text == "" {
		return errors.New("say what? Put the words after it")
	}
	in.announce(text)
	return nil
}

func (c *Console) announce(text string) {
	for _, r := range c.Lobby.Rooms() {
		r.Broadcast(&protocol.Chat{Text: "Server: " + text})
	}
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
