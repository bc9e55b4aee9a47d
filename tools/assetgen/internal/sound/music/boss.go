package music

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/score"

// Boss is in C minor, soured by the flat second and the tritone. Its middle
// climbs by minor thirds, so that no key feels safe.
func Boss() score.Piece {
	const (
		threat = `g4:3 g4 c5:2 eb5:4 d5:2 c5 | f#5:2 ~g5:10 r:4 | ab5:3 f5 db5:2 f5:4 eb5:2 db5 | c5:10 r:2 g4 b4 |
			c5:3 c5 eb5:2 g5:4 f5:2 eb5 | b5:2 ~c6:10 r:4 | c6:3 ab5 eb5:2 ab5:4 g5:2 f#5 | g5:8 d5:4 b4`
		threatChords = "Cm | Cm | Db | Cm | Cm | Cm | Ab | G"
		chase        = `c5:6 f5 ab5:4 | g5:2 ab5 g5 f5 c5:8 | eb5:6 ab5 b5:4 | bb5:2 b5 bb5 ab5 eb5:8 |
			f#5:6 b5 d6:4 | c#6:2 d6 c#6 b5 f#5:8 | f6:3 d6 ab5:2 d6:3 ab5 f5:2 | g5:1 ab5 g5 f5 d5 f5 d5 b4 g4:8`
	)
	hammer := bass.Plays("1:1 1 8 1 1 8 1 1 8 1 1 8 1 1 5 8")
	alarm := score.Section{
		Chords: "Cm | Cm Db | Cm | Cm Gb",
		Lines: []score.Line{
			bass.Plays("c2:1 c2 c3 c2 c2 db3 c2 c2 c3 c2 c2 gb2:2 f2:1 eb2 db2"),
			stabs.Plays("*:2 r:1 *:2 r:11 | *:2 r:1 *:2 r:6 *:5"),
			second.Plays("c6:2 f#5 c6 f#5 c6 f#5 c6 f#5 | c6 f#5 c6 f#5 db6 g5 db6 g5"), crash.Hits("X | ."),
		},
		Groove: fourOnTheFloor, Fill: snareRoll,
	}
	looms := score.Section{
		Chords: threatChords,
		Lines:  []score.Line{horns.Plays(threat), second.Plays(threat).Shifted(-1), heldChords, hammer, crashEvery4},
		Groove: stampede, Fill: shortFill,
	}
	strikes := score.Section{
		Chords: threatChords,
		Lines: []score.Line{
			lead.Plays(threat), second.Plays(threat).Harmonised(), stabs.Plays("*:2 r:14 | r:10 *:1 r *:2 *"),
			heldChords, crossArp, hammer, crashEvery4,
		},
		Groove: stampede, Fill: tomFill,
	}
	pursuit := score.Section{
		Chords: "Fm | Fm | Abm | Abm | Bm | Bm | Ddim | G7",
		Lines: []score.Line{
			lead.Plays(chase), stabs.Plays("*:4 r:2 *:4 r:2 *:3 r:1"), risingArp, octaveBass, crash.Hits("X | ."),
		},
		Groove: fourOnTheFloor, Fill: tomFill,
	}
	dread := score.Section{
		Chords: "Cm | Gb | Cm | Gb | Ab | Db | Gsus | G",
		Lines: []score.Line{
			horns.Plays(`c4:12 eb4:4 | db4:8 bb3 | c4:6 eb4 g4:4 | gb4:16 |
				ab4:6 eb4 c5:4 | db5:6 ab4 f4:4 | g4:8 c5 | b4:8 d5`),
			toms.Plays("r:16 | r:10 c3:2 g2:1 g2 eb2:2"), heldChords, crossArp.Shifted(1), gallopBass, crashEvery4,
		},
		Groove: halfTime, Fill: snareRoll,
	}
	return score.Piece{Tempo: 175, Loops: true, Sections: []score.Section{alarm, looms, strikes, pursuit, dread}}
}
