package quota

import (
	"fmt"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/net/motion"
)

const (
	// maxReports is how many places of one mod are reported as failing. A script can make any number up.
	maxReports = 200
	// failureWeight is what a tick with an error counts as. Each tick takes 1 off, so one a second is forgiven.
	failureWeight = motion.TickRate
	// essentialDecay is taken off instead for a mod that the game cannot do without.
	essentialDecay = 20
	// maxStoreReadBytes bounds what a mod can add to a match's input log by reading its store.
	maxStoreReadBytes = 16 << 20
	// maxLinesPerSecond bounds what a mod prints.
	maxLinesPerSecond = 200
)

// Enforcer gives each mod its budget for a tick, and switches off those that keep failing or overspending.
type Enforcer struct {
	// Report is told once of each place where a script fails.
	Report func(*mod.Fault)
	// SwitchedOff is told of a mod whose scripts have just been stopped, where, and why.
	SwitchedOff func(m *loader.Mod, site defs.Site, reason string)

	records   map[*loader.Mod]*record
	reported  map[mod.Fault]bool // by place alone
	lastError *sandbox.Error
	pending   []*loader.Mod // switched off, and yet to be taken out of the world

	limits  Limits
	tasks   *task.Scheduler
	loaded  *loader.Loaded
	scripts *loader.Scripts
}

// record is what one mod has done in a match.
type record struct {
	failures       failures
	errors         int
	storeBytesRead int
	printSecond    int // of the match, in which it last printed
	printedLines   int // in that second
}

// failures is the part of a record that a reload clears.
type failures struct {
	weight   int // as of lastTick
	lastTick int // plus 1
	reports  int
}

// NewEnforcer returns one whose Report and SwitchedOff must be set before a script runs.
func NewEnforcer(limits Limits, tasks *task.Scheduler, loaded *loader.Loaded, scripts *loader.Scripts) *Enforcer {
	return &Enforcer{
		records:  map[*loader.Mod]*record{},
		reported: map[mod.Fault]bool{},
		limits:   limits,
		tasks:    tasks,
		loaded:   loaded,
		scripts:  scripts,
	}
}

func (e *Enforcer) recordOf(m *loader.Mod) *record {
	r := e.records[m]
	if r == nil {
		r = &record{}
		e.records[m] = r
	}
	return r
}

// BeginTick adds a tick's instructions to what each mod may spend. The first tick has the budget for loading.
func (e *Enforcer) BeginTick() {
	for _, m := range e.loaded.Mods {
		if e.tasks.Now() == 0 {
			m.AllowLoading(e.limits.LoadInstructions)
		} else {
			m.Payer.Ceiling = min(m.Payer.Ceiling+int64(e.limits.TickInstructions), e.fullCeiling(m))
		}
	}
}

// AllowRunning takes some mods from the budget for loading to that for running, with all that can be saved up.
func (e *Enforcer) AllowRunning(mods []*loader.Mod) {
	for _, m := range mods {
		m.Payer.Account.Allow(e.limits.Instructions)
		m.Payer.Ceiling = e.fullCeiling(m)
	}
}

func (e *Enforcer) fullCeiling(m *loader.Mod) int64 {
	return m.Payer.Account.Spent() + int64(max(savedTicks*e.limits.TickInstructions, 2*e.limits.Instructions))
}

// EndTick switches off the mods that have overspent without running a script, through the engine's work for them.
func (e *Enforcer) EndTick() {
	for _, m := range e.loaded.Mods {
		if !m.Payer.Off && m.Payer.Account.Spent() > m.Payer.Ceiling {
			e.switchOff(m, e.overspendingReason())
		}
	}
}

// TakeSwitchedOff returns the mods that have been switched off since it was last called.
// What they have put in the world is for the caller to remove.
func (e *Enforcer) TakeSwitchedOff() []*loader.Mod {
	mods := e.pending
	e.pending = nil
	return mods
}

// ForgetFailures starts afresh, after a reload.
func (e *Enforcer) ForgetFailures() {
	clear(e.reported)
	for _, m := range e.loaded.Mods {
		e.recordOf(m).failures = failures{}
	}
}

// Failed implements task.Monitor.
func (e *Enforcer) Failed(payer *task.Payer, err *sandbox.Error) {
	if err == e.lastError { // a budget that runs out ends every call that shares it
		return
	}
	e.lastError = err
	fault := e.scripts.Blame(e.scripts.ModOf(payer), err)
	m := e.scripts.Known(fault.Mod)
	record := e.recordOf(m)
	record.errors++
	f := &record.failures
	e.reportOnce(fault, f)

	decay := 1
	if e.loaded.IsEssential(m) {
		decay = essentialDecay
	}
	tick := e.tasks.Now() + 1
	limit := e.limits.Failures * failureWeight
	f.weight = max(0, f.weight-decay*(tick-f.lastTick))
	if err.Exhausted {
		f.weight += limit * 2 / 5 // the third in quick succession is one too many
	} else if f.lastTick != tick {
		f.weight += failureWeight
	}
	f.lastTick = tick
	if f.weight >= limit {
		e.switchOffAt(m, defs.Site{Mod: m.Mod, File: err.File, Line: err.Line}, "it keeps failing")
	}
}

func (e *Enforcer) reportOnce(fault *mod.Fault, f *failures) {
	place := mod.Fault{Mod: fault.Mod, File: fault.File, Line: fault.Line}
	if e.reported[place] || f.reports > maxReports {
		return
	}
	e.reported[place] = true
	f.reports++
	if f.reports > maxReports {
		fault.Message += fmt.Sprintf(" (it has failed in over %d places, and no more are reported)", maxReports)
	}
	e.Report(fault)
}

// Overspent implements task.Monitor.
func (e *Enforcer) Overspent(script task.Script) {
	m := e.scripts.ModOf(script.Payer)
	file, line := sandbox.Where(script.Fn)
	e.switchOffAt(m, defs.Site{Mod: m.Mod, File: file, Line: line}, e.overspendingReason())
}

func (e *Enforcer) overspendingReason() string {
	return fmt.Sprintf("it keeps running more than %d instructions a tick", e.limits.TickInstructions)
}

func (e *Enforcer) switchOff(m *loader.Mod, reason string) {
	e.switchOffAt(m, defs.Site{Mod: m.Mod}, reason)
}

// switchOffAt stops a mod's scripts at once. The rest of it goes when the tick is over.
func (e *Enforcer) switchOffAt(m *loader.Mod, site defs.Site, reason string) {
	if !slices.Contains(e.pending, m) {
		e.pending = append(e.pending, m)
	}
	if !m.Payer.Off {
		e.tasks.SwitchOff(&m.Payer)
		e.SwitchedOff(m, site, reason)
	}
}

// EssentialModIsOff tells whether a mod that the game cannot do without has been switched off.
func (e *Enforcer) EssentialModIsOff() bool {
	return slices.ContainsFunc(e.loaded.Mods, func(m *loader.Mod) bool { return m.Payer.Off && e.loaded.IsEssential(m) })
}

// Survivors returns the mods that neither are switched off, nor depend on one that is.
func (e *Enforcer) Survivors() []*loader.Mod {
	mods := e.loaded.Mods
	return slices.DeleteFunc(slices.Clone(mods), func(user *loader.Mod) bool {
		return slices.ContainsFunc(mods, func(m *loader.Mod) bool { return m.Payer.Off && e.loaded.Needs(user, m) })
	})
}

// Errors returns how many of a mod's scripts have failed in the match.
func (e *Enforcer) Errors(m *loader.Mod) int { return e.recordOf(m).errors }

// CheckNewTask fails if a mod may not have another task or handler.
func (e *Enforcer) CheckNewTask(payer *task.Payer) error {
	if payer.Tasks >= e.limits.Tasks {
		return fmt.Errorf("mod %s has reached the limit of %d tasks and handlers", payer.Account.Name(), e.limits.Tasks)
	}
	return nil
}

// CountStoreRead counts a value that a mod has read from its store, and fails once it has read too much.
func (e *Enforcer) CountStoreRead(m *loader.Mod, value string) error {
	const overheadBytes = 16
	record := e.recordOf(m)
	record.storeBytesRead += overheadBytes + len(value)
	if record.storeBytesRead > maxStoreReadBytes {
		return fmt.Errorf("the mod has read over %d MB in this match: keep what it reads in state", maxStoreReadBytes>>20)
	}
	return nil
}

// CountPrint counts a line that a mod prints at a tick. It returns what is to be shown of it, if anything.
func (e *Enforcer) CountPrint(m *loader.Mod, line string, tick int) (shown string, show bool) {
	const maxLineBytes = 2000
	record := e.recordOf(m)
	if second := tick / motion.TickRate; record.printSecond != second {
		record.printSecond = second
		record.printedLines = 0
	}
	record.printedLines++
	switch {
	case record.printedLines <= maxLinesPerSecond:
		return schema.ValidText(line, maxLineBytes), true
	case record.printedLines == maxLinesPerSecond+1:
		return "(it prints too much: the rest of this second's lines are left out)", true
	}
	return "", false
}
