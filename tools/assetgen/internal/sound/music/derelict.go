package music

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/score"

// The music of mods/derelict. Both pieces have a heartbeat, and a bell that falls by a semitone.

var heartbeat = []score.Line{kick.Hits("X..x....X..x...."), hat.Hits("......o.......o. | ......o.....o.o.")}

// Adrift is slow and wary, in C minor: a bell alone, then a tune that looks round each corner, then a little resolve.
func Adrift() score.Piece {
	const resolve = `c5:6 eb5:2 f5:4 ab5 | g5:12 eb5:4 | f5:6 ab5:2 c6:4 bb5 | ~g5:12 r:4 |
		ab5:6 g5:2 f5:4 eb5 | f5:6 eb5:2 db5:8 | d5:8 c5 | b4:12 r:4`
	drip := sparkle.Plays("1:3 5 8:2 r:3 10 5:2")
	alone := score.Section{
		Chords: "Cm | Cm | Dbmaj7 | G",
		Lines: []score.Line{
			bells.Plays("r:4 ab5 g5:8 | r:8 eb5:4 d5 | r:4 ab5 f5:8 | r:4 c5 b4:8"), heldChords, bass.Plays("1:16"),
		},
		Groove: heartbeat,
	}
	wary := score.Section{
		Chords: "Cm | Abmaj7 | Fm | G | Cm | Abmaj7 | Dbmaj7 | G",
		Lines: []score.Line{
			bells.Plays(`g5:6 eb5:2 d5:4 eb5 | c5:12 r:4 | ab5:6 f5:2 g5:4 ab5 | g5:8 d5 |
				g5:6 eb5:2 d5:4 eb5 | c6:8 g5 | ab5:6 f5:2 db5:4 c5 | b4:12 r:4`),
			heldChords, drip, spaciousBass,
		},
		Groove: heartbeat,
	}
	onward := score.Section{
		Chords: "Fm | Cm | Ab | Eb | Fm | Db | Gsus | G",
		Lines:  []score.Line{horns.Plays(resolve).Shifted(-1), second.Plays(resolve), heldChords, drip, spaciousBass},
		Groove: halfTime,
	}
	return score.Piece{Tempo: 76, Loops: true, Sections: []score.Section{alone, wary, onward}}
}

// Nest is the last deck's, in C phrygian, with the heart at a run.
func Nest() score.Piece {
	const threat = `c5:6 db5:2 c5:4 g5 | ab5:6 f5:2 db5:8 | eb5:6 f5:2 g5:4 c6 | ~db6:8 bb5 |
		c6:6 ab5:2 f5:8 | ab5:6 f5:2 db5:8 | f5:4 db5 bb4 db5 | d5:8 b4`
	crawl := bass.Plays("1:2 1:1 1 r:2 1 8 1:1 1 r:2 1")
	stalk := score.Section{
		Chords: "Cm | Db | Cm | Db | Cm | Db | Bbm | G",
		Lines: []score.Line{
			bells.Plays(`ab5:4 g5:12 | r:8 f5:4 db5 | ab5:4 g5:12 | r:8 ab5:4 db6 |
				c6:4 g5:12 | r:8 f5:4 ab5 | f5:4 db5:12 | c5:4 b4:12`),
			heldChords, crawl, toms.Plays("r:12 g2:2 c2 | r:16"),
		},
		Groove: heartbeat, Fill: tomFill,
	}
	rear := score.Section{
		Chords: "Cm | Db | Cm | Bbm | Fm | Db | Bbm | G",
		Lines:  []score.Line{horns.Plays(threat).Shifted(-1), heldChords, crossArp, crawl, crashEvery4},
		Groove: halfTime, Fill: snareRoll,
	}
	strike := score.Section{
		Chords: rear.Chords,
		Lines: []score.Line{
			lead.Plays(threat), second.Plays(threat).Harmonised(), halfChords, risingArp, gallopBass, crashEvery4,
		},
		Groove: rock, Fill: tomFill,
	}
	return score.Piece{Tempo: 108, Loops: true, Sections: []score.Section{stalk, rear, strike}}
}
