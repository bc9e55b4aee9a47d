package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/task"
)

// taskHandle is a task, a scope or a handler, as scripts hold it.
type taskHandle struct{ *task.Task }

var taskType = schema.Handle[*taskHandle]("Task")

var taskSection = Section{
	Title: "Task",
	Name:  "Task",
	Doc:   "What `task`, `scope` and `on` return.",
	Self:  taskType,
	Properties: []Property{{
		Field: schema.Required("alive", schema.Boolean, "The task has not yet returned, failed or been cancelled."),
		Get:   func(_ Call, self any) lua.LValue { return lua.LBool(!self.(*taskHandle).Ended()) },
	}},
	Functions: []Function{{
		Name:  "cancel",
		Doc:   "Ends the task. One that is running goes on to its next wait.",
		Phase: Always,
		Run: func(c Call) int {
			c.Sim.Tasks.Cancel(c.self().(*taskHandle).Task)
			return 0
		},
	}},
}

func returnTask(c Call, t *task.Task) int {
	return c.Return(&lua.LUserData{Value: &taskHandle{t}, Metatable: c.Sim.TaskMetatable})
}

func (*taskHandle) String() string { return "a task" }

// Payer implements sandbox.Holder.
func (t *taskHandle) Payer() *sandbox.Account { return nil }

// CountMemory implements sandbox.Holder.
func (t *taskHandle) CountMemory(census *sandbox.Census) {
	const taskBytes = 256
	const scopeBytes = 384 // beside its task
	census.Add(taskBytes)
	if t.IsScope() {
		census.Add(scopeBytes)
	}
}
