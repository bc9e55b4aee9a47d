package music

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/score"

// Results turns the motif to D major: a fanfare, a tune on bells and then on
// horns, and a chorus with one wistful minor chord.
func Results() score.Piece {
	const (
		tune = `d5:3 a4 d5:2 f#5:6 e5:1 f#5 | a5:6 e5:2 c#5:8 | b4:3 d5 g5:2 f#5:4 d5 | e5:12 r:4 |
			d5:3 b4 d5:2 f#5:6 e5:1 f#5 | a5:6 c#6:2 a5:4 f#5 | g5:3 f#5 e5:2 b5:4 g5 |`
		tuneChords = "D | F#m7 | Gmaj7 | A | Bm7 | F#m7 | Em7 | Asus A"
		tuneRests  = tune + "e5:8 c#5:4 a4"
		tuneRises  = tune + "e5:10 f#5:2 g5 a5"
		flourish   = "a4:1 a4 a4:2 d5:4 a5:8 | bb5:3 f5 d5:2 c6:3 g5 e5:2 | f#5:2 a5 d6:12 | -:6 r:10"
		chorus     = `b5:6 g5:2 ~d6:6 b5:2 | c#6:6 a5:2 e5:4 g5 | a5:6 f#5:2 ~c#6:6 a5:2 | b5:6 f#5:2 d5:4 f#5 |
			g5:3 a5 b5:2 ~e6:4 d6 | d6:6 bb5:2 g5:4 bb5 | a5:4 d6 c#6 e6 | ~d6:12 r:4`
	)
	stroll, comping := bass.Plays("1:3 1:1 r:2 5 8:3 8:1 5:2 1"), keys.Plays("*:3 *:5 r:2 *:6")
	fanfare := score.Section{
		Chords: "D | Bb C | D | G A",
		Lines: []score.Line{
			horns.Plays(flourish), stabs.Plays("*:1 * *:2 *:4 *:8 | *:3 * *:2 *:3 * *:2 | *:16 | *:8 *"),
			risingArp, bass.Plays("1:3 1 8:2 1:3 1 8:2"), crash.Hits("X | ."),
		},
		Groove: halfTime, Fill: tomFill,
	}
	relief := score.Section{
		Chords: tuneChords,
		Lines:  []score.Line{bells.Plays(tuneRests), comping, halfChords, stroll, crashEvery4},
		Groove: halfTime, Fill: shortFill,
	}
	pride := score.Section{
		Chords: tuneChords,
		Lines: []score.Line{
			horns.Plays(tuneRises), second.Plays(tuneRises).Harmonised(), comping, crossArp, stroll, crashEvery4,
		},
		Groove: rock, Fill: tomFill,
	}
	homeward := score.Section{
		Chords: "G | A | F#m7 | Bm | Em7 | Gm | D A | D",
		Lines: []score.Line{
			lead.Plays(chorus), second.Plays(chorus).Harmonised(), comping, halfChords, risingArp, octaveBass,
			crashEvery4,
		},
		Groove: rock, Fill: snareRoll,
	}
	return score.Piece{Tempo: 126, Loops: true, Sections: []score.Section{fanfare, relief, pride, homeward}}
}
