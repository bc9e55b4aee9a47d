package settings

import (
	"fmt"
	"io/fs"
	"syscall/js"
)

// folder is where a profile's files are: in a browser, the site's local storage.
type folder string

func (folder) place(name string) string { return name + " in this site's storage" }

// storage returns as an error what a browser throws when its storage is full or forbidden.
func storage(method string, arguments ...any) (result js.Value, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("%v", thrown)
		}
	}()
	return js.Global().Get("Reflect").Call("get", js.Global(), "localStorage").Call(method, arguments...), nil
}

func (folder) read(name string) ([]byte, error) {
	text, err := storage("getItem", "perilune/"+name)
	if err == nil && text.IsNull() {
		err = fs.ErrNotExist
	}
	return []byte(text.String()), err
}

func (folder) write(name string, data []byte) error {
	_, err := storage("setItem", "perilune/"+name, string(data))
	return err
}
