package bot

// dice is a source of random but repeatable choices. It has no state, so a choice
// does not depend on how many were made before it.
type dice uint64

// about returns a separate source for a subject. It is SplitMix64's finaliser.
func (d dice) about(subject int) dice {
	d += dice(subject+1) * 0x9E3779B97F4A7C15
	d = (d ^ d>>30) * 0xBF58476D1CE4E5B9
	d = (d ^ d>>27) * 0x94D049BB133111EB
	return d ^ d>>31
}

// between returns a number from least to most.
func (d dice) between(least, most int) int { return least + int(d%dice(most-least+1)) }
