//go:build linux

package e2e

import (
	"slices"
	"time"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

// What a witness sees of another player.

// untilNews waits for a condition on what the server says, and does not ask for a seat.
func (w witness) untilNews(what string, holds func(remote.News) bool) {
	w.t.Helper()
	until(w.t, what, func() bool {
		w.Update(time.Now(), motion.Controls{})
		if w.Err() != nil {
			w.t.Fatal(w.Err())
		}
		return w.News().Room != nil && holds(w.News())
	})
}

// awaitCompany waits until the room holds the witness and one other, who is not away.
func (w witness) awaitCompany(name string) {
	w.t.Helper()
	w.untilNews(name+" is the one other in the room", func(news remote.News) bool {
		members := news.Room.Members
		return len(members) == 2 && slices.ContainsFunc(members, func(m protocol.Member) bool {
			return m.Name == name && !m.Away
		})
	})
}

// hear waits for a player's next line of chat, and checks it.
func (w witness) hear(name, want string) {
	w.t.Helper()
	before := w.News().Lines
	w.untilNews(name+" says something", func(news remote.News) bool {
		fresh := news.Chat[len(news.Chat)-(news.Lines-before):]
		at := slices.IndexFunc(fresh, func(line protocol.Chat) bool { return line.From == name })
		if at >= 0 && fresh[at].Text != want {
			w.t.Errorf("%s says %q, want %q", name, fresh[at].Text, want)
		}
		return at >= 0
	})
}

// seeSteer has a player of the calm game move a little.
func (w witness) seeSteer(page *tab, name string) {
	w.t.Helper()
	w.awaitShip(name)
	page.awaitBeacon()
	w.awaitCompany(name)
	from := w.awaitShip(name)
	page.do("keydown Right")
	w.untilShip(name, "moves", func(at motion.Vec, _ int) bool { return at.X > from.X+50 })
	page.do("keyup Right")
}
