package tiled

// The JSON format has the same contents as the XML one, under a few other names and forms.

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/datafile"
)

// itemNames is the elements that the items of lists stand for.
var itemNames = map[string]string{
	"tilesets": "tileset", "tiles": "tile", "objects": "object", "animation": "frame", "properties": "property",
	"chunks": "chunk",
}

// imageAttributes is the fields that belong to an element's image.
var imageAttributes = map[string]string{
	"image": "source", "imagewidth": "width", "imageheight": "height", "transparentcolor": "trans",
}

func parseJSON(text []byte) (*element, error) {
	// A layer's tiles are far too many to be read one by one.
	isTiles := func(path []string) bool { return path[len(path)-1] == "data" && !slices.Contains(path, "properties") }
	value, err := datafile.JSON(text, isTiles)
	if err != nil {
		return nil, err
	}
	top, _ := value.(datafile.Record)
	name, _ := top.Get("type").(string)
	if name == "" && top.Get("layers") != nil { // before Tiled 1.0
		name = "map"
	}
	return fromJSON(cmp.Or(name, "tileset"), top), nil
}

func fromJSON(name string, value any) *element {
	e := &element{name: name}
	record, _ := value.(datafile.Record)
	const mostFields = 64 // no element has so many that count
	for _, field := range record[:min(len(record), mostFields)] {
		e.addField(field.Name, field.Value)
	}
	if name == "layer" {
		e.holder("data").attributes = e.attributes // its encoding and compression
	}
	return e
}

// holder returns the child of a name, and adds it if need be.
func (e *element) holder(name string) *element {
	if e.child(name).name == "" {
		e.children = append(e.children, &element{name: name})
	}
	return e.child(name)
}

func (e *element) addField(name string, value any) {
	if name == "value" {
		e.value = value
		return
	}
	switch v := value.(type) {
	case json.RawMessage:
		e.addTiles(v)
	case []any:
		e.addList(name, v)
	case datafile.Record:
		e.addRecord(name, v)
	default:
		e.addAttribute(name, v)
	}
}

func (e *element) addTiles(raw json.RawMessage) {
	if e.name == "layer" {
		e = e.holder("data")
	}
	e.text = bytes.ReplaceAll(bytes.Trim(raw, `[]"`), []byte(`\/`), []byte("/"))
	e.value = raw[0] == '['
}

func (e *element) addList(name string, items []any) {
	switch name {
	case "polygon", "polyline":
		e.holder(name).addAttribute("points", formatPoints(items))
		return
	case "properties", "animation":
		e = e.holder(name)
	case "chunks":
		e = e.holder("data")
	}
	for _, item := range items {
		if child := cmp.Or(itemNames[name], layerName(name, item)); child != "" {
			e.children = append(e.children, fromJSON(child, item))
		}
	}
}

func layerName(list string, item any) string {
	record, _ := item.(datafile.Record)
	kind, _ := record.Get("type").(string)
	if list != "layers" {
		return ""
	}
	return strings.Replace(kind, "tilelayer", "layer", 1)
}

func formatPoints(points []any) string {
	var text strings.Builder
	for _, point := range points {
		record, _ := point.(datafile.Record)
		fmt.Fprintf(&text, "%v,%v ", record.Get("x"), record.Get("y"))
	}
	return text.String()
}

func (e *element) addRecord(name string, record datafile.Record) {
	if name == "properties" || name == "tiles" {
		e.attributes = append(e.attributes, attribute{outdatedMark, name})
		return
	}
	e.children = append(e.children, fromJSON(name, record))
}

// outdatedMark is an attribute of what Tiled wrote before version 1.2, in a form that is not read.
const outdatedMark = "outdated"

func (e *element) addAttribute(name string, value any) {
	switch shape := Shape(name); {
	case value == nil:
	case shape == Ellipse || shape == Capsule || shape == Point:
		if value == true {
			e.holder(name)
		}
	case name == "text":
		e.text = fmt.Append(nil, value)
	case imageAttributes[name] != "":
		e.holder("image").addAttribute(imageAttributes[name], value)
	default:
		e.attributes = append(e.attributes, attribute{name, fmt.Sprint(value)})
	}
}
