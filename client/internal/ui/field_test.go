package ui

import (
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
)

const family = "👩\u200d👩\u200d👧"

var backspace = input.Snapshot{Down: []input.Button{{Name: "Backspace"}}}

func typing(text string) input.Snapshot { return input.Snapshot{Typed: []rune(text)} }

func (f *Field) run(frames ...input.Snapshot) *Field {
	for _, frame := range frames {
		var in input.State
		in.Update(frame, 0.01)
		f.Edit(in.Typing())
	}
	return f
}

func TestAFieldEditsWholeCharacters(t *testing.T) {
	for name, c := range map[string]struct {
		frames []input.Snapshot
		want   string
	}{
		"erasing an emoji":         {[]input.Snapshot{typing("a" + family), backspace}, "a"},
		"erasing a flag":           {[]input.Snapshot{typing("🇪🇸🇫🇷"), backspace}, "🇪🇸"},
		"erasing an accent":        {[]input.Snapshot{typing("aq\u0301"), backspace}, "a"},
		"erasing nothing":          {[]input.Snapshot{backspace}, ""},
		"an emoji at the limit":    {[]input.Snapshot{typing("abcd" + family + "z")}, "abcd" + family},
		"an accent at the limit":   {[]input.Snapshot{typing("abcde"), typing("\u0301")}, "abcdé"},
		"too many accents":         {[]input.Snapshot{typing("aq"), typing(strings.Repeat("\u0301", 99))}, "aq"},
		"a wide space":             {[]input.Snapshot{typing("宇\u3000宙")}, "宇\u3000宙"},
		"controls":                 {[]input.Snapshot{typing("a\x1b\u202eb")}, "ab"},
		"a paste of lines":         {[]input.Snapshot{{Pasted: " a\r\nb\tc \n"}}, "a b c"},
		"a paste after a word":     {[]input.Snapshot{typing("a"), {Pasted: " b\n"}}, "a b"},
		"a long paste":             {[]input.Snapshot{{Pasted: "abcdefgh"}}, "abcde"},
		"a letter is taken back":   {[]input.Snapshot{typing("ae"), {Replaced: "e", Typed: []rune("è")}}, "aè"},
		"another is taken back":    {[]input.Snapshot{typing("abcdef"), {Replaced: "f", Typed: []rune("ƒ")}}, "abcde"},
		"composing is not yet had": {[]input.Snapshot{typing("a"), {Composing: "´"}}, "a"},
	} {
		if got := (&Field{Limit: 5}).run(c.frames...).Text; got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAPasswordStaysAsItWasWritten(t *testing.T) {
	const password = " e\u0301 "
	if got := (&Field{Limit: 9, Secret: true}).run(input.Snapshot{Pasted: password + "\n"}).Text; got != password {
		t.Errorf("got %q", got)
	}
}

func TestWhatAFieldShows(t *testing.T) {
	theme, err := LoadTheme(new(canvas.Atlas), audio.NewMixer())
	if err != nil {
		t.Fatal(err)
	}
	const wide = 1000
	for _, c := range []struct {
		secret          bool
		text            string
		width           float64
		line, composing string
	}{
		{false, "caf", wide, "caf´", "´"},
		{true, "q\u0301" + family, wide, "***", "*"},
		{false, family + "ab", theme.Body.Width("👧ab´"), "ab´", "´"},
		{false, "ab", 0, "", ""},
	} {
		field := &Field{Text: c.text, Limit: 9, Secret: c.secret, Active: true}
		line, composing := field.run(input.Snapshot{Composing: "´"}).shown(theme.Body, c.width)
		if line != c.line || composing != c.composing {
			t.Errorf("%+v shows %q, and underlines %q", c, line, composing)
		}
	}
}
