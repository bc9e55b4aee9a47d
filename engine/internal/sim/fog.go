package sim

import (
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/player"
	"github.com/perilune-engine/perilune/engine/internal/sight"
	"github.com/perilune-engine/perilune/engine/internal/world"
	"github.com/perilune-engine/perilune/net/scene"
)

// Fog keeps a scene for each team that has players, in a game with fog. In any other, all are sent the whole scene.
type Fog struct {
	Sight *sight.Fog // nil unless the game has fog

	teams [scene.MaxTeams]*sight.TeamScene // that of team 0 is also for spectators

	whole   *scene.Scene
	work    *world.Work
	loaded  *loader.Loaded
	players *player.Seats
}

func (f *Fog) start(w *world.World) {
	if catalog := f.loaded.Set.Catalog; catalog.Fog != nil {
		f.Sight = sight.New(w, f.whole, catalog, f.loaded.Game.Fog)
		f.teams[0] = f.Sight.NewTeamScene(0)
	}
}

// migrate takes the rules of a reload.
func (f *Fog) migrate() {
	if f.Sight != nil {
		f.Sight.SetRules(f.loaded.Set.Catalog, f.loaded.Game.Fog)
	}
}

// SceneFor returns what a seat may be sent, or with 0, a spectator. It is another once their team is.
func (f *Fog) SceneFor(seat int) *scene.Scene {
	if team := f.teamSceneFor(seat); team != nil {
		return team.Scene
	}
	return f.whole
}

// Original returns the match's own id for an entity in a seat's scene, or 0 if that has none such.
func (f *Fog) Original(seat int, id scene.ID) scene.ID {
	if team := f.teamSceneFor(seat); team != nil {
		return team.Original(id)
	}
	return id
}

// shows tells whether a seat's scene has an entity of the match, if only as a memory.
func (f *Fog) shows(seat int, id scene.ID) bool {
	team := f.teamSceneFor(seat)
	return team == nil || team.Holds(id)
}

// teamSceneFor returns nil for a seat from which nothing is hidden.
func (f *Fog) teamSceneFor(seat int) *sight.TeamScene {
	if f.Sight == nil || seat == 0 && f.loaded.Game.Fog.Spectators {
		return nil
	}
	if p := f.players.Holder(seat); p != nil && f.teams[p.Team] != nil {
		return f.teams[p.Team]
	}
	return f.teams[0]
}

// publish brings each team's scene up to date with the whole one.
func (f *Fog) publish() {
	if f.Sight == nil {
		return
	}
	f.work.Add(f.Sight.Update())
	var seats [scene.MaxTeams]scene.Audience
	seats[0] = scene.Only(0)
	for p := range f.players.All {
		seats[p.Team] |= scene.Only(p.Seat)
	}
	for team, audience := range seats {
		if f.teams[team] == nil && audience != 0 {
			f.teams[team] = f.Sight.NewTeamScene(team)
		}
		if f.teams[team] != nil {
			f.work.Add(f.teams[team].Update(f.loaded.Set.Catalog, audience))
		}
	}
}
