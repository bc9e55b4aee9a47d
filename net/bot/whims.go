package bot

// whims is a source of arbitrary but repeatable choices. It has no state, so a choice
// does not depend on how many were made before it.
type whims uint64

// about returns the whims that concern a subject. It is SplitMix64's finaliser.
func (w whims) about(subject int) whims {
	w += whims(subject+1) * 0x9E3779B97F4A7C15
	w = (w ^ w>>30) * 0xBF58476D1CE4E5B9
	w = (w ^ w>>27) * 0x94D049BB133111EB
	return w ^ w>>31
}

// between returns a number from least to most.
func (w whims) between(least, most int) int { return least + int(w%whims(most-least+1)) }
