package ui

import (
	"math"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/internal/characters"
	"github.com/perilune-engine/perilune/net/motion"
)

// Field is a line of text that is edited at its end.
type Field struct {
	Text   string
	Hint   string // shown while it is empty
	Limit  int    // in whole characters
	Secret bool   // it shows only stars
	Active bool   // typing goes here
	// PasteReplaces is for one value that is copied whole, such as a link.
	PasteReplaces bool

	composing string
	caret     motion.Rect // where it was last drawn
}

var blanksToSpaces = strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ", "\t", " ")

// Type adds as much of a text as there is room for.
func (f *Field) Type(text string) {
	if text == "" {
		return
	}
	whole := f.Text + characters.Plain(text)
	if !f.Secret { // a password must stay as its owner wrote it
		whole = norm.NFC.String(whole)
	}
	fitting := characters.First(whole, f.Limit)
	if characters.Count(fitting) >= characters.Count(f.Text) {
		f.Text = fitting
	}
}

// paste leaves out the blanks that a selection picks up at its ends.
func (f *Field) paste(text string) {
	if f.PasteReplaces && strings.TrimSpace(text) != "" {
		f.Text = ""
	}
	text = strings.Trim(text, "\r\n")
	if f.Text == "" && !f.Secret {
		text = strings.TrimSpace(text)
	}
	f.Type(blanksToSpaces.Replace(text))
}

// Erase removes the last character.
func (f *Field) Erase() { f.Text = characters.WithoutLast(f.Text) }

// Edit takes in a frame's typing and pasting, and tells whether there was any.
func (f *Field) Edit(in *input.State) (typed bool) {
	if in.Triggered(input.EraseAll) {
		f.Text = ""
	}
	if in.Triggered(input.Erase) {
		f.Erase()
	}
	text := in.TakeText(f.caret, f.Secret)
	f.Text = strings.TrimSuffix(f.Text, text.Replaced)
	f.Type(text.Typed)
	f.paste(text.Pasted)
	f.composing = characters.First(characters.Plain(text.Composing), f.Limit)
	return text != input.Text{}
}

// shown returns what is drawn: as much of the end as fits a width, and the part of that which is being composed.
func (f *Field) shown(style canvas.Style, width float64) (line, composing string) {
	line = f.Text
	if f.Active {
		composing = f.composing
	}
	if f.Secret {
		line = strings.Repeat("*", characters.Count(line))
		composing = strings.Repeat("*", characters.Count(composing))
	}
	line = style.TruncateStart(line+composing, width)
	return line, composing[max(0, len(composing)-len(line)):]
}

// DrawLine draws the text from a top left corner, with what is being composed underlined, and the caret.
func (f *Field) DrawLine(c *canvas.Canvas, at motion.Vec, width float64, style canvas.Style, time float64) {
	line, composing := f.shown(style, width)
	if line == "" {
		c.Text(f.Hint, at.X+3*Pixel, at.Y, style.Colored(Dim))
	}
	c.Text(line, at.X, at.Y, style)

	amber := canvas.TintOf(Amber)
	f.caret = canvas.Box(at.X+style.Width(line), at.Y, Pixel, style.LineHeight()-style.Scale)
	if underline := style.Width(composing); underline > 0 {
		c.Fill(canvas.Box(f.caret.Min.X-underline, f.caret.Max.Y, underline, Pixel), amber)
	}
	if f.Active && math.Mod(time, 1) < 0.6 {
		c.Fill(f.caret, amber)
	}
}

func (f *Field) draw(c *canvas.Canvas, theme *Theme, item Item, focused bool, time float64) {
	const margin = 7 * Pixel
	label := theme.Body.Colored(Dim)
	if f.Active {
		label = label.Colored(Amber)
	}
	c.Text(item.Label, item.Area.Min.X, item.Area.Min.Y-label.LineHeight()-Pixel, label)
	drawItemBase(c, item.Area, focused)
	corner := motion.Vec{X: item.Area.Min.X + margin, Y: canvas.Centre(item.Area).Y - theme.Body.Middle()}
	f.DrawLine(c, corner, canvas.WidthOf(item.Area)-2*margin, theme.Body, time)
}
