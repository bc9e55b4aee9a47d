package couch

import (
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/net/scene"
)

// How two people share a keyboard, in a game that was made for one. The guest has the keys on the left, around
// W A S D, and the first player has the rest, around the arrows. An action that is left with no key gets a spare one.

var (
	leftKeys = strings.Fields("1 2 3 4 5 Tab Q W E R T A S D F G Shift Z X C V B Control Alt Space")
	// Letters, which are easier to read in a hint than signs, and the nearest to the hand first.
	spareOnLeft  = strings.Fields("F G R T Q E Z X C V B 1 2 3 4 5")
	spareOnRight = strings.Fields("M N K L J H P O I U 0 9 8 7 6")
)

// onLeft returns actions as they are for the guest, before their own bindings.
func onLeft(actions []scene.Action) []scene.Action {
	return confine(actions, func(key string) bool { return slices.Contains(leftKeys, key) }, spareOnLeft)
}

// onRight returns actions as they are for the first player, who has all keys but some.
func onRight(actions []scene.Action, taken []string) []scene.Action {
	return confine(actions, func(key string) bool { return !slices.Contains(taken, key) }, spareOnRight)
}

// confine returns actions with only the keys that are allowed, or a spare one in place of none.
func confine(actions []scene.Action, isAllowed func(key string) bool, spare []string) []scene.Action {
	used := keysOf(actions)
	spare = slices.DeleteFunc(slices.Clone(spare), func(key string) bool {
		return !isAllowed(key) || slices.Contains(used, key)
	})
	confined := slices.Clone(actions)
	for i, action := range actions {
		keys := slices.DeleteFunc(slices.Clone(action.Keys), func(key string) bool { return !isAllowed(key) })
		if len(keys) == 0 && len(action.Keys) > 0 && len(spare) > 0 {
			keys, spare = spare[:1:1], spare[1:]
		}
		confined[i].Keys = keys
	}
	return confined
}

func keysOf(actions []scene.Action) (keys []string) {
	for _, action := range actions {
		keys = append(keys, action.Keys...)
	}
	return keys
}
