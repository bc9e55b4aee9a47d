package api

// The sandbox bounds one call. The referee bounds what a mod does over many: how often it
// fails, what it spends tick after tick, and how much of the world it fills.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/bullet"
	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/task"
	"github.com/perilune-engine/perilune/net/motion"
)

const (
	// savedTicks is how many ticks' budget a mod can save up for one that is busy.
	savedTicks = 8
	// workPerInstruction is the steps of moving and colliding that a tick may take, for each of TickInstructions.
	workPerInstruction = 2
	// piercedPerBullet is the targets that bullets in flight may have pierced, for each that a match may have.
	piercedPerBullet = 2
	// maxReports is how many places of one mod are reported as failing. A script can make any number up.
	maxReports = 200
	// failureWeight is what a tick with an error counts as. Each tick takes 1 off, so one a second is forgiven.
	failureWeight = motion.TickRate
	// vitalForgiveness is taken off instead for a mod that the game cannot do without.
	vitalForgiveness = 20
)

// conduct is a mod's record.
type conduct struct {
	weight     int // of its failures, as of lastFailed
	lastFailed int // tick + 1
	reports    int
}

type referee struct {
	*Runtime
	reported  map[mod.Fault]bool
	lastError *sandbox.Error
	banished  []*loaded // in this tick
}

// allowLoading gives a mod the larger budget, until allowRunning.
func (r *Runtime) allowLoading(m *loaded) {
	m.payer.Account.Allow(r.Limits.LoadInstructions)
	m.payer.Ceiling = m.payer.Account.Spent() + 2*int64(r.Limits.LoadInstructions)
}

func (r *Runtime) allowRunning() {
	for _, m := range r.mods {
		m.payer.Account.Allow(r.Limits.Instructions)
		m.payer.Ceiling = r.fullCeiling(m)
	}
}

func (r *Runtime) fullCeiling(m *loaded) int64 {
	return m.payer.Account.Spent() + int64(max(savedTicks*r.Limits.TickInstructions, 2*r.Limits.Instructions))
}

// spent returns the instructions that all mods have run.
func (r *Runtime) spent() (total int64) {
	for _, m := range r.mods {
		total += m.payer.Account.Spent()
	}
	return total
}

func (r *referee) beginTick() {
	work := workPerInstruction * r.Limits.TickInstructions
	if r.World.Now() == 0 {
		r.World.WorkLimit = savedTicks * work / 2
		for _, m := range r.mods {
			r.allowLoading(m)
		}
		return
	}
	r.World.WorkLimit = min(r.World.WorkLimit+work, r.World.Work()+savedTicks*work/2)
	for _, m := range r.mods {
		m.payer.Ceiling = min(m.payer.Ceiling+int64(r.Limits.TickInstructions), r.fullCeiling(m))
	}
}

func (r *referee) endTick() {
	if r.World.Overworked() {
		r.banish(r.largest(both), "its entities and bullets take too long to move and collide")
		r.World.WorkLimit = r.World.Work() + savedTicks*r.Limits.TickInstructions
	}
	if r.Bullets.Pierced() > piercedPerBullet*r.Limits.Bullets {
		r.banish(r.mostPiercing(), "its bullets in flight have pierced too many targets")
	}
	for _, m := range r.mods { // the engine may have worked for one that has run no script
		if !m.payer.Off && m.payer.Account.Spent() > m.payer.Ceiling {
			r.banish(m, r.overspending())
		}
	}
	for len(r.banished) > 0 {
		banished := r.banished
		r.banished = nil
		r.remove(banished)
	}
}

// forgive starts afresh, for a new edition.
func (r *referee) forgive() {
	clear(r.reported)
	for _, m := range r.mods {
		m.conduct = conduct{}
	}
}

// Failed implements task.Referee.
func (r *referee) Failed(payer *task.Mod, err *sandbox.Error) {
	if err == r.lastError { // a budget that runs out ends every call that shares it
		return
	}
	r.lastError = err
	fault := r.fault(r.modOf(payer), err)
	r.reportOnce(fault)

	m, now, limit := r.known[fault.Mod], r.World.Now()+1, r.Limits.Failures*failureWeight
	m.errors++
	c, forgiveness := &m.conduct, 1
	if r.vital(m) {
		forgiveness = vitalForgiveness
	}
	c.weight = max(0, c.weight-forgiveness*(now-c.lastFailed))
	if err.Exhausted {
		c.weight += limit * 2 / 5 // the third in quick succession is one too many
	} else if c.lastFailed != now {
		c.weight += failureWeight
	}
	c.lastFailed = now
	if c.weight >= limit {
		r.banishAt(m, defs.Site{Mod: m.Mod, File: err.File, Line: err.Line}, "it keeps failing")
	}
}

func (r *referee) reportOnce(fault *mod.Fault) {
	place, c := mod.Fault{Mod: fault.Mod, File: fault.File, Line: fault.Line}, &r.known[fault.Mod].conduct
	if r.reported[place] || c.reports > maxReports {
		return
	}
	r.reported[place] = true
	c.reports++
	if c.reports > maxReports {
		fault.Message += fmt.Sprintf(" (it has failed in over %d places, and no more are reported)", maxReports)
	}
	r.Report(fault)
	r.ShowFault(fault)
}

// Overspent implements task.Referee.
func (r *referee) Overspent(script task.Script) {
	m := r.modOf(script.Mod)
	file, line := sandbox.Where(script.Fn)
	r.banishAt(m, defs.Site{Mod: m.Mod, File: file, Line: line}, r.overspending())
}

func (r *referee) overspending() string {
	return fmt.Sprintf("it keeps running more than %d instructions a tick", r.Limits.TickInstructions)
}

// vital tells whether the game, or the mod under test, cannot do without a mod.
func (r *Runtime) vital(m *loaded) bool {
	host, _, _ := strings.Cut(r.Set.Catalog.Game, ":")
	return r.needs(r.byID[host], m) || r.needs(r.byID[r.Tested], m)
}

func (r *Runtime) lacksVitalMod() bool {
	return slices.ContainsFunc(r.mods, func(m *loaded) bool { return m.payer.Off && r.vital(m) })
}

// Died is engine.Match.Died, which explains it.
func (r *Runtime) Died() bool { return r.gameTask != nil && r.gameTask.Failed() || r.lacksVitalMod() }

// needs tells whether one mod is another, or depends on it, however indirectly.
func (r *Runtime) needs(user, m *loaded) bool {
	needed := map[string]bool{m.ID: true}
	for _, other := range r.mods { // each comes after those that it depends on
		if slices.ContainsFunc(other.Depends, func(d mod.Dependency) bool { return needed[d.ID] }) {
			needed[other.ID] = true
		}
	}
	return user != nil && needed[user.ID]
}

func (r *referee) banish(m *loaded, reason string) { r.banishAt(m, defs.Site{Mod: m.Mod}, reason) }

// banishAt stops a mod's scripts at once. The rest of it goes when the tick is over.
func (r *referee) banishAt(m *loaded, site defs.Site, reason string) {
	if !slices.Contains(r.banished, m) {
		r.banished = append(r.banished, m)
	}
	if !m.payer.Off {
		r.silence(m)
		if !r.ReloadsOnSwitchOff {
			r.Unrank("the mod " + m.ID + " was switched off")
		}
		r.Report(site.Fault("the mod is switched off for this match: %s", reason))
		r.notify(fmt.Sprintf("The mod %s is switched off for this match: %s.", m.ID, reason), true, max(r.NoticeTicks, noticeTicks))
	}
}

// remove takes what some mods have put in the world out of it, and if the game can do
// without them, their definitions and patches too.
func (r *referee) remove(banished []*loaded) {
	r.Bullets.Withdraw(func(v *bullet.Volley[shot]) bool { return slices.Contains(banished, r.firer(v.Tag)) })
	r.destroyAll(func(e *entity) bool { return slices.Contains(banished, e.spawner) && e.player == nil })
	if r.lacksVitalMod() {
		return
	}
	staying := slices.DeleteFunc(slices.Clone(r.mods), func(user *loaded) bool {
		return slices.ContainsFunc(r.mods, func(m *loaded) bool { return m.payer.Off && r.needs(user, m) })
	})
	if len(staying) == len(r.mods) {
		return
	}
	if !r.ReloadsOnSwitchOff {
		if withdrawn := r.withdraw(staying); withdrawn {
			return
		}
	}
	if fault := r.Reload(sourcesOf(staying)); fault != nil {
		r.Report(fault)
	}
}

// measure is how much an entity and a bullet count towards a mod's share of the world.
type measure struct{ entity, bullet int }

var entitiesOnly, bulletsOnly, both = measure{entity: 1}, measure{bullet: 1}, measure{25, 1}

// largest returns the mod that has most in the world.
func (r *Runtime) largest(by measure) *loaded {
	shares := map[*loaded]int{}
	for id := range r.entities.Entities {
		shares[r.entityOf(id).spawner] += by.entity
	}
	for v := range r.Bullets.All {
		shares[r.firer(v.Tag)] += by.bullet * max(v.Size(), 4)
	}
	return slices.MaxFunc(r.mods, func(a, b *loaded) int { return shares[a] - shares[b] })
}

func (r *Runtime) mostPiercing() *loaded {
	shares := map[*loaded]int{}
	for v, pierced := range r.Bullets.Piercing {
		shares[r.firer(v.Tag)] += pierced
	}
	return slices.MaxFunc(r.mods, func(a, b *loaded) int { return shares[a] - shares[b] })
}

// crowded deals with a match that is at one of its limits. If another mod has filled it,
// that is switched off and the call goes on, so that no mod fails for another's excess.
func (c call) crowded(m *loaded, count, limit int, what string, by measure) {
	spare := count < limit+limit/8
	if spare && len(c.referee.banished) > 0 && !slices.Contains(c.referee.banished, m) {
		return // room is about to be made
	}
	c.vm.Charge(visitCost * (c.World.Len() + c.Bullets.Volleys()))
	c.vm.ChargeTime(c.Bullets.FreeSlots() / 2)
	if culprit := c.largest(by); spare && culprit != m {
		c.referee.banish(culprit, fmt.Sprintf("it has taken the match to the limit of %d %s", limit, what))
		return
	}
	c.vm.Exhaust("%s: the match has reached the limit of %d %s", c.fn.name, limit, what)
}

// Usage is engine.Usage, which explains each field.
type Usage struct {
	Mod            string
	Instructions   int64
	Errors, Memory int
}

// Usage returns what each mod has used so far.
func (r *Runtime) Usage() (usage []Usage) {
	engineBytes := r.engineBytes()
	for _, m := range r.mods {
		usage = append(usage, Usage{m.ID, m.payer.Account.Spent(), m.errors, m.payer.Account.Held() + engineBytes[m]})
	}
	return usage
}
