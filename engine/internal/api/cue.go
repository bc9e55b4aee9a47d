package api

import (
	"maps"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const maxCues = 32 // for each player

var (
	cueSeconds = schema.Range(0, scene.MaxLife/motion.TickRate)
	cueVolley  = schema.Record("CueVolley", cueVolleyFields()...)

	cueMethod = function{
		name: "cue", call: setCue,
		doc: "Tells the player's client what an action will do, so that it shows that at once, whatever the round trip. It changes nothing " +
			"in the match: a script must still fire, and each real volley then replaces the one that was shown. " +
			"A cue lasts until its key is set again, or to nil, or until a reload.",
		params: params(schema.Need("key", schema.Text(64), ""), schema.May("cue", schema.Record("Cue",
			schema.Need("action", schema.String, "The one that sets it off."),
			schema.May("release", schema.Boolean, "It plays when the action is let go. Otherwise it plays on a press, and after each cooldown while that is held."),
			schema.May("min_held", cueSeconds, "It plays only once the action has been held so long."),
			schema.May("max_held", cueSeconds, "And only up to so long."),
			schema.May("cooldown", cueSeconds, "Seconds for which it holds back all the player's cues that have one."),
			schema.May("buffer", cueSeconds, "A press that comes up to so long before the cooldown ends plays when it does."),
			schema.May("effect", schema.ID("effect"), "Played on the player's entity, for them alone. Volleys play their own `muzzle`."),
			schema.May("x", schema.Number, "Of the effect, from the entity's centre."), schema.May("y", schema.Number, "Likewise."),
			schema.May("volleys", schema.List(cueVolley).AtMost(scene.MaxCueVolleys), "As the player's entity will `fire` them."),
		), "")),
	}
)

// cueVolleyFields returns those of a real volley that a client can play out by itself.
func cueVolleyFields() (fields []schema.Field) {
	for _, field := range fireOptions.Fields {
		switch field.Name {
		case "aim", "life":
			continue
		case "angle":
			field.Doc = "The direction: 0 is right, and 90 is down."
		case "damage":
			field.Doc = "Ignored, so that the fields of a real volley can be copied."
		}
		fields = append(fields, field)
	}
	return append(fields, schema.Need("bullet", schema.ID("bullet"), "What is fired."))
}

func setCue(c call) int {
	p, key := c.self().(*player), c.current().ID+":"+c.text(0)
	c.vm.Charge(4 * showCost)
	if c.arg(1) == lua.LNil || p.left {
		c.Scene.Cues.Remove(p.cues[key])
		delete(p.cues, key)
		return 0
	}
	cue := c.readCue(c.record(1))
	if p.cues[key] == 0 {
		if len(p.cues) == maxCues {
			c.fail("a player can have at most %d cues", maxCues)
		}
		if p.cues == nil {
			p.cues = map[string]scene.ID{}
		}
		p.cues[key] = c.Scene.Cues.NextID(&c.show.lastCue)
	}
	c.Scene.Cues.SetFor(scene.Only(p.seat), p.cues[key], cue)
	return 0
}

func (c call) readCue(given schema.Values) scene.Cue {
	ticks := func(name string) int { return int(math.Round(given.Number(name) * motion.TickRate)) }
	cue := scene.Cue{
		Action: c.action(given.String("action")), Release: given.Bool("release"),
		MinHeld: ticks("min_held"), MaxHeld: ticks("max_held"), Cooldown: ticks("cooldown"), Buffer: ticks("buffer"),
		Effect: c.Set.Ref("effect", given.String("effect")), Offset: given.Vec("x", "y"),
	}
	for i, item := range slices.Collect(schema.Items(given.Get("volleys"))) {
		v := cueVolley.Read(item)
		ref := c.Set.Ref("bullet", v.String("bullet"))
		cue.Volleys[i] = scene.Volley{Bullet: ref, Volley: motion.Volley{
			Life: c.Set.Bullets.At(ref).Life, Origin: v.Vec("x", "y"), Angle: v.Number("angle"), Spread: v.Number("spread"),
			Count: v.Int("count"), Speed: v.Number("speed"), Accel: v.Number("accel"), Turn: v.Number("turn"),
		}.Quantised()}
	}
	return cue
}

func (r *Runtime) removeCues(p *player) {
	for _, id := range slices.Sorted(maps.Values(p.cues)) {
		r.Scene.Cues.Remove(id)
	}
	clear(p.cues)
}

// removeStaleCues removes those that name a definition which is gone.
func (r *Runtime) removeStaleCues() {
	for _, p := range r.seats {
		if p == nil {
			continue
		}
		for _, key := range slices.Sorted(maps.Keys(p.cues)) {
			if r.isStale(r.Scene.Cues.Get(p.cues[key])) {
				r.Scene.Cues.Remove(p.cues[key])
				delete(p.cues, key)
			}
		}
	}
}

func (r *Runtime) isStale(cue *scene.Cue) bool {
	catalog := r.Set.Catalog
	for _, volley := range cue.Volleys {
		if bullet := catalog.Bullets.At(volley.Bullet); volley.Bullet != 0 && (bullet == nil || bullet.ID == "") {
			return true
		}
	}
	effect := catalog.Effects.At(cue.Effect)
	return r.Set.Actions>>cue.Action&1 == 0 || cue.Effect != 0 && (effect == nil || effect.ID == "")
}
