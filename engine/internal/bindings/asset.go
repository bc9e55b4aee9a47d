package bindings

import (
	"errors"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/datafile"
	"github.com/perilune-engine/perilune/engine/internal/mod"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/tiled"
)

const (
	// maxDataBytes is the most in a file that becomes a table.
	maxDataBytes = 2 << 20
	// The price of making a value, and a table.
	valueCost, tableCost = 4, 30
)

var pathParam = schema.Required("path", schema.Text(1024), "")

var assetSection = Section{
	Title: "Data files",
	Name:  "asset",
	Doc: "Each takes a path from the mod's own folder, or a dependency's as `\"id:path\"`, and returns a new copy. " +
		"Clients are never sent these files. See [art and data](assets.md#data).",
	Functions: []Function{{
		Name:    "text",
		Doc:     "Returns a `.txt`, `.json`, `.toml`, `.csv`, `.tsv` or `.xml` file, with `\\n` between its lines.",
		Phase:   Always,
		Params:  Params(pathParam),
		Returns: "string",
		Run:     assetText,
	}, {
		Name: "table",
		Doc: "Returns the contents of a `.json` or `.toml` file; " +
			"or of a `.csv` or `.tsv` file, as a list of records that are named by its header.",
		Phase:   Always,
		Params:  Params(pathParam),
		Returns: "table",
		Run:     assetTable,
	}, {
		Name:    "map",
		Doc:     "Returns what a [Tiled map](maps.md) holds beside its cells. All is in the map's own pixels.",
		Phase:   Always,
		Params:  Params(pathParam),
		Returns: mapRecord.Name,
		Result:  mapRecord,
		Run:     assetMap,
	}},
}

// assetMod returns the mod that holds the file which is the call's argument, and its path there.
// Finding the file is paid for as if it were missing, and every other were a candidate.
func (c Call) assetMod() (*mod.Mod, string) {
	const missCost = 500
	m, name := c.Mod.Mod, c.Text(0)
	if id, path, isNamed := strings.Cut(name, ":"); isNamed && len(id) > 1 {
		other := c.Sim.Loaded.Mod(id)
		if other == nil || other != c.Mod && !m.Uses(id) {
			c.Fail("mod %.60q is not loaded, or is not under [depends] in the mod.toml of %s", id, m.ID)
		}
		m, name = other.Mod, path
	}
	if !m.Has(name) {
		c.chargeTime(missCost * m.Files())
	}
	return m, name
}

func (c Call) textFile(mostBytes int) (data []byte, name string) {
	m, name := c.assetMod()
	data, err := m.Text(name)
	c.Must(err)
	c.Sim.Loader.Files.NoteRead(m, name)
	data = mod.WithLF(data[:min(len(data), 2*mostBytes+2)]) // as it is hashed, so that its price is the same everywhere
	if len(data) > mostBytes {
		c.chargeTime(len(data) / 8)
		c.Fail("%s is over the limit of %d kB: split it", name, mostBytes>>10)
	}
	return data, name
}

func assetText(c Call) int {
	data, name := c.textFile(c.Sim.VM.MaxString())
	c.charge(len(data) / 4)
	text, err := datafile.Text(data)
	if err != nil {
		c.Fail("%s: %v", name, err)
	}
	return c.Return(lua.LString(text))
}

func assetTable(c Call) int {
	data, name := c.textFile(maxDataBytes)
	value, err := c.decodeTable(name, data)
	if err != nil {
		c.Fail("%s: %v", name, err)
	}
	return c.Return(c.toLua(value, nil))
}

func (c Call) decodeTable(name string, data []byte) (any, error) {
	const jsonByteCost, csvByteCost = 4, 4
	switch {
	case mod.IsOfKind(name, []string{".json"}):
		c.chargeTime(jsonByteCost * len(data))
		return datafile.JSON(data, nil)
	case mod.IsOfKind(name, []string{".toml"}):
		c.chargeTime(datafile.TOMLWork(data))
		return datafile.TOML(data)
	case mod.IsOfKind(name, []string{".csv", ".tsv"}):
		c.chargeTime(csvByteCost * len(data))
		return datafile.CSV(data)
	}
	return nil, errors.New("it is no JSON, TOML or CSV file: read it with asset.text")
}

// toLua takes a value of package datafile. Without refer, a reference to a map's object is its id.
func (c Call) toLua(value any, refer func(tiled.ObjectID) lua.LValue) lua.LValue {
	c.charge(valueCost)
	switch v := value.(type) {
	case bool:
		return lua.LBool(v)
	case float64:
		return lua.LNumber(v)
	case string:
		return c.longString(v)
	case tiled.ObjectID:
		if refer == nil {
			return lua.LNumber(v)
		}
		return refer(v)
	case []any:
		c.charge(tableCost)
		list := c.newTable()
		for i, item := range v {
			list.RawSetInt(i+1, c.toLua(item, refer))
		}
		return list
	case datafile.Record:
		return c.toRecord(v, refer)
	}
	return lua.LNil
}

func (c Call) toRecord(fields datafile.Record, refer func(tiled.ObjectID) lua.LValue) *sandbox.Table {
	c.charge(tableCost)
	record := c.newTable()
	for _, field := range fields {
		record.RawSet(c.longString(field.Name), c.toLua(field.Value, refer))
	}
	return record
}

// longString pays for a string from a file, which may have any length.
func (c Call) longString(text string) lua.LString {
	if limit := c.Sim.VM.MaxString(); len(text) > limit {
		c.Fail("it has a text that is over the limit of %d kB", limit>>10)
	}
	c.charge(len(text) / 16)
	return lua.LString(text)
}
