package api

// A player sees the world as the server had it a round trip ago. So a hazard hurts them only where that news put it too.

import (
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/world"
	"github.com/perilune-engine/perilune/net/scene"
)

// SetGrace sets how many ticks old the knowledge of the player in a seat is.
func (r *Runtime) SetGrace(seat, ticks int) {
	r.seats[seat].lag.Grace = ticks
	r.World.KeepPast()
}

// SetDelay sets after how many ticks the client of the player in a seat puts a forecast into effect.
func (r *Runtime) SetDelay(seat, ticks int) {
	r.seats[seat].lag.Delay = ticks
	r.World.KeepPast()
	r.World.KeepTrails()
}

// sparesFromVolley tells whether a volley that started at a tick is too new to strike an entity.
func (r *Runtime) sparesFromVolley(e *entity, start int) bool {
	return e.player != nil && r.World.Now()-start <= e.player.lag.Grace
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

// judgeTouches makes a player's touches with hazards those that their screen shows.
func (r *Runtime) judgeTouches(touches []world.Touch) []world.Touch {
	touches = slices.DeleteFunc(touches, r.spares)
	for _, p := range r.seats {
		if p != nil && p.entity != nil && p.lag.Delay > 0 {
			touches = r.World.AppendShownTouches(touches, p.entity.Entity, p.lag)
		}
	}
	for _, touch := range touches {
		if steered, _ := r.endangered(touch); steered != nil {
			r.tellStruck(steered)
		}
	}
	return touches
}

// spares tells whether a touch is one that a player could not have seen coming, or one for AppendShownTouches to judge.
func (r *Runtime) spares(touch world.Touch) bool {
	steered, hazard := r.endangered(touch)
	if steered == nil {
		return false
	}
	lag := steered.player.lag
	if lag.Delay > 0 && !touch.Terrain && r.World.Trailed(hazard.Entity) {
		return true
	}
	return lag.Grace > 0 && !r.World.WouldHaveTouched(steered.Entity, hazard.Entity, touch.Terrain, lag)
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
