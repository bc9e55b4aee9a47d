package music

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/score"

// Lamplighter is the last boss: an organ chant in E phrygian over a stampede,
// and then the title's theme, which answers it.
func Lamplighter() score.Piece {
	const (
		chant = `e5:3 b4 e5:2 b5:8 | c6:3 a5 f5:2 c5:4 f5 | g5:3 f5 e5:2 b4:8 | d5:3 f5 a5:2 d6:4 c6 |
			b5:3 g5 b5:2 e6:8 | f6:3 e6 c6:2 a5:4 f5 | a5:2 c6 d#6 c6 a5 f#5 d#5 f#5 | b5:12 r:4`
		defiance = `e5:3 b4 e5:2 ~b5:8 | -:4 a5:2 g5 e5:6 g5:2 | d5:3 b4 d5:2 ~g5:6 a5:2 | f#5:12 d5:4 |
			e5:3 b4 e5:2 ~b5:8 | -:4 c6:2 d6 e6:4 b5 | c6:6 b5:2 a5:4 c6 | d#6:8 f#6`
	)
	hammer := bass.Plays("1:1 1 8 1 1 8 1 1 8 1 1 8 1 1 5 8")
	wakes := score.Section{
		Chords: "Em | F | Em | F B7",
		Lines: []score.Line{
			stabs.Plays("*:3 * *:2 r:8"), bells.Plays("e5:16 | f5 | b5 | c6:8 d#6"), cascade, heldChoir, hammer,
			crash.Hits("X | ."),
		},
		Groove: fourOnTheFloor, Fill: snareRoll,
	}
	chants := score.Section{
		Chords: "Em | F | Em | Dm | Em | F | D#dim | B7",
		Lines:  []score.Line{organ.Plays(chant), horns.Plays(chant).Shifted(-1), bariolage, heldChoir, hammer, crashEvery4},
		Groove: stampede, Fill: tomFill,
	}
	looms := score.Section{
		Chords: "Am | Bb | Am | Bb | Cm | C#dim | Dm | B7",
		Lines: []score.Line{
			horns.Plays(`a4:3 e4 a4:2 e5:8 | f5:12 d5:4 | e5:6 c5 a4:4 | bb4:12 d5:4 |
				c5:3 g4 c5:2 g5:8 | g5:8 bb5 | a5:8 f5:4 a5 | b5:16`),
			cascade, heldChoir, spaciousBass, crash.Hits("X | ."),
		},
		Groove: halfTime, Fill: snareRoll,
	}
	answered := score.Section{
		Chords: "Em | Cmaj7 | G | D | Em | Cmaj7 | Am7 | B7",
		Lines: []score.Line{
			lead.Plays(defiance), second.Plays(defiance).Harmonised(), stabs.Plays("*:3 * *:6 r:2 *"), cascade,
			heldChoir, gallopBass, crashEvery4,
		},
		Groove: stampede, Fill: tomFill,
	}
	return score.Piece{
		Tempo:    184,
		Loops:    true,
		Sections: []score.Section{wakes, chants, looms, answered, chants, answered},
	}
}
