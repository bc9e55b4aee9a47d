package player

import (
	"fmt"
	"maps"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxCues is the most that one player can have.
const maxCues = 32

// Cues tells each player's client what their actions will do. A player knows each cue by a key.
type Cues struct {
	scene  *scene.Scene
	lastID scene.ID
}

// Set adds a cue, or replaces the one with its key. It fails if the player is at the limit.
func (c *Cues) Set(p *Player, key string, cue scene.Cue) error {
	if p.cues[key] == 0 {
		if len(p.cues) == maxCues {
			return fmt.Errorf("a player can have at most %d cues", maxCues)
		}
		if p.cues == nil {
			p.cues = map[string]scene.ID{}
		}
		p.cues[key] = c.scene.Cues.NextID(&c.lastID)
	}
	cue.Seat = p.Seat
	c.scene.Cues.SetFor(scene.Only(p.Seat), p.cues[key], cue)
	return nil
}

// Remove removes the cue with a key, if there is one.
func (c *Cues) Remove(p *Player, key string) {
	c.scene.Cues.Remove(p.cues[key])
	delete(p.cues, key)
}

// RemoveAll removes a player's cues.
func (c *Cues) RemoveAll(p *Player) {
	for _, id := range slices.Sorted(maps.Values(p.cues)) {
		c.scene.Cues.Remove(id)
	}
	clear(p.cues)
}

// RemoveStale removes a player's cues that name a definition which is gone from a set.
func (c *Cues) RemoveStale(p *Player, set *defs.Set) {
	for _, key := range slices.Sorted(maps.Keys(p.cues)) {
		if isStale(c.scene.Cues.Get(p.cues[key]), set) {
			c.Remove(p, key)
		}
	}
}

func isStale(cue *scene.Cue, set *defs.Set) bool {
	isGone := func(ref scene.Ref) bool {
		bullet := set.Catalog.Bullets.At(ref)
		return ref != 0 && (bullet == nil || bullet.ID == "")
	}
	for _, volley := range cue.Volleys {
		plan, _ := volley.ReadPlan(nil)
		becomesGone := slices.ContainsFunc(plan.Steps, func(step motion.Step) bool { return isGone(scene.Ref(step.Bullet)) })
		if becomesGone || isGone(volley.Bullet) {
			return true
		}
	}
	effect := set.Catalog.Effects.At(cue.Effect)
	effectIsGone := cue.Effect != 0 && (effect == nil || effect.ID == "")
	actionIsGone := set.Actions>>cue.Action&1 == 0
	return effectIsGone || actionIsGone
}
