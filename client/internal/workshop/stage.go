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

// What the editor shows of a path.

const (
	curveSteps = 240
	// The onion skin is so many pictures on either side of the playhead, so many seconds apart.
	onionSkins, onionSeconds = 4, 0.15
)

func (e *editor) positionAt(seconds float64) motion.Vec {
	track := &e.draft.Track
	return e.origin.Add(track.Keys[0].Position).Add(track.Offset(seconds))
}

func (e *editor) draw(c *canvas.Canvas) {
	c.BeginPass()
	c.Fill(canvas.Screen(), canvas.TintOf(ui.Void))
	c.Camera = e.camera
	field := motion.Rect{Max: e.View.Catalog.Field}
	c.Fill(field, canvas.TintOf(ui.Slate).Faded(0.5))
	c.Outline(field, 2/e.camera.Zoom, canvas.TintOf(ui.Steel))
	e.drawCurve(c)
	for skin := -onionSkins; skin <= onionSkins && e.onion; skin++ {
		color := map[bool]scene.Color{false: ui.Sky, true: ui.Alarm}[skin > 0]
		if seconds := e.playhead + float64(skin)*onionSeconds; skin != 0 && seconds >= 0 {
			e.drawFollower(c, seconds, canvas.TintOf(color).Faded(0.5-0.1*math.Abs(float64(skin))).Silhouette())
		}
	}
	e.drawFollower(c, e.playhead, canvas.Tint{})
	c.BeginPass()
	e.drawKeys(c, false)
	e.drawProperties(c)

	c.Fill(canvas.Box(0, barTop, canvas.Width, canvas.Height-barTop), canvas.TintOf(ui.Void))
	c.Fill(stripArea, canvas.TintOf(ui.Slate).Faded(0.5))
	drawRuler(c, e.text, stripArea, e.seconds)
	c.Fill(canvas.Box(e.stripX(e.playhead)-2, stripArea.Min.Y-gap, 4, stripArea.Max.Y-stripArea.Min.Y+2*gap), canvas.TintOf(ui.Silver))
	e.drawKeys(c, true)
}

// drawCurve also marks each tenth of a second, which shows the speed.
func (e *editor) drawCurve(c *canvas.Canvas) {
	seconds, from := e.draft.Track.Seconds(), e.positionAt(0)
	for step := 1; step <= curveSteps; step++ {
		to := e.positionAt(seconds * float64(step) / curveSteps)
		drawLine(c, from, to, 2/e.camera.Zoom, canvas.TintOf(ui.Dim))
		if tenth := float64(step) / 10; tenth < seconds {
			c.Circle(e.positionAt(tenth), 4/e.camera.Zoom, 0, canvas.TintOf(ui.Dim))
		}
		from = to
	}
}

// drawFollower uses its own colours unless it is given some tint.
func (e *editor) drawFollower(c *canvas.Canvas, seconds float64, tint canvas.Tint) {
	angle, dress := e.draft.Track.At(seconds)
	look, pose := e.look, motion.Pose{Position: e.positionAt(seconds), Angle: angle}
	if look.Sprite == 0 {
		look = scene.Look{Scale: 1, Tint: scene.White}
	}
	look = look.In(dress)
	tint = cmp.Or(tint, canvas.TintOf(look.Tint))
	if look.Sprite != 0 {
		e.Renderer.DrawLook(c, &look, pose, tint)
	} else {
		c.RotatedBox(canvas.Box(-45*look.Scale, -24*look.Scale, 90*look.Scale, 48*look.Scale), 0, pose, tint)
	}
}

func (e *editor) drawKeys(c *canvas.Canvas, onStrip bool) {
	const size = 20
	for i := range e.draft.Track.Keys {
		key, color := &e.draft.Track.Keys[i], ui.Amber
		if key.ID == e.selected {
			color = scene.White
		}
		pose, label := motion.Pose{Position: e.handle(key, onStrip), Angle: 45}, fmt.Sprint(key.ID)
		c.RotatedBox(canvas.Box(-size/2-3, -size/2-3, size+6, size+6), 0, pose, canvas.TintOf(ui.Void))
		c.RotatedBox(canvas.Box(-size/2, -size/2, size, size), 0, pose, canvas.TintOf(color))
		if key.Event != "" {
			label += "★"
		}
		c.Text(label, pose.Position.X+size, pose.Position.Y-lineHeight, e.text)
	}
}
