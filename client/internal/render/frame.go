package render

import (
	"github.com/perilune-engine/perilune/client/internal/camera"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// noTeam is the viewer's team until they have steered something.
const noTeam = -1

// frame is the inputs that all passes read: what is shown, to whom, and at which moment.
type frame struct {
	view    *scene.View
	library *Library
	theme   *ui.Theme
	camera  *camera.Camera
	comfort Comfort

	seat    int
	steered scene.ID // the seat's entity
	team    int

	tick float64 // the moment of the scene that is shown
	time float64 // the sum of all steps, for effects that the client plays by itself
	step float64 // seconds since the last frame

	// offsets displace the entities that are sliding or bumping in a game of turns, and the one that is followed.
	offsets map[scene.ID]motion.Vec
}

func newFrame(view *scene.View, library *Library, theme *ui.Theme, seat int) frame {
	return frame{
		view:    view,
		library: library,
		theme:   theme,
		camera:  camera.New(view),
		seat:    seat,
		team:    noTeam,
		offsets: map[scene.ID]motion.Vec{},
	}
}

func (f *frame) advance(tick, seconds float64) {
	f.tick = tick
	f.step = seconds
	f.time += seconds
	if seat := f.view.Scene.Seats.Get(scene.ID(f.seat)); seat != nil {
		f.steered = seat.Entity
		if look := f.view.Scene.Looks.Get(seat.Entity); look != nil {
			f.team = look.Team
		}
	}
	f.view.PredictHits(tick, f.team)
}

func (f *frame) field() motion.Rect { return motion.Rect{Max: f.view.Catalog.Field} }

// pose returns where an entity is drawn, with its own offset and those of its anchors.
func (f *frame) pose(id scene.ID) (motion.Pose, bool) {
	pose, found := f.view.Pose(id, f.tick)
	if !found || len(f.offsets) == 0 {
		return pose, found
	}
	for depth := 0; id != 0 && depth <= scene.MaxDepth; depth++ {
		pose.Position = pose.Position.Add(f.offsets[id])
		id = f.view.Scene.Bodies.Get(id).Anchor
	}
	return pose, true
}

// secondsSince returns the time from a tick to the one that is shown.
func (f *frame) secondsSince(tick int) float64 {
	return max(0, f.tick-float64(tick)) / motion.TickRate
}

// fadeIn returns the opacity of what began to appear at a tick.
func (f *frame) fadeIn(since int, seconds float64) float64 {
	if seconds <= 0 {
		return 1
	}
	return min(1, f.secondsSince(since)/seconds)
}

// flashStrength is the factor on the opacity of every flash.
func (c Comfort) flashStrength() float64 {
	if c.LessFlash {
		return 0.2
	}
	return 1
}
