package screen

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	maxToasts = 4
	// The most of a message that is shown.
	maxMessageLines = 12
	maxMessageRunes = 2000
)

// toast is news that shows for a while, over any screen.
type toast struct {
	lines []string
	color scene.Color
	until float64
}

// tell shows a text for about as long as it takes to read twice.
func (a *App) tell(text string, color scene.Color) {
	lines := a.wrap(text, canvas.Width-6*margin)
	a.toasts = append(a.toasts[max(0, len(a.toasts)-maxToasts+1):], toast{
		lines, color, a.time + 3 + 4*float64(len(lines)),
	})
}

// warn tells of a failure that the client goes on from.
func (a *App) warn(err error) {
	a.logFailure(err)
	a.tell(capitalised(printable(err.Error())), ui.Alarm)
}

func (a *App) logFailure(err error) { fmt.Fprintln(a.options.Log, "perilune:", printable(err.Error())) }

// report logs a failure, or if nobody is there to read the screen, ends the run with it.
func (a *App) report(err error, unattended bool) {
	if unattended {
		a.frame.Last, a.frame.Err = true, errors.New(printable(err.Error()))
	} else {
		a.logFailure(err)
	}
}

func (a *App) drawToasts(c *canvas.Canvas) {
	const padding = 5 * ui.Pixel
	a.toasts = slices.DeleteFunc(a.toasts, func(t toast) bool { return a.time > t.until })
	c.BeginPass()
	top := float64(padding)
	for _, t := range a.toasts {
		width := 0.0
		for _, line := range t.lines {
			width = max(width, a.theme.Body.Width(line)+4*padding)
		}
		height := float64(len(t.lines))*a.theme.Body.LineHeight() + 2*padding
		ui.Panel(c, canvas.Box(middle-width/2, top, width, height), ui.Glass, 1)
		a.drawCentred(c, strings.Join(t.lines, "\n"), top+padding, t.color)
		top += height + ui.Pixel
	}
}

// wrap bounds a text, which a server may have written.
func (a *App) wrap(text string, width float64) []string {
	lines := a.theme.Body.Wrap(printable(text), width)
	if len(lines) > maxMessageLines {
		lines = append(lines[:maxMessageLines-1], "…")
	}
	return lines
}

// printable makes a message fit for a terminal, though a server may have written part of it.
func printable(message string) string {
	return strings.Map(func(char rune) rune {
		if unicode.IsControl(char) && char != '\n' {
			return ' '
		}
		return char
	}, fmt.Sprintf("%.*s", maxMessageRunes, message))
}

// capitalised leaves a path as it is.
func capitalised(message string) string {
	if word, _, _ := strings.Cut(message, " "); strings.ContainsAny(word, `/\.`) {
		return message
	}
	first := fmt.Sprintf("%.1s", message)
	return strings.ToUpper(first) + message[len(first):]
}
