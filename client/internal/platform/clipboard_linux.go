package platform

import "github.com/perilune-engine/perilune/client/internal/x11"

// Clipboard is the system's. Ebitengine's window is an X11 one on Wayland too, which shares its clipboard with X.
type Clipboard struct{}

// Copy replaces what it holds.
func (Clipboard) Copy(text string) error { return x11.Copy(text) }

// Paste returns its text, if it holds any.
func (Clipboard) Paste() (string, error) { return x11.Paste() }
