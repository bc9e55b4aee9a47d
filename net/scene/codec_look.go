package scene

import (
	"math"

	"github.com/perilune-engine/perilune/net/wire"
)

func codeLook(c *coder, l *Look) {
	if c.Reading() {
		l.Scale, l.Tint = 1, White
	}
	collides := isSet(l.Hitbox)
	framed := l.Frame != 0
	scaled := l.Scale != 1
	tinted := l.Tint != White
	shaped := isSet(l.Shape)
	tiled := l.Terrain != 0
	marked := l.Selectable != 0 || l.Gauge != 0 || l.Blip != 0
	stretched := l.ScaleX != 0 || l.ScaleY != 0
	faded := l.Opacity != 0
	turns := l.Turns()
	faces := l.Faces != 0
	animated := l.Animation != 0
	gaited := isSet(l.Gaits)
	c.Flags(&collides, &framed, &scaled, &tinted, &l.FlipX, &l.FlipY, &l.Sensor, &l.Blink, &shaped, &tiled, &marked,
		&stretched, &faded, &turns, &faces, &l.AutoFlip, &animated, &l.PlayOnce, &gaited)
	c.ref(&l.Sprite)
	c.tick(&l.Since)
	wire.Int(&c.Coder, &l.Layer, MaxLayer)
	wire.Uint(&c.Coder, &l.Team, MaxTeams-1)
	wire.Uint(&c.Coder, &l.Role, Harmless)
	if collides {
		c.Number(&l.Hitbox.Half.X, &l.Hitbox.Half.Y, &l.Hitbox.Radius)
	}
	if framed {
		wire.Uint(&c.Coder, &l.Frame, MaxRef)
	}
	if scaled {
		c.Number(&l.Scale)
	}
	if tinted {
		c.color(&l.Tint)
	}
	if shaped {
		wire.Uint(&c.Coder, &l.Shape.Kind, Line)
		c.Number(&l.Shape.Size.X, &l.Shape.Size.Y, &l.Shape.Width)
		c.color(&l.Shape.Color)
	}
	if tiled {
		c.ref(&l.Terrain)
	}
	if marked {
		wire.Uint(&c.Coder, &l.Selectable, math.MaxUint8)
		wire.Uint(&c.Coder, &l.Gauge, GaugeSteps)
		c.color(&l.Blip)
	}
	if stretched {
		c.Number((*float64)(&l.ScaleX), (*float64)(&l.ScaleY))
	}
	if faded {
		c.Number((*float64)(&l.Opacity))
	}
	if turns {
		c.Number(&l.Oriented.Half.X, &l.Oriented.Half.Y, &l.Oriented.Radius, &l.Oriented.Offset)
	}
	if faces {
		wire.Uint(&c.Coder, &l.Faces, MaxSeats)
	}
	if animated {
		wire.Uint(&c.Coder, &l.Animation, math.MaxUint32)
	}
	for i := 0; gaited && i < len(l.Gaits); i++ {
		wire.Uint(&c.Coder, &l.Gaits[i], math.MaxUint32)
	}
}
