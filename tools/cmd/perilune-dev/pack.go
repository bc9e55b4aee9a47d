package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/perilune-engine/perilune/internal/modfile"
)

type packCommand struct {
	modArgument
	Out string `placeholder:"FILE.zip" help:"Write this file, instead of ID-VERSION.zip."`
}

func (c *packCommand) Run() error {
	mod, err := c.check()
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(mod.Path) // through which no link leads outside
	if err != nil {
		return fmt.Errorf("only a folder can be packed: %w", err)
	}
	defer root.Close()
	files, err := modfile.Read(root.FS())
	if err != nil {
		return fmt.Errorf("cannot pack %s: %w", c.Mod, err)
	}
	packed := modfile.Zip(files)
	out := cmp.Or(c.Out, mod.ID+"-"+mod.Version+".zip")
	if err := (modfile.Files{filepath.Base(out): packed}).Write(filepath.Dir(out)); err != nil {
		return err
	}
	fmt.Printf("Wrote %s: %s, %d kB\n", out, counted(len(files), "file"), (len(packed)+999)/1000)
	return nil
}
