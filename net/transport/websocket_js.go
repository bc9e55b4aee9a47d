package transport

import (
	"context"
	"fmt"
	"syscall/js"
)

// pageSocket is the browser's WebSocket. That of coder/websocket closes with codes that a browser refuses, which
// leaves the socket open, and with any other code waits for the peer.
type pageSocket struct {
	object   js.Value
	listener js.Func
	frames   *queue
	opened   chan struct{}
	ctx      context.Context
	fail     context.CancelCauseFunc
}

var socketHandlers = [...]string{"onopen", "onmessage", "onclose"}

func openPageSocket(ctx context.Context, url string) (webSocket, error) {
	object, err := newWebSocketObject(url)
	if err != nil {
		return nil, err
	}
	s := &pageSocket{object: object, frames: newQueue(), opened: make(chan struct{})}
	s.ctx, s.fail = context.WithCancelCause(context.Background())
	s.listener = js.FuncOf(s.handle)
	object.Set("binaryType", "arraybuffer")
	for _, handler := range socketHandlers {
		object.Set(handler, s.listener)
	}
	select {
	case <-s.opened:
		return s, nil
	case <-s.ctx.Done():
	case <-ctx.Done():
		s.fail(ctx.Err())
	}
	s.close()
	return nil, context.Cause(s.ctx)
}

// newWebSocketObject returns as an error what a browser throws, as for ws:// on a page at https://.
func newWebSocketObject(url string) (object js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	return js.Global().Get("WebSocket").New(url), nil
}

func (s *pageSocket) handle(_ js.Value, arguments []js.Value) any {
	switch event := arguments[0]; event.Get("type").String() {
	case "open":
		close(s.opened)
	case "close": // it follows any error, which says nothing more
		s.fail(fmt.Errorf("status %d", event.Get("code").Int()))
	case "message":
		data := event.Get("data")
		if data.Type() != js.TypeObject || data.Get("byteLength").Int() > maxServerFrame {
			s.fail(fmt.Errorf("a frame is text, or over %d bytes", maxServerFrame))
			break
		}
		s.frames.put(bytesFromJS(js.Global().Get("Uint8Array").New(data)))
	}
	return nil
}

func (s *pageSocket) read(ctx context.Context) ([]byte, error) {
	defer context.AfterFunc(ctx, func() { s.fail(ctx.Err()) })()
	return s.frames.take(s.ctx)
}

func (s *pageSocket) write(_ context.Context, frame []byte) error {
	if s.ctx.Err() == nil {
		s.object.Call("send", BytesToJS(frame))
	}
	return context.Cause(s.ctx)
}

func (s *pageSocket) close() {
	s.fail(context.Canceled)
	for _, handler := range socketHandlers {
		s.object.Set(handler, js.Null())
	}
	s.listener.Release()
	s.object.Call("close")
}
