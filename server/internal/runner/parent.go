package runner

import (
	"fmt"
	"runtime/debug"
	"time"

	"github.com/perilune-engine/perilune/engine"
)

// Parent is a runner's only way out. Its methods are called in the middle of a tick, so none may wait for a
// socket, a disk or the log. They are called from one goroutine at a time, except that a Controller that plays a
// second game beside the first may call ReadStore, and send ScriptFailed and Crashed, from another.
type Parent interface {
	// Send gives an event. The struct is reused once Send has returned, so it must be copied to be kept.
	Send(Event)

	// ReadStore returns the value under a key, with this match's own writes.
	ReadStore(mod, key string) StoreValue
	// WriteStore sets a value, which other matches see after the next Commit.
	WriteStore(mod, key, value string) StoreWrite

	// TryTurnToLoad tells whether the match may reload now. If so, Reloaded ends its turn.
	TryTurnToLoad() bool
	// AwaitTurnToGrow returns when a step that allocates much may go on. MemoryUsed ends its turn.
	AwaitTurnToGrow()
}

// Host is what a runner needs of the process that it runs in.
type Host interface {
	// Mods returns the newest library. Reload says only that there is a newer one.
	Mods() *engine.Library
	// KeptFile is an engine.Setup's KeptMods.
	KeptFile(hash string) ([]byte, error)
	// LastBeat returns the latest time, up to now, at which the host's matches were due to send updates.
	// Those come every UpdateInterval.
	LastBeat() time.Time
	// AwaitBeat returns once the inputs that arrived before a beat have been posted.
	AwaitBeat(due time.Time, load Load)
	// Work calls a function in such a way that a load of that size does not hold up the other matches.
	Work(load Load, do func())
}

// Load is how much of a core a match takes.
type Load int

// The loads.
const (
	Light     Load = iota // a small part: many such can take turns
	Heavy                 // enough to delay those that waited for it
	Excessive             // all that it can get, so it should get what the others leave
)

// StoreValue is the reply to Parent.ReadStore.
type StoreValue struct {
	Value    string // "" for none
	Unranked bool   // the match has read, now or before, what an unranked one stored
}

// StoreWrite is the reply to Parent.WriteStore.
type StoreWrite struct {
	Kept    bool // or else the mod's store is full
	Delayed bool // the disk is failing
}

// Guard calls do, and tells whether that returned. If it panics, the parent is sent Crashed, with a message.
func Guard(parent Parent, message string, do func()) (returned bool) {
	defer func() {
		if cause := recover(); cause != nil {
			parent.Send(&Crashed{Message: message, Error: fmt.Sprint(cause), Stack: string(debug.Stack())})
		}
	}()
	do()
	return true
}

// errorText returns "" for no error.
func errorText(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}
