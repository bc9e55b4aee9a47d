package luavalue

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
)

// sharedStringBytes is the length from which a string counts as memory once, however many values share it.
const sharedStringBytes = 64

// repeatBudget bounds the bytes that a walk reads more than once. One string in many slots is little memory,
// but would otherwise be any amount of work.
type repeatBudget struct {
	left int
	seen map[sandbox.StringID]bool
}

func newRepeatBudget(bytes int) repeatBudget {
	return repeatBudget{left: bytes, seen: map[sandbox.StringID]bool{}}
}

// take counts a reading of a string, and tells whether that may be in full.
func (r *repeatBudget) take(text lua.LString) (whole bool) {
	if len(text) < sharedStringBytes {
		return true
	}
	if id := sandbox.IDOf(text); !r.seen[id] {
		r.seen[id] = true
		return true
	}
	return r.spend(len(text))
}

func (r *repeatBudget) spend(bytes int) (covered bool) {
	r.left = max(-1, r.left-bytes)
	return r.left >= 0
}
