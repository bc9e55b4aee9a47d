package engine

import (
	"fmt"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/lint"
	"github.com/perilune-engine/perilune/engine/internal/manual"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/modtest"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

// Check returns what would keep a mod from loading, or from ever being loaded. It also compiles the
// files that loading does not reach, and loads each test file.
func (l *Library) Check(id string) (faults []Fault) {
	report := func(fault Fault) {
		if !slices.ContainsFunc(faults, func(f Fault) bool { return f.Error() == fault.Error() }) {
			faults = append(faults, fault)
		}
	}
	m := l.installed.Get(id)
	if m == nil {
		return []Fault{{Mod: id, Message: "it " + l.installed.WhyAbsent(id)}}
	}
	if s, err := l.load([]string{id}, nil, (&Setup{Report: report}).config()); err == nil {
		for _, game := range s.Loaded.Games() {
			if _, fault := s.Loader.DescribeGame(game); fault != nil {
				report(Fault(*fault))
			}
		}
		s.Close()
		l.checkExtends(m, report)
		for _, file := range m.Tests() {
			if _, err := l.declaredTests(id, file); err != nil {
				report(asFault(err, id, file, 0))
			}
		}
	}
	for _, name := range m.Scripts() {
		if file, err := m.File(name); err != nil {
			report(Fault{Mod: id, File: name, Message: err.Error()})
		} else if _, failure := file.Chunk(); failure != nil {
			report(Fault{Mod: id, File: name, Line: failure.Line, Message: failure.Message})
		}
	}
	return faults
}

// Warnings returns the places in a mod that load, but look misspelt: a global that nothing sets, a field
// that the API lacks, an event that nothing emits, or an empty team to aim at. They are guesses from the
// source, so they stop nothing.
func (l *Library) Warnings(id string) (warnings []Fault) {
	m := l.installed.Get(id)
	if m == nil {
		return nil
	}
	var gameMods []string
	for _, game := range m.Extends {
		if gameMod, err := l.modOfGame(game); err == nil {
			gameMods = append(gameMods, gameMod)
		}
	}
	config := (&Setup{}).config()
	config.Tested = id
	s, err := l.loadWithAPI([]string{id}, gameMods, config, new(modtest.Runner).Install)
	if err != nil {
		return nil
	}
	defer s.Close()
	for _, warning := range lint.Warnings(s.Loaded, id, s.Loader.Teams.Names()) {
		warnings = append(warnings, Fault(warning))
	}
	return warnings
}

// checkExtends loads a mod with each game that it extends, if that game's mod is there to ask.
func (l *Library) checkExtends(m *mod.Mod, report func(Fault)) {
	for _, game := range m.Extends {
		gameMod, err := l.modOfGame(game)
		if err != nil {
			continue
		}
		s, err := l.load([]string{m.ID, gameMod}, nil, (&Setup{Report: report}).config())
		if err != nil {
			continue
		}
		if games := s.Loaded.Games(); !slices.Contains(games, game) {
			message := fmt.Sprintf("extends lists %q, but there is no such game%s", game, schema.HintID(game, games))
			report(Fault{Mod: m.ID, File: "mod.toml", Line: m.ExtendsLine, Message: message})
		}
		s.Close()
	}
}

// Annotations returns files, by path, that describe to lua-language-server all that a mod can use:
// the API, the kinds and ids of the mod and its dependencies, and the files in their lib folders.
func (l *Library) Annotations(id string) (map[string][]byte, error) {
	if l.installed.Get(id) == nil {
		return nil, fmt.Errorf("mod %q %s", id, l.installed.WhyAbsent(id))
	}
	s, err := l.load([]string{id}, nil, (&Setup{}).config())
	if err != nil {
		return nil, err
	}
	defer s.Close()
	files := manual.Libraries(slices.DeleteFunc(s.Loaded.Sources(), func(m *mod.Mod) bool { return m.ID == id }))
	files["perilune.lua"] = []byte(manual.Annotations(s.Loaded.Registry.Kinds))
	return files, nil
}
