package crowd

import (
	"github.com/perilune-engine/perilune/net/bot"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// lightThinkTicks is how long a light pilot keeps to a course.
const lightThinkTicks = 12

// lightPilot plays like someone who has auto-fire on and steers five times a second.
type lightPilot struct {
	bot.Pilot
	decidedAt int
	held      motion.Controls
}

func (p *lightPilot) Controls(view *scene.View, seat, tick int) motion.Controls {
	if tick >= p.decidedAt && tick < p.decidedAt+lightThinkTicks {
		return p.held
	}
	p.decidedAt, p.held = tick, p.Pilot.Controls(view, seat, tick)
	var auto uint64
	for i, action := range view.Catalog.Actions {
		if action.Auto {
			auto |= 1 << i
		}
	}
	if auto != 0 {
		p.held.Held = p.held.Held&(1<<motion.Left|1<<motion.Right|1<<motion.Up|1<<motion.Down) | auto
	}
	return p.held
}
