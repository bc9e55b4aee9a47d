package screen

import (
	"errors"
	"strings"
	"testing"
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
	if len(r.toasts) == 0 {
		return ""
	}
	return strings.Join(r.toasts[len(r.toasts)-1].lines, " ")
}

func TestThePlayerIsToldHowACopyWent(t *testing.T) {
	r := atTitle(t, Options{})
	r.copyText("the link", "http://host/")
	if r.clipboard.text != "http://host/" || r.lastToast() != "Copied the link." {
		t.Errorf("the clipboard holds %q, and the player is told %q", r.clipboard.text, r.lastToast())
	}
	r.clipboard.err = errors.New("it is locked")
	r.copyText("the code", "ABCD")
	if got := r.lastToast(); got != "Cannot copy the code: it is locked" {
		t.Errorf("the player is told %q", got)
	}
}
