package api

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/task"
)

// taskHandle is a task, a scope or a handler, as scripts hold it.
type taskHandle struct{ *task.Task }

func (*taskHandle) String() string { return "a task" }

const longestEventName = 256

// The events that the engine emits.
const (
	modStarted     = "mod_started"
	modStopped     = "mod_stopped"
	playerJoined   = "player_joined"
	playerLeft     = "player_left"
	actionPressed  = "action_pressed"
	actionReleased = "action_released"
	orderGiven     = "order"
)

var engineEvents = []string{
	modStarted, modStopped, playerJoined, playerLeft, actionPressed, actionReleased, orderGiven,
}

var (
	taskType  = schema.Handle[*taskHandle]("Task")
	eventName = schema.Text(longestEventName)
	body      = schema.Need("fn", schema.Function, "")
	awaitable = schema.OneOf(entityType, taskType)
)

var taskSection = section{title: "Tasks and events", doc: "A task is a function that can wait. It ends with its owner: the entity, scope or " +
	"match on whose behalf its caller runs. An error ends only that task, and is reported once.",
	functions: []function{{
		name: "wait", doc: "Sleeps to the nearest tick, at least one. It is an error outside a task.",
		params: params(schema.May("seconds", schema.Number, "").Or(0)),
		call: func(c call) int {
			c.checkCanWait()
			c.tasks.Sleep(defs.Ticks(c.number(0)))
			return c.vm.Yield(c.L)
		},
	}, {
		name: "wait_for", returns: "boolean, ...",
		doc: "Sleeps until an event is emitted, or until all of some entities are gone and tasks have ended. " +
			"Returns true and the event's values, or false on time-out.",
		params: params(
			schema.Need("what", schema.OneOf(eventName, entityType, taskType, schema.List(awaitable)), ""),
			schema.May("options", schema.Record("WaitOptions", schema.May("timeout", schema.Number, "In seconds.")), ""),
		),
		call: waitFor,
	}, {
		name:    "task",
		doc:     "Runs a function as a task, to its first wait.",
		params:  params(body),
		rest:    "its arguments",
		returns: "Task",
		call:    func(c call) int { return c.startTask(c.tasks.Owner()) },
	}, {
		name: "scope", params: params(body), rest: "its arguments", returns: "Task",
		doc: "Like `task`, but the new task is itself the owner of the tasks and handlers that it starts, so one `cancel` ends them all, " +
			"even after it has returned. `world.find{ scope = }` lists what it spawned. Waves and boss phases are scopes.",
		call: func(c call) int {
			script := c.admit(c.lambda(0))
			return c.give(c.wrapTask(c.tasks.StartScope(script, c.tasks.Owner(), c.rest()...)))
		},
	}, {
		name: "on", phase: always, params: params(schema.Need("event", eventName, ""), body), returns: "Task",
		doc: "Calls a function at each `emit` of an event, until its owner ends. A handler cannot wait. The engine emits `mod_started(reloaded)` " +
			"as a match begins and, with true, after each reload; " +
			"`mod_stopped(id)` once a mod that was switched off has taken its definitions and patches with it; " +
			"`player_joined(player, returning)`, `player_left(player, may_return)`, `action_pressed(player, action)` and " +
			"`action_released(player, action, seconds_held)`.",
		call: func(c call) int {
			handler := c.tasks.On(c.text(0), c.admit(c.lambda(1)), c.tasks.Owner())
			if c.repatching {
				c.tasks.Cancel(handler)
			} else if c.defining != nil {
				c.handlers = append(c.handlers, loadHandler{handler, c.site()})
			}
			return c.give(c.wrapTask(handler))
		},
	}, {
		name: "emit", params: params(schema.Need("event", eventName, "")), rest: "the event's values",
		doc: "Calls an event's handlers at once, in load order, and then resumes the tasks that wait for it.",
		call: func(c call) int {
			c.tasks.Emit(c.text(0), c.rest()...)
			return 0
		},
	}},
}

var taskHandleSection = section{title: "Task", name: "Task", doc: "What `task`, `scope` and `on` return.", self: taskType,
	properties: []property{{
		Field: schema.Need("alive", schema.Boolean, "It has not yet returned, failed or been cancelled."),
		get:   func(_ call, self any) lua.LValue { return lua.LBool(!self.(*taskHandle).Ended()) },
	}},
	functions: []function{{
		name: "cancel", phase: always, doc: "Ends it. A task that is running goes on to its next wait.",
		call: func(c call) int {
			c.tasks.Cancel(c.self().(*taskHandle).Task)
			return 0
		},
	}},
}

func (c call) checkCanWait() {
	if !c.vm.CanYield(c.L) {
		c.fail("only a task can wait, and not from a metamethod, iterator or comparator; " +
			"in a handler, system or callback, start one with task(function() ... end)")
	}
}

// admit charges for a new task, if its mod may have another.
func (c call) admit(fn *lua.LFunction) task.Script { return c.admitScript(c.script(fn)) }

func (c call) admitScript(script task.Script) task.Script {
	c.vm.Charge(taskCost)
	if script.Mod.Tasks >= c.Limits.Tasks {
		c.vm.Exhaust("mod %s has reached the limit of %d tasks and handlers", script.Mod.Account.Name(), c.Limits.Tasks)
	}
	return script
}

func (c call) startTask(owner *task.Owner) int {
	return c.give(c.wrapTask(c.tasks.Start(c.admit(c.lambda(0)), owner, c.rest()...)))
}

func (r *Runtime) wrapTask(t *task.Task) lua.LValue {
	return &lua.LUserData{Value: &taskHandle{t}, Metatable: r.taskClass}
}

func waitFor(c call) int {
	c.checkCanWait()
	timeout := 0
	if options := c.record(1); options.Has("timeout") {
		timeout = defs.Ticks(options.Number("timeout"))
	}
	what := c.arg(0)
	if what.Type() == lua.LTString {
		c.tasks.AwaitEvent(c.text(0), timeout)
		return c.vm.Yield(c.L)
	}
	if what.Type() == lua.LTUserData {
		what = c.list(what)
	}
	var endings []task.Ending
	for item := range schema.Items(what) {
		if e := unwrap[entity](item); e != nil && !e.owner.Ended() {
			endings = append(endings, &e.owner)
		} else if t := unwrap[taskHandle](item); t != nil && !t.Ended() {
			endings = append(endings, t.Task)
		}
	}
	if len(endings) == 0 {
		return c.give(lua.LTrue)
	}
	c.tasks.Await(endings, timeout)
	return c.vm.Yield(c.L)
}
