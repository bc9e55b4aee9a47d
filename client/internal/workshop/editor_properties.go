package workshop

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// The selected key's values are listed to the right of the preview.
const (
	propertiesWidth = 460
	propertiesLeft  = canvas.Width - propertiesWidth + 2*gap
	propertiesTop   = 120
	propertyPitch   = buttonHeight + gap
)

const editorHelp = "Drag a key in the field to move it, and on the strip below to time it. " +
	"Right-click the field to add one at the end.\n\n" +
	"Ctrl+Z undoes, Ctrl+Y redoes, Ctrl+D copies, Ctrl+S saves and Space plays."

// tints are those that the arrows go through.
var tints = []uint32{0, 0xFF6060FF, 0xFFC060FF, 0x80FF80FF, 0x80C0FFFF, 0xFF80FFFF, 0x606060FF, 0xFFFFFF80, 0xFFFFFF01}

type property struct {
	label, value string
	adjust       func(key *motion.Key, step float64) // step is -1 or 1
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

func propertiesOf(key *motion.Key) []property {
	frame := "its own"
	if key.Frame != 0 {
		frame = fmt.Sprint(key.Frame)
	}
	return []property{
		{"Time", fmt.Sprint(key.Time), func(k *motion.Key, step float64) { k.Time += step / 20 }},
		{"X", fmt.Sprint(key.Position.X), func(k *motion.Key, step float64) { k.Position.X += 3 * step }},
		{"Y", fmt.Sprint(key.Position.Y), func(k *motion.Key, step float64) { k.Position.Y += 3 * step }},
		{"Ease in", yesOrNo(key.EaseIn), func(k *motion.Key, _ float64) { k.EaseIn = !k.EaseIn }},
		{"Ease out", yesOrNo(key.EaseOut), func(k *motion.Key, _ float64) { k.EaseOut = !k.EaseOut }},
		{"Angle", fmt.Sprint(key.Angle), func(k *motion.Key, step float64) { k.Angle += 15 * step }},
		{"Scale", fmt.Sprint(cmp.Or(key.Scale, 1)), func(k *motion.Key, step float64) {
			k.Scale = max(0.1, cmp.Or(k.Scale, 1)+step/10)
		}},
		{"Tint", fmt.Sprintf("#%08x", cmp.Or(key.Tint, uint32(scene.White))), func(k *motion.Key, step float64) {
			k.Tint = ui.Cycle(tints, k.Tint, int(step))
		}},
		{"Frame", frame, func(k *motion.Key, step float64) { k.Frame = max(0, k.Frame+int(step)) }},
	}
}

func (e *editor) addPropertyButtons(buttons *buttons) {
	key := e.selectedKey()
	if key == nil {
		return
	}
	y := float64(propertiesTop)
	for _, p := range propertiesOf(key) {
		adjust := func(step float64) func() {
			return func() { e.changeKey(func(k *motion.Key) { p.adjust(k, step) }) }
		}
		buttons.add(motion.Vec{X: propertiesLeft + 140, Y: y}, "←", false, adjust(-1))
		buttons.add(motion.Vec{X: propertiesLeft + 380, Y: y}, "→", false, adjust(1))
		y += propertyPitch
	}
	label := e.text.Truncate("Event: "+cmp.Or(key.Event, "none"), propertiesWidth-7*gap)
	buttons.add(motion.Vec{X: propertiesLeft, Y: y}, label, key.Event != "", func() {
		e.console.openWith("event " + key.Event)
	})
}

func (e *editor) drawProperties(c *canvas.Canvas) {
	const textWidth = propertiesWidth - 4*gap
	const headingY = propertiesTop - lineHeight - 2*gap
	c.Fill(canvas.Box(previewArea.Max.X, 0, propertiesWidth, barTop), canvas.TintOf(ui.Glass))
	title := e.draft.Track.ID
	if e.draft.Unsaved {
		title += " (not saved)"
	}
	c.Text(e.text.Truncate(title, textWidth), propertiesLeft, 2*gap+2, e.text.Colored(ui.Amber))
	help := strings.Join(e.text.Wrap(editorHelp, textWidth), "\n")
	c.Text(help, propertiesLeft, barTop-10*lineHeight, e.text.Colored(ui.Dim))

	key := e.selectedKey()
	if key == nil {
		c.Text("Click a key to select it.", propertiesLeft, headingY, e.text)
		return
	}
	c.Text(fmt.Sprint("Key ", key.ID), propertiesLeft, headingY, e.text.Colored(ui.Sky))
	for i, p := range propertiesOf(key) {
		y := propertiesTop + float64(i)*propertyPitch + 10
		c.Text(p.label, propertiesLeft, y, e.text.Colored(ui.Dim))
		c.Text(p.value, propertiesLeft+280, y, e.text.Aligned(scene.AlignCenter))
	}
}
