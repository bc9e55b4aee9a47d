package platform

import (
	"math/bits"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/client/internal/audio"
)

func TestABrowsersSoundBufferIsOneThatAScriptProcessorTakes(t *testing.T) {
	frames := uint(playingTime(bufferFrames("js")) * audio.SampleRate / time.Second) // as oto counts them
	if bits.OnesCount(frames) != 1 || frames < 256 || frames > 16384 {
		t.Errorf("%d frames is not a power of two from 256 to 16,384", frames)
	}
}
