package scene

// A record must be comparable, so a volley holds its plan, and a Spent its aims, in their wire form.

import (
	"math"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/wire"
)

// These keep every record within MinPacket.
const (
	// MaxPlanBytes is the most in a volley's Plan.
	MaxPlanBytes = 600
	// MaxCuePlanBytes is the most in those of one cue's volleys together.
	MaxCuePlanBytes = 320
	// MaxSteps is the most in a plan, with the changes that scripts have made.
	MaxSteps = 128
	// MaxAims is the most steps of a plan that await their targets.
	MaxAims = 16
	// MaxTargetPixels bounds the coordinates of a place that bullets aim at, which are whole.
	MaxTargetPixels = 1<<20 - 1
	// MaxBulletScale is the largest factor on a bullet's size.
	MaxBulletScale = 100

	maxAimsBytes = MaxAims * (1 + motion.MaxTargets*6)
	maxMoreBytes = (motion.MaxOffspring - motion.VolleySize) / 8
)

// AppendPlan appends what a Volley holds as its Plan.
func AppendPlan(dst []byte, plan *motion.Plan) []byte {
	c := wire.Writer(dst)
	codePlanHead(&c, plan)
	for i := range plan.Steps {
		codeStep(&c, &plan.Steps[i])
	}
	return c.Bytes()
}

// ReadPlan returns the volley's plan, and whether it is one that a Course can follow. It uses the memory of some steps.
func (v *Volley) ReadPlan(steps []motion.Step) (plan motion.Plan, valid bool) {
	plan.Steps = steps[:0]
	if v.Plan == "" {
		return plan, true
	}
	c := wire.Reader([]byte(v.Plan))
	codePlanHead(&c, &plan)
	age := 0
	for len(c.Bytes()) > 0 && len(plan.Steps) < MaxSteps {
		plan.Steps = append(plan.Steps, motion.Step{})
		step := &plan.Steps[len(plan.Steps)-1]
		codeStep(&c, step)
		emptySplit := step.Has(motion.Splits) && step.Count == 0
		if step.At < age || step.At+step.Life > MaxLife || emptySplit || step.Scale < 0 || step.Scale > MaxBulletScale {
			c.Fail()
		}
		age = step.At
	}
	splits, aims := plan.Tally()
	_, offspring := motion.Offspring(plan.Steps, plan.From)
	tooMany := splits > motion.MaxSplits || aims > MaxAims || offspring*plan.Held(&v.Volley) > motion.MaxOffspring
	return plan, c.Finish() == nil && !tooMany
}

// IsRebound tells whether the volley is a bullet that has bounced off terrain, and so left no muzzle.
func (v *Volley) IsRebound() bool {
	if v.Plan == "" {
		return false
	}
	var plan motion.Plan
	c := wire.Reader([]byte(v.Plan))
	codePlanHead(&c, &plan)
	return plan.From > 0
}

func codePlanHead(c *wire.Coder, plan *motion.Plan) {
	sized, bouncing, rebound := plan.Size != 0, plan.Bounces != 0, plan.From != 0
	c.Flags(&sized, &bouncing, &rebound)
	if sized {
		wire.Uint(c, &plan.Size, motion.VolleySize)
	}
	if bouncing {
		wire.Uint(c, &plan.Bounces, motion.MaxBounces)
	}
	if rebound {
		wire.Uint(c, &plan.From, MaxLife)
	}
}

func codeStep(c *wire.Coder, s *motion.Step) {
	wire.Uint(c, &s.Parts, motion.AllStepParts)
	wire.Uint(c, &s.At, MaxLife)
	if s.Has(motion.SetsSpeed) {
		c.Fixed(&s.Speed, motion.PixelSteps)
		wire.Uint(c, &s.Over, MaxLife)
	}
	if s.Has(motion.SetsTurn) {
		c.Fixed(&s.Turn, motion.DegreeSteps)
	}
	if s.Has(motion.SetsAccel) {
		c.Fixed(&s.Accel, motion.PixelSteps)
	}
	if s.Has(motion.SetsAngle) {
		c.Fixed(&s.Angle, motion.DegreeSteps)
	}
	if s.Has(motion.HasTargets) {
		codeTargets(c, &s.Targets)
	} else if s.Has(motion.Aims) {
		wire.Uint(c, &s.Team, MaxTeams-1)
	}
	if s.Has(motion.SetsBullet) {
		wire.Uint(c, &s.Bullet, MaxRef)
	}
	if s.Has(motion.SetsTint) {
		wire.Uint(c, &s.Tint, math.MaxUint32)
	}
	if s.Has(motion.SetsScale) {
		c.Fixed(&s.Scale, motion.ScaleSteps)
	}
	if s.Has(motion.Splits) {
		wire.Uint(c, &s.Count, motion.MaxOffspring)
		c.Fixed(&s.Spread, motion.DegreeSteps)
		wire.Uint(c, &s.Life, MaxLife)
		wire.Uint(c, &s.Bounces, motion.MaxBounces)
	}
}

func codeTargets(c *wire.Coder, targets *[]motion.Vec) {
	count := len(*targets)
	wire.Uint(c, &count, motion.MaxTargets)
	if c.Reading() && count > 0 {
		*targets = make([]motion.Vec, count)
	}
	for i := range *targets {
		c.Fixed(&(*targets)[i].X, 1)
		c.Fixed(&(*targets)[i].Y, 1)
	}
}

// AsTarget returns a place as it will be after crossing the wire in a step's targets.
func AsTarget(at motion.Vec) motion.Vec {
	round := func(x float64) float64 {
		return float64(int(max(-MaxTargetPixels, min(math.Round(x), MaxTargetPixels))))
	}
	return motion.Vec{X: round(at.X), Y: round(at.Y)}
}

// AddAim notes the targets of the next step that awaited them.
func (s *Spent) AddAim(targets []motion.Vec) {
	var room [maxAimsBytes]byte
	c := wire.Writer(append(room[:0], s.Aims...))
	codeTargets(&c, &targets)
	s.Aims = string(c.Bytes())
}

// readAims returns the targets of each step that has awaited them.
func (s *Spent) readAims() (aims [][]motion.Vec) {
	for c := wire.Reader([]byte(s.Aims)); len(c.Bytes()) > 0 && len(aims) < MaxAims; {
		var targets []motion.Vec
		codeTargets(&c, &targets)
		aims = append(aims, targets)
	}
	return aims
}

// Mark notes that some bullets have ended early: bit n of a mask is the one whose number is first + n.
func (s *Spent) Mark(first int, mask uint64) {
	if first < motion.VolleySize {
		s.Mask |= mask << first
		mask >>= motion.VolleySize - first
		first = motion.VolleySize
	}
	if mask == 0 {
		return
	}
	var room [maxMoreBytes]byte
	length := copy(room[:], s.More)
	for bit := first - motion.VolleySize; mask != 0; bit, mask = bit+1, mask>>1 {
		room[bit/8] |= byte(mask&1) << (bit % 8)
		length = max(length, bit/8+1)
	}
	s.More = string(room[:length])
}

// Has tells whether the bullet with a number has ended early.
func (s *Spent) Has(number int) bool {
	bit := number - motion.VolleySize
	if bit < 0 {
		return s.Mask>>number&1 == 1
	}
	return bit/8 < len(s.More) && s.More[bit/8]>>(bit%8)&1 == 1
}

// Numbers yields the numbers of the bullets that have ended early.
func (s *Spent) Numbers(yield func(int) bool) {
	if s.Mask == 0 && s.More == "" {
		return
	}
	for number := range motion.VolleySize + 8*len(s.More) {
		if s.Has(number) && !yield(number) {
			return
		}
	}
}
