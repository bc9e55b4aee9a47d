package defs

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/internal/suggest"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var defaultField = motion.Vec{X: 1920, Y: 1080}

// Option is the type of an option's value.
var Option = schema.OneOf(schema.Number, schema.String, schema.Boolean)

var gameKind = Kind{
	Name: "game",
	Doc:  "What a match plays.",
	Type: schema.Record("GameDef",
		schema.Optional("title", schema.Text(128), "The game's name for players."),
		schema.Optional("description", schema.Text(400), "A sentence or two about the game, for the menu."),
		schema.Optional("players", schema.Record("PlayerRange",
			schema.Optional("min", schema.Integer(0, scene.MaxSeats), "The fewest players that the game is meant for.").Or(1),
			schema.Optional("max", schema.Integer(0, scene.MaxSeats), "The most players that can join.").Or(4),
		), "How many players the game takes."),
		schema.Optional("field", schema.XY(schema.Range(1, 1_000_000)),
			"The field's width and height; by default 1920 × 1080."),
		cameraField,
		fogField,
		schema.Optional("turns", schema.Boolean,
			"The game is played in turns: clients do not smooth a jump, which `turn.slide` shows instead."),
		schema.Optional("secrets", schema.Boolean,
			"Players must not see each other's HUD or panels, as in a game of cards, so they cannot share a screen."),
		schema.Optional("options", schema.Map(schema.String, Option),
			"The names and defaults of the game's options. A value that is set takes the type of its default."),
		schema.Optional("choices", schema.Map(schema.String, schema.List(Option)),
			"The only values that some of the options can have, by option."),
		schema.Optional("boards", schema.List(schema.String),
			"If given, the server keeps `world.score`, on a board for each value of these options. "+
				"A run in which another option was changed is unranked."),
		schema.Optional("menu", schema.OneOf(menuType, schema.Callback("fun(): MenuOption[]")),
			"The options that players can choose, in order. "+
				"A function is called once all mods have loaded. By default, it is those that have `choices` or are booleans."),
		schema.Optional("run", schema.Callback("fun(options: table)"),
			"The match's first task. The players who start are in `world.players()` by then."),
	),
}

func (s *Set) checkGame(def *Def, v schema.Values) error {
	if players := v.Record("players"); players.Has("min") && players.Int("min") > players.Int("max") {
		return fmt.Errorf("players: min is %d, but max is %d", players.Int("min"), players.Int("max"))
	}
	options, _ := v.Get("options").(*sandbox.Table)
	for _, name := range v.Strings("boards") {
		if options == nil || options.RawGetString(name) == lua.LNil {
			return fmt.Errorf("boards: there is no option %.60q", name)
		}
		s.Charge(len(name) + len(schema.ToString(options.RawGetString(name)))) // the board's name holds both
	}
	if len(def.unpatched) > 0 {
		asDefined := def.unpatched[0].(*sandbox.Table).RawGetString("options")
		if problem := s.danglingID(asDefined, v.Get("options")); problem != nil {
			return problem.Under("options")
		}
	}
	if choices, given := v.Get("choices").(*sandbox.Table); given {
		for name, allowed := range choices.All {
			if options == nil || !slices.Contains(slices.Collect(schema.Items(allowed)), options.RawGet(name)) {
				return fmt.Errorf("choices.%s: there must be an option of that name, whose default is one of them", name)
			}
		}
	}
	return checkFog(v)
}

// Game is a game, as one match plays it.
type Game struct {
	MinPlayers, MaxPlayers int
	Options                *sandbox.Table
	Run                    *sandbox.Function
	Fog                    Fog
}

// Choose makes the catalog that of a game, and reads settings as its options. The
// id "" is no game, with the most seats and no options.
func (s *Set) Choose(id string, settings map[string]string) (Game, error) {
	def := s.Find("game", id)
	game := Game{MaxPlayers: scene.MaxSeats, Options: s.vm.NewTable()}
	if def == nil && id != "" {
		return game, fmt.Errorf("there is no game %q%s", id, schema.HintID(id, s.IDs("game")))
	}
	v := gameKind.Type.Read(lua.LNil)
	if def != nil {
		v = def.Values()
		game.Run = v.Function("run")
		game.MaxPlayers = v.Record("players").Int("max")
		game.MinPlayers = min(v.Record("players").Int("min"), game.MaxPlayers)
	}
	s.Catalog.Game = id
	s.Catalog.Title = cmp.Or(v.String("title"), id)
	if v.Has("field") {
		s.Catalog.Field = v.Pair("field")
	}
	s.Catalog.Fog, game.Fog = readFog(v)
	s.Catalog.Camera = readCamera(v)
	s.Catalog.Turns = v.Bool("turns")
	s.Catalog.Secrets = v.Bool("secrets")
	if v.Has("options") {
		game.Options = schema.Copy(s.vm, s, v.Get("options")).(*sandbox.Table)
	}
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		if err := setOption(game.Options, v.Get("choices"), name, settings[name]); err != nil {
			return game, fmt.Errorf("game %s: %w", id, err)
		}
	}
	return game, nil
}

// AcceptedOptions returns those of some settings that a game takes.
func (s *Set) AcceptedOptions(id string, settings map[string]string) map[string]string {
	def := s.Find("game", id)
	if def == nil || !def.Values().Has("options") {
		return nil
	}
	options := schema.Copy(s.vm, s, def.Values().Get("options")).(*sandbox.Table)
	accepted := maps.Clone(settings)
	maps.DeleteFunc(accepted, func(name, text string) bool {
		return setOption(options, def.Values().Get("choices"), name, text) != nil
	})
	return accepted
}

func setOption(options *sandbox.Table, choices lua.LValue, name, text string) error {
	var value lua.LValue = lua.LString(text)
	switch options.RawGetString(name).Type() {
	case lua.LTNil:
		var names []string
		for known := range options.All {
			names = append(names, known.String())
		}
		return fmt.Errorf("there is no option %q%s", name, suggest.Hint(name, names))
	case lua.LTNumber:
		number, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			return fmt.Errorf("option %s must be a number, not %q", name, text)
		}
		value = lua.LNumber(number)
	case lua.LTBool:
		truth, err := strconv.ParseBool(strings.TrimSpace(text))
		if err != nil {
			return fmt.Errorf("option %s must be true or false, not %q", name, text)
		}
		value = lua.LBool(truth)
	}
	if table, limited := choices.(*sandbox.Table); limited && table.RawGetString(name) != lua.LNil {
		var allowed []string
		for choice := range schema.Items(table.RawGetString(name)) {
			allowed = append(allowed, choice.String())
			if strings.EqualFold(choice.String(), value.String()) {
				options.RawSetString(name, choice)
				return nil
			}
		}
		return fmt.Errorf("option %s must be one of %s, not %q", name, strings.Join(allowed, ", "), text)
	}
	options.RawSetString(name, value)
	return nil
}
