package touch

import (
	"cmp"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/camera"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// stickRadius is how far a finger drags for a full push. The stick's centre follows one that goes further.
	stickRadius = 110
	// aimRadius is that for a finger that slides off a button, to aim.
	aimRadius = 90
	// flightGain lets a thumb reach across the field.
	flightGain = 1.3
	// maxOwedSeconds bounds how long a ship flies on after a flick that it could not keep up with.
	maxOwedSeconds = 0.3
	// catchUpSeconds is how soon it would be where the finger has sent it, if it were fast enough.
	catchUpSeconds = 0.04
	// panelRow is what a notch of the wheel scrolls a panel by.
	panelRow = 18 * ui.Pixel
)

// role is what a finger does. That is decided where it lands.
type role uint8

const (
	onField role = iota
	onButton
	onPanel
	ignored
)

// style is what dragging over the field does.
type style uint8

const (
	byStick  style = iota // pushes a stick that lies wherever the finger landed
	byFlight              // moves the ship as far as the finger
	byPan                 // moves the camera
	byMouse               // drags with the left button
)

// Game is a match as Controls needs to know it, at one frame.
type Game struct {
	View *scene.View
	Seat int
	Zoom float64

	IsCovered    bool // by a menu, which takes the touches
	IsPanelAt    func(at motion.Vec) bool
	WouldCommand func(at motion.Vec) bool // a tap there is an order for the selected units
}

// isPointedAt tells whether a game is played by pointing at things, more than by steering one.
func (g *Game) isPointedAt() bool {
	catalog := g.View.Catalog
	return len(catalog.Orders) > 0 && g.steered() == nil || catalog.Camera != nil && catalog.Camera.Pan
}

func (g *Game) steered() *scene.Body {
	if seat := g.View.Scene.Seats.Get(scene.ID(g.Seat)); seat != nil {
		return g.View.Scene.Bodies.Get(seat.Entity)
	}
	return nil
}

func (g *Game) steering() motion.Steering {
	return g.View.Scene.Seats.Get(scene.ID(g.Seat)).Steering
}

// Controls plays a match by touch. It makes its buttons of the game's own actions.
type Controls struct {
	hand

	buttons    buttons
	style      style
	hasSteered bool
	stick      *finger    // that steers, or nil
	centre     motion.Vec // of the stick
	owed       motion.Vec // the way that the ship has yet to fly, in the field
}

// Translate changes a frame's snapshot.
func (c *Controls) Translate(devices *input.Snapshot, game Game, seconds float64) {
	c.update(devices, seconds)
	c.chooseStyle(&game)
	c.buttons.layOut(&game, devices.Margin, !c.hasSteered && game.isPointedAt())
	var onTheField []*finger
	for _, f := range c.fingers {
		if f.isNew {
			c.land(f, &game)
		}
		switch f.role {
		case onField:
			onTheField = append(onTheField, f)
		case onButton:
			holdButton(devices, f)
		case onPanel:
			c.workPanel(devices, f)
		case ignored:
		}
	}
	c.stick = nil
	if len(onTheField) >= 2 && game.isPointedAt() {
		c.pinch(devices, onTheField[0], onTheField[1])
	} else if len(onTheField) > 0 {
		c.drag(devices, onTheField[0], &game)
		c.tap(devices, onTheField[len(onTheField)-1], &game)
	}
	if c.style == byFlight {
		c.fly(devices, &game, seconds)
	}
	devices.Pointer = c.pointer
}

// WantsMenu tells whether its button has been tapped at this frame.
func (c *Controls) WantsMenu() bool {
	return slices.ContainsFunc(c.fingers, func(f *finger) bool { return f.button == openMenu && f.tapped() })
}

// chooseStyle keeps that of a player who waits for their next ship.
func (c *Controls) chooseStyle(game *Game) {
	catalog, body := game.View.Catalog, game.steered()
	usesMouse := slices.ContainsFunc(catalog.Actions, func(action scene.Action) bool { return len(action.Mouse) > 0 })
	switch {
	case catalog.Camera != nil && catalog.Camera.Pan:
		c.style = byPan
	case body != nil:
		c.hasSteered = true
		c.style = byStick
		// Only what answers at once, and is not followed by a camera, can stay with a finger.
		steering := game.steering()
		isNimble := steering.Accel == 0 || steering.Accel >= 8*steering.Speed
		if isNimble && !body.IsFree() && catalog.Camera == nil && !catalog.Turns {
			c.style = byFlight
		}
	case c.hasSteered:
	case usesMouse && !catalog.Turns:
		c.style = byMouse
	default:
		c.style = byStick
	}
}

func (c *Controls) land(f *finger, game *Game) {
	action, isButton := c.buttons.at(f.at)
	switch {
	case game.IsCovered:
		f.role = ignored
	case action == openList:
		f.role = ignored
		c.buttons.isOpen = !c.buttons.isOpen
	case isButton:
		f.role, f.button = onButton, action
	case game.IsPanelAt(f.at):
		f.role = onPanel
	}
}

// holdButton also aims, once the finger slides.
func holdButton(devices *input.Snapshot, f *finger) {
	if !f.isLifted {
		press(devices, input.Button{Device: input.Touch, Name: f.button})
		devices.RightStick = cmp.Or(devices.RightStick, f.at.Sub(f.start).Scale(1.0/aimRadius))
	}
}

// workPanel makes a long press the right button. Until it lifts, the pointer rests there, which shows a row's note.
func (c *Controls) workPanel(devices *input.Snapshot, f *finger) {
	c.pointer = f.start
	scroll(devices, f, panelRow)
	switch {
	case f.tapped() && f.isHeld:
		press(devices, rightButton)
	case f.tapped():
		press(devices, leftButton)
	}
}

func (c *Controls) pinch(devices *input.Snapshot, a, b *finger) {
	a.isDrag, b.isDrag = true, true
	a.isHeld, b.isHeld = false, false
	if c.style != byPan { // the finger that stays must not steer
		a.start, b.start = a.at, b.at
		c.centre = a.at
	}
	apart, before := a.at.Sub(b.at).Len(), a.at.Sub(a.moved).Sub(b.at.Sub(b.moved)).Len()
	if apart > slop && before > slop {
		devices.Wheel += camera.NotchesFor(apart / before)
	}
	if a.isNew || b.isNew || a.isLifted || b.isLifted {
		c.pointer = a.at.Add(b.at).Scale(0.5)
		return
	}
	c.pointer = c.pointer.Add(a.moved.Add(b.moved).Scale(0.5))
	press(devices, middleButton)
}

func (c *Controls) drag(devices *input.Snapshot, f *finger, game *Game) {
	if f.isNew || c.style == byFlight {
		c.centre = f.at
	}
	switch {
	case f.isLifted:
	case c.style == byFlight:
		c.owed = c.owed.Add(f.moved.Scale(flightGain / game.Zoom))
	case c.style == byStick:
		c.push(devices, f, game)
	case c.style == byMouse || f.isHeld && f.isDrag:
		c.dragLeftButton(devices, f)
	case f.isDrag:
		c.pointer = c.pointer.Add(f.moved)
		press(devices, middleButton)
	default:
		c.pointer = f.at
	}
}

// dragLeftButton presses where the pointer is, and moves it from the next frame on.
func (c *Controls) dragLeftButton(devices *input.Snapshot, f *finger) {
	if f.isNew || f.button != "" {
		c.pointer = f.at
	}
	f.button = leftButton.Name
	press(devices, leftButton)
}

// push also holds the actions of the directions, for a game that reads those itself.
func (c *Controls) push(devices *input.Snapshot, f *finger, game *Game) {
	lean := f.at.Sub(c.centre).Scale(1.0 / stickRadius)
	if length := lean.Len(); length > 1 {
		lean = lean.Scale(1 / length)
		c.centre = f.at.Sub(lean.Scale(stickRadius))
	}
	if !f.isDrag {
		return
	}
	c.stick = f
	devices.Drag = lean
	actions := game.View.Catalog.Actions
	leans := []float64{motion.Left: -lean.X, motion.Right: lean.X, motion.Up: -lean.Y, motion.Down: lean.Y}
	for direction, way := range leans[:min(len(leans), len(actions))] {
		if way > 0.5 && (way == slices.Max(leans) || !game.View.Catalog.Turns) {
			press(devices, input.Button{Device: input.Touch, Name: actions[direction].ID})
		}
	}
}

func (c *Controls) tap(devices *input.Snapshot, f *finger, game *Game) {
	if !f.tapped() || c.style == byMouse || c.style == byFlight {
		return
	}
	c.pointer = f.at
	if game.isPointedAt() && f.isHeld != game.WouldCommand(f.at) {
		press(devices, rightButton)
	} else if game.isPointedAt() || !f.isHeld {
		press(devices, leftButton)
	}
}

// fly pushes as hard as it takes to fly what is owed.
func (c *Controls) fly(devices *input.Snapshot, game *Game, seconds float64) {
	if game.steered() == nil {
		c.owed = motion.Vec{}
		return
	}
	// Any slow mode is left out, so that the ship then goes less far than the finger.
	speed, distance := game.steering().Speed, c.owed.Len()
	if distance < 0.5 || !(speed > 0) {
		return
	}
	c.owed = c.owed.Scale(min(1, speed*maxOwedSeconds/distance))
	push := min(1, distance/(speed*max(seconds, catchUpSeconds)))
	devices.Drag = c.owed.Scale(push / c.owed.Len())
	c.owed = c.owed.Sub(devices.Drag.Scale(min(speed*seconds, c.owed.Len()/push)))
}

// Draw draws the buttons, and the stick while it is pushed.
func (c *Controls) Draw(to *canvas.Canvas, theme *ui.Theme) {
	to.BeginPass()
	c.buttons.draw(to, theme, func(action string) bool {
		return slices.ContainsFunc(c.fingers, func(f *finger) bool { return f.role == onButton && f.button == action })
	})
	if c.stick != nil {
		to.Circle(c.centre, stickRadius, ui.Pixel, canvas.TintOf(ui.Silver).Faded(0.35))
		to.Circle(c.stick.at, stickRadius/3, 3*ui.Pixel, canvas.TintOf(ui.Sky).Faded(0.6))
	}
}
