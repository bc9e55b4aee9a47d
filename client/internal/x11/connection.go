// Package x11 asks an X server for what Ebitengine does not: the clipboard, and what the window manager
// has done to the window. It speaks the protocol itself, so the player needs no xclip or xsel.
package x11

import (
	"cmp"
	"fmt"
	"io"
	"sync"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// silenceLibrary stops xgb from printing two lines whenever a display needs no authority.
var silenceLibrary = sync.OnceFunc(func() { xgb.Logger.SetOutput(io.Discard) })

// connection is one to the display that DISPLAY names.
type connection struct {
	*xgb.Conn
	root xproto.Window
	err  error // the first failure of atom
}

func connect() (*connection, error) {
	silenceLibrary()
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, fmt.Errorf("cannot reach the X server: %w", err)
	}
	return &connection{Conn: conn, root: xproto.Setup(conn).DefaultScreen(conn).Root}, nil
}

// atom returns the server's number for a name.
func (c *connection) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(c.Conn, false, uint16(len(name)), name).Reply()
	if err != nil {
		c.err = cmp.Or(c.err, err)
		return xproto.AtomNone
	}
	return reply.Atom
}

// property returns the start of one of a window's properties.
func (c *connection) property(window xproto.Window, name xproto.Atom) (*xproto.GetPropertyReply, error) {
	const maxWords = 1 << 14
	return xproto.GetProperty(c.Conn, false, window, name, xproto.GetPropertyTypeAny, 0, maxWords).Reply()
}
