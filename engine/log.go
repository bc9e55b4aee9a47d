package engine

// An input log is, in the forms that package wire describes:
//
//	      the 12 bytes "PERILUNE_LOG"
//	uint  version, which is 2; 1 is the same, without inputs 9 and 10, and the reloads
//	text  the exported fields of Log, as JSON
//	list  of inputs, each: int tick, relative to the input before; uint kind; uint seat;
//	      then for 2 (control) the controls, and for 0 (join), 3 (command) and 7 (eval) a list
//	      of texts: the name and the key, the id and its words, or the mod and the line; for 4 (grace)
//	      and 9 (delay) uint ticks.
//	      8 (order) has text id, a list of uint units, number x and y, uint target, text value, flags queued.
//	      10 is a control that is followed by its aim.
//	      1 (leave), 5 (suspend) and 6 (resume) have no more.
//	list  of checkpoints, each: uint tick, uint hash of the state after so many steps
//	list  of the store's answers, each: uint the number of the call, text the value that was read,
//	      or for a write, "full" or "delayed"
//	list  of attempts to reload, each: uint the steps before it; a list of mods in load order, each
//	      text id, version, hash and content
//	list  of bytes, only if the match goes on from a save: the input log that led to that, or nothing
//
// A list is a uint count, and then its items.

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/net/wire"
)

const (
	logMagic   = "PERILUNE_LOG"
	logVersion = 2
	// checkpointTicks is how closely a replay that diverges can say where.
	checkpointTicks = 10 * motion.TickRate
	maxWords        = 32
	maxHeaderBytes  = 1 << 20
)

// Log is all that is needed, beside the mods, to play a match again.
type Log struct {
	Engine  string            `json:"engine"`
	Game    string            `json:"game"`
	Options map[string]string `json:"options"`
	Seed    uint64            `json:"seed"`
	Start   int64             `json:"start,omitempty"` // in seconds since 1970
	Limits  Limits            `json:"limits"`
	Mods    []ModVersion      `json:"mods"` // at the start, in load order
	Ticks   int               `json:"ticks"`
	Save    string            `json:"save,omitempty"` // that it goes on from, as in Standing
	// Unrepeatable says that the watchdog changed the match,
	// or that the log grew too large and ends before the match does.
	Unrepeatable bool `json:"unrepeatable,omitempty"`

	version     int // of the file that it was decoded from, or 0
	inputs      []input
	checkpoints []checkpoint
	answers     []answer
	reloads     []reloadEntry
	history     []byte // as in Save
}

// ModVersion identifies a mod. Hash covers its manifest, its paths, and every script that a match can require.
type ModVersion struct {
	ID      string `json:"id"`
	Version string `json:"version"`
	Hash    string `json:"hash"`
	Content string `json:"content,omitempty"` // the hash that it is kept by, which covers every byte
}

func haveSameScripts(a, b ModVersion) bool { return a.ID == b.ID && a.Hash == b.Hash }

type reloadEntry struct {
	tick int
	mods []ModVersion
}

type checkpoint struct {
	tick int
	hash uint64
}

// Encode returns the log as a file's bytes.
func (l *Log) Encode() []byte {
	header, _ := json.Marshal(l) // it has no field that can fail
	c := wire.Writer([]byte(logMagic))
	wire.Uint(&c, new(cmp.Or(l.version, logVersion)), math.MaxInt32)
	c.Text(new(string(header)), maxHeaderBytes)
	l.codeLists(&c)
	l.codeHistory(&c)
	return c.Bytes()
}

// DecodeLog reads what Encode returned.
func DecodeLog(data []byte) (*Log, error) {
	rest, isLog := bytes.CutPrefix(data, []byte(logMagic))
	if !isLog {
		return nil, errors.New("it is not a Perilune input log")
	}
	c := wire.Reader(rest)
	var version int
	var header string
	wire.Uint(&c, &version, math.MaxInt32)
	if version > logVersion {
		return nil, fmt.Errorf("it is an input log of version %d, and this Perilune reads up to %d: update Perilune",
			version, logVersion)
	}
	l := &Log{version: version}
	c.Text(&header, maxHeaderBytes)
	headerErr := json.Unmarshal([]byte(header), l)
	l.codeLists(&c)
	l.codeHistory(&c)
	if err := errors.Join(c.Finish(), headerErr); err != nil {
		return nil, errors.New("the input log is damaged or cut short")
	}
	return l, nil
}

func (l *Log) codeHistory(c *wire.Coder) {
	if l.Save == "" {
		return
	}
	length := len(l.history)
	wire.Uint(c, &length, MaxHistoryBytes)
	if c.Reading() {
		l.history = c.Take(length)
	} else {
		wire.Put(c, l.history)
	}
}

func (l *Log) codeLists(c *wire.Coder) {
	previous := 0
	wire.List(c, &l.inputs, math.MaxInt32, func(c *wire.Coder, in *input) {
		wire.Delta(c, &in.tick, previous, math.MaxInt32)
		kind := in.kind
		if kind == controlInput && in.controls.AimsByStick() {
			kind = aimedControlInput
		}
		wire.Uint(c, &kind, aimedControlInput)
		wire.Uint(c, &in.seat, scene.MaxSeats)
		if c.Reading() {
			in.kind = kind
		}
		switch kind {
		case controlInput:
			in.controls.Code(c)
		case aimedControlInput:
			in.controls.Code(c)
			in.controls.CodeAim(c)
			if c.Reading() {
				in.kind = controlInput
			}
		case orderInput:
			in.order = cmp.Or(in.order, &scene.Request{})
			codeOrder(c, in.order)
		case graceInput, delayInput:
			wire.Uint(c, &in.ticks, scene.MaxGrace)
		case joinInput, commandInput, evalInput:
			wire.List(c, &in.words, maxWords, func(c *wire.Coder, word *string) { c.Text(word, scene.MaxText) })
			if len(in.words) == 0 || in.kind != commandInput && len(in.words) != 2 {
				c.Fail()
			}
		}
		if in.tick < previous {
			c.Fail()
		}
		previous = in.tick
	})
	wire.List(c, &l.checkpoints, math.MaxInt32, func(c *wire.Coder, point *checkpoint) {
		wire.Uint(c, &point.tick, math.MaxInt32)
		wire.Uint(c, &point.hash, math.MaxUint64)
	})
	wire.List(c, &l.answers, math.MaxInt32, func(c *wire.Coder, a *answer) {
		wire.Uint(c, &a.call, math.MaxInt32)
		c.Text(&a.value, 1<<20)
	})
	if l.version != 1 {
		wire.List(c, &l.reloads, math.MaxInt32, codeReload)
	}
}

func codeReload(c *wire.Coder, reload *reloadEntry) {
	wire.Uint(c, &reload.tick, math.MaxInt32)
	wire.List(c, &reload.mods, math.MaxUint16, func(c *wire.Coder, m *ModVersion) {
		for _, text := range [...]*string{&m.ID, &m.Version, &m.Hash, &m.Content} {
			c.Text(text, scene.MaxText)
		}
	})
}

func codeOrder(c *wire.Coder, order *scene.Request) {
	c.Text(&order.Order, scene.MaxText)
	wire.List(c, &order.Units, scene.MaxUnits, func(c *wire.Coder, id *scene.ID) { wire.Uint(c, id, math.MaxUint32) })
	c.Number(&order.Point.X, &order.Point.Y)
	wire.Uint(c, &order.Target, math.MaxUint32)
	c.Text(&order.Value, scene.MaxValue)
	c.Flags(&order.Queued)
}
