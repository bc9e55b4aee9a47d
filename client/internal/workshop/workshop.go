// Package workshop is the modder's tools that lie over a match: a timeline, an inspector, a console
// and an editor of paths. It only asks the server for changes, and shows what that answers.
//
// Workshop owns the tools, and routes the input and the server's answers to them.
package workshop

import (
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/input"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

// Variables is the client's settings, by their keys.
type Variables interface {
	All() map[string]string
	Set(key, value string) error
}

// env is what every tool reads.
type env struct {
	*ui.Frame
	text     canvas.Style // smaller than that of menus
	renderer *render.Renderer
}

func (e *env) view() *scene.View { return e.renderer.View() }

// pose returns where an entity is on the server, without the slides that the renderer adds.
func (e *env) pose(id scene.ID) (motion.Pose, bool) { return e.view().Pose(id, e.renderer.Tick()) }

// trackOf returns the path that a body follows, or nil.
func (e *env) trackOf(body *scene.Body) *motion.Track {
	if body == nil {
		return nil
	}
	return scene.List[motion.Track](e.view().Catalog.Tracks).At(scene.Ref(body.Path.Follow.Track))
}

// Workshop is the tools for one match.
type Workshop struct {
	env      *env
	server   Server
	requests *requests
	open     bool

	buttons   *buttons
	timeline  *timeline
	inspector *inspector
	console   *console
	editor    *editor
	commands  *commands
}

// New returns a workshop that is closed.
func New(frame *ui.Frame, server Server, variables Variables) *Workshop {
	shared := &env{Frame: frame, text: frame.Theme.Body}
	shared.text.Scale = 2
	w := &Workshop{env: shared, server: server, requests: newRequests(server)}
	w.buttons = &buttons{env: shared}
	w.timeline = &timeline{env: shared, requests: w.requests}
	w.inspector = &inspector{env: shared}
	w.console = &console{env: shared}
	w.editor = &editor{env: shared, requests: w.requests, console: w.console}
	w.commands = &commands{env: shared, requests: w.requests, console: w.console, editor: w.editor, variables: variables}
	return w
}

// IsOpen tells whether it is shown, and so has the mouse.
func (w *Workshop) IsOpen() bool { return w.open }

// HasKeys tells whether it has the keyboard, so that the match gets no keys.
func (w *Workshop) HasKeys() bool { return w.open && (w.console.open || w.editor.open) }

// Sync takes the match's present renderer and the server's answers. It must be called first in every frame.
func (w *Workshop) Sync(renderer *render.Renderer) {
	w.env.renderer = renderer
	for _, answer := range w.server.Answers() {
		switch answer := answer.(type) {
		case *protocol.Workshop:
			w.receiveReport(answer)
		case *protocol.Draft:
			w.requests.edits.acknowledge(answer.Done)
			w.editor.receive(answer, w.inspector.selectedBody())
		}
	}
}

func (w *Workshop) receiveReport(report *protocol.Workshop) {
	w.requests.works.acknowledge(report.Done)
	w.timeline.state = report.Timeline
	w.inspector.selected = report.Selected
	w.inspector.costs = report.Costs
	for _, line := range report.Lines {
		w.console.print(line, ui.Silver)
	}
	if report.Completions != nil {
		w.commands.completions = *report.Completions
	}
}

// HandleInput opens or closes the workshop, and gives the frame's input to its tools.
func (w *Workshop) HandleInput() {
	in := w.env.Input
	if in.Triggered(input.Workshop) || !w.open && in.Triggered(input.Console) {
		w.open = !w.open
		w.requests.setFlag(protocol.Watch, w.open)
	}
	w.buttons.clear()
	if !w.open {
		return
	}
	wasTyping := w.console.open
	if line := w.console.update(w.commands.candidates); line != "" {
		w.commands.submit(line)
	}
	if w.editor.open {
		w.editor.update(w.buttons, wasTyping)
		return
	}

	w.timeline.handleKeys()
	w.addToolbar()
	w.timeline.scrub()
	clickedButton := w.buttons.handleClick()
	pointer, _ := in.Pointer()
	if in.Triggered(input.Click) && !clickedButton && !w.timeline.scrubbing && pointer.Y < barTop {
		w.requests.work(protocol.Work{Do: protocol.Select, Value: int(w.inspector.pick(pointer))})
	}
}

// addToolbar adds the row of buttons above the timeline.
func (w *Workshop) addToolbar() {
	at := w.timeline.addButtons(w.buttons, motion.Vec{X: 3 * gap, Y: barTop + gap})
	at.X += 3 * gap
	at = w.buttons.addSwitch(at, "Hitboxes", &w.inspector.showHitboxes)
	at = w.buttons.addSwitch(at, "Paths", &w.inspector.showPaths)
	at = w.buttons.addSwitch(at, "Cost", &w.inspector.showCosts)
	at = w.buttons.addSwitch(at, "Console F4", &w.console.open)
	if track := w.env.trackOf(w.inspector.selectedBody()); track != nil {
		w.buttons.add(at, "Edit its path", false, func() { w.editor.openPath(track.ID) })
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
		w.inspector.drawOverlays(c)
		w.inspector.drawPanels(c)
		w.timeline.draw(c)
	}
	w.buttons.draw(c)
	w.console.draw(c, w.commands.prompt())
}
