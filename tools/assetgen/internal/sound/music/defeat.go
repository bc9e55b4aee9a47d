package music

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/score"

// Defeat is a jingle: a line that only falls, to a tolling D minor.
func Defeat() score.Piece {
	return score.Piece{Tempo: 120, Sections: []score.Section{{
		Chords: "Dm Bb | Gm A | Dm",
		Lines: []score.Line{
			horns.Plays("a5:3 f5:1 d5:4 f5:3 d5:1 bb4:4 | bb4:3 a4:1 g4:4 e4 c#4 | d4:14 r:2"),
			bells.Plays("r:16 | r | d5:4 a4 d4:8"),
			pad.Plays("*:8 * | * * | *:16"),
			bass.Plays("1:8 1 | 1 1 | 1:14 r:2"),
			toms.Plays("d2:16 | g2:8 a2:6 a2:2 | d2:16"),
			crash.Hits("x | . | o"),
		},
	}}}
}
