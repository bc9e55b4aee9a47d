package remote

import (
	"math/bits"
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// A real volley replaces a cued one that left within so many ticks and pixels of it.
	matchTicks, matchPixels = 3, 80
	// confirmTicks is how long after that the real one is waited for.
	confirmTicks = 8
	// maxMisses is how many volleys in a row may go unconfirmed before cues stop playing until the next press.
	maxMisses = 3
	// maxPlayed bounds the work that a bad server's cues can cause.
	maxPlayed = 64
)

// cues plays the scene's cues as the player acts. It adds volleys and effects to the replica, under local ids.
type cues struct {
	seat     int
	number   int // of the player at this screen, which keeps their ids apart from the others'
	held     uint64
	pressed  [motion.MaxActions]int // the tick at which each action was last pressed
	buffered uint64                 // actions whose press is waiting for the cooldown
	ready    int                    // the tick at which the cooldown ends
	misses   int                    // volleys in a row that the server has not confirmed
	shown    []scene.ID             // volleys that the server has yet to confirm
	lastID   scene.ID
}

func (c *cues) play(view *scene.View, own scene.ID, tick int, controls motion.Controls) {
	pressed, released := controls.Held&^c.held, c.held&^controls.Held
	c.held = controls.Held
	for rest := pressed; rest != 0; rest &= rest - 1 {
		c.pressed[bits.TrailingZeros64(rest)] = tick
		c.misses = min(c.misses, maxMisses-1)
	}
	if pressed|released|c.held|c.buffered == 0 || own == 0 || view.Scene.Cues.Len() > maxPlayed*scene.MaxLocalPlayers {
		c.buffered = 0
		return
	}
	for _, cue := range view.Scene.Cues.All() {
		if cue.Seat != c.seat {
			continue
		}
		action, heldFor := uint64(1)<<cue.Action, tick-c.pressed[cue.Action]
		active := released&action != 0
		if !cue.Release {
			if pressed&action != 0 && c.ready-tick <= cue.Buffer {
				c.buffered |= action
			}
			active = pressed&action != 0 || cue.Cooldown > 0 && (c.held|c.buffered)&action != 0
		}
		heldEnough := heldFor >= cue.MinHeld && (cue.MaxHeld == 0 || heldFor <= cue.MaxHeld)
		coolingDown := cue.Cooldown > 0 && tick < c.ready
		if !active || !heldEnough || coolingDown {
			continue
		}
		c.buffered &^= action
		if cue.Cooldown > 0 {
			c.ready = tick + cue.Cooldown
		}
		if c.misses < maxMisses && len(c.shown) < maxPlayed {
			c.show(view, own, tick, cue, controls)
		}
	}
}

func (c *cues) nextID() scene.ID {
	c.lastID++
	return scene.LocalID(c.lastID, c.number)
}

func (c *cues) show(view *scene.View, own scene.ID, tick int, cue *scene.Cue, controls motion.Controls) {
	pose, placed := view.Pose(own, float64(tick))
	look := view.Scene.Looks.Get(own)
	if !placed || look == nil {
		return
	}
	var aim float64
	if cue.Aimed {
		aim = controls.Aim(pose.Position)
	}
	turn := motion.Direction(aim)
	if cue.Effect != 0 {
		view.Scene.Events.Set(c.nextID(), scene.Event{
			Kind:     scene.EffectEvent,
			Tick:     tick,
			Ref:      cue.Effect,
			Entity:   own,
			Position: cue.Offset.Turn(turn),
			Angle:    aim,
			Amount:   1,
		})
	}
	for _, volley := range cue.Volleys {
		if volley.Bullet != 0 {
			volley.Start = tick
			volley.Team = look.Team
			volley.Origin = pose.Position.Add(volley.Origin.Turn(turn))
			volley.Angle += aim
			volley.Volley = volley.Quantised()
			id := c.nextID()
			c.shown = append(c.shown, id)
			view.Scene.Volleys.Set(id, volley)
		}
	}
}

// confirm takes away each cued volley whose real one has come, or is overdue.
func (c *cues) confirm(view *scene.View) {
	s := view.Scene
	c.shown = slices.DeleteFunc(c.shown, func(id scene.ID) bool {
		cued := s.Volleys.Get(id)
		if cued == nil {
			return true
		}
		if s.Tick() < cued.Start-matchTicks {
			return false
		}
		if found := counterpart(view, cued); found != 0 {
			view.Replace(id, found)
			c.misses = 0
		} else if s.Tick() > cued.Start+confirmTicks {
			c.misses++
		} else {
			return false
		}
		s.Volleys.Remove(id)
		return true
	})
}

// withdraw takes away the volleys that will never be confirmed, since their player has gone.
func (c *cues) withdraw(view *scene.View) {
	for _, id := range c.shown {
		view.Scene.Volleys.Remove(id)
	}
}

// counterpart returns the server's volley that a cued one stands for, or 0.
func counterpart(view *scene.View, cued *scene.Volley) (found scene.ID) {
	least := float64(matchPixels)
	for id, v := range view.Scene.Volleys.All() {
		late := v.Start - cued.Start
		isAlike := late >= -matchTicks && late <= matchTicks && v.Bullet == cued.Bullet && v.Team == cued.Team
		if !isAlike || id >= scene.FirstLocalID || view.WasCued(id) {
			continue
		}
		if distance := v.Origin.Sub(cued.Origin).Len(); distance < least {
			found, least = id, distance
		}
	}
	return found
}
