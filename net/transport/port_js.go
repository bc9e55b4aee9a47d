package transport

// Between a page and its Web Worker, a MessagePort carries the frames that a WebSocket would. It loses nothing, and
// either end may be frozen for any time, so there is no ping and no timeout.

import (
	"context"
	"sync"
	"sync/atomic"
	"syscall/js"
)

type portConn struct {
	port      js.Value
	listener  js.Func
	datagrams chan []byte
	ctx       context.Context
	fail      context.CancelCauseFunc

	sent, received atomic.Int64

	// The listener must not wait, so messages queue without a bound. The peer is this same game.
	mutex    sync.Mutex
	messages [][]byte
	arrived  chan struct{}
}

// BytesToJS returns a copy, as a Uint8Array.
func BytesToJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// OverPort returns the connection that a MessagePort carries.
func OverPort(port js.Value) Conn {
	c := &portConn{port: port, datagrams: make(chan []byte, 128), arrived: make(chan struct{}, 1)}
	c.ctx, c.fail = context.WithCancelCause(context.Background())
	c.listener = js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		data := arguments[0].Get("data")
		frame := make([]byte, data.Length())
		js.CopyBytesToGo(frame, data)
		c.received.Add(int64(len(frame)))
		c.receive(frame[0], frame[1:])
		return nil
	})
	port.Set("onmessage", c.listener)
	return c
}

func (c *portConn) receive(kind byte, data []byte) {
	switch kind {
	case datagramFrame:
		sendOrDrop(c.datagrams, data)
	case goodbyeFrame:
		c.fail(&ClosedError{string(data)})
	case messageFrame:
		c.mutex.Lock()
		defer c.mutex.Unlock()
		c.messages = append(c.messages, data)
		select {
		case c.arrived <- struct{}{}:
		default:
		}
	}
}

func (c *portConn) write(kind byte, data []byte) error {
	if c.ctx.Err() == nil {
		c.sent.Add(int64(1 + len(data)))
		frame := BytesToJS(append([]byte{kind}, data...))
		c.port.Call("postMessage", frame, []any{frame.Get("buffer")})
	}
	return context.Cause(c.ctx)
}

func (c *portConn) takeMessage() (message []byte, found bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if len(c.messages) == 0 {
		return nil, false
	}
	message = c.messages[0]
	c.messages[0] = nil
	c.messages = c.messages[1:]
	return message, true
}

func (c *portConn) Send(message []byte) error { return c.write(messageFrame, message) }

func (c *portConn) Receive(limit int) ([]byte, error) {
	for {
		message, found := c.takeMessage()
		switch {
		case len(message) > limit:
			return nil, errTooLarge(uint64(len(message)), limit)
		case found:
			return message, nil
		case c.ctx.Err() != nil:
			return nil, context.Cause(c.ctx)
		}
		select {
		case <-c.arrived:
		case <-c.ctx.Done():
		}
	}
}

func (c *portConn) SendDatagram(datagram []byte) error { return c.write(datagramFrame, datagram) }

func (c *portConn) ReceiveDatagram() ([]byte, error) {
	select {
	case datagram := <-c.datagrams:
		return datagram, nil
	case <-c.ctx.Done():
		return nil, context.Cause(c.ctx)
	}
}

func (c *portConn) Stats() Stats {
	return Stats{Window: webWindow, Sent: int(c.sent.Load()), Received: int(c.received.Load())}
}

// Peer is loopback, which no limit on addresses applies to.
func (c *portConn) Peer() string { return "127.0.0.1:0" }

func (c *portConn) Binding() string { return webBinding }

func (c *portConn) Close(reason string) {
	_ = c.write(goodbyeFrame, []byte(reason)) // the peer may have gone first
	c.fail(context.Canceled)
	c.port.Set("onmessage", js.Null())
	c.port.Call("close")
	c.listener.Release()
}
