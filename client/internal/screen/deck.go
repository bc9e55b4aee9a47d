package screen

// The viewer's controls: a bar, and buttons that each name their key.

import (
	"fmt"
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/replay"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// The deck ends above the strip in which games keep their HUD.
	deckTop, deckHeight = 798, 62 * ui.Pixel
	deckLeft, deckWidth = 24 * ui.Pixel, canvas.Width - 48*ui.Pixel
	deckPadding         = 8 * ui.Pixel
	// timeWidth is the room for a time, at either end of the bar.
	timeWidth = 50 * ui.Pixel
)

func deckArea() motion.Rect { return canvas.Box(deckLeft, deckTop, deckWidth, deckHeight) }

func barArea() motion.Rect {
	return canvas.Box(deckLeft+deckPadding+timeWidth, deckTop+deckPadding, deckWidth-2*(deckPadding+timeWidth), 9*ui.Pixel)
}

type deckButton struct {
	ui.Item
	key   string
	asked bool // by its key, at this frame
	lit   bool
}

func (s *viewerScreen) buttons() (buttons []deckButton) {
	const gap, groupGap = 2 * ui.Pixel, 16 * ui.Pixel
	x := float64(deckLeft + deckPadding)
	add := func(label string, width float64, do func()) *deckButton {
		area := canvas.Box(x, deckTop+24*ui.Pixel, width*ui.Pixel, 18*ui.Pixel)
		x, buttons = area.Max.X+gap, append(buttons, deckButton{Item: ui.Item{Label: label, Small: true, Area: area, Do: do}})
		return &buttons[len(buttons)-1]
	}
	keyed := func(command input.Command, label string, width float64, do func()) {
		b := add(label, width, do)
		b.key, b.asked = s.input.Label(command), s.input.Triggered(command)
	}
	play, clip := "Pause", "Clip from"
	if s.ended() {
		play = "Again"
	} else if s.paused {
		play = "Play"
	}
	if s.clipFrom != noClip {
		clip = "Clip to"
	}
	keyed(input.Left, "-10 s", 42, func() { s.goTo(s.position() - skipTicks) })
	keyed(input.Accept, play, 50, s.togglePause)
	keyed(input.Right, "+10 s", 42, func() { s.goTo(s.position() + skipTicks) })
	x += groupGap
	keyed(input.StepBack, "-Frame", 50, func() { s.stepBy(-1) })
	keyed(input.StepForward, "+Frame", 50, func() { s.stepBy(1) })
	x += groupGap
	for _, speed := range [...]float64{0.5, 1, 2} {
		b := add(fmt.Sprint(speed, "×"), 34, func() { s.speed = speed })
		b.lit = speed == s.speed
		switch speed {
		case s.speed / 2:
			b.key, b.asked = s.input.Label(input.Down), s.input.Triggered(input.Down)
		case s.speed * 2:
			b.key, b.asked = s.input.Label(input.Up), s.input.Triggered(input.Up)
		}
	}
	x += groupGap
	keyed(input.Clip, clip, 62, s.markClip)
	x += groupGap
	keyed(input.Hide, "Hide", 42, func() { s.hidden = s.deckShows() })
	keyed(input.Back, "Exit", 42, s.exit)
	return buttons
}

func (s *viewerScreen) useDeck() {
	pointer, moved := s.input.Pointer()
	click := s.input.Triggered(input.Click)
	onDeck := click && s.deckShows() && deckArea().Holds(pointer)
	switch {
	case click && s.hidden:
		s.hidden = false
	case click && !onDeck:
		s.togglePause()
	}
	for _, b := range s.buttons() {
		if b.asked || onDeck && b.Area.Holds(pointer) {
			b.Do()
			s.usedAt = s.time
			return
		}
	}
	s.dragging = onDeck && pointsAtBar(pointer) || s.dragging && s.input.Held(input.Click)
	if s.dragging {
		if position := s.positionAt(pointer); position != s.position() {
			s.goTo(position)
		}
	}
	if _, pressed := s.input.PressedButton(); pressed || moved || s.dragging {
		s.usedAt = s.time
	}
}

func pointsAtBar(pointer motion.Vec) bool {
	return barArea().Grow(motion.Vec{X: 3 * ui.Pixel, Y: 5 * ui.Pixel}).Holds(pointer)
}

func (s *viewerScreen) positionAt(pointer motion.Vec) float64 {
	bar := barArea()
	return math.Round(s.length() * max(0, min((pointer.X-bar.Min.X)/(bar.Max.X-bar.Min.X), 1)))
}

// fineClock gives hundredths too, so that a step of one frame shows.
func fineClock(position float64) string {
	d := durationOf(position)
	return fmt.Sprintf("%s.%02d", replay.Clock(d), d.Milliseconds()%1000/10)
}

func (s *viewerScreen) drawDeck(c *canvas.Canvas) {
	ui.Panel(c, deckArea(), ui.Glass, 1)
	pointer, _ := s.input.Pointer()
	mouse := s.input.Device() == input.Mouse
	for _, b := range s.buttons() {
		b.DrawButton(c, s.theme, b.lit || mouse && b.Area.Holds(pointer), s.time)
		c.Text(b.key, math.Round((b.Area.Min.X+b.Area.Max.X)/2/ui.Pixel)*ui.Pixel, b.Area.Max.Y+3*ui.Pixel, s.theme.Body.Colored(ui.Amber).Aligned(scene.AlignCenter))
	}

	bar, share := barArea(), func(position float64) float64 { return position / max(1, s.length()) }
	x := func(position float64) float64 {
		return math.Round((bar.Min.X+share(position)*(bar.Max.X-bar.Min.X))/ui.Pixel) * ui.Pixel
	}
	ui.Bar{Area: bar, Value: share(s.position()), Color: ui.Sky}.Draw(c, 1)
	if s.clipFrom != noClip {
		from, to := x(min(s.clipFrom, s.position())), x(max(s.clipFrom, s.position()))
		c.Fill(canvas.Box(from-ui.Pixel, bar.Min.Y+ui.Pixel, to-from+2*ui.Pixel, 7*ui.Pixel), canvas.TintOf(ui.Amber))
	}
	c.Fill(canvas.Box(x(s.position())-ui.Pixel, bar.Min.Y-2*ui.Pixel, 2*ui.Pixel, 13*ui.Pixel), canvas.TintOf(scene.White))

	now, y := replay.Clock(durationOf(s.position())), bar.Min.Y-ui.Pixel
	if s.paused {
		now = fineClock(s.position())
	}
	c.Text(now, deckLeft+deckPadding, y, s.theme.Body)
	c.Text(replay.Clock(durationOf(s.length())), deckLeft+deckWidth-deckPadding, y, s.theme.Body.Colored(ui.Dim).Aligned(scene.AlignRight))
	if mouse && (s.dragging || pointsAtBar(pointer)) {
		there := s.positionAt(pointer)
		ui.Panel(c, canvas.Box(x(there)-timeWidth/2, deckTop-18*ui.Pixel, timeWidth, 18*ui.Pixel), ui.Glass, 1)
		c.Text(replay.Clock(durationOf(there)), x(there), deckTop-15*ui.Pixel, s.theme.Body.Aligned(scene.AlignCenter))
	}
}
