package scene

// The wire layout of each record is the order of the calls in this file and the codec_ ones,
// in the forms that package wire describes. A record opens with flags that say which of its optional
// groups follow; a group that is left out is zero, or the default named here. A
// tick is an int, relative to the tick of its packet.

import (
	"math"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/wire"
)

const (
	maxTick = math.MaxInt32
	maxID   = math.MaxUint32
	// MaxRef is the most definitions of one kind, and the most frames in a sheet.
	MaxRef = 1 << 16
	// MaxLayer bounds layers, above and below zero.
	MaxLayer = 1000
	// MaxCount is the most bullets in a pattern, and the most parts in a widget.
	MaxCount = 4096
	// MaxLife is the longest that a bullet flies, in ticks.
	MaxLife = 120 * motion.TickRate
)

type coder struct {
	wire.Coder
	now int
}

func (c *coder) tick(field *int)       { wire.Delta(&c.Coder, field, c.now, maxTick) }
func (c *coder) id(field *ID)          { wire.Uint(&c.Coder, field, maxID) }
func (c *coder) ref(field *Ref)        { wire.Uint(&c.Coder, field, MaxRef) }
func (c *coder) color(field *Color)    { wire.Uint(&c.Coder, field, White) }
func (c *coder) vec(field *motion.Vec) { c.Number(&field.X, &field.Y) }

// owner codes the seat that a record is for, which several players at one screen need to know.
func (c *coder) owner(isOwned bool, seat *int) {
	if isOwned {
		wire.Uint(&c.Coder, seat, MaxSeats)
	}
}

func (c *coder) cycle(field *motion.Cycle) {
	c.Number(&field.Size, &field.Period, &field.Phase)
}

func isSet[T comparable](value T) bool {
	var zero T
	return value != zero
}

func codeWidget(c *coder, w *Widget) {
	sized := isSet(w.Size)
	worded := w.Text != ""
	filled := w.Value != 0 || w.Segments != 0
	pictured := w.Sprite != 0 || w.Frame != 0 || w.Count != 0
	lettered := w.Font != 0
	owned := w.Seat != 0
	c.Flags(&sized, &worded, &filled, &pictured, &w.Large, &w.Blink, &lettered, &owned)
	c.owner(owned, &w.Seat)
	wire.Uint(&c.Coder, &w.Kind, BoxWidget)
	wire.Uint(&c.Coder, &w.Align, AlignRight)
	wire.Int(&c.Coder, &w.Layer, MaxLayer)
	c.tick(&w.Since)
	c.Number(&w.Position.X, &w.Position.Y, &w.Scale, &w.Fade)
	c.color(&w.Color)
	if sized {
		c.vec(&w.Size)
	}
	if worded {
		c.Text(&w.Text, MaxText)
	}
	if filled {
		c.Number(&w.Value)
		wire.Uint(&c.Coder, &w.Segments, MaxCount)
	}
	if pictured {
		c.ref(&w.Sprite)
		wire.Uint(&c.Coder, &w.Frame, MaxRef)
		wire.Uint(&c.Coder, &w.Count, MaxCount)
	}
	if lettered {
		c.ref(&w.Font)
	}
}

func codeEvent(c *coder, e *Event) {
	refers := e.Ref != 0
	placed := isSet(e.Position)
	aimed := e.Entity != 0
	measured := e.Angle != 0 || e.Amount != 0 || e.Pitch != 0
	timed := e.Seconds != 0
	colored := e.Color != 0
	worded := e.Text != ""
	delayed := e.Delay != 0
	c.Flags(&refers, &placed, &aimed, &measured, &timed, &e.Placed, &colored, &worded, &delayed)
	wire.Uint(&c.Coder, &e.Kind, LingerEvent)
	c.tick(&e.Tick)
	if delayed {
		wire.Uint(&c.Coder, &e.Delay, MaxLife)
	}
	if refers {
		c.ref(&e.Ref)
	}
	if placed {
		c.vec(&e.Position)
	}
	if aimed {
		c.id(&e.Entity)
	}
	if measured {
		c.Number(&e.Angle, &e.Amount, &e.Pitch)
	}
	if timed {
		c.Number(&e.Seconds)
	}
	if colored {
		c.color(&e.Color)
	}
	if worded {
		c.Text(&e.Text, MaxText)
	}
}

func codeStage(c *coder, s *Stage) {
	c.ref(&s.Background)
	c.tick(&s.BackgroundSince)
	c.ref(&s.Previous)
	c.Number(&s.Fade, &s.ScrollBase, &s.PreviousBase)
	codePath(c, &s.Scroll)
	c.ref(&s.Music)
	c.tick(&s.MusicSince)
	c.Number(&s.MusicFade)
	c.Text(&s.Outcome, MaxText)
}

func codeNotice(c *coder, n *Notice) {
	c.Flags(&n.Alarm)
	c.tick(&n.Until)
	c.Text(&n.Text, MaxText)
}

func codeUnlock(c *coder, u *Unlock) {
	c.Text(&u.Option, MaxText/2)
	c.Text(&u.Value, MaxText/2)
}

func codeCue(c *coder, cue *Cue) {
	owned := cue.Seat != 0
	c.Flags(&cue.Release, &cue.Aimed, &owned)
	c.owner(owned, &cue.Seat)
	wire.Uint(&c.Coder, &cue.Action, motion.MaxActions-1)
	for _, ticks := range [...]*int{&cue.MinHeld, &cue.MaxHeld, &cue.Cooldown, &cue.Buffer} {
		wire.Uint(&c.Coder, ticks, MaxLife)
	}
	c.ref(&cue.Effect)
	c.vec(&cue.Offset)
	for i := range cue.Volleys {
		used := isSet(cue.Volleys[i])
		c.Flags(&used)
		if used {
			codeVolley(c, &cue.Volleys[i])
		}
	}
}

func codePanel(c *coder, p *Panel) {
	lettered := p.Font != 0
	owned := p.Seat != 0
	c.Flags(&p.Open, &p.Modal, &p.Tail, &p.Map, &lettered, &owned)
	c.owner(owned, &p.Seat)
	c.Text(&p.Title, MaxRowText)
	c.Number(&p.Position.X, &p.Position.Y, &p.Size.X, &p.Size.Y)
	wire.Uint(&c.Coder, &p.Action, motion.MaxActions)
	wire.Uint(&c.Coder, &p.Selection, math.MaxUint8)
	if lettered {
		c.ref(&p.Font)
	}
}

func codeRow(c *coder, r *Row) {
	pictured := r.Sprite != 0 || r.Frame != 0
	ordering := r.Order != 0 || r.Other != 0 || r.Value != ""
	c.Flags(&r.Disabled, &pictured, &ordering)
	c.id(&r.Panel)
	wire.Uint(&c.Coder, &r.Place, MaxCount)
	c.Text(&r.Text, MaxRowText)
	c.Text(&r.Detail, MaxRowDetail)
	c.Text(&r.Note, MaxRowText)
	c.color(&r.Color)
	c.Number(&r.Gauge)
	if pictured {
		c.ref(&r.Sprite)
		wire.Uint(&c.Coder, &r.Frame, MaxRef)
	}
	if ordering {
		c.ref(&r.Order)
		c.ref(&r.Other)
		c.Text(&r.Value, MaxValue)
	}
}

func codeFogChunk(c *coder, chunk *FogChunk) {
	// Most chunks are all known or all seen. A flag says so, in place of a mask of ten bytes.
	allKnown := chunk.Known == math.MaxUint64
	allSeen := chunk.Seen == math.MaxUint64
	lit := isSet(chunk.Light)
	c.Flags(&allKnown, &allSeen, &lit)
	for _, mask := range [...]struct {
		full bool
		bits *uint64
	}{{allKnown, &chunk.Known}, {allSeen, &chunk.Seen}} {
		if mask.full {
			*mask.bits = math.MaxUint64
		} else {
			wire.Uint(&c.Coder, mask.bits, math.MaxUint64)
		}
	}
	for i := 0; lit && i < len(chunk.Light); i++ {
		wire.Uint(&c.Coder, &chunk.Light[i], 1<<15-1)
	}
}
