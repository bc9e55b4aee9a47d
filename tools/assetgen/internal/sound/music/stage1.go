package music

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/score"

// Stage1 is the run to the wrecked station: a theme in D minor, a climb to a
// chorus in F that lands on D major, and a hush as the wreck comes into view.
func Stage1() score.Piece {
	const (
		theme = `d5:3 a4 d5:2 ~a5:6 g5:1 f5 | g5:6 e5:2 c5:4 d5:2 e5 |
			f5:3 d5 bb4:2 ~f5:4 g5:2 f5 | e5:10 r:2 a4 c5 |
			d5:3 a4 d5:2 ~a5:6 g5:1 a5 | c6:6 a5:2 f5:4 g5:2 a5 |`
		question = theme + "bb5:3 a5 g5:2 d5:4 f5:2 g5 | a5:8 e5:4 c#5"
		answer   = theme + "d6:3 c6 bb5:2 g5:3 a5 c6:2 | ~d6:12 r:4"

		chorus = `a5:6 f5:2 ~d6:6 c6:2 | c6:6 g5:2 e5:4 f5:2 g5 |
			g5:6 e5:2 ~c6:6 a5:2 | a5:6 f5:2 d5:4 e5:2 f5 |`
		chorusTurns = chorus + "g5:3 a5 bb5:2 d6:4 bb5 | c6:3 bb5 a5:2 g5:4 c6 | a5:12 g5:2 f5 | e5:4 c#5:2 e5 a5:4 g5"
		chorusLands = chorus + "f5:3 bb5 d6:2 ~f6:4 d6 | e6:3 d6 c6:2 g5:4 e6 | ~d6:16 | -:12 r:4"
	)
	launch := score.Section{
		Chords: "Dm | Dm | Bb C | Asus A",
		Lines: []score.Line{
			horns.Plays("d4:3 a3 d4:2 a4:8 | d5:3 a4 d5:2 f5:8 | f5:3 d5 f5:2 g5:3 e5 g5:2 | a5:14 r:2"),
			stabs.Plays("*:2 r:1 *:2 r:1 *:2 r:8 | *:2 r:1 *:2 r:1 *:2 r:8 | *:3 * *:2 *:3 * *:2 | *:8 *"),
			risingArp, gallopBass, crashEvery4,
		},
		Groove: fourOnTheFloor, Fill: tomFill,
	}
	asks := score.Section{
		Chords: "Dm | C | Bb | C | Dm | F | Gm | Asus A",
		Lines: []score.Line{
			lead.Plays(question), halfChords, stabs.Plays("r:16 | r:10 *:1 r:2 *:2 r:1"), gallopBass, crashEvery4,
		},
		Groove: rock, Fill: shortFill,
	}
	answers := score.Section{
		Chords: "Dm | C | Bb | C | Dm | F | Bb C | Dm",
		Lines: []score.Line{
			lead.Plays(answer), second.Plays(answer).Harmonised(), halfChords, crossArp, gallopBass, crashEvery4,
		},
		Groove: rock, Fill: tomFill,
	}
	climb := score.Section{
		Chords: "Gm7 | Am7 | Bbmaj7 | C | Gm7 | Am7 | Bb | Csus C",
		Lines: []score.Line{
			horns.Plays(`r:2 g4 bb4 d5 f5:6 d5:2 | e5:6 c5:2 a4:8 | r:2 bb4 d5 f5 a5:6 f5:2 | g5:6 e5:2 c5:8 |
				bb4:3 d5 g5:2 f5:4 d5 | c5:3 e5 a5:2 g5:4 e5 | d5:3 f5 bb5:2 a5:4 f5 | g5:10 c5:2 f5 g5`),
			keys.Plays("*:3 * *:2 r *:3 *"), bass.Plays("1:3 1 8:2 r:1 1 1:2 5 8"), crashEvery4,
		},
		Groove: rock, Fill: snareRoll,
	}
	soars := score.Section{
		Chords: "Bbmaj7 | C | Am7 | Dm | Gm7 | C | F | A7",
		Lines: []score.Line{
			lead.Plays(chorusTurns), second.Plays(chorusTurns).Harmonised(), heldChords, risingArp, octaveBass,
			crashEvery4,
		},
		Groove: fourOnTheFloor, Fill: shortFill,
	}
	lands := score.Section{
		Chords: "Bbmaj7 | C | Am7 | Dm | Bb | C | Dsus | D",
		Lines: []score.Line{
			lead.Plays(chorusLands), second.Plays(chorusLands).Shifted(-1), stabs.Plays("*:2 r:1 *:2 r:1 *:2 r *:1 r *:3 r:1"),
			heldChords, risingArp, octaveBass, crash.Hits("X | ."),
		},
		Groove: fourOnTheFloor, Fill: tomFill,
	}
	wreck := score.Section{
		Chords: "Dm | Ebmaj7 | Dm | Ebmaj7 | Bb | Gm | Asus | A",
		Lines: []score.Line{
			bells.Plays(`d5:6 a4 d5:4 | bb5:12 g5:4 | a5:6 f5 d5:4 | g5:12 d5:4 |
				f5:6 d5 f5:4 | bb5:6 a5 g5:4 | e5:8 d5 | c#5:8 e5`),
			heldChords, crossArp, spaciousBass, crashEvery4,
		},
		Groove: halfTime, Fill: snareRoll,
	}
	return score.Piece{
		Tempo:    150,
		Loops:    true,
		Sections: []score.Section{launch, asks, answers, climb, soars, lands, wreck},
	}
}
