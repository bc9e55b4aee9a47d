package screen

import (
	"fmt"
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
)

const (
	// roomListWidth leaves the rest of the dialog to the invitation and the chat.
	roomListWidth = 190 * ui.Pixel
	roomSideLeft  = listLeft + roomListWidth + 4*ui.Pixel
	roomSideWidth = canvas.Width - listLeft - roomSideLeft
	roomSideTop   = listTop + headingHeight
	roomChatTop   = roomSideTop + invitationHeight + 4*ui.Pixel
	roomDraftTop  = roomSideTop + listRows*ui.RowHeight - draftHeight
)

func roomInvitationArea() motion.Rect {
	return canvas.Box(roomSideLeft, roomSideTop, roomSideWidth, invitationHeight)
}

func roomDraftArea() motion.Rect {
	return canvas.Box(roomSideLeft, roomDraftTop, roomSideWidth, draftHeight)
}

// showRoom is where people gather before a match.
func (a *App) showRoom() {
	v, refusal := a.visit, ""
	v.session.List()
	a.backdrop.playMusic()
	s := a.showList("", a.showTitle, a.roomRows)
	s.leave.Label, s.leaving, s.chats = "← Leave", "Leave", true
	s.list.Area.Max.X = listLeft + roomListWidth
	s.each = func() {
		s.heading = a.theme.Heading.Truncate(v.news.Room.Title, listWidth/2)
		if refusal != v.news.Refusal && v.news.Refusal != "" {
			a.tell(capitalised(v.news.Refusal)+".", ui.Alarm)
		}
		refusal = v.news.Refusal
	}
	s.beside = a.drawRoomSide
	s.heading = a.theme.Heading.Truncate(v.news.Room.Title, listWidth/2)
}

func (a *App) drawRoomSide(c *canvas.Canvas) {
	if i := a.visit.invitation(); i != nil {
		i.draw(c, a.theme, roomInvitationArea())
	}
	a.visit.countdown.drawBeside(c, a.theme, roomInvitationArea())
	area := canvas.Box(roomSideLeft, roomChatTop, roomSideWidth, roomDraftArea().Max.Y-roomChatTop)
	c.Fill(area, canvas.TintOf(ui.Void).Faded(0.6))
	if _, typing := a.screen.(*draftScreen); typing {
		area.Max.Y = roomDraftTop
	}
	a.drawChat(c, area.Grow(motion.Vec{X: -5 * ui.Pixel, Y: -4 * ui.Pixel}), math.Inf(1))
}

func (a *App) roomRows() []ui.Row {
	v := a.visit
	room := v.news.Room
	status, progress := v.loading()
	ready := ui.Row{Label: "▶ Ready", Color: ui.Amber, Do: func() { v.ready = true }}
	ready.Note = "The match starts when all are ready, or 30 seconds after the host is. Others can still join it then. " +
		describeOptions(v.news.Lobby, room.Plan)
	if v.ready || you(room).Spectator {
		ready.Label, ready.Color, ready.Do = "Waiting for the others", ui.Silver, nil
		if status != "" {
			ready.Label = "Loading"
		}
	}
	if status != "" {
		ready.Cells, ready.Gauge, ready.Note = []string{""}, &progress, status
	}
	rows := []ui.Row{
		ready, {Label: "Copy the link", Note: "Send it to your friends: it leads to this room.", Do: a.copyLink},
	}
	if room.You == room.Host() && v.news.Lobby != nil {
		rows = append(rows, ui.Row{Label: "Game and options", Note: "You are this room's host.", Do: a.showReplan})
	}
	rows = append(rows,
		ui.Row{Label: "Chat", Note: "A line that starts with / is a command: try /help.", Do: a.openChat},
		ui.Row{Label: "Settings", Do: func() { a.showSettings(a.wayBack()) }},
		headingRow(fmt.Sprint("Players: ", room.Players(), " of ", room.Seats)))
	for i, member := range room.Members[:min(len(room.Members), maxListed)] {
		row := ui.Row{Label: member.Name, Cells: []string{"Not ready"}, Color: ui.Dim}
		switch {
		case member.Away:
			row.Cells[0] = "Away"
		case member.Spectator:
			row.Cells[0] = "Watching"
		case member.Ready:
			row.Cells[0], row.Color = "Ready", ui.Silver
		}
		if i == room.Host() {
			row.Label = "★ " + row.Label
		}
		rows = append(rows, row)
	}
	return rows
}

func (a *App) showReplan() {
	back, private := a.wayBack(), a.visit.news.Room.Private
	a.showGames("Game and options", "Change", back, privateRow(&private), func(plan protocol.Plan) {
		plan.Private = private
		a.visit.session.Replan(plan)
		back()
	})
}

func you(room *protocol.Room) protocol.Member {
	if room == nil || room.You < 0 || room.You >= len(room.Members) {
		return protocol.Member{}
	}
	return room.Members[room.You]
}
