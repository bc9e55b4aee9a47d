//go:build js

package main

import (
	"encoding/json"
	"errors"
	"syscall/js"

	"github.com/perilune-engine/perilune/server/storage"
)

// records is the class Records of worker.js, as storage.Records.
type records struct{ object js.Value }

// call waits for the promise that a method returns.
func (r records) call(method string, arguments ...any) (result js.Value, err error) {
	settled := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, values []js.Value) any {
		result = values[0]
		close(settled)
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, values []js.Value) any {
		err = errors.New("the browser's storage: " + js.Global().Call("String", values[0]).String())
		close(settled)
		return nil
	})
	defer reject.Release()
	r.object.Call(method, arguments...).Call("then", resolve, reject)
	<-settled
	return result, err
}

func (r records) Revision() (int64, error) {
	revision, err := r.call("revision")
	if err != nil {
		return 0, err
	}
	return int64(revision.Int()), nil
}

func (r records) ReadAll() (map[string]string, int64, error) {
	text, err := r.call("readAll")
	if err != nil {
		return nil, 0, err
	}
	var all struct {
		Records  map[string]string
		Revision int64
	}
	err = json.Unmarshal([]byte(text.String()), &all)
	return all.Records, all.Revision, err
}

func (r records) Write(revision int64, changes map[string]string) error {
	text, _ := json.Marshal(changes) // text cannot fail
	written, err := r.call("write", revision, string(text))
	if err == nil && !written.Bool() {
		return storage.ErrStale
	}
	return err
}
