package score

import (
	"github.com/perilune-engine/perilune/tools/assetgen/internal/sound/synth"
)

const (
	loudness = -15 // LUFS, for every piece
	ceiling  = 0.8 // Vorbis overshoots peaks

	tailSeconds   = 3
	reverbSeconds = 1.9
	echoSteps     = 3 // a dotted eighth
	echoFeedback  = 0.3
	slideSeconds  = 0.022
	spreadDetune  = 0.07 // semitones, each way
	rumbleCutoff  = 30
	sendCutoff    = 280 // bass would turn to mud in the echo and the hall
)

func (p Piece) stepSeconds() float64 { return 60 / p.Tempo / 4 }

func (p Piece) barSamples() int {
	bars := 0
	for _, section := range p.Sections {
		bars += len(splitBars(section.Chords))
	}
	return synth.Samples(float64(bars*stepsPerBar) * p.stepSeconds())
}

// Samples is the length of the rendered piece. One that does not loop rings out after its last bar.
func (p Piece) Samples() int {
	if p.Loops {
		return p.barSamples()
	}
	return p.barSamples() + synth.Samples(tailSeconds)
}

// Check reports the first mistake in the notation, without rendering.
func (p Piece) Check() error {
	_, err := p.arrange()
	return err
}

// Render plays and mixes the piece.
func (p Piece) Render() (synth.Stereo, error) {
	a, err := p.arrange()
	if err != nil {
		return synth.Stereo{}, err
	}
	mix := p.mix(a)
	for _, side := range mix {
		side.HighPass(rumbleCutoff)
	}
	if p.Loops {
		mix = mix.Wrapped(p.Samples())
	}
	gain := synth.Decibels(loudness - mix.Loudness())
	for _, side := range mix {
		side.Gain(gain)
	}
	mix.Limit(ceiling)
	return mix, nil
}

func (p Piece) mix(a arrangement) synth.Stereo {
	samples := p.barSamples() + synth.Samples(tailSeconds)
	mix, toEcho, toHall := synth.Silence(samples), make(synth.Signal, samples), make(synth.Signal, samples)
	for _, part := range a.parts {
		track := p.perform(part, a.events[part], samples)
		gain := synth.Decibels(part.Level - track.Loudness())
		mix.Add(track, gain)
		for _, side := range track {
			toEcho.Add(side, 0, gain*part.Echo/2)
			toHall.Add(side, 0, gain*part.Reverb/2)
		}
	}
	mix.Add(toEcho.HighPass(sendCutoff).Echo(echoSteps*p.stepSeconds(), echoFeedback), 1)
	mix.Add(toHall.HighPass(sendCutoff).Reverb(reverbSeconds), 1)
	return mix
}

func (p Piece) perform(part *Part, events []event, samples int) synth.Stereo {
	track, sides := synth.Silence(samples), []float64{0}
	if part.Spread > 0 {
		sides = []float64{-1, 1}
	}
	for _, side := range sides {
		played := map[stroke]synth.Signal{} // most notes recur many times
		for _, e := range events {
			if played[e.stroke] == nil {
				played[e.stroke] = part.Instrument(p.note(e.stroke, side*spreadDetune))
			}
			track.Place(played[e.stroke], synth.Samples(e.step*p.stepSeconds()), e.velocity, part.Pan+side*part.Spread)
		}
	}
	return track
}

func (p Piece) note(s stroke, detune float64) Note {
	from, to := synth.Hertz(float64(s.slideFrom)+detune), synth.Hertz(float64(s.key)+detune)
	return Note{Pitch: synth.Decay(from, to, slideSeconds), Seconds: s.steps * p.stepSeconds()}
}
