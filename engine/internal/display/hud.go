package display

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/perilune-engine/perilune/net/scene"
)

// The most that one mod can show.
const (
	maxWidgets = 512
	maxPanels  = 128
)

// Key is what a mod knows a widget or a panel by. One whose Audience is nobody is never shown.
type Key struct {
	Name     string
	Audience scene.Audience
}

// HUD is the widgets and panels that the mods show. Its methods take a mod's id.
type HUD struct {
	scene   *scene.Scene
	widgets map[string]map[Key]scene.ID
	panels  map[string]map[Key]*panel

	lastWidget, lastPanel, lastRow scene.ID
}

// panel is the ids of a panel's records.
type panel struct {
	id   scene.ID
	rows []scene.ID
}

// NewHUD returns an empty one that writes to a scene.
func NewHUD(s *scene.Scene) *HUD {
	return &HUD{scene: s, widgets: map[string]map[Key]scene.ID{}, panels: map[string]map[Key]*panel{}}
}

// ShowWidget adds a widget, or replaces the one with its key, whose Since it then keeps.
// It fails if the mod is at its limit.
func (h *HUD) ShowWidget(mod string, key Key, w scene.Widget) error {
	if key.Audience == 0 {
		return nil
	}
	widgets := h.widgets[mod]
	if widgets == nil {
		widgets = map[Key]scene.ID{}
		h.widgets[mod] = widgets
	}
	id := widgets[key]
	switch {
	case id != 0:
		w.Since = h.scene.Widgets.Get(id).Since
	case len(widgets) >= maxWidgets:
		return fmt.Errorf("mod %s has reached the limit of %d widgets", mod, maxWidgets)
	default:
		h.lastWidget++
		id = h.lastWidget
		widgets[key] = id
	}
	w.Seat = key.Audience.Seat()
	h.scene.Widgets.SetFor(key.Audience, id, w)
	return nil
}

// ShowPanel adds a panel, or replaces the one with its key. It asks for each of its rows in turn, and
// sets their Panel and Place. It fails if the mod is at its limit.
func (h *HUD) ShowPanel(mod string, key Key, record scene.Panel, rows int, rowAt func(place int) scene.Row) error {
	if key.Audience == 0 {
		return nil
	}
	if h.panels[mod] == nil {
		h.panels[mod] = map[Key]*panel{}
	}
	p := h.panels[mod][key]
	if p == nil {
		if len(h.panels[mod]) >= maxPanels {
			return fmt.Errorf("mod %s has reached the limit of %d panels", mod, maxPanels)
		}
		p = &panel{id: h.scene.Panels.NextID(&h.lastPanel)}
		h.panels[mod][key] = p
	}
	record.Seat = key.Audience.Seat()
	h.scene.Panels.SetFor(key.Audience, p.id, record)
	h.trimRows(p, rows)
	for place := range rows {
		if place == len(p.rows) {
			p.rows = append(p.rows, h.scene.Rows.NextID(&h.lastRow))
		}
		row := rowAt(place)
		row.Panel, row.Place = p.id, place
		h.scene.Rows.SetFor(key.Audience, p.rows[place], row)
	}
	return nil
}

func (h *HUD) trimRows(p *panel, count int) {
	for len(p.rows) > count {
		last := len(p.rows) - 1
		h.scene.Rows.Remove(p.rows[last])
		p.rows = p.rows[:last]
	}
}

// Widgets returns how many a mod shows.
func (h *HUD) Widgets(mod string) int { return len(h.widgets[mod]) }

// Panels returns how many a mod shows.
func (h *HUD) Panels(mod string) int { return len(h.panels[mod]) }

// Seen is a widget on a player's screen, with the mod that shows it and its key there.
type Seen struct {
	Mod    string
	Key    Key
	Widget scene.Widget
}

// SeenBy returns the widgets that a seat is sent, by mod and by name. Of two with one name, the seat's own is last.
func (h *HUD) SeenBy(seat int) (seen []Seen) {
	for mod, widgets := range h.widgets {
		for key, id := range widgets {
			if key.Audience&scene.Only(seat) != 0 {
				seen = append(seen, Seen{mod, key, *h.scene.Widgets.Get(id)})
			}
		}
	}
	slices.SortFunc(seen, func(a, b Seen) int {
		return cmp.Or(
			cmp.Compare(a.Mod, b.Mod),
			cmp.Compare(a.Key.Name, b.Key.Name),
			cmp.Compare(a.Widget.Seat, b.Widget.Seat),
		)
	})
	return seen
}

// HasWidget tells whether a widget of the scene is a mod's.
func (h *HUD) HasWidget(mod string, id scene.ID) bool {
	for _, own := range h.widgets[mod] {
		if own == id {
			return true
		}
	}
	return false
}

// Remove removes those of a mod's widgets and panels whose keys are accepted.
func (h *HUD) Remove(mod string, accept func(Key) bool) {
	h.RemoveWidgets(mod, accept)
	h.RemovePanels(mod, accept)
}

// RemoveAll removes a mod's widgets and panels.
func (h *HUD) RemoveAll(mod string) { h.Remove(mod, func(Key) bool { return true }) }

// RemoveWidgets removes those of a mod's widgets whose keys are accepted.
func (h *HUD) RemoveWidgets(mod string, accept func(Key) bool) {
	ids := takeAccepted(h.widgets[mod], accept)
	slices.Sort(ids) // the scene's order must not depend on a map's
	for _, id := range ids {
		h.scene.Widgets.Remove(id)
	}
}

// RemoveWidgetsBySprite removes those of a mod's widgets whose sprites are accepted.
func (h *HUD) RemoveWidgetsBySprite(mod string, accept func(scene.Ref) bool) {
	h.RemoveWidgets(mod, func(key Key) bool { return accept(h.scene.Widgets.Get(h.widgets[mod][key]).Sprite) })
}

// RemovePanels removes those of a mod's panels whose keys are accepted.
func (h *HUD) RemovePanels(mod string, accept func(Key) bool) {
	panels := takeAccepted(h.panels[mod], accept)
	slices.SortFunc(panels, func(a, b *panel) int { return cmp.Compare(a.id, b.id) }) // as for widgets
	for _, p := range panels {
		h.trimRows(p, 0)
		h.scene.Panels.Remove(p.id)
	}
}

// takeAccepted deletes the keys that are accepted from a map, and returns their values in any order.
func takeAccepted[T any](from map[Key]T, accept func(Key) bool) (taken []T) {
	for key, value := range from {
		if accept(key) {
			taken = append(taken, value)
			delete(from, key)
		}
	}
	return taken
}
