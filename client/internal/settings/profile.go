// Package settings is what the client remembers from one run to the next.
package settings

import (
	"bytes"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/perilune-engine/perilune/internal/keyfile"
)

// version is that of each of the TOML files.
const version = 1

const keyName = "player.key"

// Profile is all that is remembered. Change its fields, and call Save.
type Profile struct {
	Settings Settings
	Progress Progress
	Servers  Servers
	Key      ed25519.PrivateKey // who the player is, to servers

	folder folder
	files  []*file
}

type file struct {
	name  string
	value any
	saved []byte
	// frozen is for one that must not be written over.
	frozen bool
}

// Open reads the profile in a data folder. It always succeeds, and returns what the player should be told.
func Open(dataDir string) (p *Profile, reports []string) {
	p = &Profile{
		folder: folder(dataDir), Settings: defaultSettings(),
		Progress: Progress{version, map[string][]string{}}, Servers: Servers{version, map[string]string{}},
	}
	if err := p.folder.blocked(); err != nil {
		p.Key, _ = keyfile.Parse(keyfile.New()) // it was just made
		return p, []string{err.Error()}
	}
	p.files = []*file{{name: "settings.toml", value: &p.Settings}, {name: "progress.toml", value: &p.Progress}, {name: "servers.toml", value: &p.Servers}}
	for _, f := range p.files {
		if err := p.load(f); err != nil {
			reports = append(reports, err.Error())
		}
	}
	if err := p.loadKey(); err != nil {
		reports = append(reports, err.Error())
	}
	return p, reports
}

func (p *Profile) load(f *file) error {
	text, err := p.folder.read(f.name)
	if errors.Is(err, fs.ErrNotExist) {
		f.saved, err = toml.Marshal(f.value)
		return err
	}
	if f.frozen = err != nil; f.frozen {
		return fmt.Errorf("cannot read %s, so changes will not be saved: %w", p.folder.place(f.name), err)
	}
	var head struct{ Version int }
	_, _ = toml.Decode(string(text), &head) // the whole is decoded next
	if f.frozen = head.Version > version; f.frozen {
		return fmt.Errorf("%s is from a newer Perilune, so it is left alone, and changes will not be saved: update Perilune", p.folder.place(f.name))
	}
	if damage := decode(text, f.value); damage != nil {
		aside, err := p.keepAside(f.name, text)
		f.frozen = err != nil
		return errors.Join(fmt.Errorf("%s is damaged (%s). What could not be read is back at its default, and the file is kept as %s",
			p.folder.place(f.name), strings.ReplaceAll(damage.Error(), "\n", "; "), aside), err)
	}
	f.saved, err = toml.Marshal(f.value)
	return err
}

func decode(text []byte, value any) error {
	read, err := toml.Decode(string(text), value)
	if unknown := read.Undecoded(); err == nil && len(unknown) > 0 {
		err = fmt.Errorf("%s is not a setting", unknown[0])
	}
	if settings, are := value.(*Settings); are {
		err = errors.Join(err, settings.mend())
	}
	return err
}

// keepAside never writes over an earlier copy.
func (p *Profile) keepAside(name string, text []byte) (aside string, _ error) {
	aside = name + ".damaged"
	for copies := 2; ; copies++ {
		if had, err := p.folder.read(aside); err != nil || bytes.Equal(had, text) {
			return aside, p.folder.write(aside, text)
		}
		aside = fmt.Sprint(name, ".damaged-", copies)
	}
}

func (p *Profile) loadKey() (report error) {
	text, err := p.folder.read(keyName)
	if err == nil {
		if p.Key, report = keyfile.Parse(text); report == nil {
			return nil
		}
		var aside string
		aside, err = p.keepAside(keyName, text)
		report = fmt.Errorf("%s: %w. It is kept as %s, and servers will know you by a new key", p.folder.place(keyName), report, aside)
	}
	text = keyfile.New()
	p.Key, _ = keyfile.Parse(text) // it was just made
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		err = p.folder.write(keyName, text)
	}
	if err != nil {
		return fmt.Errorf("cannot keep your key, so servers will not know you next time: %w", err)
	}
	return report
}

// Save writes the files whose contents have changed. One that fails is tried again at its next change.
func (p *Profile) Save() (failures error) {
	for _, f := range p.files {
		text, err := toml.Marshal(f.value)
		if err == nil && !f.frozen && !bytes.Equal(text, f.saved) {
			f.saved, err = text, p.folder.write(f.name, text)
		}
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("cannot save %s: %w", p.folder.place(f.name), err))
		}
	}
	return failures
}
