// Package music holds the game's pieces, one a file, and the band that plays them.
//
// The pieces share a motif: the root, the fifth below, the root and the fifth
// above, in a rhythm of 3 + 3 + 2.
package music

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/score"

// The band. A piece that wants another sound or balance declares a part of its own.
var (
	lead    = &score.Part{Instrument: pulseLead, Level: 0, Echo: 0.45, Reverb: 0.25}
	second  = &score.Part{Instrument: hollowLead, Level: -6, Pan: -0.4, Echo: 0.3, Reverb: 0.3}
	horns   = &score.Part{Instrument: fmBrass, Level: -1, Spread: 0.45, Echo: 0.25, Reverb: 0.35}
	bells   = &score.Part{Instrument: fmBell, Level: -2.5, Pan: 0.15, Echo: 0.6, Reverb: 0.5}
	stabs   = &score.Part{Instrument: fmBrass, Level: -6.5, Spread: 0.75, Reverb: 0.35, Lowest: "a3"}
	keys    = &score.Part{Instrument: fmPiano, Level: -6, Pan: -0.15, Spread: 0.5, Reverb: 0.3, Lowest: "g3"}
	pad     = &score.Part{Instrument: sawPad, Level: -8, Spread: 0.9, Reverb: 0.5, Lowest: "g3"}
	sparkle = &score.Part{Instrument: pluck, Level: -8.5, Pan: 0.5, Echo: 0.6, Reverb: 0.2, Lowest: "g3"}
	bass    = &score.Part{Instrument: fmBass, Level: -1, Lowest: "g1"}

	kick    = &score.Part{Instrument: kickDrum, Level: -3.5}
	snare   = &score.Part{Instrument: snareDrum, Level: -5, Pan: -0.05, Reverb: 0.3}
	hat     = &score.Part{Instrument: closedHat, Level: -15, Pan: 0.35}
	openHat = &score.Part{Instrument: ringingHat, Level: -15, Pan: 0.35}
	crash   = &score.Part{Instrument: crashCymbal, Level: -11, Pan: -0.4, Reverb: 0.3}
	toms    = &score.Part{Instrument: tomDrum, Level: -4, Spread: 0.4, Reverb: 0.3}
)

// Lines that most pieces use.
var (
	heldChords   = pad.Plays("*:16")
	halfChords   = pad.Plays("*:8 *")
	crashEvery4  = crash.Hits("X | . | . | .")
	risingArp    = sparkle.Plays("1:1 5 8 10 12 10 8 5 1 5 8 10 15 12 10 8")
	crossArp     = sparkle.Plays("12:1 8 5 12 8 5 10 8 12 8 5 12 8 5 10 15")
	octaveBass   = bass.Plays("1:2 8:1 1 1:2 8 1 8:1 1 5:2 8")
	gallopBass   = bass.Plays("1:2 1:1 1 8:2 1:1 1 1:2 1:1 1 8:2 5")
	spaciousBass = bass.Plays("1:6 1:2 -:4 5:2 8")
)
