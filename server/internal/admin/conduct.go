package admin

import (
	"fmt"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/room"
)

// What players can do about each other, within their room.

// shownKey is how much of a key tells a room's members apart.
const shownKey = 8

func (in *invocation) pickMember() (_ *room.Member, rest string, _ error) {
	identify := func(m *room.Member) (name, key string) { return m.Name, m.Key }
	members, rest, err := pick(in.arguments, in.asker.Room.Members(), identify)
	if err != nil {
		return nil, "", err
	}
	return members[0], rest, nil
}

func (in *invocation) logActOn(act string, target *room.Member, details ...any) {
	in.logAct(act, append([]any{"room", target.Room.ID, "name", target.Name, "key", target.Key}, details...)...)
}

func (in *invocation) listMembers() error {
	for _, m := range in.asker.Room.Members() {
		in.reply("%.*s  %s", shownKey, m.Key, m.Name)
	}
	return nil
}

func (in *invocation) setMuted(isMuted bool) error {
	target, _, err := in.pickMember()
	if err != nil {
		return err
	}
	in.asker.SetMuted(target.Key, isMuted)
	if isMuted {
		in.logActOn("mute", target)
		in.reply("You will see no more from %s in this room.", target.Name)
	} else {
		in.logActOn("unmute", target)
		in.reply("You will see what %s says.", target.Name)
	}
	return nil
}

func (in *invocation) kickFromRoom() error {
	target, reason, err := in.pickMember()
	if err != nil {
		return err
	}
	if err := in.asker.Kick(target, reason); err != nil {
		return err
	}
	in.logActOn("kick", target, "reason", reason)
	return nil
}

func (in *invocation) voteKick() error {
	target, _, err := in.pickMember()
	if err != nil {
		return err
	}
	votes, needed, err := in.asker.VoteToKick(target)
	if err != nil {
		return err
	}
	in.logActOn("votekick", target, "votes", votes, "needed", needed, "kicked", votes >= needed)
	if votes < needed {
		const format = "%s votes to kick %s (%d of %d). To agree, type /votekick %.*s"
		text := fmt.Sprintf(format, in.asker.Name, target.Name, votes, needed, shownKey, target.Key)
		in.asker.Room.Broadcast(&protocol.Chat{Text: text})
	}
	return nil
}
