package lobby

import (
	"crypto/rand"
	mathrand "math/rand/v2"
	"strings"
)

const (
	// codeLength makes a room's code easy to read out, and a private room's hard to guess.
	codeLength = 6
	// codeAlphabet has at most one of any characters that look alike.
	codeAlphabet = "ABCEFGHJKLMNPRSTWXYZ3479"
)

// lookAlikes replaces each character that no code has with the one that was probably meant.
var lookAlikes = strings.NewReplacer("8", "B", "6", "G", "1", "L", "I", "L", "5", "S", "2", "Z", " ", "", "-", "")

// NewCode returns one at random.
func NewCode() string {
	var seed [32]byte
	rand.Read(seed[:])
	random := mathrand.New(mathrand.NewChaCha8(seed))
	code := make([]byte, codeLength)
	for i := range code {
		code[i] = codeAlphabet[random.IntN(len(codeAlphabet))]
	}
	return string(code)
}

// ReadCode returns the code that someone meant to type.
func ReadCode(typed string) string {
	return lookAlikes.Replace(strings.ToUpper(strings.TrimSpace(typed)))
}
