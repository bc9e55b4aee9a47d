package loader

import (
	"cmp"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/task"
)

// Scripts tells which mod a function belongs to, and so who pays for it and who is to blame for its errors.
type Scripts struct {
	// Label, if set, returns what a profile books a script to. The definition may be nil.
	Label func(*defs.Def, task.Script) *task.Label

	tasks  *task.Scheduler
	loaded *Loaded
	known  map[string]*Mod // every mod that the match has ever loaded
}

// Of pairs a function with who pays for it: the mod whose source holds it. So a
// wave that base starts is still charged to the mod that wrote it.
func (s *Scripts) Of(fn *sandbox.Function) task.Script { return s.OfDef(nil, fn) }

// OfDef is Of for a function that is run on behalf of a definition.
func (s *Scripts) OfDef(def *defs.Def, fn *sandbox.Function) task.Script {
	script := task.Script{Fn: fn, Payer: s.payerOf(fn)}
	if s.Label != nil {
		script.Label = s.Label(def, script)
	}
	return script
}

// payerOf charges a function of the engine's own to the mod that is running, or else to the last loaded.
func (s *Scripts) payerOf(fn *sandbox.Function) *task.Payer {
	chunk, _ := sandbox.Where(fn)
	if m := s.ModOfChunk(chunk); m != nil {
		return &m.Payer
	}
	last := s.loaded.Mods[len(s.loaded.Mods)-1]
	return cmp.Or(s.tasks.Payer(), &last.Payer)
}

// Known returns a mod that the match has or once had, or nil.
func (s *Scripts) Known(id string) *Mod { return s.known[id] }

// ModOfChunk returns the mod that has a chunk, which is named "id:path", or nil.
func (s *Scripts) ModOfChunk(chunk string) *Mod {
	id, _, _ := strings.Cut(chunk, ":")
	return s.known[id]
}

// ModOf returns the mod that a payer is part of.
func (s *Scripts) ModOf(payer *task.Payer) *Mod { return s.known[payer.Account.Name()] }

// Current returns the mod whose script is running.
func (s *Scripts) Current() *Mod { return s.ModOf(s.tasks.Payer()) }

// Blame puts an error on the later loaded of the mod that was running and the mod
// whose line failed: a library is rarely at fault for its caller, or a caller for its callback.
func (s *Scripts) Blame(running *Mod, err *sandbox.Error) *mod.Fault {
	if spender := s.known[err.Account]; spender != nil {
		running = spender
	}
	culprit := Later(running, s.ModOfChunk(err.File))
	fault := defs.Site{Mod: culprit.Mod, File: err.File, Line: err.Line}.Fault("%s", err.Message)
	fault.Traceback = err.Traceback
	return fault
}
