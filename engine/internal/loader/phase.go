package loader

import (
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
)

// Phase is how far loading has got, which decides what a script may call.
type Phase struct {
	vm *sandbox.VM

	running  bool
	defining *Mod      // in whose namespace define works; nil outside a file's top level, a build or a patch
	building *defs.Def // what a kind's build is at work on
	module   string    // the chunk whose top level is running
	// repatching says that a patch is being made again. What it defined, patched and handled the first time has stayed.
	repatching bool
}

// Running tells whether loading is over, so that scripts may use the world.
func (p *Phase) Running() bool { return p.running }

// CheckRunning raises an error in the calling script, which has used a part of the API, if mods are still loading.
func (p *Phase) CheckRunning(name string) {
	if !p.running {
		p.refuseWhileLoading(name)
	}
}

// refuseWhileLoading is apart so that CheckRunning, which nearly every call from Lua makes, is inlined.
func (p *Phase) refuseWhileLoading(name string) {
	p.vm.Raise("%s cannot be used while mods load, when they only define and patch: "+
		`use it in a run function, or in on("mod_started", ...)`, name)
}

// CheckDefining raises an error in the calling script, which has used a part of the API, unless it may define.
func (p *Phase) CheckDefining(name string) {
	if p.defining == nil {
		p.vm.Raise("%s can be used only while mods load: "+
			"at the top level of init.lua, or of a file that it requires", name)
	}
}
