package api

// A mod's store outlives the match. Values cross into it as JSON, in which a table is a list of its keys and values in turn.

import (
	"encoding/base64"
	"encoding/json"
	"math"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/schema"
)

const (
	maxStoredBytes = 256 << 10
	maxStoredDepth = 32
	// bytesKey is that of the object that stands for a string that is not UTF-8, which JSON cannot hold.
	bytesKey = "bytes"
	// maxReadBytes bounds what one match can add to its input log by reading.
	maxReadBytes = 16 << 20
)

// Store is engine.DurableStore, which explains it.
type Store interface {
	Get(mod, key string) string
	Set(mod, key, value string) (kept bool)
	Delayed() bool
	Expire(mod, prefix string, days int)
}

var (
	storeKey     = schema.Need("key", schema.Text(128), "")
	storePrefix  = schema.Need("prefix", schema.Text(128), "")
	storeDays    = schema.Need("days", schema.Integer(1, 100_000), "")
	storeSection = section{title: "The store", name: "store",
		doc: "Each mod has a small store on the server, which all matches share and which outlives them. What a match reads from it " +
			"is part of its input log. In tests and in `sim` it starts empty. All that one tick stores " +
			"reaches the disk together, and with the score if the match ends in that tick.\n\n" +
			"What an unranked match stores never makes a ranked score. If its players leave before the end, " +
			"their next match reads it, and is unranked from then on. Any other ranked match reads what ranked play " +
			"last stored under that key. A key that is removed is gone for all.",
		functions: []function{{
			name: "get", doc: "Returns a copy of what is stored under a key, or nil.", params: params(storeKey), returns: "any",
			call: func(c call) int {
				text := c.Store.Get(c.mod.ID, c.text(0))
				c.mod.read += 16 + len(text)
				if c.mod.read > maxReadBytes {
					c.fail("the mod has read over %d MB in this match: keep what it reads in state", maxReadBytes>>20)
				}
				c.vm.Charge(200 + 10*len(text))
				var decoded any
				if json.Unmarshal([]byte(text), &decoded) != nil {
					return c.give(lua.LNil)
				}
				return c.give(c.fromStored(decoded))
			},
		}, {
			name: "set", returns: "boolean, string?", params: params(storeKey, schema.May("value", schema.Any, "")),
			doc: "Stores numbers, strings, booleans, or tables of them, of up to 256 kB; nil removes the key. " +
				"Returns false if the store is full, and the key then keeps its old value. " +
				"Returns `true, \"delayed\"` while the server cannot write to its disk: " +
				"the value can be read, and is written once the disk works.",
			call: func(c call) int {
				var text []byte
				if c.arg(1) != lua.LNil {
					text, _ = json.Marshal(c.toStored(c.arg(1), 0, new(maxStoredBytes))) // it holds nothing that can fail
				}
				c.vm.Charge(1000 + len(text))
				if len(text) > maxStoredBytes {
					c.fail("the value is over %d kB", maxStoredBytes>>10)
				}
				kept := c.Store.Set(c.mod.ID, c.text(0), string(text))
				if kept && c.Store.Delayed() {
					return c.give(lua.LTrue, lua.LString("delayed"))
				}
				return c.give(lua.LBool(kept))
			},
		}, {
			name: "expire", params: params(storePrefix, storeDays),
			doc: "Removes the keys that start with a prefix, and have not been set for over so many days. " +
				"It happens once, in the background, within a fifth of a second. Up to 16 prefixes can wait for that at a time.",
			call: func(c call) int {
				c.vm.Charge(1000)
				c.Store.Expire(c.mod.ID, c.text(0), int(c.number(1)))
				return 0
			},
		}},
	}
)

func (c call) toStored(value lua.LValue, depth int, room *int) any {
	c.vm.Charge(30)
	*room -= 2 + len(schema.ToString(value))
	if *room < 0 || depth > maxStoredDepth {
		c.fail("the value is over %d kB, or nests over %d deep", maxStoredBytes>>10, maxStoredDepth)
	}
	switch v := value.(type) {
	case lua.LBool:
		return bool(v)
	case lua.LNumber:
		if !math.IsNaN(float64(v)) && !math.IsInf(float64(v), 0) {
			return float64(v)
		}
	case lua.LString:
		if utf8.ValidString(string(v)) {
			return string(v)
		}
		return map[string][]byte{bytesKey: []byte(v)}
	case *lua.LTable:
		pairs := []any{}
		for key, item := range schema.Walk(c.registry, v) {
			pairs = append(pairs, c.toStored(key, depth+1, room), c.toStored(item, depth+1, room))
		}
		return pairs
	}
	c.fail("%s cannot be stored", schema.Describe(value))
	return nil
}

func (c call) fromStored(stored any) lua.LValue {
	switch v := stored.(type) {
	case bool:
		return lua.LBool(v)
	case float64:
		return lua.LNumber(v)
	case string:
		return lua.LString(v)
	case map[string]any:
		encoded, _ := v[bytesKey].(string)
		if decoded, err := base64.StdEncoding.DecodeString(encoded); err == nil {
			return lua.LString(decoded)
		}
	case []any:
		table := c.lua.CreateTable(0, 1)
		for i := 0; i+1 < len(v); i += 2 {
			if key := c.fromStored(v[i]); key != lua.LNil {
				c.vm.Charge(min(max(0, int(schema.ToNumber(key))-table.Len()), lua.MaxArrayIndex)) // the array is padded up to it
				table.RawSet(key, c.fromStored(v[i+1]))
			}
		}
		return table
	}
	return lua.LNil
}
