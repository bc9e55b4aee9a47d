package workshop

import (
	"cmp"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// The editor of paths: what it does. stage.go is what it shows.

const (
	// grabReach is how near to a key, on the screen, a click takes it.
	grabReach = 24
	// addedSeconds is how long after the last key one is added.
	addedSeconds = 0.5
)

var (
	stageArea = canvas.Box(0, buttonHeight+2*gap, canvas.Width-propertiesWidth, barTop-buttonHeight-2*gap)
	stripArea = canvas.Box(3*gap, barTop+2*gap, canvas.Width-6*gap, 2*buttonHeight-2*gap)
)

type editor struct {
	*Workshop
	open, opening bool
	draft         protocol.Draft
	selected      int // a key's id

	look    scene.Look // of what follows it
	origin  motion.Vec // where 0, 0 of the path is in the field
	camera  canvas.Camera
	seconds float64 // that the strip covers

	playhead       float64
	playing, onion bool
	drag           drag
}

type drag struct {
	active, onStrip, moved bool
	grip                   motion.Vec // from the pointer to the key, on the screen
}

func (e *editor) send(edit protocol.Edit, dragged bool) {
	e.edits.send(func(number int) protocol.Message {
		edit.Number = number
		return &edit
	}, dragged)
}

func (e *editor) openPath(id string) {
	e.opening = true
	e.send(protocol.Edit{Do: protocol.OpenPath, Path: id}, false)
}

func (e *editor) take(draft *protocol.Draft) {
	opened := e.opening && draft.Refusal == ""
	e.draft, e.opening, e.selected = *draft, false, cmp.Or(draft.Touched, e.selected)
	e.draft.Track.Keys = draft.Track.Keys[:min(len(draft.Track.Keys), motion.MaxKeys)]
	if draft.Refusal != "" && !e.drag.active {
		e.console.print(draft.Refusal, ui.Alarm)
	}
	if draft.File != "" {
		e.console.print("Saved "+draft.File, friendColor)
	}
	e.open = (e.open || opened) && len(draft.Track.Keys) > 1
	if e.open && opened {
		e.console.open, e.playing, e.onion, e.selected, e.playhead = false, true, true, 0, 0
		e.work(protocol.Pause, true)
		e.findFollower()
		e.fit()
	}
	if e.open && !e.drag.active {
		e.seconds = math.Floor(e.draft.Track.Seconds()) + 2
	}
}

// findFollower places the path where something is flying it, or else at the field's right edge.
func (e *editor) findFollower() {
	field, tracks := e.View.Catalog.Field, scene.List[motion.Track](e.View.Catalog.Tracks)
	e.look, e.origin = scene.Look{}, motion.Vec{X: field.X, Y: field.Y / 2}
	for id, body := range e.View.Scene.Bodies.All() {
		track, look := tracks.At(scene.Ref(body.Path.Follow.Track)), e.View.Scene.Looks.Get(id)
		if track != nil && track.ID == e.draft.Track.ID && look != nil && (e.look.Sprite == 0 || body == e.selectedBody()) {
			anchor, _ := e.View.Pose(body.Anchor, e.Tick)
			e.look, e.origin = *look, anchor.Position.Add(body.Path.Origin)
		}
	}
	e.origin = e.origin.Sub(e.draft.Track.Keys[0].Position)
}

// fit shows the field and every key.
func (e *editor) fit() {
	const margin = 60
	bounds, room := motion.Rect{Max: e.View.Catalog.Field}, stageArea.Max.Sub(stageArea.Min)
	for _, key := range e.draft.Track.Keys {
		bounds = bounds.Include(e.origin.Add(key.Position))
	}
	size := bounds.Max.Sub(bounds.Min)
	zoom := min((room.X-2*margin)/size.X, (room.Y-2*margin)/size.Y)
	e.camera = canvas.Camera{
		Zoom:   zoom,
		Origin: stageArea.Min.Add(room.Sub(size.Scale(zoom)).Scale(0.5)).Sub(bounds.Min.Scale(zoom)),
	}
}

func (e *editor) key() *motion.Key {
	if at := slices.IndexFunc(e.draft.Track.Keys, func(k motion.Key) bool { return k.ID == e.selected }); at >= 0 {
		return &e.draft.Track.Keys[at]
	}
	return nil
}

// change asks for one to the selected key. What is shown stays as it is until the server has answered.
func (e *editor) change(edit func(*motion.Key)) {
	if key := e.key(); key != nil {
		changed := *key
		edit(&changed)
		e.send(protocol.Edit{Do: protocol.PutKey, Key: changed, Joins: e.drag.moved}, e.drag.active)
	}
}

func (e *editor) add(seconds float64, position motion.Vec) {
	angle, dress := e.draft.Track.At(min(seconds, e.draft.Track.Seconds()-motion.KeyGap))
	e.send(protocol.Edit{
		Do:  protocol.PutKey,
		Key: motion.Key{Time: seconds, Position: position, Angle: angle, Dress: dress},
	}, false)
}

// duplicate puts a copy halfway to the next key in time, and a little aside.
func (e *editor) duplicate() {
	e.change(func(key *motion.Key) {
		next := key.Time + 2*addedSeconds
		if at := slices.IndexFunc(e.draft.Track.Keys, func(k motion.Key) bool { return k.Time > key.Time }); at >= 0 {
			next = e.draft.Track.Keys[at].Time
		}
		key.ID, key.Time, key.Position = 0, (key.Time+next)/2, key.Position.Add(motion.Vec{X: -60, Y: 60})
	})
}

func (e *editor) update(typing bool) {
	track := &e.draft.Track
	if e.playing {
		e.playhead = math.Mod(e.playhead+e.Step, track.Seconds())
	}
	stroke := func(do protocol.Stroke) func() {
		return func() { e.send(protocol.Edit{Do: do, Key: motion.Key{ID: e.selected}}, false) }
	}
	at := motion.Vec{X: gap, Y: gap}
	for _, tool := range []struct {
		label      string
		lit, asked bool
		do         func()
	}{
		{"Close", false, e.In.Triggered(input.OpenMenu), func() { e.open = false }},
		{"Save", e.draft.Unsaved, e.In.Shortcut("S"), stroke(protocol.SavePath)},
		{"Undo", false, e.In.Shortcut("Z"), stroke(protocol.Undo)},
		{"Redo", false, e.In.Shortcut("Y"), stroke(protocol.Redo)},
		{"Add at playhead", false, false, func() { e.add(e.playhead, e.positionAt(e.playhead).Sub(e.origin)) }},
		{"Copy", false, e.In.Shortcut("D"), e.duplicate},
		{"Delete", false, e.In.Triggered(input.EraseAll), stroke(protocol.DeleteKey)},
		{"Smooth", track.Smooth, false, stroke(protocol.ToggleSmooth)},
		{"Loop", track.Loop, false, stroke(protocol.ToggleLoop)},
		{"Play", e.playing, e.In.Triggered(input.Accept), func() { e.playing = !e.playing }},
		{"Onion skin", e.onion, false, func() { e.onion = !e.onion }},
		{"Fit", false, false, e.fit},
	} {
		at = e.addButton(at, tool.label, tool.lit, tool.do)
		if tool.asked && !typing {
			tool.do()
		}
	}
	e.addProperties()
	if !e.console.open && !e.press() {
		e.followMouse()
	}
}

func (e *editor) handle(key *motion.Key, onStrip bool) motion.Vec {
	if onStrip {
		return motion.Vec{X: e.stripX(key.Time), Y: stripArea.Min.Y + 3*gap}
	}
	return e.camera.ToScreen(e.origin.Add(key.Position))
}

func (e *editor) stripX(seconds float64) float64 {
	return stripArea.Min.X + (stripArea.Max.X-stripArea.Min.X)*seconds/e.seconds
}

// grab selects the nearest key within reach.
func (e *editor) grab(pointer motion.Vec, onStrip bool) {
	e.drag = drag{active: true, onStrip: onStrip}
	nearest := slices.MinFunc(e.draft.Track.Keys, func(a, b motion.Key) int {
		return cmp.Compare(e.handle(&a, onStrip).Sub(pointer).Len(), e.handle(&b, onStrip).Sub(pointer).Len())
	})
	e.selected, e.drag.grip = nearest.ID, e.handle(&nearest, onStrip).Sub(pointer)
	if e.drag.grip.Len() > grabReach {
		e.selected, e.drag.grip = 0, motion.Vec{}
	}
}

func (e *editor) followMouse() {
	pointer, moved := e.In.Pointer()
	clicked, onStrip := e.In.Triggered(input.Click), stripArea.Grow(motion.Vec{X: grabReach}).Holds(pointer)
	inField := func(at motion.Vec) motion.Vec {
		at = e.camera.FromScreen(at).Sub(e.origin)
		return motion.Vec{X: math.Round(at.X), Y: math.Round(at.Y)}
	}
	if clicked && (onStrip || stageArea.Holds(pointer)) {
		e.grab(pointer, onStrip)
	}
	if e.In.Triggered(input.RightClick) && stageArea.Holds(pointer) {
		e.add(e.draft.Track.Seconds()+addedSeconds, inField(pointer))
	}
	held := pointer.Add(e.drag.grip)
	seconds := max(0, e.seconds*(held.X-stripArea.Min.X)/(stripArea.Max.X-stripArea.Min.X))
	switch {
	case !e.drag.active:
	case e.selected == 0 && e.drag.onStrip:
		e.playing, e.playhead = false, seconds
	case moved && !clicked:
		e.change(func(key *motion.Key) {
			if e.drag.onStrip {
				key.Time = seconds
			} else {
				key.Position = inField(held)
			}
		})
		e.drag.moved = true
	}
	if !e.In.Held(input.Click) {
		e.drag = drag{}
	}
}
