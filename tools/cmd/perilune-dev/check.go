package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine"
)

type checkCommand struct{ modArgument }

func (c *checkCommand) Run() error {
	mod, err := c.check()
	if err == nil {
		fmt.Printf("mod %s %s loads\n", mod.ID, mod.Version)
	}
	return err
}

// check prints each fault as compilers do, so that an editor can jump to it.
func (a modArgument) check() (engine.Mod, error) {
	library, mod, err := a.open()
	var faults, warnings []engine.Fault
	var mods []engine.Mod
	if fault, is := errors.AsType[engine.Fault](err); is && fault.File != "" {
		faults, mods = []engine.Fault{fault}, []engine.Mod{{ID: fault.Mod, Path: a.Mod}}
	} else if err != nil {
		return mod, err
	} else {
		faults, warnings, mods = library.Check(mod.ID), library.Warnings(mod.ID), library.Mods()
	}
	for _, fault := range faults {
		say("%s:%d: %s", pathOf(fault, mods), max(fault.Line, 1), fault.Message)
	}
	for _, warning := range warnings {
		say("%s:%d: warning: %s", pathOf(warning, mods), warning.Line, warning.Message)
	}
	if len(faults) > 0 {
		return mod, fmt.Errorf("%s has %s", a.Mod, counted(len(faults), "problem"))
	}
	return mod, nil
}

// pathOf returns a fault's file from the working folder, or if it has no such path, as "mod:file".
func pathOf(fault engine.Fault, mods []engine.Mod) string {
	id, file, foreign := strings.Cut(fault.File, ":")
	if !foreign {
		id, file = fault.Mod, cmp.Or(fault.File, "mod.toml")
	}
	i := slices.IndexFunc(mods, func(m engine.Mod) bool { return m.ID == id })
	if i < 0 || id == "base" && !filepath.IsAbs(mods[i].Path) { // it is built in
		return id + ":" + file
	}
	path := filepath.Join(mods[i].Path, file)
	if here, err := os.Getwd(); err == nil {
		return strings.TrimPrefix(path, here+string(filepath.Separator))
	}
	return path
}
