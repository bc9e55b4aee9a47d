package api

import (
	"bufio"
	"crypto/sha256"
	"encoding/binary"
	"math"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

// hashedRepeats is the bytes of repeated strings that are hashed in full. After that, each stands for its digest.
// Input logs hold hashes, so this can never be lowered.
const hashedRepeats = 32 << 20

// Hash digests what decides how the match goes on, as far as that can be read: not
// the locals of sleeping tasks, which show in what they do next.
func (r *Runtime) Hash() uint64 {
	digest := sha256.New()
	h := &hasher{
		out: bufio.NewWriter(digest), tables: map[*lua.LTable]int{},
		repeats: newRepeats(hashedRepeats), digests: map[peek.StringID][sha256.Size]byte{},
	}
	h.numbers(float64(r.World.Now()))
	h.text(r.Scene.Stage().Outcome)
	for _, m := range r.mods {
		// Handlers of mod_stopped are left out, so that base has the hashes that it had before it listened to that.
		h.bits(uint64(m.random), uint64(m.payer.Tasks-r.tasks.Handlers(modStopped, &m.payer)))
		h.value(m.env.RawGetString("state"))
	}
	for _, p := range r.seats {
		if p != nil {
			h.bits(uint64(p.seat), p.controls.Held)
			h.value(p.entity.value())
			h.value(p.data)
		}
	}
	var row []lua.LValue
	for id := range r.entities.Entities {
		e, at, look := r.entityOf(id), r.World.Position(id), r.World.Look(id)
		h.value(e.handle)
		h.numbers(at.X, at.Y, r.World.Angle(id), float64(look.Team), look.Hitbox.Half.X, look.Hitbox.Half.Y, look.Hitbox.Radius)
		if e.data != nil {
			h.value(e.data)
		}
		for _, ref := range e.components {
			row = r.components[ref-1].AppendRow(row[:0], id)
			for _, value := range row {
				h.value(value)
			}
		}
	}
	for v, flying := range r.Bullets.All {
		h.bits(flying, uint64(v.Start), uint64(v.Count), uint64(v.Team))
		h.numbers(v.Origin.X, v.Origin.Y, v.Angle, v.Spread, v.Speed, v.Accel, v.Turn, v.Tag.damage)
	}
	h.out.Flush() //nolint:errcheck // a hash takes all that it is given
	return binary.BigEndian.Uint64(digest.Sum(nil))
}

type hasher struct {
	out     *bufio.Writer
	tables  map[*lua.LTable]int // each is read once, and after that stands for its number
	queue   []*lua.LTable
	repeats repeats
	digests map[peek.StringID][sha256.Size]byte
}

func (h *hasher) bits(words ...uint64) {
	for _, word := range words {
		_, _ = h.out.Write(binary.BigEndian.AppendUint64(h.out.AvailableBuffer(), word))
	}
}

func (h *hasher) numbers(numbers ...float64) {
	for _, x := range numbers {
		if math.IsNaN(x) {
			x = math.NaN() // CPUs disagree on the bits of one
		}
		h.bits(math.Float64bits(x))
	}
}

func (h *hasher) text(text string) {
	_, _ = h.out.Write(append(strconv.AppendInt(h.out.AvailableBuffer(), int64(len(text)), 10), ':'))
	_, _ = h.out.WriteString(text)
}

func (h *hasher) string(text lua.LString) {
	if h.repeats.take(text) {
		h.text(string(text))
		return
	}
	digest, known := h.digests[peek.IDOf(text)]
	if !known {
		digest = sha256.Sum256([]byte(text))
		h.digests[peek.IDOf(text)] = digest
	}
	_, _ = h.out.Write(append(append(h.out.AvailableBuffer(), '#'), digest[:]...))
}

func (h *hasher) value(value lua.LValue) {
	h.shallow(value)
	for ; len(h.queue) > 0; h.queue = h.queue[1:] {
		for key, item := range schema.Entries(h.queue[0]) {
			h.shallow(key)
			h.shallow(item)
		}
		h.shallow(lua.LNil)
	}
}

func (h *hasher) shallow(value lua.LValue) {
	h.bits(uint64(value.Type()))
	switch v := value.(type) {
	case lua.LNumber:
		h.numbers(float64(v))
	case lua.LString:
		h.string(v)
	case *lua.LTable:
		if h.tables[v] == 0 {
			h.tables[v], h.queue = len(h.tables)+1, append(h.queue, v)
		}
		h.bits(uint64(h.tables[v]))
	default:
		h.text(schema.Describe(value))
	}
}
