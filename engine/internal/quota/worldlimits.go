package quota

import (
	"fmt"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/world"
)

const (
	// workPerInstruction is the steps of moving and colliding that a tick may take, for each of TickInstructions.
	workPerInstruction = 2
	// piercedPerBullet is the targets that bullets in flight may have pierced, for each that a match may have.
	piercedPerBullet = 2
	// bulletsPerVolley is what even the smallest volley counts as.
	bulletsPerVolley = 4
	// visitCost is the instructions billed for each entity and volley, in finding who has filled the match.
	visitCost = 3
)

// weights is how much an entity and a bullet count towards a mod's share of the world.
type weights struct{ entity, bullet int }

var (
	byEntities = weights{entity: 1}
	byBullets  = weights{bullet: 1}
	byWork     = weights{entity: 25, bullet: 1}
)

// WorldLimits bounds the entities and bullets of a match, and the work of moving and colliding them. All mods share
// those limits, so it switches off the one that has the largest share, and no mod fails for another's excess.
type WorldLimits struct {
	enforcer *Enforcer
	vm       *sandbox.VM
	work     *world.Work
	entities *entity.Store
	bullets  *entity.Bullets
}

// NewWorldLimits returns one that switches mods off through an Enforcer, and has its limits.
func NewWorldLimits(
	enforcer *Enforcer, vm *sandbox.VM, work *world.Work, entities *entity.Store, bullets *entity.Bullets,
) *WorldLimits {
	return &WorldLimits{enforcer: enforcer, vm: vm, work: work, entities: entities, bullets: bullets}
}

// BeginTick adds a tick's steps to the work that the world may do.
func (w *WorldLimits) BeginTick(now int) {
	perTick := workPerInstruction * w.enforcer.limits.TickInstructions
	savable := savedTicks * perTick / 2
	if now == 0 {
		w.work.Limit = savable
	} else {
		w.work.Limit = min(w.work.Limit+perTick, w.work.Total()+savable)
	}
}

// EndTick switches a mod off if the tick took too much work, or bullets have pierced too much.
func (w *WorldLimits) EndTick() {
	limits := &w.enforcer.limits
	if w.work.OverLimit() {
		w.enforcer.switchOff(w.largest(byWork), "its entities and bullets take too long to move and collide")
		w.work.Limit = w.work.Total() + savedTicks*limits.TickInstructions
	}
	if w.bullets.Pierced() > piercedPerBullet*limits.Bullets {
		w.enforcer.switchOff(w.mostPiercing(), "its bullets in flight have pierced too many targets")
	}
}

// AdmitEntity fails if a mod may not spawn another entity. It is called from that mod's script.
func (w *WorldLimits) AdmitEntity(spawner *loader.Mod) error {
	count, limit := w.entities.Len(), w.enforcer.limits.Entities
	if count < limit {
		return nil
	}
	return w.makeRoom(spawner, count, limit, "entities", byEntities)
}

// AdmitVolley fails if a volley of some size may not be fired. It is called from the script that fires it.
func (w *WorldLimits) AdmitVolley(shot entity.Shot, size int) error {
	count := max(w.bullets.Count(entity.EveryTeam)+w.bullets.Plans.Reserved()+size-1, bulletsPerVolley*w.bullets.Volleys())
	limit := w.enforcer.limits.Bullets
	if count < limit {
		return nil
	}
	return w.makeRoom(shot.Mod(w.enforcer.scripts), count, limit, "bullets, or a quarter as many volleys", byBullets)
}

// makeRoom deals with a match that is at one of its limits. If another mod than the caller has filled it, that is
// switched off and the call goes on. The match may run an eighth over until that mod is removed, at the tick's end.
func (w *WorldLimits) makeRoom(caller *loader.Mod, count, limit int, what string, by weights) error {
	mayRunOver := count < limit+limit/8
	pending := w.enforcer.pending
	if mayRunOver && len(pending) > 0 && !slices.Contains(pending, caller) {
		return nil // room is about to be made
	}
	w.vm.Charge(visitCost * (w.entities.Len() + w.bullets.Volleys()))
	w.vm.ChargeTime(w.bullets.FreeSlots() / 2)
	if culprit := w.largest(by); mayRunOver && culprit != caller {
		w.enforcer.switchOff(culprit, fmt.Sprintf("it has taken the match to the limit of %d %s", limit, what))
		return nil
	}
	return fmt.Errorf("the match has reached the limit of %d %s", limit, what)
}

// largest returns the mod that has most in the world.
func (w *WorldLimits) largest(by weights) *loader.Mod {
	shares := map[*loader.Mod]int{}
	for e := range w.entities.All {
		shares[e.Spawner] += by.entity
	}
	for v := range w.bullets.All {
		shares[v.Tag.Mod(w.enforcer.scripts)] += by.bullet * max(v.Size(), bulletsPerVolley)
	}
	for v := range w.bullets.Plans.All {
		shares[v.Tag.Mod(w.enforcer.scripts)] += by.bullet * v.Reserved
	}
	return w.withLargest(shares)
}

func (w *WorldLimits) mostPiercing() *loader.Mod {
	shares := map[*loader.Mod]int{}
	for v, pierced := range w.bullets.Piercing {
		shares[v.Tag.Mod(w.enforcer.scripts)] += pierced
	}
	return w.withLargest(shares)
}

func (w *WorldLimits) withLargest(shares map[*loader.Mod]int) *loader.Mod {
	return slices.MaxFunc(w.enforcer.loaded.Mods, func(a, b *loader.Mod) int { return shares[a] - shares[b] })
}
