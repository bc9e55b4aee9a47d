package link

import (
	"reflect"
	"time"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/runner"
	"github.com/perilune-engine/perilune/server/internal/workshop"
)

// Hello is the server's first frame.
type Hello struct {
	Zero        time.Time // of beat 0
	MemoryBytes int       // the most that the worker may take
}

// Greeting answers Hello.
type Greeting struct {
	Version string
	Guards  string // those of the operating system that hold the worker, in words
}

// Beat ends the inputs of one runner.UpdateInterval, and so lets the matches tick.
type Beat struct{ Number int }

// Vitals answers one Beat a second.
type Vitals struct {
	MemoryBytes int
	CPU         time.Duration // since it started
}

// Open starts a job that is a match. From then on, the job takes a runner's messages, and gives its events.
type Open struct {
	Spec     runner.Spec
	Mods     engine.Listing
	Workshop bool
}

// NewMods is a runner.Reload, with its mods.
type NewMods struct{ Mods engine.Listing }

// Try starts a job that loads a game and plays its first tick. It gives runner.ScriptFailed and runner.Loaded.
type Try struct {
	Spec runner.Spec
	Mods engine.Listing
}

// FindGames starts a job that gives Games.
type FindGames struct {
	Limits engine.Limits
	Mods   engine.Listing
}

// Games is what engine.Library.Games returns.
type Games struct {
	Infos  []scene.GameInfo
	Faults []engine.Fault
}

// Closed is the last frame of a job.
type Closed struct {
	Error string // why it could not load
}

// RequestKind is what a Request asks for: a file, or the result of a method of worker.Parent.
type RequestKind int

// The kinds.
const (
	ReadFile RequestKind = iota // by the hash in Key
	ReadStore
	WriteStore
	TryTurnToLoad
	AwaitTurnToGrow
	AwaitTurnToResume
)

// Request is what a job waits for an Answer to.
type Request struct {
	Number          int
	Kind            RequestKind
	Mod, Key, Value string
}

// Answer has the field for its request's kind.
type Answer struct {
	Number  int
	File    []byte
	Error   string // in place of the file
	Value   runner.StoreValue
	Write   runner.StoreWrite
	HasTurn bool
}

// bodyTypes is all that a frame can hold.
var bodyTypes = []any{
	&Hello{}, &Greeting{}, &Beat{}, &Vitals{}, &Open{}, &NewMods{}, &Try{}, &FindGames{}, &Games{}, &Closed{},
	&Request{}, &Answer{}, &Datagrams{},

	&runner.Start{}, &runner.Stop{}, &runner.Suspend{}, &runner.Join{}, &runner.Leave{}, &runner.Drop{},
	&runner.RunCommand{}, &runner.ListCommands{}, &runner.Input{}, &runner.Orders{}, &runner.SetSpeed{}, &runner.Poll{},

	&runner.Loaded{}, &runner.Started{}, &runner.Joined{}, &runner.Left{}, &runner.CommandRan{}, &runner.CommandList{},
	&runner.Update{}, &runner.MediaChanged{}, &runner.Reloaded{}, &runner.Ticked{}, &runner.Stalled{},
	&runner.MemoryUsed{}, &runner.ModsUsed{}, &runner.Printed{}, &runner.ScriptFailed{}, &runner.HealthChanged{},
	&runner.FaultLog{}, &runner.Expire{}, &runner.Commit{}, &runner.Unranked{}, &runner.Ended{}, &runner.Crashed{},
	&runner.CrashLog{}, &runner.CatchingUp{}, &runner.NotResumed{}, &runner.Resuming{}, &runner.Suspended{},
	&runner.Overrunning{}, &runner.SetGuests{}, &runner.GuestChanged{}, &runner.Saved{}, &runner.SaveNow{},
	&runner.SaveSent{},

	&workshop.Work{}, &workshop.WorkDone{}, &workshop.Report{}, &workshop.FindPath{}, &workshop.PathFound{},
}

var kindOf = func() map[reflect.Type]int {
	kinds := map[reflect.Type]int{}
	for kind, body := range bodyTypes {
		kinds[reflect.TypeOf(body)] = kind
	}
	return kinds
}()
