package api

const (
	// maxTouches is the most calls of on_touch in a tick.
	maxTouches = 50_000
	// touchWork is what each counts as, in steps of colliding.
	touchWork = 400
)

// collide finds every hit and touch before any script hears of one, so that none
// depends on what another's handler did. Those whose party has died since are dropped.
func (r *Runtime) collide() {
	hits := r.Bullets.Sweep(&r.World.Space, &r.World.Ground, r.World.ID)
	touches := r.judgeTouches(r.World.Touches(maxTouches))
	r.World.Settle()
	r.World.WorkLimit = max(1, r.World.WorkLimit-touchWork*len(touches))
	for i := range hits {
		hit := &hits[i]
		if stands := hit.Terrain && r.World.Alive(hit.Target) || r.World.Strikable(hit.Target); !stands {
			continue
		}
		if e := r.entityOf(hit.Target); !r.sparesFromVolley(e, hit.Tag.start) && (hit.Terrain || !r.isOwn(hit.Tag, e)) && r.Bullets.Land(hit) {
			r.tellStruck(e)
			r.strike(e, hit)
		}
	}
	for _, touch := range touches {
		if !r.World.Alive(touch.Entity) || !r.World.Alive(touch.Other) {
			continue
		}
		e, other := *r.entities.Get(touch.Entity), *r.entities.Get(touch.Other)
		handler := e.def.OnTouch
		if touch.Terrain {
			handler = e.def.OnTerrain
		}
		r.tasks.Call(r.scriptOf(e.def.Def, handler), &e.owner, e.handle, other.handle)
	}
}
