package api

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/net/scene"
)

// Test is a test that a mod has declared.
type Test struct {
	Name    string
	Site    defs.Site
	Game    string
	Players int
	Options map[string]string
	Seed    uint64
	Ticks   int // that it may take
	Run     *lua.LFunction
}

type runningTest struct {
	*Test
	task *task.Task
}

var (
	testOptions = schema.Record("TestOptions",
		schema.May("game", schema.String, "A game to start; by default, none."),
		schema.May("players", schema.Integer(0, scene.MaxSeats), "How many have joined when it starts.").Or(0),
		schema.May("options", schema.Map(schema.String, defs.Option), "The game's options."),
		schema.May("seed", schema.Integer(0, schema.MaxNumber), "For `math.random`.").Or(1),
		schema.May("timeout", schema.Range(0, 36_000), "Seconds of the match after which it fails.").Or(600),
	)
	playerParam = schema.Need("player", playerType, "")

	declareTest = function{
		name: "test", phase: whileLoading, call: addTest,
		doc: "Declares a test, in a file of `tests/`. It runs as a task in a fresh match, with the mod and its dependencies loaded and " +
			"their systems running, and passes if it returns with no script error anywhere. The options may be left out.",
		params: params(schema.Need("name", schema.String, ""), schema.Need("options", schema.OneOf(testOptions, schema.Function), ""),
			schema.May("fn", schema.Function, "")),
	}

	testSection = section{title: "Tests", name: "test", doc: "These exist only under `perilune-dev test`. Each takes effect at the next tick's input.",
		functions: []function{{
			name: "press", doc: "Holds an action down.", params: params(playerParam, actionParam),
			call: func(c call) int { return c.scriptAction(true) },
		}, {
			name: "release", doc: "Lets it go.", params: params(playerParam, actionParam),
			call: func(c call) int { return c.scriptAction(false) },
		}, {
			name: "point", doc: "Moves a player's pointer.", params: params(playerParam, xParam, yParam),
			call: func(c call) int {
				x, y := int32(c.number(1)), int32(c.number(2))
				return c.scriptPlayer(func(p *player) { p.controls.PointerX, p.controls.PointerY = x, y })
			},
		}, testOrder, {
			name:   "join",
			doc:    "Adds a player, in the lowest free seat.",
			params: params(schema.May("name", schema.Text(64), "").Or("Tester")),
			call: func(c call) int {
				name := c.text(0)
				return c.scriptInput(func() {
					for seat := 1; seat <= c.Game.MaxPlayers; seat++ {
						if c.seats[seat] == nil && c.away[seat] == nil {
							c.Join(seat, name, name)
							return
						}
					}
				})
			},
		}, {
			name: "leave", doc: "Removes a player.", params: params(playerParam),
			call: func(c call) int { return c.scriptPlayer(func(p *player) { c.Leave(p.seat) }) },
		}, {
			name: "drop", doc: "Removes a player as a lost connection does, and brings them back after some seconds.",
			params: params(playerParam, schema.Need("seconds", schema.Range(0, 3600), "")),
			call: func(c call) int {
				back := c.World.Now() + defs.Ticks(c.number(1))
				return c.scriptPlayer(func(p *player) {
					c.Suspend(p.seat)
					c.resumeAt(p.seat, back)
				})
			},
		}, {
			name:   "command",
			doc:    "Runs a command, as the host.",
			params: params(schema.Need("command", schema.ID("command"), "")),
			rest:   "its words",
			call: func(c call) int {
				id, words := c.text(0), []string{}
				for _, word := range c.rest() {
					words = append(words, optionText(word))
				}
				return c.scriptInput(func() { c.Command(0, id, words) })
			},
		}, {
			name: "reload", rest: "paths of the mod's files that are to count as edited",
			doc: "Reloads all mods after this tick, as `--dev` does, and waits until that is done.",
			call: func(c call) int {
				c.checkCanWait()
				c.testReload = &testReload{}
				for _, name := range c.rest() {
					_, err := c.mod.File(name.String())
					c.must(err)
					c.testReload.edited = append(c.testReload.edited, c.mod.ID+":"+name.String())
				}
				c.tasks.Sleep(1)
				return c.vm.Yield(c.L)
			},
		}},
	}
)

func (r *Runtime) resumeAt(seat, tick int) {
	r.scripted = append(r.scripted, func() {
		if r.World.Now() < tick {
			r.resumeAt(seat, tick)
		} else {
			r.Resume(seat)
		}
	})
}

type testReload struct{ edited []string }

func (r *Runtime) serveTestReload() {
	if asked := r.testReload; asked != nil {
		r.testReload = nil
		if fault := r.Reload(r.Mods(), asked.edited...); fault != nil {
			r.Report(fault)
		}
	}
}

func (r *Runtime) installTests(m *loaded) {
	declare := r.bind(&declareTest, m, nil)
	meta := r.lua.CreateTable(0, 1)
	meta.RawSetString("__call", r.lua.NewFunction(func(L *lua.LState) int {
		L.Remove(1)
		return declare.GFunction(L)
	}))
	r.install(&testSection, m).Metatable = meta
}

func optionText(value lua.LValue) string {
	if number, is := value.(lua.LNumber); is {
		return sandbox.FormatNumber(float64(number))
	}
	return value.String()
}

func addTest(c call) int {
	options, body := testOptions.Read(c.arg(1)), c.arg(2)
	if c.arg(1).Type() == lua.LTFunction {
		body = c.arg(1)
	}
	run, given := body.(*lua.LFunction)
	if !given {
		c.fail("it needs a function")
	}
	test := Test{
		Name:    c.text(0),
		Site:    c.site(),
		Game:    options.String("game"),
		Players: options.Int("players"),
		Options: map[string]string{},
		Seed:    uint64(options.Int("seed")), Ticks: defs.Ticks(options.Number("timeout")), Run: run,
	}
	if settings, given := options.Get("options").(*lua.LTable); given {
		for name, value := range schema.Entries(settings) {
			test.Options[name.String()] = optionText(value)
		}
	}
	c.Tests = append(c.Tests, test)
	return 0
}

func (c call) scriptInput(act func()) int {
	c.vm.Charge(taskCost)
	c.scripted = append(c.scripted, act)
	return 0
}

func (c call) scriptPlayer(act func(*player)) int {
	p := unwrap[player](c.arg(0))
	return c.scriptInput(func() {
		if !p.left {
			act(p)
		}
	})
}

func (c call) scriptAction(down bool) int {
	bit := uint64(1) << c.action(c.text(1))
	return c.scriptPlayer(func(p *player) {
		controls := p.controls
		controls.Held &^= bit
		if down {
			controls.Held |= bit
		}
		c.Control(p.seat, controls)
	})
}

// SelectTest makes the first Step start one of Tests.
func (r *Runtime) SelectTest(i int) { r.test = &runningTest{Test: &r.Tests[i]} }

// TestEnded tells whether the selected test has returned or failed.
func (r *Runtime) TestEnded() bool { return r.test.task != nil && r.test.task.Ended() }

// TestPlace returns where the selected test is waiting.
func (r *Runtime) TestPlace() (file string, line int) { return r.test.task.Place() }
