package bullet

import (
	"cmp"
	"math"
	"slices"
	"testing"
	"unsafe"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// findTargets gives no more than a step can have, and as the wire has them, so that the oracle need not choose.
func (b *battle) findTargets(entity ecs.Entity, team int, except ecs.Entity) (places []motion.Vec) {
	for _, t := range b.targets {
		chosen := t.entity == entity || entity == ecs.None && t.team == team && t.entity != except
		if chosen && len(places) < motion.MaxTargets {
			places = append(places, scene.AsTarget(t.to))
		}
	}
	return places
}

// steps returns some random ones, the first of which is at most so many ticks ahead.
func (b *battle) steps(count, soonest int) (steps []Step[int]) {
	at := b.IntN(soonest + 1)
	for range count {
		steps = append(steps, b.randomStep(at))
		at += b.IntN(2) * b.IntN(90)
	}
	return steps
}

func (b *battle) randomStep(at int) Step[int] {
	step := Step[int]{Step: motion.Step{At: at}}
	chance := func(in int, part motion.StepParts) bool {
		if b.IntN(in) == 0 {
			step.Parts |= part
		}
		return step.Has(part)
	}
	if chance(8, motion.Splits|motion.SetsSpeed|motion.SetsBullet) {
		step.Count, step.Spread = 1+b.IntN(5), []float64{50, 360}[b.IntN(2)]
		step.Life, step.Bounces = 1+b.IntN(300), b.IntN(2)
	}
	if chance(2, motion.SetsSpeed) {
		step.Speed = 10 + 600*b.Float64() - b.sometimes(300)
		step.Over = b.IntN(2) * b.IntN(60)
	}
	if step.Has(motion.Splits) {
		step.Over = 0
	}
	if chance(5, motion.SetsAccel) {
		step.Accel = b.sometimes(300)
	}
	if chance(3, motion.SetsTurn) {
		step.Turn = b.sometimes(90)
	}
	if chance(5, motion.SetsAngle) {
		step.Angle = 360 * b.Float64()
	}
	if chance(4, motion.Aims) {
		step.Team = b.IntN(teams)
		step.Target = []ecs.Entity{ecs.None, b.targets[b.IntN(len(b.targets))].entity}[b.IntN(2)]
	}
	if chance(5, motion.SetsBullet) {
		step.Bullet, step.Kind, step.Tag = 1, b.kind(), -b.IntN(1000)
	}
	if chance(5, motion.SetsScale) {
		step.Scale = 3 * b.Float64()
	}
	step.Quantise()
	return step
}

// meddle changes or clears one of the latest volleys.
func (b *battle) meddle(t *testing.T) {
	group := b.groups[max(0, len(b.groups)-1-b.IntN(12))]
	if b.IntN(8) == 0 {
		got, want := group.Clear(b.field), b.oracle.remove(func(p *plainBullet) bool { return p.group == group })
		if got != want {
			t.Fatalf("tick %d: cleared %d, want %d", b.now, got, want)
		}
		return
	}
	if steps := b.steps(1+b.IntN(2), 0); group.Change(b.field, steps) == nil {
		b.oracle.change(group, steps, b.now)
	}
}

// The oracle rounds otherwise than a course does.
const tolerance = 1e-3

// sameImpacts allows for any order among hits that only rounding sets apart.
func sameImpacts(got, want []impact) bool {
	want = slices.Clone(want)
	for _, g := range got {
		i := slices.IndexFunc(want, func(w impact) bool {
			near := w.Position.Sub(g.Position).Len() < tolerance
			w.Position = g.Position
			return near && w == g
		})
		if i < 0 {
			return false
		}
		want = slices.Delete(want, i, i+1)
	}
	return len(want) == 0
}

// checkPlaces holds the field's bullets, and those of a viewer who has only been sent packets, against the oracle's.
func (b *battle) checkPlaces(t *testing.T, viewer *scene.View) {
	var want, listed, shown []motion.Vec
	for _, p := range b.oracle.bullets {
		want = append(want, p.at(b.now))
	}
	for flying := range b.field.Bullets(func(*Volley[int]) bool { return true }) {
		listed = append(listed, flying.Position)
	}
	for id, volley := range viewer.Scene.Volleys.All() {
		for _, shot := range viewer.AppendShots(nil, id, volley, float64(b.now)) {
			shown = append(shown, shot.Position)
		}
	}
	key := func(at motion.Vec) float64 { return at.X + 0.618*at.Y }
	for _, places := range [][]motion.Vec{want, listed, shown} {
		slices.SortFunc(places, func(a, b motion.Vec) int { return cmp.Compare(key(a), key(b)) })
	}
	if !slices.EqualFunc(want, listed, func(a, b motion.Vec) bool { return math.Abs(key(a)-key(b)) < tolerance }) {
		t.Fatalf("tick %d: the field's %d bullets are not where the oracle's %d are", b.now, len(listed), len(want))
	}
	if !slices.EqualFunc(listed, shown, func(a, b motion.Vec) bool { return key(a) == key(b) }) {
		t.Fatalf("tick %d: the viewer's %d bullets are not exactly where the field's %d are", b.now, len(shown), len(listed))
	}
}

func TestPlannedVolleysAgreeWithThePlainLoop(t *testing.T) {
	var hits, grazes, rebounds int
	for seed := range uint64(24) {
		b := newBattle(seed)
		b.planned, b.confined = true, seed >= 16
		if seed%5 < 3 {
			b.buildWall()
		}
		for range []int{1, 4, 12, 30}[seed%4] {
			b.spawn()
		}
		feed := scene.NewFeed(b.view.Scene, 1)
		replica, _ := scene.NewReplica(feed.AppendKeyframe(nil))
		viewer := &scene.View{Scene: replica.Scene(), Catalog: b.view.Catalog}
		for b.now < 600 || len(b.oracle.bullets) > 0 {
			if b.IntN([]int{4, 30, 150}[seed%3]) == 0 {
				b.surprise()
			}
			if b.now < 600 && b.IntN(6) == 0 {
				b.fire()
			}
			if len(b.groups) > 0 && b.now < 600 && b.IntN(10) == 0 {
				b.meddle(t)
			}
			got, want := b.step()
			if !sameImpacts(got, want) {
				t.Fatalf("seed %d, tick %d: hits are\n%v, want\n%v", seed, b.now, got, want)
			}
			if _, err := replica.Apply(feed.AppendPacket(nil, 1<<20)); err != nil {
				t.Fatalf("seed %d, tick %d: %v", seed, b.now, err)
			}
			feed.Acknowledge(replica.Ack())
			b.checkCounts(t)
			if b.now%7 == 0 {
				b.checkPlaces(t, viewer)
			}
			hits += len(want)
			grazes += len(slices.DeleteFunc(want, func(i impact) bool { return !i.Graze }))
			for _, volley := range b.view.Scene.Volleys.All() {
				if volley.IsRebound() {
					rebounds++
				}
			}
		}
		for range 500 { // a plain volley's record may outlast its bullets
			b.step()
		}
		s := b.view.Scene
		kept := b.field.Volleys() + s.Volleys.Len() + s.Spent.Len() +
			b.field.Plans.Reserved() + b.field.Pierced()
		if kept > 0 {
			t.Errorf("seed %d: after the last bullet, %d things are kept", seed, kept)
		}
	}
	if hits < 5000 || grazes < 1000 || rebounds < 1000 {
		t.Errorf("only %d hits, %d grazes and %d ticks of rebounds were tested", hits, grazes, rebounds)
	}
}

func TestAVolleyWithStepsSleepsBetweenThem(t *testing.T) {
	b := newBattle(1)
	b.put(&target{entity: b.pool.New(), to: motion.Vec{X: 100, Y: 100}, hitbox: motion.Hitbox{Radius: 10}, team: 1})
	ring := motion.Volley{Life: 240, Origin: motion.Vec{X: 1500, Y: 700}, Count: 64, Spread: 360, Speed: 200}
	steps := []Step[int]{
		{Step: motion.Step{At: 60, Parts: motion.SetsSpeed, Over: 30}},
		{Step: motion.Step{At: 120, Parts: motion.SetsSpeed, Speed: 100}},
	}
	pattern := Volley[int]{Volley: scene.Volley{Volley: ring}}
	err := b.field.Plans.Fire(pattern, &scene.Bullet{}, Plan[int]{Steps: steps}, nil)
	looks := 0
	for range ring.Life {
		b.step()
		looks += len(b.field.sweep.awake)
	}
	if err != nil || looks > 8 {
		t.Errorf("it was looked at %d times: %v", looks, err)
	}
}

func TestASlotFillsFourCacheLines(t *testing.T) {
	type shot [3]uint64 // as large as the engine's tag
	if size := unsafe.Sizeof(volley[shot]{}); size != 256 && unsafe.Sizeof(0) == 8 {
		t.Errorf("it has %d bytes", size)
	}
}
