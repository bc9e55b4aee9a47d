package menus

import (
	"errors"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/client/internal/session"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
)

// maxAddress fits the longest host name and a port.
const maxAddress = 260

// showJoin asks for a server's address, or a link to one of its rooms.
func (l *lobby) showJoin() {
	field := &ui.Field{
		Text:          l.prefs.Settings.Address,
		Hint:          "such as 192.168.1.20",
		Limit:         maxAddress,
		PasteReplaces: true,
	}
	name := nameField(l.prefs)
	l.ctx.ShowForm(&screen.Form{
		Heading: "Join a server",
		Fields:  []ui.Item{{Label: "Server address", Field: field}, name},
		Note:    "A link, a host name or an IP address, with any :PORT.",
		Verb:    "Connect",
		Other:   ui.Item{Label: "Find games", Do: func() { l.showFinder(name.Field.Text) }},
		Back:    l.showTitle,
		Submit:  func() string { return l.join(field.Text, name.Field.Text) },
	})
}

func (l *lobby) join(typed, name string) (problem string) {
	if strings.TrimSpace(typed) == "" {
		return "Type the address of the server first. Its host can tell you."
	}
	link, err := address.Parse(typed)
	if cause := errors.Unwrap(err); cause != nil { // the whole error repeats the text, and would not fit
		return "That is not an address: " + cause.Error() + "."
	}
	if err != nil {
		return screen.Capitalised(err.Error()) + "."
	}
	target := session.Target{Address: strings.TrimSpace(typed), OnLobby: l.show}
	if link != link.Server() {
		target = session.Target{
			Address: link.Server().String(),
			Enter:   &protocol.Enter{Room: link.Room, Spectate: link.Watch},
		}
	}
	l.prefs.Settings.Address = target.Address // without the room, which will be gone next time
	l.prefs.SetPlayerName(name)
	l.connector.Connect(target)
	return ""
}

// askCode asks for a room of this server, by its code or its link.
func (l *lobby) askCode(watch bool) {
	field := &ui.Field{Hint: "or its link", Limit: maxAddress, PasteReplaces: true}
	l.ctx.ShowForm(&screen.Form{
		Heading: "Join by code",
		Fields:  []ui.Item{{Label: "The room's code", Field: field}},
		Verb:    "Join",
		Back:    l.ctx.Screens.Bookmark(),
		Submit:  func() string { return l.joinByCode(field.Text, watch) },
	})
}

func (l *lobby) joinByCode(typed string, watch bool) (problem string) {
	enter := protocol.Enter{Room: strings.TrimSpace(typed), Spectate: watch}
	if link, err := address.Parse(typed); err == nil && link.Room != "" {
		enter = protocol.Enter{Room: link.Room, Spectate: watch || link.Watch}
	}
	switch {
	case enter.Room == "":
		return "Type the room's code first. Those who are in it can see it."
	case len(enter.Room) > session.MaxCode:
		return "That is neither a room's code nor its link."
	}
	l.enter(enter)
	return ""
}
