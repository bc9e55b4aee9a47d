package music

import (
	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound/score"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"
)

// struckGlass is a pure note with a high, short clink.
func struckGlass(n score.Note) synth.Signal {
	length := n.Seconds + 0.3
	return synth.Mix(
		synth.FM(length, n.Pitch, synth.Modulator{Ratio: 3, Index: synth.Decay(0.9, 0.1, 0.05)}).Struck(0.16),
		synth.Sine(0.12, n.Pitch.Scaled(4.01)).Struck(0.03).Gain(0.25),
	)
}

// Stage4 is the ice ring: bells in A lydian over a bass that never leaves its
// pulse, a slip down to F lydian in the planet's shadow, and a chorus in E.
func Stage4() score.Piece {
	const (
		theme = `a5:3 e5 a5:2 e6:6 d#6:2 | b5:6 f#5:2 d#6:4 b5 | c#6:3 b5 a5:2 g#5:3 a5 e5:2 | f#5:6 d#5:2 b4:4 r |
			a5:3 e5 a5:2 e6:6 f#6:2 | d#6:6 b5:2 f#6:4 d#6 |`
		question = theme + "e6:3 d#6 b5:2 g#5:4 b5 | c#6:12 r:4"
		answer   = theme + "e6:3 c#6 a5:2 f#5:3 a5 c#6:2 | b5:12 r:4"

		chorus = `c#5:2 e5 ~g#5:8 a5:2 g#5 | f#5:6 d#5:2 b4:4 f#5 | d#5:2 f#5 ~b5:8 c#6:2 b5 | g#5:6 e5:2 c#5:4 e5:2 g#5 |
			a5:3 g#5 a5:2 ~c#6:6 e6:2 | d#6:3 c#6 b5:2 f#5:4 b5 |`
		chorusTurns = chorus + "g#5:12 a5:2 b5 | c6:6 g#5:2 d#5:4 r"
		chorusLands = chorus + "~e6:16 | -:8 d#6:4 b5"
	)
	var (
		chimes = &score.Part{Instrument: fmBell, Level: 0.5, Pan: 0.1, Spread: 0.25, Echo: 0.5, Reverb: 0.45}
		glass  = &score.Part{Instrument: struckGlass, Level: -6.5, Pan: -0.45, Echo: 0.6, Reverb: 0.4, Lowest: "e4"}

		snowfall = glass.Plays("15:1 12 10 8 12 10 8 5 10 8 5 3 5 8 10 12")
		orbits   = glass.Plays("1:1 5 10 1 5 10 1 5 12 1 5 12 3 8 15 12")
		// Holding A under the chord of B is what makes it lydian.
		pedal = bass.Plays("a1:2 a2:1 a2 a1:2 a2:1 a2 a1:2 a2:1 a2 a1:1 e2 a2 e2")
		pulse = bass.Plays("1:2 8:1 8 1:2 8:1 8 1:2 8:1 8 1:1 5 8 5")

		skating = []score.Line{
			kick.Hits("   X...X...X...X... | X...X...X...X..x"),
			snare.Hits("  ....X.......X... | ....X....o..X..."),
			hat.Hits("    xoXoxoXoxoXoxo.o"),
			openHat.Hits("..............x."),
		}
		distant = []score.Line{kick.Hits("X...X...X...X..."), hat.Hits("..x...x...x...xo")}
	)
	glitter := score.Section{
		Chords: "Amaj7 | B | Amaj7 | B",
		Lines: []score.Line{
			chimes.Plays("e6:12 g#5:4 | d#6:16 | e6:12 g#6:4 | f#6:12 r:4"), snowfall, heldChords, pedal,
			crashEvery4,
		},
		Groove: distant, Fill: snareRoll,
	}
	asks := score.Section{
		Chords: "A | B | Amaj7 | B | A | B | E | Amaj7",
		Lines:  []score.Line{chimes.Plays(question), orbits, heldChords, pedal, crashEvery4},
		Groove: skating, Fill: shortFill,
	}
	answers := score.Section{
		Chords: "A | B | Amaj7 | B | A | B | F#m7 | Bsus B",
		Lines: []score.Line{
			chimes.Plays(answer), second.Plays(answer).Shifted(-1), snowfall, crossArp, halfChords, pulse,
			crashEvery4,
		},
		Groove: skating, Fill: tomFill,
	}
	eclipse := score.Section{
		Chords: "Fmaj7 | G | Fmaj7 | G | Dmaj7 | E | F#m7 | Bsus B",
		Lines: []score.Line{
			horns.Plays(`f4:3 c4 f4:2 c5:8 | b4:12 d5:4 | e5:6 c5 a4:4 | b4:12 g4:4 |
				d5:3 a4 d5:2 a5:8 | g#5:12 e5:4 | f#5:6 a5 c#6:4 | b5:12 r:4`),
			orbits, heldChords, spaciousBass, crashEvery4,
		},
		Groove: halfTime, Fill: snareRoll,
	}
	soars := score.Section{
		Chords: "Amaj7 | B | G#m7 | C#m | F#m7 | B | E | G#7",
		Lines:  []score.Line{lead.Plays(chorusTurns), snowfall, heldChords, pulse, crashEvery4},
		Groove: fourOnTheFloor, Fill: shortFill,
	}
	lands := score.Section{
		Chords: "Amaj7 | B | G#m7 | C#m | F#m7 | B | Cmaj7 | Bsus B",
		Lines: []score.Line{
			lead.Plays(chorusLands), bells.Plays(chorusLands).Harmonised(), stabs.Plays("r:2 *:1 r:3 *:1 r:3 *:1 r:2 *:2 r:1"),
			snowfall, heldChords, pulse, crash.Hits("X | ."),
		},
		Groove: fourOnTheFloor, Fill: tomFill,
	}
	return score.Piece{Tempo: 140, Loops: true, Sections: []score.Section{glitter, asks, answers, eclipse, soars, lands}}
}
