package menus

import (
	"fmt"
	"strings"
	"time"

	"github.com/perilune-engine/perilune/client/internal/preferences"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// refreshInterval is how often the list of rooms is asked for again.
const refreshInterval = 2 * time.Second

// lobby owns the ways into a room: joining a server, hosting one, and choosing a game or a room on it.
type lobby struct {
	ctx       *screen.Context
	session   *session.Session
	prefs     *preferences.Preferences
	connector *Connector
	games     *gameChooser
	showTitle func()

	searchNearby func() (servers []string, _ error)
}

// enter asks for a room, and comes back to the current screen if the server refuses.
func (l *lobby) enter(enter protocol.Enter) { l.connector.enter(enter, l.ctx.Screens.Bookmark()) }

// host starts a server that is open to others, and opens a room on it.
func (l *lobby) host() {
	l.connector.Connect(session.Target{Hosting: true, OnLobby: func() {
		games := l.session.LobbyState().Lobby.Games
		if len(games) == 0 {
			l.show()
			return
		}
		l.connector.enter(protocol.Enter{Create: &protocol.Plan{Game: games[0].ID, WaitForReady: true}}, l.showTitle)
	}})
}

// openGames lets the player choose a game to play alone.
func (l *lobby) openGames() {
	start := func(plan protocol.Plan) {
		plan.Private = true
		l.enter(protocol.Enter{Create: &plan})
	}
	l.connector.Connect(session.Target{OnLobby: func() {
		l.games.show(gameChoice{heading: "Games", verb: "Start", back: l.showTitle, chosen: start})
	}})
}

// openRooms lists those of a server that the player need not name: the brand's, or with "", the page's.
func (l *lobby) openRooms(server string) {
	l.connector.Connect(session.Target{Address: server, OnLobby: l.show})
}

// show lists the rooms of the server, which has sent its lobby.
func (l *lobby) show() {
	watch := false
	refreshedAt := l.ctx.Now
	l.ctx.ShowList(&screen.List{
		Heading: listHeading(l.ctx, l.session.LobbyState().Server),
		Rows:    func() []ui.Row { return l.rows(&watch) },
		Back:    l.showTitle,
		BeforeUpdate: func() {
			if l.ctx.Now.Sub(refreshedAt) > refreshInterval {
				refreshedAt = l.ctx.Now
				l.session.Remote().List()
			}
		},
	})
}

// listHeading cuts a heading that a server has written, so that it keeps clear of the back button.
func listHeading(ctx *screen.Context, text string) string {
	return ctx.Theme.Heading.Truncate(text, screen.ListWidth/2)
}

func (l *lobby) rows(watch *bool) []ui.Row {
	rows := []ui.Row{
		{
			Label: "▶ Quick play",
			Color: ui.Amber,
			Note:  "Take the first free seat, or start a match.",
			Do:    func() { l.enter(protocol.Enter{Spectate: *watch}) },
		},
		{Label: "New room", Note: "Choose a game and its options, and wait for friends.", Do: l.showNewRoom},
		{
			Label: "Join by code",
			Note:  "A private room is not listed. Those who are in it can see its code.",
			Do:    func() { l.askCode(*watch) },
		},
		ui.SwitchRow("Only watch", "Join as a spectator.", watch),
		boardsRow(l.ctx, l.session),
		{Label: "Rooms", Cells: []string{"Seats", "State"}, Heading: true},
	}
	rooms := l.session.LobbyState().Lobby.Rooms
	for _, room := range firstFew(rooms, maxListed) {
		rows = append(rows, l.roomRow(room, *watch))
	}
	if len(rooms) == 0 {
		rows = append(rows, ui.Row{Label: "There are none yet.", Heading: true, Color: ui.Dim})
	}
	return rows
}

func (l *lobby) roomRow(room protocol.Room, watch bool) ui.Row {
	var names []string
	for _, member := range firstFew(room.Members, scene.MaxSeats) {
		names = append(names, member.Name)
	}
	state := "Waiting"
	if room.Playing {
		state = "Playing"
	}
	full := room.Players() >= room.Seats
	row := ui.Row{
		Key:   room.ID,
		Label: room.Title + ": " + strings.Join(names, ", "),
		Cells: []string{fmt.Sprint(room.Players(), " of ", room.Seats), state},
		Note:  describeOptions(l.session.LobbyState().Lobby, room.Plan),
		Do:    func() { l.enter(protocol.Enter{Room: room.ID, Spectate: watch || full}) },
	}
	if full {
		row.Note = strings.TrimSpace("It is full, but you can watch. " + row.Note)
	}
	return row
}

func (l *lobby) showNewRoom() {
	l.games.show(gameChoice{
		heading: "New room",
		verb:    "Open the room",
		back:    l.ctx.Screens.Bookmark(),
		private: new(false),
		chosen: func(plan protocol.Plan) {
			plan.WaitForReady = true
			l.enter(protocol.Enter{Create: &plan})
		},
	})
}
