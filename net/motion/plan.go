package motion

import "math"

// The limits of a Plan.
const (
	// MaxSplits is how often a bullet and those that come of it can split.
	MaxSplits = 3
	// MaxOffspring is the most bullets that one volley holds, counting each generation.
	MaxOffspring = 2048
	// MaxTargets is the most places that the bullets of one volley aim at in one step.
	MaxTargets = 4
	// MaxBounces is the most that one bullet makes.
	MaxBounces = 100
	// ScaleSteps is how finely a bullet's scale is divided.
	ScaleSteps = 64
)

// Plan is how a volley departs from its first curve. A Course carries it out.
type Plan struct {
	Size    int // how many bullets the volley starts with at most; 0 is VolleySize
	Bounces int // that each has left
	// From is, for a bullet that has bounced off terrain, the age at which it left its Origin.
	// The steps before that decide only its speed, its style and its life.
	From  int
	Steps []Step // in order of At
}

// StepParts is a set of the things that a step does.
type StepParts uint16

// The parts of a step.
const (
	SetsSpeed  StepParts = 1 << iota // to Speed, evenly within Over ticks. It ends any acceleration.
	SetsTurn                         // to Turn
	SetsAccel                        // to Accel, once Over has passed
	SetsAngle                        // to Angle
	Aims                             // at the nearest of some places, which are found when the step is taken
	SetsBullet                       // to Bullet
	SetsTint                         // to Tint
	SetsScale                        // to Scale
	Splits                           // into Count bullets over Spread, with Life and Bounces of their own
	HasTargets                       // the places that it Aims at are Targets

	AllStepParts = HasTargets<<1 - 1
)

// Step is what all the bullets of a volley do at one age.
type Step struct {
	At    int // in ticks
	Parts StepParts

	Speed, Accel, Turn float64
	Over               int
	Angle              float64 // if it aims or splits, this is added to each bullet's direction
	Team               int     // of what it aims at
	Targets            []Vec

	Bullet int // a place in the catalog
	Tint   uint32
	Scale  float64

	Count, Life, Bounces int
	Spread               float64
}

// Has tells whether the step does any of some things.
func (s *Step) Has(parts StepParts) bool { return s.Parts&parts != 0 }

// AwaitsTargets tells whether the step aims at places that are not known until it is taken.
func (s *Step) AwaitsTargets() bool { return s.Parts&(Aims|HasTargets) == Aims }

// Quantise rounds the step's numbers to what they will be after crossing the wire.
func (s *Step) Quantise() {
	s.Speed, s.Accel = snap(s.Speed, PixelSteps), snap(s.Accel, PixelSteps)
	s.Angle, s.Spread = snap(Wrap(s.Angle), DegreeSteps), snap(s.Spread, DegreeSteps)
	s.Turn, s.Scale = snap(s.Turn, DegreeSteps), snap(s.Scale, ScaleSteps)
}

func snap(value, steps float64) float64 { return float64(math.Round(value*steps) / steps) }

// Held returns how many of a pattern's bullets a volley with this plan starts with.
func (p *Plan) Held(v *Volley) int {
	if p.Size == 0 {
		return v.Size()
	}
	return min(v.Size(), p.Size)
}

// Tally returns how many of the steps split, and how many await their targets.
func (p *Plan) Tally() (splits, aims int) {
	for i := range p.Steps {
		if p.Steps[i].Has(Splits) {
			splits++
		}
		if p.Steps[i].AwaitsTargets() {
			aims++
		}
	}
	return splits, aims
}

// Offspring returns how many bullets one has become after all the steps from an age on, and how many
// there have been by then, itself included. Neither is counted far beyond MaxOffspring.
func Offspring(steps []Step, from int) (last, total int) {
	last, total = 1, 1
	for i := range steps {
		if step := &steps[i]; step.Has(Splits) && step.At >= from && total <= MaxOffspring {
			last *= step.Count
			total += last
		}
	}
	return last, total
}
