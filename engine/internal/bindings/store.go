package bindings

// Values cross into a mod's store as JSON, in which a table is a list of its keys and values in turn.

import (
	"encoding/base64"
	"encoding/json"
	"math"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

const (
	maxStoredBytes = 256 << 10
	maxStoredDepth = 32
	// bytesKey is that of the object that stands for a string that is not UTF-8, which JSON cannot hold.
	bytesKey = "bytes"
	vecKey   = "vec" // of the object that stands for a vec
)

var storeSection = Section{
	Title: "The store",
	Name:  "store",
	Doc: "Each mod has a small store on the server, which all matches share and which outlives them. " +
		"What a match reads from it is part of its input log. In tests and in `sim` it starts empty. " +
		"All that one tick stores reaches the disk together, and with the score if the match ends in that tick.\n\n" +
		"What an unranked match stores never makes a ranked score. If its players leave before the end, " +
		"their next match reads it, and is unranked from then on. Any other ranked match reads what ranked play " +
		"last stored under that key. An unranked match removes a ranked value only if the key's name holds " +
		"the `key` of one of its players. Any other removal counts as an unranked write.",
	Functions: []Function{{
		Name:    "get",
		Doc:     "Returns a copy of what is stored under a key, or nil.",
		Params:  Params(keyParam),
		Returns: "any",
		Run:     storeGet,
	}, {
		Name: "set",
		Doc: "Stores numbers, strings, booleans, vecs, or tables of them, of up to 256 kB; nil removes the key. " +
			"Returns false if the store is full, and the key then keeps its old value. " +
			"Returns `true, \"delayed\"` while the server cannot write its database: " +
			"the value can be read, and is written once that works.",
		Params:  Params(keyParam, schema.Optional("value", schema.Any, "")),
		Returns: "boolean, string?",
		Run:     storeSet,
	}, {
		Name: "expire",
		Doc: "Removes the keys that start with a prefix, and have not been set for over so many days. " +
			"It happens once, in the background, within a fifth of a second. " +
			"Up to 16 prefixes can wait for that at a time. In an unranked match, it spares ranked values.",
		Params: Params(
			schema.Required("prefix", schema.Text(128), ""),
			schema.Required("days", schema.Integer(1, 100_000), ""),
		),
		Run: func(c Call) int {
			c.charge(1000)
			c.Sim.Config.Store.Expire(c.Mod.ID, c.Text(0), int(c.Number(1)))
			return 0
		},
	}},
}

func storeGet(c Call) int {
	text := c.Sim.Config.Store.Get(c.Mod.ID, c.Text(0))
	c.Must(c.Sim.Quota.CountStoreRead(c.Mod, text))
	return c.Return(DecodeStored(c, []byte(text)))
}

// DecodeStored returns nil for a text that is empty or damaged.
func DecodeStored(c Call, text []byte) lua.LValue {
	c.charge(200 + 10*len(text))
	var decoded any
	if err := json.Unmarshal(text, &decoded); err != nil {
		return lua.LNil
	}
	return fromStored(c, decoded)
}

// EncodeStored returns no text for nil. It fails the call for a value that cannot be stored.
func EncodeStored(c Call, value lua.LValue) (text []byte) {
	if value != lua.LNil {
		text, _ = json.Marshal(toStored(c, value, 0, new(maxStoredBytes))) // it holds nothing that can fail
	}
	c.charge(1000 + len(text))
	if len(text) > maxStoredBytes {
		c.Fail("the value is over %d kB", maxStoredBytes>>10)
	}
	return text
}

func storeSet(c Call) int {
	text := EncodeStored(c, c.Arg(1))
	store := c.Sim.Config.Store
	kept := store.Set(c.Mod.ID, c.Text(0), string(text))
	if kept && store.Delayed() {
		return c.Return(lua.LTrue, lua.LString("delayed"))
	}
	return c.Return(lua.LBool(kept))
}

// toStored returns what encoding/json is to write. It takes the least that this can come to from bytesLeft.
func toStored(c Call, value lua.LValue, depth int, bytesLeft *int) any {
	c.charge(30)
	*bytesLeft -= 2 + len(schema.ToString(value))
	if *bytesLeft < 0 || depth > maxStoredDepth {
		c.Fail("the value is over %d kB, or nests over %d deep", maxStoredBytes>>10, maxStoredDepth)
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
	case sandbox.Vec:
		x, y := toStored(c, lua.LNumber(v.X), depth, bytesLeft), toStored(c, lua.LNumber(v.Y), depth, bytesLeft)
		return map[string][]any{vecKey: {x, y}}
	case *sandbox.Table:
		pairs := []any{}
		for key, item := range schema.Walk(c.Sim.Loaded.Registry, v) {
			pairs = append(pairs, toStored(c, key, depth+1, bytesLeft), toStored(c, item, depth+1, bytesLeft))
		}
		return pairs
	}
	c.Fail("%s cannot be stored", schema.Describe(value))
	return nil
}

func fromStored(c Call, stored any) lua.LValue {
	switch v := stored.(type) {
	case bool:
		return lua.LBool(v)
	case float64:
		return lua.LNumber(v)
	case string:
		return lua.LString(v)
	case map[string]any:
		if pair, _ := v[vecKey].([]any); len(pair) == 2 {
			return sandbox.Vec{X: schema.ToNumber(fromStored(c, pair[0])), Y: schema.ToNumber(fromStored(c, pair[1]))}
		}
		encoded, _ := v[bytesKey].(string)
		if decoded, err := base64.StdEncoding.DecodeString(encoded); err == nil {
			return lua.LString(decoded)
		}
	case []any:
		table := c.Sim.VM.NewTable()
		for i := 0; i+1 < len(v); i += 2 {
			if key := fromStored(c, v[i]); key != lua.LNil {
				padding := int(schema.ToNumber(key)) - table.Len() // the array is filled up to a whole key
				c.charge(min(max(0, padding), sandbox.MaxListLength+1))
				table.RawSet(key, fromStored(c, v[i+1]))
			}
		}
		return table
	}
	return lua.LNil
}
