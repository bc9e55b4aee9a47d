package screen

import (
	"fmt"

	"github.com/perilune-engine/perilune/client/internal/ui"
)

// Clipboard is the system's.
type Clipboard interface {
	Copy(text string) error
	Paste() (string, error)
}

// CopyText puts a text on the clipboard, and tells the player how that went. What is its name, such as "the link".
func (ctx *Context) CopyText(what, text string) {
	if err := ctx.clipboard.Copy(text); err != nil {
		ctx.Toasts.Warn(fmt.Errorf("cannot copy %s: %w", what, err))
		return
	}
	ctx.Toasts.Show("Copied "+what+".", ui.Sky)
}

// pastedText returns what the clipboard holds, or tells the player why it cannot.
func (ctx *Context) pastedText() string {
	text, err := ctx.clipboard.Paste()
	if err != nil {
		ctx.Toasts.Warn(fmt.Errorf("cannot paste: %w", err))
		return ""
	}
	return text
}
