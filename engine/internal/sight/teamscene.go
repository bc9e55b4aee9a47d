package sight

import (
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// What keeping a team's scene counts as, in the steps of world.Work.
const (
	recordWork = 12 // for each entity or other record
	stripWork  = 120
)

// TeamScene is a team's own scene. It has ids of its own too, as gaps in the match's would tell of what is hidden.
type TeamScene struct {
	Scene *scene.Scene
	fog   *Fog
	team  int
	seats scene.Audience

	view, wholeView scene.View
	entities        map[scene.ID]*knownEntity // by the match's id
	originals       map[scene.ID]scene.ID     // the match's id, by the team's
	lastEntityID    scene.ID
	pass            int // counts the updates of the entities
	work            int // of the present Update

	volleys, events, tiles, widgets, notices, cues, unlocks, panels, rows idMap

	// What it was last made from.
	wholeVersion, fogVersion, tilesVersion, replacements int
}

// NewTeamScene returns an empty one.
func (f *Fog) NewTeamScene(team int) *TeamScene {
	s := scene.New()
	return &TeamScene{
		Scene:        s,
		fog:          f,
		team:         team,
		view:         scene.View{Scene: s},
		wholeView:    scene.View{Scene: f.whole},
		entities:     map[scene.ID]*knownEntity{},
		originals:    map[scene.ID]scene.ID{},
		wholeVersion: -1,
		fogVersion:   -1,
	}
}

// Original returns the match's id for an entity that is in the scene, or 0.
func (t *TeamScene) Original(id scene.ID) scene.ID {
	if t.Scene.Bodies.Get(id) == nil {
		return 0
	}
	return t.originals[id]
}

// Holds tells whether the scene has an entity of the match, if only as a memory.
func (t *TeamScene) Holds(original scene.ID) bool { return t.shownAs(original) != 0 }

// shownAs returns the team's id for an entity of the match, or 0 if that is not in its scene.
func (t *TeamScene) shownAs(original scene.ID) scene.ID {
	if known := t.entities[original]; known != nil && known.shown {
		return known.id
	}
	return 0
}

// Update brings the scene up to date for the team's seats. It returns the work that this took.
func (t *TeamScene) Update(catalog *scene.Catalog, seats scene.Audience) (work int) {
	// With many entities, it keeps to the rate at which a server sends.
	const manyEntities = 200
	const sendInterval = 2
	f, whole := t.fog, t.fog.whole
	t.view.Catalog, t.wholeView.Catalog = catalog, catalog
	t.Scene.Advance(whole.Tick())
	sameSources := t.wholeVersion == whole.Version() && t.fogVersion == f.version && t.seats == seats
	canWait := f.world.Len() > manyEntities && whole.Tick()%sendInterval != 0 && whole.Stage().Outcome == ""
	if sameSources && f.world.Transforms.AllStill() || canWait {
		return 0
	}
	t.seats = seats
	t.work = 0
	replacements := f.knowledgeOf(t.team).replacements
	exploredReplaced := t.replacements != replacements
	t.updateEntities(exploredReplaced)
	t.updateVolleys()
	t.updateEvents()
	if t.fogVersion != f.version || t.tilesVersion != whole.Tiles.Version() || exploredReplaced {
		t.updateTiles(exploredReplaced)
		t.updateFogChunks()
	}
	t.updateInterface()
	t.wholeVersion = whole.Version()
	t.fogVersion = f.version
	t.tilesVersion = whole.Tiles.Version()
	t.replacements = replacements
	return t.work
}

func (t *TeamScene) sees(at motion.Vec) bool {
	seen, _ := t.fog.Sees(t.team, at)
	return seen
}

// updateVolleys hides a volley whose muzzle is hidden, since its bullets would lead back there.
func (t *TeamScene) updateVolleys() {
	whole := t.fog.whole
	filter := func(_ scene.ID, volley *scene.Volley, copied bool) decision {
		if copied && volley.Plan != "" { // a script may have changed it
			return show
		}
		return decideOnce(copied, volley.Team == t.team && t.team != 0 || t.sees(volley.Origin))
	}
	copyTable(t, &whole.Volleys, &t.Scene.Volleys, &t.volleys, filter)
	for original, spent := range whole.Spent.All() {
		if id := t.volleys.ids[original]; id != 0 {
			t.Scene.Spent.Set(id, *spent)
		}
	}
	var ended []scene.ID
	for id, spent := range t.Scene.Spent.All() {
		if spent.Until == 0 && t.Scene.Volleys.Get(id) == nil {
			ended = append(ended, id)
		}
	}
	for _, id := range ended {
		t.Scene.Spent.Remove(id)
	}
}

func (t *TeamScene) updateEvents() {
	events := &t.fog.whole.Events
	copyTable(t, events, &t.Scene.Events, &t.events, func(id scene.ID, event *scene.Event, copied bool) decision {
		if copied {
			return keep
		}
		visible := t.seesEvent(event, events.Audience(id) != scene.Everyone)
		if visible && event.Entity != 0 {
			event.Entity = t.entities[event.Entity].id
		}
		return decideOnce(copied, visible)
	})
}

// seesEvent lets through any place that a script has named for one player.
func (t *TeamScene) seesEvent(event *scene.Event, forOnePlayer bool) bool {
	if event.Entity != 0 {
		known := t.entities[event.Entity]
		if known == nil || known.seenPass != t.pass {
			return false
		}
		pose, _ := t.wholeView.Pose(event.Entity, float64(t.Scene.Tick()))
		return event.Kind != scene.SlideEvent || known.own || t.sees(pose.Position.Add(event.Position))
	}
	placed := event.Placed ||
		event.Kind == scene.EffectEvent || event.Kind == scene.TextEvent || event.Kind == scene.LingerEvent
	return forOnePlayer || !placed || t.sees(event.Position)
}

func (t *TeamScene) updateFogChunks() {
	f := t.fog
	t.work += f.Cells() / 2
	for top := 0; top < f.rows; top += scene.FogChunkSize {
		for left := 0; left < f.columns; left += scene.FogChunkSize {
			id, _ := scene.FogChunkOf(left, top, f.columns)
			if chunk := t.fogChunkAt(left, top); chunk.Known != 0 {
				t.Scene.FogChunks.Set(id, chunk)
			} else {
				t.Scene.FogChunks.Remove(id)
			}
		}
	}
}

// fogChunkAt returns the square of cells with a top left corner.
func (t *TeamScene) fogChunkAt(left, top int) (chunk scene.FogChunk) {
	f, k := t.fog, t.fog.knowledgeOf(t.team)
	for row := top; row < min(top+scene.FogChunkSize, f.rows); row++ {
		for column := left; column < min(left+scene.FogChunkSize, f.columns); column++ {
			cell := row*f.columns + column
			bit := (row-top)*scene.FogChunkSize + column - left
			if k.explored[cell] {
				chunk.Known |= 1 << bit
			}
			if k.seen[cell] {
				chunk.Seen |= 1 << bit
				chunk.Light[bit] = f.lightAt(cell)
			}
		}
	}
	return chunk
}

// updateInterface copies what has no place in the field, and so is hidden only by its audience.
func (t *TeamScene) updateInterface() {
	whole, own := t.fog.whole, t.Scene
	copyTable(t, &whole.Widgets, &own.Widgets, &t.widgets, showAll)
	copyTable(t, &whole.Notices, &own.Notices, &t.notices, showAll)
	copyTable(t, &whole.Cues, &own.Cues, &t.cues, showAll)
	copyTable(t, &whole.Unlocks, &own.Unlocks, &t.unlocks, showAll)
	copyTable(t, &whole.Panels, &own.Panels, &t.panels, showAll)
	copyTable(t, &whole.Rows, &own.Rows, &t.rows, func(_ scene.ID, row *scene.Row, _ bool) decision {
		row.Panel = t.panels.ids[row.Panel]
		return show
	})
	own.SetStage(whole.Stage())
	for number := range scene.ID(scene.MaxSeats + 1) {
		if whole.Seats.Get(number) == nil {
			own.Seats.Remove(number)
			continue
		}
		seat := *whole.Seats.Get(number)
		seat.Entity = t.shownAs(seat.Entity)
		seat.Focus.Follow = t.shownAs(seat.Focus.Follow)
		if t.seats&scene.Only(int(number)) == 0 {
			seat.Focus = scene.Focus{}
		}
		own.Seats.Set(number, seat)
	}
}
