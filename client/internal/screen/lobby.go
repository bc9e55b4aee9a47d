package screen

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// The ways to other people: joining a server, hosting one, and choosing a room.

const (
	// maxAddress fits the longest host name and a port.
	maxAddress = 260
	maxCode    = 12
	listEvery  = 2 * time.Second
	// maxListed is the most rooms, or people in one, that are shown.
	maxListed = 300
)

func (a *App) showJoin() {
	field := &ui.Field{Text: a.settings.Address, Hint: "such as 192.168.1.20", Limit: maxAddress, PasteReplaces: true}
	name := a.nameField()
	a.showForm("Join a server", "Connect", a.showTitle, func() string {
		if strings.TrimSpace(field.Text) == "" {
			return "Type the address of the server first. Its host can tell you."
		}
		pasted, err := address.Parse(field.Text)
		if cause := errors.Unwrap(err); cause != nil { // with the text as well, it would not fit
			return "That is not an address: " + cause.Error() + "."
		}
		if err != nil {
			return capitalised(err.Error()) + "."
		}
		a.settings.Address = strings.TrimSpace(field.Text)
		t := target{address: a.settings.Address, browse: a.showLobby}
		if pasted != pasted.Server() {
			a.settings.Address = pasted.Server().String() // the room will be gone next time
			t = target{address: a.settings.Address, enter: &protocol.Enter{Room: pasted.Room, Spectate: pasted.Watch}}
		}
		a.takeName(name)
		a.connect(t)
		return ""
	}, ui.Item{Label: "Server address", Field: field}, name).note = "A link, a host name or an IP address, with any :PORT."
}

// host opens a server to others, and a room on it.
func (a *App) host() {
	a.connect(target{hosting: true, browse: func() {
		games := a.visit.news.Lobby.Games
		if len(games) == 0 {
			a.showLobby()
			return
		}
		a.enter(protocol.Enter{Create: &protocol.Plan{Game: games[0].ID, Gather: true}})
		a.visit.asked = a.showTitle
	}})
}

// openLobby is for a browser, which has one server.
func (a *App) openLobby() { a.connect(target{browse: a.showLobby}) }

func (a *App) showLobby() {
	v, watch, listed := a.visit, false, a.now
	s := a.showList(a.theme.Heading.Truncate(v.news.Server, listWidth/2), a.showTitle, func() []ui.Row {
		rows := []ui.Row{
			{Label: "▶ Quick play", Color: ui.Amber, Note: "Take the first free seat, or start a match.", Do: func() {
				a.enter(protocol.Enter{Spectate: watch})
			}},
			{Label: "New room", Note: "Choose a game and its options, and wait for friends.", Do: a.showNewRoom},
			{
				Label: "Join by code",
				Note:  "A private room is not listed. Those who are in it can see its code.",
				Do:    func() { a.askCode(watch) },
			},
			switchRow("Only watch", "Join as a spectator.", &watch),
			{Label: "Rooms", Cells: []string{"Seats", "State"}, Heading: true},
		}
		rooms := v.news.Lobby.Rooms
		for _, room := range rooms[:min(len(rooms), maxListed)] {
			rows = append(rows, a.roomRow(room, watch))
		}
		if len(rooms) == 0 {
			rows = append(rows, ui.Row{Label: "There are none yet.", Heading: true, Color: ui.Dim})
		}
		return rows
	})
	s.each = func() {
		if a.now.Sub(listed) > listEvery {
			listed = a.now
			v.session.List()
		}
	}
}

func (a *App) roomRow(room protocol.Room, watch bool) ui.Row {
	var names []string
	for _, member := range room.Members[:min(len(room.Members), scene.MaxSeats)] {
		names = append(names, member.Name)
	}
	full, state := room.Players() >= room.Seats, "Waiting"
	if room.Playing {
		state = "Playing"
	}
	row := ui.Row{
		Label: room.Title + ": " + strings.Join(names, ", "),
		Cells: []string{fmt.Sprint(room.Players(), " of ", room.Seats), state},
		Note:  describeOptions(a.visit.news.Lobby, room.Plan),
		Do:    func() { a.enter(protocol.Enter{Room: room.ID, Spectate: watch || full}) },
	}
	if full {
		row.Note = strings.TrimSpace("It is full, but you can watch. " + row.Note)
	}
	return row
}

func privateRow(private *bool) func() []ui.Row {
	return func() []ui.Row {
		return []ui.Row{switchRow("Private", "Only those who have its link or its code can join.", private)}
	}
}

func (a *App) showNewRoom() {
	private := false
	a.showGames("New room", "Open the room", a.wayBack(), privateRow(&private), func(plan protocol.Plan) {
		plan.Private, plan.Gather = private, true
		a.enter(protocol.Enter{Create: &plan})
	})
}

func (a *App) askCode(watch bool) {
	field := &ui.Field{Hint: "or its link", Limit: maxAddress, PasteReplaces: true}
	a.showForm("Join by code", "Join", a.wayBack(), func() string {
		enter := protocol.Enter{Room: strings.TrimSpace(field.Text), Spectate: watch}
		if link, err := address.Parse(field.Text); err == nil && link.Room != "" {
			enter.Room, enter.Spectate = link.Room, watch || link.Watch
		}
		switch {
		case enter.Room == "":
			return "Type the room's code first. Those who are in it can see it."
		case len(enter.Room) > maxCode:
			return "That is neither a room's code nor its link."
		}
		a.enter(enter)
		return ""
	}, ui.Item{Label: "The room's code", Field: field})
}
