package modtest

import (
	"encoding/json"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/bindings"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/luavalue"
	"github.com/perilune-engine/perilune/engine/internal/player"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/sim"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// inputCost is the instructions billed for each input that a test asks for.
const inputCost = 200

var testOptions = schema.Record("TestOptions",
	schema.Optional("game", schema.String, "A game to start; by default, none."),
	schema.Optional("players", schema.Integer(0, scene.MaxSeats),
		"How many players have joined when the test starts.").Or(0),
	schema.Optional("options", schema.Map(schema.String, defs.Option), "The game's options."),
	schema.Optional("saved", schema.Any, "What `world.saved` returns to this mod, as if the match were continued."),
	schema.Optional("seed", schema.Integer(0, schema.MaxNumber), "The seed of `math.random`.").Or(1),
	schema.Optional("timeout", schema.Range(0, 36_000), "Seconds of the match after which the test fails.").Or(600),
)

var testRequest = schema.Record("TestRequest",
	schema.Optional("units", schema.List(entity.Type).AtMost(scene.MaxUnits),
		"The entities that the player has selected."),
	schema.Optional("x", schema.Number, "The x in the field that the order is aimed at."),
	schema.Optional("y", schema.Number, "The y in the field that the order is aimed at."),
	schema.At,
	schema.Optional("target", entity.Type, "The entity that the order is aimed at."),
	schema.Optional("value", schema.Text(scene.MaxValue), "The `value` of the panel row that is chosen."),
	schema.Optional("queued", schema.Boolean, "Shift is held, so the order should follow the player's earlier ones."),
)

var (
	playerParam = schema.Required("player", player.Type, "")
	actionParam = schema.Required("action", schema.String, "")
)

// Sections returns the part of the API that only a mod under test has, for documentation:
// the function test, and then the table of that name.
func Sections() []*bindings.Section {
	r := &Runner{}
	table := r.section()
	return []*bindings.Section{{Title: table.Title, Functions: []bindings.Function{*r.declareFunction()}}, table}
}

func (r *Runner) declareFunction() *bindings.Function {
	return &bindings.Function{
		Name: "test",
		Doc: "Declares a test, in a file of `tests/`. It runs as a task in a fresh match, " +
			"with the mod and its dependencies loaded and their systems running, " +
			"and passes if it returns with no script error anywhere. The options may be left out.",
		Phase: bindings.WhileLoading,
		Params: bindings.Params(
			schema.Required("name", schema.String, ""),
			schema.Required("options", schema.OneOf(testOptions, schema.Function), ""),
			schema.Optional("fn", schema.Function, ""),
		),
		Run: r.declare,
	}
}

func (r *Runner) section() *bindings.Section {
	return &bindings.Section{
		Title: "Tests",
		Name:  "test",
		Doc:   "The functions of `test` exist only under `perilune-dev test`. Input takes effect at the next tick.",
		Functions: []bindings.Function{{
			Name:    "last_save",
			Doc:     "Returns this mod's part of the save as it was at the end of the last tick, and its caption.",
			Returns: "any, string?",
			Run:     lastSave,
		}, {
			Name: "hud",
			Doc: "Returns a copy of the widgets that a player sees now, by key. " +
				"Another mod's keys follow its id and a colon, as in `base:results.title`. " +
				"Where a key is shown both to all and to this player, it gives the player's own. " +
				"One who has left sees none.",
			Params:  bindings.Params(playerParam),
			Returns: "table<string, TestWidget>",
			Result:  testWidget,
			Run:     seenWidgets,
		}, {
			Name:   "press",
			Doc:    "Has a player hold an action down.",
			Params: bindings.Params(playerParam, actionParam),
			Run:    func(c bindings.Call) int { return r.setAction(c, true) },
		}, {
			Name:   "release",
			Doc:    "Has a player let go of an action.",
			Params: bindings.Params(playerParam, actionParam),
			Run:    func(c bindings.Call) int { return r.setAction(c, false) },
		}, {
			Name: "point",
			Doc:  "Moves a player's pointer.",
			Params: bindings.Params(
				playerParam,
				schema.X("x"),
				schema.Required("y", schema.Number, ""),
			),
			Run: r.point,
		}, {
			Name:   "aim",
			Doc:    "Has a player aim with the right stick, to within half a degree, until the next `test.point`.",
			Params: bindings.Params(playerParam, schema.Required("angle", schema.Number, "")),
			Run:    r.aim,
		}, {
			Name:   "steer",
			Doc:    "Moves a player's left stick. A length of 1 is all the way, and at 0, 0 the four actions steer again.",
			Params: bindings.Params(playerParam, schema.X("x"), schema.Required("y", schema.Number, "")),
			Run:    r.steer,
		}, {
			Name: "order",
			Doc:  "Gives an order as a player's client would, so it is checked in the same way.",
			Params: bindings.Params(
				playerParam,
				schema.Required("order", schema.ID("order"), ""),
				schema.Optional("request", testRequest, ""),
			),
			Run: r.order,
		}, {
			Name:   "join",
			Doc:    "Adds a player, in the lowest free seat.",
			Params: bindings.Params(schema.Optional("name", schema.Text(64), "").Or("Tester")),
			Run:    r.join,
		}, {
			Name:   "leave",
			Doc:    "Removes a player.",
			Params: bindings.Params(playerParam),
			Run:    r.leave,
		}, {
			Name:   "drop",
			Doc:    "Removes a player as a lost connection does, and brings them back after some seconds.",
			Params: bindings.Params(playerParam, schema.Required("seconds", schema.Range(0, 3600), "")),
			Run:    r.drop,
		}, {
			Name:   "command",
			Doc:    "Runs a command, as the host.",
			Params: bindings.Params(schema.Required("command", schema.ID("command"), "")),
			Rest:   "its words",
			Run:    r.command,
		}, {
			Name: "reload",
			Doc:  "Reloads all mods after this tick, as `--dev` does, and waits until that is done.",
			Rest: "paths of the mod's files that are to count as edited",
			Run:  r.requestReload,
		}},
	}
}

func (r *Runner) declare(c bindings.Call) int {
	options, body := testOptions.Read(c.Arg(1)), c.Arg(2)
	if c.Arg(1).Type() == lua.LTFunction {
		body = c.Arg(1)
	}
	run, given := body.(*sandbox.Function)
	if !given {
		c.Fail("it needs a function")
	}
	test := Test{
		Name:    c.Text(0),
		Site:    r.sim.Loader.Definer.Site(),
		Game:    options.String("game"),
		Players: options.Int("players"),
		Options: map[string]string{},
		Seed:    uint64(options.Int("seed")),
		Ticks:   defs.Ticks(options.Number("timeout")),
		run:     run,
	}
	if settings, given := options.Get("options").(*sandbox.Table); given {
		for name, value := range settings.All {
			test.Options[name.String()] = luavalue.Text(value)
		}
	}
	if options.Has("saved") {
		parts := map[string]json.RawMessage{c.Mod.ID: bindings.EncodeStored(c, options.Get("saved"))}
		text, _ := json.Marshal(sim.Save{Caption: test.Name, Mods: parts}) // its part is JSON
		test.Save = string(text)
	}
	r.Tests = append(r.Tests, test)
	return 0
}

func lastSave(c bindings.Call) int {
	save, _ := sim.DecodeSave(c.Sim.Standing.Save) // this engine has made it
	if save.Caption == "" {
		return c.Return(lua.LNil)
	}
	return c.Return(bindings.DecodeStored(c, save.Mods[c.Mod.ID]), lua.LString(save.Caption))
}

// queue ends a call that asks for some input in the next tick, and returns nothing.
func (r *Runner) queue(apply func()) int {
	r.sim.VM.Charge(inputCost)
	r.inputs = append(r.inputs, apply)
	return 0
}

// queueFor is queue for the player who is the call's first argument, unless they have left by then.
func (r *Runner) queueFor(c bindings.Call, apply func(*player.Player)) int {
	p := player.FromLua(c.Arg(0))
	return r.queue(func() {
		if !p.Left {
			apply(p)
		}
	})
}

func (r *Runner) setAction(c bindings.Call, held bool) int {
	bit := uint64(1) << c.Action(c.Text(1))
	return r.queueFor(c, func(p *player.Player) {
		controls := p.Controls
		controls.Held &^= bit
		if held {
			controls.Held |= bit
		}
		r.sim.Players.SetControls(p.Seat, controls)
	})
}

func (r *Runner) point(c bindings.Call) int {
	x, y := int32(c.Number(1)), int32(c.Number(2))
	return r.queueFor(c, func(p *player.Player) {
		p.Controls.PointerX, p.Controls.PointerY = x, y
		p.Controls.AimX, p.Controls.AimY = 0, 0
	})
}

func (r *Runner) aim(c bindings.Call) int {
	x, y := motion.StickAt(motion.Direction(c.Number(1)))
	return r.queueFor(c, func(p *player.Player) { p.Controls.AimX, p.Controls.AimY = x, y })
}

func (r *Runner) steer(c bindings.Call) int {
	x, y := motion.StickAt(motion.Vec{X: c.Number(1), Y: c.Number(2)})
	return r.queueFor(c, func(p *player.Player) { p.Controls.StickX, p.Controls.StickY = x, y })
}

func (r *Runner) order(c bindings.Call) int {
	given := c.Record(2)
	request := &scene.Request{
		Order:  c.Text(1),
		Point:  given.Vec("x", "y"),
		Value:  given.String("value"),
		Queued: given.Bool("queued"),
	}
	for unit := range schema.Items(given.Get("units")) {
		request.Units = append(request.Units, entity.FromLua(unit).ID)
	}
	if target := entity.FromLua(given.Get("target")); target != nil {
		request.Target = target.ID
	}
	return r.queueFor(c, func(p *player.Player) { r.sim.GiveOrder(p.Seat, request) })
}

func (r *Runner) join(c bindings.Call) int {
	name := c.Text(0)
	return r.queue(func() {
		for seat := 1; seat <= r.sim.Loaded.Game.MaxPlayers; seat++ {
			if r.sim.Players.Holder(seat) == nil {
				r.sim.Players.Join(seat, name, name)
				return
			}
		}
	})
}

func (r *Runner) leave(c bindings.Call) int {
	return r.queueFor(c, func(p *player.Player) { r.sim.Players.Leave(p.Seat) })
}

func (r *Runner) drop(c bindings.Call) int {
	back := r.sim.World.Now() + defs.Ticks(c.Number(1))
	return r.queueFor(c, func(p *player.Player) {
		r.sim.Players.Suspend(p.Seat)
		r.resumeAt(p.Seat, back)
	})
}

func (r *Runner) resumeAt(seat, tick int) {
	r.inputs = append(r.inputs, func() {
		if r.sim.World.Now() < tick {
			r.resumeAt(seat, tick)
		} else {
			r.sim.Players.Resume(seat)
		}
	})
}

func (r *Runner) command(c bindings.Call) int {
	id := c.Text(0)
	var words []string
	for _, word := range c.Rest() {
		words = append(words, luavalue.Text(word))
	}
	return r.queue(func() { r.sim.RunCommand(0, id, words) })
}

func (r *Runner) requestReload(c bindings.Call) int {
	c.CheckCanWait()
	r.reload = &reloadRequest{}
	for _, name := range c.Rest() {
		_, err := c.Mod.File(name.String())
		c.Must(err)
		r.reload.edited = append(r.reload.edited, c.Mod.ID+":"+name.String())
	}
	r.sim.Tasks.Sleep(1)
	return c.Args.Suspend()
}
