package ui

import (
	"strings"
	"unicode"

	"github.com/perilune-engine/perilune/client/internal/canvas"
)

// keypadRows are the keys that type, with what an address needs in the first.
var keypadRows = [...]string{"1234567890.:-", "abcdefghijklm", "nopqrstuvwxyz"}

const (
	keyGap    = 3 * Pixel
	keyWidth  = 26 * Pixel
	keyHeight = 20 * Pixel
	// KeypadWidth is the width of the keys that AddKeypad adds.
	KeypadWidth = 13*(keyWidth+keyGap) - keyGap
)

// AddKeypad adds keys that let a gamepad or a mouse type into whichever field is active.
// Their top left corner is at x, y.
func (m *Menu) AddKeypad(x, y float64, active func() *Field) {
	column, row := 0, 0
	add := func(label string, span int, do func()) {
		left := x + float64(column*(keyWidth+keyGap))
		top := y + float64(row*(keyHeight+keyGap))
		area := canvas.Box(left, top, float64(span*(keyWidth+keyGap)-keyGap), keyHeight)
		m.Items = append(m.Items, Item{Label: label, Area: area, Small: true, Do: do})
		column += span
		if column == len(keypadRows[0]) {
			column = 0
			row++
		}
	}
	addCharacter := func(char rune) {
		key := len(m.Items)
		add(string(char), 1, func() { active().Type(m.Items[key].Label) })
	}
	first := len(m.Items)
	for _, char := range strings.Join(keypadRows[:], "") {
		addCharacter(char)
	}
	last := len(m.Items)
	add("Shift", 2, func() {
		for i := first; i < last; i++ {
			m.Items[i].Label = strings.Map(swapCase, m.Items[i].Label)
		}
	})
	for _, char := range "[]_" {
		addCharacter(char)
	}
	add("Space", 4, func() { active().Type(" ") })
	add("Erase", 2, func() { active().Erase() })
	add("Clear", 2, func() { active().Text = "" })
}

// swapCase also trades the keys that are not letters for other signs.
func swapCase(char rune) rune {
	const plain, shifted = "1234567890.:-", "!@#$%=&*(),/?"
	if at := strings.IndexRune(plain+shifted, char); at >= 0 {
		return rune((shifted + plain)[at])
	}
	if unicode.IsUpper(char) {
		return unicode.ToLower(char)
	}
	return unicode.ToUpper(char)
}
