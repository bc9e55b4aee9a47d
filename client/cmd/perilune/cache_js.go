package main

import (
	"strings"
	"syscall/js"
)

// pageCache is the page's AssetCache, as a remote.Cache. It keeps only whole assets.
type pageCache struct{ object js.Value }

func (c pageCache) Read(hashes []string) (files [][]byte) {
	answered := make(chan js.Value, 1)
	answer := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		answered <- arguments[0]
		return nil
	})
	defer answer.Release()
	c.object.Call("read", strings.Join(hashes, " ")).Call("then", answer)
	found := <-answered
	for i := range found.Length() {
		var data []byte
		if kept := found.Index(i); kept.InstanceOf(js.Global().Get("Uint8Array")) {
			data = make([]byte, kept.Length())
			js.CopyBytesToGo(data, kept)
		}
		files = append(files, data)
	}
	return files
}

func (c pageCache) Write(hash string, data []byte, _ int, isWhole bool) {
	if isWhole {
		copied := js.Global().Get("Uint8Array").New(len(data))
		js.CopyBytesToJS(copied, data)
		c.object.Call("write", hash, copied)
	}
}
