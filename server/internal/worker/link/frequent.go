package link

import (
	"math"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/wire"
	"github.com/perilune-engine/perilune/server/internal/runner"
)

const (
	maxDatagrams = 1 << 16
	// maxDuration is over a century.
	maxDuration = time.Duration(1 << 62)
)

// Datagrams is a runner.Update that has nothing else.
type Datagrams struct {
	Seat      runner.SeatID
	Datagrams [][]byte
}

// codeFrequent does nothing, and returns false, for a body that is left to gob.
func codeFrequent(c *wire.Coder, body any, zero time.Time) (isFrequent bool) {
	switch body := body.(type) {
	case *Beat:
		wire.Uint(c, &body.Number, math.MaxInt)
	case *runner.Input:
		codeInput(c, body, zero)
	case *runner.Poll:
		wire.Uint(c, &body.Seat, math.MaxInt)
		wire.Int(c, &body.Line.RoundTrip, maxDuration)
		wire.Int(c, &body.Line.Jitter, maxDuration)
		wire.Int(c, &body.Line.Allowance, math.MaxInt)
	case *Datagrams:
		wire.Uint(c, &body.Seat, math.MaxInt)
		wire.List(c, &body.Datagrams, maxDatagrams, codeBytes)
	case *runner.Ticked:
		wire.Uint(c, &body.Clock, math.MaxInt)
		wire.Int(c, &body.Took, maxDuration)
	case *runner.MemoryUsed:
		wire.Uint(c, &body.Bytes, math.MaxInt)
	default:
		return false
	}
	return true
}

func codeInput(c *wire.Coder, input *runner.Input, zero time.Time) {
	wire.Uint(c, &input.Seat, math.MaxInt)
	var sinceZero time.Duration
	if !c.Reading() {
		sinceZero = input.Arrived.Sub(zero)
	}
	wire.Int(c, &sinceZero, maxDuration)
	if c.Reading() {
		input.Arrived = zero.Add(sinceZero)
	}
	input.Input.Code(c)
}

func codeBytes(c *wire.Coder, data *[]byte) {
	length := len(*data)
	wire.Uint(c, &length, protocol.MaxDatagram)
	if c.Reading() {
		*data = c.Take(length)
	} else {
		wire.Put(c, *data)
	}
}
