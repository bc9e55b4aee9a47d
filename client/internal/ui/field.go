package ui

import (
	"math"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
)

// Field is a line of text that is edited at its end.
type Field struct {
	Text   string
	Hint   string // shown while it is empty
	Limit  int    // in characters
	Secret bool   // it shows only stars
	Active bool   // typing goes here
}

// Type adds a character, if there is room.
func (f *Field) Type(char rune) {
	if unicode.IsPrint(char) && utf8.RuneCountInString(f.Text) < f.Limit {
		f.Text += string(char)
	}
}

// Erase removes the last character.
func (f *Field) Erase() {
	_, size := utf8.DecodeLastRuneInString(f.Text)
	f.Text = f.Text[:len(f.Text)-size]
}

// Edit takes in a frame's typing.
func (f *Field) Edit(in *input.State) {
	if in.Asks(input.EraseAll) {
		f.Text = ""
	}
	if in.Asks(input.Erase) {
		f.Erase()
	}
	for _, char := range in.Typed() {
		f.Type(char)
	}
}

func (f *Field) draw(c *canvas.Canvas, theme *Theme, item Item, focused bool, time float64) {
	const margin = 7 * Pixel
	style, label := theme.Body, theme.Body.In(Dim)
	if f.Active {
		label = label.In(Amber)
	}
	c.Text(item.Label, item.Area.Min.X, item.Area.Min.Y-label.LineHeight()-Pixel, label)
	plate(c, item.Area, focused)

	shown := []rune(f.Text)
	if f.Secret {
		shown = slices.Repeat([]rune{'*'}, len(shown))
	}
	for len(shown) > 0 && style.Width(string(shown)) > item.Area.Max.X-item.Area.Min.X-2*margin {
		shown = shown[1:]
	}
	x, y := item.Area.Min.X+margin, centre(item.Area).Y-style.Middle()
	if f.Text == "" {
		c.Text(f.Hint, x+3*Pixel, y, style.In(Dim))
	}
	c.Text(string(shown), x, y, style)
	if f.Active && math.Mod(time, 1) < 0.6 {
		c.Fill(canvas.Box(x+style.Width(string(shown)), y, Pixel, style.LineHeight()-Pixel), canvas.InkOf(Amber))
	}
}
