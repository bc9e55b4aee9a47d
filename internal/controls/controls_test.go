package controls

import (
	"math"
	"testing"

	"github.com/perilune-engine/perilune/internal/wire"
	"github.com/perilune-engine/perilune/net/motion"
)

func TestAnyControlsCanBeReadBackOnceClamped(t *testing.T) {
	sent := Clamp(motion.Controls{Held: math.MaxUint64, StickX: -128, StickY: 127, PointerX: math.MinInt32, PointerY: math.MaxInt32})
	writer := wire.Writer(nil)
	Code(&writer, &sent)

	var got motion.Controls
	reader := wire.Reader(writer.Bytes())
	Code(&reader, &got)
	want := motion.Controls{Held: math.MaxUint64, StickX: -127, StickY: 127, PointerX: -MaxPointer, PointerY: MaxPointer}
	if err := reader.Finish(); err != nil || got != want {
		t.Errorf("read %+v, %v", got, err)
	}
}
