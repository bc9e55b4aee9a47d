package defs

import (
	"fmt"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

// Teams numbers the names of teams, as they turn up. Team 0, "", is those that have none.
type Teams struct{ names []string }

// TeamName is the type of a team's name.
var TeamName = schema.Text(longestTeam)

const longestTeam = 64

func cleanTeamName(name string) string { return schema.ValidText(name, longestTeam) }

// Names returns those that have turned up.
func (t *Teams) Names() []string { return t.names }

// Find returns a team's number, or -1 if it has not turned up.
func (t *Teams) Find(name string) int {
	if name == "" {
		return 0
	}
	if i := slices.Index(t.names, cleanTeamName(name)); i >= 0 {
		return i + 1
	}
	return -1
}

// Number returns a team's number, giving it one if need be.
func (t *Teams) Number(name string) (int, error) {
	if number := t.Find(name); number >= 0 {
		return number, nil
	}
	if len(t.names) == scene.MaxTeams-1 {
		return 0, fmt.Errorf("a match can have at most %d teams", scene.MaxTeams-1)
	}
	t.names = append(t.names, cleanTeamName(name))
	return len(t.names), nil
}

// Name returns the name of a team's number.
func (t *Teams) Name(number int) string {
	if number == 0 {
		return ""
	}
	return t.names[number-1]
}

func (t *Teams) mask(names []string) (mask uint32, _ error) {
	for _, name := range names {
		number, err := t.Number(name)
		if err != nil {
			return 0, err
		}
		mask |= 1 << number
	}
	return mask, nil
}
