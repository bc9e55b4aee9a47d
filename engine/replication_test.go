package engine_test

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/badnet"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// viewer is a player at the end of a line, which may lose, delay, reorder and repeat packets.
type viewer struct {
	*testMatch
	seat    int
	line    *badnet.Line
	feed    *scene.Feed
	replica *scene.Replica
	view    *scene.View

	size, batch  int // the most bytes in a packet, and packets in a tick
	lead         int // by which their timeline is ahead of the server
	bytes, ticks int
}

// watch gives a seat a viewer, whose line also repeats one packet in twenty.
func (r *testMatch) watch(seat int, conditions badnet.Conditions, seed uint64) *viewer {
	conditions.Duplicates = 0.05
	v := &viewer{testMatch: r, seat: seat, line: badnet.NewLine(conditions, seed), size: 1000, batch: 1}
	v.feed = scene.NewFeed(r.SceneFor(seat), seat)
	var err error
	v.replica, err = scene.NewReplica(v.feed.AppendPartialKeyframe(nil, 1000))
	must(r.t, err)
	v.view = &scene.View{Scene: v.replica.Scene(), Catalog: r.Catalog()}
	return v
}

// delayedBy returns conditions under which a packet takes from one number of ticks to another, each equally often.
func delayedBy(least, most int) badnet.Conditions {
	return badnet.Conditions{
		RoundTrip: time.Duration(least+most) * badnet.Tick,
		Jitter:    time.Duration(most-least+1)*badnet.Tick/2 - time.Microsecond, // the line rounds to the nearest tick
	}
}

func (v *viewer) send(packet []byte) {
	v.bytes += len(packet)
	v.line.Send(v.Tick(), func() {
		v.view.Absorb(float64(v.Tick()+v.lead), func() {
			_, err := v.replica.Apply(packet)
			must(v.t, err)
		})
	})
}

// exchange follows each Step.
func (v *viewer) exchange() {
	v.ticks++
	if v.Tick()%2 == 0 {
		ack := v.replica.Ack()
		v.line.Send(v.Tick(), func() { v.feed.Acknowledge(ack) })
		v.send(v.feed.AppendPacket(nil, v.size))
		for count := 1; count < v.batch && v.feed.HasMore(); count++ {
			v.send(v.feed.AppendMore(nil, v.size))
		}
	}
	v.line.Deliver(v.Tick())
}

func records[T comparable](table *scene.Table[T]) map[scene.ID]T {
	all := map[scene.ID]T{}
	for id, record := range table.All() {
		all[id] = *record
	}
	return all
}

// contents moves a scene past what ends in this tick, which a replica may hold for one more.
func contents(s *scene.Scene, tick int) map[string]any {
	s.Advance(tick + 1)
	return map[string]any{
		"bodies":  records(&s.Bodies),
		"looks":   records(&s.Looks),
		"volleys": records(&s.Volleys),
		"spent":   records(&s.Spent),
		"tiles":   records(&s.Tiles),
		"widgets": records(&s.Widgets),
		"events":  records(&s.Events),
		"seats":   records(&s.Seats),
		"stages":  records(&s.Stages),
		"notices": records(&s.Notices),
		"cues":    records(&s.Cues),
		"unlocks": records(&s.Unlocks),
		"panels":  records(&s.Panels),
		"rows":    records(&s.Rows),
		"fog":     records(&s.FogChunks),
	}
}

// expectInStep compares the replica with the scene, as the wire rounds that.
func (v *viewer) expectInStep() {
	v.t.Helper()
	feed := scene.NewFeed(v.SceneFor(v.seat), v.seat)
	defer feed.Close()
	whole, err := scene.NewReplica(feed.AppendKeyframe(nil))
	must(v.t, err)
	want, got := contents(whole.Scene(), v.Tick()), contents(v.replica.Scene(), v.Tick())
	if !reflect.DeepEqual(want, got) {
		v.t.Fatalf("seat %d differs from the scene:\n%.3000s", v.seat, cmp.Diff(want, got))
	}
}

func TestAfterAnyCallsAndLossesEveryReplicaComesToEqualTheScene(t *testing.T) {
	script, err := os.ReadFile("testdata/chaos.lua")
	must(t, err)
	worked := map[string]bool{}
	for seed := range uint64(10) {
		r := start(t, oneMod(string(script)), engine.Setup{Game: []string{"m:open", "m:fogged"}[seed%2], Seed: seed})
		for range 2 {
			seat, err := r.Join("Ann", "key")
			must(t, err)
			r.SetGrace(seat, 20)
			r.SetDelay(seat, 12)
		}
		r.run(1)
		var viewers []*viewer
		for seat := range 3 {
			conditions := delayedBy(seat*3, seat*3+3)
			conditions.Loss = []float64{0.3, 0, 0.1}[seat]
			v := r.watch(seat, conditions, 3*seed+uint64(seat))
			v.size = 400 + 300*seat
			v.batch = []int{scene.MaxBatch, 1, 4}[seat]
			viewers = append(viewers, v)
		}
		for len(r.printed) == 0 || slices.ContainsFunc(viewers, func(v *viewer) bool { return v.feed.Backlog() > 0 }) {
			r.Control(1, motion.Controls{Held: uint64(r.Tick() / 20 % 16 * max(0, 1-r.Tick()/280))})
			r.run(1)
			for _, v := range viewers {
				v.exchange()
			}
			if r.Tick() > 60*motion.TickRate || len(r.faults) > 0 {
				t.Fatalf("seed %d has not come to rest by tick %d: %v", seed, r.Tick(), r.faults)
			}
		}
		for _, v := range viewers {
			v.expectInStep()
		}
		for _, line := range r.printed {
			call, outcome, _ := strings.Cut(line, "\t")
			worked[call] = worked[call] || outcome == "true"
		}
	}
	for call, ever := range worked {
		if !ever {
			t.Errorf("call %s never worked, and so was not tested", call)
		}
	}
}

const largeMap = `
local rows = {}
for y = 1, 1000 do rows[y] = ("#"):rep(1000) end
define.terrain("m:rock", { cell = 4, tiles = { ["#"] = {}, o = {} }, map = rows })
define.entity("m:rock", { terrain = "m:rock" })
on("mod_started", function() task(function() %s end) end)`

func TestAMapOfAMillionCellsIsRewrittenOnAPoorLine(t *testing.T) {
	r := start(t, oneMod(fmt.Sprintf(largeMap, `
		local rock = spawn("m:rock")
		for y = 0, 999 do
			for x = y % 2, 999 do rock:set_tile(x * 4, y * 4, "o") end
			if y % 4 == 0 then wait() end
		end
		print("dug")`)), engine.Setup{})
	conditions := delayedBy(5, 5)
	conditions.Loss = 0.05
	v := r.watch(0, conditions, 1)
	for len(r.printed) == 0 || v.feed.Backlog() > 0 {
		r.run(1).wantFaults()
		v.exchange()
	}
	for cell, tile := range v.view.Terrain(1).Cells {
		want := uint16(2)
		if cell%2000 == 1000 { // the first of every other row was not dug
			want = 1
		}
		if tile != want {
			t.Fatalf("cell %d is %d", cell, tile)
		}
	}
	if v.bytes > 120_000 || v.ticks > 300 {
		t.Errorf("it took %d bytes and %d ticks", v.bytes, v.ticks)
	}
}

func TestWhatNoPlayerCouldBeSentFailsAtItsLine(t *testing.T) {
	for _, c := range []struct{ script, want string }{{
		`for _ = 1, 17 do spawn("m:rock"):set_tile(0, 0, "o") end`,
		"init.lua:6…set_tile…16777216 cells",
	}, {
		`while true do for _ = 1, 900 do fx.shake(1) end wait() end`,
		"init.lua:6…shake…32768 effects and sounds in one second",
	}} {
		start(t, oneMod(fmt.Sprintf(largeMap, c.script)), engine.Setup{}).run(60).wantFaults(c.want)
	}
}

func TestAMatchWhoseCatalogNoPlayerCouldBeSentLeavesOutTheModThatFillsIt(t *testing.T) {
	mods := files{}
	for i := range 7 {
		mods[fmt.Sprintf("m%d/mod.toml", i)] = fmt.Sprintf("id = 'm%d'\n[depends]\nbase = '*'", i)
		mods[fmt.Sprintf("m%d/init.lua", i)] = fmt.Sprintf(`local rows = { ("#"):rep(1000) }
			for y = 2, 1000 do rows[y] = "" end
			for n = 1, 4 do define.terrain("m%d:map" .. n, { tiles = { ["#"] = {} }, map = rows }) end`, i)
	}
	r := start(t, mods, engine.Setup{Limits: engine.Limits{LoadInstructions: 100_000_000}})
	r.wantFaults("m6…init.lua:3…over 32 MB")
}

func TestEveryEffectOfABusyTickIsSent(t *testing.T) {
	r := start(t, oneMod(fmt.Sprintf(largeMap, `for _ = 1, 1000 do fx.shake(1) end`)), engine.Setup{})
	v := r.watch(0, badnet.Conditions{}, 1)
	for range 30 {
		r.run(1)
		v.exchange()
	}
	if got := v.replica.Scene().Events.Len(); got != 1000 {
		t.Errorf("%d came", got)
	}
}

func TestBlameNamesWhatFillsALine(t *testing.T) {
	r := start(t, oneMod(`define.entity("m:bird", {}) define.entity("m:kite", {})
		on("mod_started", function() task(function()
			local all = {}
			for i = 1, 2000 do all[i] = spawn(i % 10 == 0 and "m:kite" or "m:bird") end
			while true do
				for _, each in ipairs(all) do each.x = math.random(200) end
				wait()
			end
		end) end)`), engine.Setup{})
	v := r.watch(0, badnet.Conditions{}, 1)
	for range 90 {
		r.run(1)
		v.exchange()
	}
	causes := r.Blame(0, v.feed.Waiting())
	inOrder := len(causes) == 2 && causes[0].Name == "entity m:bird" && causes[1].Name == "entity m:kite"
	if !inOrder || causes[0].Share < 0.8 {
		t.Errorf("the causes are %v", causes)
	}
}
