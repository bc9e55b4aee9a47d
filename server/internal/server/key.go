package server

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/perilune-engine/perilune/internal/keyfile"
)

const keyFile = "server.key"

// loadKey returns the server's key, which it makes at the first start.
func loadKey(dataDir string) (ed25519.PrivateKey, error) {
	path := filepath.Join(dataDir, keyFile)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		text, err = makeKey(path)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot keep the server's key: %w", err)
	}
	key, err := keyfile.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w: restore it, or remove it to get a new key, of which every player will be warned",
			path, err)
	}
	return key, nil
}

// makeKey takes a lock, so that two local games that start together end up with one key.
func makeKey(path string) ([]byte, error) {
	lock := flock.New(path + ".lock")
	if err := lock.Lock(); err != nil {
		return nil, err
	}
	defer lock.Close()
	if text, err := os.ReadFile(path); !errors.Is(err, fs.ErrNotExist) {
		return text, err
	}
	text := keyfile.New()
	return text, keyfile.Save(path, text)
}
