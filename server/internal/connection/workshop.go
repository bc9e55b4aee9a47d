package connection

import (
	"errors"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/pathedit"
)

// workshopRate is the messages a second of someone who drags things with the mouse.
const workshopRate = 200

var errNoWorkshop = errors.New("the workshop is for the admins of a server in --dev")

// openWorkshop does nothing unless the client is an admin of a server in --dev.
func (c *connection) openWorkshop() {
	if c.handler.ModFolder == nil || !c.client.Admin() {
		return
	}
	c.stream.limiter.SetLimit(max(c.stream.limiter.Limit(), workshopRate))
	c.editor = &pathedit.Editor{Folder: c.handler.ModFolder, Find: c.findPath}
}

func (c *connection) findPath(id string) (track motion.Track, file string) {
	if match := c.member.Room.Running(); match != nil {
		return match.FindPath(id)
	}
	return track, ""
}

func (c *connection) serveWork(work *protocol.Work) error {
	if c.editor == nil {
		return errNoWorkshop
	}
	if match := c.member.Room.Running(); match != nil {
		match.Work(c.member, work)
	}
	return nil
}

func (c *connection) serveEdit(edit *protocol.Edit) error {
	if c.editor == nil {
		return errNoWorkshop
	}
	draft := c.editor.Apply(edit)
	if draft.File != "" {
		c.handler.Log.Info("saved a path", "name", c.client.Name, "file", draft.File)
	}
	return c.stream.send(draft)
}
