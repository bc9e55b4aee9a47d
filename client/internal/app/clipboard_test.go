package app

import (
	"errors"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/screen"
	"github.com/perilune-engine/perilune/net/motion"
)

type fakeClipboard struct {
	text string
	err  error
}

func (c *fakeClipboard) Copy(text string) error {
	if c.err == nil {
		c.text = text
	}
	return c.err
}

func (c *fakeClipboard) Paste() (string, error) { return c.text, c.err }

func (r *rig) lastToast() string {
	texts := r.ctx.Toasts.Texts()
	if len(texts) == 0 {
		return ""
	}
	return texts[len(texts)-1]
}

func TestThePlayerIsToldHowACopyWent(t *testing.T) {
	r := atTitle(t, Options{})
	r.ctx.CopyText("the link", "http://host/")
	if r.clipboard.text != "http://host/" || r.lastToast() != "Copied the link." {
		t.Errorf("the clipboard holds %q, and the player is told %q", r.clipboard.text, r.lastToast())
	}
	r.clipboard.err = errors.New("it is locked")
	r.ctx.CopyText("the code", "ABCD")
	if got := r.lastToast(); got != "Cannot copy the code: it is locked" {
		t.Errorf("the player is told %q", got)
	}
}

func TestAFormTakesAPasteAndTellsWhenItCannot(t *testing.T) {
	r := atTitle(t, Options{})
	r.open("Join")
	paste := input.Snapshot{Down: []input.Button{{Name: "Control"}, {Name: "V"}}}
	r.clipboard.text = "http://host:7460/\n"
	r.Run(paste)
	if entry := r.frame.TextEntry; !entry.Wanted || entry.Caret == (motion.Rect{}) {
		t.Errorf("the window is told %+v of the field", entry)
	}
	r.Wait(0.1)
	r.clipboard.err = errors.New("it is locked")
	r.Run(paste)
	got := shown[*screen.Form](r).ActiveField().Text
	if got != "http://host:7460/" || r.lastToast() != "Cannot paste: it is locked" {
		t.Errorf("the field holds %q, and the player is told %q", got, r.lastToast())
	}
	r.Tap(input.Keyboard, "Escape")
	if r.nextFrame().TextEntry.Wanted {
		t.Error("the input method stays on at the title")
	}
}
