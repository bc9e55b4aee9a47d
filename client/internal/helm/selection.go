package helm

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// A drag that is shorter than this, on the screen, is a click, and takes what is this near.
	clickReach         = 12
	doubleClickSeconds = 0.4
	// lastResort is the lowest class that a drag takes only if it holds no others.
	lastResort = 100

	selectedColor scene.Color = 0x58E088FF
)

type selection struct {
	ids       []scene.ID
	groups    [10][]scene.ID
	dragging  bool
	from      motion.Vec // in the field
	clicked   scene.ID
	clickedAt float64
}

// owns returns the class of an entity that the player can select, or 0.
func (h *Helm) owns(id scene.ID) uint8 {
	look, seat := h.View.Scene.Looks.Get(id), h.View.Scene.Seats.Get(scene.ID(h.Seat))
	if look == nil || seat == nil || look.Team != seat.Team {
		return 0
	}
	return look.Selectable
}

func (h *Helm) dropLost() {
	h.selection.ids = slices.DeleteFunc(h.selection.ids, func(id scene.ID) bool { return h.owns(id) == 0 })
}

// selectedClass returns the lowest, or 0.
func (h *Helm) selectedClass() (lowest int) {
	for _, id := range h.selection.ids {
		lowest = min(cmp.Or(lowest, math.MaxUint8), int(h.owns(id)))
	}
	return lowest
}

// entityAt returns the smallest thing with a sprite under a point of the screen, or 0.
func (h *Helm) entityAt(pointer motion.Vec, own bool) (found scene.ID) {
	camera, least := h.Renderer.Camera(), math.Inf(1)
	for id, look := range h.View.Scene.Looks.All() {
		// What is only for show has neither a hitbox nor a blip.
		if look.Sprite == 0 || own && h.owns(id) == 0 || look.Selectable == 0 && look.Blip == 0 && look.Hitbox == (motion.Hitbox{}) {
			continue
		}
		pose, placed := h.Renderer.Pose(id)
		reach, away := h.Renderer.Reach(look), pose.Position.Sub(camera.FromScreen(pointer))
		radius := max(reach.X, reach.Y, clickReach/camera.Zoom)
		if size := radius + away.Len(); placed && away.Len() <= 1.1*radius && size < least {
			found, least = id, size
		}
	}
	return found
}

// within returns the player's entities in an area of the field, of one class if that is not 0.
func (h *Helm) within(area motion.Rect, class uint8) (ids []scene.ID) {
	for id := range h.View.Scene.Looks.All() {
		if own := h.owns(id); own != 0 && (class == 0 || own == class) {
			if pose, placed := h.Renderer.Pose(id); placed && area.Holds(pose.Position) {
				ids = append(ids, id)
			}
		}
	}
	if mobile := slices.DeleteFunc(slices.Clone(ids), func(id scene.ID) bool { return h.owns(id) >= lastResort }); len(mobile) > 0 {
		return mobile
	}
	return ids
}

func (h *Helm) updateSelection() {
	s, camera := &h.selection, h.Renderer.Camera()
	pointer, _ := h.In.Pointer()
	h.useGroups()
	if h.In.Triggered(input.Click) {
		s.dragging, s.from = true, camera.FromScreen(pointer)
	}
	if !s.dragging || h.In.Held(input.Click) {
		return
	}
	s.dragging = false
	picked := h.within(motion.Rect{Min: s.from, Max: s.from}.Include(camera.FromScreen(pointer)), 0)
	if camera.ToScreen(s.from).Sub(pointer).Len() < clickReach {
		id := h.entityAt(pointer, true)
		picked = []scene.ID{id}
		if id != 0 && id == s.clicked && h.Time < s.clickedAt+doubleClickSeconds {
			picked = h.within(h.Renderer.Shown(), h.owns(id))
		}
		s.clicked, s.clickedAt = id, h.Time
	}
	if h.In.Down(input.Keyboard, "Shift") {
		picked = append(picked, s.ids...)
	}
	h.choose(picked)
}

func (h *Helm) choose(ids []scene.ID) {
	h.selection.ids = slices.Compact(slices.Sorted(slices.Values(ids)))
	h.dropLost()
	if len(h.selection.ids) > 0 {
		h.selection.ids = h.selection.ids[:min(len(h.selection.ids), scene.MaxUnits)]
		h.theme.Play(ui.MoveSound)
	}
}

// useGroups has Ctrl and a digit name the selection, and the digit bring it back, or go there if it is back already.
func (h *Helm) useGroups() {
	s := &h.selection
	for digit := range s.groups {
		key, was := strconv.Itoa(digit), s.ids
		if h.In.Shortcut(key) {
			s.groups[digit] = slices.Clone(s.ids)
		} else if h.In.KeyPressed(key) && len(s.groups[digit]) > 0 {
			h.choose(s.groups[digit])
			if len(s.ids) > 0 && slices.Equal(was, s.ids) {
				pose, _ := h.Renderer.Pose(s.ids[0])
				h.Renderer.LookAt(pose.Position)
			}
		}
	}
}

func (h *Helm) drawSelection(c *canvas.Canvas) {
	camera, tint := h.Renderer.Camera(), canvas.TintOf(selectedColor)
	for _, id := range h.selection.ids {
		if pose, placed := h.Renderer.Pose(id); placed {
			reach := h.Renderer.Reach(h.View.Scene.Looks.Get(id))
			c.Circle(camera.ToScreen(pose.Position), max(reach.X, reach.Y)*camera.Zoom+2*ui.Pixel, 2, tint.Faded(0.8))
		}
	}
	pointer, _ := h.In.Pointer()
	if from := camera.ToScreen(h.selection.from); h.selection.dragging && from.Sub(pointer).Len() >= clickReach && h.ownsAny() {
		box := motion.Rect{Min: from, Max: from}.Include(pointer)
		c.Fill(box, tint.Faded(0.12))
		c.Outline(box, ui.Pixel, tint)
	}
}

func (h *Helm) ownsAny() bool {
	for id := range h.View.Scene.Looks.All() {
		if h.owns(id) != 0 {
			return true
		}
	}
	return false
}
