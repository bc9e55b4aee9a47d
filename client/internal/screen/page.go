package screen

// How a visit begins in a browser.

import (
	"github.com/perilune-engine/perilune/net/protocol"
)

// unnamed is what a server calls a player who has chosen no name.
const unnamed = "Pilot"

// Page is the web page in which the client runs.
type Page struct {
	Server string // the name of the server that it came from
	// Hold is told at each frame what a reload should ask for, and under which name if not the saved one.
	// No room means the title.
	Hold func(place protocol.Enter, name string)
}

func placeIn(room *protocol.Room) protocol.Enter {
	return protocol.Enter{Room: room.ID, Ticket: room.Ticket, Spectate: you(room).Spectator}
}

// arriveByPage goes where the page's address leads. One that says nothing leads to the title.
func (a *App) arriveByPage() {
	enter, next := a.options.Enter, a.showTitle
	if enter != (protocol.Enter{}) || a.options.Name != "" {
		next = func() { a.connect(target{enter: &enter}) }
	}
	a.place = enter
	a.onceNamed(next)()
}

// onceNamed returns what does something, after asking for a name if the player has never chosen one.
func (a *App) onceNamed(next func()) func() {
	return func() {
		if a.playerName() != "" {
			next()
			return
		}
		a.backdrop.playMusic()
		name := a.nameField()
		form := a.showForm("Welcome", "Continue", a.showTitle, func() string {
			a.takeName(name)
			a.save()
			next()
			return ""
		}, name)
		form.note = "What other players will call you. Settings can change it."
	}
}
