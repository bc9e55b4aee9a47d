package x11

import (
	"os"
	"slices"
	"sync"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// OwnWindow is this process's window, as a window manager has it. The zero OwnWindow connects when it is first used.
type OwnWindow struct {
	once sync.Once
	conn *connection // nil if the display cannot be reached
	id   xproto.Window

	clients, process, state, fullscreen xproto.Atom
}

func (w *OwnWindow) connect() {
	conn, err := connect()
	if err != nil {
		return // the window then counts as not managed
	}
	w.conn = conn
	w.clients = conn.atom("_NET_CLIENT_LIST")
	w.process = conn.atom("_NET_WM_PID")
	w.state = conn.atom("_NET_WM_STATE")
	w.fullscreen = conn.atom("_NET_WM_STATE_FULLSCREEN")
}

// numbers returns a property that is a list of them, or nothing for one that cannot be read.
func (w *OwnWindow) numbers(window xproto.Window, name xproto.Atom) (numbers []uint32) {
	property, err := w.conn.property(window, name)
	if err != nil || property.Format != 32 {
		return nil
	}
	for word := range slices.Chunk(property.Value, 4) {
		numbers = append(numbers, xgb.Get32(word))
	}
	return numbers
}

// find tells whether a window manager has listed the window.
func (w *OwnWindow) find() bool {
	w.once.Do(w.connect)
	if w.conn == nil || w.id != 0 {
		return w.id != 0
	}
	for _, client := range w.numbers(w.conn.root, w.clients) {
		if slices.Contains(w.numbers(xproto.Window(client), w.process), uint32(os.Getpid())) {
			w.id = xproto.Window(client)
		}
	}
	return w.id != 0
}

// Fullscreen tells whether the window manager has the window fill the screen.
func (w *OwnWindow) Fullscreen() (on, managed bool) {
	if !w.find() {
		return false, false
	}
	return slices.Contains(w.numbers(w.id, w.state), uint32(w.fullscreen)), true
}

// SetFullscreen asks the window manager for a change, if there is one to ask.
func (w *OwnWindow) SetFullscreen(on bool) (managed bool) {
	const remove, add, fromApplication = 0, 1, 1
	if !w.find() {
		return false
	}
	action := uint32(remove)
	if on {
		action = add
	}
	data := xproto.ClientMessageDataUnionData32New([]uint32{action, uint32(w.fullscreen), 0, fromApplication, 0})
	message := xproto.ClientMessageEvent{Format: 32, Window: w.id, Type: w.state, Data: data}
	const toManager = xproto.EventMaskSubstructureRedirect | xproto.EventMaskSubstructureNotify
	return xproto.SendEventChecked(w.conn.Conn, false, w.conn.root, toManager, string(message.Bytes())).Check() == nil
}
