// Package screen is what the client's screens are built on: the Screen interface, the Navigator
// that holds the one that is shown, toasts, and the List, Form and Message dialogs.
// A screen reaches all of these through a Context. The package knows nothing of servers or matches.
package screen

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
)

// Screen is one state of the client. Its Update may show another, and then that one is drawn.
type Screen interface {
	Update()
	Draw(c *canvas.Canvas)
}

// Navigator holds the screen that is shown. A screen that opens another gives it a Bookmark to return to.
type Navigator struct {
	frame   *ui.Frame
	current Screen
	shownAt float64
}

// Current returns the screen that is shown.
func (n *Navigator) Current() Screen { return n.current }

// Show shows a screen, and restarts Age.
func (n *Navigator) Show(next Screen) {
	n.current = next
	n.shownAt = n.frame.Time
}

// Swap shows a screen, and leaves Age running. It is for returning to a screen, and for overlays.
func (n *Navigator) Swap(next Screen) { n.current = next }

// Bookmark returns a function that shows the current screen again, in the state that it then has.
func (n *Navigator) Bookmark() func() {
	here := n.current
	return func() { n.Swap(here) }
}

// Age returns the seconds since the last Show.
func (n *Navigator) Age() float64 { return n.frame.Time - n.shownAt }
