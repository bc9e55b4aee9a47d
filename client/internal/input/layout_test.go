package input

import (
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// layoutOf takes pairs of a key and what it types.
func layoutOf(pairs string) Layout {
	layout, words := Layout{}, strings.Fields(pairs)
	for i := 0; i < len(words); i += 2 {
		layout.Set(words[i], words[i+1])
	}
	return layout
}

var (
	french  = layoutOf("Q a A q W z Z w Semicolon m M , 1 & 2 é")
	german  = layoutOf("Y z Z y Semicolon ö Minus ß")
	russian = layoutOf("W ц A ф Z я V м C с")
	dvorak  = layoutOf("I c C j J h H d Period v V k")
)

func pressing(layout Layout, keys string) *State {
	now := Snapshot{Layout: layout}
	for key := range strings.FieldsSeq(keys) {
		now.Down = append(now.Down, Button{Keyboard, key})
	}
	var s State
	s.Update(now, frame)
	return &s
}

func TestKeysAreShownAsTheyArePrinted(t *testing.T) {
	action := scene.Action{Keys: strings.Fields("W A Z Semicolon Minus 1 Left"), Buttons: []string{"A"}}
	for want, layout := range map[string]Layout{
		"W, A, Z, ;, -, 1, ←": nil,
		"Z, Q, W, M, -, 1, ←": french,
		"W, A, Y, Ö, ß, 1, ←": german,
		"Ц, Ф, Я, ;, -, 1, ←": russian,
		"Z, A, W, ;, -, 1, ←": layoutOf("W z"), // a browser, after one key of a French keyboard
	} {
		s := pressing(layout, "")
		if got := s.BindingLabels(&action, Keyboard); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if got := s.BindingLabels(&action, Gamepad); got != "A" {
			t.Errorf("with %s, the gamepad's A is %s", want, got)
		}
	}
}

func TestShortcutsGoByWhatIsPrinted(t *testing.T) {
	for _, c := range []struct {
		layout      Layout
		keys, chord string
		want        bool
	}{
		{nil, "Control Z", "Z", true},
		{nil, "Meta Z", "Z", true},
		{nil, "Z", "Z", false},
		{nil, "Control Alt V", "V", false}, // AltGr
		{french, "Control W", "Z", true},
		{french, "Control Z", "Z", false},
		{french, "Control 1", "1", true},
		{german, "Control Y", "Z", true},
		{german, "Control Y", "Y", false},
		{russian, "Control Z", "Z", true},
		{layoutOf("Z w"), "Control Z", "Z", false},
	} {
		if got := pressing(c.layout, c.keys).Shortcut(c.chord); got != c.want {
			t.Errorf("%+v gives %v", c, got)
		}
	}
	clipIsAtC := pressing(dvorak, "I").Triggered(Clip) && !pressing(dvorak, "C").Triggered(Clip)
	if !clipIsAtC || pressing(dvorak, "").Label(Hide) != "H" {
		t.Error("on Dvorak, Clip and Hide are not at their initials")
	}
}

func TestBindingsStayByPlace(t *testing.T) {
	s := pressing(french, "A")
	if button, _ := s.PressedButton(); button.Name != "A" || s.Controls(actions, motion.Vec{}, false).Held != 1 {
		t.Errorf("the key beside Caps Lock is bound as %v, or does not steer left", button)
	}
}

func TestThePasteKeysReadTheClipboard(t *testing.T) {
	for keys, want := range map[string]string{
		"Control Period": "copied", "Meta Period": "copied", "Shift Insert": "copied", "Control V": "", "Period": "",
	} {
		s := pressing(dvorak, keys)
		s.ReadClipboard = func() string { return "copied" }
		if got := s.TakeText(motion.Rect{}, false).Pasted; got != want {
			t.Errorf("%s pastes %q", keys, got)
		}
	}
}
