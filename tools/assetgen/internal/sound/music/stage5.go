package music

import (
	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound/score"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"
)

// powerChord is a root and a fifth, overdriven together. Short notes are choked, as by a palm.
func powerChord(n score.Note) synth.Signal {
	length := 0.9 * n.Seconds
	return synth.Mix(
		synth.Saw(length, n.Pitch),
		synth.Saw(length, n.Pitch.Scaled(1.4983)).Gain(0.8),
		synth.Pulse(length, n.Pitch.Scaled(2.004), synth.Fixed(0.35)).Gain(0.4),
	).LowPass(synth.Decay(3600, 700, n.Seconds), 1).Drive(6).
		HighPass(140).LowPass(synth.Fixed(4200), 1.1).Faded(0.002, 0.015)
}

// grinder is a lead with an edge that sweeps down through each note.
func grinder(n score.Note) synth.Signal {
	length, pitch := n.Seconds+0.015, vibrato(n.Pitch, 0.016)
	return synth.Mix(
		synth.Saw(length, pitch),
		synth.Saw(length, pitch.Scaled(0.502)).Gain(0.5),
		synth.FM(length, pitch, synth.Modulator{Ratio: 3, Index: synth.Decay(3, 0.8, 0.12)}).Gain(0.6),
	).LowPass(synth.Decay(7000, 2800, 0.2), 1.8).Drive(1.8).LowPass(synth.Fixed(7000), synth.Flat).Faded(0.004, 0.04)
}

func struckAnvil(score.Note) synth.Signal {
	return synth.Mix(
		synth.Metal(0.4, 784, 0.13),
		synth.Noise(0.02, 7).BandPass(synth.Fixed(4200), 1).Struck(0.005),
	).Drive(1.6)
}

func escapingSteam(score.Note) synth.Signal {
	return synth.Noise(0.3, 8).BandPass(synth.Sweep(3000, 7000, 0.3), 1.2).Faded(0.04, 0.2)
}

// Stage5 is the foundry's shift, in G phrygian: a riff under anvils, a tune that grinds against the flat second,
// a chorus that climbs out of the smoke, and a stop in which only the machines are heard. Two bars last as long
// as a stroke of the presses.
func Stage5() score.Piece {
	var (
		guitar = &score.Part{Instrument: powerChord, Level: -3.5, Spread: 0.8, Reverb: 0.12, Lowest: "eb2"}
		tune   = &score.Part{Instrument: grinder, Level: 0, Echo: 0.35, Reverb: 0.25}
		piston = &score.Part{Instrument: fmBass, Level: -2, Lowest: "eb1"}
		anvil  = &score.Part{Instrument: struckAnvil, Level: -9, Pan: 0.3, Echo: 0.2, Reverb: 0.45}
		valve  = &score.Part{Instrument: escapingSteam, Level: -15, Pan: -0.5, Reverb: 0.3}

		riff = guitar.Plays(`g2:3 g2 g2:2 ab2 g2:1 g2 r g2 bb2:2 | g2:3 g2 g2:2 db3 c3 bb2 ab2`)
		chug = guitar.Plays("1:3 1 1:2 1 1:1 1 r 1 1:2")
		pump = piston.Plays("1:1 1 8 1 1 1 8 1 1 1 8 1 1 8 1 8")

		forge = []score.Line{
			kick.Hits(" X...X...X...X... | X...X...X...X.x."),
			snare.Hits("....X.......X..."),
			hat.Hits("  xoXoxoXoxoXoxoXo"),
			anvil.Hits("X..x..X......... | X..x..X...o.x.o."),
			valve.Hits("................ | ..............X."),
		}
		fullBlast = []score.Line{
			kick.Hits("   X.xxX.xxX.xxX.xx"),
			snare.Hits("  ....X.......X..."),
			openHat.Hits("..x...x...x...x."),
			anvil.Hits("  ....X.......X..."),
		}
		idling = []score.Line{
			kick.Hits(" X..x..X......... | X..x..X.....x..."),
			snare.Hits("........X......."),
			anvil.Hits("..o.x..o..xoX..o | ..o.x..o..X.x.xo"),
			valve.Hits("............X... | ....x........X.."),
		}
	)
	const (
		grind = `g4:3 d4 g4:2 d5:6 c5:1 bb4 | c5:3 bb4 ab4:2 g4:6 r:2 |
		ab4:3 eb4 ab4:2 eb5:6 d5:1 c5 | d5:3 bb4 ab4:2 g4:6 r:2 |
			c5:3 g4 c5:2 g5:6 f5:2 | eb5:3 f5 g5:2 ~bb5:4 g5 |`
		asks    = grind + "ab5:3 g5 f5:2 eb5:3 c5 eb5:2 | d5:8 f#5:4 a5"
		answers = grind + "ab5:3 f5 c5:2 eb5:3 c5 ab4:2 | g4:10 r:2 bb4:1 c5 d5 f5"
		inGrind = "Gm | Gm | Ab | Gm | Cm | Eb |"
		climb   = `g5:6 f5:2 g5:4 bb5 | a5:6 f5:2 c5:8 | d5:2 g5 a5 bb5:4 a5:2 g5 f5 | g5:6 ~d5 r:2 d5 |
		eb5:6 g5:2 c6:4 bb5 |`
		climbs   = climb + "bb5:3 ab5 g5:2 eb5:8 | ab5:3 g5 f5:2 c5:4 f5 | f#5:8 d5:4 f#5"
		summit   = climb + "c6:3 bb5 ab5:2 ~eb6:8 | d6:6 c6:2 a5:4 f#5 | g5:12 r:4"
		inChorus = "Eb | F | Gm | Gm | Cm | Ab |"
	)
	clockIn := score.Section{
		Chords: "Gm | Gm | Gm | Gm",
		Lines:  []score.Line{riff, pump, crash.Hits(". | . | X | .")},
		Groove: forge, Fill: tomFill,
	}
	first := score.Section{
		Chords: inGrind + "Ab | D",
		Lines:  []score.Line{tune.Plays(asks), chug, pump, crashEvery4},
		Groove: forge, Fill: shortFill,
	}
	again := score.Section{
		Chords: inGrind + "Fm Ab | Gm",
		Lines:  []score.Line{tune.Plays(answers), second.Plays(answers).Harmonised(), crossArp, chug, pump, crashEvery4},
		Groove: forge, Fill: tomFill,
	}
	chorus := score.Section{
		Chords: inChorus + "Fm | D",
		Lines:  []score.Line{tune.Plays(climbs), guitar.Plays("1:6 1 1:4"), heldChords, pump, crash.Hits("X | .")},
		Groove: fullBlast, Fill: shortFill,
	}
	whiteHeat := score.Section{
		Chords: inChorus + "D7 | Gm",
		Lines: []score.Line{
			tune.Plays(summit), horns.Plays(summit).Harmonised().Shifted(-1), risingArp, chug, heldChords, pump,
			crash.Hits("X | ."),
		},
		Groove: fullBlast, Fill: tomFill,
	}
	stoppage := score.Section{
		Chords: "Gm | Ab | Gm | Ab | Fm | Gm | Ab | D",
		Lines: []score.Line{
			bells.Plays(`g4:3 d4 g4:2 d5:8 | eb5:6 c5:10 | g4:3 d4 g4:2 bb4:8 | ab4:16 |
				f4:3 c4 f4:2 c5:8 | g4:3 d4 g4:2 d5:8 | ab4:3 eb4 ab4:2 eb5:8 | d5:8 f#5`),
			guitar.Plays("1:3 1 1:2 r:8"), piston.Plays("1:3 1 1:6 8:2 1"), heldChords, crashEvery4,
		},
		Groove: idling, Fill: snareRoll,
	}
	restart := score.Section{
		Chords: "Gm | Gm | Gm | Gm",
		Lines:  []score.Line{riff, tune.Plays("g5:3 g5 g5:2 ab5:4 g5 | r:8 db6:2 c6 bb5 ab5"), pump, crash.Hits("X | .")},
		Groove: fullBlast, Fill: idling,
	}
	return score.Piece{
		Tempo: 160, Loops: true,
		Sections: []score.Section{clockIn, first, again, chorus, whiteHeat, stoppage, restart},
	}
}
