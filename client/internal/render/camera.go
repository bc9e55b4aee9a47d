package render

import (
	"cmp"
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// eye is where the viewer looks, in a game that has a camera. It is theirs alone: the server never hears of it.
type eye struct {
	at        motion.Vec
	zoom      float64 // 0 until it is first set
	following scene.ID
	focus     int // the count of the last that the server sent
}

// Camera returns the one through which the field is shown, apart from any shake.
func (r *Renderer) Camera() canvas.Camera {
	if r.view.Catalog.Camera == nil || r.eye.zoom == 0 {
		return canvas.Fit(r.view.Catalog.Field)
	}
	origin := canvas.Screen().Max.Scale(0.5).Sub(r.eye.at.Scale(r.eye.zoom))
	return canvas.Camera{Origin: motion.Vec{X: math.Round(origin.X), Y: math.Round(origin.Y)}, Zoom: r.eye.zoom}
}

// Shown returns the part of the field that is on the screen.
func (r *Renderer) Shown() motion.Rect {
	camera := r.Camera()
	return motion.Rect{Min: camera.FromScreen(motion.Vec{}), Max: camera.FromScreen(canvas.Screen().Max)}
}

// LookAt centres the camera on a point, and has it follow nothing.
func (r *Renderer) LookAt(at motion.Vec) {
	r.eye.at, r.eye.following = r.field().Clamp(at), 0
}

// Pan moves the camera by pixels of the screen.
func (r *Renderer) Pan(by motion.Vec) {
	if by != (motion.Vec{}) && r.eye.zoom != 0 {
		r.LookAt(r.eye.at.Add(by.Scale(1 / r.eye.zoom)))
	}
}

// Zoom multiplies the zoom within the game's limits. Unless the camera follows something, a point of the screen stays over the same place.
func (r *Renderer) Zoom(factor float64, about motion.Vec) {
	limits, under := r.view.Catalog.Camera, r.Camera().FromScreen(about)
	if limits == nil || factor == 1 {
		return
	}
	r.setZoom(r.eye.zoom * factor)
	if r.eye.following == 0 && limits.Pan {
		r.LookAt(r.eye.at.Add(under.Sub(r.Camera().FromScreen(about))))
	}
}

func (r *Renderer) setZoom(zoom float64) {
	const least, most = 0.01, 16
	limits := r.view.Catalog.Camera
	r.eye.zoom = clamp(clamp(zoom, limits.MinZoom, limits.MaxZoom), least, most)
}

func (r *Renderer) followFocus() {
	limits := r.view.Catalog.Camera
	if limits == nil {
		return
	}
	if r.eye.zoom == 0 {
		r.eye.at = r.view.Catalog.Field.Scale(0.5)
	}
	r.setZoom(cmp.Or(r.eye.zoom, limits.Zoom))
	if seat := r.view.Scene.Seats.Get(scene.ID(r.seat)); seat != nil && (seat.Focus.Count != r.eye.focus || r.eye.following != 0) {
		r.eye.focus, r.eye.following = seat.Focus.Count, seat.Focus.Follow
		if seat.Focus.Follow == 0 && seat.Focus.At != (motion.Vec{}) {
			r.LookAt(seat.Focus.At)
		}
	} else if seat != nil && !limits.Pan {
		r.eye.following = seat.Focus.Follow
	}
	if pose, found := r.Pose(r.eye.following); found && !math.IsNaN(pose.Position.Len()) {
		r.eye.at = r.field().Clamp(pose.Position)
	}
}

// nearness is 1 for a point that is on the screen, and falls to 0 half a screen outside it.
func (r *Renderer) nearness(at motion.Vec) float64 {
	if r.view.Catalog.Camera == nil {
		return 1
	}
	return clamp(1-r.Shown().Clamp(at).Sub(at).Len()*r.eye.zoom/(canvas.Width/2), 0, 1)
}

// KeepCamera leaves the camera where another renderer of the same match had it.
func (r *Renderer) KeepCamera(old *Renderer) { r.eye = old.eye }
