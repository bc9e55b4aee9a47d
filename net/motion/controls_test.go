package motion

import (
	"math"
	"testing"

	"github.com/perilune-engine/perilune/net/wire"
)

func TestAnyControlsCanBeReadBackOnceClamped(t *testing.T) {
	sent := Controls{
		Held:     math.MaxUint64,
		StickX:   -128,
		StickY:   127,
		PointerX: math.MinInt32,
		PointerY: math.MaxInt32,
	}.Clamped()
	writer := wire.Writer(nil)
	sent.Code(&writer)

	var got Controls
	reader := wire.Reader(writer.Bytes())
	got.Code(&reader)
	want := Controls{Held: math.MaxUint64, StickX: -127, StickY: 127, PointerX: -MaxPointer, PointerY: MaxPointer}
	if err := reader.Finish(); err != nil || got != want {
		t.Errorf("read %+v, %v", got, err)
	}
}
