package workshop

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// The selected key's values, beside the editor's stage.

const (
	propertiesWidth = 460
	propertiesLeft  = canvas.Width - propertiesWidth + 2*gap
	propertiesTop   = 120
	propertyPitch   = buttonHeight + gap
)

var tints = []uint32{0, 0xFF6060FF, 0xFFC060FF, 0x80FF80FF, 0x80C0FFFF, 0xFF80FFFF, 0x606060FF, 0xFFFFFF80, 0xFFFFFF01}

type property struct {
	label, value string
	nudge        func(key *motion.Key, step float64)
}

func propertiesOf(key *motion.Key) []property {
	word := map[bool]string{false: "no", true: "yes"}
	return []property{
		{"Time", fmt.Sprint(key.Time), func(k *motion.Key, step float64) { k.Time += step / 20 }},
		{"X", fmt.Sprint(key.Position.X), func(k *motion.Key, step float64) { k.Position.X += 3 * step }},
		{"Y", fmt.Sprint(key.Position.Y), func(k *motion.Key, step float64) { k.Position.Y += 3 * step }},
		{"Ease in", word[key.EaseIn], func(k *motion.Key, _ float64) { k.EaseIn = !k.EaseIn }},
		{"Ease out", word[key.EaseOut], func(k *motion.Key, _ float64) { k.EaseOut = !k.EaseOut }},
		{"Angle", fmt.Sprint(key.Angle), func(k *motion.Key, step float64) { k.Angle += 15 * step }},
		{"Scale", fmt.Sprint(cmp.Or(key.Scale, 1)), func(k *motion.Key, step float64) {
			k.Scale = max(0.1, cmp.Or(k.Scale, 1)+step/10)
		}},
		{"Tint", fmt.Sprintf("#%08x", cmp.Or(key.Tint, uint32(scene.White))), func(k *motion.Key, step float64) {
			k.Tint = tints[(slices.Index(tints, k.Tint)+int(step)+len(tints))%len(tints)]
		}},
		{"Frame", cmp.Or(map[int]string{0: "its own"}[key.Frame], fmt.Sprint(key.Frame)), func(k *motion.Key, step float64) {
			k.Frame = max(0, k.Frame+int(step))
		}},
	}
}

func (e *editor) addProperties() {
	key := e.key()
	if key == nil {
		return
	}
	y := float64(propertiesTop)
	for _, p := range propertiesOf(key) {
		for _, side := range [...]struct {
			label   string
			x, step float64
		}{{"←", 140, -1}, {"→", 380, 1}} {
			e.addButton(motion.Vec{X: propertiesLeft + side.x, Y: y}, side.label, false, func() {
				e.change(func(k *motion.Key) { p.nudge(k, side.step) })
			})
		}
		y += propertyPitch
	}
	e.addButton(motion.Vec{X: propertiesLeft, Y: y}, e.text.Truncate("Event: "+cmp.Or(key.Event, "none"), propertiesWidth-7*gap), key.Event != "", func() {
		e.console.begin("event " + key.Event)
	})
}

func (e *editor) drawProperties(c *canvas.Canvas) {
	const help = "Drag a key in the field to move it, and on the strip below to time it. Right-click the field to add one at the end.\n\n" +
		"Ctrl+Z undoes, Ctrl+Y redoes, Ctrl+D copies, Ctrl+S saves and Space plays."
	c.Fill(canvas.Box(stageArea.Max.X, 0, propertiesWidth, barTop), canvas.TintOf(ui.Glass))
	title := e.draft.Track.ID
	if e.draft.Unsaved {
		title += " (not saved)"
	}
	c.Text(e.text.Truncate(title, propertiesWidth-4*gap), propertiesLeft, 2*gap+2, e.text.Colored(ui.Amber))
	c.Text(strings.Join(e.text.Wrap(help, propertiesWidth-4*gap), "\n"), propertiesLeft, barTop-10*lineHeight, e.text.Colored(ui.Dim))
	key := e.key()
	if key == nil {
		c.Text("Click a key to select it.", propertiesLeft, propertiesTop-lineHeight-2*gap, e.text)
		return
	}
	c.Text(fmt.Sprint("Key ", key.ID), propertiesLeft, propertiesTop-lineHeight-2*gap, e.text.Colored(ui.Sky))
	for i, p := range propertiesOf(key) {
		y := propertiesTop + float64(i)*propertyPitch + 10
		c.Text(p.label, propertiesLeft, y, e.text.Colored(ui.Dim))
		c.Text(p.value, propertiesLeft+280, y, e.text.Aligned(scene.AlignCenter))
	}
}
