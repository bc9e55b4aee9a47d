//go:build js

// Command perilune-offline is the server of a game that was exported for the web. static/worker.js runs it in a
// Web Worker, and gives it the object that it calls "host".
package main

import (
	"context"
	"log/slog"
	"os"
	"syscall/js"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/net/transport"
	"github.com/perilune-engine/perilune/server/internal/offline"
)

func main() {
	host := js.Global().Get("host")
	if err := run(context.Background(), host); err != nil {
		host.Call("fail", err.Error())
	}
}

func run(ctx context.Context, host js.Value) error {
	packed := make([]byte, host.Get("mods").Length())
	js.CopyBytesToGo(packed, host.Get("mods"))
	host.Delete("mods")
	mods, err := engine.OpenExport(packed)
	if err != nil {
		return err
	}
	server, err := offline.Open(offline.Settings{
		Name:    host.Get("title").String(),
		Game:    host.Get("game").String(),
		Mods:    mods,
		Records: records{host.Get("records")},
		Log:     slog.New(slog.NewTextHandler(os.Stderr, nil)),
		SaveLog: func(inputLog []byte) { host.Call("saveLog", transport.BytesToJS(inputLog)) },
	})
	if err != nil {
		return err
	}
	serve := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		go server.Serve(ctx, transport.OverPort(arguments[0]))
		return nil
	})
	flush := js.FuncOf(func(js.Value, []js.Value) any {
		go server.Flush()
		return nil
	})
	host.Call("listen", serve, flush)
	return server.Run(ctx)
}
