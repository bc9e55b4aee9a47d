package transport

// Between a page and its Web Worker, a MessagePort carries the frames that a WebSocket would. It loses nothing, and
// either end may be frozen for any time, so there is no ping and no timeout.

import (
	"context"
	"sync/atomic"
	"syscall/js"
)

type portConn struct {
	port      js.Value
	listener  js.Func
	messages  *queue
	datagrams chan []byte
	ctx       context.Context
	fail      context.CancelCauseFunc

	sent, received atomic.Int64
}

// BytesToJS returns a copy, as a Uint8Array.
func BytesToJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func bytesFromJS(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

// OverPort returns the connection that a MessagePort carries.
func OverPort(port js.Value) Conn {
	c := &portConn{port: port, messages: newQueue(), datagrams: make(chan []byte, 128)}
	c.ctx, c.fail = context.WithCancelCause(context.Background())
	c.listener = js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		frame := bytesFromJS(arguments[0].Get("data"))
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
		c.messages.put(data)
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

func (c *portConn) Send(message []byte) error { return c.write(messageFrame, message) }

func (c *portConn) Receive(limit int) ([]byte, error) {
	message, err := c.messages.take(c.ctx)
	if len(message) > limit {
		return nil, errTooLarge(uint64(len(message)), limit)
	}
	return message, err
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
