// Package camera decides which part of a match's field is on the screen. It is local to the
// client: the server may suggest a focus, but never learns where the player looks.
package camera

import (
	"cmp"
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// The range of the zoom, whatever a server asks for.
const minZoom, maxZoom = 0.01, 16

// Camera is the viewpoint on one match. In a game that defines no camera, it shows the whole field.
type Camera struct {
	view       *scene.View
	centre     motion.Vec
	zoom       float64 // 0 until the first Follow
	following  scene.ID
	lastTarget scene.ID // that Follow has found
	focusCount int      // of the last focus that the server sent

	area   motion.Rect // of the screen, that it fills
	shrink float64     // a factor on the zoom, while it has several players to show or only part of the screen
}

// New returns a camera on a view.
func New(view *scene.View) *Camera { return &Camera{view: view, area: canvas.Screen(), shrink: 1} }

// CopyFrom takes the position, zoom and target of a camera on another view of the same match.
func (c *Camera) CopyFrom(old *Camera) {
	view := c.view
	*c = *old
	c.view = view
}

// Centre returns the point of the field that is in the middle of the screen.
func (c *Camera) Centre() motion.Vec { return c.centre }

// Area returns the part of the screen that it fills.
func (c *Camera) Area() motion.Rect { return c.area }

// scale returns the pixels of the screen to one of the field.
func (c *Camera) scale() float64 { return c.zoom * c.shrink }

// CanPan tells whether the game lets the player move the camera.
func (c *Camera) CanPan() bool {
	limits := c.view.Catalog.Camera
	return limits != nil && limits.Pan
}

// Transform returns the mapping from the field to the screen, without any shake.
func (c *Camera) Transform() canvas.Camera {
	if c.view.Catalog.Camera == nil || c.zoom == 0 {
		return canvas.Fit(c.view.Catalog.Field)
	}
	origin := canvas.Centre(c.area).Sub(c.centre.Scale(c.scale()))
	return canvas.Camera{Origin: motion.Vec{X: math.Round(origin.X), Y: math.Round(origin.Y)}, Zoom: c.scale()}
}

// ToField returns the point of the field that is under a point of the screen.
func (c *Camera) ToField(at motion.Vec) motion.Vec { return c.Transform().FromScreen(at) }

// Visible returns the part of the field that is on the screen.
func (c *Camera) Visible() motion.Rect {
	transform := c.Transform()
	return motion.Rect{Min: transform.FromScreen(c.area.Min), Max: transform.FromScreen(c.area.Max)}
}

// Nearness is 1 for a point that is on the screen, and falls to 0 half a screen outside it.
func (c *Camera) Nearness(at motion.Vec) float64 {
	if c.view.Catalog.Camera == nil {
		return 1
	}
	pixelsOutside := c.Visible().Clamp(at).Sub(at).Len() * c.scale()
	return canvas.Clamp(1-pixelsOutside/(canvas.Width/2), 0, 1)
}

// LookAt centres the camera on a point, and stops it following an entity.
func (c *Camera) LookAt(at motion.Vec) {
	c.centreOn(at)
	c.following = 0
}

func (c *Camera) centreOn(at motion.Vec) {
	field := motion.Rect{Max: c.view.Catalog.Field}
	if limits := c.view.Catalog.Camera; limits != nil && limits.Bounds && c.zoom != 0 {
		// Along an axis on which the field is smaller than the screen, that leaves only its middle.
		margin := motion.Rect{Max: field.Max.Scale(0.5)}.Clamp(c.area.Max.Sub(c.area.Min).Scale(0.5 / c.scale()))
		field = field.Grow(margin.Scale(-1))
	}
	c.centre = field.Clamp(at)
}

// Pan moves the camera by pixels of the screen.
func (c *Camera) Pan(by motion.Vec) {
	if by != (motion.Vec{}) && c.zoom != 0 {
		c.LookAt(c.centre.Add(by.Scale(1 / c.scale())))
	}
}

// Zoom multiplies the zoom, within the game's limits. Unless the camera follows an entity,
// the given point of the screen stays over the same place.
func (c *Camera) Zoom(factor float64, about motion.Vec) {
	if c.view.Catalog.Camera == nil || factor == 1 {
		return
	}
	before := c.ToField(about)
	c.setZoom(c.zoom * factor)
	if c.following == 0 && c.CanPan() {
		drift := before.Sub(c.ToField(about))
		c.LookAt(c.centre.Add(drift))
	}
}

func (c *Camera) setZoom(zoom float64) {
	limits := c.view.Catalog.Camera
	zoom = canvas.Clamp(zoom, limits.MinZoom, limits.MaxZoom)
	c.zoom = canvas.Clamp(zoom, minZoom, maxZoom)
}

// Follow applies the focus that the server has set for a seat, and keeps a followed entity within
// the dead zone. It is called once a frame. Pose returns where an entity is drawn.
func (c *Camera) Follow(seat int, pose func(scene.ID) (motion.Pose, bool)) {
	limits := c.view.Catalog.Camera
	if limits == nil {
		return
	}
	if c.zoom == 0 {
		c.centre = c.view.Catalog.Field.Scale(0.5)
	}
	c.setZoom(cmp.Or(c.zoom, limits.Zoom))
	record := c.view.Scene.Seats.Get(scene.ID(seat))
	if record != nil {
		c.applyFocus(record.Focus)
	}
	if c.followsPlayers() && (record == nil || record.Focus.Count == 0) {
		c.following = c.steeredBy(record)
	}
	centre := c.centre
	if target, found := pose(c.following); found && !math.IsNaN(target.Position.Len()) {
		zone := motion.Rect{Min: target.Position, Max: target.Position}
		if c.following == c.lastTarget { // a new one starts in the middle
			zone = zone.Grow(limits.DeadZone.Scale(0.5))
		}
		c.lastTarget = c.following
		centre = zone.Clamp(centre)
	}
	c.centreOn(centre)
}

// followsPlayers tells whether the camera follows a player's entity without being told to.
func (c *Camera) followsPlayers() bool {
	limits := c.view.Catalog.Camera
	return limits != nil && !limits.Pan && (limits.Bounds || limits.DeadZone != motion.Vec{})
}

// steeredBy returns a seat's entity, or for a spectator's nil, the first that any seat has or looks at.
func (c *Camera) steeredBy(seat *scene.Seat) scene.ID {
	if seat != nil {
		return seat.Entity
	}
	for number := range scene.ID(scene.MaxSeats) {
		if other := c.view.Scene.Seats.Get(number + 1); other != nil && other.Entity|other.Focus.Follow != 0 {
			return cmp.Or(other.Focus.Follow, other.Entity)
		}
	}
	return 0
}

// Steadying returns the entity that is followed, and the offset that undoes Transform's rounding.
// Without that, it would tremble by a pixel as the camera moves with it.
func (c *Camera) Steadying() (followed scene.ID, offset motion.Vec) {
	if !c.followsPlayers() || c.zoom == 0 {
		return 0, offset
	}
	return c.following, c.ToField(canvas.Centre(c.area)).Sub(c.centre)
}

// applyFocus ignores a focus that the player has already panned away from.
func (c *Camera) applyFocus(focus scene.Focus) {
	switch {
	case focus.Count != c.focusCount || c.following != 0:
		c.focusCount = focus.Count
		c.following = focus.Follow
		if focus.Follow == 0 && focus.At != (motion.Vec{}) {
			c.LookAt(focus.At)
		}
	case !c.CanPan():
		c.following = focus.Follow
	}
}
