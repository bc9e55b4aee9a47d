package guest

import (
	"errors"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/workshop"
)

// workRate is the messages a second of someone who drags things with the mouse.
const workRate = 200

// allowWork opens the workshop to an admin of a server in --dev.
func (g *guest) allowWork() {
	if g.ModFolder == nil || !g.visitor.Admin {
		return
	}
	g.messages.SetLimit(max(g.messages.Limit(), workRate))
	g.editor = &workshop.Editor{Folder: g.ModFolder, Find: func(id string) (track motion.Track, file string) {
		if match := g.member.Room.Running(); match != nil {
			return match.FindPath(id)
		}
		return track, ""
	}}
}

func (g *guest) answerWork(message protocol.Message) error {
	if g.editor == nil {
		return errors.New("the workshop is for the admins of a server in --dev")
	}
	if edit, is := message.(*protocol.Edit); is {
		draft := g.editor.Apply(edit)
		if draft.File != "" {
			g.Log.Info("saved a path", "name", g.visitor.Name, "file", draft.File)
		}
		return g.send(draft)
	}
	if match := g.member.Room.Running(); match != nil {
		match.Work(g.member, message.(*protocol.Work))
	}
	return nil
}
