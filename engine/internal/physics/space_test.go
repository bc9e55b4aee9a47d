package physics

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/scene"
)

type modelBody struct {
	Probe   // Ignore is the body's entity
	layer   int
	present bool
}

var testedLayers = []int{0, 3, scene.MaxTeams + 3}

func (d dice) disturb(s *Space, b *modelBody, field float64) {
	switch roll := d.IntN(100); {
	case roll < 6:
		if !b.present {
			b.To = d.vec(field)
		}
		b.From = b.To
		b.Hitbox = d.hitbox([]float64{10, 25, 200}[d.IntN(12)/5])
		b.layer = testedLayers[d.IntN(3)]
		b.present = true
		s.Put(b.Ignore, b.To, b.Hitbox, b.layer%scene.MaxTeams, b.layer >= scene.MaxTeams)
	case roll < 8:
		b.present = false
		s.Remove(b.Ignore)
	case roll < 10:
		b.To = d.vec(field)
		s.Jump(b.Ignore, b.To)
	}
	b.From = b.To
	if d.IntN(2) == 0 {
		b.To = b.To.Add(d.vec([]float64{10, 300}[d.IntN(200)/199]))
		s.Move(b.Ignore, b.To)
	}
}

func TestSpaceAgreesWithTestingEveryBody(t *testing.T) {
	found := 0
	for seed := range uint64(12) {
		d := dice{rand.New(rand.NewPCG(seed, 0))}
		// The larger fields wrap around the grid, and the smaller crowds do without it.
		field, bodies := []float64{300, 1000, 6000}[seed%3], make([]modelBody, []int{6, 30, 100, 400}[seed%4])
		var s Space
		var pool ecs.Pool
		for i := range bodies {
			bodies[i].Ignore = pool.New()
		}
		for range 150 {
			for i := range bodies {
				d.disturb(&s, &bodies[i], field)
			}
			for range 10 {
				own := bodies[d.IntN(len(bodies))]
				if probe, has := s.ProbeOf(own.Ignore); has != own.present || has && probe != own.Probe {
					t.Fatalf("seed %d: a body's probe is %v, want %v", seed, probe, own)
				}
				stray := Probe{From: d.vec(field), Hitbox: d.hitbox(20)}
				stray.To = stray.From.Add(d.vec([]float64{20, 200, 9000}[d.IntN(7)/3]))
				for _, layer := range testedLayers {
					found += checkContacts(t, &s, bodies, layer, own.Probe) + checkContacts(t, &s, bodies, layer, stray)
				}
			}
			s.EndTick()
		}
	}
	if found < 10000 {
		t.Errorf("only %d contacts were tested", found)
	}
}

func checkContacts(t *testing.T, s *Space, bodies []modelBody, layer int, probe Probe) int {
	t.Helper()
	bodies = slices.DeleteFunc(slices.Clone(bodies), func(b modelBody) bool { return !b.present || b.layer != layer })
	if occupied := s.Occupied()>>layer&1 != 0; occupied != (len(bodies) > 0) {
		t.Fatalf("layer %d has %d bodies, but occupied is %v", layer, len(bodies), occupied)
	} else if !occupied {
		return 0
	}
	got, clearance := s.AppendContacts(nil, layer, &probe)
	var want []Contact
	for _, b := range bodies {
		if b.Ignore == probe.Ignore {
			continue
		}
		shape, end := b.Hitbox.Sum(probe.Hitbox), probe.To.Sub(b.To)
		if fraction, touches := Sweep(probe.From.Sub(b.From), end, shape); touches {
			want = append(want, Contact{b.Ignore, fraction})
		}
		bounds, extent := s.Bounds(layer), b.Hitbox.Extent()
		if !bounds.Contains(b.From.Sub(extent)) || !bounds.Contains(b.To.Add(extent)) {
			t.Fatalf("%v is not within %v", b, bounds)
		}
		if gap := max(0, shape.Gap(end)); gap < clearance-rounding {
			t.Fatalf("a clearance of %v, with a body %v away", clearance, gap)
		}
	}
	slices.SortFunc(got, func(a, b Contact) int { return cmp.Compare(a.Entity.Slot(), b.Entity.Slot()) })
	if !slices.Equal(got, want) {
		t.Fatalf("%v touches %v, want %v", probe, got, want)
	}
	return len(got)
}
