package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

var playMethod = Function{
	Name: "play",
	Doc: "Starts an animation of the entity's sprite, unless it loops and is playing already. " +
		"Returns the seconds that it lasts, or that one cycle does, so `wait(self:play(name))` waits for its end. " +
		"A body's own `animations` come back once it is over, or when this is called with no name.",
	Params: Params(
		schema.Optional("name", defs.AnimationName, ""),
		schema.Optional("options", schema.Record("PlayOptions",
			schema.Optional("once", schema.Boolean, "An animation that loops ends after one cycle."),
		), ""),
	),
	Returns: "number",
	Run:     play,
}

func play(c Call) int {
	e := c.livingSelf()
	was := c.Sim.Entities.Look(e)
	look, seconds, hasEnd := was, 0.0, false
	look.Animation, look.PlayOnce, look.Frame = 0, false, 0
	if c.Arg(0) != lua.LNil {
		sprite, animation, err := c.defs().FindAnimation(&look, c.Text(0))
		c.Must(err)
		look.Animation, look.PlayOnce = animation.ID, c.Record(1).Bool("once")
		if look.PlayOnce {
			animation = new(animation.Once())
		}
		seconds, hasEnd = sprite.Seconds(animation), animation.Passes > 0
	}
	if look != was || hasEnd {
		c.chargeTime(showCost)
		look.Since = c.now()
		c.Sim.World.Looks.Set(e.Entity, look)
	}
	return c.Return(lua.LNumber(seconds))
}

// carriesOn tells whether a look's sprite has its animation, which a change of sprite then does not start again.
func carriesOn(c Call, look *scene.Look) bool {
	sprite := c.defs().Catalog.Sprites.At(look.Sprite)
	return look.Animation != 0 && sprite != nil && sprite.Animation(look.Animation) != nil
}
