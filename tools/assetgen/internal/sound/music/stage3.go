package music

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/score"

// Stage3 is the warship's march: a bugle call over the drums, a strain in F minor that the low brass answers, a
// trio in A flat with a fife above it, and a quarrel between the brass and the snare that leads back.
func Stage3() score.Piece {
	var (
		trumpets  = &score.Part{Instrument: fmBrass, Level: 0.5, Spread: 0.35, Echo: 0.15, Reverb: 0.35}
		trombones = &score.Part{Instrument: fmBrass, Level: -4, Pan: -0.35, Reverb: 0.3}
		tuba      = &score.Part{Instrument: fmBass, Level: -1.5, Lowest: "f1"}
		fife      = &score.Part{Instrument: hollowLead, Level: -8, Pan: 0.45, Echo: 0.25, Reverb: 0.4, Lowest: "eb4"}
		sideDrum  = &score.Part{Instrument: snareDrum, Level: -3.5, Pan: 0.1, Reverb: 0.35}

		oom = tuba.Plays("1:3 r:1 5:3 r:1 1:3 r:1 5:2 8")
		pah = stabs.Plays("r:2 *:1 r r:2 *:1 r r:2 *:1 r r:2 *:1 *")

		cadence = []score.Line{
			kick.Hits("    X...x...X...x..."),
			sideDrum.Hits("X...o.o.X...x...X...o.o.X.o.xoxo | X...o.o.X...x...ooooxoxoX...x..."),
			hat.Hits("     ..x...x...x...x."),
		}
		triplets = []score.Line{kick.Hits("X...X...X...X..."), sideDrum.Hits("X..xooX..xooXoxoxoX..xox")}
		roll     = []score.Line{
			kick.Hits("X...X...X...X.X."), sideDrum.Hits("X.ooX.ooX.ooX.ooooooxoxoxxxxXxXx"), toms.Plays("r:8 c3:2 c3 g2 c2"),
		}
	)
	const (
		strain = `f4:3 c4:1 f4:2 g4 ab4:4 c5 | db5:3 c5:1 bb4:2 ab4 c5:6 r:2 |
			bb4:3 f4:1 bb4:2 c5 db5:4 f5 | e5:3 d5:1 c5:2 bb4 g4:6 c5:1 c5 |
			f5:3 c5:1 f5:2 g5 ab5:4 f5 | f5:3 eb5:1 db5:2 f5 ab5:6 f5:2 |`
		asks    = strain + "g5:3 f5:1 db5:2 bb4 db5:4 f5 | e5:4 c5:3 c5:1 c5:6 r:2"
		answers = strain + "g5:3 f5:1 db5:2 f5 e5:3 c5:1 e5:2 g5 | f5:4 c5:3 c5:1 f5:6 r:2"
		counter = `f3:8 c4 | db4:8 c4:2 bb3 ab3 g3 | f3:8 bb3 | g3:8 c4:2 bb3 ab3 g3 |
			ab3:8 c4 | db4:8 f4:2 eb4 db4 c4 | bb3:8 g3 | f3:4 c3 f3:6 r:2`

		trio = `eb4:6 ab4:2 c5:6 bb4:1 ab4 | f4:6 ab4:2 db5:8 | c5:6 eb5:2 ab5:4 eb5 | g5:3 f5:1 eb5:2 db5 bb4:8 |
			c5:6 eb5:2 ab5:6 g5:2 | f5:6 db5:2 bb5:6 ab5:2 |`
		trioTurns = trio + "g5:4 eb5 f5:3 g5:1 bb5:4 | g5:8 eb5:6 r:2"
		trioLands = trio + "ab5:4 eb5 g5:3 f5:1 g5:2 bb5 | ab5:4 eb5:3 eb5:1 ab5:6 r:2"
		trioFirst = "Ab | Db | Ab | Eb7 | Ab | Bbm7 |"
		inMinor   = "Fm | Db Fm | Bbm | C7 | Fm | Db |"
	)
	call := score.Section{
		Chords: "Fm | Fm | Db | C",
		Lines: []score.Line{
			trumpets.Plays(`f4:3 c4 f4:2 c5:8 | r:2 c5:1 c5 c5:2 ab4 c5 f5:6 |
				f5:3 db5 f5:2 ab5:8 | g5:2 g5:1 g5 g5:2 e5 c5:6 r:2`),
			stabs.Plays("*:2 r:10 *:1 * *:2"), tuba.Plays("1:3 r:1 1:3 r:1 1:3 r:1 1:2 1"), crashEvery4,
		},
		Groove: cadence, Fill: roll,
	}
	first := score.Section{
		Chords: inMinor + "Gdim | C",
		Lines:  []score.Line{trumpets.Plays(asks), pah, oom, crashEvery4},
		Groove: cadence, Fill: roll,
	}
	again := score.Section{
		Chords: inMinor + "Gdim C | Fm",
		Lines: []score.Line{
			trumpets.Plays(answers), second.Plays(answers).Harmonised(), trombones.Plays(counter), pah, oom, crash.Hits("X | ."),
		},
		Groove: cadence, Fill: roll,
	}
	sings := score.Section{
		Chords: trioFirst + "Eb | Eb7",
		Lines:  []score.Line{horns.Plays(trioTurns), heldChords, oom, crashEvery4},
		Groove: cadence, Fill: roll,
	}
	parade := score.Section{
		Chords: trioFirst + "Ab Eb7 | Ab",
		Lines: []score.Line{
			trumpets.Plays(trioLands), trombones.Plays(trioLands).Harmonised().Shifted(-1),
			fife.Plays("8:2 8:1 10 12:2 10 8:1 10 12 10 8:2 5"), pah, heldChords, oom, crash.Hits("X | ."),
		},
		Groove: cadence, Fill: roll,
	}
	quarrel := score.Section{
		Chords: "Fm | Gb | Fm | Gb | Db | Bbm | Csus | C",
		Lines: []score.Line{
			trombones.Plays(`f3:3 f3:1 ab3:2 c4 f4:4 r | gb3:3 gb3:1 bb3:2 db4 gb4:4 r | f4:2 eb4 db4 c4 ab3:4 r |
				gb4:2 f4 eb4 db4 bb3:4 r | db4:8 ab3 | bb3:8 db4 | c4:16 | c4:8 c3:6 r:2`),
			trumpets.Plays(`r:10 c5:1 c5 f5:4 | r:10 db5:1 db5 gb5:4 | r:10 f5:1 f5 ab5:4 | r:10 gb5:1 gb5 bb5:4 |
				ab5:3 f5 db5:2 ab5:8 | bb5:3 f5 db5:2 bb5:8 | g5:4 f5 g5:3 g5:1 g5:4 | c6:12 r:4`),
			halfChords, tuba.Plays("1:3 r:1 1:3 r:1 1:3 r:1 8:2 5"), crash.Hits("X | ."),
		},
		Groove: triplets, Fill: roll,
	}
	return score.Piece{Tempo: 128, Loops: true, Sections: []score.Section{call, first, again, sings, parade, quarrel}}
}
