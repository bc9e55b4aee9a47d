package x11

// X keeps no clipboard. The program that copied owns a selection, and writes its text into
// a property of the window of each program that asks for it.

import (
	"errors"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// pasteTimeout is how long a paste waits for the program that copied.
const pasteTimeout = 2 * time.Second

// clipboard is a connection, and a window that is never shown, for one copy or one paste.
type clipboard struct {
	*connection
	window xproto.Window

	selection, utf8, plainText, targets, incremental xproto.Atom
}

func openClipboard() (*clipboard, error) {
	conn, err := connect()
	if err != nil {
		return nil, err
	}
	c := &clipboard{
		connection:  conn,
		selection:   conn.atom("CLIPBOARD"),
		utf8:        conn.atom("UTF8_STRING"),
		plainText:   conn.atom("text/plain;charset=utf-8"),
		targets:     conn.atom("TARGETS"),
		incremental: conn.atom("INCR"),
	}
	c.window, err = xproto.NewWindowId(c.Conn)
	if err == nil {
		const class = xproto.WindowClassInputOnly
		err = xproto.CreateWindowChecked(c.Conn, 0, c.window, c.root, 0, 0, 1, 1, 0, class, 0, 0, nil).Check()
	}
	if err = errors.Join(err, c.err); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// Copy offers a text to other programs, until one of them copies or this one ends.
func Copy(text string) error {
	c, err := openClipboard()
	if err != nil {
		return err
	}
	if err := xproto.SetSelectionOwnerChecked(c.Conn, c.window, c.selection, xproto.TimeCurrentTime).Check(); err != nil {
		c.Close()
		return err
	}
	go c.offer(text)
	return nil
}

func (c *clipboard) offer(text string) {
	defer c.Close()
	for {
		event, err := c.WaitForEvent()
		switch event := event.(type) {
		case xproto.SelectionRequestEvent:
			c.answer(event, text)
		case xproto.SelectionClearEvent:
			return
		case nil:
			if err == nil { // the connection has closed; an error means only that an asker's window has gone
				return
			}
		}
	}
}

func (c *clipboard) answer(request xproto.SelectionRequestEvent, text string) {
	reply := xproto.SelectionNotifyEvent{
		Time:      request.Time,
		Requestor: request.Requestor,
		Selection: request.Selection,
		Target:    request.Target,
		Property:  request.Property,
	}
	write := func(kind xproto.Atom, bits byte, data []byte) {
		count := uint32(len(data) * 8 / int(bits))
		xproto.ChangeProperty(c.Conn, xproto.PropModeReplace, reply.Requestor, reply.Property, kind, bits, count, data)
	}
	switch request.Target {
	case c.targets:
		offered := []xproto.Atom{c.targets, c.utf8, c.plainText}
		list := make([]byte, 4*len(offered))
		for i, atom := range offered {
			xgb.Put32(list[4*i:], uint32(atom))
		}
		write(xproto.AtomAtom, 32, list)
	case c.utf8, c.plainText:
		write(request.Target, 8, []byte(text))
	default:
		reply.Property = xproto.AtomNone
	}
	xproto.SendEvent(c.Conn, false, request.Requestor, xproto.EventMaskNoEvent, string(reply.Bytes()))
}

// Paste returns up to 64 kB of the text that was last copied, or "" if what was copied is not text.
func Paste() (string, error) {
	c, err := openClipboard()
	if err != nil {
		return "", err
	}
	defer c.Close()
	overdue := time.AfterFunc(pasteTimeout, c.Close)
	defer overdue.Stop()

	xproto.ConvertSelection(c.Conn, c.window, c.selection, c.utf8, c.selection, xproto.TimeCurrentTime)
	for {
		event, err := c.WaitForEvent()
		if err != nil {
			return "", err
		}
		switch event := event.(type) {
		case xproto.SelectionNotifyEvent:
			return c.read(event.Property)
		case nil:
			return "", errors.New("the program that it was copied from does not answer")
		}
	}
}

func (c *clipboard) read(name xproto.Atom) (string, error) {
	if name == xproto.AtomNone {
		return "", nil
	}
	property, err := c.property(c.window, name)
	if err != nil {
		return "", err
	}
	if property.Type == c.incremental {
		return "", errors.New("the text is too long")
	}
	return string(property.Value), nil
}
