package music

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/score"

// Orrery is the strategy game's piece: clockwork in C minor, whose wheels of three and
// five notes turn against the bar, under a slow tune and then a march in E flat.
func Orrery() score.Piece {
	const (
		theme = `g4:6 c5:2 d5:4 eb5 | c5:12 eb5:2 f5 | g5:6 f5:2 eb5:4 bb4 | d5:12 r:4 |
			c5:6 f5:2 g5:4 ab5 | g5:6 eb5:2 c5:8 |`
		question = theme + "eb5:4 c5 ab4 c5 | d5:8 b4:4 r"
		answer   = theme + "ab5:4 g5 f5 eb5 | d5:8 g5:4 r"

		march = `bb4:3 eb5:1 g5:4 ~bb5:6 g5:2 | f5:6 d5:2 bb4:8 | c5:3 eb5:1 g5:4 ~c6:6 bb5:2 | ab5:6 g5:2 eb5:8 |
			f5:3 g5:1 ab5:4 c6 ab5 | g5:3 ab5:1 bb5:4 g5 eb5 | ab5:6 g5:2 f5:4 eb5 | d5:12 r:4`
	)
	var (
		threes = sparkle.Plays("1:2 5 10 1 5 10 1 5 | 10:2 1 5 10 1 5 12 10")
		fives  = keys.Plays("8:1 5 10 5 12 8 5 10 5 12 8 5 10 5 12 15")

		escapement = []score.Line{kick.Hits("X.......x......."), hat.Hits("x...o...x...o.o.")}
	)
	winding := score.Section{
		Chords: "Cm | Cm | Abmaj7 | Gsus G",
		Lines:  []score.Line{bells.Plays("c6:8 g5 | eb5:16 | c6:8 g5 | d5:16"), threes, heldChords, spaciousBass},
		Groove: escapement, Fill: escapement,
	}
	asks := score.Section{
		Chords: "Cm | Abmaj7 | Eb | Bb | Fm | Cm | Ab | G",
		Lines:  []score.Line{bells.Plays(question), threes, heldChords, spaciousBass, crashEvery4},
		Groove: escapement, Fill: shortFill,
	}
	answers := score.Section{
		Chords: asks.Chords,
		Lines: []score.Line{
			horns.Plays(answer).Shifted(-1), bells.Plays(answer), threes, fives, heldChords, spaciousBass,
			crashEvery4,
		},
		Groove: halfTime, Fill: snareRoll,
	}
	marches := score.Section{
		Chords: "Eb | Bb | Cm | Ab | Fm | Eb | Fm7 | Gsus G",
		Lines:  []score.Line{lead.Plays(march), second.Plays(march).Harmonised(), fives, halfChords, octaveBass, crashEvery4},
		Groove: rock, Fill: tomFill,
	}
	drifts := score.Section{
		Chords: "Abmaj7 | Bb | Gm7 | Cm | Dbmaj7 | Abmaj7 | Fm7 | Gsus G",
		Lines: []score.Line{
			second.Plays("eb5:12 g5:4 | f5:16 | d5:12 f5:4 | eb5:16 | f5:12 ab5:4 | g5:8 eb5 | c5:8 eb5 | d5:12 r:4"),
			threes, heldChords, spaciousBass, crashEvery4,
		},
		Groove: halfTime, Fill: shortFill,
	}
	return score.Piece{Tempo: 100, Loops: true, Sections: []score.Section{winding, asks, answers, marches, drifts}}
}
