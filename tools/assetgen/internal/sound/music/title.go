package music

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/score"

// Title is broad and expectant: a horn call in E minor, the theme, a lift into
// G, and a close on E major.
func Title() score.Piece {
	const (
		rising = `g5:6 e5:2 g5:4 c6 | a5:6 f#5:2 a5:4 d6 | d6:6 b5:2 a5:4 f#5 | g5:3 a5 ~b5:10 |
			c6:6 b5:2 a5:4 e5 | f#5:3 g5 a5:2 d6:4 c6 | b5:12 a5:2 g5 | f#5:8 a5:4 b5`
		closing = "c6:3 g5 c6:2 ~e6:8 | d6:3 a5 d6:2 f#6:4 d6 | ~e6:16 | -:8 r"
	)
	call := score.Section{
		Chords: "Em | Cmaj7 | Am7 | Bsus B",
		Lines: []score.Line{
			horns.Plays("e4:3 b3 e4:2 b4:8 | -:8 r | e4:3 c4 e4:2 c5:8 | b4:14 r:2"),
			bells.Plays("r:16 | r:4 e6:2 b5 g5 b5 e5:4 | r:16 | r:4 f#5:2 e5 d#5 f#5 b5:4"),
			toms.Plays("e2:3 b2 e2:10 | r:12 b2:2 b2 | a2:3 e2 a2:10 | r:16"),
			halfChords, risingArp, bass.Plays("1:16"), crashEvery4,
		},
		Fill: snareRoll,
	}
	theme := score.Section{
		Chords: "Em | Cmaj7 | G | D | Em | Cmaj7 | Am7 | Bsus B",
		Lines: []score.Line{
			lead.Plays(`e5:3 b4 e5:2 ~b5:8 | -:4 a5:2 g5 e5:6 g5:2 | d5:3 b4 d5:2 ~g5:6 a5:2 | f#5:12 d5:4 |
				e5:3 b4 e5:2 ~b5:8 | -:4 c6:2 d6 e6:4 b5 | c6:6 b5:2 a5:4 e5 | f#5:8 d#5:4 b4`),
			halfChords, crossArp, bass.Plays("1:2 1 1 1:1 8 1:2 1 5 8"), crashEvery4,
		},
		Groove: rock, Fill: tomFill,
	}
	lift := score.Section{
		Chords: "C | D | Bm7 | Em | Am7 | D | G | B7",
		Lines: []score.Line{
			lead.Plays(rising), second.Plays(rising).Harmonised(), stabs.Plays("*:3 * *:6 r:2 *"),
			heldChords, risingArp, octaveBass, crashEvery4,
		},
		Groove: rock, Fill: shortFill,
	}
	arrival := score.Section{
		Chords: "C | D | Esus | E",
		Lines: []score.Line{
			lead.Plays(closing), second.Plays(closing).Shifted(-1), stabs.Plays("*:3 * *:10"),
			heldChords, risingArp, spaciousBass, crash.Hits("X | ."),
		},
		Groove: halfTime, Fill: tomFill,
	}
	return score.Piece{Tempo: 112, Loops: true, Sections: []score.Section{call, theme, lift, arrival}}
}
