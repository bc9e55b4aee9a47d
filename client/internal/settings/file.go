package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/perilune-engine/perilune/internal/tomlfile"
)

// file is one of a profile's TOML files.
type file struct {
	folder   folder
	name     string
	value    any        // a pointer into the profile
	defaults func() any // a pointer to another value of that type

	saved []byte // value, when it was last read or written
	tried []byte // or when that last failed; nil if the file is to be written anyway
	seen  any    // a copy of value as of tried, which is cheap to compare with
	// readOnly is for one that must not be overwritten: it is unreadable, or from a newer version.
	readOnly bool
}

func newFile[T any](in folder, name string, value *T, defaults func() T) *file {
	return &file{folder: in, name: name, value: value, defaults: func() any { return new(defaults()) }}
}

func (f *file) load() error {
	damaged, report := f.read(f.value)
	var err error
	f.saved, err = toml.Marshal(f.value)
	if !damaged {
		f.remember(f.saved)
	}
	return errors.Join(report, err)
}

// read leaves a value as it is if there is no file. It backs up a damaged one, and reads what it can of that.
func (f *file) read(value any) (damaged bool, report error) {
	place := f.folder.location(f.name)
	text, err := f.folder.read(f.name)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if err != nil {
		f.readOnly = true
		return false, fmt.Errorf("cannot read %s, so changes will not be saved: %w", place, err)
	}
	var head struct{ Version int }
	_, _ = toml.Decode(string(text), &head) // the whole is decoded next
	if head.Version > version {
		f.readOnly = true
		return false, fmt.Errorf(
			"%s is from a newer Perilune, so it is left alone, and changes will not be saved: update Perilune", place)
	}
	damage := decode(text, value)
	if damage == nil {
		return false, nil
	}
	backup, err := backUp(f.folder, f.name, text)
	f.readOnly = err != nil
	report = fmt.Errorf("%s is damaged (%s). What could not be read is back at its default, and the file is kept as %s",
		place, strings.ReplaceAll(damage.Error(), "\n", "; "), backup)
	return true, errors.Join(report, err)
}

// decode sets all that it can, even if it fails.
func decode(text []byte, value any) (err error) {
	parsed, problem := tomlfile.Parse(text)
	if problem == nil {
		problem = parsed.Decode(value)
	}
	if problem != nil {
		err = problem
		_, _ = toml.Decode(string(text), value) // its error would say the same, less plainly
	}
	if settings, are := value.(*Settings); are {
		err = errors.Join(err, settings.normalize())
	}
	return err
}

// remember notes the text of value as it is now, against which changes are found.
func (f *file) remember(text []byte) {
	f.tried = text
	f.seen = f.defaults()
	_, _ = toml.Decode(string(text), f.seen) // it was just encoded
}

func (f *file) changed() bool { return !f.readOnly && !reflect.DeepEqual(f.value, f.seen) }

// save applies what has changed since the last time to the file as it is now.
func (f *file) save() error {
	if !f.changed() {
		return nil
	}
	ours, err := toml.Marshal(f.value)
	if err != nil || bytes.Equal(ours, f.tried) {
		return err
	}
	damagedAtStart := f.tried == nil
	f.remember(ours)
	unlock, err := f.folder.lock()
	if err != nil {
		return err
	}
	defer unlock()

	theirs := f.defaults()
	damaged, report := f.read(theirs)
	if f.readOnly {
		return report
	}
	text := ours
	if _, err := f.folder.read(f.name); err == nil && !damaged {
		if text, err = f.merge(ours, theirs); err != nil {
			return err
		}
	}
	if err := f.folder.write(f.name, text); err != nil {
		return err
	}
	f.saved = ours
	if damagedAtStart {
		return nil // that has been reported
	}
	return report
}

func (f *file) merge(ours []byte, other any) ([]byte, error) {
	theirs, err := toml.Marshal(other)
	var tables [3]map[string]any
	for i, text := range [...][]byte{f.saved, ours, theirs} {
		err = errors.Join(err, toml.Unmarshal(text, &tables[i]))
	}
	if err != nil {
		return nil, err
	}
	text, err := toml.Marshal(mergeTable(tables[0], tables[1], tables[2]))
	if err != nil {
		return nil, err
	}
	ordered := f.defaults() // a struct keeps its keys in order
	if err := toml.Unmarshal(text, ordered); err != nil {
		return nil, err
	}
	return toml.Marshal(ordered)
}

// backUp copies a damaged file to a name that no different copy has.
func backUp(in folder, name string, text []byte) (backup string, _ error) {
	backup = name + ".damaged"
	for copies := 2; ; copies++ {
		if had, err := in.read(backup); err != nil || bytes.Equal(had, text) {
			return backup, in.write(backup, text)
		}
		backup = fmt.Sprint(name, ".damaged-", copies)
	}
}
