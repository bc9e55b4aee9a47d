package screen

import (
	"errors"
	"time"

	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/transport"
)

// What follows when a visit goes wrong.

// returnWithin is what is left of the minute for which a seat is kept, once the silence has been noticed.
const returnWithin = 55 * time.Second

// fail ends the visit to a server, and tells the player why, unless there is a way back to their seat.
func (a *App) fail(err error) {
	v := a.visit
	if a.tryToReturn(err) {
		return
	}
	a.leave()
	a.backdrop.playMusic()
	a.report(err, a.options.Screenshot != "")
	again := v.target
	again.dropped, again.until = nil, time.Time{}
	closed, told := errors.AsType[*transport.ClosedError](err)
	if told && (closed.Reason == protocol.NeedsPassword || closed.Reason == protocol.WrongPassword) {
		a.askPassword(again, closed.Reason)
		return
	}
	a.theme.Play(ui.ErrorSound)
	if newKey, is := errors.AsType[*newKeyError](err); is {
		a.warnOfKey(again, newKey)
		return
	}

	retry := ui.Item{Label: "Try again", Do: func() { a.connect(again) }}
	_, refused := errors.AsType[*remote.RefusedError](err)
	stopped := errors.Is(err, remote.ErrStopped)
	if refused && v.server == nil {
		retry.Label = "Rooms"
	}
	if v.server == nil && (refused || stopped && a.place.Room != "") { // that room is not to be had
		again.enter, again.browse, a.place = nil, a.showLobby, protocol.Enter{}
	}
	back := a.showTitle
	if v.server == nil && !a.inBrowser() {
		back, a.settings.Address = a.showJoin, v.address // so that it can be corrected
	}
	e := v.explain(err, a.inBrowser())
	a.showMessage(e.heading, capitalised(printable(e.text)), e.advice, back, retry, ui.Item{Label: "Back", Do: back})
}

// tryToReturn goes on dialling while the server does not answer, and the seat is kept.
func (a *App) tryToReturn(err error) bool {
	v := a.visit
	t := v.target
	_, told := errors.AsType[*transport.ClosedError](err)
	_, newKey := errors.AsType[*newKeyError](err)
	switch room := v.news.Room; {
	case room != nil && errors.Is(err, transport.ErrLost) && v.server == nil && a.options.Screenshot == "":
		a.logFailure(err)
		t.enter = new(placeIn(room))
		t.route, t.name = v.news.Route, v.news.Server
		t.dropped, t.until = err, a.now.Add(returnWithin)
		a.keepingDraft(func() { a.connect(t) })
		return true
	case t.dropped != nil && v.news.Server == "" && !told && !newKey && a.now.Before(t.until):
		a.begin(t)
		a.visit.dialAt = a.now.Add(time.Second)
		return true
	}
	return false
}

func (a *App) askPassword(t target, reason string) {
	password := &ui.Field{Limit: maxPassword, Secret: true}
	s := a.showForm("Password", "Connect", a.showTitle, func() string {
		t.password = password.Text
		a.connect(t)
		return ""
	}, ui.Item{Label: "The server's password", Field: password})
	s.note = "This server needs one. Its host can tell you."
	if reason == protocol.WrongPassword {
		s.problem = "That password is wrong."
	}
}

func (a *App) warnOfKey(t target, e *newKeyError) {
	a.showMessage("This server's key has changed", capitalised(e.Error()),
		"Its host may have set it up afresh, or someone may be posing as it.\nAsk the host whether the new key is the one in the server's log.", a.showTitle,
		ui.Item{Label: "Stay out", Do: a.showTitle}, ui.Item{Label: "Trust it", Do: func() {
			a.profile.Servers.Keys[e.address] = e.is
			a.connect(t)
		}})
}
