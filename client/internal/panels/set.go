// Package panels shows the panels that a game's scripts define, such as build menus, inventories
// and minimaps. They open, scroll and take the focus in the client; choosing a row issues an order.
package panels

import (
	"cmp"
	"maps"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/orders"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxShown is the most panels on the screen.
const maxShown = 32

// Set is the panels of one player in one match. Sync must come before Update and Draw, in every frame.
type Set struct {
	frame  *ui.Frame
	orders *orders.Issuer

	renderer *render.Renderer
	actions  []scene.Action // as the player has bound them

	byID  map[scene.ID]*panel
	shown []*panel // from back to front
}

// NewSet returns a set whose rows give their orders to an issuer.
func NewSet(frame *ui.Frame, issuer *orders.Issuer) *Set {
	return &Set{frame: frame, orders: issuer, byID: map[scene.ID]*panel{}}
}

// Viewer is whom panels are for, at one frame.
type Viewer struct {
	Seat          int
	IsGuest       bool           // at the screen of another, whose Set has the panels that are always open to all
	Actions       []scene.Action // as they have bound them
	SelectedClass int            // some panels show only while units of a class are selected
	Taken         []motion.Rect  // by the panels of those before them at the screen
}

func (v *Viewer) sees(p *scene.Panel) bool {
	if p.Seat != 0 {
		return p.Seat == v.Seat
	}
	return !v.IsGuest || p.Action != 0 || p.Modal
}

// Sync brings the panels up to date with the scene.
func (s *Set) Sync(renderer *render.Renderer, viewer Viewer) {
	s.renderer = renderer
	s.actions = viewer.Actions
	records := &renderer.View().Scene.Panels
	maps.DeleteFunc(s.byID, func(id scene.ID, _ *panel) bool { return records.Get(id) == nil })
	s.shown = s.shown[:0]
	for id, record := range records.All() {
		if !viewer.sees(record) {
			continue
		}
		p := s.byID[id]
		if p == nil {
			p = &panel{id: id, toggled: record.Open && (record.Seat != 0 || !viewer.IsGuest), version: stale}
			s.byID[id] = p
		}
		style := renderer.Library().InFont(s.frame.Theme.Body, record.Font, 1)
		placed := *record
		area := canvas.Box(placed.Position.X, placed.Position.Y, placed.Size.X, placed.Size.Y)
		placed.Position = placed.Position.Add(canvas.Aside(area, viewer.Taken))
		if p.Panel != placed || p.style != style {
			p.Panel, p.style = placed, style
			p.version = stale
		}
		if p.visible(viewer.SelectedClass) && len(s.shown) < maxShown {
			s.refresh(p)
			s.shown = append(s.shown, p)
		}
	}
	slices.SortFunc(s.shown, func(a, b *panel) int { return cmp.Compare(a.depth(), b.depth()) })
}

// refresh lays a panel out again if any row has changed, or the player's device, since text names its buttons.
func (s *Set) refresh(p *panel) {
	const devices = int(input.Touch) + 1
	rows := &s.renderer.View().Scene.Rows
	version := devices*(rows.Version()+rows.Len()) + int(s.frame.Input.Device())
	if p.version != version {
		p.version = version
		p.layOut(rows, s.expandActions)
	}
}

func (s *Set) expandActions(text string) string { return s.frame.Input.ExpandActions(text, s.actions) }

// modal returns the panel that has the keyboard, or nil.
func (s *Set) modal() *panel {
	if last := len(s.shown) - 1; last >= 0 && s.shown[last].Modal && s.orders.Enabled() {
		return s.shown[last]
	}
	return nil
}

// hovered returns the frontmost panel under the pointer, or nil.
func (s *Set) hovered() *panel {
	pointer, _ := s.frame.Input.Pointer()
	for _, p := range slices.Backward(s.shown) {
		if p.area().Contains(pointer) {
			return p
		}
	}
	return nil
}

// HasKeys tells whether a modal panel has the keyboard.
func (s *Set) HasKeys() bool { return s.modal() != nil }

// TakesEscape tells whether Escape would close a panel.
func (s *Set) TakesEscape() bool { return s.HasKeys() && s.modal().Action != 0 }

// HasPointer tells whether a click would go to a panel.
func (s *Set) HasPointer() bool { return s.hovered() != nil }

// Areas returns what the panels that are open cover.
func (s *Set) Areas() (areas []motion.Rect) {
	for _, p := range s.shown {
		areas = append(areas, p.area())
	}
	return areas
}
