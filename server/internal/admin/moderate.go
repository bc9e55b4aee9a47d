package admin

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/internal/config"
	"github.com/perilune-engine/perilune/server/storage"
)

// What admins can do about players. For anyone else, the same names lead to conduct.go.

// listedLeavers is how many are shown. More can be named.
const listedLeavers = 30

func identifyClient(client access.Client) (name, key string) { return client.Name, client.Key }

func (in *invocation) kick() error {
	if !in.byAdmin() {
		return in.kickFromRoom()
	}
	clients, reason, err := pick(in.arguments, in.Access.Clients(), identifyClient)
	for _, client := range clients {
		client.Disconnect(errors.New(strings.TrimSuffix("an admin has kicked you: "+reason, ": ")))
		in.logAct("kick", "name", client.Name, "key", client.Key, "reason", reason)
		in.reply("Kicked %s.", client.Name)
	}
	return err
}

func (in *invocation) ban() error { return in.addBan(storage.FromPlay, "ban", "Banned") }

func (in *invocation) unban() error { return in.liftBan(storage.FromPlay, "ban", "Bans") }

func (in *invocation) mute() error {
	if !in.byAdmin() {
		return in.setMuted(true)
	}
	return in.addBan(storage.FromChat, "mute", "Muted")
}

func (in *invocation) unmute() error {
	if !in.byAdmin() {
		return in.setMuted(false)
	}
	return in.liftBan(storage.FromChat, "mute", "Mutes")
}

// pickToBan takes someone who is here or has left lately, or any whole key.
func (in *invocation) pickToBan() (_ access.Client, rest string, _ error) {
	people := in.Access.Clients()
	connected := map[string]bool{}
	for _, client := range people {
		connected[client.Key] = true
	}
	people = append(people, in.Access.Leavers()...)
	if word, _, _ := strings.Cut(in.arguments, " "); config.IsKey(word) {
		people = append(people, access.Client{Name: storage.UnknownName, Key: strings.ToLower(word)})
	}
	picked, rest, err := pickPreferring(in.arguments, people, identifyClient, connected)
	if err != nil {
		return access.Client{}, "", err
	}
	return picked[0], rest, nil
}

func (in *invocation) addBan(kind storage.BanKind, act, done string) error {
	client, rest, err := in.pickToBan()
	if err != nil {
		return err
	}
	duration, reason := cutTime(rest)
	ban, err := in.Access.Ban(kind, client, reason, duration)
	if err != nil {
		return fmt.Errorf("cannot keep the %s: %w", act, err)
	}
	span := ""
	if duration > 0 {
		span = ", for " + strings.Fields(rest)[0]
	}
	in.logAct(act, "name", ban.Name, "key", ban.Key, "for", duration, "reason", reason)
	in.reply("%s %s, whose key is %s%s.", done, ban.Name, ban.Key, span)
	if ban.IsOfKeyAlone() && in.Server.Nodes() != nil {
		in.reply("A node that has seen that key will add its name and address.")
	}
	return nil
}

func (in *invocation) liftBan(kind storage.BanKind, noun, heading string) error {
	bans := in.Access.Bans(kind)
	if in.arguments == "" {
		in.reply("%s: %d", heading, len(bans))
		for _, b := range bans {
			in.reply("%s  %s  %s", b.Key, b.Name, strings.TrimSpace(b.Reason+access.Until(b)))
		}
		return nil
	}
	picked, _, err := pick(in.arguments, bans, func(b storage.Ban) (name, key string) { return b.Name, b.Key })
	if err != nil {
		return err
	}
	if err := in.Access.Unban(picked[0]); err != nil {
		return err
	}
	in.logAct("un"+noun, "name", picked[0].Name, "key", picked[0].Key)
	in.reply("Lifted the %s on %s.", noun, picked[0].Name)
	return nil
}

func (in *invocation) listLeavers() error {
	leavers := in.Access.Leavers()
	in.reply("The latest to leave, of %d:", len(leavers))
	for _, client := range slices.Backward(leavers[max(0, len(leavers)-listedLeavers):]) {
		in.reply("%s  %s", client.Key, client.Name)
	}
	return nil
}

func (in *invocation) unscore() error {
	number, reason, _ := strings.Cut(in.arguments, " ")
	id, err := strconv.ParseInt(number, 10, 64)
	if err != nil {
		return errors.New("give the number of a run, which the boards show: unscore RUN")
	}
	run, err := in.DB.RemoveRun(id)
	if err != nil {
		return err
	}
	in.logAct("unscore", "run", id, "game", run.Game, "score", run.Score, "names", run.Names, "reason", unquote(reason))
	in.reply("Removed run %d: %d by %s.", id, run.Score, run.Names)
	return nil
}
