package defs

import (
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/internal/suggest"
	"github.com/perilune-engine/perilune/net/scene"
)

// gaitsRecord has its fields in the order of scene.Gait.
var gaitsRecord = schema.Record("BodyAnimations",
	schema.Optional("stand", AnimationName, "The animation of a body at rest."),
	schema.Optional("run", AnimationName, "The animation of a body that moves on the ground; by default, `stand`."),
	schema.Optional("rise", AnimationName, "The animation of a body on its way up; by default, `fall`, or else `run`."),
	schema.Optional("fall", AnimationName, "The animation of a body on its way down; by default, `rise`, or else `run`."),
)

var animationTrait = Trait{
	Field: schema.Optional("animation", AnimationName,
		"The animation of its sprite that the entity was last given. See `play`."),
	Get: func(s *Set, l *scene.Look) lua.LValue { return s.animationName(l, l.Animation) },
	Put: func(s *Set, l *scene.Look, v lua.LValue) error {
		id, err := s.animationID(l, v)
		if err == nil && id != l.Animation {
			l.Animation, l.PlayOnce = id, false
		}
		return err
	},
}

// FindAnimation returns one of the sprite that a look has.
func (s *Set) FindAnimation(look *scene.Look, name string) (*scene.Sprite, *scene.Animation, error) {
	sprite := s.Catalog.Sprites.At(look.Sprite)
	if sprite == nil {
		return nil, nil, errors.New("an entity needs a sprite to have an animation")
	}
	s.Charge(len(sprite.Animations) / 16)
	if a := sprite.Animation(scene.AnimationNamed(name)); a != nil && a.Name == name {
		return sprite, a, nil
	}
	if len(sprite.Animations) == 0 {
		return nil, nil, fmt.Errorf("the sprite %s has no animation %q, or any other: "+
			"give its definition animations, or its Aseprite file tags", sprite.ID, name)
	}
	var names []string
	for _, a := range sprite.Animations {
		names = append(names, a.Name)
	}
	schema.ChargeHint(s, name, names)
	return nil, nil, fmt.Errorf("the sprite %s has no animation %q%s", sprite.ID, name, suggest.Hint(name, names))
}

// animationID takes a name, or nil for none.
func (s *Set) animationID(look *scene.Look, name lua.LValue) (scene.AnimationID, error) {
	if name == lua.LNil {
		return 0, nil
	}
	_, a, err := s.FindAnimation(look, AnimationName.ReadString(name))
	if err != nil {
		return 0, err
	}
	return a.ID, nil
}

// animationName returns nil for one that the look's sprite lacks.
func (s *Set) animationName(look *scene.Look, id scene.AnimationID) lua.LValue {
	if sprite := s.Catalog.Sprites.At(look.Sprite); sprite != nil && sprite.Animation(id) != nil {
		return lua.LString(sprite.Animation(id).Name)
	}
	return lua.LNil
}

// PutGaits gives a look the animations of a value that BodyField has checked, or of nil.
func (s *Set) PutGaits(look *scene.Look, body lua.LValue) (err error) {
	names := bodyRecord.Read(body).Record("animations")
	for gait, field := range gaitsRecord.Fields {
		if look.Gaits[gait], err = s.animationID(look, names.Get(field.Name)); err != nil {
			return fmt.Errorf("body.animations.%s: %w", field.Name, err)
		}
	}
	return nil
}

// fromGaits returns a table that PutGaits would read as the same.
func (s *Set) fromGaits(look *scene.Look) *sandbox.Table {
	table := s.record()
	for gait, field := range gaitsRecord.Fields {
		table.RawSetString(field.Name, s.animationName(look, look.Gaits[gait]))
	}
	return table
}
