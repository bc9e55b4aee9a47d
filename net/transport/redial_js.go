package transport

// After each WebSocket that fails, Firefox holds the next back for longer, up to a minute. So while the page's own
// server is down, it is asked for the page instead. A page may not be allowed to ask another site.

import (
	"context"
	"errors"
	"net/url"
	"sync/atomic"
	"syscall/js"
)

// ownServerFailed says how the last dial of the server that the page came from has ended.
var ownServerFailed atomic.Bool

func openWebSocket(ctx context.Context, address string) (webSocket, error) {
	if !isOwnServer(address) {
		return openPageSocket(ctx, address)
	}
	if ownServerFailed.Load() && !isPageServed(ctx) {
		return nil, errors.New("its pages are down")
	}
	socket, err := openPageSocket(ctx, address)
	ownServerFailed.Store(err != nil)
	return socket, err
}

func isOwnServer(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && parsed.Host == js.Global().Get("location").Get("host").String()
}

func isPageServed(ctx context.Context) bool {
	const serverError = 500 // a proxy answers with this or more, for a server that is down
	answer := make(chan bool, 1)
	var settle js.Func
	settle = js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		settle.Release()
		status := arguments[0].Get("status") // an error has none
		answer <- status.Truthy() && status.Int() < serverError
		return nil
	})
	aborter := js.Global().Get("AbortController").New()
	defer aborter.Call("abort")
	options := map[string]any{"method": "HEAD", "cache": "no-store", "signal": aborter.Get("signal")}
	js.Global().Call("fetch", js.Global().Get("location").Get("href"), options).Call("then", settle, settle)
	select {
	case isServed := <-answer:
		return isServed
	case <-ctx.Done():
		return false
	}
}
