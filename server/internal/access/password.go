package access

import (
	"crypto/hmac"
	"crypto/rand"
	"errors"

	"github.com/perilune-engine/perilune/net/protocol"
)

// Lock checks that a player knows the password. The zero one lets everyone in.
type Lock struct {
	Salt     []byte
	password string
	key      protocol.PasswordKey
}

// Lock returns that of the present password.
func (c *Control) Lock() *Lock {
	password := c.currentRules().Password
	if password == "" {
		return &Lock{}
	}
	lock := c.lock.Load()
	if lock == nil || lock.password != password {
		salt := []byte(rand.Text())
		lock = &Lock{salt, password, protocol.NewPasswordKey(password, salt)}
		c.lock.Store(lock)
	}
	return lock
}

// Check returns what to tell someone whose proof of the password is wrong.
func (l *Lock) Check(claim, proof []byte) error {
	switch {
	case l.password == "" || hmac.Equal(proof, l.key.Prove(claim)):
		return nil
	case len(proof) == 0:
		return errors.New(protocol.NeedsPassword)
	}
	return errors.New(protocol.WrongPassword)
}
