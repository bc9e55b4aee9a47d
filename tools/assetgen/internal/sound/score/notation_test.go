package score

import (
	"fmt"
	"strings"
	"testing"
)

var part = &Part{Lowest: "c3"}

func oneLine(chords string, line Line) Piece {
	return Piece{Sections: []Section{{Chords: chords, Lines: []Line{line}}}}
}

func TestNotationBecomesEvents(t *testing.T) {
	for _, test := range []struct {
		chords string
		line   Line
		want   string // step, then key, the key it slides from, and length
	}{
		{"C | C", part.Plays("c4:4 r ~bb4:8 | -:2 f#4:14"), "0{60 60 4} 8{70 60 10} 18{66 66 14}"},
		{"Dm G7", part.Plays("1:4 10 7 8"), "0{50 50 4} 4{65 65 4} 8{65 65 4} 12{67 67 4}"},
		{"F", part.Plays("*:16"), "0{53 53 16} 0{57 57 16} 0{48 48 16}"},
		{"C", part.Plays("e5:8 c5").Shifted(-1).Harmonised(), "0{60 60 8} 8{55 55 8}"},
		{"C | C", part.Hits("x..o"), "0{0 0 0} 12{0 0 0} 16{0 0 0} 28{0 0 0}"},
	} {
		a, err := oneLine(test.chords, test.line).arrange()
		var got []string
		for _, e := range a.events[part] {
			got = append(got, fmt.Sprintf("%v%v", e.step, e.stroke))
		}
		if err != nil || strings.Join(got, " ") != test.want {
			t.Errorf("%q gives %v, %v", test.line.text, got, err)
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	for want, piece := range map[string]Piece{
		"20 steps":      oneLine("C", part.Plays("c4:4 c4 c4 c4 c4")),
		"not a note":    oneLine("C", part.Plays("h4:16")),
		"not a chord":   oneLine("C13", part.Plays("c4:16")),
		"not a degree":  oneLine("C", part.Plays("2:16")),
		"no note to":    oneLine("C", part.Plays("-:16")),
		"do not fit":    oneLine("C | C | C", part.Hits("x | x")),
		"do not divide": oneLine("C", part.Hits("x....")),
	} {
		if err := piece.Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
