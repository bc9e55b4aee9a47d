package screen

import (
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/remote"
)

// How a visit goes on, whichever screen is shown.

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
	v.countdown.update(a.now, v.news.StartsAt, a.theme)
	if room := v.news.Room; room != nil {
		a.place = placeIn(room)
	}
	switch v.session.Phase() {
	case remote.Browsing:
		a.attendLobby()
	case remote.Playing:
		if v.stage != seated {
			v.stage, v.dropped, v.match = seated, nil, a.newMatch()
			a.keepingDraft(a.showGame)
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
		a.theme.Play(ui.ErrorSound)
		a.tell(capitalised(v.news.Refusal)+".", ui.Alarm)
		back()
	}
	if v.browse != nil && v.news.Lobby != nil && !v.browsing {
		v.browsing = true
		v.browse()
	}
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
			a.keepingDraft(a.showRoom)
		} else {
			a.keepingDraft(a.showConnecting)
		}
	}
	if v.session.Phase() != remote.Loaded {
		return
	}
	if v.library == nil || v.library.Catalog() != v.session.Catalog() {
		v.ready = v.ready && v.library == nil // the host has changed the game
		a.newLibrary()
	}
	v.loaded = v.library.Load(a.loadSpan())
	if v.loaded == 1 && (v.stage != gathering || v.ready || you(room).Spectator) {
		v.session.Ready()
	}
}

// exchange trades a frame's controls for the server's news. It reports whether there is
// a session to go on with, and shows the failure that has ended one.
func (a *App) exchange(controls motion.Controls) (open bool) {
	v := a.visit
	address := v.address
	if v.server != nil {
		var err error
		if address, err = v.server.Address(); err != nil {
			a.fail(err)
			return false
		}
	}
	if address == "" || a.now.Before(v.dialAt) {
		return false
	}
	if v.session == nil {
		a.dial(address)
	}
	v.session.Update(a.now, controls)
	if key := v.key.Swap(nil); key != nil {
		a.profile.Servers.Keys[key.server] = key.fingerprint
	}
	v.news = v.session.News()
	if v.session.Phase() == remote.Closed {
		a.fail(v.session.Err())
		return false
	}
	return true
}
