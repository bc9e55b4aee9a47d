package api

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

// shortString is the length from which a string counts as memory once, however many values share it.
const shortString = 64

// repeats bounds the bytes that a walk reads more than once. One string in many slots is little memory,
// but would otherwise be any amount of work.
type repeats struct {
	left int
	seen map[peek.StringID]bool
}

func newRepeats(bytes int) repeats { return repeats{left: bytes, seen: map[peek.StringID]bool{}} }

// take counts a reading of a string, and tells whether that may be in full.
func (r *repeats) take(text lua.LString) (whole bool) {
	if len(text) < shortString {
		return true
	}
	if id := peek.IDOf(text); !r.seen[id] {
		r.seen[id] = true
		return true
	}
	return r.spend(len(text))
}

func (r *repeats) spend(bytes int) (covered bool) {
	r.left = max(-1, r.left-bytes)
	return r.left >= 0
}
