package workshop

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	consoleLines = 14
	keptLines    = 500
	// lingerSeconds is how long the latest lines show while the console is closed.
	lingerSeconds = 5
)

type console struct {
	*Workshop
	open     bool
	field    ui.Field
	mod      string
	lines    []printed
	scroll   int
	history  []string
	recalled int // how far back
}

type printed struct {
	text  string
	color scene.Color
	at    float64
}

func (k *console) print(text string, color scene.Color) {
	for _, part := range k.text.Wrap(fmt.Sprintf("%.2000s", text), canvas.Width-4*gap) {
		k.lines = append(k.lines[max(0, len(k.lines)-keptLines):], printed{part, color, k.Time})
	}
}

// begin opens it with the start of a line.
func (k *console) begin(text string) { k.open, k.field.Text = true, text }

// inMod returns the one whose sandbox Lua runs in: by default the last to load, which is the likeliest to be under the knife.
func (k *console) inMod() string {
	if mods := k.words.Mods; len(mods) > 0 && !slices.Contains(mods, k.mod) {
		return mods[len(mods)-1]
	}
	return k.mod
}

func (k *console) update() {
	if k.In.Triggered(input.Console) || k.open && k.In.Triggered(input.OpenMenu) {
		k.open = !k.open
		return
	} else if !k.open {
		return
	}
	in := k.In.Typing()
	k.field.Limit = scene.MaxText
	k.field.Edit(in)
	k.scroll = max(0, min(k.scroll+int(3*in.Wheel()), len(k.lines)-consoleLines))
	switch {
	case in.Triggered(input.Up):
		k.recall(1)
	case in.Triggered(input.Down):
		k.recall(-1)
	case in.Triggered(input.NextField):
		k.complete()
	case in.Triggered(input.Accept) && strings.TrimSpace(k.field.Text) != "":
		text := strings.TrimSpace(k.field.Text)
		k.history = append(slices.DeleteFunc(k.history, func(old string) bool { return old == text }), text)
		k.field.Text, k.recalled, k.scroll = "", 0, 0
		k.print(k.inMod()+"> "+text, ui.Dim)
		if err := k.run(text); err != nil {
			k.print(err.Error(), ui.Alarm)
		}
	}
}

func (k *console) recall(further int) {
	k.recalled = max(0, min(k.recalled+further, len(k.history)))
	if k.recalled == 0 {
		k.field.Text = ""
	} else {
		k.field.Text = k.history[len(k.history)-k.recalled]
	}
}

// complete goes as far as all that could be meant agree, and lists them if that is no further.
func (k *console) complete() {
	const mostListed = 40
	text := k.field.Text
	start := strings.LastIndexFunc(text, func(r rune) bool {
		return r < utf8.RuneSelf && !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_.:", r)
	}) + 1
	matches := slices.DeleteFunc(k.candidates(strings.Fields(text[:start])), func(word string) bool {
		return !strings.HasPrefix(word, text[start:])
	})
	slices.Sort(matches)
	if len(matches) == 0 {
		return
	}
	matches = slices.Compact(matches)
	shared := matches[0]
	for !strings.HasPrefix(matches[len(matches)-1], shared) {
		shared = shared[:len(shared)-1]
	}
	k.field.Text = text[:start] + strings.ToValidUTF8(shared, "")
	if len(matches) > 1 && k.field.Text == text {
		k.print(strings.Join(matches[:min(len(matches), mostListed)], "   "), ui.Dim)
	}
}

func (k *console) draw(c *canvas.Canvas) {
	const height = (consoleLines+1)*lineHeight + 4*gap
	shown := k.lines[max(0, len(k.lines)-k.scroll-consoleLines) : len(k.lines)-k.scroll]
	if !k.open {
		shown = slices.DeleteFunc(slices.Clone(shown[max(0, len(shown)-3):]), func(p printed) bool {
			return k.Time > p.at+lingerSeconds
		})
		for i, p := range slices.Backward(shown) {
			y := barTop - gap - float64(len(shown)-i)*lineHeight
			c.Fill(canvas.Box(gap, y, k.text.Width(p.text)+2*gap, lineHeight), canvas.TintOf(ui.Glass))
			c.Text(p.text, 2*gap, y, k.text.Colored(p.color))
		}
		return
	}
	c.Fill(canvas.Box(0, 0, canvas.Width, height), canvas.TintOf(ui.Glass))
	c.Fill(canvas.Box(0, height, canvas.Width, ui.Pixel), canvas.TintOf(ui.Sky))
	for i, p := range shown {
		c.Text(p.text, 2*gap, gap+float64(consoleLines-len(shown)+i)*lineHeight, k.text.Colored(p.color))
	}
	prompt, y := k.inMod()+"> ", float64(consoleLines*lineHeight+2*gap)
	c.Text(prompt, 2*gap, y, k.text.Colored(ui.Amber))
	left := 2*gap + k.text.Width(prompt)
	k.field.Hint, k.field.Active = "Lua, or a command: try help. Tab completes, and ↑ recalls.", true
	k.field.DrawLine(c, motion.Vec{X: left, Y: y}, canvas.Width-4*gap-left, k.text.Colored(ui.Amber), k.Time)
}
