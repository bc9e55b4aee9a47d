package render

import (
	"github.com/perilune-engine/perilune/client/internal/camera"
	"github.com/perilune-engine/perilune/client/internal/canvas"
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
	cameras *camera.Rig
	camera  *camera.Camera // that is being drawn through; at other times, the first player's
	comfort Comfort

	seats camera.Seats
	team  int // the first player's

	tick float64 // the moment of the scene that is shown
	time float64 // the sum of all steps, for effects that the client plays by itself
	step float64 // seconds since the last frame

	// offsets displace the entities that are sliding or bumping in a game of turns, and the one that is followed.
	offsets map[scene.ID]motion.Vec
}

func newFrame(view *scene.View, library *Library, theme *ui.Theme, seat int) frame {
	cameras := camera.NewRig(view)
	return frame{
		view:    view,
		library: library,
		theme:   theme,
		cameras: cameras,
		camera:  cameras.Of(0),
		seats:   camera.Seats{seat},
		team:    noTeam,
		offsets: map[scene.ID]motion.Vec{},
	}
}

func (f *frame) advance(tick, seconds float64) {
	f.tick = tick
	f.step = seconds
	f.time += seconds
	if look := f.view.Scene.Looks.Get(f.steeredBy(0)); look != nil {
		f.team = look.Team
	}
	f.view.PredictHits(tick, f.team)
	for _, number := range f.seats.Numbers()[1:] {
		if look := f.view.Scene.Looks.Get(f.steeredBy(number)); look != nil && look.Team != f.team {
			f.view.PredictHits(tick, look.Team)
		}
	}
}

// steeredBy returns the entity of a player at this screen, or 0.
func (f *frame) steeredBy(number int) scene.ID {
	if seat := f.view.Scene.Seats.Get(scene.ID(f.seats[number])); seat != nil {
		return seat.Entity
	}
	return 0
}

func (f *frame) isShared() bool { return f.seats != camera.Seats{f.seats[0]} }

// nearestCamera returns the one of those shown that a place of the field is nearest to, and its Nearness.
func (f *frame) nearestCamera(at motion.Vec) (nearest *camera.Camera, nearness float64) {
	for _, c := range f.cameras.Shown() {
		if near := c.Nearness(at); nearest == nil || near > nearness {
			nearest, nearness = c, near
		}
	}
	return nearest, nearness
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

// smallText is smaller than other text, unless that would be too small to read.
func (f *frame) smallText() canvas.Style {
	style := f.theme.Body
	if !f.comfort.SmallScreen {
		style.Scale = 2
	}
	return style
}

// flashStrength is the factor on the opacity of every flash.
func (c Comfort) flashStrength() float64 {
	if c.LessFlash {
		return 0.2
	}
	return 1
}
