package api

// A player sees the world as the server had it a round trip ago. So a hazard hurts them only where that news put it too.

import (
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/world"
	"github.com/perilune-engine/perilune/net/scene"
)

// SetGrace sets how many ticks old the knowledge of the player in a seat is.
func (r *Runtime) SetGrace(seat, ticks int) {
	r.seats[seat].grace = ticks
	r.World.KeepPast()
}

// sparesFromVolley tells whether a volley that started at a tick is too new to strike an entity.
func (r *Runtime) sparesFromVolley(e *entity, start int) bool {
	return e.player != nil && r.World.Now()-start <= e.player.grace
}

// endangered returns the party to a touch that a player steers, and the other, if that is a hazard to it.
func (r *Runtime) endangered(touch world.Touch) (steered, hazard *entity) {
	steered, hazard = r.entityOf(touch.Entity), r.entityOf(touch.Other)
	if steered.player == nil && !touch.Terrain {
		steered, hazard = hazard, steered
	}
	if steered.player == nil || steered.player.entity != steered {
		return nil, nil
	}
	if look := r.World.Look(hazard.Entity); !touch.Terrain && !look.Threatens(r.World.Look(steered.Entity).Team) {
		return nil, nil
	}
	return steered, hazard
}

// spareFromTouches drops the touches that a player could not have seen coming.
func (r *Runtime) spareFromTouches(touches []world.Touch) []world.Touch {
	return slices.DeleteFunc(touches, func(touch world.Touch) bool {
		steered, hazard := r.endangered(touch)
		if steered == nil {
			return false
		}
		if grace := steered.player.grace; grace > 0 && !r.World.WouldHaveTouched(steered.Entity, hazard.Entity, touch.Terrain, grace) {
			return true
		}
		r.tellStruck(steered)
		return false
	})
}

// tellStruck lets a client compare each hit with what it showed. A contact that lasts is told once.
func (r *Runtime) tellStruck(e *entity) {
	p, now := e.player, r.World.Now()
	if p == nil || !r.World.Strikable(e.Entity) {
		return
	}
	if now > p.struck+1 {
		r.Scene.Events.SetFor(scene.Only(p.seat), r.Scene.Events.NextID(&r.show.lastEvent), scene.Event{Kind: scene.StruckEvent, Tick: now})
	}
	p.struck = now
}
