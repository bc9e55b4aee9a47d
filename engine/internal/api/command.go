package api

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

// Command is engine.Command, which explains each field.
type Command struct {
	ID, Help  string
	ForAnyone bool
}

// Commands returns those that the mods define.
func (r *Runtime) Commands() (commands []Command) {
	for _, def := range r.registry.Kind("command").Defs {
		commands = append(commands, Command{
			def.ID, def.Values().String("help"), def.Values().String("permission") == defs.Anyone,
		})
	}
	return commands
}

// CheckCommand returns an error if there is no such command.
func (r *Runtime) CheckCommand(id string) error {
	if !r.registry.Has("command", id) {
		return fmt.Errorf("there is no command %q%s", id, schema.HintID(id, r.registry.IDs("command")))
	}
	return nil
}

// Command starts a command for a seat, or for the host as seat 0.
func (r *Runtime) Command(seat int, id string, words []string) {
	def := r.registry.Find("command", id)
	if def == nil {
		return
	}
	if def.Values().Bool("cheat") {
		r.Unrank("the command " + id + " was used")
	}
	args := []lua.LValue{r.seats[seat].value()}
	for _, word := range words {
		args = append(args, lua.LString(word))
	}
	r.tasks.Start(r.script(def.Values().Function("run")), &r.tasks.Match, args...)
}
