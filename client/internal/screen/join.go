package screen

import (
	"cmp"
	"fmt"
	"log/slog"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
)

const (
	joinTop    = 120
	joinHeight = 780
	// maxAddress fits the longest host name and a port.
	maxAddress = 260
)

// The places of the fields in the menu. The keypad follows them.
const (
	addressItem = iota
	nameItem
	firstKeyItem
)

// joinScreen asks for a server's address and the player's name.
type joinScreen struct {
	*App
	menu          ui.Menu
	address, name ui.Field
	lacksAddress  bool
}

func (a *App) showJoin() {
	const left, top, height, nameWidth, gap = middle - ui.KeypadWidth/2, joinTop + 174, 24 * ui.Pixel, 130 * ui.Pixel, 8 * ui.Pixel
	s := &joinScreen{
		App:     a,
		address: ui.Field{Text: a.settings.Address, Hint: "such as 192.168.1.20", Limit: maxAddress, Active: true},
		name:    ui.Field{Text: a.settings.Name, Hint: defaultName, Limit: protocol.MaxName},
	}
	// The fields lie side by side, so that the way from either to the keypad does not cross the other.
	s.menu.Items = []ui.Item{
		addressItem: {Label: "Server address", Field: &s.address, Do: s.acceptField, Area: canvas.Box(left, top, ui.KeypadWidth-nameWidth-gap, height)},
		nameItem:    {Label: "Your name", Field: &s.name, Do: s.acceptField, Area: canvas.Box(left+ui.KeypadWidth-nameWidth, top, nameWidth, height)},
	}
	s.menu.AddKeypad(left, top+162, s.active)
	buttons := ui.Row(joinTop+joinHeight-margin-ui.ButtonHeight, ui.Item{Label: "Connect", Do: s.submit}, ui.Item{Label: "Back", Do: a.showTitle})
	s.menu.Items = append(s.menu.Items, buttons.Items...)
	a.show(s)
}

func (s *joinScreen) active() *ui.Field {
	if s.name.Active {
		return &s.name
	}
	return &s.address
}

func (s *joinScreen) acceptField() {
	switch s.input.Device() {
	case input.Keyboard:
		s.submit()
	case input.Gamepad:
		s.menu.Focus = firstKeyItem
	}
}

func (s *joinScreen) submit() {
	address := strings.TrimSpace(s.address.Text)
	if s.lacksAddress = address == ""; s.lacksAddress {
		s.theme.Play(ui.ErrorCue)
		s.menu.Focus = addressItem
		return
	}
	s.settings.Address, s.settings.Name = address, cmp.Or(strings.TrimSpace(s.name.Text), defaultName)
	if err := s.settings.Save(s.options.DataDir); err != nil {
		slog.Warn("cannot remember the address and the name", "error", err)
	}
	s.connect(address)
}

func (s *joinScreen) update() {
	if s.goesBack() {
		s.showTitle()
		return
	}
	in, field := s.input.Typing(), s.active()
	if in.Asks(input.EraseAll) {
		field.Text = ""
	}
	if in.Asks(input.Erase) {
		field.Erase()
	}
	for _, char := range in.Typed() {
		field.Type(char)
	}
	// Enter, after typing, must connect, wherever the mouse has left the focus.
	if typed, switched := len(in.Typed()) > 0, in.Asks(input.NextField); typed || switched {
		s.menu.Focus = addressItem
		if s.name.Active != switched {
			s.menu.Focus = nameItem
		}
	}
	s.menu.Update(in, s.theme)
	if s.menu.Focus < firstKeyItem {
		s.address.Active, s.name.Active = s.menu.Focus == addressItem, s.menu.Focus == nameItem
	}
}

func (s *joinScreen) draw(c *canvas.Canvas) {
	s.backdrop.drawShaded(c, s.time)
	s.drawDialog(c, "Join a game", ui.Sky, joinTop, ui.KeypadWidth+2*margin, joinHeight)
	s.menu.Draw(c, s.theme, s.time)

	note, color := fmt.Sprintf("A host name or an IP address. Add :PORT if it is not %d.", protocol.DefaultPort), ui.Dim
	if s.lacksAddress && s.address.Text == "" {
		note, color = "Type the address of the server first. Its host can tell you.", ui.Alarm
	}
	field := s.menu.Items[addressItem].Area
	c.Text(note, field.Min.X, field.Max.Y+5*ui.Pixel, s.theme.Body.In(color))

	accept := "Select"
	if s.menu.Focus < firstKeyItem && s.input.Device() != input.Gamepad {
		accept = "Connect"
	}
	s.drawHints(c, s.hint(input.Accept, accept), s.hint(input.NextField, "Next field"), s.hint(input.Erase, "Erase"), s.hint(input.Back, "Back"))
}
