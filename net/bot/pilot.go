package bot

import (
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Pilot flies for a client, whose frames are not ticks and whose view a keyframe can replace.
type Pilot struct {
	Seed uint64

	bot      *Bot
	view     *scene.View
	tick     int
	controls motion.Controls
}

// Controls returns what to do in a frame.
func (p *Pilot) Controls(view *scene.View, seat, tick int) motion.Controls {
	if p.view != view {
		p.bot, p.view, p.tick = New(seat, p.Seed), view, -1
	}
	if tick != p.tick {
		p.tick, p.controls = tick, p.bot.Controls(view, tick)
	}
	return p.controls
}
