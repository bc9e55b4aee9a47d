package panels

import (
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// UpdateKeys opens and closes panels by their actions, and gives the keys to a modal one.
func (s *Set) UpdateKeys() {
	s.toggle(func(action int) bool {
		_, pressed := s.orders.ActionPressed(action)
		return pressed
	})
	p := s.modal()
	if p == nil {
		return
	}
	in := s.frame.Input
	if in.Triggered(input.OpenMenu) || in.Triggered(input.Back) && !in.UsesPointer() {
		p.toggled = false
		return
	}
	if in.Triggered(input.Up) {
		p.moveFocus(-1)
	}
	if in.Triggered(input.Down) {
		p.moveFocus(1)
	}
	switch focused := p.focusedLine(); {
	case focused == nil:
	case in.Triggered(input.Accept):
		s.choose(p, focused, focused.Order)
	case in.Triggered(input.Erase):
		s.choose(p, focused, focused.Other)
	}
}

// toggle opens or closes the panels whose action is wanted. Opening a modal one closes the other modal ones.
func (s *Set) toggle(wanted func(action int) bool) {
	var opened *panel
	for _, p := range s.byID {
		if p.Action != 0 && wanted(p.Action) {
			s.frame.Theme.Play(ui.MoveSound)
			p.toggled = !p.toggled
			if p.toggled && p.Modal {
				opened = p
			}
		}
	}
	for _, p := range s.byID {
		if opened != nil && p != opened && p.Modal {
			p.toggled = false
		}
	}
}

// UpdateMouse gives the mouse to the panel under the pointer. It must be called only if HasPointer.
func (s *Set) UpdateMouse() {
	p := s.hovered()
	in := s.frame.Input
	pointer, moved := in.Pointer()
	if p.Action != 0 && p.Title != "" && in.Triggered(input.Click) && p.closeButton().Contains(pointer) {
		p.toggled = false
		return
	}
	if p.Map {
		transform := render.MinimapTransform(s.renderer.View().Catalog.Field, p.content())
		s.updateMinimap(transform.FromScreen(pointer))
		return
	}
	p.scrollTo(p.offset() - in.LimitedWheel()*rowHeight)
	at := p.lineAt(pointer)
	if at < 0 {
		return
	}
	hovered := &p.lines[at]
	if moved && hovered.Order != 0 {
		p.focus = at
	}
	if in.Triggered(input.Click) {
		s.choose(p, hovered, hovered.Order)
	} else if in.Triggered(input.RightClick) {
		s.choose(p, hovered, hovered.Other)
	}
}

// updateMinimap aims at a point of the field as a click there would, and otherwise moves the camera to it.
func (s *Set) updateMinimap(at motion.Vec) {
	if s.orders.Aiming() {
		s.orders.Aim(at, 0)
	} else if s.renderer.Camera().CanPan() && s.frame.Input.Held(input.Click) {
		s.renderer.Camera().LookAt(at)
	}
	s.orders.IssueOnMinimap(at)
}

// choose begins one of a line's two orders.
func (s *Set) choose(p *panel, l *line, order scene.Ref) {
	if order == 0 || !s.orders.Enabled() {
		return
	}
	if l.Disabled {
		s.frame.Theme.Play(ui.ErrorSound)
		return
	}
	s.frame.Theme.Play(ui.MoveSound)
	// The row counts as a press of its order's action, so that a mouse alone can open a panel.
	if definition := s.renderer.View().Catalog.Orders.At(order); definition != nil {
		s.toggle(func(action int) bool { return action == definition.Action })
	}
	s.orders.Begin(order, l.Value)
	if p.Modal && s.orders.Aiming() { // the field must be in sight
		p.toggled = false
	}
}
