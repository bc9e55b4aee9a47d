package screen

import (
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
)

const (
	formTop     = 120
	formHeight  = 780
	maxPassword = 200
)

// formScreen asks for one or two lines of text, and has a keypad for those who have no keyboard.
type formScreen struct {
	*App
	heading, verb string
	note, problem string // under the fields
	menu          ui.Menu
	fields        int // the first items
	active        int
	submit        func() (problem string)
	back          func()
}

func (a *App) showForm(heading, verb string, back func(), submit func() (problem string), fields ...ui.Item) *formScreen {
	const left, top, height, secondWidth, gap = middle - ui.KeypadWidth/2, formTop + 174, 24 * ui.Pixel, 130 * ui.Pixel, 8 * ui.Pixel
	s := &formScreen{App: a, heading: heading, verb: verb, fields: len(fields), submit: submit, back: back}
	// The fields lie side by side, so that the way from either to the keypad does not cross the other.
	for i, field := range fields {
		field.Do, field.Field.Active = s.acceptField, i == 0
		field.Area = canvas.Box(left, top, ui.KeypadWidth-float64(len(fields)-1)*(secondWidth+gap), height)
		if i > 0 {
			field.Area = canvas.Box(left+ui.KeypadWidth-secondWidth, top, secondWidth, height)
		}
		s.menu.Items = append(s.menu.Items, field)
	}
	s.menu.AddKeypad(left, top+162, s.field)
	buttons := ui.ButtonRow(formTop+formHeight-margin-ui.ButtonHeight, ui.Item{Label: verb, Do: s.finish}, ui.Item{Label: "Back", Do: back})
	s.menu.Items = append(s.menu.Items, buttons.Items...)
	a.show(s)
	return s
}

func (s *formScreen) field() *ui.Field { return s.menu.Items[s.active].Field }

func (s *formScreen) acceptField() {
	switch s.input.Device() {
	case input.Keyboard:
		s.finish()
	case input.Gamepad:
		s.menu.Focus = s.fields
	}
}

func (s *formScreen) finish() {
	s.problem = s.submit()
	if s.problem != "" {
		s.theme.Play(ui.ErrorSound)
		s.menu.Focus = 0
	}
}

func (s *formScreen) update() {
	if s.goesBack() {
		s.back()
		return
	}
	in := s.input.Typing()
	// Enter, after typing, must finish, wherever the mouse has left the focus.
	if typed := s.field().Edit(in); typed {
		s.menu.Focus, s.problem = s.active, ""
	}
	if in.Triggered(input.NextField) {
		s.menu.Focus = (s.active + 1) % s.fields
	}
	s.menu.Update(in, s.theme)
	if s.menu.Focus < s.fields {
		s.field().Active = false
		s.active = s.menu.Focus
		s.field().Active = true
	}
}

func (s *formScreen) draw(c *canvas.Canvas) {
	s.drawGround(c)
	s.drawDialog(c, s.heading, ui.Sky, formTop, ui.KeypadWidth+2*margin, formHeight)
	s.menu.Draw(c, s.theme, s.time)

	note, color := s.note, ui.Dim
	if s.problem != "" {
		note, color = s.problem, ui.Alarm
	}
	field := s.menu.Items[0].Area
	c.Text(note, field.Min.X, field.Max.Y+5*ui.Pixel, s.theme.Body.Colored(color))

	hints := []hint{s.hint(input.Accept, "Select"), s.hint(input.Erase, "Erase"), s.hint(input.Back, "Back")}
	if s.menu.Focus < s.fields && s.input.Device() != input.Gamepad {
		hints[0].meaning = s.verb
	}
	if s.fields > 1 {
		hints = slices.Insert(hints, 1, s.hint(input.NextField, "Next field"))
	}
	s.drawHints(c, hints...)
}
