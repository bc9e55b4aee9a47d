package menus

import (
	"cmp"
	"errors"

	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
)

const maxPassword = 200

// ShowFailure tells the player why the session has ended, and offers a way on.
func (n *Connector) ShowFailure(failure session.Failure) {
	n.ctx.Music.Play()
	n.ctx.Report(failure.Err, n.unattended)
	closed, _ := errors.AsType[*transport.ClosedError](failure.Err)
	if closed != nil && (closed.Reason == protocol.NeedsPassword || closed.Reason == protocol.WrongPassword) {
		n.askPassword(failure.Retry, closed.Reason == protocol.WrongPassword)
		return
	}
	n.ctx.Theme.Play(ui.ErrorSound)
	if changed, is := errors.AsType[*session.KeyChangedError](failure.Err); is {
		n.askToTrust(failure.Retry, changed)
		return
	}

	target := failure.Retry
	if failure.RoomGone {
		target.OnLobby = n.showLobby
	}
	retry := ui.Item{Label: "Try again", Do: func() { n.Connect(target) }}
	if failure.Refused && !failure.Local {
		retry.Label = "Rooms"
	}
	back := n.showTitle
	if !failure.Local && !n.inBrowser {
		n.settings.Address = target.Address // so that it can be corrected
		back = n.showJoin
	}
	n.ctx.ShowMessage(&screen.Message{
		Heading: failure.Heading,
		Text:    screen.Capitalised(screen.Printable(failure.Text)),
		Advice:  failure.Advice,
		Back:    back,
		Buttons: []ui.Item{retry, {Label: "Back", Do: back}},
	})
}

func (n *Connector) askPassword(target session.Target, wasWrong bool) {
	password := &ui.Field{Limit: maxPassword, Secret: true}
	form := &screen.Form{
		Heading: "Password",
		Fields:  []ui.Item{{Label: "The server's password", Field: password}},
		Note:    n.ctx.Theme.Body.Truncate(cmp.Or(target.Address, "This server")+" needs one. Ask its host.", ui.KeypadWidth),
		Verb:    "Connect",
		Back:    n.showTitle,
		Submit: func() string {
			target.Password = password.Text
			n.Connect(target)
			return ""
		},
	}
	if wasWrong {
		form.Problem = "That password is wrong."
	}
	n.ctx.ShowForm(form)
}

func (n *Connector) askToTrust(target session.Target, changed *session.KeyChangedError) {
	trust := func() {
		n.session.Trust(changed)
		n.Connect(target)
	}
	n.ctx.ShowMessage(&screen.Message{
		Heading: "This server's key has changed",
		Text:    screen.Capitalised(changed.Error()),
		Advice: "Its host may have set it up afresh, or someone may be posing as it.\n" +
			"Ask the host whether the new key is the one in the server's log.",
		Back:    n.showTitle,
		Buttons: []ui.Item{{Label: "Stay out", Do: n.showTitle}, {Label: "Trust it", Do: trust}},
	})
}
