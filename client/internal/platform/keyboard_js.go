package platform

import (
	"image"
	"strings"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/platform/browserkeys"
)

// keyboard reads a page's keys itself, because Ebitengine would keep every key from the browser, F5 too.
type keyboard struct {
	browserkeys.Keyboard
	box *textBox
}

func newKeyboard() *keyboard {
	k := &keyboard{}
	k.box = newTextBox(&k.Keyboard)
	window := js.Global()
	listen(window, "keydown", k.keyDown)
	listen(window, "keyup", func(event js.Value) { k.Release(keyName(event.Get("code").String())) })
	listen(window, "blur", func(event js.Value) {
		if event.Get("target").Equal(window) {
			k.ReleaseAll()
		}
	})
	listen(window, "paste", func(event js.Value) {
		event.Call("preventDefault")
		k.Paste(event.Get("clipboardData").Call("getData", "text/plain").String())
	})
	copyInGestures()
	k.askLayout()
	return k
}

// keyName takes a KeyboardEvent's code, and returns "" for a key that the game does not know.
func keyName(code string) string {
	for _, modifier := range [...]string{"Shift", "Control", "Alt", "Meta"} {
		if code == modifier+"Left" || code == modifier+"Right" {
			return modifier
		}
	}
	var key ebiten.Key
	if key.UnmarshalText([]byte(strings.TrimPrefix(code, "Key"))) != nil {
		return ""
	}
	return keyNames[key]
}

func (k *keyboard) keyDown(event js.Value) {
	const takenByInputMethod = 229
	event.Call("stopPropagation")
	if !event.InstanceOf(js.Global().Get("KeyboardEvent")) { // a password manager may send a bare Event
		return
	}
	if event.Get("isComposing").Truthy() || event.Get("keyCode").Int() == takenByInputMethod {
		return
	}
	press := browserkeys.Press{
		Name:     keyName(event.Get("code").String()),
		Meaning:  event.Get("key").String(),
		Shortcut: event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy(),
		Shift:    event.Get("shiftKey").Truthy(),
		Alt:      event.Get("altKey").Truthy() || event.Call("getModifierState", "AltGraph").Truthy(),
		Repeat:   event.Get("repeat").Truthy(),
		InBox:    k.box.focused(),
	}
	if press.Name == "" && (press.Meaning == "Enter" || press.Meaning == "Backspace") {
		press.Name = press.Meaning // a phone's keys have no places
		defer k.Release(press.Name)
	}
	if forBrowser := k.Press(press); !forBrowser {
		event.Call("preventDefault")
		k.box.clear()
	}
}

// askLayout works only in Chromium at a secure origin. Elsewhere the layout is learnt from the keys that are pressed.
func (k *keyboard) askLayout() {
	api := js.Global().Get("navigator").Get("keyboard")
	if !api.Truthy() {
		return
	}
	learn := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		k.Learn(keyName(arguments[1].String()), arguments[0].String())
		return nil
	})
	api.Call("getLayoutMap").Call("then", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		return arguments[0].Call("forEach", learn)
	}))
}

func (k *keyboard) read(now *input.Snapshot) { k.Read(now) }

// setTextEntry turns the input method on while a field wants text, and off so that keys steer.
func (k *keyboard) setTextEntry(entry input.TextEntry, caret image.Rectangle) {
	k.box.setSecret(entry.Secret)
	if entry.Wanted {
		k.box.open(caret)
	} else {
		k.box.close()
	}
}
