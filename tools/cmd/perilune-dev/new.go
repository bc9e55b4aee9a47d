package main

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/perilune-engine/perilune/tools/internal/scaffold"
)

type newCommand struct {
	ID   scaffold.ID `arg:"" help:"The mod's id, such as wasps."`
	Mods string      `placeholder:"DIR" help:"Write it in this folder, instead of ./mods."`

	Template string `default:"enemy" enum:"enemy,weapon,boss,stage,game,platformer,twin-stick" help:"One of ${enum}."`
}

func (c *newCommand) Run() error {
	folder := filepath.Join(cmp.Or(c.Mods, usualMods), string(c.ID))
	if err := scaffold.Write(folder, c.ID, c.Template); err != nil {
		return err
	}
	if err := (modArgument{folder}).writeEditorFiles(); err != nil {
		return err
	}
	flags := scaffold.PlayFlags(c.ID, c.Template)
	if c.Mods != "" {
		flags = fmt.Sprintf("--mods %q %s", c.Mods, flags)
	}
	fmt.Printf("Wrote %s. Play it, and edit it as you play:\n    perilune --dev %s\n", folder, flags)
	fmt.Printf("Test it:\n    perilune-dev test %q\n", folder)
	return nil
}

type editorCommand struct{ modArgument }

func (c *editorCommand) Run() error {
	err := c.writeEditorFiles()
	if err == nil {
		fmt.Printf("Open %s in an editor that has lua-language-server.\n", c.Mod)
	}
	return err
}

func (a modArgument) writeEditorFiles() error {
	library, mod, err := a.open()
	if err != nil {
		return err
	}
	annotations, err := library.Annotations(mod.ID)
	if err != nil {
		return err
	}
	return scaffold.WriteEditorFiles(mod.Path, annotations)
}
