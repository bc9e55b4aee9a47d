package defs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

var (
	menuChoice = schema.Record("MenuChoice",
		schema.Need("value", Option, "What the option is set to."), schema.May("label", schema.Text(64), "By default, the value."),
		schema.May("locked", schema.Boolean, "A client offers it only once `world.unlock` has been called for it, in any match."),
	)
	menuOption = schema.Record("MenuOption",
		schema.Need("option", schema.String, "One of the game's `options`."), schema.May("label", schema.Text(64), "By default, its name."),
		schema.May("values", schema.List(schema.OneOf(Option, menuChoice)).AtMost(256), "By default, its `choices`."),
	)
	// Menu is the type of a game's menu.
	Menu = schema.List(menuOption).AtMost(8)
)

// Card describes a game, with a menu that is the definition's or what its function returned.
func (s *Set) Card(def *Def, menu lua.LValue) (scene.Card, error) {
	v := def.Values()
	players := v.Record("players")
	card := scene.Card{
		ID: def.ID, Title: cmp.Or(v.String("title"), def.ID), Description: v.String("description"),
		MinPlayers: min(players.Int("min"), players.Int("max")), MaxPlayers: players.Int("max"), Actions: s.Catalog.Actions,
	}
	options, given := v.Get("options").(*lua.LTable)
	if !given {
		options = s.L.CreateTable(0, 0)
	}
	if menu == lua.LNil {
		for name := range schema.Entries(options) {
			option := s.describeOption(name.String(), options, v.Get("choices"), menuOption.Read(nil))
			if len(option.Choices) > 1 {
				card.Menu = append(card.Menu, option)
			}
		}
		return card, nil
	}
	if problem := Menu.Check(s, menu); problem != nil {
		return card, problem.Under("menu")
	}
	for item := range schema.Items(menu) {
		entry := menuOption.Read(item)
		if options.RawGetString(entry.String("option")) == lua.LNil {
			return card, fmt.Errorf("menu: there is no option %.60q", entry.String("option"))
		}
		card.Menu = append(card.Menu, s.describeOption(entry.String("option"), options, v.Get("choices"), entry))
	}
	return card, nil
}

func (s *Set) describeOption(name string, options *lua.LTable, choices lua.LValue, entry schema.Values) scene.Option {
	const choiceCost = 100
	standing := options.RawGetString(name)
	s.Charge(choiceCost + len(name) + len(schema.ToString(standing)))
	option := scene.Option{
		Name:    name,
		Label:   cmp.Or(entry.String("label"), inWords(lua.LString(name))),
		Default: standing.String(),
	}
	values := slices.Collect(schema.Items(entry.Get("values")))
	if limited, are := choices.(*lua.LTable); are && values == nil {
		values = slices.Collect(schema.Items(limited.RawGetString(name)))
	}
	if values == nil && standing.Type() == lua.LTBool {
		values = []lua.LValue{lua.LFalse, lua.LTrue}
	}
	for _, value := range values {
		choice := menuChoice.Read(value)
		if choice.Has("value") {
			value = choice.Get("value")
		}
		s.Charge(choiceCost + len(schema.ToString(value)))
		option.Choices = append(option.Choices, scene.Choice{
			Value:  value.String(),
			Label:  cmp.Or(choice.String("label"), inWords(value)),
			Locked: choice.Bool("locked"),
		})
	}
	if !slices.ContainsFunc(option.Choices, func(c scene.Choice) bool { return c.Value == option.Default }) {
		option.Choices = slices.Insert(option.Choices, 0, scene.Choice{Value: option.Default, Label: inWords(standing)})
	}
	return option
}

func inWords(value lua.LValue) string {
	if truth, is := value.(lua.LBool); is {
		return map[lua.LBool]string{false: "Off", true: "On"}[truth]
	}
	words := strings.ReplaceAll(value.String(), "_", " ")
	if words == "" || words[0] > 'z' {
		return words
	}
	return strings.ToUpper(words[:1]) + words[1:]
}
