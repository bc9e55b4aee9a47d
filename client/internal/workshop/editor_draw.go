package workshop

import (
	"cmp"
	"fmt"
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	curveSteps = 240
	// The onion skin is onionFrames pictures on either side of the playhead, onionSeconds apart.
	onionFrames  = 4
	onionSeconds = 0.15
)

// positionAt returns where in the field the path is at a time.
func (e *editor) positionAt(seconds float64) motion.Vec {
	track := &e.draft.Track
	return e.origin.Add(track.Keys[0].Position).Add(track.Offset(seconds))
}

func (e *editor) draw(c *canvas.Canvas) {
	e.drawPreview(c)
	e.drawProperties(c)
	e.drawStrip(c)
}

func (e *editor) drawPreview(c *canvas.Canvas) {
	c.BeginPass()
	c.Fill(canvas.Screen(), canvas.TintOf(ui.Void))
	c.Camera = e.camera
	field := motion.Rect{Max: e.view().Catalog.Field}
	c.Fill(field, canvas.TintOf(ui.Slate).Faded(0.5))
	c.Outline(field, 2/e.camera.Zoom, canvas.TintOf(ui.Steel))
	e.drawCurve(c)
	if e.onionSkin {
		e.drawOnionSkin(c)
	}
	e.drawFollower(c, e.playhead, canvas.Tint{})
	c.BeginPass()
	e.drawKeys(c, false)
}

func (e *editor) drawStrip(c *canvas.Canvas) {
	c.Fill(barArea, canvas.TintOf(ui.Void))
	c.Fill(stripArea, canvas.TintOf(ui.Slate).Faded(0.5))
	drawRuler(c, e.text, stripArea, e.stripSeconds)
	playhead := canvas.Box(e.stripX(e.playhead)-2, stripArea.Min.Y-gap, 4, canvas.HeightOf(stripArea)+2*gap)
	c.Fill(playhead, canvas.TintOf(ui.Silver))
	e.drawKeys(c, true)
}

// drawCurve also marks each tenth of a second, which shows the speed.
func (e *editor) drawCurve(c *canvas.Canvas) {
	seconds := e.draft.Track.Seconds()
	from := e.positionAt(0)
	for step := 1; step <= curveSteps; step++ {
		to := e.positionAt(seconds * float64(step) / curveSteps)
		c.Line(from, to, 2/e.camera.Zoom, canvas.TintOf(ui.Dim))
		if tenth := float64(step) / 10; tenth < seconds {
			c.Circle(e.positionAt(tenth), 4/e.camera.Zoom, 0, canvas.TintOf(ui.Dim))
		}
		from = to
	}
}

func (e *editor) drawOnionSkin(c *canvas.Canvas) {
	for frame := -onionFrames; frame <= onionFrames; frame++ {
		seconds := e.playhead + float64(frame)*onionSeconds
		if frame == 0 || seconds < 0 {
			continue
		}
		color := ui.Sky
		if frame > 0 {
			color = ui.Alarm
		}
		opacity := 0.5 - 0.1*math.Abs(float64(frame))
		e.drawFollower(c, seconds, canvas.TintOf(color).Faded(opacity).Silhouette())
	}
}

// drawFollower draws the entity at a time of the path, or a box if none follows it. A zero tint means its own.
func (e *editor) drawFollower(c *canvas.Canvas, seconds float64, tint canvas.Tint) {
	angle, style := e.draft.Track.At(seconds)
	pose := motion.Pose{Position: e.positionAt(seconds), Angle: angle}
	look := e.follower
	if look.Sprite == 0 {
		look = scene.Look{Scale: 1, Tint: scene.White}
	}
	look = look.Styled(style)
	tint = cmp.Or(tint, canvas.TintOf(look.Tint))
	if look.Sprite != 0 {
		e.renderer.Library().DrawLook(c, &look, pose, tint)
	} else {
		c.RotatedBox(canvas.Box(-45*look.Scale, -24*look.Scale, 90*look.Scale, 48*look.Scale), 0, pose, tint)
	}
}

func (e *editor) drawKeys(c *canvas.Canvas, onStrip bool) {
	const size = 20
	for i := range e.draft.Track.Keys {
		key := &e.draft.Track.Keys[i]
		color := ui.Amber
		if key.ID == e.selected {
			color = scene.White
		}
		pose := motion.Pose{Position: e.keyOnScreen(key, onStrip), Angle: 45}
		c.RotatedBox(canvas.Box(-size/2-3, -size/2-3, size+6, size+6), 0, pose, canvas.TintOf(ui.Void))
		c.RotatedBox(canvas.Box(-size/2, -size/2, size, size), 0, pose, canvas.TintOf(color))
		label := fmt.Sprint(key.ID)
		if key.Event != "" {
			label += "★"
		}
		c.Text(label, pose.Position.X+size, pose.Position.Y-lineHeight, e.text)
	}
}
