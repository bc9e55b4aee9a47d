package defs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

var (
	menuChoice = schema.Record("MenuChoice",
		schema.Required("value", Option, "What the option is set to by this choice."),
		schema.Optional("label", schema.Text(64), "The choice's name for players; by default, its value."),
		schema.Optional("locked", schema.Boolean,
			"A client offers the choice only once `world.unlock` has been called for it, in any match."),
	)
	menuOption = schema.Record("MenuOption",
		schema.Required("option", schema.String, "The name of one of the game's `options`."),
		schema.Optional("label", schema.Text(64), "The option's name for players; by default, made from its own name."),
		schema.Optional("values", schema.List(schema.OneOf(Option, menuChoice)).AtMost(256),
			"The values that the menu offers; by default, the option's `choices`."),
	)
	// menuType is the type of a game's menu.
	menuType = schema.List(menuOption).AtMost(8)
)

// DescribeGame describes a game, with a menu that is the definition's or what its function returned.
func (s *Set) DescribeGame(def *Def, menu lua.LValue) (scene.GameInfo, error) {
	v := def.Values()
	players := v.Record("players")
	info := scene.GameInfo{
		ID:          def.ID,
		Title:       cmp.Or(v.String("title"), def.ID),
		Description: v.String("description"),
		MinPlayers:  min(players.Int("min"), players.Int("max")),
		MaxPlayers:  players.Int("max"),
		Actions:     s.Catalog.Actions,
	}
	options, given := v.Get("options").(*sandbox.Table)
	if !given {
		options = s.vm.NewTable()
	}
	if menu == lua.LNil {
		for name := range options.All {
			option := s.describeOption(name.String(), options, v.Get("choices"), menuOption.Read(nil))
			if len(option.Choices) > 1 {
				info.Menu = append(info.Menu, option)
			}
		}
		return info, nil
	}
	if problem := menuType.Check(s, menu); problem != nil {
		return info, problem.Under("menu")
	}
	for item := range schema.Items(menu) {
		entry := menuOption.Read(item)
		if options.RawGetString(entry.String("option")) == lua.LNil {
			return info, fmt.Errorf("menu: there is no option %.60q", entry.String("option"))
		}
		info.Menu = append(info.Menu, s.describeOption(entry.String("option"), options, v.Get("choices"), entry))
	}
	return info, nil
}

// describeOption takes the game's options and choices, and the menu's entry for this one, which may be empty.
func (s *Set) describeOption(
	name string, options *sandbox.Table, choices lua.LValue, entry schema.Values,
) scene.Option {
	const choiceCost = 100
	defaultValue := options.RawGetString(name)
	s.Charge(choiceCost + len(name) + len(schema.ToString(defaultValue)))
	option := scene.Option{
		Name:    name,
		Label:   cmp.Or(entry.String("label"), defaultLabel(lua.LString(name))),
		Default: defaultValue.String(),
	}
	values := slices.Collect(schema.Items(entry.Get("values")))
	if limited, are := choices.(*sandbox.Table); are && values == nil {
		values = slices.Collect(schema.Items(limited.RawGetString(name)))
	}
	if values == nil && defaultValue.Type() == lua.LTBool {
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
			Label:  cmp.Or(choice.String("label"), defaultLabel(value)),
			Locked: choice.Bool("locked"),
		})
	}
	if !slices.ContainsFunc(option.Choices, func(c scene.Choice) bool { return c.Value == option.Default }) {
		choice := scene.Choice{Value: option.Default, Label: defaultLabel(defaultValue)}
		option.Choices = slices.Insert(option.Choices, 0, choice)
	}
	return option
}

// defaultLabel makes "No brakes" of "no_brakes".
func defaultLabel(value lua.LValue) string {
	if truth, is := value.(lua.LBool); is {
		if truth {
			return "On"
		}
		return "Off"
	}
	words := strings.ReplaceAll(value.String(), "_", " ")
	if words == "" || words[0] > 'z' {
		return words
	}
	return strings.ToUpper(words[:1]) + words[1:]
}
