package helm

import (
	"cmp"
	"maps"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// How panels open, scroll and take clicks and keys. layout.go is how they look.

// maxShown is the most panels on the screen.
const maxShown = 32

// panel is what the client keeps of one.
type panel struct {
	scene.Panel
	id      scene.ID
	toggled bool
	lines   []line
	version int     // of the rows that lines were made from
	scroll  float64 // pixels from its start, or with Tail from its end
	focus   int     // a line, for the keys
}

func (h *Helm) followPanels() {
	records, class := &h.View.Scene.Panels, h.selectedClass()
	maps.DeleteFunc(h.panels, func(id scene.ID, _ *panel) bool { return records.Get(id) == nil })
	h.shown = h.shown[:0]
	for id, record := range records.All() {
		p := h.panels[id]
		if p == nil {
			p = &panel{id: id, toggled: record.Open, version: -1}
			h.panels[id] = p
		}
		if p.Panel != *record {
			p.Panel, p.version = *record, -1
		}
		if (p.Action == 0 || p.toggled) && (p.Selection == 0 || p.Selection == class) && len(h.shown) < maxShown {
			h.layOut(p)
			h.shown = append(h.shown, p)
		}
	}
	slices.SortFunc(h.shown, func(a, b *panel) int {
		rank := func(p *panel) int64 { return int64(p.id) + map[bool]int64{true: 1 << 32}[p.Modal] }
		return cmp.Compare(rank(a), rank(b))
	})
}

func (h *Helm) modal() *panel {
	if last := len(h.shown) - 1; last >= 0 && h.shown[last].Modal && h.send != nil {
		return h.shown[last]
	}
	return nil
}

func (h *Helm) pointedAt() *panel {
	if h.In == nil {
		return nil
	}
	pointer, _ := h.In.Pointer()
	for _, p := range slices.Backward(h.shown) {
		if p.area().Holds(pointer) {
			return p
		}
	}
	return nil
}

// togglePanels opens or closes those whose action, by its number, has been asked for.
func (h *Helm) togglePanels(asked func(action int) bool) {
	var opened *panel
	for _, p := range h.panels {
		if p.Action != 0 && asked(p.Action) {
			h.theme.Play(ui.MoveSound)
			p.toggled = !p.toggled
			if p.toggled && p.Modal {
				opened = p
			}
		}
	}
	for _, p := range h.panels {
		p.toggled = p.toggled && (opened == nil || p == opened || !p.Modal)
	}
}

func (h *Helm) presses(number int) (pressed bool) {
	if action := scene.List[scene.Action](h.Actions).At(scene.Ref(number)); action != nil {
		_, pressed = h.In.ActionPressed(action)
	}
	return pressed
}

func (h *Helm) useKeys(p *panel) {
	if h.In.Triggered(input.OpenMenu) || h.In.Triggered(input.Back) && h.In.Device() != input.Mouse {
		p.toggled = false
		return
	}
	for command, way := range map[input.Command]int{input.Up: -1, input.Down: 1} {
		if h.In.Triggered(command) {
			p.stepFocus(way)
		}
	}
	if p.focus < len(p.lines) && h.In.Triggered(input.Accept) {
		h.chooseRow(p, &p.lines[p.focus].Row, false)
	} else if p.focus < len(p.lines) && h.In.Triggered(input.Erase) {
		h.chooseRow(p, &p.lines[p.focus].Row, true)
	}
}

// stepFocus goes to the next line that gives an order, or with none that way, scrolls.
func (p *panel) stepFocus(way int) {
	for next := p.focus + way; next >= 0 && next < len(p.lines); next += way {
		if l := &p.lines[next]; l.Order != 0 {
			p.focus = next
			p.scrollTo(max(l.top+l.height-p.room(), min(p.offset(), l.top)))
			return
		}
	}
	p.scrollTo(p.offset() + float64(way*rowHeight))
}

func (h *Helm) useMouse(p *panel) {
	pointer, moved := h.In.Pointer()
	if p.Action != 0 && p.Title != "" && h.In.Triggered(input.Click) && p.closer().Holds(pointer) {
		p.toggled = false
		return
	}
	if p.Map {
		h.useMap(h.Renderer.MapCamera(p.inside()).FromScreen(pointer))
		return
	}
	p.scrollTo(p.offset() - max(-3, min(h.In.Wheel(), 3))*rowHeight)
	if at := p.lineAt(pointer); at >= 0 {
		if moved && p.lines[at].Order != 0 {
			p.focus = at
		}
		if h.In.Triggered(input.Click) || h.In.Triggered(input.RightClick) {
			h.chooseRow(p, &p.lines[at].Row, !h.In.Triggered(input.Click))
		}
	}
}

// useMap aims as the field does, and otherwise moves the camera.
func (h *Helm) useMap(at motion.Vec) {
	if h.aiming.Order != "" {
		h.aim(at, 0)
	} else if camera := h.View.Catalog.Camera; camera != nil && camera.Pan && h.In.Held(input.Click) {
		h.Renderer.LookAt(at)
	}
	for i, order := range h.View.Catalog.Orders {
		if action := scene.List[scene.Action](h.Actions).At(scene.Ref(order.Action)); action != nil && order.Aimed && order.Units {
			if device, pressed := h.In.ActionPressed(action); pressed && device == input.Mouse {
				h.begin(scene.Ref(i+1), "")
				h.give(at, 0)
			}
		}
	}
}

func (h *Helm) chooseRow(p *panel, row *scene.Row, other bool) {
	order := row.Order
	if other {
		order = row.Other
	}
	if order == 0 || h.send == nil {
		return
	} else if row.Disabled {
		h.theme.Play(ui.ErrorSound)
		return
	}
	h.theme.Play(ui.MoveSound)
	if given := h.View.Catalog.Orders.At(order); given != nil { // so that a mouse alone can open a panel
		h.togglePanels(func(action int) bool { return action == given.Action })
	}
	h.begin(order, row.Value)
	if p.Modal && h.aiming.Order != "" { // the field must be in sight
		p.toggled = false
	}
}
