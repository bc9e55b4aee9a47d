package music

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound/score"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"
)

// Stage2 is the living caves: a shuffle in F sharp minor that leans on the flat second and the flat fifth.
// A heartbeat, a tune that slinks, a climb that limps in threes, and a hush of dripping water.
func Stage2() score.Piece {
	const (
		slink = `f#5:4 c#5:2 f#5 ~c6:2 ~c#6:6 | r:2 b5 a5 f#5 g5:4 ~f#5 |
			r:2 d5 f#5 a5 c6:4 b5:2 a5 | g#5:6 f5:2 ~c#5:6 r:2 |`
		asks    = slink + "f#5:4 c#5:2 f#5 ~c6:2 ~c#6:6 | e6:2 c#6 c6 b5 ~d6:6 b5:2 | a5:2 f#5:4 d5:2 g5:4 b5 | ~g#5:12 r:4"
		answers = slink + "a5:4 f#5:2 a5 ~e6:6 c#6:2 | d6:2 c#6 b5 f#5 ~b5:6 a5:2 | g5:6 b5:2 g#5:4 f5 | ~f#5:12 r:4"
		climb   = `b4:6 d5 f#5:4 | ~g5:6 f#5 d5:4 | c#5:6 f#5 a5:4 | ~c6:6 a5 f#5:4 |
			d5:6 f#5 b5:4 | ~d6:6 b5 g5:4 | g#5:6 b5 d6:4 | ~c#6:8 b5:2 g#5 f5 c#5`
		tune = "F#m | F#m G | D7 | C#7 | F#m | F#m Bm | D G | C#7"
	)
	var (
		wail   = &score.Part{Instrument: caveWail, Level: 0, Echo: 0.2, Reverb: 0.45}
		ooze   = &score.Part{Instrument: caveOoze, Level: -0.5, Lowest: "f#1"}
		bones  = &score.Part{Instrument: caveBones, Level: -6, Pan: 0.45, Reverb: 0.4, Lowest: "c#4"}
		organ  = &score.Part{Instrument: caveOrgan, Level: -7.5, Spread: 0.7, Reverb: 0.35, Lowest: "f3"}
		drips  = &score.Part{Instrument: caveDrip, Level: -12, Pan: -0.55, Echo: 0.7, Reverb: 0.8}
		prowl  = ooze.Plays(caveSwing("1:4 r:2 1 8 r 5 8 | 1:2 1 r 8 1:4 5:2 3"))
		limp   = ooze.Plays(caveSwing("1:4 8:2 1:4 8:2 5 3"))
		rattle = bones.Plays(caveSwing("r:2 5 8 5 r 10 8 3 | r:2 5 8 10 12 r 8 5"))
		chops  = organ.Plays(caveSwing("r:2 * r:4 * r:2 *"))
		water  = drips.Plays("r:6 c#6:4 r:4 g6:2 | r:3 f#6:7 c6:6")

		heartbeat = []score.Line{kick.Hits("X.x...X.x..."), hat.Hits("...x.o...x.o")}
		shuffle   = []score.Line{
			kick.Hits(" X....xX..... | X.x..x..x..."),
			snare.Hits("...X....oX.. | ...X.o...X.o"),
			hat.Hits("  X.oX.oX.oX.o"),
		}
		stagger = []score.Line{
			kick.Hits("X....X...x.."), snare.Hits("...X....X..o"), hat.Hits("XooXooXooXoo"),
			openHat.Hits("..x...x....."),
		}
		tumble = []score.Line{
			kick.Hits("X....xX..X.."), snare.Hits("...X..xoxXxX"), toms.Plays(caveSwing("r:8 f#3:2 c#3 a2 f#2")),
		}
	)
	return score.Piece{Tempo: 122, Loops: true, Sections: []score.Section{
		{
			Chords: "F#m | F#m G | F#m | G C#7",
			Lines:  []score.Line{prowl, rattle, water, halfChords},
			Groove: heartbeat, Fill: tumble,
		},
		{
			Chords: tune,
			Lines:  []score.Line{wail.Plays(caveSwing(asks)), prowl, chops, water, crashEvery4},
			Groove: shuffle, Fill: tumble,
		},
		{
			Chords: "F#m | F#m G | D7 | C#7 | F#m7 | Bm | G C#7 | F#m",
			Lines: []score.Line{
				wail.Plays(caveSwing(answers)), second.Plays(caveSwing(answers)).Harmonised(), prowl, chops, rattle, crashEvery4,
			},
			Groove: shuffle, Fill: tumble,
		},
		{
			Chords: "Bm | Gmaj7 | F#m | F#dim | Bm | G | G#dim | C#7",
			Lines: []score.Line{
				horns.Plays(caveSwing(climb)).Shifted(-1), wail.Plays(caveSwing(climb)), limp, rattle,
				organ.Plays(caveSwing("*:4 r:2 *:4 r:2 *:4")), crash.Hits("X | ."),
			},
			Groove: stagger, Fill: tumble,
		},
		{
			Chords: "F#m | Gmaj7 | F#m | C7 | Bm | Gmaj7 | D7 | C#7",
			Lines: []score.Line{
				bells.Plays(caveSwing(`f#5:6 c#5 f#5:4 | d6:12 b5:4 | c#6:6 a5 f#5:4 | g5:6 bb5:10 |
					b5:6 f#5 d5:4 | g5:6 f#5:10 | a5:6 c6 f#5:4 | g#5:8 f5`)),
				ooze.Plays(caveSwing("1:2 1:12 5:2")), heldChords, water, crashEvery4,
			},
			Groove: heartbeat, Fill: tumble,
		},
	}}
}

// caveSwing rewrites a line of straight eighths so that each offbeat comes late, with the drums' triplets.
func caveSwing(notes string) string {
	const late = 21.0 / 32 // of a step: near two thirds, but exact in binary, so that bars still add up
	swung := func(step int) float64 { return float64(step) + late*float64(step%4/2) }
	tokens, step, length := strings.Fields(notes), 0, 2
	for i, token := range tokens {
		if token == "|" {
			continue
		}
		name, written, _ := strings.Cut(token, ":")
		if n, err := strconv.Atoi(written); err == nil {
			length = n
		}
		tokens[i] = fmt.Sprint(name, ":", swung(step+length)-swung(step))
		step += length
	}
	return strings.Join(tokens, " ")
}

// caveWail is a nasal voice that scoops up to each note.
func caveWail(n score.Note) synth.Signal {
	length, pitch := n.Seconds+0.03, vibrato(n.Pitch, 0.022).Times(synth.Decay(0.955, 1, 0.03))
	return synth.Mix(
		synth.Sine(length, pitch),
		synth.Pulse(length, pitch.Scaled(0.5), synth.Fixed(0.3)).LowPass(synth.Decay(700, 2600, 0.09), 2.6).Gain(0.55),
	).Faded(0.015, 0.06)
}

// caveOoze is a bass whose filter gulps.
func caveOoze(n score.Note) synth.Signal {
	length := 0.92 * n.Seconds
	gulp := func(t float64) float64 { return 260 + 1500*math.Pow(t/0.045*math.Exp(1-t/0.045), 2) }
	return synth.Mix(
		synth.Saw(length, n.Pitch.Scaled(2)).LowPass(gulp, 4).Gain(0.5),
		synth.Sine(length, n.Pitch),
	).Shape(synth.Decay(0.8, 0.5, 0.2)).Drive(1.5).Faded(0.004, 0.02)
}

// caveBones is a dry marimba.
func caveBones(n score.Note) synth.Signal {
	return synth.Mix(
		synth.Sine(0.35, n.Pitch).Struck(0.1),
		synth.Sine(0.12, n.Pitch.Scaled(3.93)).Struck(0.03).Gain(0.6),
		synth.Sine(0.04, n.Pitch.Scaled(9.2)).Struck(0.008).Gain(0.3),
	)
}

func caveOrgan(n score.Note) (sum synth.Signal) {
	for i, ratio := range []float64{1, 2, 3, 4, 8} {
		sum = synth.Mix(sum, synth.Sine(0.85*n.Seconds, n.Pitch.Scaled(ratio)).Gain(1/(1+0.6*float64(i))))
	}
	return sum.Shape(synth.Wobble(6.1, 0.3)).Faded(0.006, 0.03)
}

func caveDrip(n score.Note) synth.Signal {
	return synth.Sine(0.16, n.Pitch.Times(synth.Decay(0.5, 1, 0.018))).Struck(0.04)
}
