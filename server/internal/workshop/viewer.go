package workshop

import (
	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/server/internal/runner"
)

// maxLines is the most printed lines in one report.
const maxLines = 50

// viewer is someone who has the workshop open.
type viewer struct {
	lastWork      int             // the Number of their last protocol.Work
	lines         []string        // for their next report
	selected      scene.ID        // in the whole match
	shownAs       scene.ID        // the same entity, in their own scene
	completionsOf *engine.Library // from which their console has its completions
}

type viewers map[runner.SeatID]*viewer

// print adds a line to everyone's next report.
func (all viewers) print(line string) {
	for _, v := range all {
		if len(v.lines) < maxLines {
			v.lines = append(v.lines, line)
		}
	}
}

func (all viewers) haveSelected(entity scene.ID) bool {
	for _, v := range all {
		if v.selected == entity {
			return true
		}
	}
	return false
}
