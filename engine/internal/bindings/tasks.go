package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/event"
	"github.com/perilune-engine/perilune/engine/internal/luavalue"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/task"
)

var (
	eventName  = schema.Text(event.MaxNameBytes)
	eventParam = schema.Required("event", eventName, "")
	fnParam    = schema.Required("fn", schema.Function, "")
	awaitable  = schema.OneOf(entity.Type, taskType)
)

var tasksSection = Section{
	Title: "Tasks and events",
	Doc: "A task is a function that can wait. It ends with its owner: the entity, scope or " +
		"match on whose behalf its caller runs. An error ends only that task, and is reported once.",
	Functions: []Function{{
		Name:   "wait",
		Doc:    "Sleeps to the nearest tick, at least one. It is an error outside a task.",
		Params: Params(schema.Optional("seconds", schema.Number, "").Or(0)),
		Run: func(c Call) int {
			c.CheckCanWait()
			c.Sim.Tasks.Sleep(defs.Ticks(c.Number(0)))
			return c.Args.Suspend()
		},
	}, {
		Name: "wait_for",
		Doc: "Sleeps until an event is emitted, or until all of some entities are gone and tasks have ended. " +
			"Returns true and the event's values, or false on time-out.",
		Params: Params(
			schema.Required("what", schema.OneOf(eventName, entity.Type, taskType, schema.List(awaitable)), ""),
			schema.Optional("options", schema.Record("WaitOptions",
				schema.Optional("timeout", schema.Number, "Seconds after which the wait ends, and returns false."),
			), ""),
		),
		Returns: "boolean, ...",
		Run:     waitFor,
	}, {
		Name:    "task",
		Doc:     "Runs a function as a task, to its first wait.",
		Params:  Params(fnParam),
		Rest:    "its arguments",
		Returns: "Task",
		Run:     func(c Call) int { return startTask(c, c.Sim.Tasks.Owner()) },
	}, {
		Name: "scope",
		Doc: "Runs a function as a task that is itself the owner of the tasks and handlers that it starts, " +
			"so one `cancel` ends them all, even after it has returned. " +
			"`world.find{ scope = }` lists what it spawned. Waves and boss phases are scopes.",
		Params:  Params(fnParam),
		Rest:    "its arguments",
		Returns: "Task",
		Run: func(c Call) int {
			script := admitTask(c, c.Sim.Scripts.Of(c.function(0)))
			return returnTask(c, c.Sim.Tasks.StartScope(script, c.Sim.Tasks.Owner(), c.Rest()...))
		},
	}, {
		Name: "on",
		Doc: "Calls a function at each `emit` of an event, until its owner ends. A handler cannot wait. " +
			"The engine emits `mod_started(reloaded)` as a match begins and, with true, after each reload; " +
			"`mod_stopped(id)` once a mod that was switched off has taken its definitions and patches with it; " +
			"`player_joined(player, returning)`, `player_left(player, may_return)`, " +
			"`action_pressed(player, action)` and `action_released(player, action, seconds_held)`.",
		Phase:   Always,
		Params:  Params(eventParam, fnParam),
		Returns: "Task",
		Run: func(c Call) int {
			script := admitTask(c, c.Sim.Scripts.Of(c.function(1)))
			handler := c.Sim.Tasks.On(c.Text(0), script, c.Sim.Tasks.Owner())
			c.Sim.Loader.Definer.NoteHandler(handler)
			return returnTask(c, handler)
		},
	}, {
		Name:   "emit",
		Doc:    "Calls an event's handlers at once, in load order, and then resumes the tasks that wait for it.",
		Params: Params(eventParam),
		Rest:   "the event's values",
		Run: func(c Call) int {
			c.Sim.Tasks.Emit(c.Text(0), c.Rest()...)
			return 0
		},
	}},
}

// admitTask charges for a new task or handler, if its mod may have another.
func admitTask(c Call, script task.Script) task.Script {
	c.charge(taskCost)
	c.mustBeWithinLimit(c.Sim.Quota.CheckNewTask(script.Payer))
	return script
}

// startTask runs the call's first argument as a task, with the rest as its arguments.
func startTask(c Call, owner *task.Owner) int {
	script := admitTask(c, c.Sim.Scripts.Of(c.function(0)))
	return returnTask(c, c.Sim.Tasks.Start(script, owner, c.Rest()...))
}

func waitFor(c Call) int {
	c.CheckCanWait()
	timeout := 0
	if options := c.Record(1); options.Has("timeout") {
		timeout = defs.Ticks(options.Number("timeout"))
	}
	what := c.Arg(0)
	if what.Type() == lua.LTString {
		c.Sim.Tasks.AwaitEvent(c.Text(0), timeout)
		return c.Args.Suspend()
	}
	endings := appendEnding(nil, what)
	for item := range schema.Items(what) {
		endings = appendEnding(endings, item)
	}
	if len(endings) == 0 {
		return c.Return(lua.LTrue)
	}
	c.Sim.Tasks.Await(endings, timeout)
	return c.Args.Suspend()
}

// appendEnding appends a value that is an entity or a task, unless it has ended.
func appendEnding(endings []task.Ending, value lua.LValue) []task.Ending {
	if e := entity.FromLua(value); e != nil && !e.Owner.Ended() {
		return append(endings, &e.Owner)
	}
	if t := luavalue.Unwrap[taskHandle](value); t != nil && !t.Ended() {
		return append(endings, t.Task)
	}
	return endings
}
