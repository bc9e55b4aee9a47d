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
	"github.com/perilune-engine/perilune/server/storage"
)

// loadKey returns the server's key, or its fleet's. That is the key of the first node to start.
func (s *Server) loadKey() (_ ed25519.PrivateKey, err error) {
	path := filepath.Join(s.dataDir, storage.ServerKey)
	s.key, err = s.db.Secret(storage.ServerKey)
	if err == nil && (s.node == nil || s.key == nil) {
		s.key, err = ownKey(path, s.key)
	}
	if err == nil && s.node != nil {
		err = s.db.AddSecret(storage.ServerKey, s.key)
	}
	if err == nil && s.node != nil {
		s.key, err = s.db.Secret(storage.ServerKey)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot keep the server's key: %w", err)
	}
	if s.node == nil {
		_ = s.db.SetSecret(storage.ServerKey, nil) // at worst it stays, and is taken again
	}
	key, err := keyfile.Parse(s.key)
	if err != nil {
		return nil, fmt.Errorf("%s: %w: restore it, or remove it to get a new key, of which every player will be warned",
			path, err)
	}
	return key, nil
}

// ownKey returns that of the data folder. One from a backup that has just been restored replaces it.
func ownKey(path string, restored []byte) ([]byte, error) {
	if restored != nil {
		return restored, keyfile.Save(path, restored)
	}
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return makeKey(path)
	}
	return text, err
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
