package screen

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
)

const (
	formTop     = 120
	formHeight  = 780
	shortHeight = 456
	otherGap    = 4 * ui.Pixel

	fieldsLeft       = Middle - ui.KeypadWidth/2
	fieldsDown       = 174 // from the top
	fieldHeight      = 24 * ui.Pixel
	fieldGap         = 8 * ui.Pixel
	secondFieldWidth = 130 * ui.Pixel
	keypadTop        = formTop + fieldsDown + 162
)

// Form asks for one or two lines of text, and has a keypad for those who have no keyboard. A phone has its own,
// which covers the lower half of the screen, so there the form is short and at the top.
// Fill it in, and pass it to ShowForm.
type Form struct {
	Heading string
	Fields  []ui.Item
	Verb    string // on the button that submits it
	// Submit returns what is wrong with the fields, or "" once it has shown another screen.
	Submit func() (problem string)
	Back   func()
	Other  ui.Item // a button below the rest, if it has a label
	// Note shows under the fields, unless there is a Problem. Both are optional.
	Note, Problem string

	// Menu is set by ShowForm: the fields, the keypad, and then the buttons.
	Menu    ui.Menu
	active  int // the field that takes typing
	ctx     *Context
	isShort bool
}

// ShowForm shows a form.
func (ctx *Context) ShowForm(f *Form) {
	f.ctx = ctx
	f.isShort = ctx.ByTouch()
	for i, item := range f.Fields {
		item.Area = f.fieldArea(i)
		item.Do = f.acceptField
		item.Field.Active = i == 0
		f.Menu.Items = append(f.Menu.Items, item)
	}
	if !f.isShort {
		f.Menu.AddKeypad(fieldsLeft, keypadTop, f.ActiveField)
	}
	buttons := ui.ButtonRow(f.bottom()-Margin-ui.ButtonHeight,
		ui.Item{Label: f.Verb, Do: f.submit},
		ui.Item{Label: "Back", Do: f.Back})
	f.Menu.Items = append(f.Menu.Items, buttons.Items...)
	if f.Other.Label != "" {
		f.Menu.Items = append(f.Menu.Items, ui.ButtonRow(f.bottom()-Margin+otherGap, f.Other).Items...)
	}
	ctx.Screens.Show(f)
}

// fieldArea puts two fields side by side, so that the way from either to the keypad does not cross the other.
func (f *Form) fieldArea(i int) motion.Rect {
	if i > 0 {
		return canvas.Box(fieldsLeft+ui.KeypadWidth-secondFieldWidth, f.top()+fieldsDown, secondFieldWidth, fieldHeight)
	}
	width := ui.KeypadWidth - float64(len(f.Fields)-1)*(secondFieldWidth+fieldGap)
	return canvas.Box(fieldsLeft, f.top()+fieldsDown, width, fieldHeight)
}

// ActiveField returns the one that takes typing.
func (f *Form) ActiveField() *ui.Field { return f.Fields[f.active].Field }

func (f *Form) fieldHasFocus() bool { return f.Menu.Focus < len(f.Fields) }

func (f *Form) acceptField() {
	switch f.ctx.Input.Device() {
	case input.Keyboard, input.Touch:
		if !f.ctx.Input.Triggered(input.Click) {
			f.submit()
		}
	case input.Gamepad:
		f.Menu.Focus = len(f.Fields) // the keypad's first key
	}
}

func (f *Form) submit() {
	f.Problem = f.Submit()
	if f.Problem != "" {
		f.ctx.Theme.Play(ui.ErrorSound)
		f.Menu.Focus = 0
	}
}

// Update edits the active field, and moves the focus.
func (f *Form) Update() {
	if f.ctx.BackPressed() {
		f.Back()
		return
	}
	in := f.ctx.Input.Typing()
	// Enter, after typing, must submit, wherever the mouse has left the focus.
	if typed := f.ActiveField().Edit(in); typed {
		f.Menu.Focus = f.active
		f.Problem = ""
	}
	if in.Triggered(input.NextField) {
		f.Menu.Focus = (f.active + 1) % len(f.Fields)
	}
	f.Menu.Update(in, f.ctx.Theme)
	if f.fieldHasFocus() {
		f.ActiveField().Active = false
		f.active = f.Menu.Focus
		f.ActiveField().Active = true
	}
}

// Draw draws the form and what lies behind it.
func (f *Form) Draw(c *canvas.Canvas) {
	ctx := f.ctx
	ctx.DrawBackground(c)
	ctx.DrawDialog(c, f.Heading, ui.Sky, f.top(), ui.KeypadWidth+2*Margin, f.height())
	f.Menu.Draw(c, ctx.Theme, ctx.Time)

	noteY := f.top() + fieldsDown + fieldHeight + 5*ui.Pixel
	if f.Problem != "" {
		c.Text(f.Problem, fieldsLeft, noteY, ctx.Theme.Body.Colored(ui.Alarm))
	} else {
		c.Text(f.Note, fieldsLeft, noteY, ctx.Theme.Body.Colored(ui.Dim))
	}

	accept := ctx.Hint(input.Accept, "Select")
	if f.fieldHasFocus() && ctx.Input.Device() != input.Gamepad {
		accept.Meaning = f.Verb
	}
	var next Hint
	if len(f.Fields) > 1 {
		next = ctx.Hint(input.NextField, "Next field")
	}
	ctx.DrawHints(c, accept, next, ctx.Hint(input.Erase, "Erase"), ctx.Hint(input.Back, "Back"))
}

func (f *Form) top() float64 {
	if f.isShort {
		return 0
	}
	return formTop
}

// bottom leaves out the Other button.
func (f *Form) bottom() float64 {
	if f.isShort {
		return shortHeight
	}
	return formTop + formHeight
}

func (f *Form) height() float64 {
	if f.Other.Label == "" {
		return f.bottom() - f.top()
	}
	return f.bottom() - f.top() + otherGap + ui.ButtonHeight
}
