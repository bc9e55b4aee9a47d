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
	consoleLines = 14 // shown at once
	keptLines    = 500
	// While the console is closed, its last recentLines show for recentSeconds.
	recentLines   = 3
	recentSeconds = 5
)

// console is a line of input with history and completion, under the lines that have been printed.
type console struct {
	*env
	open     bool
	field    ui.Field
	lines    []printedLine
	scroll   int // lines back from the last
	history  []string
	recalled int // entries back in the history
}

type printedLine struct {
	text  string
	color scene.Color
	at    float64
}

func (k *console) print(text string, color scene.Color) {
	for _, part := range k.text.Wrap(fmt.Sprintf("%.2000s", text), canvas.Width-4*gap) {
		kept := k.lines[max(0, len(k.lines)-keptLines):]
		k.lines = append(kept, printedLine{part, color, k.Time})
	}
}

// openWith opens it with the start of a line.
func (k *console) openWith(text string) {
	k.open = true
	k.field.Text = text
}

// update returns the line that was entered at this frame, or "". Candidates lists what may follow some words.
func (k *console) update(candidates func(before []string) []string) (entered string) {
	if k.Input.Triggered(input.Console) || k.open && k.Input.Triggered(input.OpenMenu) {
		k.open = !k.open
		return ""
	}
	if !k.open {
		return ""
	}
	in := k.Input.Typing()
	k.field.Limit = scene.MaxText
	k.field.Edit(in)
	k.scroll = max(0, min(k.scroll+int(3*in.Wheel()), len(k.lines)-consoleLines))
	switch {
	case in.Triggered(input.Up):
		k.recall(1)
	case in.Triggered(input.Down):
		k.recall(-1)
	case in.Triggered(input.NextField):
		k.complete(candidates)
	case in.Triggered(input.Accept):
		return k.takeLine()
	}
	return ""
}

// takeLine moves the field's text to the history, unless it is blank.
func (k *console) takeLine() string {
	line := strings.TrimSpace(k.field.Text)
	if line == "" {
		return ""
	}
	k.history = slices.DeleteFunc(k.history, func(old string) bool { return old == line })
	k.history = append(k.history, line)
	k.field.Text = ""
	k.recalled = 0
	k.scroll = 0
	return line
}

func (k *console) recall(further int) {
	k.recalled = max(0, min(k.recalled+further, len(k.history)))
	if k.recalled == 0 {
		k.field.Text = ""
	} else {
		k.field.Text = k.history[len(k.history)-k.recalled]
	}
}

func separatesWords(char rune) bool {
	inWord := unicode.IsLetter(char) || unicode.IsDigit(char) || strings.ContainsRune("_.:", char)
	return char < utf8.RuneSelf && !inWord
}

// complete extends the last word to the prefix that its matches share, and lists them if that adds nothing.
func (k *console) complete(candidates func(before []string) []string) {
	const maxListed = 40
	text := k.field.Text
	start := strings.LastIndexFunc(text, separatesWords) + 1
	before, partial := text[:start], text[start:]
	matches := slices.DeleteFunc(candidates(strings.Fields(before)), func(word string) bool {
		return !strings.HasPrefix(word, partial)
	})
	if len(matches) == 0 {
		return
	}
	slices.Sort(matches)
	matches = slices.Compact(matches)
	shared := matches[0]
	for !strings.HasPrefix(matches[len(matches)-1], shared) {
		shared = shared[:len(shared)-1]
	}
	k.field.Text = before + strings.ToValidUTF8(shared, "")
	if len(matches) > 1 && k.field.Text == text {
		k.print(strings.Join(matches[:min(len(matches), maxListed)], "   "), ui.Dim)
	}
}

func (k *console) draw(c *canvas.Canvas, prompt string) {
	const height = (consoleLines+1)*lineHeight + 4*gap
	end := len(k.lines) - k.scroll
	if !k.open {
		k.drawRecent(c, k.lines[max(0, end-recentLines):end])
		return
	}
	c.Fill(canvas.Box(0, 0, canvas.Width, height), canvas.TintOf(ui.Glass))
	c.Fill(canvas.Box(0, height, canvas.Width, ui.Pixel), canvas.TintOf(ui.Sky))
	shown := k.lines[max(0, end-consoleLines):end]
	for i, line := range shown {
		c.Text(line.text, 2*gap, gap+float64(consoleLines-len(shown)+i)*lineHeight, k.text.Colored(line.color))
	}

	const y = consoleLines*lineHeight + 2*gap
	style := k.text.Colored(ui.Amber)
	c.Text(prompt, 2*gap, y, style)
	left := 2*gap + style.Width(prompt)
	k.field.Hint = "Lua, or a command: try help. Tab completes, and ↑ recalls."
	k.field.Active = true
	k.field.DrawLine(c, motion.Vec{X: left, Y: y}, canvas.Width-4*gap-left, style, k.Time)
}

// drawRecent stacks the lines that have not expired above the timeline.
func (k *console) drawRecent(c *canvas.Canvas, lines []printedLine) {
	y := float64(barTop - gap)
	for _, line := range slices.Backward(lines) {
		if k.Time > line.at+recentSeconds {
			continue
		}
		y -= lineHeight
		c.Fill(canvas.Box(gap, y, k.text.Width(line.text)+2*gap, lineHeight), canvas.TintOf(ui.Glass))
		c.Text(line.text, 2*gap, y, k.text.Colored(line.color))
	}
}
