package music

import "github.com/perilune-engine/perilune/tools/assetgen/internal/sound/score"

// Grooves.
var (
	rock = []score.Line{
		kick.Hits("   X.....x.X....... | X.....x.X.x....."),
		snare.Hits("  ....X.......X... | ....X..o....X..o"),
		hat.Hits("    X.xoX.xoX.xoX.xo | X.xoX.xoX.xoX..."),
		openHat.Hits("................ | ..............x."),
	}
	fourOnTheFloor = []score.Line{
		kick.Hits("   X...X...X...X..."),
		snare.Hits("  ....X.......X..."),
		hat.Hits("    xo.oxo.oxo.oxo.o"),
		openHat.Hits("..x...x...x...x."),
	}
	halfTime = []score.Line{
		kick.Hits(" X.....x......... | X.....x......o.."),
		snare.Hits("........X....... | ........X......o"),
		hat.Hits("  x.o.x.o.x.o.x.oo"),
	}
	stampede = []score.Line{
		kick.Hits(" X.xx..x.X.xx..x."),
		snare.Hits("....X.......X... | ....X.......X.ox"),
		hat.Hits("  XoxoXoxoXoxoXoxo"),
	}
)

// Fills.
var (
	shortFill = []score.Line{
		kick.Hits(" X.....x.X......."),
		snare.Hits("....X.....x.XoxX"),
		hat.Hits("  X.xoX.xoX......."),
	}
	tomFill = []score.Line{
		kick.Hits(" X.....x.X...X..."),
		snare.Hits("....X.xx........"),
		hat.Hits("  X.xo............"),
		toms.Plays("r:8 g3:1 g3 d3 d3 a2 a2 e2 e2"),
	}
	snareRoll = []score.Line{
		kick.Hits(" X...X...X...X.X."),
		snare.Hits("x...o.o.x.o.o.o.x.o.x.x.xoxoxxX."),
	}
)
