package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall/js"
)

// folder is where a profile's files are: in a browser, the site's local storage, under a prefix that may be empty.
type folder string

func (folder) location(name string) string { return name + " in this site's storage" }

// storage returns as an error what a browser throws when its storage is full or forbidden.
func storage(method string, arguments ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	return js.Global().Get("Reflect").Call("get", js.Global(), "localStorage").Call(method, arguments...), nil
}

// blocked says why nothing at all can be kept, if that is so.
func (folder) blocked() error {
	if _, err := storage("getItem", "perilune"); err != nil {
		return errors.New("this browser blocks the site's storage, so your name, settings and progress will not be kept. " +
			"To keep them, allow cookies for this site")
	}
	return nil
}

func (f folder) read(name string) ([]byte, error) {
	text, err := storage("getItem", "perilune/"+string(f)+name)
	if err == nil && text.IsNull() {
		err = fs.ErrNotExist
	}
	return []byte(text.String()), err
}

func (f folder) write(name string, data []byte) error {
	_, err := storage("setItem", "perilune/"+string(f)+name, string(data))
	return err
}

// lock is for desktops. A tab reads and writes within one frame, and only the tab that is in use has changes.
func (folder) lock() (unlock func(), _ error) { return func() {}, nil }
