package bindings

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/player"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var (
	cueSeconds = schema.Range(0, scene.MaxLife/motion.TickRate)
	cueVolley  = schema.Record("CueVolley", cueVolleyFields()...)
)

var cueRecord = schema.Record("Cue",
	schema.Required("action", schema.String, "The action that sets the cue off."),
	schema.Optional("release", schema.Boolean,
		"The cue plays when the action is let go. "+
			"Otherwise it plays on a press, and after each cooldown while that is held."),
	schema.Optional("min_held", cueSeconds, "The cue plays only once the action has been held for so many seconds."),
	schema.Optional("max_held", cueSeconds, "The cue plays only if the action has been held for at most so many seconds."),
	schema.Optional("cooldown", cueSeconds,
		"Seconds for which the cue holds back all the player's cues that have a cooldown."),
	schema.Optional("buffer", cueSeconds,
		"A press that comes up to so many seconds before the cooldown ends plays when it does."),
	schema.Optional("aimed", schema.Boolean,
		"The player's `aim` is added to the angles of the volleys and the effect, and turns their offsets."),
	schema.Optional("effect", schema.ID("effect"),
		"An effect that is played on the player's entity, for them alone. Volleys play their own `muzzle`."),
	schema.Optional("x", schema.Number, "How far to the right of the entity's centre the `effect` plays."),
	schema.Optional("y", schema.Number, "How far below the entity's centre the `effect` plays."),
	schema.At,
	schema.Optional("volleys", schema.List(cueVolley).AtMost(scene.MaxCueVolleys),
		"The volleys to show, as the player's entity will `fire` them."),
)

var cueMethod = Function{
	Name: "cue",
	Doc: "Tells the player's client what an action will do, so that it shows that at once, whatever the round trip. " +
		"It changes nothing in the match: a script must still fire, " +
		"and each real volley then replaces the one that was shown. " +
		"A cue lasts until its key is set again, or to nil, or until a reload.",
	Params: Params(schema.Required("key", schema.Text(64), ""), schema.Optional("cue", cueRecord, "")),
	Run:    setCue,
}

// cueVolleyFields returns those of a real volley that a client can play out by itself.
func cueVolleyFields() (fields []schema.Field) {
	for _, field := range volleyRecord.Fields {
		switch field.Name {
		case "aim", "life":
			continue
		case "angle":
			field.Doc = "The volley's direction: 0 is right, and 90 is down."
		case "damage":
			field.Doc = "Ignored, so that the fields of a real volley can be copied."
		}
		fields = append(fields, field)
	}
	return append(fields, schema.Required("bullet", schema.ID("bullet"), "The bullet that is fired."))
}

func setCue(c Call) int {
	cues, p := &c.Sim.Players.Cues, c.self().(*player.Player)
	key := c.Sim.Scripts.Current().ID + ":" + c.Text(0)
	c.charge(4 * showCost)
	if c.Arg(1) == lua.LNil || p.Left {
		cues.Remove(p, key)
	} else {
		c.Must(cues.Set(p, key, readCue(c, c.Record(1))))
	}
	return 0
}

func readCue(c Call, given schema.Values) scene.Cue {
	ticks := func(name string) int { return int(math.Round(given.Number(name) * motion.TickRate)) }
	cue := scene.Cue{
		Action:   c.Action(given.String("action")),
		Release:  given.Bool("release"),
		Aimed:    given.Bool("aimed"),
		MinHeld:  ticks("min_held"),
		MaxHeld:  ticks("max_held"),
		Cooldown: ticks("cooldown"),
		Buffer:   ticks("buffer"),
		Effect:   c.ref("effect", given.String("effect")),
		Offset:   given.Vec("x", "y"),
	}
	for i, item := range slices.Collect(schema.Items(given.Get("volleys"))) {
		v := cueVolley.Read(item)
		ref := c.ref("bullet", v.String("bullet"))
		volley := &cue.Volleys[i]
		*volley = scene.Volley{Bullet: ref, Volley: readPattern(v, c.defs().Bullets.At(ref)).Quantised()}
		if hasPlan(v) {
			plan := readPlan(c, firingOf(nil, v.String("bullet"), v), v, &volley.Life)
			c.charge(stepCost * len(plan.Steps))
			encoded, err := plan.AppendTo(nil, &volley.Volley)
			c.Must(err)
			volley.Plan = string(encoded)
		}
	}
	if cue.PlanBytes() > scene.MaxCuePlanBytes {
		c.Fail("the cue's volleys have too many steps; it needs only those of their first half second")
	}
	return cue
}
