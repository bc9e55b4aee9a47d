package sight

import (
	"slices"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Veil is a team's own scene. It has ids of its own too, as gaps in the match's would tell of what is hidden.
type Veil struct {
	Scene *scene.Scene
	fog   *Fog
	team  int
	seats scene.Audience

	view, masterView scene.View
	entities         map[scene.ID]*acquaintance // by the match's id
	originals        map[scene.ID]scene.ID
	lastEntity       scene.ID
	round, work      int

	volleys, events, tiles, widgets, notices, cues, unlocks, panels, rows numbering
	// What it was last made from.
	version, fogVersion, tilesVersion, recalled int
}

// What following counts as, in the steps of world.Work.
const (
	recordWork = 12 // for each entity or other record
	stripWork  = 120
)

// NewVeil returns an empty one.
func (f *Fog) NewVeil(team int) *Veil {
	v := &Veil{
		Scene:      scene.New(),
		fog:        f,
		team:       team,
		entities:   map[scene.ID]*acquaintance{},
		originals:  map[scene.ID]scene.ID{},
		version:    -1,
		fogVersion: -1,
	}
	v.view.Scene, v.masterView.Scene = v.Scene, f.master
	return v
}

// Original returns the match's id for an entity that is in the scene, or 0.
func (v *Veil) Original(id scene.ID) scene.ID {
	if v.Scene.Bodies.Get(id) == nil {
		return 0
	}
	return v.originals[id]
}

// Holds tells whether the scene has an entity of the match, if only as a memory.
func (v *Veil) Holds(original scene.ID) bool { return v.shownAs(original) != 0 }

func (v *Veil) shownAs(original scene.ID) scene.ID {
	if a := v.entities[original]; a != nil && a.shown {
		return a.id
	}
	return 0
}

// Follow brings the scene up to date for the team's seats. It returns the work that this took.
func (v *Veil) Follow(catalog *scene.Catalog, seats scene.Audience) (work int) {
	// With many entities, it keeps to the rate at which a server sends.
	const many, interval = 200, 2
	f, master := v.fog, v.fog.master
	v.view.Catalog, v.masterView.Catalog = catalog, catalog
	v.Scene.Advance(master.Tick())
	unchanged := v.version == master.Version() && v.fogVersion == f.version && v.seats == seats && f.world.Transforms.AllStill()
	if unchanged || f.world.Len() > many && master.Tick()%interval != 0 && master.Stage().Outcome == "" {
		return 0
	}
	v.seats, v.work = seats, 0
	recalled := v.recalled != f.of(v.team).recalled
	v.followEntities(recalled)
	v.followShots()
	if v.fogVersion != f.version || v.tilesVersion != master.Tiles.Version() || recalled {
		v.followTiles(recalled)
		v.followShades()
	}
	v.followInterface()
	v.version, v.fogVersion, v.tilesVersion, v.recalled = master.Version(), f.version, master.Tiles.Version(), f.of(v.team).recalled
	return v.work
}

// numbering is the ids that a veil has given the records of a table. One that is hidden for good has 0.
type numbering struct {
	ids  map[scene.ID]scene.ID
	last scene.ID
}

// verdict is what becomes of a record in a veil.
type verdict uint8

const (
	show  verdict = iota
	leave         // as it is, or absent
	hide          // for now
	never
)

// copyTable gives a veil the records that judge, which may change them, lets through.
func copyTable[T comparable](v *Veil, from, to *scene.Table[T], n *numbering, judge func(id scene.ID, record *T, known bool) verdict) {
	if n.ids == nil {
		n.ids = map[scene.ID]scene.ID{}
	}
	v.work += recordWork * from.Len()
	var gone []scene.ID
	for original, id := range n.ids {
		if from.Get(original) == nil {
			gone = append(gone, id)
			delete(n.ids, original)
		}
	}
	slices.Sort(gone) // the scene's order must not depend on a map's
	for _, id := range gone {
		to.Remove(id)
	}
	for original, stored := range from.All() {
		id, known := n.ids[original]
		if known && id == 0 {
			continue
		}
		record, audience, decided := *stored, from.Audience(original), hide
		if audience == scene.Everyone || audience&v.seats != 0 {
			decided = judge(original, &record, known)
		}
		switch decided {
		case show:
			if !known {
				id = to.NextID(&n.last)
				n.ids[original] = id
			}
			to.SetFor(audience, id, record)
		case hide:
			to.Remove(id)
		case never:
			n.ids[original] = 0
		}
	}
}

func plainly[T any](scene.ID, *T, bool) verdict { return show }

func (v *Veil) sees(at motion.Vec) bool {
	seen, _ := v.fog.Sees(v.team, at)
	return seen
}

// once judges a record when it is new, and never again.
func once(known, shown bool) verdict {
	if known {
		return leave
	} else if shown {
		return show
	}
	return never
}

// followShots hides a volley whose muzzle is hidden, since its bullets would lead back there.
func (v *Veil) followShots() {
	master := v.fog.master
	copyTable(v, &master.Volleys, &v.Scene.Volleys, &v.volleys, func(_ scene.ID, volley *scene.Volley, known bool) verdict {
		return once(known, volley.Team == v.team && v.team != 0 || v.sees(volley.Origin))
	})
	for original, spent := range master.Spent.All() {
		if id := v.volleys.ids[original]; id != 0 {
			v.Scene.Spent.Set(id, *spent)
		}
	}
	copyTable(v, &master.Events, &v.Scene.Events, &v.events, func(id scene.ID, event *scene.Event, known bool) verdict {
		return once(known, !known && v.admit(event, master.Events.Audience(id) != scene.Everyone))
	})
}

// admit lets through any place that a script has named for one player.
func (v *Veil) admit(event *scene.Event, personal bool) bool {
	if event.Entity != 0 {
		a := v.entities[event.Entity]
		if a == nil || a.round != v.round {
			return false
		}
		pose, _ := v.masterView.Pose(event.Entity, float64(v.Scene.Tick()))
		event.Entity = a.id
		return event.Kind != scene.SlideEvent || a.own || v.sees(pose.Position.Add(event.Position))
	}
	placed := event.Placed || event.Kind == scene.EffectEvent || event.Kind == scene.TextEvent || event.Kind == scene.LingerEvent
	return personal || !placed || v.sees(event.Position)
}

func (v *Veil) followShades() {
	f, k := v.fog, v.fog.of(v.team)
	v.work += f.Cells() / 2
	for top := 0; top < f.rows; top += scene.ShadeSize {
		for left := 0; left < f.columns; left += scene.ShadeSize {
			var shade scene.Shade
			for row := top; row < min(top+scene.ShadeSize, f.rows); row++ {
				for column := left; column < min(left+scene.ShadeSize, f.columns); column++ {
					cell, bit := row*f.columns+column, (row-top)*scene.ShadeSize+column-left
					if k.known[cell] {
						shade.Known |= 1 << bit
					}
					if k.seen[cell] {
						shade.Seen, shade.Light[bit] = shade.Seen|1<<bit, f.lightAt(cell)
					}
				}
			}
			if id, _ := scene.ShadeOf(left, top, f.columns); shade.Known != 0 {
				v.Scene.Shades.Set(id, shade)
			} else {
				v.Scene.Shades.Remove(id)
			}
		}
	}
}

func (v *Veil) followInterface() {
	master, own := v.fog.master, v.Scene
	copyTable(v, &master.Widgets, &own.Widgets, &v.widgets, plainly)
	copyTable(v, &master.Notices, &own.Notices, &v.notices, plainly)
	copyTable(v, &master.Cues, &own.Cues, &v.cues, plainly)
	copyTable(v, &master.Unlocks, &own.Unlocks, &v.unlocks, plainly)
	copyTable(v, &master.Panels, &own.Panels, &v.panels, plainly)
	copyTable(v, &master.Rows, &own.Rows, &v.rows, func(_ scene.ID, row *scene.Row, _ bool) verdict {
		row.Panel = v.panels.ids[row.Panel]
		return show
	})
	own.SetStage(master.Stage())
	for number := range scene.ID(scene.MaxSeats + 1) {
		if master.Seats.Get(number) == nil {
			own.Seats.Remove(number)
			continue
		}
		seat := *master.Seats.Get(number)
		seat.Entity, seat.Focus.Follow = v.shownAs(seat.Entity), v.shownAs(seat.Focus.Follow)
		if v.seats&scene.Only(int(number)) == 0 {
			seat.Focus = scene.Focus{}
		}
		own.Seats.Set(number, seat)
	}
}
