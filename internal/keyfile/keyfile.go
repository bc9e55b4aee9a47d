// Package keyfile is the form in which servers and players keep their keys: Ed25519, as PKCS #8 in PEM.
package keyfile

import (
	"bytes"
	"crypto/ed25519"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"os"
	"path/filepath"
)

// PlayerName is that of a player's key in a data folder.
const PlayerName = "player.key"

// New returns the text of a new key.
func New() []byte {
	// Neither can fail with this sort of key.
	_, key, _ := ed25519.GenerateKey(nil)
	encoded, _ := x509.MarshalPKCS8PrivateKey(key)
	return pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: encoded})
}

// Parse reads what New returned, even if Notepad has saved it since with a byte order mark.
func Parse(text []byte) (ed25519.PrivateKey, error) {
	if block, _ := pem.Decode(bytes.TrimPrefix(text, []byte("\uFEFF"))); block != nil {
		parsed, _ := x509.ParsePKCS8PrivateKey(block.Bytes) // its error would say no more
		if key, is := parsed.(ed25519.PrivateKey); is {
			return key, nil
		}
	}
	return nil, errors.New("it is damaged, or not an Ed25519 key")
}

// Save writes a file that only its owner can read, whole or not at all.
func Save(path string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".saving-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(text)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
