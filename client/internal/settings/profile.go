// Package settings is what the client remembers from one run to the next.
package settings

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"io/fs"

	"github.com/perilune-engine/perilune/internal/keyfile"
)

// version is that of each of the TOML files.
const version = 1

// Profile is all that is remembered. Change its fields, and call Save.
type Profile struct {
	Settings Settings
	Progress Progress
	Servers  Servers
	Key      ed25519.PrivateKey // who the player is, to servers

	folder folder
	files  []*file
}

// Open reads the profile in a data folder. It always succeeds, and returns what the player should be told.
func Open(dataDir string) (p *Profile, reports []string) {
	p = &Profile{folder: folder(dataDir), Settings: defaultSettings(), Progress: noProgress(), Servers: noServers()}
	if err := p.folder.blocked(); err != nil {
		p.Key, _ = keyfile.Parse(keyfile.New()) // it was just made
		return p, []string{err.Error()}
	}
	p.files = []*file{
		newFile(p.folder, "settings.toml", &p.Settings, defaultSettings),
		newFile(p.folder, "progress.toml", &p.Progress, noProgress),
		newFile(p.folder, "servers.toml", &p.Servers, noServers),
	}
	for _, f := range p.files {
		if err := f.load(); err != nil {
			reports = append(reports, err.Error())
		}
	}
	if err := p.loadKey(); err != nil {
		reports = append(reports, err.Error())
	}
	return p, reports
}

func (p *Profile) loadKey() (report error) {
	// Two windows that start together must not each make a key. A folder that has no lock takes no key either.
	if unlock, err := p.folder.lock(); err == nil {
		defer unlock()
	}
	text, err := p.folder.read(keyfile.PlayerName)
	if err == nil {
		p.Key, report = keyfile.Parse(text)
		if report == nil {
			return nil
		}
		var backup string
		backup, err = backUp(p.folder, keyfile.PlayerName, text)
		report = fmt.Errorf("%s: %w. It is kept as %s, and servers will know you by a new key",
			p.folder.location(keyfile.PlayerName), report, backup)
	}
	text = keyfile.New()
	p.Key, _ = keyfile.Parse(text) // it was just made
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		err = p.folder.write(keyfile.PlayerName, text)
	}
	if err != nil {
		return fmt.Errorf("cannot keep your key, so servers will not know you next time: %w", err)
	}
	return report
}

// Save writes what has changed, and keeps what other tabs or windows have saved meanwhile. It is cheap
// enough for every frame if nothing has. A file that fails is tried again at its next change.
func (p *Profile) Save() (failures error) {
	for _, f := range p.files {
		if err := f.save(); err != nil {
			failures = errors.Join(failures, fmt.Errorf("cannot save %s: %w", p.folder.location(f.name), err))
		}
	}
	return failures
}
