package music

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/score"

// Ending is the title's theme at last in E major: bells alone, the whole band, and a slow way home.
func Ending() score.Piece {
	const (
		theme = `e5:3 b4 e5:2 ~b5:8 | -:4 a5:2 g#5 f#5:6 b4:2 | c#5:3 e5 g#5:2 ~c#6:6 b5:2 | a5:12 g#5:2 a5 |
			b5:3 g#5 b5:2 ~e6:8 | -:4 c#6:2 b5 a5:4 c#6 | c6:3 g5 c6:2 d6:3 a5 d6:2 | ~e6:14 r:2`
		home = `c#6:6 b5:2 a5:4 e5 | d#5:4 f#5 b5:8 | b5:6 g#5:2 d#5:4 f#5 | e5:4 g#5 c#6:8 |
			a5:6 g#5:2 f#5:4 c#5 | e5:6 a5:2 c6:8 | b5:8 g#5:4 e5 | f#5:12 r:4`
	)
	dawn := score.Section{
		Chords: "E | Amaj7 | Bsus B",
		Lines: []score.Line{
			bells.Plays("e5:3 b4 e5:2 b5:8 | c#6:3 g#5 a5:2 e6:8 | f#6:8 d#6"), risingArp, heldChoir,
			bass.Plays("1:16"), crash.Hits("X | . | ."),
		},
		Fill: snareRoll,
	}
	flight := score.Section{
		Chords: "E | B | C#m | A | E | F#m7 | C D | E",
		Lines: []score.Line{
			lead.Plays(theme), horns.Plays(theme).Shifted(-1), keys.Plays("*:3 * *:6 *:4"),
			crossArp, choir.Plays("*:8 *"), bass.Plays("1:3 1 5:2 1:3 1 8:2"), crashEvery4,
		},
		Groove: rock, Fill: tomFill,
	}
	homeward := score.Section{
		Chords: "Amaj7 | B | G#m7 | C#m | F#m7 | Am | E | Bsus B",
		Lines: []score.Line{
			organ.Plays(home), bells.Plays(home).Harmonised(), risingArp, halfChords, spaciousBass, crashEvery4,
		},
		Groove: halfTime, Fill: shortFill,
	}
	return score.Piece{Tempo: 96, Loops: true, Sections: []score.Section{dawn, flight, homeward}}
}
