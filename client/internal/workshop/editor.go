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

const (
	// grabRadius is how near to a key, on the screen, a click takes it.
	grabRadius = 24
	// addedSeconds is how long after the last key one is added.
	addedSeconds = 0.5
)

// The editor shows each key twice: at its place in the preview, and at its time on the strip.
var (
	previewArea = canvas.Box(0, buttonHeight+2*gap, canvas.Width-propertiesWidth, barTop-buttonHeight-2*gap)
	stripArea   = canvas.Box(3*gap, barTop+2*gap, canvas.Width-6*gap, 2*buttonHeight-2*gap)
)

// editor edits the keys of a path. The server holds the draft: a change shows only once it has answered.
type editor struct {
	*env
	requests *requests
	console  *console

	open     bool
	opening  bool // a path has been asked for
	draft    protocol.Draft
	selected int // a key's id

	follower     scene.Look // of an entity that follows the path
	origin       motion.Vec // where 0, 0 of the path is in the field
	camera       canvas.Camera
	stripSeconds float64

	playhead           float64
	playing, onionSkin bool
	drag               drag
}

type drag struct {
	active, onStrip, moved bool
	offset                 motion.Vec // from the pointer to the key, on the screen
}

func (e *editor) openPath(id string) {
	e.opening = true
	e.requests.edit(protocol.Edit{Do: protocol.OpenPath, Path: id}, false)
}

// receive takes the server's answer to an edit. Inspected is the body that is selected in the match, or nil.
func (e *editor) receive(draft *protocol.Draft, inspected *scene.Body) {
	opened := e.opening && draft.Refusal == ""
	e.opening = false
	e.selected = cmp.Or(draft.Touched, e.selected)
	e.draft = *draft
	e.draft.Track.Keys = draft.Track.Keys[:min(len(draft.Track.Keys), motion.MaxKeys)]
	if draft.Refusal != "" && !e.drag.active {
		e.console.print(draft.Refusal, ui.Alarm)
	}
	if draft.File != "" {
		e.console.print("Saved "+draft.File, friendColor)
	}
	e.open = (e.open || opened) && len(draft.Track.Keys) > 1
	if e.open && opened {
		e.start(inspected)
	}
	if e.open && !e.drag.active {
		e.stripSeconds = math.Floor(e.draft.Track.Seconds()) + 2
	}
}

// start pauses the match, and shows a path that has just been opened.
func (e *editor) start(inspected *scene.Body) {
	e.console.open = false
	e.selected = 0
	e.playhead = 0
	e.playing = true
	e.onionSkin = true
	e.requests.setFlag(protocol.Pause, true)
	e.findFollower(inspected)
	e.fit()
}

// findFollower places the path where an entity is following it, or else at the field's right edge.
func (e *editor) findFollower(preferred *scene.Body) {
	field := e.view().Catalog.Field
	start := motion.Vec{X: field.X, Y: field.Y / 2}
	e.follower = scene.Look{}
	for id, body := range e.view().Scene.Bodies.All() {
		track := e.trackOf(body)
		look := e.view().Scene.Looks.Get(id)
		follows := track != nil && track.ID == e.draft.Track.ID && look != nil
		if follows && (e.follower.Sprite == 0 || body == preferred) {
			anchor, _ := e.pose(body.Anchor)
			e.follower = *look
			start = anchor.Position.Add(body.Path.Origin)
		}
	}
	e.origin = start.Sub(e.draft.Track.Keys[0].Position)
}

// fit sets the camera so that it shows the field and every key.
func (e *editor) fit() {
	const margin = 60
	bounds := motion.Rect{Max: e.view().Catalog.Field}
	for _, key := range e.draft.Track.Keys {
		bounds = bounds.Include(e.origin.Add(key.Position))
	}
	size := bounds.Max.Sub(bounds.Min)
	room := previewArea.Max.Sub(previewArea.Min)
	zoom := min((room.X-2*margin)/size.X, (room.Y-2*margin)/size.Y)
	corner := previewArea.Min.Add(room.Sub(size.Scale(zoom)).Scale(0.5))
	e.camera = canvas.Camera{Zoom: zoom, Origin: corner.Sub(bounds.Min.Scale(zoom))}
}

// selectedKey returns nil if none is selected.
func (e *editor) selectedKey() *motion.Key {
	if at := slices.IndexFunc(e.draft.Track.Keys, func(k motion.Key) bool { return k.ID == e.selected }); at >= 0 {
		return &e.draft.Track.Keys[at]
	}
	return nil
}

// changeKey sends the server a changed copy of the selected key.
func (e *editor) changeKey(change func(*motion.Key)) {
	if key := e.selectedKey(); key != nil {
		changed := *key
		change(&changed)
		e.requests.edit(protocol.Edit{Do: protocol.PutKey, Key: changed, Joins: e.drag.moved}, e.drag.active)
	}
}

func (e *editor) addKey(seconds float64, position motion.Vec) {
	angle, style := e.draft.Track.At(min(seconds, e.draft.Track.Seconds()-motion.KeyGap))
	key := motion.Key{Time: seconds, Position: position, Angle: angle, Style: style}
	e.requests.edit(protocol.Edit{Do: protocol.PutKey, Key: key}, false)
}

// duplicateKey puts a copy halfway to the next key in time, and a little aside.
func (e *editor) duplicateKey() {
	e.changeKey(func(key *motion.Key) {
		next := key.Time + 2*addedSeconds
		if at := slices.IndexFunc(e.draft.Track.Keys, func(k motion.Key) bool { return k.Time > key.Time }); at >= 0 {
			next = e.draft.Track.Keys[at].Time
		}
		key.ID = 0 // which makes it a new key
		key.Time = (key.Time + next) / 2
		key.Position = key.Position.Add(motion.Vec{X: -60, Y: 60})
	})
}

// update ignores shortcuts if typing, since the console has had the frame's keys.
func (e *editor) update(buttons *buttons, typing bool) {
	if e.playing {
		e.playhead = math.Mod(e.playhead+e.Step, e.draft.Track.Seconds())
	}
	at := motion.Vec{X: gap, Y: gap}
	for _, tool := range e.tools() {
		at = buttons.add(at, tool.label, tool.lit, tool.do)
		if tool.shortcut && !typing {
			tool.do()
		}
	}
	e.addPropertyButtons(buttons)
	if e.console.open {
		return
	}
	if clicked := buttons.handleClick(); !clicked {
		e.handleMouse()
	}
}

// tool is a button of the editor's toolbar.
type tool struct {
	label    string
	lit      bool
	shortcut bool // its key was pressed at this frame
	do       func()
}

func (e *editor) tools() []tool {
	in := e.Input
	request := func(do protocol.EditVerb) func() {
		return func() { e.requests.edit(protocol.Edit{Do: do, Key: motion.Key{ID: e.selected}}, false) }
	}
	return []tool{
		{label: "Close", shortcut: in.Triggered(input.OpenMenu), do: func() { e.open = false }},
		{label: "Save", lit: e.draft.Unsaved, shortcut: in.Shortcut("S"), do: request(protocol.SavePath)},
		{label: "Undo", shortcut: in.Shortcut("Z"), do: request(protocol.Undo)},
		{label: "Redo", shortcut: in.Shortcut("Y"), do: request(protocol.Redo)},
		{label: "Add at playhead", do: func() { e.addKey(e.playhead, e.positionAt(e.playhead).Sub(e.origin)) }},
		{label: "Copy", shortcut: in.Shortcut("D"), do: e.duplicateKey},
		{label: "Delete", shortcut: in.Triggered(input.EraseAll), do: request(protocol.DeleteKey)},
		{label: "Smooth", lit: e.draft.Track.Smooth, do: request(protocol.ToggleSmooth)},
		{label: "Loop", lit: e.draft.Track.Loop, do: request(protocol.ToggleLoop)},
		{label: "Play", lit: e.playing, shortcut: in.Triggered(input.Accept), do: func() { e.playing = !e.playing }},
		{label: "Onion skin", lit: e.onionSkin, do: func() { e.onionSkin = !e.onionSkin }},
		{label: "Fit", do: e.fit},
	}
}

// keyOnScreen returns where a key is drawn, on the strip or in the preview.
func (e *editor) keyOnScreen(key *motion.Key, onStrip bool) motion.Vec {
	if onStrip {
		return motion.Vec{X: e.stripX(key.Time), Y: stripArea.Min.Y + 3*gap}
	}
	return e.camera.ToScreen(e.origin.Add(key.Position))
}

func (e *editor) stripX(seconds float64) float64 {
	return stripArea.Min.X + canvas.WidthOf(stripArea)*seconds/e.stripSeconds
}

// toPath returns the whole coordinates, relative to the path, of a point of the screen.
func (e *editor) toPath(at motion.Vec) motion.Vec {
	at = e.camera.FromScreen(at).Sub(e.origin)
	return motion.Vec{X: math.Round(at.X), Y: math.Round(at.Y)}
}

// grab starts a drag, and selects the nearest key within grabRadius.
func (e *editor) grab(pointer motion.Vec, onStrip bool) {
	offsetOf := func(key motion.Key) motion.Vec { return e.keyOnScreen(&key, onStrip).Sub(pointer) }
	nearest := slices.MinFunc(e.draft.Track.Keys, func(a, b motion.Key) int {
		return cmp.Compare(offsetOf(a).Len(), offsetOf(b).Len())
	})
	e.drag = drag{active: true, onStrip: onStrip}
	if offsetOf(nearest).Len() > grabRadius {
		e.selected = 0
		return
	}
	e.selected = nearest.ID
	e.drag.offset = offsetOf(nearest)
}

func (e *editor) handleMouse() {
	pointer, moved := e.Input.Pointer()
	clicked := e.Input.Triggered(input.Click)
	onStrip := stripArea.Grow(motion.Vec{X: grabRadius}).Contains(pointer)
	if clicked && (onStrip || previewArea.Contains(pointer)) {
		e.grab(pointer, onStrip)
	}
	if e.Input.Triggered(input.RightClick) && previewArea.Contains(pointer) {
		e.addKey(e.draft.Track.Seconds()+addedSeconds, e.toPath(pointer))
	}
	if e.drag.active {
		e.dragTo(pointer.Add(e.drag.offset), moved && !clicked)
	}
	if !e.Input.Held(input.Click) {
		e.drag = drag{}
	}
}

// dragTo moves the selected key, or on the strip with none selected, the playhead.
func (e *editor) dragTo(at motion.Vec, moved bool) {
	seconds := max(0, e.stripSeconds*(at.X-stripArea.Min.X)/canvas.WidthOf(stripArea))
	if e.selected == 0 && e.drag.onStrip {
		e.playing = false
		e.playhead = seconds
		return
	}
	if !moved {
		return
	}
	e.changeKey(func(key *motion.Key) {
		if e.drag.onStrip {
			key.Time = seconds
		} else {
			key.Position = e.toPath(at)
		}
	})
	e.drag.moved = true
}
