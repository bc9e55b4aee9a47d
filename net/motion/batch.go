package motion

// Batch finds the positions of many paths, exactly as Path.At does. A wave is a long chain of operations that each
// wait for the last. Batch takes all the waves through it in stages, so that the CPU works on several at once.
// The zero Batch is empty.
type Batch struct{ waves []pendingWave }

type pendingWave struct {
	y       *float64
	size    float64
	angle   float64 // in degrees, until it is reduced
	quarter int64
}

// Add has a path's position at a tick written to a place by the time that Finish returns.
func (b *Batch) Add(at *Vec, p *Path, tick float64, tracks []Track) {
	if p.Orbit.Size != 0 || p.Glide.Seconds > 0 || p.Follow.Track != 0 {
		*at = p.At(tick, tracks) // these are added after the wave, and the order decides the rounding
		return
	}
	t := p.seconds(tick)
	*at = p.ballistic(t)
	if p.Wave.Size != 0 {
		b.waves = append(b.waves, pendingWave{y: &at.Y, size: p.Wave.Size, angle: p.Wave.angle(t)})
	}
}

// Finish completes the positions, and empties the batch.
func (b *Batch) Finish() {
	waves := b.waves
	for i := range waves {
		w := &waves[i]
		w.quarter, w.angle = reduce(w.angle)
	}
	for i := range waves {
		w := &waves[i]
		x := w.angle
		if w.quarter&1 == 0 {
			x = nearSine(x)
		} else {
			x = nearCosine(x)
		}
		*w.y += float64(signedFor(w.quarter, x) * w.size)
	}
	b.waves = waves[:0]
}
