package entity

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/world"
	"github.com/perilune-engine/perilune/net/motion"
)

// SetBody gives a living entity without terrain a body, or with nil, takes it away.
func (s *Store) SetBody(e *Entity, physics *motion.Physics) {
	s.world.SetBody(e.Entity, physics)
	s.listenToBody(e)
}

func (s *Store) listenToBody(e *Entity) {
	var events world.BodyEvents
	for kind := world.Crushed; kind <= world.Landed; kind <<= 1 {
		if handlerOf(e.Def, kind) != nil {
			events |= kind
		}
	}
	s.world.Bodies.Listen(e.Entity, events)
}

// migrateBody keeps a body that scripts have set, unless the definition's has changed.
func (s *Store) migrateBody(e *Entity, was *defs.Entity) {
	is := e.Def.Body
	changed := (is == nil) != (was.Body == nil) || is != nil && *is != *was.Body
	if changed {
		s.world.SetBody(e.Entity, is)
	}
	s.listenToBody(e)
}

func handlerOf(def *defs.Entity, kind world.BodyEvents) *sandbox.Function {
	switch kind {
	case world.Crushed:
		return def.OnCrush
	case world.Dashed:
		return def.OnDash
	case world.Jumped:
		return def.OnJump
	case world.Bumped:
		return def.OnBump
	}
	return def.OnLand
}

// CallBodyHandlers tells scripts what bodies have done in this tick's motion.
// An event whose party has died since is dropped.
func (s *Store) CallBodyHandlers() {
	for _, event := range s.world.Bodies.Events() {
		e, other := s.Get(event.Entity), s.Get(event.Other)
		if e == nil || other == nil && event.Kind&(world.Bumped|world.Landed) != 0 {
			continue
		}
		script := s.scripts.OfDef(e.Def.Def, handlerOf(e.Def, event.Kind))
		speed := lua.LNumber(event.Speed)
		switch event.Kind {
		case world.Jumped:
			s.tasks.Call(script, &e.Owner, e.Handle(), lua.LNumber(event.AirJumps))
		case world.Bumped:
			s.tasks.Call(script, &e.Owner, e.Handle(), sideName(event.Side), speed, other.Handle())
		case world.Landed:
			s.tasks.Call(script, &e.Owner, e.Handle(), speed, other.Handle())
		default:
			s.tasks.Call(script, &e.Owner, e.Handle())
		}
	}
}

func sideName(side [2]int8) lua.LString {
	switch {
	case side[motion.X] < 0:
		return "left"
	case side[motion.X] > 0:
		return "right"
	case side[motion.Y] < 0:
		return "up"
	}
	return "down"
}
