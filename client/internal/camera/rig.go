package camera

import (
	"cmp"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// paneShrink is a camera's in a split screen, and the least at which one frames all the players.
	// At that, art of three pixels to one is still sharp.
	paneShrink = 2.0 / 3
	// mergeMargin is how much nearer players must come to end a split than to start one, so that it does not flicker.
	mergeMargin = 1.2
	// frameMargin is the share of the screen that is kept between a framed player and its edge.
	frameMargin = 0.16
)

// Seats has the seat of each player at the screen, by their number. The first may be 0, for a spectator.
// For the others, 0 is nobody.
type Seats [scene.MaxLocalPlayers]int

// Numbers returns those of the players who are there.
func (s Seats) Numbers() (numbers []int) {
	for number, seat := range s {
		if seat != 0 || number == 0 {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// Rig is the cameras of those at one screen. Each player has one, which follows their seat.
// While they are near each other a further one frames them all, and otherwise theirs split the screen.
type Rig struct {
	own     [scene.MaxLocalPlayers]*Camera
	framing *Camera
	panes   []int // the players who split the screen, in the order of their panes, or nil
	shown   []*Camera
}

// NewRig returns one with a single player.
func NewRig(view *scene.View) *Rig {
	r := &Rig{framing: New(view)}
	for number := range r.own {
		r.own[number] = New(view)
	}
	r.shown = []*Camera{r.own[0]}
	return r
}

// CopyFrom takes over from the rig of another view of the same match.
func (r *Rig) CopyFrom(old *Rig) {
	for number := range r.own {
		r.own[number].CopyFrom(old.own[number])
	}
	r.framing.CopyFrom(old.framing)
	r.panes = old.panes
}

// Shown returns the cameras that fill the screen.
func (r *Rig) Shown() []*Camera { return r.shown }

// Of returns the camera through which a player sees the field.
func (r *Rig) Of(number int) *Camera {
	if r.panes != nil {
		return r.own[number]
	}
	return r.shown[0]
}

// Follow is Camera.Follow for all the players, and lays the screen out.
func (r *Rig) Follow(seats Seats, pose func(scene.ID) (motion.Pose, bool)) {
	first, numbers := r.own[0], seats.Numbers()
	if len(numbers) == 1 || first.view.Catalog.Camera == nil {
		r.panes = nil
		first.area, first.shrink = canvas.Screen(), 1
		first.Follow(seats[0], pose)
		r.shown = append(r.shown[:0], first)
		return
	}
	r.follow(seats, pose)
	spread := r.spread(numbers, pose)
	fit := r.frame(spread)
	switch isSplit := r.panes != nil; {
	case !first.CanPan() && (fit >= mergeMargin*r.framing.leastShrink() || !isSplit && fit >= r.framing.leastShrink()):
		r.panes = nil
		r.shown = append(r.shown[:0], r.framing)
		return
	case !slices.Equal(slices.Sorted(slices.Values(r.panes)), numbers):
		r.split(numbers, spread, pose)
		r.follow(seats, pose)
	}
	r.shown = r.shown[:0]
	for _, number := range r.panes {
		r.shown = append(r.shown, r.own[number])
	}
}

func (r *Rig) follow(seats Seats, pose func(scene.ID) (motion.Pose, bool)) {
	for _, number := range seats.Numbers() {
		r.own[number].Follow(seats[number], pose)
	}
}

// subject returns what a camera is about. There is none while its player waits for an entity.
func (c *Camera) subject(pose func(scene.ID) (motion.Pose, bool)) (at motion.Vec, exists bool) {
	if target, found := pose(c.following); found && !math.IsNaN(target.Position.Len()) {
		return motion.Rect{Max: c.view.Catalog.Field}.Clamp(target.Position), true
	}
	return c.centre, !c.followsPlayers()
}

// leastShrink keeps a camera that has bounds from showing more than the field.
func (c *Camera) leastShrink() float64 {
	catalog := c.view.Catalog
	if !catalog.Camera.Bounds {
		return paneShrink
	}
	fills := max(canvas.WidthOf(c.area)/catalog.Field.X, canvas.HeightOf(c.area)/catalog.Field.Y) / c.zoom
	return canvas.Clamp(fills, paneShrink, 1)
}

// spread returns the smallest part of the field that holds all the players.
func (r *Rig) spread(numbers []int, pose func(scene.ID) (motion.Pose, bool)) motion.Rect {
	spread, isEmpty := canvas.Around(r.framing.centre, motion.Vec{}), true
	for _, number := range numbers {
		at, exists := r.own[number].subject(pose)
		switch {
		case exists && isEmpty:
			spread, isEmpty = canvas.Around(at, motion.Vec{}), false
		case exists:
			spread = spread.Include(at)
		}
	}
	return spread
}

// frame points the framing camera at a part of the field, and returns the shrink at which all of that is in sight.
func (r *Rig) frame(spread motion.Rect) (fit float64) {
	c := r.framing
	limits := c.view.Catalog.Camera
	if c.zoom == 0 {
		c.centre = r.own[0].centre
	}
	c.setZoom(cmp.Or(c.zoom, r.own[0].zoom))
	room := canvas.Screen().Max.Scale((1 - 2*frameMargin) / c.zoom)
	size := spread.Max.Sub(spread.Min)
	fit = min(room.X/size.X, room.Y/size.Y)
	// The dead zone gives way as the players use up the room.
	slack := motion.Rect{Max: limits.DeadZone}.Clamp(room.Sub(size))
	c.shrink = max(min(fit, 1), c.leastShrink())
	c.centreOn(canvas.Around(canvas.Centre(spread), slack.Scale(0.5)).Clamp(c.centre))
	return fit
}

// split gives two players halves, each on the side to which they have gone. More get quarters, by their numbers.
func (r *Rig) split(numbers []int, spread motion.Rect, pose func(scene.ID) (motion.Pose, bool)) {
	r.panes = slices.Clone(numbers)
	size, across := canvas.Screen().Max.Scale(0.5), 2
	if len(numbers) == 2 {
		way := motion.Vec{X: 1}
		if canvas.HeightOf(spread)/canvas.Height > canvas.WidthOf(spread)/canvas.Width {
			way, across = motion.Vec{Y: 1}, 1
		}
		size = motion.Vec{X: canvas.Width / (1 + way.X), Y: canvas.Height / (1 + way.Y)}
		first, _ := r.own[numbers[0]].subject(pose)
		second, _ := r.own[numbers[1]].subject(pose)
		if first.Dot(way) > second.Dot(way) {
			slices.Reverse(r.panes)
		}
	}
	for place, number := range r.panes {
		c := r.own[number]
		c.area = canvas.Box(float64(place%across)*size.X, float64(place/across)*size.Y, size.X, size.Y)
		if len(numbers) == 3 && place == 2 {
			c.area.Max.X = canvas.Width
		}
		c.shrink = c.leastShrink()
	}
}
