package screen

import (
	"fmt"
	"net"
	"time"

	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/internal/net/protocol"
	"github.com/perilune-engine/perilune/internal/net/remote"
	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/net/motion"
)

// How a visit goes on, whichever screen is shown.

// loadSpan is how much of a frame goes to decoding assets.
const loadSpan = 30 * time.Millisecond

// stage is what a visit has come to. Each has a first screen, from which the player may open others.
type stage uint8

const (
	arriving stage = iota
	gathering
	seated
)

// attend keeps the visit going, and changes the screen when that moves on.
func (a *App) attend() {
	v := a.visit
	if v == nil {
		return
	}
	var controls motion.Controls
	if v.match != nil {
		controls = v.match.controls()
	}
	if !a.exchange(controls) {
		return
	}
	v.chat.follow(v.news, a.time)
	switch v.session.Phase() {
	case remote.Browsing:
		a.attendLobby()
	case remote.Playing:
		if v.stage != seated {
			v.stage, v.dropped, v.match = seated, nil, a.newMatch()
			a.showGame()
		}
		v.match.update()
	default:
		a.attendRoom()
	}
}

func (a *App) attendLobby() {
	v := a.visit
	if back := v.asked; back != nil && v.news.Refusal != "" {
		v.asked = nil
		a.theme.Play(ui.ErrorCue)
		a.tell(capitalised(v.news.Refusal)+".", ui.Alarm)
		back()
	}
	if v.browse != nil && v.news.Lobby != nil && !v.browsing {
		v.browsing = true
		v.browse()
	}
}

// enter asks for a room from the lobby.
func (a *App) enter(enter protocol.Enter) {
	a.visit.asked = a.wayBack()
	a.visit.session.Enter(enter)
	a.showConnecting()
}

func (a *App) attendRoom() {
	v := a.visit
	room, next := v.news.Room, arriving
	if room != nil && room.Gather && !room.Playing {
		next = gathering
	}
	if next != v.stage {
		v.stage, v.match, v.ready = next, nil, false
		if next == gathering {
			a.showRoom()
		} else {
			a.showConnecting()
		}
	}
	if v.session.Phase() != remote.Loaded {
		return
	}
	if v.library == nil || v.library.Catalog() != v.session.Catalog() {
		v.ready = v.ready && v.library == nil // the host has changed the game
		a.newLibrary()
	}
	if v.loaded = v.library.Load(loadSpan); v.loaded == 1 && (v.stage != gathering || v.ready || you(room).Spectator) {
		v.session.Ready()
	}
}

func (a *App) newLibrary() {
	a.unload()
	v := a.visit
	v.library, v.loaded = render.NewLibrary(v.session.Catalog(), v.session.Asset, a.options.Mixer), 0
	v.library.Pack = a.pack
}

func you(room *protocol.Room) protocol.Member {
	if room == nil || room.You < 0 || room.You >= len(room.Members) {
		return protocol.Member{}
	}
	return room.Members[room.You]
}

// loading says how far the assets have come, or nothing once they are all there.
func (v *visit) loading() (status string, progress float64) {
	switch phase := v.session.Phase(); {
	case phase == remote.Downloading:
		have, total := v.session.Progress()
		return fmt.Sprintf("Downloading the game: %.1f of %.1f MB", float64(have)/megabyte, float64(total)/megabyte), float64(have) / float64(total)
	case phase == remote.Loaded && v.loaded < 1:
		return "Loading pictures and sounds", v.loaded
	}
	return "", 0
}

// solo tells whether the player has a server to themselves.
func (v *visit) solo() bool { return v.server != nil && !v.hosting }

// invitation says how others can join, if that is the player's to tell.
func (v *visit) invitation() string {
	if host, port, _ := net.SplitHostPort(v.listens); v.hosting {
		if ip := net.ParseIP(host); ip == nil || ip.IsUnspecified() {
			host = program.OwnAddress()
		}
		return fmt.Sprintf("Friends join %s, or open http://%[1]s/", net.JoinHostPort(host, port))
	}
	if room := v.news.Room; room != nil && !v.solo() {
		return fmt.Sprintf("This room's code is %.12s", room.ID)
	}
	return ""
}
