// Package selection is the units that a player has selected with the mouse, and their control groups.
// It is local to the client: the server hears of a selection only as the units of an order.
package selection

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// clickRadius, in pixels of the screen, is the longest drag that counts as a click, and how far a click may miss.
	clickRadius        = 12
	doubleClickSeconds = 0.4
	// firstStaticClass and those above, such as buildings, are taken by a drag only if it holds nothing else.
	firstStaticClass = 100

	selectedColor scene.Color = 0x58E088FF
)

// Selection belongs to one match. Sync must come before its other methods, in every frame.
type Selection struct {
	frame    *ui.Frame
	renderer *render.Renderer

	ids    []scene.ID // sorted
	groups [10][]scene.ID

	dragging  bool
	dragStart motion.Vec // in the field

	lastClicked scene.ID
	lastClickAt float64
}

// New returns an empty selection.
func New(frame *ui.Frame) *Selection { return &Selection{frame: frame} }

// Sync takes the match's present renderer, and drops the units that the player has lost.
func (s *Selection) Sync(renderer *render.Renderer) {
	s.renderer = renderer
	s.dropLost()
}

func (s *Selection) dropLost() {
	s.ids = slices.DeleteFunc(s.ids, func(id scene.ID) bool { return s.classOf(id) == 0 })
}

// IDs returns the selected units. The caller must not keep or change the slice.
func (s *Selection) IDs() []scene.ID { return s.ids }

// Dragging tells whether a box is being dragged out.
func (s *Selection) Dragging() bool { return s.dragging }

// Class returns the lowest class among the selected units, or 0 if there are none.
func (s *Selection) Class() (lowest int) {
	for _, id := range s.ids {
		lowest = min(cmp.Or(lowest, math.MaxUint8), int(s.classOf(id)))
	}
	return lowest
}

// Update selects by the frame's clicks, drags and digits.
func (s *Selection) Update() {
	in := s.frame.Input
	pointer, _ := in.Pointer()
	transform := s.renderer.Camera().Transform()
	s.updateGroups()
	if in.Triggered(input.Click) {
		s.dragging = true
		s.dragStart = transform.FromScreen(pointer)
	}
	if !s.dragging || in.Held(input.Click) {
		return
	}
	s.dragging = false

	var picked []scene.ID
	if dragged := transform.ToScreen(s.dragStart).Sub(pointer).Len(); dragged < clickRadius {
		picked = s.click(pointer)
	} else {
		picked = s.unitsIn(canvas.Between(s.dragStart, transform.FromScreen(pointer)), anyClass)
	}
	if in.Down(input.Keyboard, "Shift") {
		picked = append(picked, s.ids...)
	}
	s.set(picked)
}

// click returns the unit under the pointer, or on a double click, all of its class that are on the screen.
func (s *Selection) click(pointer motion.Vec) []scene.ID {
	id := s.pick(pointer, ownOnly)
	double := id != 0 && id == s.lastClicked && s.frame.Time < s.lastClickAt+doubleClickSeconds
	s.lastClicked = id
	s.lastClickAt = s.frame.Time
	if double {
		return s.unitsIn(s.renderer.Camera().Visible(), s.classOf(id))
	}
	return []scene.ID{id}
}

func (s *Selection) set(ids []scene.ID) {
	s.ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	s.dropLost()
	if len(s.ids) > 0 {
		s.ids = s.ids[:min(len(s.ids), scene.MaxUnits)]
		s.frame.Theme.Play(ui.MoveSound)
	}
}

// updateGroups stores the selection on Ctrl and a digit, and recalls it on the digit alone.
func (s *Selection) updateGroups() {
	for digit, group := range &s.groups {
		key := strconv.Itoa(digit)
		if s.frame.Input.Shortcut(key) {
			s.groups[digit] = slices.Clone(s.ids)
		} else if s.frame.Input.KeyPressed(key) && len(group) > 0 {
			s.recall(group)
		}
	}
}

// recall moves the camera to a group that is selected already.
func (s *Selection) recall(group []scene.ID) {
	before := s.ids
	s.set(group)
	if len(s.ids) > 0 && slices.Equal(before, s.ids) {
		pose, _ := s.renderer.Pose(s.ids[0])
		s.renderer.Camera().LookAt(pose.Position)
	}
}

// Draw draws a ring around each selected unit, and the box that is being dragged.
func (s *Selection) Draw(c *canvas.Canvas) {
	transform := s.renderer.Camera().Transform()
	tint := canvas.TintOf(selectedColor)
	for _, id := range s.ids {
		if pose, found := s.renderer.Pose(id); found {
			extent := s.renderer.Library().Extent(s.looks().Get(id))
			radius := max(extent.X, extent.Y)*transform.Zoom + 2*ui.Pixel
			c.Circle(transform.ToScreen(pose.Position), radius, 2, tint.Faded(0.8))
		}
	}
	pointer, _ := s.frame.Input.Pointer()
	start := transform.ToScreen(s.dragStart)
	if s.dragging && start.Sub(pointer).Len() >= clickRadius && s.hasUnits() {
		box := canvas.Between(start, pointer)
		c.Fill(box, tint.Faded(0.12))
		c.Outline(box, ui.Pixel, tint)
	}
}
