package app

import (
	"fmt"

	"github.com/perilune-engine/perilune/client/internal/chat"
	"github.com/perilune-engine/perilune/client/internal/play"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/net/protocol"
)

// What the app does when the session moves on, or the resource pack changes.

// onStageChanged shows a stage's first screen, from which the player may open others.
func (a *App) onStageChanged(stage session.Stage) {
	a.match = nil
	switch stage {
	case session.Arriving:
		a.chat.KeepingPrompt(a.menus.Connector.ShowWaiting)
	case session.AwaitingReady:
		a.chat.KeepingPrompt(a.menus.Room.Show)
	case session.Seated:
		a.chat.KeepingPrompt(a.startMatch)
	}
}

func (a *App) startMatch() {
	if server := a.session.Address(); server != "" && !a.options.inBrowser() {
		a.prefs.Servers.NotePlayed(server, a.ctx.Now)
	}
	a.match = play.NewMatch(play.Config{
		Context:         a.ctx,
		Session:         a.session,
		Loader:          a.loader,
		Couch:           a.couch,
		Profile:         a.prefs.Profile,
		Variables:       a.prefs,
		Autopilot:       a.options.Autopilot,
		Screenshot:      a.options.Screenshot,
		ScreenshotAfter: a.options.After,
	})
	a.ctx.Screens.Show(play.NewScreen(a.match, a.chat, play.Menus{
		Pause:  a.menus.Room.ShowPause,
		Scores: a.menus.Room.ShowScores,
		Title:  a.menus.Title.Show,
	}))
	if a.paused {
		a.menus.Room.ShowPause()
	}
}

// onClosed drops all that came from a connection.
func (a *App) onClosed() {
	a.match = nil
	a.loader.Free()
	a.chat.Log = chat.Log{}
}

func (a *App) onReconnecting(cause error) {
	a.ctx.Toasts.Log(cause)
	a.chat.KeepingPrompt(a.menus.Connector.ShowWaiting)
}

func (a *App) onFailed(failure session.Failure) { a.menus.Connector.ShowFailure(failure) }

func (a *App) onGuestRefused(guest protocol.Guest) {
	if refused := a.couch.Player(guest.Number); refused != nil {
		a.ctx.Toasts.Warn(fmt.Errorf("%s cannot play: %.200s", refused.Name(), guest.Refusal))
		a.couch.Remove(guest.Number)
	}
}

// onPackChange shows a match with the new resource pack at once.
func (a *App) onPackChange() {
	replaced := a.loader.DecodeAgain()
	if replaced && a.match != nil {
		a.match.ReplaceRenderer()
	}
}
