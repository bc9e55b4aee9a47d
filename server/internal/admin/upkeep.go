package admin

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"
)

// The commands that look after the server itself.

// drainWithin is the deadline of a drain that names none. It is longer than the campaign.
const drainWithin = 30 * time.Minute

func (in *invocation) reload() error {
	if err := in.Server.RereadMods(); err != nil {
		return err
	}
	in.reply("Read the mods again.")
	return in.mods()
}

func (in *invocation) reconfigure() error {
	if in.arguments != "" && in.request.Config == nil {
		return errors.New("only perilune-dev admin can name a file: here, reconfigure reads the server's own")
	}
	file, changed, waiting, err := in.Server.Reconfigure(in.request.Config)
	if err != nil {
		return fmt.Errorf("nothing has changed: %w", err)
	}
	in.logAct("reconfigure", "file", file, "changed", strings.Join(changed, " "))
	in.reply("Read %s. Changed: %s.", file, cmp.Or(strings.Join(changed, ", "), "nothing"))
	if waiting != nil {
		in.reply("These change only at a restart: %s.", strings.Join(waiting, ", "))
	}
	return nil
}

func (in *invocation) backup() error {
	path := unquote(in.arguments)
	if path == "" {
		return errors.New("name a new file: backup FILE")
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(in.request.Folder, path)
	}
	if err := in.Server.Backup(path); err != nil {
		return fmt.Errorf("cannot make the backup: %w", err)
	}
	in.logAct("backup", "file", path)
	in.reply("Wrote %s.", path)
	return nil
}

func (in *invocation) drain() error {
	within, rest := cutTime(in.arguments)
	if rest != "" {
		return fmt.Errorf("expected a time such as 90s, 20m or 2h, but got %.40q", rest)
	}
	within = cmp.Or(within, drainWithin)
	in.logAct("drain", "within", within)
	matches := in.Lobby.Matches()
	if handsOver := in.Server.Drain(within); handsOver {
		in.reply("Handing the rooms to the other nodes.")
		return nil
	}
	in.announce("It is about to stop. Matches that are running go on, and no more start.")
	in.reply("Stopping after the last match, of %d now, or in %v.", matches, within)
	return nil
}

func (in *invocation) nodes() error {
	in.answer = in.Server.Nodes()
	if in.answer == nil {
		in.reply("This server is alone: it has no database to share.")
	}
	return nil
}

func (in *invocation) stop() error {
	in.Server.Stop()
	if !in.isRemote { // the last write waits for players to leave, and the terminal shows the server's own exit
		return nil
	}
	if err := in.Server.AwaitLastWrite(); err != nil {
		return fmt.Errorf("the server has stopped, but %w", err)
	}
	in.reply("Stopped, with everything written.")
	return nil
}
