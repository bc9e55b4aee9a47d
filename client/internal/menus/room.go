package menus

import (
	"fmt"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/chat"
	"github.com/perilune-engine/perilune/client/internal/couch"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
)

// The room's rows take the left of its dialog. The invitation is to their right, with the chat below it.
const (
	roomRowsWidth = 190 * ui.Pixel
	roomSideLeft  = screen.ListLeft + roomRowsWidth + 4*ui.Pixel
	roomSideWidth = canvas.Width - screen.ListLeft - roomSideLeft
	roomChatTop   = screen.ListRowsTop + invitationHeight + 4*ui.Pixel
	roomBottom    = screen.ListRowsTop + screen.ListRows*ui.RowHeight
)

func roomInvitationArea() motion.Rect {
	return canvas.Box(roomSideLeft, screen.ListRowsTop, roomSideWidth, invitationHeight)
}

// RoomPromptArea returns where the chat's prompt goes on the room's screen.
func RoomPromptArea() motion.Rect {
	return canvas.Box(roomSideLeft, roomBottom-chat.PromptHeight, roomSideWidth, chat.PromptHeight)
}

// Room owns the menus of a player who is in a room: before its match, during it, and after it.
type Room struct {
	ctx        *screen.Context
	session    *session.Session
	chat       *chat.Chat
	games      *gameChooser
	players    *playersMenu
	fullscreen *fullscreenButton

	showSettings, showTitle func()

	lastCountdown int
	qrCode        qrCode
}

// Show shows the screen on which people gather before a match.
func (r *Room) Show() {
	r.session.Remote().List() // for the games, and the words of their options
	r.ctx.Music.Play()
	list := &screen.List{
		Heading:   listHeading(r.ctx, r.session.LobbyState().Room.Title),
		Rows:      r.rows,
		Back:      r.leave,
		BackLabel: "Leave",
		RowsWidth: roomRowsWidth,
		OpenChat:  r.chat.Open,
		DrawExtra: r.drawSide,
	}
	lastRefusal := ""
	list.BeforeUpdate = func() {
		state := r.session.LobbyState()
		list.Heading = listHeading(r.ctx, state.Room.Title)
		if state.Refusal != lastRefusal && state.Refusal != "" {
			showRefusal(r.ctx, state.Refusal)
		}
		lastRefusal = state.Refusal
	}
	r.ctx.ShowList(list)
}

// leave asks first if that would stop the server on which others are playing.
func (r *Room) leave() {
	isHosting := r.session.Address() == "" && !r.session.Solo()
	if !isHosting || countScreens(r.session.LobbyState().Room) < 2 {
		r.showTitle()
		return
	}
	stay := r.ctx.Screens.Bookmark()
	r.ctx.ShowMessage(&screen.Message{
		Heading: "End it for everyone?",
		Text:    "The others are playing on your computer, so the room closes when you leave.",
		Buttons: []ui.Item{{Label: "Stay", Do: stay}, {Label: "Leave", Do: r.showTitle}},
		Back:    stay,
		IsCalm:  true,
	})
}

// countScreens takes nil for no room.
func countScreens(room *protocol.Room) (screens int) {
	if room == nil {
		return 0
	}
	for _, member := range room.Members {
		if !member.Guest && !member.Away {
			screens++
		}
	}
	return screens
}

func (r *Room) drawSide(c *canvas.Canvas) {
	if invitation := r.session.Invitation(); invitation != nil {
		drawInvitation(c, r.ctx.Theme, invitation, roomInvitationArea())
		const besideDialog = screen.Middle + screen.ListWidth/2 + 3*ui.Pixel
		r.qrCode.draw(c, invitation.Link, motion.Vec{X: besideDialog, Y: screen.ListRowsTop})
	}
	r.drawLargeCountdown(c, roomInvitationArea())
	area := canvas.Box(roomSideLeft, roomChatTop, roomSideWidth, roomBottom-roomChatTop)
	c.Fill(area, canvas.TintOf(ui.Void).Faded(0.6))
	if r.chat.Typing() {
		area.Max.Y = RoomPromptArea().Min.Y
	}
	r.chat.Log.Draw(c, r.ctx.Frame, area.Grow(motion.Vec{X: -5 * ui.Pixel, Y: -4 * ui.Pixel}), math.Inf(1))
}

func (r *Room) rows() []ui.Row {
	state := r.session.LobbyState()
	room := state.Room
	rows := []ui.Row{
		r.readyRow(),
		{Label: "Copy the link", Note: "Send it to your friends: it leads to this room.", Do: r.copyLink},
	}
	if r.session.CanOpenPort() {
		rows = append(rows, r.portRow())
	}
	if room.You == room.Host() && state.Lobby != nil {
		rows = append(rows, r.continueRows(state)...)
		rows = append(rows, ui.Row{Label: "Game and options", Note: "You are this room's host.", Do: r.showReplan})
	}
	if r.takesGuests() {
		rows = append(rows, ui.Row{Label: "Players here", Note: "Up to four can share this screen.", Do: r.players.show})
	}
	rows = append(rows,
		ui.Row{Label: "Chat", Note: "A line that starts with / is a command: try /help.", Do: r.chat.Open},
		ui.Row{Label: "Settings", Do: r.showSettings},
		ui.HeadingRow(fmt.Sprint("Players: ", room.Players(), " of ", room.Seats)))
	for i, member := range firstFew(room.Members, maxListed) {
		rows = append(rows, memberRow(member, i == room.Host()))
	}
	return rows
}

// continueRows offers the host their latest save of the room's game.
func (r *Room) continueRows(state remote.LobbyState) []ui.Row {
	room := state.Room
	i := slices.IndexFunc(state.Lobby.Saves, func(save protocol.Save) bool { return save.Game == room.Game })
	if room.Continue != "" {
		note := "It goes on from " + room.Caption + " once you are ready. Game and options can start afresh."
		return []ui.Row{{Label: "Continuing your run", Color: ui.Silver, Note: note}}
	}
	if i < 0 {
		return nil
	}
	save := state.Lobby.Saves[i]
	plan := protocol.Plan{Game: save.Game, Continue: save.Run, Private: room.Private}
	do := func() { r.session.Remote().Replan(plan) }
	return []ui.Row{{Label: "Continue your run", Note: save.Caption + ". Game and options has any others.", Do: do}}
}

func (r *Room) takesGuests() bool {
	room := r.session.LobbyState().Room
	return room != nil && room.Seats > 1 && !room.Spectating()
}

// Door says whether a gamepad's press should bring a further player.
func (r *Room) Door() couch.Door {
	switch {
	case !r.takesGuests():
		return couch.Shut
	case r.players.isShown():
		return couch.Inviting
	}
	return couch.Open
}

// readyRow also shows how far the assets have come.
func (r *Room) readyRow() ui.Row {
	const rule = "The match starts when all are ready, or 30 seconds after the host is. Others can still join it then. "
	state := r.session.LobbyState()
	status, progress := r.session.Loading()
	var row ui.Row
	switch {
	case !r.session.Ready():
		row = ui.Row{Label: "▶ Ready", Color: ui.Amber, Do: func() { r.session.SetReady(true) }}
	case status != "":
		row = ui.Row{Label: "Loading", Color: ui.Silver}
	default:
		row = ui.Row{Label: "Waiting for the others", Color: ui.Silver}
	}
	row.Note = rule + describeOptions(state.Lobby, state.Room.Plan)
	if state.Room.Caption != "" {
		row.Note = "It continues from " + state.Room.Caption + ". " + row.Note
	}
	if status != "" {
		row.Cells = []string{""}
		row.Gauge = &progress
		row.Note = status
	}
	return row
}

// portRow offers to have the router forward the port, and says how that has gone.
func (r *Room) portRow() ui.Row {
	row := ui.Row{Label: "Open to the internet", Do: func() { r.session.SetPortOpen(r.session.Port() == nil) }}
	if r.session.Port() == nil {
		row.Note = "Asks your router to let friends in from outside your home, until you leave. " +
			"Anyone who finds your address can then join."
		return row
	}
	switch public, err := r.session.Port().State(); {
	case err != nil:
		row.Color = ui.Alarm
		row.Note = screen.Capitalised(err.Error()) + "."
		row.Do = func() { r.session.SetPortOpen(true) }
	case public.IsValid():
		row.Label = "Close to the internet"
		row.Note = "It is open at " + public.String() + ", and the link now leads there. " +
			"Those in your home can use Join, Find games."
	default:
		row.Label = "Asking the router…"
	}
	return row
}

func memberRow(member protocol.Member, host bool) ui.Row {
	row := ui.Row{Label: member.Name, Cells: []string{"Not ready"}, Color: ui.Dim}
	switch {
	case member.Away:
		row.Cells[0] = "Away"
	case member.Spectator:
		row.Cells[0] = "Watching"
	case member.Ready:
		row.Cells[0] = "Ready"
		row.Color = ui.Silver
	}
	if host {
		row.Label = "★ " + row.Label
	}
	return row
}

func (r *Room) showReplan() {
	back := r.ctx.Screens.Bookmark()
	r.games.show(gameChoice{
		heading: "Game and options",
		verb:    "Change",
		private: new(r.session.LobbyState().Room.Private),
		back:    back,
		chosen: func(plan protocol.Plan) {
			r.session.Remote().Replan(plan)
			back()
		},
	})
}

func (r *Room) copyLink() {
	if invitation := r.session.Invitation(); invitation != nil {
		r.ctx.CopyText("the link", invitation.Link.String())
	}
}
