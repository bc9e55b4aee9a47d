package platform

import (
	"fmt"
	"image"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/perilune-engine/perilune/client/internal/platform/browserkeys"
)

// textBox is an invisible input element, since a browser composes text only in one that has the focus.
// That of Ebitengine's package textinput calls eval, which the server's content security policy forbids.
type textBox struct {
	element js.Value
	keys    *browserkeys.Keyboard
	caret   image.Rectangle
	secret  bool
}

func newTextBox(keys *browserkeys.Keyboard) *textBox {
	b := &textBox{element: document.Call("createElement", "input"), keys: keys}
	// So that nothing suggests, corrects or remembers.
	for _, attribute := range [...]string{"autocomplete", "autocorrect", "autocapitalize"} {
		b.element.Call("setAttribute", attribute, "off")
	}
	b.element.Set("spellcheck", false)
	b.element.Call("setAttribute", "enterkeyhint", "done")
	// Safari on a phone zooms in on a smaller font.
	b.element.Set("style", "position: fixed; top: 0; width: 1px; padding: 0; border: 0; opacity: 0; "+
		"pointer-events: none; font-size: 16px")
	document.Get("body").Call("append", b.element)

	changed := func(event js.Value) {
		keys.BoxChanged(b.element.Get("value").String(), event.Get("isComposing").Truthy())
	}
	listen(b.element, "input", changed)
	listen(b.element, "compositionend", changed)
	return b
}

func (b *textBox) focused() bool { return document.Get("activeElement").Equal(b.element) }

func (b *textBox) clear() {
	b.element.Set("value", "")
	b.keys.BoxCleared()
}

// setSecret keeps a password from a phone's keyboard, which would show and learn it, and from screen readers.
func (b *textBox) setSecret(secret bool) {
	if secret == b.secret {
		return
	}
	b.secret = secret
	b.clear()
	kind := "text"
	if secret {
		kind = "password"
	}
	b.element.Set("type", kind)
}

// open takes the focus, and lies at the caret so that an input method shows its choices there.
func (b *textBox) open(caret image.Rectangle) {
	if caret != b.caret {
		b.caret = caret
		density := ebiten.Monitor().DeviceScaleFactor()
		for property, pixels := range map[string]int{"left": caret.Min.X, "top": caret.Min.Y, "height": caret.Dy()} {
			b.element.Get("style").Set(property, fmt.Sprintf("%.0fpx", float64(pixels)/density))
		}
	}
	// A click gives the canvas the focus, and Ebitengine lets go of the mouse's buttons when it loses it.
	if !b.focused() && !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		b.clear()
		b.element.Call("focus")
	}
}

// summonKeyboard is for a tap at a height of the page. A phone shows its keyboard only for a focus that a tap gives.
func (b *textBox) summonKeyboard(y float64) {
	const reach = 24
	area := b.element.Call("getBoundingClientRect")
	if b.focused() && y > area.Get("top").Float()-reach && y < area.Get("bottom").Float()+reach {
		b.refocus()
	}
}

// finishComposing makes the word that a phone's keyboard is still offering to correct count, before a button is tapped.
func (b *textBox) finishComposing() {
	if b.focused() && b.keys.IsComposing() {
		b.refocus()
	}
}

func (b *textBox) refocus() {
	b.element.Call("blur")
	b.element.Call("focus")
}

func (b *textBox) close() {
	if b.focused() {
		b.clear()
		document.Call("querySelector", "canvas").Call("focus")
	}
}
