package protocol

import (
	"crypto/hmac"
	"crypto/pbkdf2"
	"crypto/sha256"
)

// passwordRounds slows the guesses of one who has overheard a proof, and takes a phone a fraction of a second.
const passwordRounds = 50_000

// PasswordKey shows that a player knows a server's password. That is never sent, as a WebSocket may be plain text.
type PasswordKey []byte

// NewPasswordKey takes some milliseconds.
func NewPasswordKey(password string, salt []byte) PasswordKey {
	key, _ := pbkdf2.Key(sha256.New, password, salt, passwordRounds, sha256.Size) // the size is valid
	return key
}

// Prove returns the Password of a Proof, which is good for one Claim.
func (k PasswordKey) Prove(claim []byte) []byte {
	mac := hmac.New(sha256.New, k)
	mac.Write(claim)
	return mac.Sum(nil)
}
