package protocol

// Labels for players, of the ids that a Plan and a board hold.

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/perilune-engine/perilune/net/scene"
)

// OptionLabel returns a text such as "Difficulty: Hard". It takes the labels from a game's menu, if that has them.
func OptionLabel(name, value string, menu []scene.Option) string {
	option := scene.Option{Choices: []scene.Choice{{Value: "true", Label: "On"}, {Value: "false", Label: "Off"}}}
	if i := slices.IndexFunc(menu, func(option scene.Option) bool { return option.Name == name }); i >= 0 {
		option = menu[i]
	}
	choice := IDLabel(value)
	if i := slices.IndexFunc(option.Choices, func(choice scene.Choice) bool { return choice.Value == value }); i >= 0 {
		choice = option.Choices[i].Label
	}
	return cmp.Or(option.Label, IDLabel(name)) + ": " + choice
}

// IDLabel makes "Boss rush" of "boss_rush".
func IDLabel(id string) string {
	if id == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(id)
	return string(unicode.ToUpper(first)) + strings.ReplaceAll(id[size:], "_", " ")
}
