package api

import (
	"math/bits"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Join puts a player in a seat that is free.
func (r *Runtime) Join(seat int, name, key string) {
	p := &player{seat: seat, name: name, key: key, data: r.lua.CreateTable(0, 0)}
	p.handle = &lua.LUserData{Value: p, Metatable: r.playerClass}
	r.seatPlayer(p)
}

func (r *Runtime) seatPlayer(p *player, values ...lua.LValue) {
	p.left, r.seats[p.seat], r.away[p.seat] = false, p, nil
	r.publishSeat(p)
	r.tasks.Emit(playerJoined, append([]lua.LValue{p.handle}, values...)...)
}

// Leave frees a seat that is taken, or kept for someone who is away.
func (r *Runtime) Leave(seat int) {
	r.away[seat] = nil
	if r.seats[seat] != nil {
		r.unseat(r.seats[seat])
	}
}

// Suspend is Leave for a player who may come back.
func (r *Runtime) Suspend(seat int) {
	r.away[seat] = r.seats[seat]
	r.unseat(r.seats[seat], lua.LTrue)
}

// Resume undoes Suspend.
func (r *Runtime) Resume(seat int) { r.seatPlayer(r.away[seat], lua.LTrue) }

// unseat has the player let go of every action first.
func (r *Runtime) unseat(p *player, values ...lua.LValue) {
	r.Control(p.seat, motion.Controls{})
	p.left, r.seats[p.seat] = true, nil
	r.tasks.Emit(playerLeft, append([]lua.LValue{p.handle}, values...)...)
	r.release(p)
	r.removeWidgetsOf(p.seat)
	r.removeCues(p)
	r.Scene.Seats.Remove(scene.ID(p.seat))
}

// Control sets what the player in a seat does from now on.
func (r *Runtime) Control(seat int, controls motion.Controls) {
	p := r.seats[seat]
	controls.Held &= r.Set.Actions
	changed := p.controls.Held ^ controls.Held
	p.controls = controls
	for pressed := changed & controls.Held; pressed != 0; pressed &= pressed - 1 {
		p.pressed[bits.TrailingZeros64(pressed)] = r.World.Now()
	}
	for ; changed != 0; changed &= changed - 1 {
		action := bits.TrailingZeros64(changed)
		if id := lua.LString(r.Set.Catalog.Actions[action].ID); controls.Holds(action) {
			r.tasks.Emit(actionPressed, p.handle, id)
		} else {
			r.tasks.Emit(actionReleased, p.handle, id, r.heldFor(p, action))
		}
	}
}

func (r *Runtime) controlsOf(seat int) motion.Controls {
	if p := r.seats[seat]; p != nil {
		return p.controls
	}
	return motion.Controls{}
}
