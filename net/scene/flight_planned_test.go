package scene

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/wire"
)

// setPlan gives the volley 1 a plan.
func setPlan(v *View, plan motion.Plan) {
	volley := *v.Scene.Volleys.Get(1)
	volley.Plan = string(AppendPlan(nil, &plan))
	v.Scene.Volleys.Set(1, volley)
}

func wantShotAt(t *testing.T, v *View, tick float64, want motion.Vec) {
	t.Helper()
	if got := shots(v, 1, tick); len(got) != 1 || got[0].Position.Sub(want).Len() > 1 {
		t.Errorf("at tick %v the shots are %v, want one at %v", tick, got, want)
	}
}

func TestALateChangeSlidesToItsTruePlaceWithinTheGrace(t *testing.T) {
	v := newView()
	v.CatchUp = true
	fireRight(v, 1, 500, 1)
	wantShotAt(t, v, 0, motion.Vec{Y: 500})
	v.Scene.Advance(20)
	setPlan(v, motion.Plan{Steps: []motion.Step{{At: 20, Parts: motion.SetsSpeed}}})
	wantShotAt(t, v, 32, motion.Vec{X: 320, Y: 500})
	wantShotAt(t, v, 35, motion.Vec{X: 260, Y: 500})
	wantShotAt(t, v, 38, motion.Vec{X: 200, Y: 500})
}

func TestAnAimAtAPlayerIsGuessedUntilItIsHeard(t *testing.T) {
	v := newView()
	v.Scene.Seats.Set(1, Seat{Entity: 7})
	v.Scene.Bodies.Set(7, standing(100, 900))
	v.Scene.Looks.Set(7, Look{Team: 2})
	fireRight(v, 1, 500, 1)
	setPlan(v, motion.Plan{Steps: []motion.Step{{At: 10, Parts: motion.Aims, Team: 2}}})
	wantShotAt(t, v, 20, motion.Vec{X: 100, Y: 600})
	var spent Spent
	spent.AddAim([]motion.Vec{{X: 100}})
	v.Scene.Spent.Set(1, spent)
	wantShotAt(t, v, 20, motion.Vec{X: 100, Y: 400})
	v.Scene.Spent.Remove(1) // which may overtake the volley's removal
	wantShotAt(t, v, 5, motion.Vec{X: 50, Y: 500})
	wantShotAt(t, v, 21, motion.Vec{X: 100, Y: 390})
}

func TestABounceOffTerrainIsGuessedAndAWrongGuessIsTakenBack(t *testing.T) {
	v := newView()
	v.Scene.Bodies.Set(7, standing(305, 450))
	v.Scene.Looks.Set(7, Look{Terrain: 1})
	fireRight(v, 1, 500, 1)
	setPlan(v, motion.Plan{Bounces: 1})
	for tick := range 41 {
		v.PredictHits(float64(tick), 2)
	}
	wantShotAt(t, v, 40, motion.Vec{X: 215, Y: 500})
	v.Scene.Advance(50)
	wantShotAt(t, v, 60, motion.Vec{X: 600, Y: 500})
}

func TestTheLargestVolleyRecordsFitInAPacket(t *testing.T) {
	const far = -1e9
	spent := Spent{Mask: 1 << 63}
	spent.Mark(motion.MaxOffspring-1, 1)
	corner := AsTarget(motion.Vec{X: far, Y: far})
	for range MaxAims {
		spent.AddAim([]motion.Vec{corner, corner, corner, corner})
	}
	volley := Volley{Bullet: MaxRef, Team: MaxTeams - 1, Plan: strings.Repeat("x", MaxPlanBytes), Volley: motion.Volley{
		Life: MaxLife, Origin: motion.Vec{X: far, Y: far}, Angle: -179, Spread: 36000,
		Count: MaxCount, First: MaxCount, Speed: 1e6, Accel: 1e6, Turn: 36000,
	}}
	cue := Cue{MinHeld: MaxLife, MaxHeld: MaxLife, Cooldown: MaxLife, Effect: MaxRef, Offset: motion.Vec{X: 0.1, Y: 0.1}}
	for i := range cue.Volleys {
		cue.Volleys[i] = volley
		cue.Volleys[i].Plan = volley.Plan[:MaxCuePlanBytes/MaxCueVolleys]
	}
	const headers = 18 // of the packet and the entry
	for name, code := range map[string]func(*coder){
		"spent":  func(c *coder) { codeSpent(c, &spent) },
		"volley": func(c *coder) { codeVolley(c, &volley) },
		"cue":    func(c *coder) { codeCue(c, &cue) },
	} {
		c := coder{wire.Writer(nil), maxTick}
		code(&c)
		if size := headers + len(c.Bytes()); size > MinPacket {
			t.Errorf("a %s takes %d bytes", name, size)
		}
	}
}

func TestAnyPlanThatIsAcceptedCanBeShown(t *testing.T) {
	random, accepted := rand.New(rand.NewPCG(1, 0)), 0
	for range 20000 {
		plan := motion.Plan{From: random.IntN(2) * random.IntN(40), Bounces: random.IntN(3), Size: random.IntN(3)}
		for at := range random.IntN(6) {
			plan.Steps = append(plan.Steps, motion.Step{
				At: 10 * at, Parts: motion.StepParts(random.Uint32()) & motion.AllStepParts,
				Speed: 9000 * random.NormFloat64(), Count: random.IntN(9), Life: random.IntN(90), Over: random.IntN(30),
			})
		}
		encoded := AppendPlan(nil, &plan)
		encoded[random.IntN(len(encoded))] ^= byte(random.IntN(2) << random.IntN(8))
		volley := Volley{Bullet: 1, Plan: string(encoded), Volley: motion.Volley{Life: 99, Count: random.IntN(9), Speed: 600}}
		if _, valid := volley.ReadPlan(nil); !valid {
			continue
		}
		accepted++
		v := newView()
		v.CatchUp = true
		v.Scene.Volleys.Set(1, volley)
		for _, tick := range []float64{0, 25.5, 70, 12} {
			v.Scene.Spent.Set(1, Spent{Mask: random.Uint64() & random.Uint64(), Aims: randomTiles(random)})
			v.AppendPlannedPaths(nil, 1, &volley, tick, []int{0, 20})
			if shown := len(shots(v, 1, tick)); shown > motion.MaxOffspring {
				t.Fatalf("%+v shows %d bullets", plan, shown)
			}
		}
	}
	if accepted < 5000 {
		t.Errorf("only %d plans were tried", accepted)
	}
}

func TestAViewerHoldsOnlySoManyBullets(t *testing.T) {
	v := newView()
	plan := motion.Plan{Steps: []motion.Step{{Parts: motion.Splits, Count: 2000, Life: 600}}}
	volley := Volley{Bullet: 1, Plan: string(AppendPlan(nil, &plan)), Volley: motion.Volley{Life: 99, Count: 1}}
	for id := range ID(2000) {
		v.Scene.Volleys.Set(id, volley)
	}
	var shown []Shot
	for tick := range 4 {
		shown = shown[:0]
		for id := range v.Scene.Volleys.All() {
			shown = v.AppendShots(shown, id, &volley, float64(tick))
		}
	}
	if len(shown) < maxCourseBullets/2 || len(shown) > maxCourseBullets+motion.MaxOffspring {
		t.Errorf("it shows %d", len(shown))
	}
}
