// Package quota keeps what each mod has spent, and decides when it is switched off. The sandbox bounds one call.
// Enforcer bounds what a mod's scripts do over many: how often they fail, and what they run tick after tick.
// WorldLimits bounds how much of the world it fills.
package quota

// Limits is engine.Limits, which explains each.
type Limits struct {
	Instructions, LoadInstructions, TickInstructions, MemoryMB, Entities, Bullets, Tasks, Failures int
}

// savedTicks is how many ticks' budget can be saved up for one that is busy.
const savedTicks = 8
