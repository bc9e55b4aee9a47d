package scene

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
)

func TestEachFrameIsShownForItsOwnTimeInItsTagsDirection(t *testing.T) {
	sprite := Sprite{Ends: []int{500, 600, 800, 900}}
	for _, c := range []struct {
		Animation
		frames  string // at each tenth of a second
		seconds float64
	}{
		{Animation{}, "122312231223", 0.4},
		{Animation{Passes: 2}, "122312233333", 0.8},
		{Animation{Reverse: true, Passes: 1}, "322111111111", 0.4},
		{Animation{PingPong: true}, "122322122322", 0.6},
		{Animation{PingPong: true, Passes: 2}, "122322111111", 0.7},
		{Animation{PingPong: true, Passes: 3}, "122322122333", 1},
		{Animation{PingPong: true, Reverse: true}, "322122322122", 0.6},
		{Animation{FPS: 5, PingPong: true}.Once(), "112233221111", 1},
	} {
		c.From, c.To = 1, 3
		frames := ""
		for tenths := range len(c.frames) {
			frame, isOver := sprite.FrameAt(&c.Animation, float64(tenths)/10)
			frames += fmt.Sprint(frame)
			if isOver != (c.Passes > 0 && float64(tenths)/10 >= c.seconds) {
				t.Errorf("%+v: at %d tenths, it is %v that it is over", c.Animation, tenths, isOver)
			}
		}
		if seconds := sprite.Seconds(&c.Animation); frames != c.frames || seconds != c.seconds {
			t.Errorf("%+v shows %s in %v s", c, frames, seconds)
		}
	}
}

func TestCellsAreOneByteEachInJSONUnlessAnyNeedsTwo(t *testing.T) {
	for want, cells := range map[string]Cells{`"AAH/"`: {0, 1, 255}, `["AQI=","AAE="]`: {1, 258}} {
		text, err := json.Marshal(cells)
		var read Cells
		if err != nil || json.Unmarshal(text, &read) != nil || string(text) != want || !slices.Equal(read, cells) {
			t.Errorf("%v is written as %s, and read as %v", cells, text, read)
		}
	}
}
