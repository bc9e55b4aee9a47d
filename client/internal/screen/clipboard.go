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

// copyText puts a text on the clipboard, and tells the player how that went. what is its name, such as "the link".
func (a *App) copyText(what, text string) {
	if err := a.options.Clipboard.Copy(text); err != nil {
		a.warn(fmt.Errorf("cannot copy %s: %w", what, err))
		return
	}
	a.tell("Copied "+what+".", ui.Sky)
}

// pastedText returns what the clipboard holds, or tells the player why it cannot.
func (a *App) pastedText() string {
	text, err := a.options.Clipboard.Paste()
	if err != nil {
		a.warn(fmt.Errorf("cannot paste: %w", err))
		return ""
	}
	return text
}
