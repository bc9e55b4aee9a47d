package luavalue

import (
	"bufio"
	"crypto/sha256"
	"encoding/binary"
	"hash"
	"math"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

// hashedRepeats is the bytes of repeated strings that are hashed in full. After that, each stands for its digest.
// Input logs hold hashes, so this can never be lowered.
const hashedRepeats = 32 << 20

// Hasher digests numbers and Lua values, alike on every CPU.
type Hasher struct {
	digest  hash.Hash
	out     *bufio.Writer          // to digest, which never fails
	tables  map[*sandbox.Table]int // each is read once, and after that stands for its number
	queue   []*sandbox.Table
	repeats repeatBudget
	digests map[sandbox.StringID][sha256.Size]byte
}

// NewHasher returns one that has been given nothing.
func NewHasher() *Hasher {
	digest := sha256.New()
	return &Hasher{
		digest:  digest,
		out:     bufio.NewWriter(digest),
		tables:  map[*sandbox.Table]int{},
		repeats: newRepeatBudget(hashedRepeats),
		digests: map[sandbox.StringID][sha256.Size]byte{},
	}
}

// Sum returns the hash of all that has been added.
func (h *Hasher) Sum() uint64 {
	_ = h.out.Flush()
	return binary.BigEndian.Uint64(h.digest.Sum(nil))
}

// Bits adds some integers.
func (h *Hasher) Bits(words ...uint64) {
	for _, word := range words {
		_, _ = h.out.Write(binary.BigEndian.AppendUint64(h.out.AvailableBuffer(), word))
	}
}

// Numbers adds some floats.
func (h *Hasher) Numbers(numbers ...float64) {
	for _, x := range numbers {
		if math.IsNaN(x) {
			x = math.NaN() // CPUs disagree on the bits of one
		}
		h.Bits(math.Float64bits(x))
	}
}

// Text adds a string, after its length.
func (h *Hasher) Text(text string) {
	length := strconv.AppendInt(h.out.AvailableBuffer(), int64(len(text)), 10)
	_, _ = h.out.Write(append(length, ':'))
	_, _ = h.out.WriteString(text)
}

// Value adds a value, and every table that it reaches.
func (h *Hasher) Value(value lua.LValue) {
	h.shallow(value)
	for ; len(h.queue) > 0; h.queue = h.queue[1:] {
		for key, item := range h.queue[0].All {
			h.shallow(key)
			h.shallow(item)
		}
		h.shallow(lua.LNil)
	}
}

func (h *Hasher) shallow(value lua.LValue) {
	h.Bits(uint64(value.Type()))
	switch v := value.(type) {
	case lua.LNumber:
		h.Numbers(float64(v))
	case sandbox.Vec:
		h.Numbers(v.X, v.Y)
	case lua.LString:
		h.luaString(v)
	case *sandbox.Table:
		if h.tables[v] == 0 {
			h.tables[v] = len(h.tables) + 1
			h.queue = append(h.queue, v)
		}
		h.Bits(uint64(h.tables[v]))
	default:
		h.Text(schema.Describe(value))
	}
}

func (h *Hasher) luaString(text lua.LString) {
	if h.repeats.take(text) {
		h.Text(string(text))
		return
	}
	digest, known := h.digests[sandbox.IDOf(text)]
	if !known {
		digest = sha256.Sum256([]byte(text))
		h.digests[sandbox.IDOf(text)] = digest
	}
	_, _ = h.out.Write(append(append(h.out.AvailableBuffer(), '#'), digest[:]...))
}
