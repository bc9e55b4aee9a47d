package defs

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var bulletKind = Kind{
	Name: "bullet",
	Doc: "What `Entity:fire` shoots. It strikes entities that have a hitbox, each once, " +
		"but never the one that fired it, or a part of the same whole. " +
		"It is gone after `life`, or on flying 64 pixels out of the field.",
	Type: schema.Record("BulletDef",
		schema.Optional("sprite", schema.ID("sprite"), "What the bullet looks like."),
		schema.Optional("radius", schema.Range(0, 10_000), "The radius of the bullet's hitbox.").Or(6),
		schema.Optional("damage", schema.Number, "The `damage` of each hit, which the engine only passes on.").Or(1),
		schema.Optional("hits", schema.List(TeamName), "The teams that the bullet strikes; by default, any but its own."),
		schema.Optional("pierce", schema.Boolean, "The bullet flies on after striking an entity."),
		schema.Optional("life", schema.Range(0, scene.MaxLife/motion.TickRate), "Seconds that the bullet lasts.").Or(20),
		schema.Optional("rotate", schema.Boolean, "The bullet's sprite points the way that it flies."),
		schema.Optional("ghost", schema.Boolean, "The bullet passes through terrain, which otherwise stops its centre."),
		schema.Optional("muzzle", schema.ID("effect"),
			"An effect that is played where each volley is fired, at no cost to the network."),
	),
}

// Bullet is what the server alone knows of a bullet.
type Bullet struct {
	Mod    string // that defines it
	ID     lua.LValue
	Damage float64
	Life   int // in ticks
}

func (s *Set) addBullet(def *Def, v schema.Values) error {
	hits, err := s.teams.mask(v.Strings("hits"))
	if v.Has("hits") && hits == 0 && err == nil {
		hits, err = s.teams.mask([]string{"\x00nobody"}) // zero would mean the default
	}
	setAt(&s.Bullets, def.Ref, Bullet{
		Mod:    def.Sites[0].Mod.ID,
		ID:     lua.LString(def.ID),
		Damage: v.Number("damage"),
		Life:   Ticks(v.Number("life")),
	})
	setAt(&s.Catalog.Bullets, def.Ref, scene.Bullet{
		ID:     def.ID,
		Sprite: s.Ref("sprite", v.String("sprite")),
		Radius: v.Number("radius"),
		Rotate: v.Bool("rotate"),
		Hits:   hits,
		Pierce: v.Bool("pierce"),
		Ghost:  v.Bool("ghost"),
		Muzzle: s.Ref("effect", v.String("muzzle")),
	})
	return err
}
