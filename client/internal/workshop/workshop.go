// Package workshop is the modder's tools that lie over a match: a timeline, overlays, a console and
// an editor of paths. It only asks the server for changes, and shows what that answers.
package workshop

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// Link leads to the server. A *remote.Session is one.
type Link interface {
	Work(protocol.Message)
	Answers() []protocol.Message
}

// Variables is the client's settings, by their keys.
type Variables interface {
	All() map[string]string
	Set(key, value string) error
}

// Frame is the match and the devices at one frame.
type Frame struct {
	In       *input.State
	View     *scene.View
	Renderer *render.Renderer
	Tick     float64
	Time     float64 // in seconds
	Step     float64
}

// Workshop is the tools for one match.
type Workshop struct {
	Frame
	theme     *ui.Theme
	text      canvas.Style
	link      Link
	variables Variables
	open      bool

	works, edits queue
	report       protocol.Workshop
	words        protocol.Words
	buttons      []button

	scrubbing              bool
	hitboxes, paths, costs bool
	console                console
	editor                 editor
}

// New returns a workshop that is closed.
func New(link Link, theme *ui.Theme, variables Variables) *Workshop {
	w := &Workshop{
		theme:     theme,
		text:      theme.Body,
		link:      link,
		variables: variables,
		works:     queue{link: link},
		edits:     queue{link: link},
	}
	w.text.Scale = 2
	w.console.Workshop, w.editor.Workshop = w, w
	return w
}

// Open tells whether it is shown, and so has the mouse.
func (w *Workshop) Open() bool { return w.open }

// HasKeys tells whether the keyboard is its, and not the match's.
func (w *Workshop) HasKeys() bool { return w.open && (w.console.open || w.editor.open) }

// Listen takes in the server's answers. It must be called in every frame.
func (w *Workshop) Listen(frame Frame) {
	w.Frame = frame
	for _, answer := range w.link.Answers() {
		switch m := answer.(type) {
		case *protocol.Workshop:
			w.report = *m
			w.works.acknowledge(m.Done)
			for _, line := range m.Lines {
				w.console.print(line, ui.Silver)
			}
			if m.Words != nil {
				w.words = *m.Words
			}
		case *protocol.Draft:
			w.edits.acknowledge(m.Done)
			w.editor.take(m)
		}
	}
}

// Update does what the player asks of it.
func (w *Workshop) Update() {
	if w.In.Triggered(input.Workshop) || !w.open && w.In.Triggered(input.Console) {
		w.open = !w.open
		w.work(protocol.Watch, w.open)
	}
	w.buttons = w.buttons[:0]
	if !w.open {
		return
	}
	typing := w.console.open
	w.console.update()
	if w.editor.open {
		w.editor.update(typing)
		return
	}
	w.updateTimeline()
	if pointer, _ := w.In.Pointer(); !w.press() && !w.scrubbing && w.In.Triggered(input.Click) && pointer.Y < barTop {
		w.ask(protocol.Work{Do: protocol.Select, Value: int(w.entityAt(pointer))})
	}
}

// Draw draws it over the match.
func (w *Workshop) Draw(c *canvas.Canvas) {
	if !w.open {
		return
	}
	if w.editor.open {
		w.editor.draw(c)
	} else {
		w.drawOverlays(c)
		w.drawPanels(c)
		w.drawTimeline(c)
	}
	w.drawButtons(c)
	w.console.draw(c)
}

func (w *Workshop) ask(work protocol.Work) {
	w.works.send(func(number int) protocol.Message {
		work.Number = number
		return &work
	}, work.Do == protocol.Seek)
}

func (w *Workshop) work(deed protocol.Deed, on bool) {
	work := protocol.Work{Do: deed}
	if on {
		work.Value = 1
	}
	w.ask(work)
}

// queue keeps a drag to one message on its way, with only the latest waiting behind it.
type queue struct {
	link       Link
	sent, done int
	waiting    func(number int) protocol.Message
}

func (q *queue) send(message func(number int) protocol.Message, dragged bool) {
	if !dragged {
		q.flush()
	}
	q.waiting = message
	if !dragged || q.done == q.sent {
		q.flush()
	}
}

func (q *queue) flush() {
	if q.waiting != nil {
		q.sent++
		q.link.Work(q.waiting(q.sent))
		q.waiting = nil
	}
}

func (q *queue) acknowledge(done int) {
	q.done = done
	if q.done == q.sent {
		q.flush()
	}
}
