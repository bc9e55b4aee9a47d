package music

import (
	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound/score"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"
)

// pipeOrgan is ranks of flutes at the octave and the fifth, a little out of tune, and a reed.
func pipeOrgan(n score.Note) synth.Signal {
	length := n.Seconds + 0.03
	sum := synth.Pulse(length, n.Pitch, synth.Fixed(0.3)).LowPass(synth.Fixed(3800), synth.Flat).Gain(0.35)
	for _, rank := range [][2]float64{{1.001, 0.8}, {2.003, 0.6}, {2.997, 0.35}, {4.005, 0.3}, {6, 0.12}} {
		sum.Add(synth.Sine(length, n.Pitch.Scaled(rank[0])), 0, rank[1])
	}
	return sum.Faded(0.008, 0.05)
}

// choirVoice is two saws through the formants of "ah".
func choirVoice(n score.Note) synth.Signal {
	length := n.Seconds + 0.15
	throat := func() synth.Signal {
		return synth.Mix(synth.Saw(length, vibrato(n.Pitch, 0.008)), synth.Saw(length, n.Pitch.Scaled(1.006)).Gain(0.7))
	}
	return synth.Mix(
		throat().BandPass(synth.Fixed(720), 3),
		throat().BandPass(synth.Fixed(1150), 4).Gain(0.7),
		throat().BandPass(synth.Fixed(2700), 5).Gain(0.3),
	).Faded(0.08, 0.2)
}

// The voices of the moon's core, which its boss and the ending share.
var (
	organ   = &score.Part{Instrument: pipeOrgan, Level: -0.5, Spread: 0.3, Echo: 0.2, Reverb: 0.5}
	toccata = &score.Part{Instrument: pipeOrgan, Level: -7, Pan: -0.35, Reverb: 0.45, Lowest: "f#3"}
	choir   = &score.Part{Instrument: choirVoice, Level: -6.5, Spread: 0.9, Reverb: 0.7, Lowest: "b3"}

	heldChoir = choir.Plays("*:16")
	// A tune that keeps touching one note, as an organist's does.
	bariolage = toccata.Plays("8:1 5 10 5 12 5 10 5 15 5 12 5 10 5 8 5")
	cascade   = toccata.Plays("15:1 12 10 8 12 10 8 5 10 8 5 3 1 3 5 8")
)

// Stage6 is the moon's core: a toccata in B minor that falls through the circle
// of fifths, a hymn in half time, and a chorus that climbs.
func Stage6() score.Piece {
	const (
		subject = `b4:3 f#4 b4:2 f#5:6 e5:1 f#5 | g5:4 f#5:2 e5 b4:4 e5 | a4:3 e4 a4:2 e5:6 d5:1 e5 | f#5:4 e5:2 d5 a4:4 d5 |
			g5:3 f#5 g5:2 b5:4 d5 | e5:3 d5 e5:2 g5:4 b4 |`
		rests  = subject + "a#4:2 c#5 e5 g5 f#5 e5 d5 c#5 | f#5:12 r:4"
		closes = subject + "c#5:2 f#5 a#5 c#6 e6 d6 c#6 a#5 | b5:12 r:4"
		climb  = `b5:6 a5:2 g5:4 d5 | c#6:6 b5:2 a5:4 e5 | a5:3 b5 ~c#6:6 a5:4 | d6:6 c#6:2 b5:4 f#5 |
			g5:3 b5 e6:2 ~g6:4 e6 | f#6:6 e6:2 d6:4 b5 | c6:3 g5 c6:2 e6:8 | c#6:8 a#5:4 f#5`
	)
	doors := score.Section{
		Chords: "Bm | G | Em | F#7",
		Lines: []score.Line{
			organ.Plays("b4:3 f#4 b4:2 f#5:8 | g5:16 | e5:3 b4 e5:2 b5:8 | a#5:14 r:2"), cascade, heldChoir,
			bass.Plays("1:16"), crashEvery4,
		},
		Groove: []score.Line{kick.Hits("X.......X.......")}, Fill: snareRoll,
	}
	states := score.Section{
		Chords: "Bm | Em | A | D | G | Em | F#7 | F#",
		Lines:  []score.Line{organ.Plays(rests), bariolage, heldChoir, gallopBass, crashEvery4},
		Groove: rock, Fill: shortFill,
	}
	restates := score.Section{
		Chords: "Bm | Em | A | D | G | Em | F#7 | Bm",
		Lines: []score.Line{
			lead.Plays(closes), second.Plays(closes).Harmonised(), cascade, heldChoir, octaveBass, crashEvery4,
		},
		Groove: rock, Fill: tomFill,
	}
	hymn := score.Section{
		Chords: "G | D | Em | Bm | C | G | Em | F#sus F#",
		Lines: []score.Line{
			bells.Plays("d6:8 b5 | a5:12 f#5:4 | g5:8 b5:4 e6 | d6:12 b5:4 | e6:8 c6 | d6:8 g5:4 b5 | g5:8 e5:4 g5 | b5:8 a#5"),
			horns.Plays("g4:16 | f#4 | e4:8 g4 | f#4:16 | g4 | b4 | b4:8 g4 | f#4:16"), heldChoir, risingArp,
			spaciousBass, crashEvery4,
		},
		Groove: halfTime, Fill: snareRoll,
	}
	climbs := score.Section{
		Chords: "G | A | F#m | Bm | Em | Bm | C | F#7",
		Lines: []score.Line{
			lead.Plays(climb), horns.Plays(climb).Shifted(-1), bariolage, heldChoir, gallopBass,
			crash.Hits("X | ."),
		},
		Groove: fourOnTheFloor, Fill: tomFill,
	}
	return score.Piece{Tempo: 156, Loops: true, Sections: []score.Section{doors, states, restates, hymn, climbs, restates}}
}
